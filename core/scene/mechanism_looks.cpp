#include <algorithm>

#include "core/scene/looks.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

void draw_button(Shapes& shapes, const Entity& entity, const Button& button, const Condition& condition) {
    const Pose rest = entity.pose();
    const Vec2 half = button.size / 2;
    const Color color = condition.lit ? palette::mint : color_of(entity);
    if (condition.lit)
        shapes.emplace_back(Disc{rest.position, std::min(half.x, 24.0) + 8, color.faded(0.5), Disc::Shading::glow});
    shapes.emplace_back(RoundBox{{{rest.position + condition.offset, rest.turn}, half}, 2.5, color});
    // The housing that it sinks into, with a lamp that shows when it is down.
    const double depth = std::clamp(button.travel, 5.0, 14.0);
    const Pose housing{rest.to_world(Vec2{0, half.y + depth / 2 - 0.5}), rest.turn};
    shapes.emplace_back(RoundBox{{housing, {half.x + 3, depth / 2 + 0.5}}, 2, rgb(0x555d7c)});
    shapes.emplace_back(RoundBox{{housing, {half.x * 0.4, 1}}, 1, color});
}

void draw_door(Shapes& shapes, const Entity& entity, const Door& door, const Condition& condition) {
    const Pose rest = entity.pose();
    const Vec2 half = door.size / 2;
    const Color color = color_of(entity);
    for (const Vec2 place : {rest.position, rest.to_world(door.slide)}) {
        shapes.emplace_back(Line{TurnedBox{{place, rest.turn}, half}.outline(), {color.faded(0.35), 0, 1, 4}, true});
    }
    const Pose now{rest.position + condition.offset, rest.turn};
    const double thin = std::max(std::min(half.x, half.y), 0.0);
    const double edge = std::min(2.5, thin / 3);
    shapes.emplace_back(RoundBox{{now, half}, 3, color});
    shapes.emplace_back(RoundBox{{now, half - Vec2{edge, edge}}, 1.5, mix(color, palette::night, 0.45)});
    const Vec2 along = half.x > half.y ? Vec2{half.x, 0} : Vec2{0, half.y};
    for (const double place : {-0.7, -0.4, 0.4, 0.7}) {
        const Vec2 across = right_of(normalized(along)) * (thin - edge);
        shapes.emplace_back(Line{now.to_world({along * place - across, along * place + across}), {color, edge * 0.7}});
    }
    shapes.emplace_back(Disc{now.position, std::min(thin * 0.45, 5.0), condition.lit ? palette::mint : palette::amber});
}

}  // namespace

void draw_mechanism(Shapes& shapes, const Entity& entity, const Condition& condition) {
    if (const auto* button = entity.as<Button>()) draw_button(shapes, entity, *button, condition);
    if (const auto* door = entity.as<Door>()) draw_door(shapes, entity, *door, condition);
}

}  // namespace apsis
