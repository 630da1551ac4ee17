#include "core/scene/looks.h"

#include "core/level/geometry.h"
#include "core/scene/palette.h"

namespace apsis {

Shapes look_of(const Entity& entity, const Settings& settings, const Condition& condition) {
    Shapes shapes;
    if (condition.gone || entity.is<Wire>()) return shapes;
    if (is_gravity_source(entity)) {
        draw_source(shapes, entity, condition);
    } else if (is_terrain(entity)) {
        draw_terrain(shapes, entity, settings);
    } else if (entity.is<Button>() || entity.is<Door>()) {
        draw_mechanism(shapes, entity, condition);
    } else if (entity.is<UnknownKind>()) {
        draw_placeholder(shapes, {entity.pose(), {16, 16}}, palette::steel);
    } else {
        draw_landmark(shapes, entity, settings, condition);
    }
    return shapes;
}

Box look_bounds(const Entity& entity, const Settings& settings) {
    Box box = bounds_of(entity, settings);
    if (const auto* door = entity.as<Door>()) {
        const Vec2 slide = rotated(door->slide, entity.pose().turn);
        box.add(Box{box.min + slide, box.max + slide});
    }
    const Pull* pull = pull_of(entity);
    return box.grown(16 + (pull ? std::abs(pull->radius) * 0.4 : 0));
}

void draw_placeholder(Shapes& shapes, const TurnedBox& box, Color color) {
    const auto corners = box.corners();
    shapes.emplace_back(RoundBox{box, 0, color.faded(0.15)});
    shapes.emplace_back(Line{box.outline(), {color, 0, 1.5, 5}, true});
    shapes.emplace_back(Line{{corners[0], corners[2]}, {color.faded(0.4), 0, 1}});
    shapes.emplace_back(Line{{corners[1], corners[3]}, {color.faded(0.4), 0, 1}});
}

}  // namespace apsis
