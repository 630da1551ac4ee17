#pragma once

#include "apsis/vec2.h"

namespace apsis {

/// A piece of a level's fixed ground, for a game's own physics. Going along the points, the ground is on the right
/// hand, as seen on screen.
struct Outline {
    enum class Type {
        solid,    ///< A closed ring, clockwise on screen.
        hole,     ///< A closed ring inside a solid one, the other way round.
        one_way,  ///< An open line, which stops only what comes from its left.
    };

    Type type = Type::solid;
    Points points;

    bool operator==(const Outline&) const = default;
};

using Outlines = std::vector<Outline>;

}  // namespace apsis
