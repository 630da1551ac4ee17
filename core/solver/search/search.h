#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "core/math/noise.h"
#include "core/solver/moves/move_runner.h"
#include "core/solver/search/greedy_frontier.h"
#include "core/solver/search/novelty_frontier.h"

namespace apsis {

/// A tree of real states of the simulation, grown by moves from the spawn. Two frontiers take turns to choose the node
/// to go on from: one heads for subgoals, and the other for places that have seldom been visited. It never runs out, so
/// it can find a route but cannot show that there is none. The same level always gives the same search.
class Search {
public:
    /// `maps_ground` is as for Visits.
    Search(const CompiledLevel& compiled, bool maps_ground);

    /// Tries some moves from one node. If one of them wins, returns the whole route from the spawn.
    std::optional<Replay> expand();

    /// The ticks that have been simulated.
    std::int64_t steps() const { return steps_; }
    std::size_t states() const { return tree_.size(); }
    /// Roughly, the memory that it takes.
    std::size_t bytes() const { return tree_bytes_ + greedy_.bytes() + novelty_.bytes(); }
    const Visits& visits() const { return visits_; }

private:
    NodeIndex pick_node();
    /// Notes that a state has been seen. Returns whether the tree has none as good.
    bool admit(const State& state);
    /// Notes that the player has stood in a place. Returns whether it is the first time, as things are.
    bool is_new_lookout(const State& state);
    void add_node(SearchNode node);
    Replay route_through(NodeIndex node, const std::vector<HeldInput>& last_move) const;

    const CompiledLevel& compiled_;
    Objectives objectives_;
    WiredSwitches wired_switches_;
    SubgoalFinder subgoal_finder_;
    Visits visits_;
    Noise noise_{1};

    SearchTree tree_;
    /// The states that have been seen, by likeness, each with the most that it had in reserve.
    std::unordered_map<std::uint64_t, int> seen_;
    std::unordered_set<std::uint64_t> lookouts_;
    GreedyFrontier greedy_;
    NoveltyFrontier novelty_;

    std::int64_t expansions_ = 0;
    std::int64_t steps_ = 0;
    std::size_t tree_bytes_ = 0;
};

}  // namespace apsis
