#include "core/solver/tidy.h"
#include <deque>
#include "core/analysis/recording.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

using Inputs = std::vector<Input>;

constexpr std::int64_t tidying_steps = 400'000;

/// In ticks: a change of input is worth a short wait, and a jump a longer one.
int cost_of(const Inputs& inputs) {
    int cost = static_cast<int>(inputs.size());
    for (std::size_t i = 1; i < inputs.size(); ++i)
        cost += (inputs[i].move != inputs[i - 1].move ? 8 : 0) + (inputs[i].jump && !inputs[i - 1].jump ? 14 : 0) +
                (inputs[i].grab || inputs[i].fire ? 10 : 0);
    return cost;
}

class Tidier {
public:
    Tidier(const CompiledLevel& compiled, Inputs inputs)
        : compiled_(compiled), inputs_(std::move(inputs)), states_{initial_state(compiled)} {}

    const Inputs& inputs() const { return inputs_; }
    bool is_spent() const { return steps_ >= tidying_steps; }

    /// Takes the changed inputs if they win and cost no more. They are the same up to `first`.
    bool attempt(Inputs changed, std::size_t first) {
        // A change may leave the player a little behind.
        changed.insert(changed.end(), 20, Input{.move = changed.empty() ? 0 : changed.back().move});
        // Going on from a copy is exact only where the props' physics is rebuilt anyway.
        while (first > 0 && !compiled_.props.empty() && !(changed[first].resync && inputs_[first].resync)) --first;
        while (states_.size() <= first) {
            State& next = states_.emplace_back(std::move(states_.back()));
            states_[states_.size() - 2] = next;
            step(compiled_, next, inputs_[states_.size() - 2]);
        }
        State state = states_[first];
        while (state.tick < std::ssize(changed) && !state.won && state.deaths == 0)
            step(compiled_, state, changed[state.tick]);
        steps_ += (state.tick - static_cast<int>(first) + 1) * (compiled_.props.empty() ? 1 : 3);
        changed.resize(static_cast<std::size_t>(state.tick));
        if (!state.won || state.deaths > 0 || cost_of(changed) > cost_of(inputs_)) return false;
        inputs_ = std::move(changed);
        states_.resize(first + 1);
        return true;
    }

    /// Tries to do without the stretch of like input that starts at a tick. Returns where to look next.
    std::size_t simplify_at(std::size_t from) {
        const auto end_of = [&](std::size_t start, auto part) {
            std::size_t to = start;
            while (to < inputs_.size() && part(inputs_[to]) == part(inputs_[start])) ++to;
            return to;
        };
        const auto moving = [](const Input& input) { return input.move; };
        const auto tried = [&](std::size_t to, const std::function<void(Input&)>& change) {
            Inputs changed = inputs_;
            std::for_each(changed.begin() + static_cast<std::ptrdiff_t>(from),
                          changed.begin() + static_cast<std::ptrdiff_t>(to), change);
            return changed != inputs_ && attempt(std::move(changed), from);
        };
        const auto cut = [&](std::size_t start, std::size_t to) {
            Inputs changed = inputs_;
            changed.erase(changed.begin() + static_cast<std::ptrdiff_t>(start),
                          changed.begin() + static_cast<std::ptrdiff_t>(to));
            return to > start && to < inputs_.size() && attempt(std::move(changed), start);
        };
        const Input input = inputs_[from];
        const Input before = from > 0 ? inputs_[from - 1] : Input{.move = 2};
        if (input.jump && !before.jump && drop_jump_at(from)) return from + 1;
        if (input.move == before.move) return from + 1;
        const std::size_t to = end_of(from, moving);
        // A step back and the step forward that makes up for it go together.
        const std::size_t both = std::min(2 * to - from, inputs_.size());
        const bool simpler = (input.move == -before.move && cut(from, both)) || cut(from, to) ||
                             (from > 0 && tried(to, [&](Input& i) { i.move = before.move; })) ||
                             (input.move == 0 && to - from > 8 && cut(from, from + (to - from) / 2));
        return simpler && inputs_[std::min(from, inputs_.size() - 1)].move != input.move ? from : from + 1;
    }

private:
    /// Tries to do without the jump that starts at a tick, if need be by moving the next one a little.
    bool drop_jump_at(std::size_t from) {
        Inputs without = inputs_;
        std::size_t next = from;
        for (; next < without.size() && without[next].jump; ++next) without[next].jump = false;
        if (attempt(without, from)) return true;
        while (next < without.size() && !without[next].jump) ++next;
        std::size_t end = next;
        while (end < without.size() && without[end].jump) ++end;
        for (const int shift : {-3, 3, -6, 6, -10, 10, -15, 15}) {
            const auto start =
                static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(next) + shift));
            if (next == end || start < from) continue;
            Inputs moved = without;
            for (std::size_t tick = next; tick < end; ++tick) moved[tick].jump = false;
            for (std::size_t tick = start; tick < std::min(start + end - next, moved.size()); ++tick)
                moved[tick].jump = true;
            if (attempt(std::move(moved), from)) return true;
        }
        return false;
    }
    const CompiledLevel& compiled_;
    Inputs inputs_;
    std::deque<State> states_;  ///< From tick 0, as far as they have been needed.
    std::int64_t steps_ = 0;
};

}  // namespace

Replay tidied(const CompiledLevel& compiled, const Replay& route, const std::function<bool()>& should_stop) {
    // It keeps a state for every tick.
    constexpr std::size_t most_bytes = std::size_t{128} << 20U;
    if (bytes_of(initial_state(compiled)) * route.ticks() > most_bytes) return route;
    Tidier tidier(compiled, route.between(0, route.ticks()));
    for (int cost = std::numeric_limits<int>::max(); cost_of(tidier.inputs()) < cost;) {
        cost = cost_of(tidier.inputs());
        for (std::size_t tick = 0; tick < tidier.inputs().size() && !tidier.is_spent() && !should_stop();)
            tick = tidier.simplify_at(tick);
    }
    Inputs unbroken = tidier.inputs();
    for (Input& input : unbroken) input.resync = false;
    tidier.attempt(std::move(unbroken), 0);
    Replay tidy;
    for (const Input& input : tidier.inputs()) tidy.append(input);
    return tidy;
}

}  // namespace apsis
