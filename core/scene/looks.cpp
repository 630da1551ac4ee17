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

void draw_placeholder(Shapes& shapes, const TurnedBox& box, Color color) {
    const auto corners = box.corners();
    shapes.emplace_back(RoundBox{box, 0, color.faded(0.15)});
    shapes.emplace_back(Line{box.outline(), {color, 0, 1.5, 5}, true});
    shapes.emplace_back(Line{{corners[0], corners[2]}, {color.faded(0.4), 0, 1}});
    shapes.emplace_back(Line{{corners[1], corners[3]}, {color.faded(0.4), 0, 1}});
}

}  // namespace apsis
