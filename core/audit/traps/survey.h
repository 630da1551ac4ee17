#pragma once

#include <unordered_map>
#include <unordered_set>

#include "core/audit/traps/facts.h"
#include "core/solver/budget.h"
#include "core/solver/search/turn.h"

namespace apsis {

/// A map of where the player can get, dying included. It is a tree of real states, as a Search's is, but it also keeps
/// every move that leads to a state like one that it has. Following those backward from the wins shows which states are
/// safe. The rest are only suspects.
///
/// It heads for nothing. The state that goes next is the one that shows what has been seen least: a spot, a fact, or
/// failing those, a pair.
class Survey {
public:
    explicit Survey(const Guide& guide);

    /// Adds the states along a replay from the spawn. If it wins, they are safe.
    void follow(const Replay& replay);
    /// Until it has run out of states, or has seen nothing new in the last `patience` steps.
    void explore(Budget& budget, std::int64_t patience);
    /// Notes that a win follows from a state, and so from all that lead to one like it.
    void add_safe(const State& state);

    bool has_run_out() const { return waiting_.empty(); }
    const SearchTree& tree() const { return tree_; }
    const Visits& visits() const { return visits_; }
    /// Roughly, the memory that it takes.
    std::size_t bytes() const;

    bool is_safe(NodeIndex node) const { return links_[node].is_safe; }
    bool is_safe(const State& state) const { return safe_keys_.contains(fate_key(guide_, state)); }
    /// Whether a single or a pair of an Outlook has been seen in a safe state.
    bool was_ever_safe(std::uint64_t feature) const { return safe_features_.contains(feature); }
    /// Whether it has been tried, and no move from it has come to ground, water, a ladder or a wall.
    bool is_adrift(NodeIndex node) const { return tree_[node].expansions > 0 && !links_[node].finds_foothold; }

private:
    struct Links {
        std::vector<NodeIndex> sources;  ///< The nodes that have a move to this one.
        bool is_safe = false;
        bool finds_foothold = false;
        bool is_first_at_spot = false;
    };
    struct Arrival {
        std::uint64_t key = 0;
        std::optional<SearchNode> node;  ///< Nothing if the tree had one like it as the round began.
    };
    /// What a turn gave.
    struct Harvest {
        std::vector<Arrival> arrivals;
        bool wins = false;
        Visits visits;
        std::int64_t steps = 0;
    };

    void play_round(Budget& budget);
    /// It changes nothing, so several may run at once.
    void play(const Turn& turn, Harvest& harvest) const;
    NodeIndex add_node(SearchNode node, std::uint64_t key);
    /// Counts what a state shows, and returns how often the rarest of that has been seen.
    int familiarity_of(const Outlook& outlook);
    void link(NodeIndex from, NodeIndex to);
    /// Sets a flag on a node and on all that lead to it. Returns those that did not have it.
    std::vector<NodeIndex> spread_back(NodeIndex node, bool Links::*flag);
    void mark_safe(NodeIndex node);
    void note_safe(const State& state, std::uint64_t key);

    const Guide& guide_;
    const Quest quest_{.may_die = true};
    const Visits no_visits_;
    Visits visits_;
    TurnDealer dealer_;

    SearchTree tree_;
    std::deque<Links> links_;  ///< Beside the tree.
    std::unordered_map<std::uint64_t, NodeIndex> node_of_key_;
    CheapestFirst waiting_;
    std::unordered_map<std::uint64_t, int> times_seen_;  ///< For each single and pair.
    std::unordered_set<std::uint64_t> safe_keys_;
    std::unordered_set<std::uint64_t> safe_features_;

    std::int64_t steps_ = 0;
    std::int64_t steps_at_news_ = 0;
    std::size_t tree_bytes_ = 0;
};

}  // namespace apsis
