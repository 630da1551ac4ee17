#pragma once

#include "apsis/vec2.h"

namespace apsis {

struct Rect {
    Vec2 corner;
    Vec2 size;

    bool operator==(const Rect&) const = default;
};

}  // namespace apsis
