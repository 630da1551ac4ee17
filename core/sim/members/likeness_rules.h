#pragma once

#include "core/base/hash.h"
#include "core/sim/compiled_level.h"

/// How coarsely the members that vary smoothly are compared. Each rule is given the struct that holds its member.
namespace apsis::members {

/// A state's likeness, as it is added up.
struct Likeness {
    const CompiledLevel& compiled;
    const State& state;
    FrameIndex carrier = no_frame;  ///< The player's. Its place and its velocity are measured in that frame.
    Hash hash;
    int index = 0;  ///< The place in its list of the element that is being added.
};

/// In px. What is further from the player makes no difference yet, and can be waited for when it is near.
constexpr double near_player_reach = 200;

/// Adds which of the steps of that size the value lies in.
void add_step(Likeness& likeness, double value, double step);
void add_cell(Likeness& likeness, Vec2 point, double cell_size);

void player_cell(Likeness& likeness, const PlayerState& player);
void whether_grounded(Likeness& likeness, const PlayerState& player);
void velocity_in_air(Likeness& likeness, const PlayerState& player);
void source_in_air(Likeness& likeness, const PlayerState& player);
/// Only for a player who takes time to start or stop, as any does on ice.
void speed_on_ground(Likeness& likeness, const PlayerState& player);
/// A dash off a ledge may end in time for a jump.
void coyote_time_after_dash(Likeness& likeness, const PlayerState& player);
void whether_in_grace(Likeness& likeness, const Grace& grace);
void wall_in_reach(Likeness& likeness, const PlayerState& player);
/// The way that the player faces makes no difference, since a dash can always be aimed.
void dashes_left(Likeness& likeness, const PlayerState& player);
/// Whether it holds one, or could.
void hold_on_ladder(Likeness& likeness, const PlayerState& player);

void slider_cell(Likeness& likeness, const SliderState& slider);
void time_to_wait(Likeness& likeness, const Progress& progress);
/// Nothing for the held prop, which goes where the player does.
void prop_cell(Likeness& likeness, const PropState& prop);
void near_enemy_cell(Likeness& likeness, const EnemyState& enemy);
/// Which pickups are taken, if a goal needs them.
void needed_pickups(Likeness& likeness, const DynamicState& dynamic);
/// Whether each ledge beside the player is whole, cracked or gone.
void near_ledges(Likeness& likeness, const DynamicState& dynamic);
void granted_tuning(Likeness& likeness, const DynamicState& dynamic);

// These are in motion_likeness.cpp.
/// Whether the player is beside a button or a trigger with which it can turn the circuit on and off.
bool is_at_controls(const CompiledLevel& compiled, const State& state, const Circuit& circuit);
/// How far round each mover is that takes the player past some ground, landmark or gravity that is near.
void near_frames(Likeness& likeness, const DynamicState& dynamic);
/// Where a wire has left a mover, however far off; and where one is that the player could stop now.
void stoppable_movers(Likeness& likeness, const DynamicState& dynamic);

}  // namespace apsis::members
