#pragma once

#include <string>

#include "apsis/vec2.h"
#include "core/level/kinds/kind_list.h"
#include "core/level/surface.h"
#include "core/level/tile_map.h"

/// Fixed ground. A well that is solid is ground too.
namespace apsis {

struct Solid {
    Points points;
    PointLists holes;
    bool smooth = false;
    bool one_way = false;
    bool unseen = false;
    std::string image;
    bool open = false;
    Surface surface;
    Crumbling crumbling;
    std::string style;

    bool operator==(const Solid&) const = default;
};

struct Ground {
    std::string sprite;
    bool flip_x = false;
    Vec2 scale{1, 1};
    Surface surface;
    std::string style;
    bool operator==(const Ground&) const = default;
};

struct Tiles {
    Vec2 cell{32, 32};
    bool solid = false;
    double opacity = 1;
    std::string image;
    Vec2 tile{32, 32};
    int margin = 0;
    int spacing = 0;
    TileMap map;
    Names rules;  ///< Tile sets whose rules are tried here, besides those of its own terrains.
    Names rule_options;
    std::optional<Rect> extent;  ///< In cells.

    bool operator==(const Tiles&) const = default;

    /// Empty for a face that is only a colour.
    const std::string& image_of(const TileFace& face) const {
        return face.image.empty() && face.region ? image : face.image;
    }
    /// The box round its tiles and its extent, in cells.
    Box box() const {
        Box box = map.bounds();
        if (extent) box.add(extent->box());
        return box;
    }
};

using TerrainKinds = KindList<Solid, Ground, Tiles>;

}  // namespace apsis
