#pragma once

#include "core/base/hash.h"
#include "core/sim/compiled_level.h"

/// How coarsely the members that vary smoothly are compared. Each rule is given the struct that holds its member.
namespace apsis::members {

/// A state's likeness, as it is added up.
struct Likeness {
    const CompiledLevel& compiled;
    const State& state;
    Hash hash;
    int index = 0;  ///< The place in its list of the element that is being added.
};

/// In px. What is further from the player makes no difference yet, and can be waited for when it is near.
constexpr double near_player_reach = 200;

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
/// Where the player is in each frame that may bring ground or a landmark near.
void near_frames(Likeness& likeness, const DynamicState& dynamic);
void granted_tuning(Likeness& likeness, const DynamicState& dynamic);

}  // namespace apsis::members
