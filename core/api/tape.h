#pragma once

#include "apsis/outcome.h"
#include "core/analysis/replay.h"
#include "core/playtest/track.h"
#include "core/sim/state.h"

namespace apsis {

/// Records a game's run as a replay, if the game has asked for that before anything happened.
class Tape {
public:
    /// Call at a run's start. One that was recording goes on doing so.
    void rewind(const CompiledLevel& compiled, const State& start, std::optional<Vec2> from);
    Outcome start();
    /// Call when the run has come to a state to which no replay leads.
    void cut(std::string why);
    /// Call on the tape of a copy, whose props' physics is built anew.
    void note_copy() { owes_resync_ = true; }

    void add(int tick, const GameCommand& command);
    /// `after` is the state to which the input has led.
    void add(Input input, const CompiledLevel& compiled, const State& after);

    /// It lacks only the level's hash.
    Result<Replay> replay() const;
    /// It holds only while there is a replay.
    const playtest::Track& track() const { return track_; }

private:
    bool is_running() const { return is_wanted_ && why_cut_.empty(); }

    Replay replay_;
    playtest::Track track_;
    bool is_wanted_ = false;
    bool is_at_start_ = true;
    bool owes_resync_ = false;
    std::string why_cut_;
};

}  // namespace apsis
