#include "core/sim/game/spares.h"

#include "core/level/tuning.h"
#include "core/sim/actors/shots.h"
#include "core/sim/game/orders.h"

namespace apsis {
namespace {

void make_room_in_world(const CompiledLevel& compiled, std::size_t gunners, DynamicState& dynamic) {
    // A button must be let go between two shots.
    constexpr std::size_t most_shots_of_one = longest_flight / 2 + 1;
    constexpr std::size_t usual_most_pulses = 16;  // On one wire. Each is a press or a release within its delay.
    dynamic.shots.reserve(gunners * most_shots_of_one);
    dynamic.pulses.reserve(compiled.circuits.size() * usual_most_pulses);
    dynamic.sources_off.reserve(compiled.gravity.sources().size());
}

/// All that may yet be laid over the level's tuning.
std::vector<const Grants*> possible_grants(const CompiledLevel& compiled, const DynamicState& dynamic) {
    std::vector<const Grants*> all;
    for (const Landmark& landmark : compiled.landmarks) {
        const auto* pickup = landmark.entity->as<Pickup>();
        if (pickup && pickup->grants) all.push_back(pickup->grants.get());
    }
    if (dynamic.orders && dynamic.orders->tuning) all.push_back(dynamic.orders->tuning.get());
    return all;
}

/// More than a few would seldom all fire at once, as fast as they can, into empty space.
std::size_t usual_gunners(const State& state) {
    constexpr std::size_t most = 4;
    return std::min(1 + state.puppets.size(), most);
}

}  // namespace

void Spares::stock(const CompiledLevel& compiled, const State& state) {
    // One is the last checkpoint's, and one is for the next.
    constexpr std::size_t worlds_needed = 2;
    // Those of both worlds, of a checkpoint from before them, of the tick's start, of this moment, and the next.
    constexpr std::size_t tunings_needed = 6;
    if (state.at_checkpoint) {
        worlds.stock(worlds_needed, [&](DynamicState& world) {
            world = state.dynamic;
            make_room_in_world(compiled, usual_gunners(state), world);
        });
    }
    const std::vector<const Grants*> all_grants = possible_grants(compiled, state.dynamic);
    if (all_grants.empty()) return;
    tunings.stock(tunings_needed, [&](GrantedTuning& tuning) {
        tuning.pickups.reserve(all_grants.size());
        tuning.player = compiled.player;
        for (const Grants* grants : all_grants) lay_grants(tuning.player, *grants);
    });
}

void make_room_in(const CompiledLevel& compiled, State& state) {
    make_room_in_world(compiled, usual_gunners(state), state.dynamic);
    state.events.reserve(usual_most_events);
    for (Puppet& puppet : state.puppets) puppet.events.reserve(usual_most_events);
}

}  // namespace apsis
