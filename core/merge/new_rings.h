#pragma once

#include "core/level/level.h"
#include "core/merge/versions.h"

namespace apsis {

/// Two changes of parent that are each sound can make a ring together. That is a conflict, in which the ring's entities
/// get the parents that the winner has for them.
void break_new_rings(Level& merged, const Three<Level>& levels, Merging& merging);

}  // namespace apsis
