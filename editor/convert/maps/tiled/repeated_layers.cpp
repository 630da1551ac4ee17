#include "editor/convert/maps/tiled/repeated_layers.h"

#include <algorithm>
#include <cmath>
#include "core/base/text.h"
#include "editor/convert/maps/tiled/tiled_parts.h"

namespace apsis {
namespace {

/// From the middle of a view of 1920 × 1080 px to a corner, with a little to spare, since the view may turn.
constexpr double view_reach_in_px = 1200;
/// The same for a map of large cells, which an import brings down to about 32 px.
constexpr double view_reach_in_cells = view_reach_in_px / tiled_usual_cell;

/// The part of the layer that comes into view while the view's middle stays in the map.
Box area_seen_of(const ForeignLayer& layer, const Box& map_area) {
    if (layer.parallax == Vec2{1, 1}) return map_area;
    const auto behind = [&](Vec2 middle) {
        return layer.parallax_origin + scaled(middle - layer.parallax_origin, layer.parallax);
    };
    const double reach = std::max(view_reach_in_px, view_reach_in_cells * std::max(layer.cell.x, layer.cell.y));
    return Box::between(behind(map_area.min), behind(map_area.max)).grown(reach);
}

}  // namespace

void repeat_image_layer(TiledReading& reading, ForeignLayer& layer, const Box& map_area, bool across, bool down) {
    const ForeignObject picture = layer.objects.front();
    const Box area = area_seen_of(layer, map_area);
    if (area.size().x <= 0 || area.size().y <= 0) return;
    // Any copy will do as the first, and one in the area keeps the cells' numbers small.
    const Vec2 away = in_units_of(area.centre() - picture.corner, picture.size);
    const Vec2 corner =
        picture.corner + scaled({across ? std::floor(away.x) : 0, down ? std::floor(away.y) : 0}, picture.size);
    const Vec2 copies = in_units_of(area.size(), picture.size) + Vec2{2, 2};
    if (!reading.take_copies((across ? copies.x : 1) * (down ? copies.y : 1))) {
        reading.game.dropped.add("The repeating of the layer " + in_quotes(layer.name) +
                                 ", whose picture is too small for so large a map");
        return;
    }
    layer.objects.clear();
    repeat_picture(layer, picture.face, {corner, corner + picture.size}, area, across, down);
    for (TileFace& face : layer.faces) face.animation = picture.face.animation;
}

}  // namespace apsis
