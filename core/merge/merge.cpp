#include "core/merge/merge.h"

#include <future>

#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/merge/canonical.h"
#include "core/merge/json_merge.h"
#include "core/merge/level_merge.h"
#include "core/merge/replay_merge.h"

namespace apsis {
namespace {

/// Reads each version with `read`. A base that is blank is a value with nothing in it.
template <class T, class Read>
Result<Three<T>> read_versions(const Versions& versions, const std::string& name, Read read) {
    // Reading is most of a large merge, so the three are read side by side.
    auto reading_theirs = std::async([&] { return read(versions.theirs, name + " (theirs)"); });
    auto reading_base = std::async([&]() -> Result<T> {
        return trimmed(versions.base).empty() ? T{} : read(versions.base, name + " (the base)");
    });
    Result<T> ours = read(versions.ours, name + " (ours)");
    Result<T> theirs = reading_theirs.get();
    Result<T> base = reading_base.get();
    if (!ours) return fail(ours.error());
    if (!theirs) return fail(theirs.error());
    if (!base) return fail(base.error());
    return Three<T>{std::move(*base), std::move(*ours), std::move(*theirs)};
}

Result<std::string> merged_level(const Versions& versions, FileFormat format, const std::string& name,
                                 Merging& merging) {
    const auto read = [&](const std::string& bytes, const std::string& called) {
        return read_level_alone(bytes, called, format);
    };
    const Result<Three<Level>> levels = read_versions<Level>(versions, name, read);
    if (!levels) return fail(levels.error());
    return write_level_within_limits(merge_levels(*levels, merging), name, format);
}

Result<std::string> merged_small_file(const Versions& versions, FileFormat format, const std::string& name,
                                      Merging& merging) {
    const auto canonical = [&](const std::string& bytes, const std::string& called) {
        return canonical_text(bytes, called, format);
    };
    const Result<Versions> texts = read_versions<std::string>(versions, name, canonical);
    if (!texts) return fail(texts.error());
    if (const std::string* agreed = texts->agreed()) return *agreed;
    if (format.name == replay_format.name) return merge_replays(*texts, merging);

    Result<std::string> text = canonical(merge_json(whole_file(), *texts, merging), "together");
    if (text) return text;
    report_misfit(whole_file(), text.error(), merging);
    return texts->of(merging.winner);
}

}  // namespace

Result<Merged> merge_texts(const Versions& versions, Side winner, const std::string& name) {
    const FileFormat format = format_of(versions.ours);
    Merging merging{winner};
    Result<std::string> text = holds_entities(format) ? merged_level(versions, format, name, merging)
                                                      : merged_small_file(versions, format, name, merging);
    if (!text) return fail(text.error());
    return Merged{std::move(*text), std::move(merging.conflicts)};
}

}  // namespace apsis
