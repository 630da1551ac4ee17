#include "core/solver/search/subgoals.h"

#include <algorithm>

namespace apsis {
namespace {

enum class SubgoalType { win, win_with_props_so, press_switch, weigh_down_button };

// Winning and weighing down a button each take many moves, and get most of the turns. A switch is usually a short walk.
// Each way that the props can lie is a subgoal of its own, and there are very many of those, so each gets little.
constexpr double win_priority = 2;
constexpr double weigh_down_priority = 2;
constexpr double press_switch_priority = 0.5;
constexpr double win_with_props_so_priority = 0.25;

/// Of goals, and of switches. Each is measured for every new state, and takes one of the distance field's targets.
constexpr std::size_t most_targets_of_a_sort = 12;

/// Where the player's centre is when it presses a switch: standing on a button, or inside a trigger.
Vec2 pressing_place(const Switch& button, const Player& player) {
    const Pose& pose = button.area.pose;
    const bool is_trigger = button.slider == fixed_ground;
    if (is_trigger) return pose.position;
    return pose.position + pose.up() * (player.height / 2);
}

/// Whether the player alone cannot both turn it on and leave it so.
bool needs_a_prop(const Switch& button, const Player& player) {
    const auto* pressed = button.entity->as<Button>();
    if (!pressed) return false;
    return button.mode == SwitchMode::hold || pressed->min_mass > player.mass;
}

}  // namespace

SubgoalFinder::SubgoalFinder(const CompiledLevel& compiled, const Objectives& objectives,
                             std::vector<int> wired_switches)
    : compiled_(compiled), field_(compiled), goals_(objectives.goals), wired_switches_(std::move(wired_switches)) {
    if (goals_.size() > most_targets_of_a_sort) goals_.resize(most_targets_of_a_sort);
    if (objectives.pickups_may_help) pickups_ = objectives.pickups;
}

std::vector<Subgoal> SubgoalFinder::subgoals_of(const State& state, const Situation& situation) {
    std::vector<Subgoal> subgoals;

    // The first takes no notice of the props, so that their many arrangements cannot crowd out the plain way on. The
    // second gives each arrangement a chance, as when a crate has been pushed to where it makes a step.
    const double to_win = distance_to_win(state);
    subgoals.push_back({combined_key(SubgoalType::win, situation.switches), win_priority, to_win});
    if (!compiled_.props.empty()) {
        const std::uint64_t key = combined_key(SubgoalType::win_with_props_so, situation.whole);
        subgoals.push_back({key, win_with_props_so_priority, to_win});
    }

    for (const int index : switches_to_consider(state)) {
        const Switch& button = compiled_.switches[index];
        const bool is_on = state.dynamic.switches[index].on;
        if (!is_on || button.mode == SwitchMode::toggle) {
            const std::uint64_t key = combined_key(SubgoalType::press_switch, situation.switches, index);
            const Vec2 place = pressing_place(button, compiled_.player);
            subgoals.push_back({key, press_switch_priority, field_.distance_between(state.player.body.centre, place)});
        }
        if (!is_on && needs_a_prop(button, compiled_.player)) {
            const std::uint64_t key = combined_key(SubgoalType::weigh_down_button, situation.switches, index);
            const std::optional<double> to_weigh_down = distance_to_weigh_down(state, button);
            if (to_weigh_down) subgoals.push_back({key, weigh_down_priority, *to_weigh_down});
        }
    }
    return subgoals;
}

double SubgoalFinder::distance_to_win(const State& state) {
    // In px. It is more than the way to the next pickup usually is, so that taking one always counts as progress.
    constexpr double cost_of_a_pickup = 3000;
    if (goals_.empty()) return 0;

    const int pickups_left = state.dynamic.pickups_left;
    const double through_pickups = distance_to_pickup(state) + cost_of_a_pickup * pickups_left;
    double least = Box::endless;
    for (const int goal : goals_) {
        const bool is_shut = pickups_left > 0 && compiled_.landmarks[goal].entity->as<Goal>()->needs_pickups;
        if (is_shut) {
            least = std::min(least, through_pickups);
        } else {
            least = std::min(least, field_.distance_between(state.player.body.centre, position_of(goal)));
        }
    }
    return least;
}

double SubgoalFinder::distance_to_pickup(const State& state) {
    // A pickup that is this many times as far as the best, even in a straight line, is not worth measuring.
    constexpr double hopeless_ratio = 2;
    const Vec2 player = state.player.body.centre;
    double least = Box::endless;
    for (const int pickup : pickups_) {
        if (state.dynamic.taken[pickup]) continue;
        if (distance(player, position_of(pickup)) >= hopeless_ratio * least) continue;
        least = std::min(least, field_.distance_between(player, position_of(pickup)));
    }
    return least;
}

std::vector<int> SubgoalFinder::switches_to_consider(const State& state) const {
    std::vector<int> switches = wired_switches_;
    if (switches.size() <= most_targets_of_a_sort) return switches;

    // Those that are off come first, and then the nearest.
    const auto rank = [&](int index) {
        const double away = distance(compiled_.switches[index].area.pose.position, state.player.body.centre);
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
    const Vec2 place = pressing_place(button, compiled_.player);
    std::optional<double> least;
    for (PropIndex index = 0; index < std::ssize(dynamic.props); ++index) {
        const PropState& prop = dynamic.props[index];
        if (prop.grip == PropState::Grip::lost) continue;
        // One that is there already has not been enough, so another is wanted.
        const double on_button = compiled_.props[index].reach() + button.area.half.x / 2;
        if (distance(prop.position, place) < on_button) continue;

        double cost = prop_way_weight * field_.distance_between(prop.position, place);
        if (index != dynamic.held) cost += cost_of_grabbing + distance(state.player.body.centre, prop.position);
        if (!least || cost < *least) least = cost;
    }
    return least;
}

}  // namespace apsis
