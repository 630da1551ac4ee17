#pragma once

#include "apsis/simulation.h"
#include "core/api/reload_watch.h"
#include "core/base/file_reader.h"
#include "core/level/types.h"
#include "core/play/play_loop.h"
#include "core/sim/cues.h"
#include "core/sim/step.h"

namespace apsis {

/// What all copies of a simulation share.
struct LoadedLevel {
    /// A level that is made from another, as by a spawn, is given that one's `files`.
    LoadedLevel(const Level& level, std::shared_ptr<const LevelFiles> read_from);

    CompiledLevel compiled;
    std::vector<const Entity*> entities;  ///< In order of id.
    Box extent;
    TypeSet types;
    std::shared_ptr<const LevelFiles> files;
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
    /// Reads a level from the source of `tried`, in which it notes what it reads, and takes that if it is sound.
    Loaded<Reloaded> reload(LevelFiles& tried);

    std::shared_ptr<const LoadedLevel> level;
    State state;
    State before;
    Hash hash;
    Creature creature;
    Cues cues;
    ReloadWatch watch;
    int levels_taken = 0;  ///< By this, a pilot notices `take_level`.
    /// A stage keeps looks as it draws, so copies, which may be on other threads, do not share it.
    mutable std::shared_ptr<Stage> cached_stage;
};

}  // namespace apsis
