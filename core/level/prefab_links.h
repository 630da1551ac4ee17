#pragma once

#include "core/level/prefab.h"

/// The prefabs that a level holds for its instances.
namespace apsis {

Prefab prefab_from(const Level& level);

/// Null if the instance names none.
const Prefab* prefab_of(const Entity& instance, const Settings& settings);

/// Gives the level a prefab for the instances that an edit is adding, unless it holds that file already.
void hold_prefab(Level& level, const std::string& path, SharedValue<Prefab> prefab);

/// Makes the settings hold the prefabs that the level's instances name and no others, and the sprites of their parts.
void link_prefabs(Level& level);

/// Whether the level has the sprite only because a prefab brought it.
bool is_prefab_sprite(const Settings& settings, const std::string& sprite);

}  // namespace apsis
