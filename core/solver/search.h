#pragma once

#include <deque>
#include <queue>
#include <unordered_map>
#include "core/solver/guide.h"
#include "core/solver/moves.h"

namespace apsis {

/// An archive of the states that moves have led to, and the choice of which to go on from. By turns it heads for the
/// goal, a switch, a pickup or a prop's button, and spreads out from wherever it has tried least. It never runs out: a
/// state that has had its usual moves is given odd ones.
class Search {
public:
    Search(const CompiledLevel& compiled, bool maps_ground);

    /// Tries some moves from one state.
    void expand();
    /// A route that has just won.
    std::optional<Replay> take_route() { return std::exchange(route_, std::nullopt); }

    std::int64_t steps() const { return steps_; }
    std::size_t states() const { return nodes_.size(); }
    std::size_t bytes() const { return bytes_; }
    const Visits& visits() const { return visits_; }

private:
    struct Node {
        State state;
        int parent = -1;
        std::vector<HeldInput> inputs;  ///< From the parent.
        int expansions = 0;
    };
    /// The least comes first, and of equals the oldest.
    template <class T>
    using Queue = std::priority_queue<std::pair<double, T>, std::vector<std::pair<double, T>>, std::greater<>>;

    /// States in order of how near they are to one aim. It is worked on for as long as it gets nearer.
    struct Pursuit {
        Queue<int> nodes;
        double nearest = Box::endless;
        double fatigue = 0;
        double weight = 1;
    };
    /// The states in one part of the level, in one situation.
    struct Area {
        Queue<int> nodes;
        double picks = 0;
    };

    void keep(Runner& runner, int parent);
    void file(int index);
    void pursue(std::uint64_t aim, double weight, double distance, int index);
    void pursue_switches(std::uint64_t wiring, int index);
    double distance_to_goal(const State& state);
    int next_pursued();
    int next_spread();
    Replay route_to(int index) const;

    const CompiledLevel& compiled_;
    Guide guide_;
    Visits visits_;
    Noise noise_{1};
    std::vector<int> goals_;
    std::vector<int> needed_pickups_;
    std::vector<int> wired_switches_;

    std::deque<Node> nodes_;
    std::unordered_map<std::uint64_t, int> time_left_;  ///< By likeness: the most that timed switches had left.
    std::unordered_map<std::uint64_t, int> pursuit_of_;
    std::deque<Pursuit> pursuits_;
    Queue<int> pursuit_order_;
    std::unordered_map<std::uint64_t, int> area_of_;
    std::unordered_map<std::uint64_t, int> crowding_;  ///< How many areas each part of the level has.
    std::deque<Area> areas_;
    Queue<int> area_order_;

    std::optional<Replay> route_;
    std::int64_t turn_ = 0;
    std::int64_t steps_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace apsis
