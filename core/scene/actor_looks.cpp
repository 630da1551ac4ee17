#include <algorithm>

#include "core/scene/look_table.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

void draw_crate(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const TurnedBox box{subject.condition.pose.value_or(entity.pose()), entity.as<Crate>()->size / 2};
    if (const std::optional<Picture> picture = picture_of(subject, box)) {
        shapes.emplace_back(*picture);
        return;
    }
    const Color color = color_of(entity);
    const Color dark = mix(color, palette::night, 0.42);
    const double edge = std::clamp(std::min(box.half.x, box.half.y) / 5, 0.5, 4.0);
    const TurnedBox inner{box.pose, box.half - Vec2{edge, edge}};
    const auto corners = TurnedBox{box.pose, box.half - Vec2{edge, edge} * 1.4}.corners();
    shapes.emplace_back(RoundBox{box, 2.5, color});
    shapes.emplace_back(RoundBox{inner, 1, dark});
    shapes.emplace_back(Line{{corners[0], corners[2]}, {color, edge}});
    shapes.emplace_back(Line{{corners[1], corners[3]}, {color, edge}});
}

void draw_ball(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Pose pose = subject.condition.pose.value_or(entity.pose());
    const double radius = entity.as<Ball>()->radius;
    if (const std::optional<Picture> picture = round_picture_of(subject, pose, radius)) {
        shapes.emplace_back(*picture);
        return;
    }
    const Color color = color_of(entity);
    shapes.emplace_back(Disc{pose.position, radius, color, Disc::Shading::sphere});
    for (const double angle : {0, 120, 240}) {
        shapes.emplace_back(
            Disc{pose.to_world(direction(angle) * (radius * 0.52)), radius * 0.17, palette::white.faded(0.7)});
    }
    shapes.emplace_back(Ring{pose.position, radius * 0.94, {color, radius * 0.12}});
}

void draw_enemy(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Condition& condition = subject.condition;
    const Enemy& enemy = *entity.as<Enemy>();
    const double r = std::max(enemy.radius, 1.0);
    const double facing = condition.pose ? condition.facing : std::copysign(1, enemy.direction);
    const double beat = condition.seconds * (condition.lit ? 34 : 12);
    Pose pose = condition.pose.value_or(entity.pose());
    if (condition.lit) pose.turn = rotated(pose.turn, direction(facing * 10 + 5 * std::sin(beat * 1.7)));
    const Color color = color_of(entity);

    // Anger shows in shape as well as colour: spines, a halo of heat, and a scowl.
    if (condition.lit) {
        shapes.emplace_back(
            Disc{pose.position, r * (2.5 + 0.25 * std::sin(beat)), palette::amber.faded(0.8), Disc::Shading::glow});
        for (int angle = -190; angle <= 10; angle += 40) {
            add_polygon(shapes,
                        pose.to_world({direction(angle - 18) * (r * 0.9), direction(angle) * (r * 1.6),
                                       direction(angle + 18) * (r * 0.9)}),
                        palette::gold);
        }
    }
    for (const double side : {-1.0, 1.0}) {
        const Vec2 foot{side * r * (0.5 + 0.2 * std::sin(beat)), r * 0.8};
        shapes.emplace_back(
            RoundBox{{{pose.to_world(foot), pose.turn}, Vec2{0.34, 0.2} * r}, r, mix(color, palette::night, 0.45)});
    }
    shapes.emplace_back(RoundBox{{{pose.to_world(Vec2{0, -r * 0.1}), pose.turn}, {r, r * 0.9}}, r * 0.8, color});
    for (const double side : {-1.0, 1.0}) {
        const Vec2 eye = Vec2{facing * 0.24 + side * 0.36, -0.22} * r;
        shapes.emplace_back(Disc{pose.to_world(eye), r * 0.29, condition.lit ? palette::gold : palette::white});
        shapes.emplace_back(Disc{pose.to_world(eye + Vec2{facing * 0.09 * r, 0}), r * 0.14, palette::night});
        if (condition.lit)
            shapes.emplace_back(
                Line{pose.to_world({eye + Vec2{side * 0.3, -0.42} * r, eye + Vec2{-side * 0.28, -0.12} * r}),
                     {palette::night, r * 0.17}});
    }
}

/// A gem over its head, in the colour of the gun that kills it.
void draw_weakness(Shapes& shapes, const Subject& subject) {
    constexpr double half_gem = 2.5;  // px
    const Condition& condition = subject.condition;
    const bool is_armed = condition.pose ? condition.can_be_shot : !subject.settings.player.guns.empty();
    if (!is_armed) return;
    const Enemy& enemy = *subject.entity.as<Enemy>();
    const Pose pose = condition.pose.value_or(subject.entity.pose());
    const Pose gem{pose.to_world(Vec2{0, -1.5 * enemy.radius - 2 * half_gem}), rotated(pose.turn, direction(45))};
    shapes.emplace_back(RoundBox{{gem, {half_gem + 1, half_gem + 1}}, 1.5, palette::night});
    shapes.emplace_back(RoundBox{{gem, {half_gem, half_gem}}, 0.5, color_of(enemy.weak_to)});
}

}  // namespace

void add_actor_looks(LookTable& looks) {
    looks.set<Crate>(draw_crate);
    looks.set<Ball>(draw_ball);
    looks.set<Enemy>(draw_enemy);
    looks.set_around_skin<Enemy>({.marks = draw_weakness});
}

}  // namespace apsis
