#include "core/solver/budget.h"

#include <algorithm>
#include <limits>

#include "core/base/parallel.h"

namespace apsis {

Budget::Budget(Limits limits) : limits_(std::move(limits)) {
    if (limits_.threads == 0) limits_.threads = core_count();
}

Budget Budget::until(std::function<bool()> should_stop, int threads) {
    const auto interrupt = [should_stop = std::move(should_stop)]() -> std::optional<std::string> {
        if (should_stop && should_stop()) return "It was stopped.";
        return std::nullopt;
    };
    return Budget({.steps = std::numeric_limits<std::int64_t>::max(),
                   .memory = std::numeric_limits<std::size_t>::max(),
                   .threads = threads,
                   .interrupt = interrupt});
}

Budget Budget::at_most(std::int64_t steps) {
    Budget part(limits_);
    part.whole_ = this;
    part.limits_.steps = std::min(steps, steps_left());
    if (limits_.seconds) part.limits_.seconds = *limits_.seconds - seconds_passed();
    return part;
}

Budget Budget::share(double fraction) {
    // A double cannot hold the largest count of steps, which stands for no limit.
    constexpr double most_steps = 1e18;
    const double steps = std::min(fraction * static_cast<double>(steps_left()), most_steps);
    Budget part = at_most(static_cast<std::int64_t>(steps));
    if (part.limits_.seconds) *part.limits_.seconds *= fraction;
    return part;
}

Budget Budget::beside(std::size_t bytes_held) {
    Budget part = at_most(steps_left());
    part.limits_.memory -= std::min(bytes_held, limits_.memory);
    return part;
}

void Budget::spend(std::int64_t steps) {
    for (Budget* budget = this; budget; budget = budget->whole_) budget->spent_ += steps;
}

std::int64_t Budget::steps_left() const {
    return std::max<std::int64_t>(limits_.steps - spent_, 0);
}

std::optional<std::string> Budget::reason_to_stop() const {
    if (steps_left() == 0) return "No route was found within the budget of steps.";
    if (is_out_of_time()) return "No route was found in the time given.";
    return limits_.interrupt ? limits_.interrupt() : std::nullopt;
}

double Budget::seconds_passed() const {
    return std::chrono::duration<double>(Clock::now() - started_).count();
}

}  // namespace apsis
