#include "core/merge/unfinished.h"

#include <unordered_set>

#include "core/base/files.h"
#include "core/format/conflict_markers.h"
#include "core/format/encoding.h"
#include "core/merge/canonical.h"
#include "core/merge/git.h"
#include "core/merge/merge.h"

namespace apsis {
namespace {

/// Whether the marked text has a line that none of git's versions has.
bool has_been_edited(const MarkedSides& sides, const Versions& in_git) {
    std::unordered_set<std::string_view> known;
    for (std::string_view rest : {std::string_view(in_git.ours), std::string_view(in_git.theirs)}) {
        while (!rest.empty()) known.insert(trimmed(take_line(rest)));
    }
    for (std::string_view rest : {std::string_view(sides.ours), std::string_view(sides.theirs)}) {
        while (!rest.empty()) {
            if (!known.contains(trimmed(take_line(rest)))) return true;
        }
    }
    return false;
}

UnfinishedMerge from_markers(std::string bytes, MarkedSides sides, std::optional<Versions> in_git) {
    // Git's own versions are the better ones: outside the markers it has mixed lines, such as rows of tiles whose
    // numbers belong to different palettes. But they lack whatever has been typed into the file since.
    if (in_git && !has_been_edited(sides, *in_git)) return {std::move(bytes), std::move(*in_git)};
    Versions versions{"", std::move(sides.ours), std::move(sides.theirs)};
    const bool gives_base = sides.base && canonical_text(*sides.base, "", format_of(*sides.base));
    if (in_git) {
        versions.base = std::move(in_git->base);
    } else if (gives_base) {
        versions.base = std::move(*sides.base);
    }
    return {std::move(bytes), std::move(versions), !in_git && !gives_base};
}

bool is_their_merge(const std::string& bytes, const Versions& versions) {
    return std::ranges::any_of(std::array{Side::ours, Side::theirs}, [&](Side winner) {
        const Result<Merged> merged = merge_texts(versions, winner, "");
        return merged && merged->text == bytes;
    });
}

}  // namespace

bool file_has_conflict_markers(const std::string& path) {
    return has_conflict_markers(files::read_named(path).and_then(decode_text).value_or(""));
}

Result<std::optional<UnfinishedMerge>> read_unfinished_merge(const std::string& path) {
    Result<std::string> bytes = files::read_named(path);
    if (!bytes) return fail(bytes.error());
    const Result<std::string> text = decode_text(*bytes);
    if (!text) return fail(path + ": " + text.error().message);
    std::optional<Versions> in_git = unmerged_versions(path);
    if (!has_conflict_markers(*text)) {
        if (!in_git || !is_their_merge(*bytes, *in_git)) return std::nullopt;
        return UnfinishedMerge{std::move(*bytes), std::move(*in_git)};
    }
    Result<MarkedSides> sides = split_at_markers(*text);
    if (!sides) return fail(path + ": " + sides.error().message);
    return from_markers(std::move(*bytes), std::move(*sides), std::move(in_git));
}

Result<> finish_merge(const std::string& path, const UnfinishedMerge& unfinished, const std::string& merged) {
    if (files::read_named(path) != unfinished.bytes)
        return fail(path + ": it has changed meanwhile, so it is left as it is.");
    return files::write_keeping_previous(path, merged);
}

}  // namespace apsis
