#include "editor/document/outside_merge.h"

#include "core/merge/canonical.h"
#include "core/merge/merge.h"

namespace apsis {
namespace {

Result<OutsideMerge<std::string>> merged_both_ways(const Versions& versions, const std::string& path) {
    const Result<Merged> mine = merge_texts(versions, Side::ours, path);
    if (!mine) return fail(mine.error());
    const Result<Merged> theirs = mine->conflicts.empty() ? mine : merge_texts(versions, Side::theirs, path);
    if (!theirs) return fail(theirs.error());
    return OutsideMerge<std::string>{versions.theirs, mine->text, theirs->text, mine->conflicts};
}

bool is_readable(const SharedText& text, const std::string& path) {
    return text && canonical_text(*text, path, format_of(*text));
}

/// Levels by their texts, so that each text is read at most once.
class KnownLevels {
public:
    KnownLevels(std::string path, FileFormat format, files::Reader reader)
        : path_(std::move(path)), format_(format), reader_(std::move(reader)) {}

    /// Returns its text with the shared files as they are now. A field that its types file has renamed since a level
    /// was saved is so renamed in every version alike.
    Result<std::string> add(const Level& level) {
        Result<std::string> text = file_text_of(with_shared_files_read(level, reader_), path_);
        if (text) levels_.try_emplace(*text, level);
        return text;
    }

    Result<Level> level_of(const std::string& text) {
        if (levels_.contains(text)) return levels_.at(text);
        Result<Level> level = read_level(text, path_, format_, reader_).map(&LevelFile::level);
        if (level) levels_.emplace(text, *level);
        return level;
    }

private:
    std::string path_;
    FileFormat format_;
    files::Reader reader_;
    std::map<std::string, Level> levels_;
};

}  // namespace

Result<OutsideMerge<std::string>> merge_with_outside(const SharedDocument& document, const std::string& bytes) {
    const std::string& path = document.path();
    const Result<std::string> sound = canonical_text(bytes, path, format_of(bytes));
    if (!sound && is_readable(document.text(), path)) return fail(sound.error());
    if (!document.edited()) return OutsideMerge<std::string>{bytes, bytes, bytes};
    const std::string base = is_readable(document.saved_text(), path) ? *document.saved_text() : "";
    return merged_both_ways({base, *document.text(), bytes}, path);
}

LevelVersions::LevelVersions(const Document& document)
    : path(document.path()),
      mine(document.committed()),
      saved(document.edited() ? document.saved() : mine),
      undone_outside_changes(document.edited() ? document.undone_outside_changes() : std::vector<LevelChange>{}) {}

Result<std::string> LevelVersions::base_text() const {
    Result<std::string> text = file_text_of(saved, path);
    for (const LevelChange& change : undone_outside_changes) {
        const Result<std::string> before = file_text_of(change.before, path);
        const Result<std::string> after = file_text_of(change.after, path);
        if (!text || !before || !after) break;
        text = merge_texts({*after, *text, *before}, Side::ours, path).map(&Merged::text);
    }
    return text;
}

Result<OutsideMerge<Level>> merge_with_outside(const LevelVersions& versions, const std::string& bytes,
                                               const files::Reader& reader) {
    const FileFormat format = file_format_of(versions.mine);
    const Result<LevelFile> file = read_level(bytes, versions.path, format, reader);
    if (!file) return fail(file.error());

    KnownLevels known(versions.path, format, reader);
    const Result<std::string> mine = known.add(versions.mine);
    if (!mine) return fail(mine.error());
    const Result<std::string> saved = versions.saved == versions.mine ? mine : known.add(versions.saved);
    const auto as_read_now = [&](const std::string& text) {
        return known.level_of(text).and_then([&](const Level& level) { return known.add(level); });
    };
    const Result<std::string> base =
        versions.undone_outside_changes.empty() ? saved : versions.base_text().and_then(as_read_now);
    if (!base) return fail(base.error());
    const Result<std::string> theirs = known.add(file->level);
    if (!theirs) return fail(theirs.error());
    const Level on_disk = known.level_of(*theirs).value();
    if (*base == *mine) return OutsideMerge<Level>{on_disk, on_disk, on_disk};

    const Result<OutsideMerge<std::string>> texts = merged_both_ways({*base, *mine, *theirs}, versions.path);
    if (!texts) return fail(texts.error());
    const Result<Level> keeping_mine = known.level_of(texts->keeping_mine);
    if (!keeping_mine) return fail(keeping_mine.error());
    const Result<Level> taking_theirs = known.level_of(texts->taking_theirs);
    if (!taking_theirs) return fail(taking_theirs.error());
    return OutsideMerge<Level>{on_disk, *keeping_mine, *taking_theirs, texts->conflicts};
}

}  // namespace apsis
