#include "editor/convert/maps/tiled/tiled_shapes.h"

#include <algorithm>
#include "core/base/limits.h"
#include "editor/convert/maps/tiled/tiled_parts.h"

namespace apsis {
namespace {

/// In px, where a text does not say.
constexpr double tiled_usual_text_size = 16;
/// In degrees. Its ends are as smooth as an ellipse.
constexpr int capsule_step = 15;

/// It must be longer one way than the other.
Points capsule_outline(Vec2 size) {
    const double radius = std::min(size.x, size.y) / 2;
    const Vec2 to_end = size / 2 - Vec2{radius, radius};
    const int start = size.x > size.y ? -90 : 0;
    Points ring;
    for (const double side : {1.0, -1.0}) {
        for (int degrees = start; degrees <= start + 180; degrees += capsule_step)
            ring.push_back(size / 2 + (to_end + direction(degrees) * radius) * side);
    }
    return ring;
}

}  // namespace

void take_tiled_shape(TiledReading& reading, ForeignObject& object, Node node) {
    using enum ForeignObject::Form;
    const bool is_capsule = node["capsule"].flag();
    if (node["ellipse"].flag() || is_capsule) object.form = ellipse;
    if (is_capsule && object.size.x != object.size.y) {
        object.form = polygon;
        object.points = capsule_outline(object.size);
    }
    if (node["point"].flag()) object.form = point;
    if (const Node list = node["polygon"] ? node["polygon"] : node["polyline"]) {
        if (list.size() > limits::points_in_shape) throw Refusal("a shape has more points than the limit of 100,000.");
        object.form = node["polygon"] ? polygon : polyline;
        object.points.clear();
        for (const Node at : list.items()) object.points.push_back(pair_of(at, "x", "y"));
    }
    if (const Node words = node["text"]) {
        object.form = text;
        object.text = words["text"].text();
        object.text_size = words["pixelsize"].number(tiled_usual_text_size);
        reading.spend_on(object.text);
    }
    reading.spend(object.points.size());
}

}  // namespace apsis
