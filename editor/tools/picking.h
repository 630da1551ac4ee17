#pragma once

#include "editor/tools/editing.h"

namespace apsis {

/// The entities under the pointer, front first. An instance comes before its parts, unless one of those is selected.
std::vector<EntityKey> entities_at(const Editing& editing, const Pointer& pointer);

/// The front one for which `wanted` holds, or null. It lasts until the level changes.
const Entity* entity_at(const Editing& editing, const Pointer& pointer, bool (*wanted)(const Entity&));

/// The entities that a box reaches into. A zone, a room or decor, which others lie on, must lie wholly inside; and so
/// must ground, unless the box reaches nothing else. An instance stands for its parts.
Selection entities_in(const Editing& editing, const Box& box);

/// The selection and all that shares a group with any of it, less what is on a hidden or locked layer.
Selection with_groups(const Editing& editing, Selection selection);

}  // namespace apsis
