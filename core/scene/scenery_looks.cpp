#include <algorithm>

#include "core/base/text.h"
#include "core/level/art/level_art.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/scene/art/film.h"
#include "core/scene/casing.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"
#include "core/scene/type_looks.h"

namespace apsis {
namespace {

void draw_sign_text(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Sign& sign = *entity.as<Sign>();
    // Raised: a dark edge below and to the right, and a light one opposite.
    const bool is_cased = needs_casing(subject.settings);
    // The usual face would be lost in its dark edge when the text is small.
    const Color face = is_cased && entity.color.empty() ? palette::white : color_of(entity);
    const Vec2 relief = Vec2{1, 1} * (sign.text_size / 24);
    const auto add = [&](Vec2 offset, Color color) {
        shapes.emplace_back(
            Text{{entity.pose().to_world(offset), entity.pose().turn}, sign.text, sign.text_size, color});
    };
    add(relief * 1.5, rgb(0x07081a));
    if (is_cased) {
        for (int degrees = 0; degrees < 360; degrees += 45) add(direction(degrees) * (relief.x * 2), palette::night);
    }
    add(relief * -0.7, mix(face, rgb(0xffffff), 0.85));
    add({}, face);
}

void draw_sign(Shapes& shapes, const Subject& subject) {
    if (!subject.entity.as<Sign>()->text.empty()) return draw_sign_text(shapes, subject);
    draw_placeholder(shapes, *box_of(subject.entity), palette::steel);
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
    if (subject.still) picture = Picture{.path = subject.still->path, .frame = box, .tint = tint_of(subject.entity)};
    if (!picture) return draw_placeholder(shapes, box, palette::steel);
    picture->flip_x = decor.flip_x;
    picture->flip_y = decor.flip_y;
    picture->tint = picture->tint.faded(std::clamp(decor.opacity, 0.0, 1.0));
    picture->crisp = decor.region.has_value() || art_options_of(subject.settings).pixel_art;
    if (decor.region) picture->region = decor.region->box();
    if (subject.still) picture->region = subject.still->region;
    shapes.emplace_back(std::move(*picture));
}

void draw_room(Shapes& shapes, const Subject& subject) {
    const TurnedBox box = *box_of(subject.entity);
    const Color color = color_of(subject.entity);
    shapes.emplace_back(Line{box.outline(), {color.faded(0.6), 0, 2}, true});
    shapes.emplace_back(Label{box.pose.to_world(Vec2{0, -box.half.y}), display_name(subject.entity), color, true});
}

/// A viewfinder, with a line along which a pinned camera still moves, or a cross where it is held.
void draw_camera_zone(Shapes& shapes, const Subject& subject) {
    const CameraZone& zone = *subject.entity.as<CameraZone>();
    const TurnedBox box = *box_of(subject.entity);
    const Color color = color_of(subject.entity);
    const double arm = std::min({box.half.x / 2, box.half.y / 2, 28.0});
    const Pen dashed{color.faded(0.55), 0, 1.2, 6};
    shapes.emplace_back(Line{box.outline(), dashed, true});
    for (const Vec2 way : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        const Vec2 corner = scaled(box.half, way);
        const Points bracket{corner - Vec2{way.x * arm, 0}, corner, corner - Vec2{0, way.y * arm}};
        shapes.emplace_back(Line{box.pose.to_world(bracket), {color, 0, 2.5}});
    }
    const Vec2 reach = zone.pin == CameraPin::both ? Vec2{arm, arm} : box.half;
    if (zone.pin == CameraPin::across || zone.pin == CameraPin::both)
        shapes.emplace_back(Line{box.pose.to_world({{0, -reach.y}, {0, reach.y}}), dashed});
    if (zone.pin == CameraPin::height || zone.pin == CameraPin::both)
        shapes.emplace_back(Line{box.pose.to_world({{-reach.x, 0}, {reach.x, 0}}), dashed});
    const std::string zoom = zone.zoom == 1 ? "" : " × " + number_text(zone.zoom, 2);
    shapes.emplace_back(
        Label{box.pose.to_world(Vec2{0, -box.half.y}), display_name(subject.entity) + zoom, color, true});
}

}  // namespace

void add_scenery_looks(LookTable& looks) {
    looks.set<Room>(draw_room);
    looks.set<CameraZone>(draw_camera_zone);
    looks.set<Sign>(draw_sign);
    looks.set_around_skin<Sign>({.in_front = draw_sign_text});
    looks.set<Decor>(draw_decor);
    looks.set<Marker>(draw_marker);
}

}  // namespace apsis
