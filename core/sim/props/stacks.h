#pragma once

#include "core/sim/compiled_level.h"

/// What rests on what, and what is pinned. It goes by distance, since the rigid bodies' own contacts flicker.
namespace apsis {

/// In px. Rigid bodies at rest hover or sink by less than this.
constexpr double resting_gap = 1.5;

/// Whether a prop puts its weight on a face with that normal.
bool weighs_on(const PropState& prop, Vec2 normal);

/// The props given, and then all that rest on them.
std::vector<PropIndex> with_those_above(const CompiledLevel& compiled, const DynamicState& dynamic,
                                        std::vector<PropIndex> stack);

/// The props that rest on a slider, and those that rest on them.
std::vector<PropIndex> props_riding(const CompiledLevel& compiled, const DynamicState& dynamic, SliderIndex index);

/// The same for a button, judged against its top at rest, so that one which lies flush with the floor stays down.
std::vector<PropIndex> props_on_button(const CompiledLevel& compiled, const DynamicState& dynamic, SliderIndex index);

/// How much of a move a slider can make before the props in its way are pinned.
double free_share(const CompiledLevel& compiled, const State& state, SliderIndex index, Vec2 move);

/// Whether the props can all make the move, with those in their way, before any is pinned.
bool have_room(const CompiledLevel& compiled, const State& state, std::span<const PropIndex> props, Vec2 move);

}  // namespace apsis
