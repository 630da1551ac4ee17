#include "core/analysis/recording.h"
#include "core/sim/carry_over.h"
#include "core/sim/step.h"

namespace apsis {
std::size_t bytes_of(const State& state) {
    const DynamicState& dynamic = state.dynamic;
    return sizeof(State) + dynamic.sliders.size() * sizeof(SliderState) + dynamic.props.size() * sizeof(PropState) +
           dynamic.enemies.size() * sizeof(EnemyState) + dynamic.switches.size() * sizeof(SwitchState) +
           dynamic.wires.size() * sizeof(WireState) + (dynamic.taken.size() + dynamic.sources_off.size()) / 8;
}

bool moves_at_once(EventType type) {
    return type == EventType::died || type == EventType::teleported;
}

void Trail::add(const State& state) {
    const Vec2 now = state.player.body.centre;
    const Vec2 before = positions.empty() ? now : positions.back();
    for (const Event& event : state.events) {
        if (event.prop) continue;
        // By the end of its tick, the player has left the place of a jump, a death or a teleport.
        if (event.type == EventType::jumped || moves_at_once(event.type)) {
            marks.push_back({state.tick, event.type, before});
        } else if (event.type == EventType::landed || event.type == EventType::won) {
            marks.push_back({state.tick, event.type, now});
        }
    }
    positions.push_back(now);
}

void Trail::truncate(int last) {
    positions.resize(std::min(positions.size(), static_cast<std::size_t>(last) + 1));
    std::erase_if(marks, [&](const Mark& mark) { return mark.tick > last; });
}

std::optional<int> Trail::parts_from(const Trail& other) const {
    for (int tick = 0; tick <= std::min(last_tick(), other.last_tick()); ++tick) {
        if (distance(positions[tick], other.positions[tick]) > 1) return tick;
    }
    return std::nullopt;
}

std::optional<int> Trail::ticks_into_jump(int tick) const {
    const auto after = std::ranges::upper_bound(marks, tick, {}, &Mark::tick);
    if (after == marks.begin() || (after - 1)->type != EventType::jumped) return std::nullopt;
    return tick - (after - 1)->tick + 1;
}

Recording::Recording(const CompiledLevel& compiled, std::optional<Vec2> start, std::size_t max_bytes, int stride)
    : state_(initial_state(compiled, start)),
      before_(state_),
      replay_{.start = start},
      kept_{state_},
      most_kept_(std::max<std::size_t>(max_bytes / bytes_of(state_), 4)),
      stride_(stride) {
    trail_.add(state_);
}

void Recording::record(const CompiledLevel& compiled, const Input& input) {
    Input given = input;
    given.resync = (std::exchange(owes_resync_, false) || input.resync) && !compiled.props.empty();
    apsis::step(compiled, state_, given);
    replay_.append(given);
    trail_.add(state_);
    if (state_.tick % stride_ == 0) kept_.push_back(state_);
    if (kept_.size() <= most_kept_) return;
    stride_ *= 2;
    kept_.erase(
        std::remove_if(kept_.begin() + 1, kept_.end(), [&](const State& kept) { return kept.tick % stride_ != 0; }),
        kept_.end());
}

const State& Recording::kept_at_or_before(int tick) const {
    return *(std::ranges::upper_bound(kept_, tick, {}, &State::tick) - 1);
}

void Recording::drop_future(const CompiledLevel& compiled) {
    if (!std::exchange(sought_, false)) return;
    const int present = state_.tick;
    state_ = kept_at_or_before(present);
    const std::vector<Input> inputs = replay_.between(state_.tick, present);
    while (kept_.back().tick > state_.tick) kept_.pop_back();
    replay_.truncate(state_.tick);
    trail_.truncate(state_.tick);
    owes_resync_ = true;
    for (const Input& input : inputs) record(compiled, input);
}

void Recording::step(const CompiledLevel& compiled, Input input) {
    drop_future(compiled);
    before_ = state_;
    record(compiled, input);
}

void Recording::follow(const CompiledLevel& compiled, const Replay& replay, int ticks) {
    drop_future(compiled);
    for (const Input& input : replay.between(state_.tick, ticks)) {
        if (!state_.won) record(compiled, input);
    }
    before_ = state_;
}

void Recording::seek(const CompiledLevel& compiled, int tick) {
    tick = std::clamp(tick, first_tick(), trail_.last_tick());
    if (tick == state_.tick) return;
    state_ = kept_at_or_before(tick);
    for (const Input& input : replay_.between(state_.tick, tick)) apsis::step(compiled, state_, input);
    before_ = state_;
    sought_ = true;
}

void Recording::carry_over(const CompiledLevel& from, const CompiledLevel& to) {
    drop_future(from);
    before_ = state_ = carried_over(from, state_, to);
    kept_ = {state_};
}

}  // namespace apsis
