#include "core/solver/route_map.h"

#include <algorithm>

#include "core/base/hash.h"
#include "core/sim/motion/carrying.h"
#include "core/solver/carried.h"
#include "core/solver/grid_cell.h"

namespace apsis {
namespace {

constexpr double waypoint_cell = 2 * RouteMap::reach;

bool has_event(const State& state, EventType type) {
    return std::ranges::find(state.events, type, &Event::type) != state.events.end();
}

int gains_of(const CompiledLevel& compiled, const DynamicState& dynamic) {
    const auto is_had = [&](const Switch& key) { return key.landmark >= 0 && dynamic.taken[key.landmark]; };
    int gains = static_cast<int>(std::ranges::count_if(compiled.switches, is_had));
    if (compiled.goal_needs_pickups) gains += compiled.pickups - dynamic.pickups_left;
    if (dynamic.granted) gains += static_cast<int>(dynamic.granted->pickups.size());
    return gains;
}

std::uint64_t setting_of(const State& state, bool may_die) {
    constexpr double prop_cell_size = 32;  // Px: the usual crate.
    const DynamicState& dynamic = state.dynamic;
    Hash hash;
    for (const SwitchState& button : dynamic.switches) hash.add(button.on);
    for (const PropState& prop : dynamic.props)
        hash.add_word(carried_cell_key(dynamic.frames, prop.frame, prop.position, prop_cell_size));
    for (const EnemyState& enemy : dynamic.enemies) hash.add(enemy.dead);
    hash.add(dynamic.held);
    hash.add(dynamic.shots.empty());
    if (may_die) hash.add(state.checkpoint);
    return hash.value();
}

/// Whether the last tick worked a switch, a prop or a gun. Pushing makes no event, so a prop that moves nearby counts.
bool works_something(const State& state, bool may_die) {
    constexpr double near_prop = 128;  // Px: more than a large crate is pushed from, or is held at.
    const auto is_work = [&](const Event& event) {
        switch (event.type) {
            case EventType::pressed:
            case EventType::grabbed:
            case EventType::dropped:
            case EventType::fired:
            case EventType::killed: return true;
            case EventType::checkpoint: return may_die;
            default: return false;
        }
    };
    const auto is_moved = [&](const PropState& prop) {
        return prop.awake && prop.still_ticks == 0 && distance(prop.position, state.player.body.centre) < near_prop;
    };
    return std::ranges::any_of(state.events, is_work) || std::ranges::any_of(state.dynamic.props, is_moved);
}

bool is_same_play(const Input& a, const Input& b) {
    return a.move == b.move && a.climb == b.climb && a.jump == b.jump && a.dash == b.dash && a.grab == b.grab &&
           a.fire == b.fire;
}

bool is_standing(const PlayerState& player) {
    return player.grounded() && !player.dash.active();
}

}  // namespace

Vec2 Foothold::now(const State& state) const {
    const Vec2 slid = platform == fixed_ground ? Vec2{} : state.dynamic.sliders[platform].offset;
    return state.dynamic.frames.moved(frame, place + slid);
}

Foothold foothold_of(const CompiledLevel& compiled, const State& state) {
    Foothold footing{.frame = carrier_of_player(compiled, state)};
    footing.place = state.dynamic.frames.unmoved(footing.frame, state.player.body.centre);
    const SliderIndex slider = state.player.support ? state.player.support->slider : fixed_ground;
    if (slider != fixed_ground && compiled.sliders[slider].entity->is<Platform>()) {
        footing.platform = slider;
        footing.place -= state.dynamic.sliders[slider].offset;
    }
    return footing;
}

RouteMap::RouteMap(const RouteWork& work, const Replay& route, int first_tick)
    : compiled_(work.compiled), may_die_(work.quest.may_die), inputs_(inputs_of(route)) {
    constexpr double longest_leg_of_walk = 48;  // Px.
    State state = initial_state(compiled_, route.start);
    while (state.tick < first_tick) step(compiled_, state, inputs_[state.tick]);
    int errands = 0;
    bool has_just_landed = false;
    bool holds_jump = state.last_input.jump;
    while (state.tick < tick_count(inputs_)) {
        const bool was_standing = is_standing(state.player);
        const Waypoint here = was_standing || waypoints_.empty() ? waypoint_at(state, errands) : Waypoint{};
        Input& input = inputs_[state.tick];
        step(compiled_, state, input);
        if (works_something(state, may_die_)) ++errands;

        const bool jumps = has_event(state, EventType::jumped) || has_event(state, EventType::wall_jumped);
        holds_jump = jumps || (holds_jump && input.jump && !was_standing);
        input.jump = holds_jump;
        input.dash = has_event(state, EventType::dashed);

        const bool is_flying = !is_standing(state.player);
        const auto starts_leg = [&] {
            return has_just_landed || is_flying || !is_same_play(input, inputs_[here.tick - 1]) ||
                   distance(here.footing.place, waypoints_.back().footing.place) >= longest_leg_of_walk;
        };
        if (waypoints_.empty() || (was_standing && starts_leg())) {
            add(here, was_standing);
            waypoints_.back().waits = is_same_play(input, {});
        }
        Waypoint& leg = waypoints_.back();
        leg.presses += (jumps ? 1 : 0) + (input.dash ? 1 : 0);
        leg.flies = leg.flies || is_flying;
        leg.climbs = leg.climbs || state.player.on_ladder();
        leg.waits = leg.waits && !leg.flies;
        has_just_landed = !was_standing && !is_flying;
    }
    add(waypoint_at(state, errands), false);
    work.budget.spend(state.tick);
}

int RouteMap::first_from(int tick) const {
    const auto found = std::ranges::lower_bound(waypoints_, tick, {}, &Waypoint::tick);
    return std::min(static_cast<int>(found - waypoints_.begin()), last());
}

std::span<const Input> RouteMap::leg(int index) const {
    return {inputs_.begin() + (*this)[index].tick, inputs_.begin() + (*this)[index + 1].tick};
}

bool RouteMap::is_long_wait(int index) const {
    constexpr int fewest_ticks = 6;
    return (*this)[index].waits && std::ssize(leg(index)) >= fewest_ticks;
}

std::vector<int> RouteMap::near(const Foothold& footing, int first) const {
    std::vector<int> found;
    const auto cell = in_cell_.find(GridCell::at(footing.place, waypoint_cell).key());
    if (cell == in_cell_.end()) return found;
    for (const int index : std::span(std::ranges::lower_bound(cell->second, first), cell->second.end())) {
        const Foothold& there = (*this)[index].footing;
        if (there.shares_carrier(footing) && distance(there.place, footing.place) <= reach) found.push_back(index);
    }
    return found;
}

bool RouteMap::has_gains_of(const State& state, int index) const {
    return state.deaths <= (*this)[index].deaths && gains_of(compiled_, state.dynamic) >= (*this)[index].gains;
}

bool RouteMap::has_setting_of(const State& state, int index) const {
    return setting_of(state, may_die_) == (*this)[index].setting;
}

Waypoint RouteMap::waypoint_at(const State& state, int errands) const {
    return {.tick = state.tick,
            .footing = foothold_of(compiled_, state),
            .speed = state.player.speed,
            .deaths = state.deaths,
            .gains = gains_of(compiled_, state.dynamic),
            .errands = errands,
            .setting = setting_of(state, may_die_)};
}

void RouteMap::add(const Waypoint& waypoint, bool is_on_ground) {
    waypoints_.push_back(waypoint);
    if (!is_on_ground) return;
    for (const Vec2 corner : {Vec2{-reach, -reach}, Vec2{-reach, reach}, Vec2{reach, -reach}, Vec2{reach, reach}}) {
        std::vector<int>& cell = in_cell_[GridCell::at(waypoint.footing.place + corner, waypoint_cell).key()];
        if (cell.empty() || cell.back() != last()) cell.push_back(last());
    }
}

bool has_moving_parts(const CompiledLevel& compiled) {
    const auto is_platform = [](const Slider& slider) { return slider.entity->is<Platform>(); };
    return !compiled.frame_tree.empty() || std::ranges::any_of(compiled.sliders, is_platform);
}

bool keeps_time(const CompiledLevel& compiled) {
    return !compiled.frame_tree.empty() || !compiled.sliders.empty() || !compiled.circuits.empty() ||
           !compiled.ledges.empty() || !compiled.enemies.empty() || !compiled.props.empty();
}

}  // namespace apsis
