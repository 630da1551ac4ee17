#pragma once

#include "core/level/level.h"

/// The share of `settled` that concerns types.
namespace apsis {

/// Applies the level's types to all that has changed since `before`. The parts of instances are left, since they have
/// their prefab's types.
void settle_types(const Level& before, Level& after);

/// Renames, in the overrides of instances, the fields and values that their prefabs' types have renamed.
void settle_typed_overrides(const Level& before, Level& after);

}  // namespace apsis
