#include "core/analysis/recording.h"

#include <algorithm>

#include "core/runtime/obey.h"
#include "core/sim/actors/power_ups.h"
#include "core/sim/carry_over.h"
#include "core/sim/game/changed_level.h"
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
    bytes += dynamic.frames.moves.size() * about<Frames::Move, 80>();
    bytes += dynamic.mover_clocks.size() * about<int, 4>();
    bytes += (dynamic.taken.size() + dynamic.sources_off.size()) / flags_in_a_byte;
    return bytes;
}

Recording::Recording(const CompiledLevel& compiled, std::optional<Vec2> start, std::size_t max_bytes, int stride)
    : state_(initial_state(compiled, start)),
      before_(state_),
      replay_{.start = start},
      cues_(compiled, state_, Cues::Memory::whole_run),
      kept_{state_},
      most_kept_(std::max(max_bytes / bytes_of(state_), fewest_kept)),
      stride_(stride) {
    trail_.add(compiled, state_);
}

void Recording::obey_commands(const CompiledLevel& compiled) {
    // On an edited level some may be refused, and the run then shows what comes of that.
    static_cast<void>(obey_those_due(compiled, state_, replay_.commands));
}

void Recording::record(const CompiledLevel& compiled, Input input) {
    if (owes_resync_) input.resync = true;
    owes_resync_ = false;
    const std::shared_ptr<const ChangedLevel> level_before = state_.changed;
    obey_commands(compiled);
    const CompiledLevel& played = level_in(compiled, state_);
    if (played.props.empty()) input.resync = false;
    if (state_.changed != level_before) cues_.resume(played, state_);

    apsis::step(played, state_, input);
    replay_.append(input);
    trail_.add(played, state_);
    cues_.add(played, state_);
    if (state_.tick % stride_ == 0) kept_.push_back(state_);
    if (kept_.size() > most_kept_) thin_out();
}

void Recording::thin_out() {
    stride_ *= 2;
    const int first = first_tick();
    std::erase_if(kept_, [&](const State& kept) { return kept.tick != first && kept.tick % stride_ != 0; });
}

void Recording::go_back_to_kept(const CompiledLevel& compiled, int tick) {
    state_ = *(std::ranges::upper_bound(kept_, tick, {}, &State::tick) - 1);
    if (is_retuned_) grant_again(compiled, state_);
}

void Recording::drop_future(const CompiledLevel& compiled) {
    if (!has_sought_) return;
    has_sought_ = false;
    const int present = state_.tick;
    go_back_to_kept(compiled, present);
    const std::vector<Input> inputs = replay_.between(state_.tick, present);
    while (kept_.back().tick > state_.tick) kept_.pop_back();
    replay_.truncate(present);
    const std::vector<TimedCommand> commands = replay_.commands;
    replay_.truncate(state_.tick);
    replay_.commands = commands;
    trail_.truncate(state_.tick);
    cues_.resume(level_in(compiled, state_), state_);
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
        std::ranges::copy(commands_at(replay.commands, state_.tick), std::back_inserter(replay_.commands));
        record(compiled, input);
    }
    before_ = state_;
}

void Recording::seek(const CompiledLevel& compiled, int tick) {
    tick = std::clamp(tick, first_tick(), trail_.last_tick());
    if (tick == state_.tick) return;
    go_back_to_kept(compiled, tick);
    for (const Input& input : replay_.between(state_.tick, tick)) {
        obey_commands(compiled);
        apsis::step(level_in(compiled, state_), state_, input);
    }
    before_ = state_;
    has_sought_ = true;
}

void Recording::take_up_tuning(const CompiledLevel& compiled) {
    is_retuned_ = true;
    grant_again(compiled, state_);
    grant_again(compiled, before_);
}

void Recording::drop_physics() {
    state_ = State(state_);
    owes_resync_ = true;
}

void Recording::carry_over(const CompiledLevel& from, const CompiledLevel& to) {
    drop_future(from);
    state_ = carried_over(from, state_, to);
    before_ = state_;
    kept_ = {state_};
    cues_.resume(to, state_);
}

}  // namespace apsis
