#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/sim/state.h"

namespace apsis {

/// A yes or a no for some ids, or names.
using Verdicts = std::map<std::string, bool, std::less<>>;

/// What a game has told a run, and holds until the game takes it back. It outlasts a death.
struct Orders {
    Verdicts signals;  ///< Of buttons, triggers, keys and wires.
    Verdicts switched;
    // What the game decides for itself. An id counts before a type, and a type before a kind.
    Verdicts own_ids;
    Verdicts own_types;
    Verdicts own_kinds;
    SharedValue<Grants> tuning;  ///< The player's, over the level's and any power-up's.
};

inline std::optional<bool> verdict_on(const Verdicts& verdicts, std::string_view name) {
    const auto found = verdicts.find(name);
    return found == verdicts.end() ? std::nullopt : std::optional(found->second);
}

/// The signal to which the game holds a switch or a wire, if it does.
inline std::optional<bool> ordered_signal(const DynamicState& dynamic, const Entity& entity) {
    return dynamic.orders ? verdict_on(dynamic.orders->signals, entity.id) : std::nullopt;
}

inline bool is_switched_off(const DynamicState& dynamic, const Entity& entity) {
    return dynamic.orders && verdict_on(dynamic.orders->switched, entity.id) == false;
}

/// Whether a touch is only to be told to the game. Ground that is deadly counts as a hazard.
bool is_taken_over(const DynamicState& dynamic, const Entity& entity);

}  // namespace apsis
