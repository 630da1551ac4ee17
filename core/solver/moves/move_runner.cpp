#include "core/solver/moves/move_runner.h"

#include <algorithm>

#include "core/sim/step.h"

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
    step(compiled_, state_, input);
    recording_.append(input);
    if (state_.deaths == 0) visits_.note(state_);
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

bool MoveRunner::just_happened(EventType type) const {
    return std::ranges::any_of(state_.events, [&](const Event& event) { return event.type == type && !event.prop; });
}

}  // namespace apsis
