#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/solver/grid_cell.h"
#include "core/solver/search/guide.h"
#include "core/solver/search/handicaps.h"
#include "core/solver/search/situation.h"

namespace apsis {

/// Something that is worth heading for from a state, and how far off it is.
struct Subgoal {
    std::uint64_t key = 0;  ///< The same for the same aim in the same situation.
    double priority = 1;    ///< With twice the priority, a subgoal gets twice the turns.
    double distance = 0;    ///< In px.
};

/// All that the search knows of how levels are won: head for the goal or the pickups that it needs, press switches,
/// fetch keys and power-ups, and put props on the buttons that need them. A new sort of puzzle needs a new subgoal
/// here.
class SubgoalFinder {
public:
    /// With a `destination`, it heads for that in place of the goals.
    SubgoalFinder(Guide& guide, std::optional<TargetPlace> destination);

    std::vector<Subgoal> subgoals_of(const SearchNode& node, const Situation& situation);

private:
    void add_switch_subgoals(const State& state, const Situation& situation, std::vector<Subgoal>& subgoals);
    void add_power_up_subgoals(const State& state, const Situation& situation, std::vector<Subgoal>& subgoals);
    /// Where the player should head for to turn a switch on.
    TargetPlace place_of(const Switch& button, const State& state);
    double distance_to_win(const State& state);
    double distance_to_pickup(const State& state);
    std::vector<int> switches_to_consider(const State& state) const;
    /// How much carrying or pushing it would take to get some prop onto a button.
    std::optional<double> distance_to_weigh_down(const State& state, const Switch& button);

    TargetPlace place_of(int landmark) const {
        return {compiled_.landmarks[landmark].rest.pose.position, compiled_.landmarks[landmark].frame};
    }
    /// From the player.
    double distance_to(const State& state, const TargetPlace& target) {
        return distances_.between(state.dynamic.frames, state.player.body.centre, target);
    }

    const CompiledLevel& compiled_;
    Distances& distances_;
    std::optional<TargetPlace> destination_;
    Handicaps handicaps_;
    std::vector<int> goals_;
    std::vector<int> pickups_;
    std::vector<int> power_ups_;
    const WiredSwitches& wired_switches_;
    std::map<GridCell, Vec2> enemy_places_;  ///< The first place in each cell at which a key was seen.
};

}  // namespace apsis
