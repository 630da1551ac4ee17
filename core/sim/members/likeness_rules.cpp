#include "core/sim/members/likeness_rules.h"

#include <algorithm>

namespace apsis::members {
namespace {

/// Adds which of the steps of that size the value lies in.
void add_step(Likeness& likeness, double value, double step) {
    // The middle of the step, since zero and minus zero have different bits.
    likeness.hash.add(std::floor(value / step) + 0.5);
}

void add_cell(Likeness& likeness, Vec2 point, double cell_size) {
    add_step(likeness, point.x, cell_size);
    add_step(likeness, point.y, cell_size);
}

bool is_within(const Likeness& likeness, Vec2 point, double reach) {
    return length_squared(point - likeness.state.player.body.centre) < reach * reach;
}

}  // namespace

void player_cell(Likeness& likeness, const PlayerState& player) {
    // In px. On the ground it is under one of the solver's strides, so that each stride leads somewhere new.
    constexpr double cell_on_ground = 14;
    constexpr double cell_in_air = 32;
    add_cell(likeness, player.body.centre, player.grounded() ? cell_on_ground : cell_in_air);
}

void whether_grounded(Likeness& likeness, const PlayerState& player) {
    likeness.hash.add_word(player.grounded() ? 1 : 0);
}

void velocity_in_air(Likeness& likeness, const PlayerState& player) {
    // In px/s: what ordinary gravity adds in a tenth of a second.
    constexpr double velocity_cell = 160;
    if (!player.grounded()) add_cell(likeness, player.velocity, velocity_cell);
}

void source_in_air(Likeness& likeness, const PlayerState& player) {
    if (!player.grounded()) likeness.hash.add(player.source);
}

void speed_on_ground(Likeness& likeness, const PlayerState& player) {
    // In seconds. A start or a stop that takes about a tick leaves no speed worth telling apart.
    constexpr double instant = 0.02;
    const Player& tuning = likeness.compiled.player_in(likeness.state.dynamic);
    if (!player.grounded() || std::max(tuning.accel_time, tuning.stop_time) <= instant) return;
    // Thirds of the run speed, with standing still in the middle of one.
    add_step(likeness, player.speed + tuning.run_speed / 6, std::max(tuning.run_speed / 3, 1.0));
}

void whether_in_grace(Likeness& likeness, const Grace& grace) {
    likeness.hash.add_word(grace.active() ? 1 : 0);
}

void wall_in_reach(Likeness& likeness, const PlayerState& player) {
    if (player.wall.ticks_left > 0) likeness.hash.add(player.wall.side);
}

void dashes_left(Likeness& likeness, const PlayerState& player) {
    if (player.dash.used_in_air > 0) likeness.hash.add(player.dash.used_in_air);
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
    add_cell(likeness, prop.position, is_within(likeness, prop.position, reach) ? near_cell : far_cell);
}

void near_enemy_cell(Likeness& likeness, const EnemyState& enemy) {
    // In px: an enemy matters within the length of a running jump, and by about twice its width.
    constexpr double reach = 160;
    constexpr double enemy_cell = 48;
    if (!enemy.dead && is_within(likeness, enemy.body.centre, reach)) add_cell(likeness, enemy.body.centre, enemy_cell);
}

void needed_pickups(Likeness& likeness, const DynamicState& dynamic) {
    if (likeness.compiled.goal_needs_pickups) likeness.hash.add_word(std::hash<std::vector<bool>>{}(dynamic.taken));
}

void power_ups_taken(Likeness& likeness, const DynamicState& dynamic) {
    if (dynamic.granted) likeness.hash.add_word(dynamic.granted->likeness);
}

}  // namespace apsis::members
