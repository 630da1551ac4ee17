#pragma once

#include "apsis/simulation.h"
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
};

struct Simulation::Parts {
    explicit Parts(std::shared_ptr<const LoadedLevel> loaded, std::optional<Vec2> from = std::nullopt);

    const CompiledLevel& compiled() const { return level->compiled; }
    RunView view() const { return {compiled(), before, state, creature, false, &cues}; }
    /// Made when it is first asked for, since many runs are never drawn.
    const Stage& stage() const;

    std::shared_ptr<const LoadedLevel> level;
    State state;
    State before;
    Hash hash;
    Creature creature;
    Cues cues;
    /// A stage keeps looks as it draws, so copies, which may be on other threads, do not share it.
    mutable std::shared_ptr<Stage> cached_stage;
};

}  // namespace apsis
