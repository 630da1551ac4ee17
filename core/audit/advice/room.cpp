#include "core/audit/advice/room.h"

#include <cmath>

#include <array>
#include "core/audit/advice/expedition.h"
#include "core/audit/difficulty/difficulty.h"
#include "core/sim/step.h"

namespace apsis::advising {
namespace {

/// The most forgiving route through a level that is near a lead, if one is found.
Solution forgiving_route_near(const Level& level, const Replay& lead, Budget& budget) {
    constexpr std::int64_t most_steps = 150'000;  // For each of the search and the easing.
    budget.spend(steps_to_compile(level) + steps_for_a_guide);
    const CompiledLevel compiled(level);
    Guide guide(compiled);
    Search search(guide, initial_state(compiled));
    search.follow(lead);
    Budget for_search = budget.at_most(most_steps);
    const std::optional<Replay> route = search.run(for_search, most_steps);
    if (!route) return {};

    Solution solution{.verdict = Verdict::solved, .replay = *route, .steps = search.steps()};
    RouteLeeway leeway = leeway_of(compiled, initial_state(compiled), route->between(0, route->ticks()), budget, 0);
    if (budget.is_spent()) return {};
    solution.jumps = std::move(leeway.jumps);
    solution.dashes = std::move(leeway.dashes);
    Budget for_easing = budget.at_most(most_steps);
    return most_forgiving(guide, std::move(solution), for_easing);
}

}  // namespace

std::optional<Plan> with_room(const Plan& plan, Budget& budget) {
    constexpr int moderate = 2;
    // In px, as `Plan::size`. A ledge needs the first, and a gap the last.
    constexpr std::array<double, 3> margins{12, 24, 48};
    if (plan.doses.size() != 1 || budget.is_spent()) return std::nullopt;
    const Dose& least = plan.doses.front();
    int rating = difficulty_of(forgiving_route_near(plan.level, plan.route, budget)).rating;

    std::optional<Plan> roomy;
    for (const double margin : margins) {
        if (rating <= moderate || budget.is_spent()) break;
        const int amount = least.amount + static_cast<int>(std::ceil(margin / least.remedy.size_of_one));
        std::optional<Mend> mend = mended(least.remedy, amount);
        if (!mend) break;
        const Solution solution = forgiving_route_near(mend->level, plan.route, budget);
        const int new_rating = difficulty_of(solution).rating;
        if (solution.verdict != Verdict::solved || new_rating >= rating) continue;
        rating = new_rating;
        mend->words += ", to leave some room";
        roomy = {{{least.remedy, amount, *mend}}, mend->level, {.inputs = solution.replay.inputs}};
    }
    return roomy;
}

}  // namespace apsis::advising
