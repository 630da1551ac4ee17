#pragma once

#include "editor/state/file_cache.h"
#include "editor/state/folders.h"
#include "editor/state/tab.h"

/// Reading files into the state, so that panels need not.
namespace apsis {

/// Of a level's or a prefab's file. One that is too large to read without a pause is refused.
const Result<Level>& cache_level(FileCache& cache, const std::string& path);
Result<> cache_picture(FileCache& cache, const std::string& path);

/// Forgets the files that have changed, and returns whether there were any.
bool forget_changed_files(FileCache& cache);

/// Returns whether anything there has changed.
bool look_beside(Tab& tab);

/// The sample levels' paths, in the order to show them.
Names sample_levels(const Folders& folders);

/// The paths of a folder's files with that ending.
Names files_ending(const std::string& folder, std::string_view ending);

}  // namespace apsis
