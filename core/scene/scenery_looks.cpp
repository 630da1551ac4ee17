
#include <algorithm>
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/scene/looks.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

void draw_sign(Shapes& shapes, const Entity& entity, const Sign& sign) {
    if (sign.text.empty()) return draw_placeholder(shapes, *box_of(entity), palette::steel);
    // Raised: a dark edge below and to the right, and a light one opposite.
    const Color face = color_of(entity);
    const Vec2 relief = Vec2{1, 1} * (sign.text_size / 24);
    const auto add = [&](Vec2 offset, Color color) {
        shapes.emplace_back(
            Text{{entity.pose().to_world(offset), entity.pose().turn}, sign.text, sign.text_size, color});
    };
    add(relief * 1.5, rgb(0x07081a));
    add(relief * -0.7, mix(face, rgb(0xffffff), 0.85));
    add({}, face);
}

void draw_marker(Shapes& shapes, const Entity& entity, const Marker& marker) {
    const Color color = color_of(entity);
    if (const auto box = box_of(entity)) shapes.emplace_back(Line{box->outline(), {color, 0, 1.2, 4}, true});
    shapes.emplace_back(Line{entity.pose().to_world(marker.points), {color, 0, 1.5, 4}});
    shapes.emplace_back(RoundBox{{{entity.position, direction(45)}, {7, 7}}, 2, color});
    shapes.emplace_back(Disc{entity.position, 3, palette::night});
    if (!marker.type.empty()) shapes.emplace_back(Label{entity.position + Vec2{0, 24}, marker.type, color});
}

}  // namespace

void draw_scenery(Shapes& shapes, const Entity& entity, const Settings& settings) {
    if (const auto* sign = entity.as<Sign>()) draw_sign(shapes, entity, *sign);
    if (const auto* marker = entity.as<Marker>()) draw_marker(shapes, entity, *marker);
    if (entity.is<Decor>() && !draw_picture(shapes, entity, settings, *box_of(entity)))
        draw_placeholder(shapes, *box_of(entity), palette::steel);
    if (entity.is<Room>()) {
        const TurnedBox box = *box_of(entity);
        shapes.emplace_back(Line{box.outline(), {color_of(entity).faded(0.6), 0, 2}, true});
        shapes.emplace_back(
            Label{box.pose.to_world(Vec2{0, -box.half.y}), display_name(entity), color_of(entity), true});
    }
}

}  // namespace apsis
