#include "core/sim/actors/dash.h"

#include <algorithm>

#include "core/sim/tick.h"

namespace apsis {
namespace {

void start_dash(PlayerState& player, Vec2 stick, const Player& tuning) {
    DashState& dash = player.dash;
    if (!player.has_footing()) ++dash.used_in_air;
    dash.ticks_left = dash_ticks(tuning);
    dash.way = normalized(stick, {player.facing, 0});
    dash.buffer_ticks = 0;
    if (dash.way.y > 0) player.support.reset();
    if (!player.grounded()) player.coyote_ticks = 0;
    player.jump = {};
    player.wall = {};
    player.ladder = LadderHold::none;
    player.slide_ticks = 0;
    player.hanging_ticks = 0;
}

}  // namespace

int dash_ticks(const Player& tuning) {
    return std::max(ticks_in(tuning.dash_time), 1);
}

double dash_speed(const Player& tuning) {
    return tuning.dash_distance / (dash_ticks(tuning) * tick_seconds);
}

bool work_dash_button(PlayerState& player, bool just_pressed, Vec2 stick, const Player& tuning) {
    DashState& dash = player.dash;
    if (just_pressed && tuning.has_dash()) dash.buffer_ticks = ticks_in(tuning.jump_buffer) + 1;
    const bool has_one_left = player.has_footing() || dash.used_in_air < tuning.air_dashes;
    const bool starts = dash.buffer_ticks > 0 && has_one_left && !dash.active() && dash.cooldown_ticks == 0;
    dash.buffer_ticks = std::max(dash.buffer_ticks - 1, 0);
    dash.cooldown_ticks = std::max(dash.cooldown_ticks - 1, 0);
    if (starts) start_dash(player, stick, tuning);
    return starts;
}

Vec2 dash_direction(const DashState& dash, Vec2 up) {
    return right_of(up) * dash.way.x + up * dash.way.y;
}

void keep_dash_direction(DashState& dash, Vec2 old_up, Vec2 new_up) {
    if (!dash.active()) return;
    const Vec2 in_world = dash_direction(dash, old_up);
    dash.way = {dot(in_world, right_of(new_up)), dot(in_world, new_up)};
}

void count_dash_tick(PlayerState& player, const Player& tuning) {
    if (player.dash.ticks_left != 1) {
        player.dash.ticks_left = std::max(player.dash.ticks_left - 1, 0);
        return;
    }
    break_off_dash(player, tuning);
    const double speed = length(player.velocity);
    if (speed > tuning.run_speed) player.velocity *= tuning.run_speed / speed;
    player.speed = std::clamp(player.speed, -tuning.run_speed, tuning.run_speed);
    player.slide_ticks = 0;
}

void break_off_dash(PlayerState& player, const Player& tuning) {
    if (!player.dash.active()) return;
    player.dash.ticks_left = 0;
    player.dash.way = {};
    player.dash.cooldown_ticks = ticks_in(tuning.dash_cooldown);
}

}  // namespace apsis
