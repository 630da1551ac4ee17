#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"
#include "core/scene/type_looks.h"

namespace apsis {
namespace {

void draw_sign(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Sign& sign = *entity.as<Sign>();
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

void draw_marker(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Marker& marker = *entity.as<Marker>();
    const Color color = color_of(entity);
    const EntityType* type = type_of(entity);
    shapes.emplace_back(Line{entity.pose().to_world(marker.points), {color, 0, 1.5, 4}});
    draw_marker_shape(shapes, entity, type);
    // In px: under the diamond, or under a shape that would otherwise hold it.
    const bool fills_its_size = type && type->shape != TypeShape::diamond;
    const double drop = fills_its_size ? bounds_of(entity, subject.settings).size().y / 2 + 12 : 24;
    if (!marker.type.empty()) shapes.emplace_back(Label{entity.position + Vec2{0, drop}, marker.type, color});
}

void draw_decor(Shapes& shapes, const Subject& subject) {
    const Decor& decor = *subject.entity.as<Decor>();
    const TurnedBox box = *box_of(subject.entity);
    std::optional<Picture> picture = picture_of(subject, box);
    if (!picture) return draw_placeholder(shapes, box, palette::steel);
    picture->flip_x = decor.flip_x;
    picture->flip_y = decor.flip_y;
    picture->tint = picture->tint.faded(std::clamp(decor.opacity, 0.0, 1.0));
    picture->crisp = decor.region.has_value();
    if (decor.region) picture->region = decor.region->box();
    shapes.emplace_back(std::move(*picture));
}

void draw_room(Shapes& shapes, const Subject& subject) {
    const TurnedBox box = *box_of(subject.entity);
    const Color color = color_of(subject.entity);
    shapes.emplace_back(Line{box.outline(), {color.faded(0.6), 0, 2}, true});
    shapes.emplace_back(Label{box.pose.to_world(Vec2{0, -box.half.y}), display_name(subject.entity), color, true});
}

}  // namespace

void add_scenery_looks(LookTable& looks) {
    looks.set<Room>(draw_room);
    looks.set<Sign>(draw_sign);
    looks.set<Decor>(draw_decor);
    looks.set<Marker>(draw_marker);
}

}  // namespace apsis
