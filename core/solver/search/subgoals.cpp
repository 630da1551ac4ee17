#include "core/solver/search/subgoals.h"

#include <algorithm>

#include "core/level/tuning.h"
#include "core/solver/search/step_places.h"

namespace apsis {
namespace {

// Winning and weighing down a button each take many moves, and get most of the turns. A switch is usually a short walk,
// and a key or a power-up a longer one. Each way that the props can lie, and each set of keys, is a subgoal of its own,
// and there are very many of those, so each gets little.
constexpr double win_priority = 2;
constexpr double weigh_down_priority = 2;
constexpr double fetch_priority = 1;
constexpr double press_switch_priority = 0.5;
constexpr double win_as_things_are_priority = 0.25;

/// Of goals, of switches and of power-ups. Each is measured for every new state, and takes one of the distance field's
/// targets.
constexpr std::size_t most_targets_of_a_sort = 12;

double straight_distance(const State& state, const TargetPlace& target) {
    return distance(state.player.body.centre, target.now(state.dynamic.frames));
}

}  // namespace

SubgoalFinder::SubgoalFinder(Guide& guide, std::optional<TargetPlace> destination)
    : guide_(guide),
      compiled_(guide.compiled),
      distances_(guide.distances),
      destination_(destination),
      handicaps_(guide.compiled),
      planners_(prop_planners(guide)),
      goals_(guide.objectives.goals),
      power_ups_(guide.objectives.power_ups),
      wired_switches_(guide.wired_switches) {
    if (goals_.size() > most_targets_of_a_sort) goals_.resize(most_targets_of_a_sort);
    if (guide.objectives.pickups_may_help) pickups_ = guide.objectives.pickups;
}

std::vector<Subgoal> SubgoalFinder::subgoals_of(const SearchNode& node, const Situation& situation) {
    const State& state = node.state;
    const double to_win = distance_to_win(state);
    std::vector<Subgoal> subgoals{{{Purpose::Type::win}, win_priority, to_win}};
    // The first takes no notice of the props or of which keys are had, so that their many arrangements cannot crowd out
    // the plain way on. The second gives each arrangement a chance, as when a crate has been pushed to where it makes a
    // step, a key does harm, or a mover has been stopped in the right place.
    const bool has_arrangements =
        !compiled_.props.empty() || !wired_switches_.counted_keys.empty() || !wired_switches_.stoppable_movers.empty();
    if (has_arrangements) subgoals.push_back({{Purpose::Type::win_as_things_are}, win_as_things_are_priority, to_win});
    add_switch_subgoals(state, subgoals);
    add_power_up_subgoals(state, subgoals);

    if (!wired_switches_.to_weigh_down.empty()) {
        const std::vector<Subgoal> leading = leading_subgoals(state, subgoals, to_win);
        subgoals.insert(subgoals.end(), leading.begin(), leading.end());
    } else if (!compiled_.props.empty()) {
        for (Subgoal& subgoal : subgoals) subgoal.leads = subgoal.purpose.type != Purpose::Type::win_as_things_are;
    }

    const double extra_distance = handicaps_.extra_distance(node, situation);
    const double share_of_turns = handicaps_.share_of_turns(state.dynamic);
    for (Subgoal& subgoal : subgoals) {
        const Purpose& purpose = subgoal.purpose;
        const std::uint64_t stage = subgoal.leads ? situation.broad_stage : situation.stage;
        const bool is_of_arrangement = purpose.type == Purpose::Type::win_as_things_are;
        subgoal.key = combined_key(purpose.type, purpose.index, purpose.plan, subgoal.leads,
                                   is_of_arrangement ? situation.whole : stage);
        subgoal.distance += extra_distance;
        subgoal.priority *= share_of_turns;
    }
    return subgoals;
}

std::vector<Subgoal> SubgoalFinder::leading_subgoals(const State& state, const std::vector<Subgoal>& others,
                                                     double to_win) {
    std::vector<Subgoal> leading;
    for (int plan = 0; plan < std::ssize(planners_); ++plan) {
        PropPlanner& planner = planners_[plan];
        // A plan's queues together get the turns of two, however many buttons it has.
        const double share = std::min(1.0, 2.0 / static_cast<double>(planner.buttons().size()));
        const double to_weigh_down = cost_of_buttons(planner, state);
        // A button that is done lends its queue to the next job, and when all are done, to winning.
        for (const int button : planner.buttons()) {
            const std::optional<PropJob> job = planner.job_from(state, button);
            const double away = to_weigh_down + (job ? planner.distance_of(state, *job) : to_win);
            leading.push_back({{Purpose::Type::follow_plan, button, plan}, share * weigh_down_priority, away});
        }
    }

    const double to_weigh_down = cost_of_buttons(planners_.front(), state);
    for (const Subgoal& other : others) {
        const Purpose::Type type = other.purpose.type;
        const bool is_about_switch = type == Purpose::Type::press_switch || type == Purpose::Type::weigh_down_button;
        const bool is_planned =
            is_about_switch && std::ranges::binary_search(wired_switches_.to_weigh_down, other.purpose.index);
        if (is_planned || type == Purpose::Type::win_as_things_are) continue;
        leading.push_back({other.purpose, other.priority, other.distance + to_weigh_down});
    }
    for (Subgoal& subgoal : leading) subgoal.leads = true;
    return leading;
}

double SubgoalFinder::cost_of_buttons(PropPlanner& planner, const State& state) const {
    // More than any job, so that even a part of a button's mass counts as progress.
    constexpr double crossings_of_level = 8;
    return crossings_of_level * length(compiled_.bounds.size()) * planner.plan_for(state).buttons_left;
}

std::optional<Errand> SubgoalFinder::errand_for(const Purpose& purpose, const State& state, int failures) {
    if (compiled_.props.empty() || purpose.type == Purpose::Type::win_as_things_are) return std::nullopt;
    // A search that is stuck tries the obvious way, then with a step, then with another prop; and then takes a rest.
    enum class Approach { obvious, with_step, with_other_prop, none, count };
    const auto approach = static_cast<Approach>(failures % static_cast<int>(Approach::count));
    const int rank = failures / static_cast<int>(Approach::count);
    if (approach == Approach::none) return std::nullopt;

    PropPlanner& planner = planners_[purpose.plan];
    std::optional<PropJob> job = job_for(purpose, state);
    if (job && approach == Approach::with_other_prop) job = planner.with_other_prop(state, *job, rank);
    const std::optional<TargetPlace> place =
        job ? place_of(compiled_.switches[job->button], state) : destination_for(purpose, state);
    if (!place) return std::nullopt;

    Errand errand;
    if (approach == Approach::with_step) {
        const PropPlan& plan = planner.plan_for(state);
        // A button that has let the player through may have a prop to spare, though the plan cannot know it.
        const std::vector<PropIndex>& any = plan.loose.empty() ? plan.all : plan.loose;
        errand = errand_with_steps(guide_, state, *place, job ? plan.spare : any, rank);
    }
    if (job) errand.weight = planner.delivery_of(*job);
    errand.destination = place;
    return errand;
}

std::optional<PropJob> SubgoalFinder::job_for(const Purpose& purpose, const State& state) {
    PropPlanner& planner = planners_[purpose.plan];
    if (purpose.type == Purpose::Type::follow_plan) return planner.job_from(state, purpose.index);
    if (purpose.type == Purpose::Type::weigh_down_button) return planner.job_at(state, purpose.index);
    return std::nullopt;
}

std::optional<TargetPlace> SubgoalFinder::destination_for(const Purpose& purpose, const State& state) {
    if (purpose.type == Purpose::Type::press_switch) return place_of(compiled_.switches[purpose.index], state);
    if (purpose.type == Purpose::Type::take_power_up) return place_of(purpose.index);
    if (destination_) return destination_;

    std::vector<int> landmarks = goals_;
    std::erase_if(landmarks, [&](int goal) { return is_shut(goal, state); });
    if (landmarks.empty()) landmarks = pickups_;
    std::erase_if(landmarks, [&](int pickup) -> bool { return state.dynamic.taken[pickup]; });
    if (landmarks.empty()) return std::nullopt;
    return place_of(
        std::ranges::min(landmarks, {}, [&](int index) { return straight_distance(state, place_of(index)); }));
}

bool SubgoalFinder::is_shut(int goal, const State& state) const {
    return state.dynamic.pickups_left > 0 && compiled_.landmarks[goal].entity->as<Goal>()->needs_pickups;
}

void SubgoalFinder::add_switch_subgoals(const State& state, std::vector<Subgoal>& subgoals) {
    for (const int index : switches_to_consider(state)) {
        const Switch& button = compiled_.switches[index];
        const bool is_on = state.dynamic.switches[index].on;
        if (!is_on || button.mode == SwitchMode::toggle) {
            const double priority = is_key(button) ? fetch_priority : press_switch_priority;
            subgoals.push_back(
                {{Purpose::Type::press_switch, index}, priority, distance_to(state, place_of(button, state))});
        }
        if (is_on || compiled_.props.empty() || !needs_a_prop(button, compiled_.player_in(state.dynamic))) continue;
        PropPlanner& planner = planners_.front();
        const std::optional<PropJob> job = planner.job_at(state, index);
        if (job)
            subgoals.push_back(
                {{Purpose::Type::weigh_down_button, index}, weigh_down_priority, planner.distance_of(state, *job)});
    }
}

void SubgoalFinder::add_power_up_subgoals(const State& state, std::vector<Subgoal>& subgoals) {
    std::vector<int> nearest = power_ups_;
    std::erase_if(nearest, [&](int pickup) -> bool { return state.dynamic.taken[pickup]; });
    if (nearest.size() > most_targets_of_a_sort) {
        std::ranges::stable_sort(nearest, {}, [&](int pickup) { return straight_distance(state, place_of(pickup)); });
        nearest.resize(most_targets_of_a_sort);
    }

    const Player& tuning = compiled_.player_in(state.dynamic);
    for (const int pickup : nearest) {
        const bool gives_nothing_new = with_grants(tuning, grants_at(compiled_, pickup)) == tuning;
        if (gives_nothing_new) continue;
        subgoals.push_back(
            {{Purpose::Type::take_power_up, pickup}, fetch_priority, distance_to(state, place_of(pickup))});
    }
}

TargetPlace SubgoalFinder::place_of(const Switch& button, const State& state) {
    // In px: within an easy shot. The distance field has few targets, so one stands for all in a cell.
    constexpr double enemy_cell_size = 192;
    if (button.enemy < 0) return pressing_place(button, compiled_.player_in(state.dynamic));
    const Vec2 place = state.dynamic.enemies[button.enemy].body.centre;
    return {enemy_places_.try_emplace(GridCell::at(place, enemy_cell_size), place).first->second};
}

double SubgoalFinder::distance_to_win(const State& state) {
    // In px. It is more than the way to the next pickup usually is, so that taking one always counts as progress.
    constexpr double cost_of_a_pickup = 3000;
    if (destination_) return distance_to(state, *destination_);
    if (goals_.empty()) return 0;

    const int pickups_left = state.dynamic.pickups_left;
    const double through_pickups = distance_to_pickup(state) + cost_of_a_pickup * pickups_left;
    double least = Box::endless;
    for (const int goal : goals_) {
        if (is_shut(goal, state)) {
            least = std::min(least, through_pickups);
        } else {
            least = std::min(least, distance_to(state, place_of(goal)));
        }
    }
    return least;
}

double SubgoalFinder::distance_to_pickup(const State& state) {
    // A pickup that is this many times as far as the best, even in a straight line, is not worth measuring.
    constexpr double hopeless_ratio = 2;
    double least = Box::endless;
    for (const int pickup : pickups_) {
        if (state.dynamic.taken[pickup]) continue;
        if (straight_distance(state, place_of(pickup)) >= hopeless_ratio * least) continue;
        least = std::min(least, distance_to(state, place_of(pickup)));
    }
    return least;
}

std::vector<int> SubgoalFinder::switches_to_consider(const State& state) const {
    std::vector<int> switches = wired_switches_.all;
    if (switches.size() <= most_targets_of_a_sort) return switches;

    // Those that are off come first, and then the nearest.
    const auto rank = [&](int index) {
        const Switch& giver = compiled_.switches[index];
        const double away = straight_distance(state, {giver.area.pose.position, giver.frame});
        return std::pair(state.dynamic.switches[index].on, away);
    };
    std::ranges::stable_sort(switches, {}, rank);
    switches.resize(most_targets_of_a_sort);
    return switches;
}

}  // namespace apsis
