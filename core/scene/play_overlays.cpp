#include "core/scene/play_overlays.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "core/sim/actors/moves.h"
#include "core/sim/props/grapple.h"
#include "core/sim/tick.h"
#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

constexpr Color beam_color = rgb(0x7df3ff);

/// A velocity's arrow reaches to where the thing would be after this long.
constexpr double arrow_seconds = 0.2;

/// A line that keeps its width on screen, whatever the zoom.
Pen screen_pen(Color color, double pixels) {
    return {.color = color, .pixels = pixels};
}

Pen dashed_screen_pen(Color color) {
    return {.color = color, .pixels = 1.3, .dash = 4};
}

void outline_prop(Shapes& shapes, const Moment& moment, PropIndex index, const Pen& pen) {
    constexpr double gap = 3;
    const PropShape& shape = moment.compiled.props[index];
    const Pose pose = moment.prop_pose(index);
    if (shape.round) {
        shapes.emplace_back(Ring{pose.position, shape.half.x + gap, pen});
    } else {
        shapes.emplace_back(Line{TurnedBox{pose, shape.half + Vec2{gap, gap}}.outline(), pen, true});
    }
}

void draw_grapple_beam(Shapes& shapes, const Moment& moment, Vec2 muzzle, PropIndex held) {
    const Vec2 end = moment.prop_pose(held).position;
    shapes.emplace_back(Line{{muzzle, end}, {.color = beam_color.faded(0.25), .width = 8}});
    shapes.emplace_back(Line{{muzzle, end}, {.color = beam_color, .width = 2}});
    shapes.emplace_back(Disc{end, 14, beam_color, Disc::Shading::glow});
    outline_prop(shapes, moment, held, screen_pen(beam_color, 1.5));
}

void draw_grapple_sight(Shapes& shapes, const Moment& moment, Vec2 muzzle, double aim) {
    const Sight sight = grapple_sight(moment.compiled, moment.after, aim);
    const bool would_grab = sight.prop != no_prop;
    const Color color = would_grab ? beam_color.faded(0.9) : palette::white.faded(0.3);
    const Vec2 end = moment.player_carry().moved(sight.end);
    const bool ends_past_muzzle = dot(end - muzzle, direction(aim)) > 0;
    if (ends_past_muzzle) shapes.emplace_back(Line{{muzzle, end}, dashed_screen_pen(color)});
    shapes.emplace_back(Ring{end, 3, screen_pen(color, 1.3)});
    if (would_grab) outline_prop(shapes, moment, sight.prop, screen_pen(beam_color, 2));
}

void draw_aim_pointer(Shapes& shapes, Vec2 muzzle, Vec2 way, Color color) {
    const Vec2 forward = way * 4;
    const Vec2 aside = right_of(way) * 4.5;
    add_polygon(shapes, {muzzle + forward, muzzle - forward + aside, muzzle - forward - aside}, color);
}

void draw_shot(Shapes& shapes, const Shot& shot, double blend) {
    const Color color = color_of(shot.gun);
    const Vec2 head = shot.position - shot.velocity * (tick_seconds * (1 - blend));
    const Vec2 tail = head - normalized(shot.velocity) * 10;
    shapes.emplace_back(Disc{head, 12, color, Disc::Shading::glow});
    shapes.emplace_back(Line{{tail, head}, {.color = mix(color, palette::white, 0.4), .width = 4}});
}

void draw_prop_facts(Shapes& shapes, const Moment& moment, double pixel) {
    constexpr double least_speed = 5;  // Px/s. A slower prop's arrow would be all head.
    for (PropIndex i = 0; i < std::ssize(moment.compiled.props); ++i) {
        const PropState& prop = moment.after.dynamic.props[i];
        const Vec2 at = moment.prop_pose(i).position;
        if (prop.awake) outline_prop(shapes, moment, i, screen_pen(palette::gold.faded(0.5), 1));
        if (length(prop.velocity) <= least_speed) continue;
        add_arrow(shapes, at, at + prop.velocity * arrow_seconds, 5 * pixel, screen_pen(palette::gold, 1.3));
    }
}

void draw_switch_facts(Shapes& shapes, const Moment& moment, double pixel) {
    const CompiledLevel& compiled = moment.compiled;
    const DynamicState& dynamic = moment.after.dynamic;
    for (std::size_t i = 0; i < compiled.switches.size(); ++i) {
        const Switch& button = compiled.switches[i];
        const Color color = dynamic.switches[i].on ? palette::mint : palette::amber;
        const bool is_key = button.landmark >= 0 || button.enemy >= 0;
        if (is_key) continue;
        const TurnedBox area = moment.shift(button.frame).moved(button.area);
        const bool is_trigger = button.slider == fixed_ground;
        if (is_trigger) {
            shapes.emplace_back(Line{area.outline(), dashed_screen_pen(color), true});
            continue;
        }
        const double sunk = compiled.sliders[button.slider].share(dynamic.sliders[button.slider]);
        const Vec2 below = area.pose.to_world(Vec2{0, area.half.y + 22 * pixel});
        shapes.emplace_back(Label{below, fmt::format("travel {:.0f}%", 100 * sunk), color, true});
    }
}

void draw_enemy_facts(Shapes& shapes, const Moment& moment, double pixel) {
    for (const EnemyState& enemy : moment.after.dynamic.enemies) {
        if (enemy.dead || enemy.angry_ticks == 0) continue;
        const Vec2 at_tick = enemy.body.centre + enemy.body.up * (1.6 * enemy.body.radius + 14 * pixel);
        const Vec2 above = moment.after.dynamic.frames.carry(enemy.carrier, 1, moment.share()).moved(at_tick);
        const std::string text = fmt::format("angry {:.1f} s", enemy.angry_ticks * tick_seconds);
        shapes.emplace_back(Label{above, text, palette::amber, true});
    }
}

void draw_ledge_facts(Shapes& shapes, const Moment& moment) {
    const DynamicState& dynamic = moment.after.dynamic;
    for (std::size_t i = 0; i < dynamic.ledges.size(); ++i) {
        const Ledge& ledge = moment.compiled.ledges[i];
        const LedgeState& state = dynamic.ledges[i];
        const bool is_cracked = state.phase == LedgeState::Phase::cracked;
        const bool will_return = state.phase == LedgeState::Phase::gone && ledge.return_ticks;
        if (!is_cracked && !will_return) continue;
        const Vec2 moved = ledge.slider == fixed_ground ? Vec2{} : dynamic.sliders[ledge.slider].offset;
        const std::string text =
            fmt::format("{} in {:.1f} s", is_cracked ? "goes" : "returns", state.ticks_left * tick_seconds);
        const Vec2 at = moment.shift_of(*ledge.entity).moved(ledge.entity->position + moved);
        shapes.emplace_back(Label{at, text, palette::amber, true});
    }
}

/// Empty for a player that only runs and jumps.
std::string describe_moves(const CompiledLevel& compiled, const State& state) {
    const MovesView moves = moves_in(compiled, state);
    const PlayerState& player = state.player;
    const char* side = moves.wall_side > 0 ? "right" : "left";
    std::string text;
    const auto add = [&](const std::string& fact) { text += (text.empty() ? "" : " · ") + fact; };
    if (moves.dashing) add("dashing");
    if (moves.climbing) add("climbing");
    if (moves.swimming) add("swimming");
    if (moves.wall_side != 0) add(fmt::format("{} {}", moves.wall_sliding ? "sliding on its" : "wall at its", side));
    if (player.wall.lock_ticks > 0) add("steering locked");
    if (compiled.player_in(state.dynamic).air_jumps > 0) add(fmt::format("air jumps {}", moves.air_jumps_left));
    if (moves.can_dash) add(fmt::format("air dashes {}", moves.air_dashes_left));
    if (player.dash.cooldown_ticks > 0)
        add(fmt::format("cooldown {:.2f} s", player.dash.cooldown_ticks * tick_seconds));
    return text;
}

void draw_player_facts(Shapes& shapes, const Moment& moment, double pixel) {
    const CompiledLevel& compiled = moment.compiled;
    const PlayerState& player = moment.after.player;
    const Player& tuning = compiled.player_in(moment.after.dynamic);
    const Gait& gait = compiled.gait_in(moment.after.dynamic);
    const Vec2 at = moment.player_position();
    const Shift carry = moment.player_carry();

    const Surroundings around = compiled.surroundings(moment.after.dynamic, player.body.centre, gait.reach());
    around.touching(player.body, touch_gap, [&](const Contact& contact) {
        const Color color = gait.stands_on(contact.normal, player.body.up) ? palette::mint : palette::coral;
        const Vec2 point = carry.moved(contact.point);
        shapes.emplace_back(Disc{point, 3.5 * pixel, color});
        add_arrow(shapes, point - contact.normal * (18 * pixel), point, 5 * pixel, screen_pen(color, 1.5));
    });
    if (player.velocity != Vec2{}) {
        add_arrow(shapes, at, at + player.velocity * arrow_seconds, 7 * pixel, screen_pen(palette::gold, 2));
    }

    std::string gravity_name = player.source == no_source ? "no gravity" : "level gravity";
    const Entity* source = compiled.gravity.entity_of(player.source);
    if (source) {
        gravity_name = display_name(*source);
        const Shift shift = moment.shift_of(*source);
        Vec2 centre_of_pull = source->position;
        if (pull_of(*source)) centre_of_pull = compiled.gravity.sources()[player.source].projected(shift.unmoved(at));
        shapes.emplace_back(Line{{at, shift.moved(centre_of_pull)}, dashed_screen_pen(color_of(*source))});
    }

    const int supports = player.grounded() ? sense_footing(player.body, gait, around).count : 0;
    const std::string speed = number_text(length(player.velocity), 0);
    const std::string text = fmt::format("supports {} · {} px/s · {}", supports, speed, gravity_name);
    const Vec2 above_held_prop = at + player.body.up * (tuning.hold_distance + 24 + 14 * pixel);
    shapes.emplace_back(Label{above_held_prop, text, palette::white, true});
    const std::string moves = describe_moves(compiled, moment.after);
    const Vec2 below = at - player.body.up * (tuning.height / 2 + 34 * pixel);
    if (!moves.empty()) shapes.emplace_back(Label{below, moves, palette::white, true});
}

}  // namespace

bool can_grapple(const CompiledLevel& compiled, const State& state) {
    return compiled.player_in(state.dynamic).grapple && !compiled.props.empty();
}

bool can_shoot(const CompiledLevel& compiled, const State& state) {
    return !compiled.player_in(state.dynamic).guns.empty() && !compiled.enemies.empty();
}

Shapes draw_equipment(const Moment& moment, double aim, Gun gun) {
    constexpr double muzzle_gap = 8;  // Px past the player's head or feet, so that the pointer never covers it.
    const CompiledLevel& compiled = moment.compiled;
    const PropIndex held = moment.after.dynamic.held;
    const Vec2 way = direction(aim);
    const Player& tuning = compiled.player_in(moment.after.dynamic);
    const Vec2 muzzle = moment.player_position() + way * (tuning.height / 2 + muzzle_gap);

    Shapes shapes;
    if (can_grapple(compiled, moment.after)) {
        if (held == no_prop) {
            draw_grapple_sight(shapes, moment, muzzle, aim);
        } else {
            draw_grapple_beam(shapes, moment, muzzle, held);
        }
    }
    if (can_shoot(compiled, moment.after)) {
        draw_aim_pointer(shapes, muzzle, way, color_of(gun));
    } else if (can_grapple(compiled, moment.after)) {
        draw_aim_pointer(shapes, muzzle, way, beam_color);
    }
    return shapes;
}

Shapes draw_shots(const Moment& moment) {
    Shapes shapes;
    for (const Shot& shot : moment.after.dynamic.shots) draw_shot(shapes, shot, moment.share());
    return shapes;
}

Shapes draw_debug(const Moment& moment, double pixel) {
    Shapes shapes;
    draw_prop_facts(shapes, moment, pixel);
    draw_switch_facts(shapes, moment, pixel);
    draw_enemy_facts(shapes, moment, pixel);
    draw_ledge_facts(shapes, moment);
    draw_player_facts(shapes, moment, pixel);
    return shapes;
}

}  // namespace apsis
