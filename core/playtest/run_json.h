#pragma once

#include "core/format/reading.h"
#include "core/playtest/attempt.h"

/// The short forms in which a playtest's file holds inputs and places. The readers throw a BadValue.
namespace apsis::playtest {

/// Beside `Frame::Sort`.
constexpr std::array<std::string_view, 4> carrier_keys{"mover", "slider", "roamer", "gondola"};

/// In px. A player can fall past the limit on a level's coordinates, but not this far in the longest attempt.
constexpr double furthest_place = 1e9;

std::vector<HeldInput> read_inputs(const Json& json);
std::string write_inputs(const std::vector<HeldInput>& inputs);

/// They must lead from tick 0 to the last with no gap.
std::vector<Leg> read_legs(const Json& json, int last_tick);
std::string write_legs(const std::vector<Leg>& legs);

Spot read_spot(const Json& object, int last_tick);
JsonObject spot_object(const Spot& spot);

}  // namespace apsis::playtest
