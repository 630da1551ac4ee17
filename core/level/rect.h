#pragma once

#include "apsis/box.h"

namespace apsis {

struct Rect {
    Vec2 corner;
    Vec2 size;

    bool operator==(const Rect&) const = default;
    Box box() const { return {corner, corner + size}; }
};

}  // namespace apsis
