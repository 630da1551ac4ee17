#include "core/solver/search/subgoals.h"

#include <algorithm>

#include "core/level/tuning.h"

namespace apsis {
namespace {

enum class SubgoalType { win, win_as_things_are, press_switch, weigh_down_button, take_power_up };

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

/// Where the player's centre is when it presses a switch: standing on a button, or in a trigger or a pickup.
TargetPlace pressing_place(const Switch& button, const Player& player) {
    const Pose& pose = button.area.pose;
    const bool is_trigger = button.slider == fixed_ground;
    if (is_trigger) return {pose.position, button.frame};
    return {pose.position + pose.up() * (player.height / 2), button.frame};
}

double straight_distance(const State& state, const TargetPlace& target) {
    return distance(state.player.body.centre, target.now(state.dynamic.frames));
}

/// Whether the player alone cannot both turn it on and leave it so.
bool needs_a_prop(const Switch& button, const Player& player) {
    const auto* pressed = button.entity->as<Button>();
    if (!pressed) return false;
    return button.mode == SwitchMode::hold || pressed->min_mass > player.mass;
}

}  // namespace

SubgoalFinder::SubgoalFinder(Guide& guide, std::optional<TargetPlace> destination)
    : compiled_(guide.compiled),
      distances_(guide.distances),
      destination_(destination),
      handicaps_(guide.compiled),
      goals_(guide.objectives.goals),
      power_ups_(guide.objectives.power_ups),
      wired_switches_(guide.wired_switches) {
    if (goals_.size() > most_targets_of_a_sort) goals_.resize(most_targets_of_a_sort);
    if (guide.objectives.pickups_may_help) pickups_ = guide.objectives.pickups;
}

std::vector<Subgoal> SubgoalFinder::subgoals_of(const SearchNode& node, const Situation& situation) {
    const State& state = node.state;
    std::vector<Subgoal> subgoals;

    // The first takes no notice of the props or of which keys are had, so that their many arrangements cannot crowd out
    // the plain way on. The second gives each arrangement a chance, as when a crate has been pushed to where it makes a
    // step, a key does harm, or a mover has been stopped in the right place.
    const double to_win = distance_to_win(state);
    subgoals.push_back({combined_key(SubgoalType::win, situation.stage), win_priority, to_win});
    const bool has_arrangements =
        !compiled_.props.empty() || !wired_switches_.counted_keys.empty() || !wired_switches_.stoppable_movers.empty();
    if (has_arrangements) {
        const std::uint64_t key = combined_key(SubgoalType::win_as_things_are, situation.whole);
        subgoals.push_back({key, win_as_things_are_priority, to_win});
    }
    add_switch_subgoals(state, situation, subgoals);
    add_power_up_subgoals(state, situation, subgoals);

    const double extra_distance = handicaps_.extra_distance(node, situation);
    const double share_of_turns = handicaps_.share_of_turns(state.dynamic);
    for (Subgoal& subgoal : subgoals) {
        subgoal.distance += extra_distance;
        subgoal.priority *= share_of_turns;
    }
    return subgoals;
}

void SubgoalFinder::add_switch_subgoals(const State& state, const Situation& situation,
                                        std::vector<Subgoal>& subgoals) {
    for (const int index : switches_to_consider(state)) {
        const Switch& button = compiled_.switches[index];
        const bool is_on = state.dynamic.switches[index].on;
        if (!is_on || button.mode == SwitchMode::toggle) {
            const std::uint64_t key = combined_key(SubgoalType::press_switch, situation.stage, index);
            const double away = distance_to(state, place_of(button, state));
            subgoals.push_back({key, is_key(button) ? fetch_priority : press_switch_priority, away});
        }
        if (!is_on && needs_a_prop(button, compiled_.player_in(state.dynamic))) {
            const std::uint64_t key = combined_key(SubgoalType::weigh_down_button, situation.stage, index);
            const std::optional<double> to_weigh_down = distance_to_weigh_down(state, button);
            if (to_weigh_down) subgoals.push_back({key, weigh_down_priority, *to_weigh_down});
        }
    }
}

void SubgoalFinder::add_power_up_subgoals(const State& state, const Situation& situation,
                                          std::vector<Subgoal>& subgoals) {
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
        const std::uint64_t key = combined_key(SubgoalType::take_power_up, situation.stage, pickup);
        subgoals.push_back({key, fetch_priority, distance_to(state, place_of(pickup))});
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
        const bool is_shut = pickups_left > 0 && compiled_.landmarks[goal].entity->as<Goal>()->needs_pickups;
        if (is_shut) {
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

std::optional<double> SubgoalFinder::distance_to_weigh_down(const State& state, const Switch& button) {
    // The prop's way counts double, so that moving it on is progress even where the player must first walk round it.
    constexpr double prop_way_weight = 2;
    constexpr double cost_of_grabbing = 200;  // Px. It makes picking a prop up count as progress.

    const DynamicState& dynamic = state.dynamic;
    const TargetPlace place = pressing_place(button, compiled_.player_in(dynamic));
    std::optional<double> least;
    for (PropIndex index = 0; index < std::ssize(dynamic.props); ++index) {
        const PropState& prop = dynamic.props[index];
        if (prop.grip == PropState::Grip::lost) continue;
        // One that is there already has not been enough, so another is wanted.
        const double on_button = compiled_.props[index].reach() + button.area.half.x / 2;
        if (distance(prop.position, place.now(dynamic.frames)) < on_button) continue;

        double cost = prop_way_weight * distances_.between(dynamic.frames, prop.position, place);
        if (index != dynamic.held) cost += cost_of_grabbing + distance(state.player.body.centre, prop.position);
        if (!least || cost < *least) least = cost;
    }
    return least;
}

}  // namespace apsis
