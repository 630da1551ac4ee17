#pragma once

#include "core/sim/state.h"

/// When a dash starts and ends. The player's tick moves it.
namespace apsis {

/// How many ticks a dash lasts.
int dash_ticks(const Player& tuning);
/// In px/s.
double dash_speed(const Player& tuning);

/// Counts one tick of the button's buffer and the cooldown, and starts a dash if one is asked for and allowed. `stick`
/// is `move` and `climb`. Returns whether it started one.
bool work_dash_button(PlayerState& player, bool just_pressed, Vec2 stick, const Player& tuning);

/// Its direction in the world, for a player whose up is that.
Vec2 dash_direction(const DashState& dash, Vec2 up);
/// Keeps that direction as it is while up changes at a stroke.
void keep_dash_direction(DashState& dash, Vec2 old_up, Vec2 new_up);

/// Counts a tick that a dash has moved the player, and after the last takes away its speed beyond the run's.
void count_dash_tick(PlayerState& player, const Player& tuning);
/// Ends any dash where it is, and leaves the velocity alone.
void break_off_dash(PlayerState& player, const Player& tuning);

}  // namespace apsis
