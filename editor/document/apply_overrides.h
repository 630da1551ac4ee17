#pragma once

#include "editor/document/instance_edits.h"

namespace apsis {

/// Moves an instance's overrides into its prefab, which is given as its own file has it. One that names an entity
/// outside the instance stays, since a prefab cannot. Returns how many were moved.
std::size_t apply_overrides(Level& level, const OverrideScope& scope, Level& prefab);

}  // namespace apsis
