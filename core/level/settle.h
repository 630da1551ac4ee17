#pragma once

#include "core/level/level.h"

namespace apsis {

/// `after`, which an edit has made from `before`, with all that is derived in it brought up to date. An edit of an
/// instance's part becomes an override. The cost follows the size of the change.
Level settled(const Level& before, Level after);

}  // namespace apsis
