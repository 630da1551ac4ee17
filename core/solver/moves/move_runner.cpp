#include "core/solver/moves/move_runner.h"

#include <algorithm>

#include "core/sim/likeness.h"
#include "core/sim/step.h"
#include "core/solver/moves/abilities.h"

namespace apsis {

void MoveRunner::tick(Input input) {
    if (state_.dynamic.held != no_prop) {
        const double carry_aim = angle_of(player().body.up) + carry_tilt_;
        input.aim = std::round(carry_aim / carry_aim_step) * carry_aim_step;
    }
    tick_aimed(input);
}

void MoveRunner::tick_aimed(Input input) {
    if (is_over()) return;
    // A copied state builds its props' physics anew. A replay of the route must do so at the same tick to be exact.
    input.resync = ticks() == 0 && !compiled_.props.empty();
    const int deaths_before = state_.deaths;
    step(compiled_, state_, input);
    recording_.append(input);
    const bool has_died = state_.deaths > deaths_before;
    is_over_ = has_died || quest_.is_over(state_);
    if (!has_died) visits_.note(state_);
    const bool is_fork = fork_finder_.follow(compiled_, state_);
    if (is_fork) fork();
}

void MoveRunner::fork() const {
    if (!is_over() && ticks() > 0) arrive_(state_, recording_.inputs);
}

void MoveRunner::finish() const {
    if (ticks() > 0 && !quest_.is_failed(state_)) arrive_(state_, recording_.inputs);
}

void MoveRunner::repeat(int ticks, const Input& input) {
    for (int i = 0; i < ticks && !is_over(); ++i) tick(input);
}

void MoveRunner::wait_until(const std::function<bool()>& is_done, int most_ticks) {
    for (int i = 0; i < most_ticks; ++i) {
        if (is_over() || is_done()) return;
        tick({});
    }
}

void MoveRunner::hold_until_changed(const Input& input, int fewest_ticks, int most_ticks) {
    constexpr int ticks_between_looks = 2;  // Working out a likeness costs a good part of a tick.
    const std::uint64_t likeness_at_start = likeness_key(compiled_, state_);
    while (ticks() < most_ticks) {
        tick(input);
        if (is_over() || !can_stay(player())) return;
        const bool is_time_to_look = ticks() >= fewest_ticks && ticks() % ticks_between_looks == 0;
        if (is_time_to_look && likeness_key(compiled_, state_) != likeness_at_start) return;
    }
}

bool MoveRunner::just_happened(EventType type) const {
    return std::ranges::any_of(state_.events, [&](const Event& event) { return event.type == type && !event.prop; });
}

int stride_ticks(double speed) {
    constexpr double stride = 16;   // Px. A little more than the search needs to tell two places on the ground apart.
    constexpr int most_ticks = 30;  // For a player who can hardly move.
    const double seconds = stride / std::max(speed, 1.0);
    return std::clamp(ticks_in(seconds), 1, most_ticks);
}

}  // namespace apsis
