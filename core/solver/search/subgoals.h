#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/solver/grid_cell.h"
#include "core/solver/search/guide.h"
#include "core/solver/search/handicaps.h"
#include "core/solver/search/prop_planner.h"
#include "core/solver/search/situation.h"

namespace apsis {

/// What a subgoal is for.
struct Purpose {
    enum class Type { win, win_as_things_are, press_switch, weigh_down_button, follow_plan, take_power_up };

    Type type = Type::win;
    int index = 0;  ///< Of the switch, or of the power-up among the landmarks.
    int plan = 0;   ///< Which of the planners it goes by.
};

/// Something that is worth heading for from a state, and how far off it is.
struct Subgoal {
    Purpose purpose;
    double priority = 1;    ///< With twice the priority, a subgoal gets twice the turns.
    double distance = 0;    ///< In px.
    std::uint64_t key = 0;  ///< The same for the same purpose in the same situation.
    /// In a level with props, a few subgoals lead the rest, and have half of all the turns.
    bool leads = false;
};

/// All that the search knows of how levels are won: head for the goal or the pickups that it needs, press switches,
/// fetch keys and power-ups, and put props on the buttons that need them. A new sort of puzzle needs a new subgoal
/// here.
class SubgoalFinder {
public:
    /// With a `destination`, it heads for that in place of the goals.
    SubgoalFinder(Guide& guide, std::optional<TargetPlace> destination);

    std::vector<Subgoal> subgoals_of(const SearchNode& node, const Situation& situation);

    /// In a level with props, the whole task that would serve a purpose. `failures` have been tried since the search
    /// last got any nearer, and the more there are, the further it strays from the obvious way.
    std::optional<Errand> errand_for(const Purpose& purpose, const State& state, int failures);

private:
    void add_switch_subgoals(const State& state, std::vector<Subgoal>& subgoals);
    void add_power_up_subgoals(const State& state, std::vector<Subgoal>& subgoals);
    /// Those that follow the plan for the props, and a copy of each of the others that is not about its buttons.
    std::vector<Subgoal> leading_subgoals(const State& state, const std::vector<Subgoal>& others, double to_win);
    /// In px, for the buttons that a plan has yet to weigh down.
    double cost_of_buttons(PropPlanner& planner, const State& state) const;
    std::optional<PropJob> job_for(const Purpose& purpose, const State& state);
    std::optional<TargetPlace> destination_for(const Purpose& purpose, const State& state);
    bool is_shut(int goal, const State& state) const;
    /// Where the player should head for to turn a switch on.
    TargetPlace place_of(const Switch& button, const State& state);
    double distance_to_win(const State& state);
    double distance_to_pickup(const State& state);
    std::vector<int> switches_to_consider(const State& state) const;

    TargetPlace place_of(int landmark) const {
        return {compiled_.landmarks[landmark].rest.pose.position, compiled_.landmarks[landmark].frame};
    }
    /// From the player.
    double distance_to(const State& state, const TargetPlace& target) {
        return distances_.between(state.dynamic.frames, state.player.body.centre, target);
    }

    Guide& guide_;
    const CompiledLevel& compiled_;
    Distances& distances_;
    std::optional<TargetPlace> destination_;
    Handicaps handicaps_;
    std::vector<PropPlanner> planners_;
    std::vector<int> goals_;
    std::vector<int> pickups_;
    std::vector<int> power_ups_;
    const WiredSwitches& wired_switches_;
    std::map<GridCell, Vec2> enemy_places_;  ///< The first place in each cell at which a key was seen.
};

}  // namespace apsis
