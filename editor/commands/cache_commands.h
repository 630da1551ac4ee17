#pragma once

#include "editor/state/file_cache.h"
#include "editor/state/folders.h"
#include "editor/state/tab.h"

/// Reading files into the state, so that panels need not.
namespace apsis {

/// Of a level's or a prefab's file. One that is too large to read without a pause is refused.
const Result<Level>& cache_level(FileCache& cache, const std::string& path);
Result<> cache_picture(FileCache& cache, const std::string& path);

/// Asks for a level, a prefab or a picture's miniature to be read in the background.
void want_file(FileCache& cache, const std::string& path);
/// Reads the first, and as many more as it soon can, into a cache of their own. It is for another thread.
FileCache read_wanted_files(const Names& wanted);
void take_read_files(FileCache& cache, FileCache read);

/// Each forgets those that have changed, and returns whether there were any.
bool forget_changed_pictures(FileCache& cache);
/// Those of the levels, prefabs and miniatures.
bool forget_changed_files(FileCache& cache);

/// Returns whether anything there has changed.
bool look_beside(Tab& tab);

/// The sample levels' paths, in the order to show them.
Names sample_levels(const Folders& folders);

/// The paths of a folder's files with that ending.
Names files_ending(const std::string& folder, std::string_view ending);

}  // namespace apsis
