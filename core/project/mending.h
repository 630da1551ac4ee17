#pragma once

#include "core/base/result.h"
#include "core/format/project_listing.h"
#include "core/level/kinds.h"
#include "core/project/moves.h"

/// The paths in the text of any of our files. `path` is the file's own, and absolute. Nothing here reads another file.
namespace apsis {

/// Whether a file of that kind can name others.
bool can_name_files(FileKind kind);

/// The absolute paths of the files and folders that it names.
Result<Names> paths_named_in(std::string bytes, const std::string& path);

/// The text that leads to the same files after the moves, which may take the file itself elsewhere. Where it can, it
/// changes only the paths, so that comments and layout stay; otherwise the text is canonical.
Result<std::string> text_with_moves(const std::string& bytes, const std::string& path, const Moves& moves);

}  // namespace apsis
