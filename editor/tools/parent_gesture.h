#pragma once

#include "editor/tools/gesture.h"

namespace apsis {

/// The next click chooses the selection's parent.
GesturePtr start_choosing_parent();

/// Faint lines from an entity to its parent and its children.
void draw_family_links(Shapes& shapes, const Editing& editing, std::span<const Entity* const> entities, double pixel);

}  // namespace apsis
