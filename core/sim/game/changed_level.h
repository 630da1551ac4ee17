#pragma once

#include <map>
#include "core/sim/compiled_level.h"

namespace apsis {

/// A level as a game has made it in the course of a run, by spawning and removing.
struct ChangedLevel {
    /// An earlier version, which keeps alive what that tick's events, and the next one's, point to.
    struct Former {
        int tick = 0;
        EntityList entities;
    };

    Level whole;
    std::vector<const Entity*> entities;  ///< Of `whole`, in order of id.
    Names shelved;                        ///< In order: those that are switched off by being left out of `compiled`.
    Names clocked_movers;                 ///< In order: those that the game has switched, though no wire does.
    int spawn_count = 0;                  ///< How many ids have been made up.
    std::map<std::string, std::string> prefab_names;  ///< By which the game has spawned prefabs, for their paths.
    std::vector<Former> formers;
    CompiledLevel compiled;
};

/// The level that a state is of: the one that its run began on, unless the game has changed that.
inline const CompiledLevel& level_in(const CompiledLevel& begun_on, const State& state) {
    return state.changed ? state.changed->compiled : begun_on;
}

/// The same with what is shelved.
inline const Level& whole_level_in(const CompiledLevel& begun_on, const State& state) {
    return state.changed ? state.changed->whole : begun_on.level;
}

}  // namespace apsis
