#pragma once

#include <map>

#include "core/c/checks.h"
#include "core/c/flat.h"

/// What the C interface's handles point to.

struct apsis_campaign : apsis::Campaign {};
struct apsis_replay : apsis::InputTrack {};
struct apsis_pilot : apsis::Pilot {};

/// A simulation, and what has been handed out of it.
struct apsis_sim : apsis::Simulation {
    std::vector<apsis::EventView> last_events;
    std::string hash_text;
    std::string saved_bytes;
    std::string replay_text;
    int kept_revision = 0;  ///< That of the level from which the rest were made.
    apsis::Outlines ground;
    std::vector<apsis_outline> flat_ground;
    std::optional<apsis::FlatCarriedOutlines> flat_carried_ground;
    apsis::FlatScene scene;
    std::optional<apsis::FlatTypes> flat_types;
    std::map<std::pair<std::string, std::string>, apsis::FlatItems> flat_fields;  ///< By id and name.
    std::optional<apsis::FlatItems> asked_items;   ///< Of the last built-in field that was asked for.
    mutable std::vector<apsis::Overlap> overlaps;  ///< Only its memory is kept from one call to the next.
};

namespace apsis::c {

inline std::size_t index_of_entity(const Simulation& sim, const char* id) {
    const std::optional<std::size_t> index = sim.find(id);
    if (!index) throw std::out_of_range(std::string("No entity has the id \"") + id + "\".");
    return *index;
}

inline void restart(apsis_sim& sim, std::optional<Vec2> from) {
    sim.restart(from);
    sim.last_events.clear();
}

/// Call after a step. One that comes after a win has no events.
inline std::size_t keep_events(apsis_sim& sim, bool was_won) {
    constexpr std::size_t usual_most = 64;  // So that only the first step allocates.
    sim.last_events.clear();
    sim.last_events.reserve(usual_most);
    if (!was_won) sim.append_events(sim.last_events);
    return sim.last_events.size();
}

template <class FlatInput>
Input checked_input(const FlatInput& input) {
    if (input.gun != APSIS_GUN_RED && input.gun != APSIS_GUN_BLUE) refuse("input", "has no such gun");
    return unflat(input);
}

/// Drops all that was made from the level, if that has changed since.
inline void forget_older_level(apsis_sim& sim) {
    if (sim.kept_revision == sim.revision()) return;
    sim.kept_revision = sim.revision();
    sim.ground.clear();
    sim.flat_ground.clear();
    sim.flat_carried_ground.reset();
    sim.flat_types.reset();
    sim.flat_fields.clear();
}

}  // namespace apsis::c
