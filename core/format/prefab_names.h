#pragma once

#include <map>
#include <string_view>

#include "core/base/file_reader.h"
#include "core/level/level.h"

/// The names by which a game spawns prefabs.
namespace apsis {

/// The absolute path of the prefab that the name means for this level. In a bundle, the manifest says. Elsewhere "bat"
/// is the first bat.prefab.json that lies in one of the project's prefab folders, lies beside the level, or is used by
/// it, and "foes/bat" lies in a folder inside one of the project's. It lists no folder, so it suits an archive.
Result<std::string> prefab_named(std::string_view name, const Level& level, const files::Reader& reader);

/// Every name that means a prefab for a level on the disk, with that prefab's path.
std::map<std::string, std::string> named_prefabs(const Level& level);

}  // namespace apsis
