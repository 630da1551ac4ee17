#include "core/sim/cues.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/level/art/level_art.h"
#include "core/sim/actors/moves.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// How fast the state's animation plays, where 1 is as it was drawn.
double animation_pace(const CompiledLevel& compiled, const State& state, SkinState shown) {
    constexpr double slowest_run = 0.4;  // Any slower, and the first step of a run would not be seen.
    constexpr double fastest = 2;        // After a launch or a dash, the legs would otherwise be a blur.
    const Player& tuning = compiled.player_in(state.dynamic);
    if (shown == SkinState::running)
        return std::clamp(std::abs(state.player.speed) / std::max(tuning.run_speed, 1.0), slowest_run, fastest);
    if (shown == SkinState::climbing)
        return std::min(length(velocity_against_carrier(compiled, state)) / std::max(tuning.climb_speed, 1.0), fastest);
    return 1;
}

DeathCue place_of_player(const CompiledLevel& compiled, const State& state) {
    const PlayerState& player = state.player;
    const Shift shift = state.dynamic.frames.shift(player.carrier);
    return {.carrier = player.carrier,
            .pose = shift.undone().moved(Pose{player.body.centre, right_of(player.body.up)}),
            .facing = player_skin_facing(compiled, state)};
}

bool may_change_landmarks(const Event& event) {
    return event.type == EventType::collected || event.type == EventType::checkpoint || event.type == EventType::died;
}

}  // namespace

SkinState player_skin_state(const CompiledLevel& compiled, const State& state) {
    constexpr double least_share_of_run = 0.05;  // Below this it is only coming to rest.
    const PlayerState& player = state.player;
    const MovesView moves = moves_in(compiled, state);
    if (moves.dashing) return SkinState::dashing;
    if (moves.climbing) return SkinState::climbing;
    if (player.grounded()) {
        const bool runs = !state.won && std::abs(signed_share_of_run(compiled, state)) > least_share_of_run;
        return runs ? SkinState::running : SkinState::idle;
    }
    if (moves.swimming) return SkinState::swimming;
    if (moves.wall_sliding) return SkinState::sliding;
    return dot(player.velocity, player.body.up) > 0 ? SkinState::rising : SkinState::falling;
}

double player_skin_facing(const CompiledLevel& compiled, const State& state) {
    const MovesView moves = moves_in(compiled, state);
    return moves.wall_sliding ? moves.wall_side : moves.facing;
}

Cues::Cues(const CompiledLevel& compiled, const State& start, Memory memory) : memory_(memory) {
    resume(compiled, start);
}

template <class Cue>
void Cues::remember(std::vector<Cue>& list, const Cue& cue) const {
    if (memory_ == Memory::latest) list.clear();
    list.push_back(cue);
}

template <class Visit>
void Cues::visit_parts(const CompiledLevel& compiled, const DynamicState& dynamic, Visit visit) {
    const auto list = [&](const auto& parts, auto value_of) {
        for (std::size_t i = 0; i < parts.size(); ++i) visit({parts[i].entity, value_of(i) ? 1 : 0});
    };
    list(compiled.sliders, [&](std::size_t i) { return dynamic.sliders_on[i]; });
    list(compiled.pads, [&](std::size_t i) { return dynamic.pads_off[i]; });
    list(compiled.switched_movers, [&](std::size_t i) { return dynamic.movers_on[i]; });
    list(compiled.enemies, [&](std::size_t i) { return dynamic.enemies[i].dead; });
    list(compiled.enemies,
         [&](std::size_t i) { return !dynamic.enemies[i].dead && dynamic.enemies[i].angry_ticks > 0; });
    for (std::size_t i = 0; i < compiled.switches.size(); ++i) {
        const Entity* entity = compiled.switches[i].entity;
        if (entity->is<Button>()) visit({entity, dynamic.switches[i].on ? 1 : 0});
    }
    for (SourceIndex i = 0; i < std::ssize(compiled.gravity.sources()); ++i) {
        const bool is_off = !dynamic.sources_off.empty() && dynamic.sources_off[i];
        if (const Entity* entity = compiled.gravity.entity_of(i)) visit({entity, is_off ? 1 : 0});
    }
}

template <class Visit>
void Cues::visit_landmarks(const CompiledLevel& compiled, const State& state, Visit visit) {
    for (int i = 0; i < std::ssize(compiled.landmarks); ++i) {
        const Entity* entity = compiled.landmarks[i].entity;
        const auto* goal = entity->as<Goal>();
        const bool is_locked = goal && goal->needs_pickups && state.dynamic.pickups_left > 0;
        visit({entity, is_locked || state.dynamic.taken[i] || state.checkpoint == i ? 1 : 0});
    }
}

std::vector<Cues::Change>::const_iterator Cues::change_after(const std::string& id, int tick) const {
    return std::ranges::partition_point(
        changes_, [&](const Change& change) { return std::tie(change.entity->id, change.tick) <= std::tie(id, tick); });
}

void Cues::note_status(Status& known, const Status& now, int tick) {
    if (std::exchange(known.value, now.value) == now.value) return;
    auto place = change_after(known.entity->id, tick);
    const bool has_earlier = place != changes_.begin() && (place - 1)->entity == known.entity;
    if (has_earlier && memory_ == Memory::latest) place = changes_.erase(place - 1);
    changes_.insert(place, {known.entity, tick});
}

void Cues::make_room() {
    if (!is_watching_) return;
    deaths_.reserve(1);
    changes_.reserve(parts_.size() + landmarks_.size());
}

void Cues::note_player(const CompiledLevel& compiled, const State& state) {
    PlayerCue cue{player_skin_state(compiled, state)};
    const auto has_happened = [&](EventType type) { return std::ranges::count(state.events, type, &Event::type) > 0; };
    // A jump in the air starts its animation again.
    const bool goes_on = !player_.empty() && player_.back().state == cue.state && !has_happened(EventType::jumped);
    if (goes_on) cue.seconds = player_.back().seconds + animation_pace(compiled, state, cue.state) * tick_seconds;
    remember(player_, cue);
    if (has_happened(EventType::died)) {
        place_.tick = state.tick;
        remember(deaths_, place_);
    }
    place_ = place_of_player(compiled, state);
}

void Cues::add(const CompiledLevel& compiled, const State& state) {
    if (!is_watching_ || state.tick != last_tick_ + 1) return;
    last_tick_ = state.tick;
    note_player(compiled, state);
    const auto note_in = [&](std::vector<Status>& known) {
        return [&, place = std::size_t{0}](const Status& now) mutable {
            if (place < known.size()) note_status(known[place], now, state.tick);
            ++place;
        };
    };
    visit_parts(compiled, state.dynamic, note_in(parts_));
    if (std::ranges::any_of(state.events, may_change_landmarks)) visit_landmarks(compiled, state, note_in(landmarks_));
}

void Cues::resume(const CompiledLevel& compiled, const State& state) {
    const std::ptrdiff_t later_ticks = last_tick_ - state.tick;
    player_.resize(later_ticks < 0 ? 0 : std::max<std::ptrdiff_t>(std::ssize(player_) - later_ticks, 0));
    std::erase_if(deaths_, [&](const DeathCue& death) { return death.tick > state.tick; });
    for (Change& change : changes_) change.entity = compiled.level.entities().find(change.entity->id);
    std::erase_if(changes_, [&](const Change& change) { return !change.entity || change.tick > state.tick; });
    last_tick_ = state.tick;
    is_watching_ = !art_of(compiled.level.settings()).skins.empty();
    if (!is_watching_) return changes_.clear();
    entities_ = compiled.level.entities();
    if (player_.empty()) player_.push_back({player_skin_state(compiled, state)});
    place_ = place_of_player(compiled, state);
    parts_.clear();
    visit_parts(compiled, state.dynamic, [&](const Status& status) { parts_.push_back(status); });
    landmarks_.clear();
    visit_landmarks(compiled, state, [&](const Status& status) { landmarks_.push_back(status); });
}

std::optional<PlayerCue> Cues::player_at(int tick) const {
    const std::ptrdiff_t ticks_ago = last_tick_ - tick;
    if (ticks_ago < 0 || ticks_ago >= std::ssize(player_)) return std::nullopt;
    return player_.rbegin()[ticks_ago];
}

std::optional<DeathCue> Cues::last_death_by(int tick) const {
    const auto later = std::ranges::upper_bound(deaths_, tick, {}, &DeathCue::tick);
    return later == deaths_.begin() ? std::nullopt : std::optional(*(later - 1));
}

std::optional<int> Cues::last_change_by(const std::string& id, int tick) const {
    const auto later = change_after(id, tick);
    if (later == changes_.begin() || (later - 1)->entity->id != id) return std::nullopt;
    return (later - 1)->tick;
}

}  // namespace apsis
