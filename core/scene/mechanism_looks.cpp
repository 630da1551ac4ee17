#include <algorithm>

#include "core/level/art/level_art.h"
#include "core/level/geometry.h"
#include "core/scene/casing.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

/// The lines that show where a door or a platform goes. A level's art may leave them out of the game.
void add_travel_guides(Shapes& shapes, const Subject& subject, Shapes guides) {
    if (subject.condition.in_game && !art_options_of(subject.settings).door_guides) return;
    guides = cased_for(subject.settings, std::move(guides));
    shapes.insert(shapes.end(), guides.begin(), guides.end());
}

void draw_button(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Condition& condition = subject.condition;
    const Button& button = *entity.as<Button>();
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

/// A padlock, whose shackle lifts once it is open.
void draw_lock(Shapes& shapes, const Pose& pose, bool is_open) {
    // In px. It is as large on any door, and wider than a usual one, so that it is seen from afar.
    constexpr Vec2 half_body{9, 7};
    constexpr double shackle_radius = 5.5;
    constexpr double open_lift = 4;
    const Color color = is_open ? palette::mint : palette::gold;
    const Vec2 shackle = pose.to_world(Vec2{0, -half_body.y - (is_open ? open_lift : 0)});
    shapes.emplace_back(Ring{shackle, shackle_radius, {color, 2.6}});
    shapes.emplace_back(RoundBox{{pose, half_body}, 2, color});
    shapes.emplace_back(Disc{pose.to_world(Vec2{0, -1.5}), 2.3, palette::night});
    shapes.emplace_back(Line{pose.to_world({{0, 0}, {0, 3.5}}), {palette::night, 2}});
}

/// Where it stands when it is shut, and when it is open.
void draw_door_guides(Shapes& shapes, const Subject& subject) {
    const Door& door = *subject.entity.as<Door>();
    const Pose rest = subject.entity.pose();
    const Pen pen{color_of(subject.entity).faded(0.35), 0, 1, 4};
    Shapes ends;
    for (const Vec2 place : {rest.position, rest.to_world(door.slide)})
        ends.emplace_back(Line{TurnedBox{{place, rest.turn}, door.size / 2}.outline(), pen, true});
    add_travel_guides(shapes, subject, std::move(ends));
}

void draw_door_lock(Shapes& shapes, const Subject& subject) {
    const Condition& condition = subject.condition;
    const Pose now{subject.entity.position + condition.offset, subject.entity.pose().turn};
    if (condition.situation.has_lock) draw_lock(shapes, now, condition.lit);
}

void draw_door(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Condition& condition = subject.condition;
    const Door& door = *entity.as<Door>();
    const Pose rest = entity.pose();
    const Vec2 half = door.size / 2;
    const Color color = color_of(entity);
    draw_door_guides(shapes, subject);
    const Pose now{rest.position + condition.offset, rest.turn};
    if (const std::optional<Picture> picture = picture_of(subject, {now, half})) {
        shapes.emplace_back(*picture);
        return;
    }
    const double thin = std::max(std::min(half.x, half.y), 0.0);
    const double edge = std::min(2.5, thin / 3);
    shapes.emplace_back(RoundBox{{now, half}, 3, color});
    shapes.emplace_back(RoundBox{{now, half - Vec2{edge, edge}}, 1.5, mix(color, palette::night, 0.45)});
    const Vec2 along = half.x > half.y ? Vec2{half.x, 0} : Vec2{0, half.y};
    for (const double place : {-0.7, -0.4, 0.4, 0.7}) {
        const Vec2 across = right_of(normalized(along)) * (thin - edge);
        shapes.emplace_back(Line{now.to_world({along * place - across, along * place + across}), {color, edge * 0.7}});
    }
    if (condition.situation.has_lock) return draw_lock(shapes, now, condition.lit);
    shapes.emplace_back(Disc{now.position, std::min(thin * 0.45, 5.0), condition.lit ? palette::mint : palette::amber});
}

Color platform_color(const Subject& subject) {
    const Color own = color_of(subject.entity);
    return subject.condition.dimmed ? mix(own, palette::night, 0.4) : own;
}

void draw_platform_rail(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Platform& platform = *entity.as<Platform>();
    const Color color = platform_color(subject);
    const Points rail = Pose{entity.position}.to_world(route_of(entity, platform));
    const bool loops = platform.mode == PathMode::loop;
    const Points once(rail.begin(),
                      rail.begin() + static_cast<std::ptrdiff_t>(loops ? rail.size() : rail.size() / 2 + 1));
    Shapes course{Line{once, {color.faded(0.4), 0, 1.5, 5}, loops}};
    for (const Vec2 stop : once) course.emplace_back(Ring{stop, 3.5, {color.faded(0.6), 0, 1.5}});
    add_travel_guides(shapes, subject, std::move(course));
}

void draw_platform(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Condition& condition = subject.condition;
    const Platform& platform = *entity.as<Platform>();
    const Color color = platform_color(subject);
    draw_platform_rail(shapes, subject);
    const TurnedBox box{{entity.position + condition.offset, entity.pose().turn}, platform.size / 2};
    if (const std::optional<Picture> picture = picture_of(subject, box)) {
        shapes.emplace_back(*picture);
        return;
    }
    const double top = std::min(2.0, box.half.y / 2);
    shapes.emplace_back(RoundBox{box, 4, mix(color, palette::night, 0.55).faded(platform.one_way ? 0.6 : 1)});
    shapes.emplace_back(
        RoundBox{{{box.pose.to_world(Vec2{0, top - box.half.y}), box.pose.turn}, {box.half.x, top}}, 2, color});
    for (const double place : {-0.7, 0.0, 0.7})
        shapes.emplace_back(Disc{box.pose.to_world(Vec2{place * box.half.x, top}), top, color.faded(0.8)});
}

/// Each mode has a sign of its own: arches, chevrons, or a shimmer.
void draw_pad_signs(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Condition& condition = subject.condition;
    const Pad& pad = *entity.as<Pad>();
    const TurnedBox box{entity.pose(), pad.size / 2};
    const Color color = color_of(entity);
    if (condition.dimmed) return;
    const double width = std::min(box.half.x * 0.55, 14.0);
    for (const double phase : {0.2, 0.7}) {
        const double rise = std::fmod(condition.seconds * 1.2 + phase, 1.0);
        const double y = -box.half.y - 4 - 18 * rise;
        Points sign{{-width, y}, {0, y - 7}, {width, y}};
        if (pad.mode == PadMode::bounce)
            sign = {{-width, y}, {-width / 2, y - 3}, {0, y - 4}, {width / 2, y - 3}, {width, y}};
        if (pad.mode == PadMode::teleport) sign = {{-box.half.x * (1 - rise / 2), y}, {box.half.x * (1 - rise / 2), y}};
        shapes.emplace_back(Line{box.pose.to_world(sign), {color.faded(0.9 * (1 - rise)), 2.2}});
    }
}

void draw_pad(Shapes& shapes, const Subject& subject) {
    const TurnedBox box = *box_of(subject.entity);
    const Color color = subject.condition.dimmed ? palette::switched_off : color_of(subject.entity);
    shapes.emplace_back(RoundBox{box, 3, mix(color, palette::night, 0.5)});
    shapes.emplace_back(
        Line{box.pose.to_world({{2 - box.half.x, 1.5 - box.half.y}, {box.half.x - 2, 1.5 - box.half.y}}), {color, 3}});
    draw_pad_signs(shapes, subject);
}

void draw_trigger(Shapes& shapes, const Subject& subject) {
    const TurnedBox box = *box_of(subject.entity);
    const Color color = color_of(subject.entity);
    shapes.emplace_back(RoundBox{box, 0, color.faded(0.08)});
    shapes.emplace_back(Line{box.outline(), {color.faded(0.7), 0, 1.3, 4}, true});
    shapes.emplace_back(Disc{box.pose.position, 4, color});
}

/// A pin, with an arrow round it if it spins. It is small and faint, since it most often lies on what it moves.
void draw_mover(Shapes& shapes, const Subject& subject) {
    constexpr double pin_radius = 4;
    constexpr double arrow_radius = 10;
    const Pose pose = subject.entity.pose();
    const Pen pen{color_of(subject.entity).faded(subject.condition.dimmed ? 0.4 : 0.85), 0, 1.5};
    shapes.emplace_back(Disc{pose.position, pin_radius, palette::night.faded(0.6)});
    shapes.emplace_back(Ring{pose.position, pin_radius, pen});
    const double spin = subject.entity.as<Mover>()->spin;
    if (spin == 0) return;
    Points arc;
    for (int degrees = 0; degrees <= 270; degrees += 30)
        arc.push_back(pose.to_world(direction(std::copysign(degrees, spin)) * arrow_radius));
    add_arrow(shapes, arc[arc.size() - 2], arc.back(), 4, pen);
    arc.pop_back();
    shapes.emplace_back(Line{std::move(arc), pen});
}

}  // namespace

void add_mechanism_looks(LookTable& looks) {
    looks.set<Button>(draw_button);
    looks.set<Door>(draw_door);
    looks.set<Trigger>(draw_trigger);
    looks.set<Platform>(draw_platform);
    looks.set<Pad>(draw_pad);
    looks.set<Mover>(draw_mover);
    looks.set_around_skin<Door>({.behind = draw_door_guides, .marks = draw_door_lock});
    looks.set_around_skin<Platform>({.behind = draw_platform_rail});
    looks.set_around_skin<Pad>({.marks = draw_pad_signs});
}

}  // namespace apsis
