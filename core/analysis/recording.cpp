#include "core/analysis/recording.h"

#include <algorithm>

#include "core/sim/carry_over.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

/// A round figure for a type's size. The real one differs between systems, and the solver's answers must not.
template <class Type, std::size_t Bytes>
constexpr std::size_t about() {
    static_assert(sizeof(Type) <= 2 * Bytes, "This estimate has been outgrown.");
    return Bytes;
}

}  // namespace

std::size_t bytes_of(const State& state) {
    constexpr std::size_t flags_in_a_byte = 8;
    const DynamicState& dynamic = state.dynamic;
    std::size_t bytes = about<State, 720>();
    bytes += dynamic.sliders.size() * about<SliderState, 56>();
    bytes += dynamic.props.size() * about<PropState, 96>();
    bytes += dynamic.enemies.size() * about<EnemyState, 176>();
    bytes += dynamic.switches.size() * about<SwitchState, 8>();
    bytes += dynamic.wires.size() * about<WireState, 2>();
    bytes += (dynamic.taken.size() + dynamic.sources_off.size()) / flags_in_a_byte;
    return bytes;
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
        if (distance(positions[tick], other.positions[tick]) > parting_distance) return tick;
    }
    return std::nullopt;
}

std::optional<int> Trail::ticks_into_jump(int tick) const {
    const auto next_mark = std::ranges::upper_bound(marks, tick, {}, &Mark::tick);
    if (next_mark == marks.begin()) return std::nullopt;
    const Mark& last_mark = *(next_mark - 1);
    if (last_mark.type != EventType::jumped) return std::nullopt;
    return tick - last_mark.tick + 1;
}

Recording::Recording(const CompiledLevel& compiled, std::optional<Vec2> start, std::size_t max_bytes, int stride)
    : state_(initial_state(compiled, start)),
      before_(state_),
      replay_{.start = start},
      kept_{state_},
      most_kept_(std::max(max_bytes / bytes_of(state_), fewest_kept)),
      stride_(stride) {
    trail_.add(state_);
}

void Recording::record(const CompiledLevel& compiled, Input input) {
    if (owes_resync_) input.resync = true;
    owes_resync_ = false;
    if (compiled.props.empty()) input.resync = false;

    apsis::step(compiled, state_, input);
    replay_.append(input);
    trail_.add(state_);
    if (state_.tick % stride_ == 0) kept_.push_back(state_);
    if (kept_.size() > most_kept_) thin_out();
}

void Recording::thin_out() {
    stride_ *= 2;
    const int first = first_tick();
    std::erase_if(kept_, [&](const State& kept) { return kept.tick != first && kept.tick % stride_ != 0; });
}

const State& Recording::kept_at_or_before(int tick) const {
    return *(std::ranges::upper_bound(kept_, tick, {}, &State::tick) - 1);
}

void Recording::drop_future(const CompiledLevel& compiled) {
    if (!has_sought_) return;
    has_sought_ = false;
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
        if (state_.won) break;
        record(compiled, input);
    }
    before_ = state_;
}

void Recording::seek(const CompiledLevel& compiled, int tick) {
    tick = std::clamp(tick, first_tick(), trail_.last_tick());
    if (tick == state_.tick) return;
    state_ = kept_at_or_before(tick);
    for (const Input& input : replay_.between(state_.tick, tick)) apsis::step(compiled, state_, input);
    before_ = state_;
    has_sought_ = true;
}

void Recording::carry_over(const CompiledLevel& from, const CompiledLevel& to) {
    drop_future(from);
    state_ = carried_over(from, state_, to);
    before_ = state_;
    kept_ = {state_};
}

}  // namespace apsis
