#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/tuning.h"
#include "core/scene/creature.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

void draw_spawn(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    Creature(entity.pose().up()).draw(shapes, entity.position, subject.settings.player);
}

void draw_goal(Shapes& shapes, const Subject& subject) {
    const TurnedBox box = *box_of(subject.entity);
    const Color color = subject.condition.dimmed ? palette::switched_off : color_of(subject.entity);
    const Vec2 top{-box.half.x * 0.3, -box.half.y};
    const double size = std::min(box.half.x, box.half.y);
    const double flutter = std::sin(subject.condition.seconds * 5) * size * 0.08;
    shapes.emplace_back(Disc{box.pose.position, size + 14, color.faded(0.35), Disc::Shading::glow});
    add_polygon(shapes,
                box.pose.to_world({top, top + Vec2{size * 1.3, size * 0.48 + flutter}, top + Vec2{0, size * 0.96}}),
                color);
    shapes.emplace_back(Line{box.pose.to_world({top, {top.x, box.half.y - 1}}), {palette::white, 3}});
    shapes.emplace_back(Disc{box.pose.to_world(top), 3.2, palette::gold});
}

void draw_checkpoint(Shapes& shapes, const Subject& subject) {
    const TurnedBox box = *box_of(subject.entity);
    const Color color = color_of(subject.entity);
    const bool lit = subject.condition.lit;
    const double size = std::min({box.half.x, box.half.y, 32.0}) * 0.36;
    const Vec2 lamp = box.pose.to_world(Vec2{0, -box.half.y + size * 1.4});
    shapes.emplace_back(Line{{lamp, box.pose.to_world(Vec2{0, box.half.y - 1})}, {palette::steel, 3}});
    if (lit) shapes.emplace_back(Disc{lamp, size * 2.8, color.faded(0.7), Disc::Shading::glow});
    const Pose diamond{lamp, rotated(box.pose.turn, direction(45))};
    shapes.emplace_back(RoundBox{{diamond, {size, size}}, 2, color});
    shapes.emplace_back(RoundBox{{diamond, Vec2{size, size} * 0.62}, 1, lit ? palette::white : palette::night});
}

void draw_hazard(Shapes& shapes, const Subject& subject) {
    constexpr double spike_width = 14;   // px, as near as fits.
    constexpr double spike_height = 22;  // px. A taller hazard has a plain body below them.
    constexpr double most_spikes = 2000;
    const TurnedBox box = *box_of(subject.entity);
    const Color color = color_of(subject.entity);
    const int spikes = static_cast<int>(std::clamp(std::round(2 * box.half.x / spike_width), 1.0, most_spikes));
    const double width = 2 * box.half.x / spikes;
    const double base = std::min(box.half.y, spike_height - box.half.y);
    if (base < box.half.y) {
        const Pose body{box.pose.to_world(Vec2{0, (base + box.half.y) / 2}), box.pose.turn};
        shapes.emplace_back(
            RoundBox{{body, {box.half.x, (box.half.y - base) / 2}}, 0, mix(color, palette::night, 0.45)});
    }
    for (int i = 0; i < spikes; ++i) {
        const double left = -box.half.x + i * width;
        add_polygon(shapes, box.pose.to_world({{left, base}, {left + width / 2, -box.half.y}, {left + width, base}}),
                    color);
    }
}

/// For points that are given in units of a pickup's radius.
Points in_radii(const Pose& pose, double radius, Points points) {
    for (Vec2& point : points) point = pose.to_world(point * radius);
    return points;
}

void draw_star(Shapes& shapes, const Pose& pose, double radius, Color color) {
    Points star;
    for (int i = 0; i < 10; ++i) star.push_back(direction(36 * i - 90) * (i % 2 == 0 ? 1 : 0.5));
    add_polygon(shapes, in_radii(pose, radius, star), color);
}

void draw_key(Shapes& shapes, const Pose& pose, double radius, Color color) {
    const Pen pen{color, radius * 0.3};
    shapes.emplace_back(Ring{pose.to_world(Vec2{-0.68, 0} * radius), radius * 0.45, pen});
    shapes.emplace_back(Line{in_radii(pose, radius, {{-0.2, 0}, {1.15, 0}, {1.15, 0.5}}), pen});
    shapes.emplace_back(Line{in_radii(pose, radius, {{0.62, 0}, {0.62, 0.38}}), pen});
}

void draw_sights(Shapes& shapes, const Pose& pose, double radius) {
    const Pen pen{palette::white, radius * 0.16};
    shapes.emplace_back(Ring{pose.position, radius * 0.45, pen});
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
        shapes.emplace_back(Line{in_radii(pose, radius, {way * 0.25, way * 0.78}), pen});
}

/// An orb with a bolt in it, or with sights if it gives something to aim.
void draw_power_up(Shapes& shapes, const Pose& pose, const Pickup& pickup, Color color) {
    const Points bolt{{0.22, -0.78}, {0.1, -0.14}, {0.48, -0.14}, {-0.22, 0.78}, {-0.1, 0.14}, {-0.48, 0.14}};
    const double radius = pickup.radius;
    shapes.emplace_back(Disc{pose.position, radius * 1.1, mix(color, palette::night, 0.5)});
    shapes.emplace_back(Ring{pose.position, radius * 1.1, {color, radius * 0.2}});
    const auto is_aimed = [](const std::string& key) { return key == "guns" || key == "grapple"; };
    if (std::ranges::any_of(pickup.grants->keys, is_aimed)) return draw_sights(shapes, pose, radius);
    add_polygon(shapes, in_radii(pose, radius, bolt), palette::white);
}

void draw_pickup(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Pickup& pickup = *entity.as<Pickup>();
    const Color color = color_of(entity);
    const double sway = 14 * std::sin(subject.condition.seconds * 2.5);
    const Pose pose{entity.position, direction(entity.angle + sway)};
    shapes.emplace_back(Disc{pose.position, pickup.radius + 10, color.faded(0.45), Disc::Shading::glow});
    if (pickup.grants) return draw_power_up(shapes, pose, pickup, color);
    if (subject.condition.situation.is_key) return draw_key(shapes, pose, pickup.radius, color);
    draw_star(shapes, pose, pickup.radius, color);
}

}  // namespace

void add_course_looks(LookTable& looks) {
    looks.set<Spawn>(draw_spawn);
    looks.set<Goal>(draw_goal);
    looks.set<Checkpoint>(draw_checkpoint);
    looks.set<Hazard>(draw_hazard);
    looks.set<Pickup>(draw_pickup);
}

}  // namespace apsis
