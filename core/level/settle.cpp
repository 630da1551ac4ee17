#include "core/level/settle.h"

#include "core/level/settle_parts.h"
#include "core/level/settle_types.h"

namespace apsis {

Level settled(const Level& before, Level after) {
    // Parts are made from their overrides, and a part that is pasted becomes the level's own only in `settle_parts`.
    settle_typed_overrides(before, after);
    settle_parts(before, after);
    settle_types(before, after);
    return after;
}

}  // namespace apsis
