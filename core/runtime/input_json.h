#pragma once

#include <array>

#include "apsis/input.h"
#include "core/format/reading.h"

/// An input's members, as a replay holds them.
namespace apsis {

constexpr std::array<std::string_view, 9> input_keys{"move", "climb", "jump", "dash",  "aim",
                                                     "grab", "fire",  "gun",  "resync"};

/// Returns false if the key is none of those.
bool read_input_member(std::string_view key, const Json& json, Input& input);
/// Adds those that are not at rest.
JsonObject& add_input(JsonObject& object, const Input& input);

/// The input as it counts, which is also how a replay gives it back: its axes go from -1 to 1, and a number that is not
/// finite is 0.
Input as_played(Input input);

}  // namespace apsis
