#pragma once

#include <optional>
#include <unordered_map>

#include "core/solver/budget.h"
#include "core/solver/search/greedy_frontier.h"
#include "core/solver/search/novelty_frontier.h"
#include "core/solver/search/turn.h"

namespace apsis {

/// A tree of real states of the simulation, grown by moves from a start. Two frontiers take turns to choose the nodes
/// to go on from: one heads for subgoals, and the other for places that have seldom been visited. It never runs out, so
/// it can find a route but cannot show that there is none.
///
/// Turns are dealt in rounds, played on any number of threads, and taken into the tree in the order that they were
/// dealt. So the same level always gives the same search.
class Search {
public:
    /// `maps_ground` is as for Visits.
    Search(Guide& guide, const State& start, Quest quest = {}, bool maps_ground = false);

    /// Puts the states along a route from the start into the tree, as far as the quest allows, so that one which an
    /// edit has broken is mended from where it breaks.
    void follow(const Replay& route);

    /// Plays one round of turns. If a move meets the quest, returns the whole route from the start.
    std::optional<Replay> expand(Budget& budget);
    /// Expands until it has a route, or has stalled, or the budget or its memory is spent.
    std::optional<Replay> run(Budget& budget, std::int64_t patience);

    /// Whether it has got to no new place or situation in the later half of its steps, nor in the last `patience` of
    /// them. While it has states that it has yet to try, it is several times as patient.
    bool has_stalled(std::int64_t patience) const;
    /// Roughly, the memory that it takes.
    std::size_t bytes() const { return tree_bytes_ + greedy_.bytes() + novelty_.bytes(); }
    bool is_out_of_memory(const Budget& budget) const { return bytes() >= budget.memory(); }

    /// The ticks that have been simulated.
    std::int64_t steps() const { return steps_; }
    /// Once the quest is met, the state that meets it is the last.
    const SearchTree& tree() const { return tree_; }
    const Visits& visits() const { return visits_; }

private:
    /// A state that a move has led to.
    struct Arrival {
        SearchNode node;
        std::uint64_t key = 0;
        int reserve = 0;
    };
    /// What a turn gave.
    struct Harvest {
        std::vector<Arrival> arrivals;
        std::optional<SearchNode> end;  ///< The first state that meets the quest.
        Visits visits;
        std::int64_t steps = 0;
    };

    int turns_in_round(const Budget& budget) const;
    NodePick pick_node();
    Turn deal_turn();
    /// It changes nothing, so several may run at once.
    void play(const Turn& turn, Harvest& harvest) const;
    std::uint64_t key_of(const State& state) const;
    /// Whether the tree has no state that is alike, and as good.
    bool is_news(std::uint64_t key, int reserve) const;
    /// Adds it to the tree if it is news.
    void admit(Arrival arrival);
    void add_node(SearchNode node);

    Guide& guide_;
    const CompiledLevel& compiled_;
    Quest quest_;
    SubgoalFinder subgoal_finder_;
    const Visits no_visits_;
    Visits visits_;
    TurnDealer dealer_;

    SearchTree tree_;
    /// The states that have been seen, by their keys, each with the most that it had in reserve.
    std::unordered_map<std::uint64_t, int> seen_;
    GreedyFrontier greedy_;
    NoveltyFrontier novelty_;

    std::int64_t turns_ = 0;
    std::int64_t turns_at_progress_ = 0;  ///< When it last got nearer to a subgoal.
    std::int64_t steps_ = 0;
    std::int64_t steps_at_new_place_ = 0;
    std::size_t untried_nodes_ = 0;
    std::size_t tree_bytes_ = 0;
};

}  // namespace apsis
