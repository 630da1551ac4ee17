#include "core/solver/search.h"
#include "core/analysis/recording.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

/// What a state's place in a pursuit is made of, beside its distance, all in px.
constexpr double cost_of_a_tick = 0.15;
constexpr double cost_of_an_expansion = 160;
constexpr std::size_t most_aims = 12;

std::uint64_t mixed(std::uint64_t key, std::initializer_list<double> more) {
    Hash hash;
    hash.add_word(key);
    for (const double part : more) hash.add(part + 0.5);
    return hash.value();
}

std::uint64_t with_place(std::uint64_t key, Vec2 point, double cell) {
    return mixed(key, {std::floor(point.x / cell), std::floor(point.y / cell)});
}

}  // namespace

Search::Search(const CompiledLevel& compiled, bool maps_ground)
    : compiled_(compiled), guide_(compiled), visits_(compiled, maps_ground) {
    bool needs_pickups = false;
    for (int i = 0; i < std::ssize(compiled.landmarks); ++i) {
        const auto* goal = compiled.landmarks[i].entity->as<Goal>();
        if (goal && goals_.size() < most_aims) goals_.push_back(i);
        needs_pickups = needs_pickups || (goal && goal->needs_pickups);
        if (compiled.landmarks[i].entity->is<Pickup>()) needed_pickups_.push_back(i);
    }
    if (!needs_pickups) needed_pickups_.clear();
    std::set<int> wired;
    for (const Circuit& circuit : compiled.circuits) wired.insert(circuit.switches.begin(), circuit.switches.end());
    wired_switches_.assign(wired.begin(), wired.end());
    nodes_.push_back({initial_state(compiled)});
    visits_.note(nodes_.back().state);
    file(0);
}

double Search::distance_to_goal(const State& state) {
    constexpr double worth_of_a_pickup = 3000;
    const Vec2 at = state.player.body.centre;
    const auto place_of = [&](int landmark) { return compiled_.landmarks[landmark].box.pose.position; };
    double least = goals_.empty() ? 0 : Box::endless;
    double to_pickup = Box::endless;
    for (const int pickup : needed_pickups_) {
        if (!state.dynamic.taken[pickup] && distance(at, place_of(pickup)) < 2 * to_pickup)
            to_pickup = std::min(to_pickup, guide_.distance(at, place_of(pickup)));
    }
    for (const int goal : goals_) {
        const bool waits =
            compiled_.landmarks[goal].entity->as<Goal>()->needs_pickups && state.dynamic.pickups_left > 0;
        least = std::min(least, waits ? to_pickup + worth_of_a_pickup * state.dynamic.pickups_left
                                      : guide_.distance(at, place_of(goal)));
    }
    return least;
}

void Search::pursue(std::uint64_t aim, double weight, double distance, int index) {
    const auto [entry, is_new] = pursuit_of_.try_emplace(aim, static_cast<int>(pursuits_.size()));
    if (is_new) pursuits_.push_back({.weight = weight});
    Pursuit& pursuit = pursuits_[entry->second];
    pursuit.nodes.emplace(distance + cost_of_a_tick * nodes_[index].state.tick, index);
    bytes_ += is_new ? 256 : 32;
    if (distance < pursuit.nearest - 8) {
        pursuit.nearest = distance;
        pursuit.fatigue *= 0.3;
    }
    if (is_new) pursuit_order_.emplace(pursuit.fatigue * weight, entry->second);
}

void Search::pursue_switches(std::uint64_t wiring, int index) {
    const State& state = nodes_[index].state;
    const DynamicState& dynamic = state.dynamic;
    const Vec2 at = state.player.body.centre;
    std::vector<int> nearest = wired_switches_;
    if (nearest.size() > most_aims) {
        std::ranges::stable_sort(nearest, {}, [&](int i) {
            return distance(compiled_.switches[i].area.pose.position, at) + (dynamic.switches[i].on ? 1e7 : 0);
        });
        nearest.resize(most_aims);
    }
    for (const int i : nearest) {
        const Switch& button = compiled_.switches[i];
        const Vec2 top = button.area.pose.position +
                         button.area.pose.up() * (button.slider == fixed_ground ? 0 : compiled_.player.height / 2);
        const bool on = dynamic.switches[i].on;
        if (!on || button.mode == SwitchMode::toggle)
            pursue(mixed(wiring, {1, 1.0 * i}), 2, guide_.distance(at, top), index);

        const auto* pressed = button.entity->as<Button>();
        if (!pressed || on || (button.mode != SwitchMode::hold && pressed->min_mass <= compiled_.player.mass)) continue;
        double least = Box::endless;
        for (PropIndex p = 0; p < std::ssize(dynamic.props); ++p) {
            const Vec2 prop = dynamic.props[p].position;
            if (dynamic.props[p].grip == PropState::Grip::lost ||
                distance(prop, top) < compiled_.props[p].reach() + button.area.half.x / 2)
                continue;
            least =
                std::min(least, 2 * guide_.distance(prop, top) + (p == dynamic.held ? 0 : 200 + distance(at, prop)));
        }
        if (least < Box::endless) pursue(mixed(wiring, {2, 1.0 * i}), 0.5, least, index);
    }
}

void Search::file(int index) {
    const State& state = nodes_[index].state;
    const DynamicState& dynamic = state.dynamic;
    std::uint64_t wiring = 0;
    for (const int i : wired_switches_) wiring = mixed(wiring, {dynamic.switches[i].on ? 1.0 : 0.0});
    std::uint64_t situation = mixed(wiring, {1.0 * dynamic.held});
    for (PropIndex i = 0; i < std::ssize(dynamic.props); ++i)
        situation = i == dynamic.held ? situation : with_place(situation, dynamic.props[i].position, 96);

    // Props that lie about in many ways must not crowd out the plain ways on, so those have a pursuit of their own.
    const double to_goal = distance_to_goal(state);
    pursue(mixed(wiring, {3}), 0.5, to_goal, index);
    if (situation != mixed(wiring, {-1})) pursue(situation, 4, to_goal, index);
    pursue_switches(wiring, index);

    const std::uint64_t part = with_place(mixed(wiring, {needed_pickups_.empty() ? 0.0 : dynamic.pickups_left}),
                                          state.player.body.centre, state.player.grounded() ? 48 : 128);
    const auto [entry, is_new] = area_of_.try_emplace(mixed(part, {static_cast<double>(situation % 1'000'003)}),
                                                      static_cast<int>(areas_.size()));
    if (is_new) {
        areas_.push_back({.picks = std::log2(++crowding_[part]) * 2 + (state.player.grounded() ? 0 : 2)});
        area_order_.emplace(areas_.back().picks, entry->second);
    }
    areas_[entry->second].nodes.emplace(0, index);
    bytes_ += sizeof(Node) + bytes_of(state) - sizeof(State) + nodes_[index].inputs.size() * sizeof(HeldInput) +
              (is_new ? 512 : 320);
}

void Search::keep(Runner& runner, int parent) {
    const State& state = runner.state;
    if (state.deaths > 0 || runner.ticks() == 0) return;
    if (state.won) {
        route_ = route_to(parent);
        route_->inputs.insert(route_->inputs.end(), runner.inputs.inputs.begin(), runner.inputs.inputs.end());
        return;
    }
    Hash likeness;
    likeness.add_word(likeness_of(compiled_, state));
    for (const int pickup : needed_pickups_) likeness.add_word(state.dynamic.taken[pickup] ? 1 : 0);
    int time_left = 0;
    for (const SwitchState& button : state.dynamic.switches) time_left += button.ticks_left;
    const auto [entry, is_new] = time_left_.try_emplace(likeness.value(), time_left);
    if (!is_new && time_left <= entry->second + 5) return;
    entry->second = time_left;
    runner.state.physics = {};
    nodes_.push_back({std::move(runner.state), parent, std::move(runner.inputs.inputs)});
    file(static_cast<int>(nodes_.size()) - 1);
}

int Search::next_pursued() {
    const int place = pursuit_order_.top().second;
    pursuit_order_.pop();
    Pursuit& pursuit = pursuits_[place];
    const auto [rank, index] = pursuit.nodes.top();
    pursuit.nodes.pop();
    pursuit.nodes.emplace(rank + cost_of_an_expansion * (1 + nodes_[index].expansions), index);
    pursuit_order_.emplace(++pursuit.fatigue * pursuit.weight, place);
    return index;
}

int Search::next_spread() {
    const int place = area_order_.top().second;
    area_order_.pop();
    Area& area = areas_[place];
    while (area.nodes.top().first < nodes_[area.nodes.top().second].expansions) {
        const int stale = area.nodes.top().second;
        area.nodes.pop();
        area.nodes.emplace(nodes_[stale].expansions, stale);
    }
    area_order_.emplace(++area.picks, place);
    return area.nodes.top().second;
}

void Search::expand() {
    const int index = turn_++ % 3 == 2 ? next_spread() : next_pursued();
    const State& from = nodes_[index].state;
    const Attempt attempt = [&](const Move& move) {
        Runner runner(compiled_, from, visits_);
        move(runner);
        const int ticks = runner.ticks();
        steps_ += std::max(ticks, 1);
        if (!route_) keep(runner, index);
        return ticks;
    };
    nodes_[index].expansions++ == 0 ? try_usual_moves(compiled_, from, attempt)
                                    : try_odd_moves(compiled_, from, noise_, attempt);
}

Replay Search::route_to(int index) const {
    Replay route;
    for (; index >= 0; index = nodes_[index].parent)
        route.inputs.insert(route.inputs.end(), nodes_[index].inputs.rbegin(), nodes_[index].inputs.rend());
    std::reverse(route.inputs.begin(), route.inputs.end());
    return route;
}

}  // namespace apsis
