#pragma once

#include <functional>

#include "core/analysis/replay.h"
#include "core/sim/compiled_level.h"
#include "core/solver/moves/forks.h"
#include "core/solver/quest.h"
#include "core/solver/visits.h"

/// A move is a short stretch of play with one purpose: a few steps, a whole jump, a wait, a grab. The search goes from
/// the end of one move to the end of the next, which keeps it small, and makes its routes like a person's.
namespace apsis {

/// Plays one move on a copy of a state, and records its inputs. Once the player has died, or the quest is met or
/// failed, the move is over, and further ticks do nothing, so a move need not check after each.
class MoveRunner {
public:
    /// Told of a state that is worth going on from, at a fork or at the move's end, and of the inputs that led to it.
    using Arrive = std::function<void(const State&, const std::vector<HeldInput>&)>;

    MoveRunner(const CompiledLevel& compiled, const Quest& quest, const State& from, Visits& visits,
               const Arrive& arrive)
        : compiled_(compiled),
          quest_(quest),
          visits_(visits),
          arrive_(arrive),
          fork_finder_(compiled, from),
          state_(from),
          start_tick_(from.tick),
          is_over_(quest.is_failed(from) || from.won) {}

    /// Runs one tick. If a prop is held, the runner sets the aim, so as to carry it overhead.
    void tick(Input input);
    void repeat(int ticks, const Input& input);
    /// Runs one tick with the input's own aim.
    void tick_aimed(Input input);
    /// Leaves the controls alone until `is_done` holds, for `most_ticks` at most.
    void wait_until(const std::function<bool()>& is_done, int most_ticks);
    /// Holds an input until the state is one that the search can tell from the first, or the player is off the ground
    /// and off any ladder.
    void hold_until_changed(const Input& input, int fewest_ticks, int most_ticks);
    /// Offers the search the present state. The runner does so by itself wherever its ForkFinder says.
    void fork() const;
    /// Offers the search the state that the move has ended in, unless the quest has failed.
    void finish() const;
    /// From now on, carries a held prop so many degrees clockwise from overhead.
    void carry_at(double tilt) { carry_tilt_ = tilt; }

    const CompiledLevel& compiled() const { return compiled_; }
    const State& state() const { return state_; }
    const PlayerState& player() const { return state_.player; }
    const Player& tuning() const { return compiled_.player_in(state_.dynamic); }
    bool is_over() const { return is_over_; }
    /// Whether the last tick did this to the player.
    bool just_happened(EventType type) const;
    /// Since the move began.
    int ticks() const { return state_.tick - start_tick_; }
    const std::vector<HeldInput>& inputs() const { return recording_.inputs; }

private:
    const CompiledLevel& compiled_;
    const Quest& quest_;
    Visits& visits_;
    const Arrive& arrive_;
    ForkFinder fork_finder_;
    State state_;
    int start_tick_;
    bool is_over_;
    Replay recording_;
    double carry_tilt_ = 0;
};

using Move = std::function<void(MoveRunner&)>;

/// Plays a move from the state that is being expanded, and gives the search the state that it leads to.
using TryMove = std::function<void(const Move&)>;

/// The values of an Input's `move` and `climb` that moves use.
constexpr double go_right = 1;
constexpr double go_left = -1;
constexpr double go_up = 1;
constexpr double go_down = -1;
constexpr double go_nowhere = 0;

/// How long one stride takes, at a speed in px/s.
int stride_ticks(double speed);

/// In degrees. A carried prop's aim goes by these steps, so that a walk round a planet is few lines of a replay.
constexpr double carry_aim_step = 15;

}  // namespace apsis
