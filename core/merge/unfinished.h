#pragma once

#include <optional>

#include "core/base/result.h"
#include "core/merge/versions.h"

/// A file whose merge git has begun, and left to a person.
namespace apsis {

struct UnfinishedMerge {
    std::string bytes;  ///< The file as it is on disk.
    Versions versions;
    /// Neither git nor the markers say what both sides started from. A deletion then cannot be told from an addition.
    bool lacks_base = false;
};

/// What to tell the user of a merge that lacks its base.
constexpr const char* lacking_base_warning =
    "The markers do not say what both sides started from, so what only one side has is kept, even if the other deleted "
    "it.";

/// False, too, if it cannot be read.
bool file_has_conflict_markers(const std::string& path);

/// The versions of a file that has conflict markers, or is just as `apsis merge` left it after a conflict. Nothing for
/// any other file.
Result<std::optional<UnfinishedMerge>> read_unfinished_merge(const std::string& path);

/// Puts the merged text in the file's place, and keeps the file as its backup. It fails if the file has changed since.
Result<> finish_merge(const std::string& path, const UnfinishedMerge& unfinished, const std::string& merged);

}  // namespace apsis
