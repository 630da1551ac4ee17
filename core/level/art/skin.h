#pragma once

#include <map>

#include "core/level/art/animation.h"

namespace apsis {

/// The way that a skin's pictures look. With `none` they are never mirrored.
enum class SkinFacing { right, left, none };

/// How a skin meets the size of what wears it.
enum class SkinFit { natural, stretch, slice };

/// Animations by state, for the player, a kind or a type.
struct Skin {
    std::string image;  ///< For the states that name none. An Aseprite file's tags are states too.
    std::optional<Vec2> pivot;
    double scale = 1;
    SkinFacing facing = SkinFacing::right;
    SkinFit fit = SkinFit::natural;
    Vec2 border;
    bool marks = true;
    std::map<std::string, Animation> states;
    Extras extras;

    bool operator==(const Skin&) const = default;
    static Fields<Skin> fields();
    static void visit_parts(auto& self, auto&& visit) { visit("states", self.states); }
};

}  // namespace apsis
