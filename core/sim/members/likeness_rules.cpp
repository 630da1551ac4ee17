#include "core/sim/members/likeness_rules.h"

#include <algorithm>

#include "core/sim/actors/climbing.h"
#include "core/sim/actors/walls.h"

namespace apsis::members {
namespace {

/// Adds where a point is on the frame that carries it.
void add_carried_cell(Likeness& likeness, FrameIndex frame, Vec2 point, double cell_size) {
    if (frame != no_frame) likeness.hash.add(frame);
    add_cell(likeness, likeness.state.dynamic.frames.unmoved(frame, point), cell_size);
}

bool is_within(const Likeness& likeness, Vec2 point, double reach) {
    return length_squared(point - likeness.state.player.body.centre) < reach * reach;
}

const Player& tuning_of(const Likeness& likeness) {
    return likeness.compiled.player_in(likeness.state.dynamic);
}

bool is_at_wall(const Likeness& likeness) {
    return may_jump_from_wall(likeness.state.player, tuning_of(likeness));
}

}  // namespace

void add_step(Likeness& likeness, double value, double step) {
    // The middle of the step, since zero and minus zero have different bits.
    likeness.hash.add(std::floor(value / step) + 0.5);
}

void add_cell(Likeness& likeness, Vec2 point, double cell_size) {
    add_step(likeness, point.x, cell_size);
    add_step(likeness, point.y, cell_size);
}

void player_cell(Likeness& likeness, const PlayerState& player) {
    // In px. On the ground it is under one of the solver's strides, so that each stride leads somewhere new.
    constexpr double cell_on_ground = 14;
    constexpr double cell_in_water = 24;
    constexpr double cell_in_air = 32;
    double cell_size = player.swimming ? cell_in_water : cell_in_air;
    if (player.grounded() || player.on_ladder() || is_at_wall(likeness)) cell_size = cell_on_ground;
    add_carried_cell(likeness, likeness.carrier, player.body.centre, cell_size);
}

void whether_grounded(Likeness& likeness, const PlayerState& player) {
    likeness.hash.add_word(player.grounded() ? 1 : 0);
}

void velocity_in_air(Likeness& likeness, const PlayerState& player) {
    // In px/s: what ordinary gravity adds in a tenth of a second.
    constexpr double velocity_cell = 160;
    // Water, a ladder and a wall jump each take the velocity away, so there only a rise, a fall and a plunge differ.
    constexpr double rise_step = 400;
    if (player.grounded() || player.on_ladder()) return;
    if (player.swimming || is_at_wall(likeness) || could_take_ladder(likeness.compiled, likeness.state)) {
        add_step(likeness, dot(player.velocity, player.body.up), rise_step);
    } else {
        const Shift carried = likeness.state.dynamic.frames.shift(likeness.carrier);
        add_cell(likeness, carried.unturned(player.velocity), velocity_cell);
    }
}

void source_in_air(Likeness& likeness, const PlayerState& player) {
    if (!player.grounded()) likeness.hash.add(player.source);
}

void speed_on_ground(Likeness& likeness, const PlayerState& player) {
    // In seconds. A start or a stop that takes about a tick leaves no speed worth telling apart.
    constexpr double instant = 0.02;
    if (!player.grounded()) return;
    const Player& tuning = tuning_of(likeness);
    const bool is_on_ice = likeness.compiled.surface_at(*player.support).grip < 1;
    const bool takes_time = std::max({tuning.accel_time, tuning.stop_time, tuning.turn_time.value_or(0)}) > instant;
    if (!is_on_ice && !takes_time) return;
    // Thirds of the run speed, with standing still in the middle of one.
    add_step(likeness, player.speed + tuning.run_speed / 6, std::max(tuning.run_speed / 3, 1.0));
    // The last of the speed takes a long run-up on ice, and is worth height with a run bonus.
    const bool is_at_full_speed = std::abs(player.speed) >= tuning.run_speed;
    if (is_at_full_speed && (is_on_ice || tuning.jump.run_bonus > 0)) likeness.hash.add_word(1);
}

void coyote_time_after_dash(Likeness& likeness, const PlayerState& player) {
    if (!player.grounded() && player.coyote_ticks > 0 && player.dash.cooldown_ticks > 0) likeness.hash.add_word(1);
}

void whether_in_grace(Likeness& likeness, const Grace& grace) {
    likeness.hash.add_word(grace.active() ? 1 : 0);
}

void wall_in_reach(Likeness& likeness, const PlayerState& player) {
    if (is_at_wall(likeness)) likeness.hash.add(player.wall.side);
}

void dashes_left(Likeness& likeness, const PlayerState& player) {
    const Player& tuning = tuning_of(likeness);
    // One who is held up can wait for the cooldown's end.
    if (!tuning.has_dash() || player.is_held_up()) return;
    likeness.hash.add(player.dash.used_in_air);
    const bool must_wait_for_next = player.dash.used_in_air < tuning.air_dashes && player.dash.cooldown_ticks > 0;
    likeness.hash.add_word(player.dash.active() || must_wait_for_next ? 1 : 0);
}

void hold_on_ladder(Likeness& likeness, const PlayerState& player) {
    if (player.on_ladder()) likeness.hash.add_word(1);
    if (could_take_ladder(likeness.compiled, likeness.state)) likeness.hash.add_word(2);
}

void slider_cell(Likeness& likeness, const SliderState& slider) {
    // In px. A button's whole travel is a few pixels; a door or a platform matters by about the player's width.
    constexpr double button_cell = 2;
    constexpr double mover_cell = 24;
    const bool is_button = likeness.compiled.sliders[likeness.index].entity->is<Button>();
    add_cell(likeness, slider.offset, is_button ? button_cell : mover_cell);
}

void time_to_wait(Likeness& likeness, const Progress& progress) {
    // In seconds: about as long as a jump lasts.
    constexpr double wait_step = 0.5;
    add_step(likeness, progress.resting, wait_step);
}

void prop_cell(Likeness& likeness, const PropState& prop) {
    // In px. A prop within a jump of the player may be stood on or pushed, so its place is told more finely.
    constexpr double reach = 96;
    constexpr double near_cell = 20;
    constexpr double far_cell = 64;
    if (likeness.index == likeness.state.dynamic.held) return;
    add_carried_cell(likeness, prop.frame, prop.position,
                     is_within(likeness, prop.position, reach) ? near_cell : far_cell);
}

void near_enemy_cell(Likeness& likeness, const EnemyState& enemy) {
    // In px: an enemy matters within the length of a running jump, and by about twice its width.
    constexpr double reach = 160;
    constexpr double enemy_cell = 48;
    if (!enemy.dead && is_within(likeness, enemy.body.centre, reach))
        add_carried_cell(likeness, enemy.carrier, enemy.body.centre, enemy_cell);
}

void needed_pickups(Likeness& likeness, const DynamicState& dynamic) {
    if (likeness.compiled.goal_needs_pickups) likeness.hash.add_word(std::hash<std::vector<bool>>{}(dynamic.taken));
}

void near_ledges(Likeness& likeness, const DynamicState& dynamic) {
    // In px. A bridge of small ledges can break in very many ways, so only those beside the player are told apart.
    constexpr double reach = 48;
    likeness.compiled.ledge_index.query(
        dynamic.frames, Box::around(likeness.state.player.body.centre, reach),
        [&](LedgeIndex ledge) { likeness.hash.add_word(static_cast<std::uint64_t>(dynamic.ledges[ledge].phase)); });
}

void granted_tuning(Likeness& likeness, const DynamicState& dynamic) {
    if (dynamic.granted) likeness.hash.add_word(dynamic.granted->likeness);
}

}  // namespace apsis::members
