#pragma once

#include "core/level/art/animation.h"

namespace apsis {

/// What is laid along the floors, the walls or the ceilings of ground. Each of its pictures is painted as if it lay on
/// top, with the air above it.
struct Strip {
    std::string image;
    std::optional<Rect> region;
    double line = 0;  ///< How far below the picture's top the ground's edge lies, in its pixels.
    // An end is as high as the strip, and its inner side joins the strip's. One alone is mirrored for the other.
    std::optional<Cutout> left_end;
    std::optional<Cutout> right_end;
    std::optional<double> overhang;  ///< How many pixels of an end lie past the end of the edge. If not given, half.
    // A corner is centred on a sharp bend within the strip.
    std::optional<Cutout> outer_corner;
    std::optional<Cutout> inner_corner;
    Extras extras;

    bool operator==(const Strip&) const = default;
    static Fields<Strip> fields();
    static void visit_parts(auto& self, auto&& visit) {
        visit("left_end", self.left_end);
        visit("right_end", self.right_end);
        visit("outer_corner", self.outer_corner);
        visit("inner_corner", self.inner_corner);
    }
};

/// Small decor that stands on a style's floors, each piece by the middle of its bottom.
struct Scatter {
    double spacing = 48;
    double chance = 0.5;
    int seed = 0;
    std::vector<Cutout> pieces;
    Extras extras;

    bool operator==(const Scatter&) const = default;
    static Fields<Scatter> fields();
    static void visit_parts(auto& self, auto&& visit) { visit("pieces", self.pieces); }
};

struct TerrainStyle {
    double scale = 1;
    std::string color;
    double tint = 1;  ///< How strongly an entity's own colour tints it.
    std::optional<Cutout> fill;
    std::optional<Strip> floor;
    std::optional<Strip> wall;
    std::optional<Strip> ceiling;
    std::optional<Scatter> scatter;
    Extras extras;

    bool operator==(const TerrainStyle&) const = default;
    static Fields<TerrainStyle> fields();
    static void visit_parts(auto& self, auto&& visit) {
        visit("fill", self.fill);
        visit("floor", self.floor);
        visit("wall", self.wall);
        visit("ceiling", self.ceiling);
        visit("scatter", self.scatter);
    }
};

}  // namespace apsis
