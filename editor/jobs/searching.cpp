#include "editor/jobs/searching.h"

#include <algorithm>

#include "core/audit/difficulty/difficulty.h"
#include "core/base/parallel.h"
#include "editor/convert/pictures/level_picture.h"

namespace apsis {
namespace {

/// The ticks from `first` to `last`, as a trail of their own.
Trail trail_between(const Trail& whole, int first, int last) {
    last = std::min(last, whole.last_tick());
    if (first > last) return {};
    Trail part;
    part.positions.assign(whole.positions.begin() + first, whole.positions.begin() + last + 1);
    for (Trail::Mark mark : whole.marks) {
        if (mark.tick < first || mark.tick > last) continue;
        mark.tick -= first;
        part.marks.push_back(std::move(mark));
    }
    for (const Trail::Ride& ride : whole.rides) {
        const int from = std::max(ride.first_tick, first);
        const int to = std::min(ride.end_tick(), last + 1);
        if (from >= to) continue;
        const auto start = ride.at_rest.begin() + (from - ride.first_tick);
        part.rides.push_back({from - first, ride.carrier, Points(start, start + (to - from))});
    }
    return part;
}

}  // namespace

int background_search_threads() {
    return std::max(core_count() - 1, 1);
}

Interrupt interrupt_on(const Worker::Stop& stop) {
    return [&stop] { return stop ? std::optional<std::string>("The search was stopped.") : std::nullopt; };
}

SolverAnswer answer_of(const CompiledLevel& compiled, const Solution& solution) {
    SolverAnswer answer{.solution = solution};
    if (!answer.is_solved()) return answer;
    answer.route = trail_of(compiled, solution.replay);
    const Difficulty difficulty = difficulty_of(solution);
    for (const Leeway& moment : difficulty.moments)
        answer.stretches.push_back({rating_of(moment), trail_between(answer.route, moment.tick, moment.last_tick)});
    std::ranges::stable_sort(answer.stretches, {}, &SolverAnswer::Stretch::rating);
    return answer;
}

}  // namespace apsis
