#pragma once

#include <deque>

#include "core/analysis/replay.h"
#include "core/analysis/trail.h"
#include "core/sim/cues.h"

namespace apsis {

/// Roughly, what a copy takes up. It is the same figure on every system.
std::size_t bytes_of(const State& state);

/// A run that can be gone back through, and carried on from any tick. Whatever is done to it, its replay gives the same
/// run again, but for `carry_over`. Every call takes the CompiledLevel that it was begun on.
class Recording {
public:
    static constexpr std::size_t usual_bytes = std::size_t{128} << 20U;

    /// It keeps the state of every `stride`th tick, and fewer past `max_bytes`; it steps to those between.
    Recording(const CompiledLevel& compiled, std::optional<Vec2> start, std::size_t max_bytes = usual_bytes,
              int stride = 1);

    /// Runs a tick from the present, and forgets any that had come after that.
    void step(const CompiledLevel& compiled, Input input);
    /// Steps through the replay's first ticks, with its commands, or until the level is won.
    void follow(const CompiledLevel& compiled, const Replay& replay, int ticks);
    /// Makes a recorded tick the present.
    void seek(const CompiledLevel& compiled, int tick);
    /// Call when the CompiledLevel has been retuned, so that power-ups change the new tuning and not the old.
    void take_up_tuning(const CompiledLevel& compiled);
    /// Call before it goes on with another CompiledLevel that plays just the same. All that it has recorded stays.
    void drop_physics();

    /// Goes on in an edited level, which is then its own. It cannot be sought back past here.
    void carry_over(const CompiledLevel& from, const CompiledLevel& to);

    const State& state() const { return state_; }
    /// The tick before; after a seek, the present again.
    const State& before() const { return before_; }
    const Replay& replay() const { return replay_; }
    const Trail& trail() const { return trail_; }
    const Cues& cues() const { return cues_; }
    int first_tick() const { return kept_.front().tick; }

private:
    /// However large a state is: thinning needs some to choose from.
    static constexpr std::size_t fewest_kept = 4;

    void obey_commands(const CompiledLevel& compiled);
    void record(const CompiledLevel& compiled, Input input);
    /// Keeps half as many states, from now on too.
    void thin_out();
    /// Makes the last kept state that is no later than the tick the present.
    void go_back_to_kept(const CompiledLevel& compiled, int tick);
    /// Drops all after the last kept state, and runs from there to the present again.
    void drop_future(const CompiledLevel& compiled);

    State state_;
    State before_;
    Replay replay_;
    Trail trail_;
    Cues cues_;
    std::deque<State> kept_;
    std::size_t most_kept_;
    int stride_;
    bool has_sought_ = false;   ///< The present may be earlier than the last recorded tick.
    bool is_retuned_ = false;   ///< The kept states may hold power-ups that were laid over an older tuning.
    bool owes_resync_ = false;  ///< The present is a copy, whose props' physics is to be built anew.
};

}  // namespace apsis
