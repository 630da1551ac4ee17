#pragma once

#include <functional>

#include "core/level/level.h"

/// A level's links: to other files, and from one entity to another.
namespace apsis {

struct Art;

using Rewrite = std::function<std::string(const std::string&)>;

/// The level with each path that it holds, none of them empty, replaced by what `rewrite` makes of it. The
/// parts of instances are left alone: their paths are absolute, and follow the prefab.
Level with_paths(Level level, const Rewrite& rewrite);

/// A path that follows the entity's type is left too: it is absolute, and is the types file's to change.
Entity with_paths(const Entity& entity, const Rewrite& rewrite);
Properties with_paths(Properties properties, const Rewrite& rewrite);
Sprite with_paths(Sprite sprite, const Rewrite& rewrite);
TileMap with_paths(const TileMap& map, const Rewrite& rewrite);
Art with_paths(Art art, const Rewrite& rewrite);
/// Those of its pictures and of its defaults. The set's own `path` stays.
TypeSet with_paths(TypeSet types, const Rewrite& rewrite);

/// The level with each of its paths resolved from its folder.
Level with_absolute_paths(const Level& level);
/// The same for an entity or a sprite of the level that has these settings.
Entity with_absolute_paths(const Entity& entity, const Settings& settings);
Sprite with_absolute_paths(const Sprite& sprite, const Settings& settings);

/// A level's art, for a prefab that is edited by itself to be drawn with. It has no file and nothing of its own, so it
/// is never saved. Nothing if the level has none.
SharedValue<LevelArt> art_to_lend(const Settings& settings);

/// The level as a file in `folder` would hold it, with its paths leading to the same files.
Level moved_to(const Level& level, const std::string& folder);

/// The level with no need of its shared files: it holds what it uses of them, and its instances' parts and its
/// types' defaults as its own.
Level with_shared_files_inlined(Level level);

/// The absolute paths of the shared files that the settings name, readable or not, and of those that its prefabs do.
Names shared_paths(const Settings& settings);

/// Whether it can refer to another at all.
bool has_references(const Entity& entity);

/// Whether it is a wire with nothing on one of its sides.
bool is_loose_wire(const Entity& entity);

/// The entity with each id that it refers to replaced by what `rewrite` makes of it. An empty id drops the reference,
/// and a teleport pad that so loses its target becomes one that bounces.
Entity with_references(Entity entity, const Rewrite& rewrite);
Settings with_references(Settings settings, const Rewrite& rewrite);

/// The same for all of a level but its parts, which follow their instances. A wire that loses a whole side is removed.
void rewrite_references(Level& level, const Rewrite& rewrite);

}  // namespace apsis
