#pragma once

#include <mutex>

#include "apsis/simulation.h"
#include "core/api/reload_watch.h"
#include "core/api/tape.h"
#include "core/base/file_reader.h"
#include "core/level/types.h"
#include "core/play/play_loop.h"
#include "core/runtime/input_json.h"
#include "core/runtime/lookout.h"
#include "core/runtime/obey.h"
#include "core/runtime/query/scout.h"
#include "core/sim/cues.h"
#include "core/sim/game/changed_level.h"
#include "core/sim/game/spares.h"
#include "core/sim/step.h"

namespace apsis {

/// A level as it was read, which all copies of a simulation share.
class LoadedLevel {
public:
    LoadedLevel(const Level& level, std::shared_ptr<const LevelFiles> read_from);

    /// As `level_hash`. It is worked out when it is first asked for.
    const std::string& hash() const;
    /// So are these.
    const std::shared_ptr<const LevelForms>& forms() const;

    CompiledLevel compiled;
    std::vector<const Entity*> entities;  ///< In order of id.
    Box extent;
    TypeSet types;
    std::shared_ptr<const LevelFiles> files;
    files::Reader reader;  ///< Of the disk or the game's archive, wherever it came from.

private:
    mutable std::once_flag is_hashed_;
    mutable std::string hash_;
    mutable std::once_flag has_forms_;
    mutable std::shared_ptr<const LevelForms> forms_;
};

/// A run, and all that watches it from outside.
class Simulation::Parts {
public:
    explicit Parts(std::shared_ptr<const LoadedLevel> loaded);

    // These are of the level as the game has made it.
    const CompiledLevel& compiled() const { return level_in(level->compiled, state); }
    const std::vector<const Entity*>& entities() const {
        return state.changed ? state.changed->entities : level->entities;
    }
    RunView view() const;
    /// Made when it is first asked for, since many runs are never drawn.
    const Stage& stage() const;
    std::shared_ptr<const Stage> shared_stage() const;
    /// It lasts until the state changes. What it needs is brought up to date only now, since many runs never ask.
    Scout scout() const;

    void step(const Input& input);
    Result<Obeyed> obey(const GameCommand& command);
    void restart(std::optional<Vec2> from);
    /// Goes on from any state of a run on its level.
    void leap_to(State other);
    /// Goes on with an edited version of the level, keeping the player and all that the edit has left alone.
    Result<> take_level(std::shared_ptr<const LoadedLevel> edited);
    /// Reads a level from the source of `tried`, in which it notes what it reads, and takes that if it is sound.
    Loaded<Reloaded> reload(LevelFiles& tried);

    std::shared_ptr<const LoadedLevel> level;
    State state;
    Hash hash;
    Creature creature;
    Cues cues;
    Lookout lookout;
    Tape tape;
    std::shared_ptr<const LevelFiles> files;  ///< The level's, and those of the prefabs that have been spawned in it.
    ReloadWatch watch;
    int revision = 0;
    bool has_spares = false;  ///< Whether they suit the level and the orders as they are. A copy has none.
    GameCommand steering{.deed = Deed::steer};  ///< It is used again and again, so that a long id needs no new memory.
    /// A stage keeps looks as it draws, so copies, which may be on other threads, do not share it.
    mutable std::shared_ptr<Stage> cached_stage;

private:
    void notice_other_level();
    /// Sets aside all the memory that ticks need. Only the first call after a change has anything to do.
    void make_room();

    /// One tick earlier. After a spawn it stays in the earlier level until it is next drawn.
    mutable State before_;
    Spares spares_;
    mutable std::shared_ptr<const ChangedLevel> staged_;  ///< What the stage shows, if not the level as it was read.
    mutable std::shared_ptr<const LevelForms> forms_;     ///< Null until the first question about this `level`.
    mutable MovingForms moving_forms_;
    // Since the last question.
    mutable bool has_other_forms_ = true;
    mutable bool has_moved_ = true;
};

}  // namespace apsis
