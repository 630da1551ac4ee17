#include "core/audit/advice/crossing.h"

#include <algorithm>

#include "core/sim/carry_over.h"
#include "core/sim/step.h"

namespace apsis::advising {
namespace {

void append_to(Replay& route, const std::vector<Input>& inputs) {
    for (const Input& input : inputs) route.append(input);
}

/// Tries an obstacle with one amount of a remedy after another.
class Rehearsal {
public:
    Rehearsal(const Territory& territory, const Obstacle& obstacle, const Remedy& remedy, int made, Budget& budget)
        : territory_(territory), obstacle_(obstacle), remedy_(remedy), made_(made), budget_(budget) {
        const NodeIndex stand = remedy.starts_near ? territory.stand_nearest(*remedy.starts_near) : obstacle.stand;
        start_ = start_before(stand);
        const Replay to_stand = route_to(territory.expedition().tree(), stand);
        append_to(run_up_, to_stand.between(territory.state_of(start_).tick, to_stand.ticks()));
    }

    bool crosses_with(int amount) {
        const std::optional<Mend> mend = mended(remedy_, amount);
        if (!mend) return false;
        const CompiledLevel compiled(mend->level);
        budget_.spend(steps_to_prepare(mend->level));
        State start = carried_over(territory_.compiled(), territory_.state_of(start_), compiled);
        start.player.body.centre +=
            start.dynamic.frames.turned(frame_of_start(), remedy_.stand_shift * (amount - made_));
        const Quest quest = quest_on(compiled, amount);

        std::optional<Replay> route = last_route_ ? played_again(compiled, quest, start, *last_route_) : std::nullopt;
        if (!route) route = searched(compiled, quest, start);
        if (route) last_route_ = route;
        return route.has_value();
    }

    /// The last that crossed, from the spawn.
    Replay whole_route() const {
        Replay route = route_to(territory_.expedition().tree(), start_);
        if (last_route_) append_to(route, last_route_->between(0, last_route_->ticks()));
        return route;
    }

private:
    /// A node on the way to a stand that leaves room for a run-up.
    NodeIndex start_before(NodeIndex stand) const {
        constexpr int run_up_ticks = 45;
        const SearchTree& tree = territory_.expedition().tree();
        const auto is_too_late = [&](const State& state) {
            return state.tick > tree[stand].state.tick - run_up_ticks || !state.player.is_held_up() ||
                   (remedy_.is_at_work && remedy_.is_at_work(state));
        };
        NodeIndex start = stand;
        while (tree[start].parent != no_node && is_too_late(tree[start].state)) start = tree[start].parent;
        return start;
    }

    FrameIndex frame_of_start() const {
        const std::optional<Contact>& support = territory_.state_of(start_).player.support;
        return support ? support->frame : no_frame;
    }

    Quest quest_on(const CompiledLevel& compiled, int amount) const {
        const Landing& landing = obstacle_.landing;
        const Segment swept{landing.place.rest, landing.place.rest + remedy_.landing_shift * (amount - made_)};
        const Entity* thing = obstacle_.thing ? compiled.level.entities().find(obstacle_.thing->key()) : nullptr;
        const auto is_past = [this, swept, thing](const State& state) {
            return state.won || (thing ? has_just_worked(state, *thing) : has_landed(state, swept));
        };
        const TargetPlace place{swept.b + landing.normal * (compiled.player.height / 2), landing.place.frame};
        return {.ends_at = is_past, .place = place};
    }

    /// `swept` is where the change has taken the landing.
    bool has_landed(const State& state, const Segment& swept) const {
        constexpr double landing_reach = 64;  // Px. It is well past the edge of what has been stood on.
        const std::optional<Contact>& support = state.player.support;
        const Landing& landing = obstacle_.landing;
        if (!support || support->prop != no_prop || support->slider != landing.platform) return false;
        if (landing.platform != fixed_ground) return true;
        if (support->frame != landing.place.frame) return false;
        const Vec2 point = state.dynamic.frames.unmoved(support->frame, support->point);
        return distance(point, swept.nearest(point)) <= landing_reach && !territory_.covers(support->frame, point);
    }

    std::optional<Replay> played_again(const CompiledLevel& compiled, const Quest& quest, State state,
                                       const Replay& route) const {
        constexpr std::size_t extra_ticks = 30;  // With less of the change, the same move may take longer.
        std::vector<Input> inputs = route.between(0, route.ticks());
        if (inputs.empty()) return std::nullopt;
        inputs.insert(inputs.end(), extra_ticks, Input{.move = inputs.back().move, .jump = inputs.back().jump});
        Replay played;
        for (const Input& input : inputs) {
            step(compiled, state, input);
            played.append(input);
            if (quest.is_over(state)) break;
        }
        budget_.spend(played.ticks());
        return quest.is_met(state) ? std::optional(played) : std::nullopt;
    }

    std::optional<Replay> searched(const CompiledLevel& compiled, const Quest& quest, const State& start) const {
        Guide guide(compiled);
        Search search(guide, start, quest);
        search.follow(run_up_);
        // A race is run afresh, since the search would be slow to back out of a route that has dawdled.
        if (last_route_ && !remedy_.starts_near) search.follow(*last_route_);
        const std::int64_t steps = steps_for_a_try(compiled, start);
        Budget budget = budget_.at_most(steps);
        return search.run(budget, steps);
    }

    std::int64_t steps_for_a_try(const CompiledLevel& compiled, const State& start) const {
        constexpr double length_of_a_place = 400;  // Px: a run-up and a long jump.
        constexpr double most_places = 4;
        const double way = distance(start.player.body.centre, obstacle_.to);
        const double places = std::clamp(way / length_of_a_place, 1.0, most_places);
        return static_cast<std::int64_t>(places * static_cast<double>(steps_for_a_place(compiled)));
    }

    const Territory& territory_;
    const Obstacle& obstacle_;
    const Remedy& remedy_;
    const int made_;
    Budget& budget_;
    NodeIndex start_ = no_node;
    Replay run_up_;                     ///< From the start to the stand.
    std::optional<Replay> last_route_;  ///< From the start.
};

/// The most that leaves the level sound, up to `most`.
int most_that_fits(const Remedy& remedy, int made, int most, const Budget& budget) {
    const auto spoils = [&](int amount) { return !mended(remedy, amount); };
    if (!spoils(most)) return most;
    return least_that_passes(made, most, spoils, [&] { return !budget.must_hurry(); }) - 1;
}

}  // namespace

std::optional<Crossing> least_crossing(const Territory& territory, const Obstacle& obstacle, const Remedy& remedy,
                                       const Amounts& known, Budget& budget) {
    if (budget.is_spent()) return std::nullopt;
    Rehearsal rehearsal(territory, obstacle, remedy, known.made, budget);
    const auto crosses = [&](int amount) { return rehearsal.crosses_with(amount); };
    const auto can_go_on = [&] { return !budget.is_spent(); };

    // The amount that is made has failed an expedition, but no search that was aimed at this obstacle.
    int fails = known.made - 1;
    int works = 0;
    const bool has_hint = known.earlier && *known.earlier > known.made;
    if (has_hint && crosses(*known.earlier)) {
        works = *known.earlier;
        const bool is_still_least = !can_go_on() || !crosses(works - 1);
        if (is_still_least) return Crossing{works, rehearsal.whole_route()};
        works -= 1;
    } else {
        if (has_hint) fails = *known.earlier;
        works = most_that_fits(remedy, known.made, std::max(remedy.most, 2 * known.made), budget);
        if (works <= std::max(fails, known.made) || !can_go_on() || !crosses(works)) return std::nullopt;
    }
    const int least = least_that_passes(fails, works, crosses, can_go_on);
    return Crossing{least, rehearsal.whole_route()};
}

}  // namespace apsis::advising
