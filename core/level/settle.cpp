#include "core/level/settle.h"

#include "core/level/settle_parts.h"

namespace apsis {

Level settled(const Level& before, Level after) {
    settle_parts(before, after);
    return after;
}

}  // namespace apsis
