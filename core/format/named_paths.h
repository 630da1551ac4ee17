#pragma once

#include <set>

#include "core/level/level.h"

namespace apsis {

/// The absolute path of every file that the level names, itself or through its shared files, there or not.
std::set<std::string> named_paths(const Level& level);

}  // namespace apsis
