#pragma once

#include <map>
#include <set>

#include "core/base/file_reader.h"
#include "core/level/level.h"

namespace apsis {

/// The prefabs that a game could spawn in some levels, which their bundle therefore carries.
struct SpawnablePrefabs {
    std::map<std::string, std::string> paths;  ///< By the names that spawn them. Two names may share a path.
    std::map<std::string, Level> sound;        ///< By path.
    /// A sentence for each that the bundle lacks or renames. None is used under that name, so none stops an export.
    Names warnings;
    std::set<std::pair<std::string, std::string>> seen;  ///< Each name and path that a level has given.

    void add_those_of(const Level& level, const files::Reader& reader);
};

}  // namespace apsis
