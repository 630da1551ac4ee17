#pragma once

#include "core/solver/solve.h"

namespace apsis {

struct Guide;

/// How hard a route is, by its tightest moment.
struct Difficulty {
    static constexpr int hardest = 5;
    /// In ticks. A moment that works for so many is easy, and nothing is spent on making it easier.
    static constexpr int easy_window = 17;

    int rating = 0;                  ///< From 1, which is easy. It is 0 where there is no route.
    std::optional<Leeway> tightest;  ///< Nothing if the route has no moment that needs timing.
    std::vector<Leeway> moments;     ///< Its jumps, dashes and timed runs, by their ticks. They may overlap.
};

/// For how many ticks a moment works, as a rating.
int rating_of(const Leeway& moment);
/// As "easy".
std::string_view name_of_rating(int rating);
/// As "a jump that works for 5 ticks".
std::string words_for(const Leeway& moment);
Difficulty difficulty_of(const Solution& solution);

/// A solved solution, with the most forgiving route that can be found within the budget.
Solution most_forgiving(Guide& guide, Solution solution, Budget& budget);

}  // namespace apsis
