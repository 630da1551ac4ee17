#pragma once

#include "apsis/shapes.h"
#include "core/level/art/terrain_style.h"
#include "core/scene/art/film.h"
#include "core/scene/terrain/sides.h"

/// A terrain style with its pictures found. Its lengths are in px of the level.
namespace apsis {

struct EndArt {
    Still still;
    bool is_mirrored = false;
    double length = 0;
    double overhang = 0;  ///< How much of that lies past the end of the edge.

    bool operator==(const EndArt&) const = default;
};

struct StripArt {
    Still still;
    double length = 0;  ///< Of one repeat.
    double above = 0;   ///< How far it reaches out of the ground.
    double below = 0;   ///< How far into it.
    std::optional<EndArt> left_end;
    std::optional<EndArt> right_end;  ///< It has both ends, or neither.
    std::optional<Still> outer_corner;
    std::optional<Still> inner_corner;

    bool operator==(const StripArt&) const = default;
    double extent() const { return std::max(above, below); }
};

struct ScatterArt {
    std::vector<Still> pieces;
    double spacing = 0;
    double chance = 0;
    int seed = 0;
};

class StyleArt {
public:
    /// A picture that cannot be read is left out.
    StyleArt(const TerrainStyle& style, const Settings& settings, const PicturesOnDisk& pictures);

    /// Null where the style is bare. Walls and ceilings that look the same have one strip.
    const StripArt* strip(Facing facing) const;
    /// The level's px in a still of this style.
    Vec2 size_of(const Still& still) const { return still.region.size() * scale; }
    Picture picture(const Still& still, const TurnedBox& frame) const;

    double scale = 1;
    bool is_pixel_art = false;
    std::optional<Still> fill;
    Color color;
    double tint_strength = 1;
    ScatterArt scatter;
    double reach = 0;  ///< How far from the ground's outline anything of it may lie, outside or in.

private:
    std::array<std::optional<StripArt>, 3> strips_;  ///< By facing.
    bool is_ceiling_as_wall_ = false;
};

}  // namespace apsis
