#pragma once

#include "apsis/simulation.h"
#include "core/base/file_reader.h"
#include "core/level/types.h"
#include "core/play/play_loop.h"
#include "core/sim/cues.h"
#include "core/sim/step.h"

namespace apsis {

/// What all copies of a simulation share.
struct LoadedLevel {
    explicit LoadedLevel(const Level& level);

    CompiledLevel compiled;
    std::vector<const Entity*> entities;  ///< In order of id.
    Box extent;
    TypeSet types;
    files::Reader reader;  ///< Of the disk or the game's archive, wherever it came from.
};

struct Simulation::Parts {
    explicit Parts(std::shared_ptr<const LoadedLevel> loaded, std::optional<Vec2> from = std::nullopt);

    const CompiledLevel& compiled() const { return level->compiled; }
    RunView view() const { return {compiled(), before, state, creature, false, &cues}; }
    /// Made when it is first asked for, since many runs are never drawn.
    const Stage& stage() const;
    std::shared_ptr<const Stage> shared_stage() const;
    /// Goes on with an edited version of the level, keeping the player and all that the edit has left alone.
    void take_level(std::shared_ptr<const LoadedLevel> edited);

    std::shared_ptr<const LoadedLevel> level;
    State state;
    State before;
    Hash hash;
    Creature creature;
    Cues cues;
    int levels_taken = 0;  ///< By this, a pilot notices `take_level`.
    /// A stage keeps looks as it draws, so copies, which may be on other threads, do not share it.
    mutable std::shared_ptr<Stage> cached_stage;
};

}  // namespace apsis
