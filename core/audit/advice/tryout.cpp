#include "core/audit/advice/tryout.h"

#include <algorithm>

#include "core/sim/carry_over.h"
#include "core/sim/step.h"
#include "core/sim/tick.h"

namespace apsis::advising {

Tryout::Tryout(const Territory& territory, const Obstacle& obstacle, const Remedy& remedy, int made, Budget& budget)
    : territory_(territory), obstacle_(obstacle), remedy_(remedy), made_(made), budget_(budget) {
    const NodeIndex stand = remedy.starts_near ? territory.stand_nearest(*remedy.starts_near) : obstacle.stand;
    start_ = start_before(stand);
    const Replay to_stand = route_to(territory.expedition().tree(), stand);
    for (const Input& input : to_stand.between(territory.state_of(start_).tick, to_stand.ticks()))
        run_up_.append(input);
}

bool Tryout::crosses_with(int amount) {
    const std::unique_ptr<Take> take = take_with(amount);
    return take && (plays(*take, last_route_) || searches(*take));
}

bool Tryout::crosses_by_nudging(int amount) {
    constexpr std::size_t most_inputs = 12;  // The last ones: a run-up, and a jump with its moves in the air.
    const std::unique_ptr<Take> take = take_with(amount);
    if (!take) return false;
    if (plays(*take, last_route_)) return true;
    const std::size_t count = last_route_.inputs.size();
    for (const int ticks : {1, -1, 2, -2, 4, -4}) {
        for (std::size_t i = count - std::min(count, most_inputs); i + 1 < count && !budget_.is_spent(); ++i) {
            Replay nudged = last_route_;
            nudged.inputs[i].ticks += ticks;
            if (nudged.inputs[i].ticks >= 0 && plays(*take, nudged)) return true;
        }
    }
    return false;
}

Replay Tryout::whole_route() const {
    Replay route = route_to(territory_.expedition().tree(), start_);
    if (last_wait_ticks_ > 0) route.inputs.push_back({.ticks = last_wait_ticks_});
    route.inputs.insert(route.inputs.end(), last_route_.inputs.begin(), last_route_.inputs.end());
    return route;
}

NodeIndex Tryout::start_before(NodeIndex stand) const {
    constexpr int run_up_ticks = 45;
    const SearchTree& tree = territory_.expedition().tree();
    const auto is_too_late = [&](const SearchNode& node) {
        const State& state = node.state;
        const bool wants_run_up =
            state.tick > tree[stand].state.tick - run_up_ticks && territory_.heeds(tree[node.parent].state);
        return wants_run_up || !state.player.is_held_up() || (remedy_.is_at_work && remedy_.is_at_work(state));
    };
    NodeIndex start = stand;
    while (tree[start].parent != no_node && is_too_late(tree[start])) start = tree[start].parent;
    return start;
}

std::unique_ptr<Tryout::Take> Tryout::take_with(int amount) {
    budget_.spend(steps_to_compile(remedy_.level));
    const std::optional<Mend> mend = mended(remedy_, amount);
    if (!mend) return nullptr;
    auto take = std::make_unique<Take>(Take{.compiled = CompiledLevel(mend->level)});
    const State& start = territory_.state_of(start_);
    take->start = carried_over(territory_.compiled(), start, take->compiled);
    if (const std::optional<Contact>& support = start.player.support)
        take->start.player.body.centre +=
            start.dynamic.frames.turned(support->frame, remedy_.stand_shift * (amount - made_));
    take->quest = quest_on(take->compiled, amount);
    wait_for_platform(*take);
    return take;
}

void Tryout::wait_for_platform(Take& take) {
    constexpr int longest_wait = 30 * ticks_per_second;
    constexpr int ticks_to_get_there = 90;  // A run-up and a jump.
    constexpr double as_near = 4;           // Px. It need not wait a whole round for so little.
    const SliderIndex platform = obstacle_.landing.platform;
    if (platform == fixed_ground || take.compiled.sliders[platform].route.size() < 2) return;

    State state = take.start;
    double least = Box::endless;
    for (int tick = 1; tick <= longest_wait && state.deaths == 0 && state.player.is_held_up(); ++tick) {
        step(take.compiled, state, {});
        const double away = take.compiled.slider_box(state.dynamic, platform).distance_to(obstacle_.from);
        if (tick < ticks_to_get_there || away >= least - as_near) continue;
        least = away;
        take.wait_ticks = tick - ticks_to_get_there;
    }
    for (int tick = 0; tick < take.wait_ticks; ++tick) step(take.compiled, take.start, {});
    budget_.spend(longest_wait + take.wait_ticks);
}

Quest Tryout::quest_on(const CompiledLevel& compiled, int amount) const {
    const Landing& landing = obstacle_.landing;
    const Segment swept{landing.place.rest, landing.place.rest + remedy_.landing_shift * (amount - made_)};
    const Entity* thing = obstacle_.thing ? compiled.level.entities().find(obstacle_.thing->key()) : nullptr;
    const auto is_past = [this, swept, thing](const State& state) {
        const bool is_there = thing ? has_just_worked(state, *thing) : has_landed(state, swept);
        return state.won || (is_there && territory_.heeds(state));
    };
    const TargetPlace place{swept.b + landing.normal * (compiled.player.height / 2), landing.place.frame};
    return {.ends_at = is_past, .place = place};
}

bool Tryout::has_landed(const State& state, const Segment& swept) const {
    constexpr double landing_reach = 64;  // Px. It is well past the edge of what has been stood on.
    const std::optional<Contact>& support = state.player.support;
    const Landing& landing = obstacle_.landing;
    if (!support || support->prop != no_prop || support->slider != landing.platform) return false;
    if (landing.platform != fixed_ground) return true;
    if (support->frame != landing.place.frame) return false;
    const Vec2 point = state.dynamic.frames.unmoved(support->frame, support->point);
    return distance(point, swept.nearest(point)) <= landing_reach && !territory_.covers(support->frame, point);
}

bool Tryout::plays(const Take& take, const Replay& route) {
    constexpr std::size_t extra_ticks = 30;  // With less of the change, the same move may take longer.
    std::vector<Input> inputs = route.between(0, route.ticks());
    if (inputs.empty()) return false;
    inputs.insert(inputs.end(), extra_ticks, Input{.move = inputs.back().move, .jump = inputs.back().jump});
    State state = take.start;
    Replay played;
    for (const Input& input : inputs) {
        step(take.compiled, state, input);
        played.append(input);
        if (take.quest.is_over(state)) break;
    }
    budget_.spend(played.ticks());
    if (!take.quest.is_met(state)) return false;
    last_route_ = std::move(played);
    last_wait_ticks_ = take.wait_ticks;
    return true;
}

bool Tryout::searches(const Take& take) {
    budget_.spend(steps_for_a_guide);
    Guide guide(take.compiled);
    Search search(guide, take.start, take.quest);
    search.follow(run_up_);
    // A race is run afresh, since the search would be slow to back out of a route that has dawdled.
    if (!remedy_.starts_near) search.follow(last_route_);

    const std::int64_t steps = steps_for_a_search(take);
    Budget budget = budget_.at_most(steps);
    const std::optional<Replay> route = search.run(budget, steps);
    if (!route) return false;
    last_route_ = *route;
    last_wait_ticks_ = take.wait_ticks;
    return true;
}

std::int64_t Tryout::steps_for_a_search(const Take& take) const {
    constexpr double length_of_a_place = 400;  // Px: a run-up and a long jump.
    constexpr double most_places = 4;
    const double way = distance(take.start.player.body.centre, obstacle_.to);
    const double places = std::clamp(way / length_of_a_place, 1.0, most_places);
    return static_cast<std::int64_t>(places * static_cast<double>(steps_for_a_place(take.compiled)));
}

}  // namespace apsis::advising
