#include "core/solver/search/prop_planner.h"

#include <algorithm>
#include <tuple>

#include "core/sim/props/stacks.h"
#include "core/solver/moves/bearings.h"
#include "core/solver/search/assignment.h"
#include "core/solver/search/node.h"

namespace apsis {
namespace {

/// In px. It makes picking a prop up count as progress, and leaving one on its button better than any swap.
constexpr double cost_of_handling = 200;
/// In px: more than a room is long. It is for a way that is shut for now, or that is likely to be too hard.
constexpr double cost_of_a_hindrance = 1500;

/// A ball that is rolling over a button has not come to it.
bool is_slow(const PropState& prop) {
    constexpr double slow_speed = 1.5;  // Px/s, from which a ball rolls on for about its own radius.
    return length(prop.velocity) < slow_speed;
}

bool is_among(const std::vector<PropIndex>& props, PropIndex prop) {
    return std::ranges::find(props, prop) != props.end();
}

bool is_pushed(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex prop) {
    return !can_carry(compiled.player_in(dynamic), compiled.props[prop].prop());
}

double mass_needed(const Switch& button) {
    return button.entity->as<Button>()->min_mass;
}

/// One that has only a corner on the button may come off it as the button sinks.
std::vector<PropIndex> props_well_on(const CompiledLevel& compiled, const DynamicState& dynamic, const Switch& button) {
    constexpr double most_overhang = 0.5;  // Of a prop's half width: how far its middle may be beyond the button's end.
    const Pose pose = dynamic.frames.moved(button.frame, button.area.pose);
    std::vector<PropIndex> props = props_on_button(compiled, dynamic, button.slider);
    std::erase_if(props, [&](PropIndex prop) {
        const double half_width = half_as_it_lies(compiled.props[prop], dynamic.props[prop]).x;
        return std::abs(pose.to_local(dynamic.props[prop].position).x) >
               button.area.half.x + most_overhang * half_width;
    });
    return props;
}

/// All that a plan depends on.
std::uint64_t key_of_lie(const DynamicState& dynamic) {
    constexpr double cell_size = 2;  // Px.
    Hash hash;
    for (const PropState& prop : dynamic.props)
        hash.add_word(combined_key(GridCell::at(prop.position, cell_size).key(), prop.grip, is_slow(prop)));
    for (const SwitchState& button : dynamic.switches) hash.add_word(button.on ? 1 : 0);
    for (const bool is_on : dynamic.sliders_on) hash.add_word(is_on ? 1 : 0);
    if (dynamic.granted) hash.add_word(dynamic.granted->likeness);
    return hash.value();
}

/// Each as a line along its length.
std::vector<Segment> shut_doors(const CompiledLevel& compiled, const DynamicState& dynamic) {
    std::vector<Segment> doors;
    for (SliderIndex index = 0; index < std::ssize(compiled.sliders); ++index) {
        if (!compiled.sliders[index].entity->is<Door>() || dynamic.sliders_on[index]) continue;
        const TurnedBox box = compiled.sliders[index].box({}, dynamic.frames);
        const Vec2 end = box.half.x > box.half.y ? Vec2{box.half.x, 0} : Vec2{0, box.half.y};
        doors.push_back({box.pose.to_world(-end), box.pose.to_world(end)});
    }
    return doors;
}

/// Those that lie on the buttons, and those nearest to the player.
std::vector<PropIndex> props_to_plan_with(const State& state, const std::vector<std::vector<PropIndex>>& lying) {
    constexpr std::size_t most_props = 96;  // Each is measured to each button, and tried in a swap with each other.
    const std::vector<PropState>& all = state.dynamic.props;
    std::vector<PropIndex> props;
    for (PropIndex prop = 0; prop < std::ssize(all); ++prop) {
        if (all[prop].grip != PropState::Grip::lost) props.push_back(prop);
    }
    if (props.size() <= most_props) return props;

    std::vector<Ranked> ranked;
    ranked.reserve(props.size());
    for (const PropIndex prop : props) ranked.push_back({distance(all[prop].position, state.player.body.centre), prop});
    for (const std::vector<PropIndex>& pile : lying) {
        for (const PropIndex prop : pile) ranked[std::ranges::lower_bound(props, prop) - props.begin()].cost = 0;
    }
    std::partial_sort(ranked.begin(), ranked.begin() + most_props, ranked.end());
    props.resize(most_props);
    for (std::size_t i = 0; i < most_props; ++i) props[i] = ranked[i].index;
    return props;
}

}  // namespace

const PropPlan& PropPlanner::plan_for(const State& state) {
    const std::uint64_t key = key_of_lie(state.dynamic);
    if (planned_for_ != key) make_plan(state);
    planned_for_ = key;
    return plan_;
}

void PropPlanner::make_plan(const State& state) {
    const DynamicState& dynamic = state.dynamic;
    std::vector<int> buttons = buttons_;
    std::erase_if(buttons, [&](int index) {
        return compiled_.switches[index].mode != SwitchMode::hold && dynamic.switches[index].on;
    });
    Loading loading;
    std::vector<std::vector<PropIndex>> lying;
    for (const int index : buttons) {
        loading.needs.push_back(mass_needed(compiled_.switches[index]));
        lying.push_back(props_well_on(compiled_, dynamic, compiled_.switches[index]));
    }

    shut_doors_ = shut_doors(compiled_, dynamic);
    plan_ = {.all = props_to_plan_with(state, lying)};
    for (const PropIndex prop : plan_.all) {
        loading.masses.push_back(compiled_.props[prop].prop().mass);
        std::vector<double>& costs = loading.costs.emplace_back();
        for (std::size_t i = 0; i < buttons.size(); ++i)
            costs.push_back(is_among(lying[i], prop) ? 0 : cost_of(state, {buttons[i], prop}));
    }

    const std::vector<int> button_of = assign_props(loading);
    std::vector<std::vector<PropIndex>> assigned(buttons.size());
    for (std::size_t i = 0; i < plan_.all.size(); ++i)
        (button_of[i] == spare_prop ? plan_.spare : assigned[button_of[i]]).push_back(plan_.all[i]);
    plan_.loose = plan_.spare;
    for (std::size_t i = 0; i < buttons.size(); ++i) note_button(state, buttons[i], assigned[i], lying[i]);
}

void PropPlanner::note_button(const State& state, int button, const std::vector<PropIndex>& assigned,
                              const std::vector<PropIndex>& lying) {
    double mass_there = 0;
    double mass_in_reach = 0;
    std::optional<PropJob> first;
    for (const PropIndex prop : assigned) {
        const double mass = compiled_.props[prop].prop().mass;
        const bool is_there = is_among(lying, prop) && is_slow(state.dynamic.props[prop]);
        if (is_there || !is_cornered(state, {button, prop})) mass_in_reach += mass;
        if (is_there) {
            mass_there += mass;
            continue;
        }
        plan_.loose.push_back(prop);
        const PropJob job = job_with(state, button, prop, static_cast<int>(assigned.size()));
        if (!first || distance_of(state, job) < distance_of(state, *first)) first = job;
    }
    if (first) plan_.jobs.push_back(*first);

    const double need = mass_needed(compiled_.switches[button]);
    constexpr double share_until_on = 0.25;  // It has yet to sink, or its load does not bear as it seems to.
    if (!is_enough(mass_there, need)) {
        plan_.buttons_left += mass_there > 0 ? 1 - mass_there / need : 1;
    } else if (!state.dynamic.switches[button].on) {
        plan_.buttons_left += share_until_on;
    }
    if (!is_enough(mass_in_reach, need)) plan_.buttons_left += 1;
}

double PropPlanner::way_of(const State& state, const PropJob& job) {
    const TargetPlace place = pressing_place(compiled_.switches[job.button], compiled_.player);
    return distances_.between(state.dynamic.frames, state.dynamic.props[job.prop].position, place);
}

PropJob PropPlanner::job_with(const State& state, int button, PropIndex prop, int props_wanted) {
    const DynamicState& dynamic = state.dynamic;
    PropJob job{button, prop, props_wanted, way_of(state, {button, prop})};
    const Segment way{dynamic.props[prop].position, button_place(state, button)};
    const auto is_in_the_way = [&](PropIndex other) {
        const Vec2 at = dynamic.props[other].position;
        const double reach = compiled_.props[other].reach();
        const bool is_at_button = distance(at, way.b) < compiled_.switches[button].area.half.x + reach;
        return other != prop && !is_at_button && distance(way.nearest(at), at) < reach;
    };
    job.hindrances = doors_between(way.a, way.b);
    if (is_pushed(compiled_, dynamic, prop))
        job.hindrances += static_cast<int>(std::ranges::count_if(plan_.all, is_in_the_way));
    return job;
}

double PropPlanner::cost_of(const State& state, const PropJob& job) {
    const PropState& prop = state.dynamic.props[job.prop];
    const Vec2 place = button_place(state, job.button);
    double way = way_of(state, job);
    way += cost_of_a_hindrance * doors_between(prop.position, place);
    // One in the hand is used first, wherever it has been carried to.
    if (job.prop == state.dynamic.held) return 1 + way / 2;
    if (!is_pushed(compiled_, state.dynamic, job.prop)) return cost_of_handling + way;

    constexpr double heaviest_push = 3.5;  // In the player's masses, for a crate of the usual friction.
    constexpr double cost_of_a_corner = 10 * cost_of_a_hindrance;
    const PropShape& shape = compiled_.props[job.prop];
    if (dot(place - prop.position, up_of(prop)) > shape.reach()) way += cost_of_a_hindrance;
    if (shape.prop().mass > heaviest_push * compiled_.player_in(state.dynamic).mass) way += cost_of_a_hindrance;
    if (is_cornered(state, job)) way += cost_of_a_corner;
    // Pushed props cannot pass each other. Two short ways cost less than one long one, so a row keeps its order.
    constexpr double way_at_cost = 16;  // Px.
    return cost_of_handling + way * way / way_at_cost;
}

Vec2 PropPlanner::button_place(const State& state, int button) const {
    return pressing_place(compiled_.switches[button], compiled_.player).now(state.dynamic.frames);
}

int PropPlanner::doors_between(Vec2 from, Vec2 to) const {
    const Segment way{from, to};
    const auto is_crossed = [&](const Segment& door) {
        const NearestPair pair = nearest_pair(way, door);
        return distance(way.at(pair.first), door.at(pair.second)) < 1;
    };
    return static_cast<int>(std::ranges::count_if(shut_doors_, is_crossed));
}

bool PropPlanner::is_cornered(const State& state, const PropJob& job) const {
    const DynamicState& dynamic = state.dynamic;
    if (!is_pushed(compiled_, dynamic, job.prop)) return false;
    const PropState& prop = dynamic.props[job.prop];
    const Vec2 up = up_of(prop);
    const double way = std::copysign(1, offset_along(prop.position, up, button_place(state, job.button)));
    const double room = half_as_it_lies(compiled_.props[job.prop], prop).x + compiled_.player_in(dynamic).radius;
    const std::optional<Contact> behind = ground_along(compiled_, dynamic, prop.position, right_of(up) * (-way * room));
    return behind && behind->slider == fixed_ground && !compiled_.gait_in(dynamic).stands_on(behind->normal, up);
}

bool PropPlanner::is_out_of_reach(const State& state, const PropJob& job) const {
    return job.hindrances > 0 || doors_between(state.player.body.centre, state.dynamic.props[job.prop].position) > 0;
}

std::optional<PropJob> PropPlanner::job_from(const State& state, int button) {
    const std::vector<PropJob>& jobs = plan_for(state).jobs;
    if (jobs.empty()) return std::nullopt;
    const auto rank = [&](const PropJob& job) {
        const bool needs_free_hands = state.dynamic.held != no_prop && job.prop != state.dynamic.held;
        return std::tuple(is_out_of_reach(state, job), needs_free_hands, job.button < button, job.button);
    };
    return std::ranges::min(jobs, {}, rank);
}

std::optional<PropJob> PropPlanner::job_at(const State& state, int button) {
    const PropPlan& plan = plan_for(state);
    const auto planned = std::ranges::find(plan.jobs, button, &PropJob::button);
    if (planned != plan.jobs.end()) return *planned;

    // What is there already has not been enough, so another is wanted.
    const std::vector<PropIndex> lying = props_well_on(compiled_, state.dynamic, compiled_.switches[button]);
    std::optional<PropJob> easiest;
    for (const PropIndex prop : plan.loose.empty() ? plan.all : plan.loose) {
        if (is_among(lying, prop)) continue;
        const PropJob job{button, prop, static_cast<int>(lying.size()) + 1, way_of(state, {button, prop})};
        if (!easiest || distance_of(state, job) < distance_of(state, *easiest)) easiest = job;
    }
    return easiest;
}

PropJob PropPlanner::with_other_prop(const State& state, const PropJob& job, int rank) {
    std::vector<Ranked> others;
    for (const PropIndex prop : plan_for(state).loose) {
        if (prop != job.prop) others.push_back({way_of(state, {job.button, prop}), prop});
    }
    if (others.empty()) return job;
    std::ranges::sort(others);
    return job_with(state, job.button, others[rank % others.size()].index, job.props_wanted);
}

double PropPlanner::distance_of(const State& state, const PropJob& job) const {
    // The prop's way counts double, so that moving it on is progress even where the player must first walk round it.
    constexpr double prop_way_weight = 2;
    const double to_bring = prop_way_weight * job.way + cost_of_a_hindrance * job.hindrances;
    if (job.prop == state.dynamic.held) return to_bring;
    return to_bring + cost_of_handling + distance(state.player.body.centre, state.dynamic.props[job.prop].position);
}

Delivery PropPlanner::delivery_of(const PropJob& job) const {
    const Switch& button = compiled_.switches[job.button];
    const TargetPlace top{button.area.pose.to_world(Vec2{0, -button.area.half.y}), button.frame};
    return {job.prop, top, button.area.half.x, job.props_wanted};
}

std::vector<PropPlanner> prop_planners(Guide& guide) {
    constexpr std::size_t most_planners = 4;  // Each plans for every new state.
    const std::vector<int>& all = guide.wired_switches.to_weigh_down;
    std::vector<PropPlanner> planners{{guide, all}};
    for (const Circuit& circuit : guide.compiled.circuits) {
        if (circuit.entity->as<Wire>()->logic != Logic::all || planners.size() == most_planners) continue;
        std::vector<int> buttons = all;
        std::erase_if(buttons, [&](int button) { return std::ranges::count(circuit.switches, button) == 0; });
        const bool is_new = std::ranges::count(planners, buttons, &PropPlanner::buttons) == 0;
        if (buttons.size() > 1 && is_new) planners.emplace_back(guide, std::move(buttons));
    }
    return planners;
}

TargetPlace pressing_place(const Switch& button, const Player& player) {
    const Pose& pose = button.area.pose;
    const bool is_trigger = button.slider == fixed_ground;
    if (is_trigger) return {pose.position, button.frame};
    return {pose.position + pose.up() * (player.height / 2), button.frame};
}

}  // namespace apsis
