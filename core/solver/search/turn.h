#pragma once

#include <optional>
#include <unordered_set>

#include "core/solver/moves/errand.h"
#include "core/solver/moves/move_runner.h"
#include "core/solver/search/guide.h"
#include "core/solver/search/node.h"

namespace apsis {

/// One expansion of a node, which is decided beforehand so that it can be played on any thread.
struct Turn {
    NodeIndex node = no_node;
    int earlier_turns = 0;         ///< The first gets the standard moves, and each later one its own random moves.
    bool watches = false;          ///< It also stands still until all that is near has come round.
    std::optional<Errand> errand;  ///< A whole task, for the subgoal that chose the node.
};

/// Plays a turn's moves from the node's state. `arrive` is told each state that is worth going on from, or that meets
/// the quest. Returns the ticks that were simulated.
std::int64_t play_turn(const CompiledLevel& compiled, const Quest& quest, const Turn& turn, const State& from,
                       Visits& visits, const MoveRunner::Arrive& arrive);

/// Deals out turns. The first state in each place watches, since what is far off is no part of a likeness.
class TurnDealer {
public:
    explicit TurnDealer(const Guide& guide) : guide_(guide) {}

    /// It counts the turn among the node's expansions.
    Turn deal(SearchTree& tree, NodeIndex node);

private:
    /// Notes that the player has stood in a place. Returns whether it is the first time, as things are.
    bool is_new_lookout(const State& state);

    const Guide& guide_;
    std::unordered_set<std::uint64_t> lookouts_;
};

/// How many turns may be played at once, so that the states which they give fit in so many bytes. It is at least one.
int turns_that_fit(const State& state, std::size_t bytes);

}  // namespace apsis
