#include "core/audit/traps/trap_words.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/sim/step.h"
#include "core/solver/objectives.h"

namespace apsis {
namespace {

struct TrapWords {
    std::string title;
    std::string reason;
};

TrapWords words_for_prop(const CompiledLevel& compiled, const State& state, const Entity& prop) {
    const bool is_lost = state.dynamic.props[index_of(compiled.props, prop.id)].grip == PropState::Grip::lost;
    if (is_lost)
        return {"A prop is lost", fmt::format("The {} can be lost, and no win was found without it.", noun_for(prop))};
    return {"A prop is stuck",
            fmt::format("The {} can be moved to where no way was found to get it back.", noun_for(prop))};
}

TrapWords words_left_behind(const Entity& thing) {
    return {"No way back",
            fmt::format("The player can get here without the {}, and no way back to it was found.", noun_for(thing))};
}

TrapWords words_for_signal(const CompiledLevel& compiled, const State& state, const Entity& giver) {
    if (const Entity* door = door_shut_by(compiled, state, giver)) {
        return {"A door shuts for good",
                fmt::format("The {} shuts the {}, and no win was found after that.", noun_for(giver), noun_for(*door))};
    }
    const bool is_on = state.dynamic.switches[index_of(compiled.switches, giver.id)].on;
    if (!is_on) return words_left_behind(giver);
    return {"A switch is on for good", fmt::format("No win was found from here once the {} is on.", noun_for(giver))};
}

TrapWords words_for(Trap::Cause cause, const CompiledLevel& compiled, const State& state, const Entity& culprit) {
    const std::string noun = noun_for(culprit);
    switch (cause) {
        case Trap::Cause::prop: return words_for_prop(compiled, state, culprit);
        case Trap::Cause::signal: return words_for_signal(compiled, state, culprit);
        case Trap::Cause::pickup: return words_left_behind(culprit);
        case Trap::Cause::checkpoint:
            return {"A checkpoint with no way on",
                    fmt::format("Dying only brings the player back to the {}, and no win was found from there.", noun)};
        case Trap::Cause::ledge:
            return {"A ledge is gone for good",
                    fmt::format("The {} does not come back, and no win was found from here without it.", noun)};
        case Trap::Cause::power_up:
            return {"A power-up does harm", fmt::format("No win was found from here with the {}.", noun)};
        case Trap::Cause::planet:
        case Trap::Cause::place: break;
    }
    return {"Held by gravity", fmt::format("The {} holds the player: no way on was found, and no way to die.", noun)};
}

}  // namespace

const Entity* door_shut_by(const CompiledLevel& compiled, const State& state, const Entity& giver) {
    const int from = index_of(compiled.switches, giver.id);
    const std::vector<bool> on_at_start = initial_state(compiled).dynamic.sliders_on;
    for (const Circuit& circuit : compiled.circuits) {
        if (std::ranges::find(circuit.switches, from) == circuit.switches.end()) continue;
        for (const SliderIndex slider : circuit.sliders) {
            const Entity* door = compiled.sliders[slider].entity;
            if (door->is<Door>() && on_at_start[slider] && !state.dynamic.sliders_on[slider]) return door;
        }
    }
    return nullptr;
}

void put_into_words(Trap& trap, const CompiledLevel& compiled, const State& state, const Entity* culprit) {
    TrapWords words{"No way out", "The player can get in here, but no way out was found, and no way to die."};
    if (culprit) words = words_for(trap.cause, compiled, state, *culprit);
    trap.title = std::move(words.title);
    trap.reason = std::move(words.reason);
}

}  // namespace apsis
