#include "core/scene/looks.h"

#include "core/level/geometry.h"
#include "core/scene/palette.h"

namespace apsis {

Shapes look_of(const Entity& entity, const Settings& settings, const Condition& condition) {
    Shapes shapes;
    if (condition.gone || entity.is<Wire>()) return shapes;
    if (is_unseen(entity)) {
        PointLists rings = polygon_rings(entity, settings);
        const Box box = bounds_of(entity, settings);
        if (rings.empty()) rings = {TurnedBox{{box.centre()}, box.size() / 2}.outline()};
        for (Points& ring : rings)
            shapes.emplace_back(Line{std::move(ring), {color_of(entity).faded(0.6), 0, 1.2, 4}, true});
    } else if (entity.is<Tiles>()) {
        draw_tiles(shapes, entity, settings, condition.area);
    } else if (is_gravity_source(entity)) {
        draw_source(shapes, entity, settings, condition);
    } else if (is_terrain(entity)) {
        draw_terrain(shapes, entity, settings);
    } else if (gives_signal(entity) || takes_signal(entity)) {
        draw_mechanism(shapes, entity, settings, condition);
    } else if (prop_of(entity)) {
        draw_prop(shapes, entity, settings, condition);
    } else if (entity.is<Enemy>()) {
        draw_enemy(shapes, entity, condition);
    } else if (entity.is<Sign>() || entity.is<Decor>() || entity.is<Marker>() || entity.is<Room>()) {
        draw_scenery(shapes, entity, settings);
    } else if (entity.is<UnknownKind>()) {
        draw_placeholder(shapes, {entity.pose(), {16, 16}}, palette::steel);
    } else {
        draw_landmark(shapes, entity, settings, condition);
    }
    return shapes;
}

double look_margin(const Entity& entity, const Box& bounds) {
    if (entity.is<Sign>()) return length(bounds.size()) / 2;
    return 32 + std::abs(pull_of(entity) ? pull_of(entity)->radius * 0.4 : radius_of(entity).value_or(0));
}

bool draw_picture(Shapes& shapes, const Entity& entity, const Settings& settings, const TurnedBox& frame,
                  const PointLists& outline) {
    const std::string image = settings.resolve(image_of(entity));
    if (image.empty()) return false;
    // A well's colour is that of its gravity.
    Picture picture{.path = image, .frame = frame, .tint = pull_of(entity) ? rgb(0xffffff) : tint_of(entity)};
    if (!outline.empty()) picture.outline = std::make_shared<const PointLists>(outline);
    if (const auto* decor = entity.as<Decor>()) {
        picture.flip_x = decor->flip_x;
        picture.flip_y = decor->flip_y;
        picture.tint = picture.tint.faded(std::clamp(decor->opacity, 0.0, 1.0));
        picture.crisp = decor->region.has_value();
        if (decor->region) picture.region = decor->region->box();
    }
    shapes.emplace_back(std::move(picture));
    return true;
}

bool draw_round_picture(Shapes& shapes, const Entity& entity, const Settings& settings, const Pose& pose,
                        double radius) {
    if (image_of(entity).empty()) return false;
    const int step = radius > 32 ? 4 : 12;
    Points circle;
    for (int angle = 0; angle < 360; angle += step) circle.push_back(pose.to_world(direction(angle) * radius));
    return draw_picture(shapes, entity, settings, {pose, {radius, radius}}, {circle});
}

void draw_placeholder(Shapes& shapes, const TurnedBox& box, Color color) {
    const auto corners = box.corners();
    shapes.emplace_back(RoundBox{box, 0, color.faded(0.15)});
    shapes.emplace_back(Line{box.outline(), {color, 0, 1.5, 5}, true});
    shapes.emplace_back(Line{{corners[0], corners[2]}, {color.faded(0.4), 0, 1}});
    shapes.emplace_back(Line{{corners[1], corners[3]}, {color.faded(0.4), 0, 1}});
}

}  // namespace apsis
