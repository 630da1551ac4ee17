#include "core/audit/difficulty/difficulty.h"

#include <fmt/core.h>
#include <algorithm>
#include <array>

#include "core/audit/difficulty/moments.h"

namespace apsis {

int rating_of(const Leeway& moment) {
    // In ticks: the narrowest window of each rating but the hardest.
    constexpr std::array<int, Difficulty::hardest - 1> least_windows{Difficulty::easy_window, 11, 7, 4};
    const auto is_missed = [&](int least) { return moment.window() < least; };
    return 1 + static_cast<int>(std::ranges::count_if(least_windows, is_missed));
}

std::string_view name_of_rating(int rating) {
    constexpr std::array<std::string_view, Difficulty::hardest + 1> names{"unrated", "easy",      "moderate",
                                                                          "hard",    "very hard", "extreme"};
    return names.at(static_cast<std::size_t>(rating));
}

std::string words_for(const Leeway& moment) {
    constexpr std::array<std::string_view, 3> names{"jump", "dash", "timed run"};
    const bool may_be_wider = moment.type == Leeway::Type::run ? moment.window() > 2 * Leeway::widest
                                                               : std::max(moment.early, moment.late) == Leeway::widest;
    return fmt::format("a {} that works for {} tick{}{}", names.at(static_cast<std::size_t>(moment.type)),
                       moment.window(), moment.window() == 1 ? "" : "s", may_be_wider ? " or more" : "");
}

Difficulty difficulty_of(const Solution& solution) {
    if (solution.verdict != Verdict::solved) return {};
    std::vector<Leeway> moments = in_order_of_ticks({solution.jumps, solution.dashes, solution.runs});
    if (moments.empty()) return {.rating = 1};
    const Leeway tightest = std::ranges::min(moments, {}, &Leeway::window);
    return {rating_of(tightest), tightest, std::move(moments)};
}

}  // namespace apsis
