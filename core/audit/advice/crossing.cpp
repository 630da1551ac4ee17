#include "core/audit/advice/crossing.h"

#include <algorithm>

#include "core/audit/advice/tryout.h"

namespace apsis::advising {
namespace {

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
    Tryout tryout(territory, obstacle, remedy, known.made, budget);
    const auto can_go_on = [&] { return !budget.is_spent(); };
    const auto crosses = [&](int amount) { return can_go_on() && tryout.crosses_with(amount); };

    // The amount that is made has failed an expedition, but no search that was aimed at this obstacle.
    int fails = known.made - 1;
    int works = 0;
    // What it took before an edit may have been nudged down from what a search can find.
    constexpr int most_nudged = 4;
    const int hint = known.earlier.value_or(0);
    if (hint > known.made && crosses(hint + most_nudged)) {
        works = hint + most_nudged;
        if (crosses(hint - 1)) {
            works = hint - 1;
        } else {
            fails = hint - 1;
        }
    } else {
        works = most_that_fits(remedy, known.made, std::max(remedy.most, 2 * known.made), budget);
        if (works <= known.made || !crosses(works)) return std::nullopt;
    }
    const int easy = least_that_passes(fails, works, crosses, can_go_on);

    int least = easy;
    while (least > known.made && can_go_on() && tryout.crosses_by_nudging(least - 1)) --least;
    return Crossing{least, easy, tryout.whole_route()};
}

}  // namespace apsis::advising
