#pragma once

#include "core/sim/compiled_level.h"

/// A prop belongs to the frame of what it rests on, or else to that of its dominant source. The rigid bodies see it
/// move only against that frame, so a stack on a moon sleeps as one on a planet does.
namespace apsis {

void shift_prop(PropState& prop, const Shift& shift);

/// Gives each prop its frame, with its velocity taken to be against that.
void start_frames_of_props(const CompiledLevel& compiled, DynamicState& dynamic);

/// Hands each prop that has come to rest on another frame's ground over to that frame.
void hand_props_to_ground(const CompiledLevel& compiled, State& state);

/// Takes the props through the frames' move. One that is pinned is crushed, and one in the air is then handed to its
/// source's frame. Returns how far ground pushed each, in px.
std::vector<double> carry_props(const CompiledLevel& compiled, State& state);

}  // namespace apsis
