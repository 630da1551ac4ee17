#pragma once

#include <string>

#include "apsis/vec2.h"

namespace apsis {

/// A piece of a level's ground, for a game's own physics. Going along the points, the ground is on the right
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

/// Ground that moves as one piece.
struct CarriedOutlines {
    std::string id;  ///< Of the entity that it moves rigidly with. `Simulation::motion` says where that has taken it.
    Outlines outlines;  ///< Where the level puts them.

    bool operator==(const CarriedOutlines&) const = default;
};

}  // namespace apsis
