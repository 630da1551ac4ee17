#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "apsis/box.h"
#include "apsis/color.h"

/// What there is to draw, in world space, for any renderer.
namespace apsis {

struct Pen {
    Color color;
    double width = 0;   ///< In world px.
    double pixels = 0;  ///< Added to that, in screen px, whatever the zoom.
    double dash = 0;    ///< The length of a dash, in screen px; 0 for none.
};

struct Disc {
    enum class Shading { flat, sphere, glow };

    Vec2 centre;
    double radius = 0;
    Color color;
    Shading shading = Shading::flat;
};

struct Ring {
    Vec2 centre;
    double radius = 0;
    Pen pen;
};

struct RoundBox {
    TurnedBox box;
    double corner = 0;
    Color color;
};

struct Line {
    Points points;
    Pen pen;
    bool closed = false;
};

/// A polygon with holes. The rings are shared, so that a renderer can keep their triangles by their address.
struct Fill {
    std::shared_ptr<const PointLists> rings;
    Color color;
};

struct Picture {
    std::string path;  ///< Absolute.
    TurnedBox frame;
    bool flip_x = false;
    Color tint{255, 255, 255};
    bool flip_y = false;
    Box region;                                 ///< The part to show, in its pixels; if empty, all.
    std::shared_ptr<const PointLists> outline;  ///< What it is cut to, if not the whole frame.
    bool crisp =
        false;  ///< It is a tile: enlarged without smoothing, and never blended with what lies outside its region.
    /// The frame then holds one copy of the region, and more lie beside it, or above and below, to fill the outline.
    bool repeats_x = false;
    bool repeats_y = false;
};

/// Text that is part of the world, centred on its pose.
struct Text {
    Pose pose;
    std::string text;
    double line_height = 0;
    Color color;
};

/// Text of a fixed size on screen, centred on a point.
struct Label {
    Vec2 at;
    std::string text;
    Color color;
    bool framed = false;
};

/// A grid of colours stretched over the whole view, row by row.
struct Backdrop {
    int columns = 0;
    std::vector<Color> colors;
};

using Shape = std::variant<Disc, Ring, RoundBox, Line, Fill, Picture, Text, Label, Backdrop>;
using Shapes = std::vector<Shape>;

/// Back to front. Parts that have not changed are shared from one frame to the next.
struct Scene {
    std::vector<std::shared_ptr<const Shapes>> parts;

    void add(Shapes shapes) { parts.push_back(std::make_shared<const Shapes>(std::move(shapes))); }
};

}  // namespace apsis
