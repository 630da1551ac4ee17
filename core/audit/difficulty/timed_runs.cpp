#include "core/audit/difficulty/timed_runs.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/solver/walks.h"

namespace apsis {
namespace {

/// Whether the player has set something going that it now has to beat.
bool is_racing(const CompiledLevel& compiled, const State& state) {
    for (SliderIndex i = 0; i < std::ssize(compiled.sliders); ++i) {
        if (compiled.sliders[i].entity->is<Door>() && state.dynamic.sliders[i].velocity != Vec2{}) return true;
    }
    return ticks_on_switches(state) > 0 || !state.dynamic.pulses.empty();
}

bool was_killed_by_enemy(const State& state) {
    return std::ranges::any_of(state.events, [](const Event& event) {
        return event.type == EventType::died && event.entity && event.entity->is<Enemy>();
    });
}

/// Goes along a route, and at one waypoint after another lets the player hesitate.
class RunFinder {
public:
    RunFinder(const RouteWork& work, const Replay& route) : work_(work), map_(work, route, 0), route_(work, route) {}

    std::vector<Leeway> find(int first_tick) && {
        constexpr int ticks_between_probes = longest_hesitation;
        int last_probe = 0;
        for (int index = 0; index < map_.last() && !work_.budget.is_spent(); ++index) {
            const State& state = route_.state_at(map_[index].tick);
            if (map_.is_long_wait(index)) {
                end_run();
                wait_ = {index, state};
                continue;
            }
            const bool is_fresh = index == 0 || map_[index - 1].flies || map_[index - 1].waits;
            const bool is_due = is_fresh || state.tick - last_probe >= ticks_between_probes;
            if (!is_due || state.tick < first_tick || !state.player.grounded()) continue;
            last_probe = state.tick;
            probe(index, state);
        }
        end_run();
        return std::move(runs_);
    }

private:
    struct Wait {
        int index = 0;
        State start;
    };
    struct OpenRun {
        Leeway leeway;
        int end = 0;  ///< The waypoint by which it is over.
    };

    void probe(int index, const State& state) {
        const int end = horizon_of(index, is_racing(work_.compiled, state));
        const int late = end == index ? longest_hesitation : ticks_to_spare(state, index, end);
        if (late == longest_hesitation) return end_run();
        if (!open_)
            open_ = {{.tick = state.tick, .at = state.player.body.centre, .late = late, .type = Leeway::Type::run}};
        open_->leeway.late = std::min(open_->leeway.late, late);
        open_->leeway.last_tick = std::min(state.tick + longest_hesitation, map_[end].tick);
        open_->end = end;
    }

    /// The waypoint up to which a hesitation is followed. A wait makes up for it, and a jump has a leeway of its own,
    /// though that says nothing of a race.
    int horizon_of(int index, bool races) const {
        constexpr int ticks_followed = 60;
        int end = index;
        while (end < map_.last() && map_[end].tick - map_[index].tick < ticks_followed && !map_.is_long_wait(end)) {
            const bool changes_carrier = !map_[end + 1].footing.shares_carrier(map_[index].footing);
            if (map_[end].presses > 0 && (changes_carrier || !races)) break;
            ++end;
            if (changes_carrier) break;
        }
        return end;
    }

    int ticks_to_spare(const State& state, int index, int end) const {
        const auto fails = [&](int ticks) { return !gets_through_late(state, ticks, index, end); };
        // One long pause is not enough to go by, as something fast may have come round again by then.
        if (std::ranges::none_of(std::array{longest_hesitation, 17, 10, 5}, fails)) return longest_hesitation;
        int ticks = 0;
        while (!fails(ticks + 1)) ++ticks;
        return ticks;
    }

    /// The player stops dead, and goes on at the speed that it had. So it loses time, and not its run-up.
    bool gets_through_late(State state, int ticks, int index, int end) const {
        const double speed = std::exchange(state.player.speed, 0);
        Rehearsal pause(work_, state);
        pause.steer(ticks, 0);
        state = pause.state();
        state.player.speed = speed;
        Rehearsal run(work_, state);
        // A person sees an enemy coming, and jumps it sooner.
        return gets_along(work_, map_, run, index, end) || was_killed_by_enemy(run.state());
    }

    bool gets_through_after(const Wait& wait, int shift, int end) const {
        Rehearsal run(work_, wait.start);
        run.steer(static_cast<int>(std::ssize(map_.leg(wait.index))) + shift, 0);
        return gets_along(work_, map_, run, wait.index + 1, end);
    }

    /// Starting sooner helps only if the clock runs without the player, so that starting later does harm.
    int ticks_early(const OpenRun& run) const {
        constexpr int furthest_wait = 4 * ticks_per_second;
        constexpr int ticks_of_doubt = 2;  // A hesitation on the way costs a little more than a late start.
        if (!wait_ || run.leeway.tick - map_[wait_->index + 1].tick > furthest_wait) return 0;
        if (gets_through_after(*wait_, run.leeway.late + 1 + ticks_of_doubt, run.end)) return 0;
        const int most =
            std::min(longest_hesitation - run.leeway.late, static_cast<int>(map_.leg(wait_->index).size()));
        int ticks = 0;
        while (ticks < most && gets_through_after(*wait_, -ticks - 1, run.end)) ++ticks;
        return ticks;
    }

    void end_run() {
        if (!open_) return;
        open_->leeway.early = ticks_early(*open_);
        runs_.push_back(open_->leeway);
        open_.reset();
    }

    const RouteWork& work_;
    const RouteMap map_;
    RoutePlayer route_;
    std::optional<Wait> wait_;  ///< The last so far.
    std::optional<OpenRun> open_;
    std::vector<Leeway> runs_;
};

}  // namespace

int ticks_on_switches(const State& state) {
    int ticks = 0;
    for (const SwitchState& button : state.dynamic.switches) ticks += button.ticks_left;
    return ticks;
}

std::vector<Leeway> timed_runs_of(const RouteWork& work, const Replay& route, int first_tick) {
    if (!keeps_time(work.compiled)) return {};
    return RunFinder(work, route).find(first_tick);
}

}  // namespace apsis
