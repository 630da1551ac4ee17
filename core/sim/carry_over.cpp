#include "core/sim/carry_over.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/mechanisms/wires.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

/// Calls `carry(old place, new place)` for each entity that is the same in both lists.
template <class Part, class Carry>
void for_each_unchanged(const std::vector<Part>& from, const std::vector<Part>& to, Carry carry) {
    for (int now = 0; now < std::ssize(to); ++now) {
        const int was = index_of(from, to[now].entity->id);
        if (was >= 0 && *from[was].entity == *to[now].entity) carry(was, now);
    }
}

DynamicState carried_things(const CompiledLevel& from, const DynamicState& old, const CompiledLevel& to,
                            DynamicState dynamic) {
    for_each_unchanged(from.sliders, to.sliders, [&](int was, int now) { dynamic.sliders[now] = old.sliders[was]; });
    for_each_unchanged(from.switches, to.switches,
                       [&](int was, int now) { dynamic.switches[now] = old.switches[was]; });
    for_each_unchanged(from.props, to.props, [&](int was, int now) {
        dynamic.props[now] = old.props[was];
        dynamic.props[now].awake = old.props[was].grip != PropState::Grip::lost;
        if (old.held == was) dynamic.held = now;
    });
    for_each_unchanged(from.enemies, to.enemies, [&](int was, int now) {
        EnemyState& enemy = dynamic.enemies[now] = old.enemies[was];
        enemy.support.reset();
        enemy.source = no_source;
        enemy.room = to.room_at(enemy.body.centre, -1);
    });
    for_each_unchanged(from.landmarks, to.landmarks, [&](int was, int now) {
        dynamic.taken[now] = old.taken[was];
        dynamic.pickups_left -= old.taken[was] ? 1 : 0;
    });
    dynamic.shots = old.shots;
    dynamic.wires.clear();
    start_wires(to, dynamic);
    return dynamic;
}

}  // namespace

State carried_over(const CompiledLevel& from, const State& state, const CompiledLevel& to) {
    State next = initial_state(to);
    if (state.at_checkpoint && next.at_checkpoint)
        next.at_checkpoint =
            std::make_shared<const DynamicState>(carried_things(from, *state.at_checkpoint, to, next.dynamic));
    next.dynamic = carried_things(from, state.dynamic, to, next.dynamic);
    const PlayerState& player = state.player;
    next.player = spawned_player(to, next.dynamic, {player.body.centre, player.velocity, player.body.up});
    if (next.player.grounded() && player.grounded()) next.player.speed = player.speed;
    if (!next.player.grounded() && player.jump.mode == to.player.jump.mode) next.player.jump = player.jump;
    next.player.coyote_ticks = player.coyote_ticks;
    for_each_unchanged(from.landmarks, to.landmarks,
                       [&](int was, int now) { next.checkpoint = was == state.checkpoint ? now : next.checkpoint; });
    next.tick = state.tick;
    next.deaths = state.deaths;
    next.last_input = state.last_input;
    return next;
}

}  // namespace apsis
