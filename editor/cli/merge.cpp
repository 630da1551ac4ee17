#include "core/merge/merge.h"

#include "core/base/files.h"
#include "core/format/encoding.h"
#include "core/merge/unfinished.h"
#include "editor/cli/commands.h"
#include "editor/cli/inputs.h"

namespace apsis::cli {
namespace {

Side side_named(const std::string& name) {
    return name == "theirs" ? Side::theirs : Side::ours;
}

/// Says what the user must know of a merge that has been written.
Status report_merge(const std::string& name, const Versions& versions, const Merged& merged, const std::string& winner,
                    const Console& console) {
    const auto is_commented = [](const std::string& bytes) { return has_comments(decode_text(bytes).value_or("")); };
    if (is_commented(versions.ours) || is_commented(versions.theirs))
        console.warning(name, "Its comments are dropped from the merged file.");
    if (merged.conflicts.empty()) return Status::success;
    for (const std::string& conflict : merged.conflicts) console.message(name + ": conflict: " + conflict);
    console.message(name + ": " + counted(merged.conflicts.size(), "conflict") + ", in which " + winner +
                    " stands. All else is merged, and the file opens.");
    return Status::no;
}

Result<Versions> read_three(const MergeOptions& options) {
    Result<std::string> base = files::read(options.base);
    if (!base) return fail(base.error());
    Result<std::string> ours = files::read(options.ours);
    if (!ours) return fail(ours.error());
    Result<std::string> theirs = files::read(options.theirs);
    if (!theirs) return fail(theirs.error());
    return Versions{std::move(*base), std::move(*ours), std::move(*theirs)};
}

Status resolve_file(const std::string& path, const UnfinishedMerge& unfinished, const ResolveOptions& options,
                    const Console& console) {
    const Result<Merged> merged = merge_texts(unfinished.versions, side_named(options.prefer), path);
    if (!merged) return console.failure(merged.error());
    const Result<> written = finish_merge(path, unfinished, merged->text);
    if (!written) return console.failure(written.error());
    if (unfinished.lacks_base) console.warning(path, lacking_base_warning);
    if (merged->conflicts.empty()) console.message(path + ": merged, with no conflict.");
    return report_merge(path, unfinished.versions, *merged, options.prefer, console);
}

}  // namespace

Status merge(const MergeOptions& options, const Console& console) {
    const std::string name = options.name.value_or(options.ours);
    const Result<Versions> versions = read_three(options);
    if (!versions) return console.failure(versions.error());
    const Result<Merged> merged = merge_texts(*versions, side_named(options.prefer), name);
    if (!merged) return console.failure({merged.error().message + " Nothing is merged: the file has only ours."});
    const Result<> written = files::write(options.ours, merged->text);
    if (!written) return console.failure(written.error());
    return report_merge(name, *versions, *merged, options.prefer, console);
}

Status resolve(const ResolveOptions& options, const Console& console) {
    const Result<Names> all = files_meant_by(options.files);
    if (!all) return console.failure(all.error());
    Status worst = Status::success;
    bool has_found_one = false;
    for (const std::string& path : *all) {
        const Result<std::optional<UnfinishedMerge>> unfinished = read_unfinished_merge(path);
        if (unfinished && !*unfinished) continue;
        has_found_one = true;
        const Status status =
            unfinished ? resolve_file(path, **unfinished, options, console) : console.failure(unfinished.error());
        worst = std::max(worst, status);
    }
    if (!has_found_one)
        console.message("Nothing to resolve: no file has conflict markers, or is as a conflict left it.");
    return worst;
}

}  // namespace apsis::cli
