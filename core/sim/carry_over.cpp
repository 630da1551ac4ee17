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

Things carried_things(const World& from, const Things& old, const World& to, Things things) {
    for_each_unchanged(from.sliders, to.sliders, [&](int was, int now) { things.sliders[now] = old.sliders[was]; });
    for_each_unchanged(from.switches, to.switches, [&](int was, int now) { things.switches[now] = old.switches[was]; });
    for_each_unchanged(from.props, to.props, [&](int was, int now) {
        things.props[now] = old.props[was];
        things.props[now].awake = old.props[was].grip != PropState::Grip::lost;
        if (old.held == was) things.held = now;
    });
    for_each_unchanged(from.enemies, to.enemies, [&](int was, int now) {
        EnemyState& enemy = things.enemies[now] = old.enemies[was];
        enemy.support.reset();
        enemy.source = no_source;
        enemy.room = to.room_at(enemy.body.centre, -1);
    });
    for_each_unchanged(from.landmarks, to.landmarks, [&](int was, int now) {
        things.taken[now] = old.taken[was];
        things.pickups_left -= old.taken[was] ? 1 : 0;
    });
    things.shots = old.shots;
    things.wires.clear();
    start_wires(to, things);
    return things;
}

}  // namespace

State carried_over(const World& from, const State& state, const World& to) {
    State next = initial_state(to);
    if (state.at_checkpoint && next.at_checkpoint)
        next.at_checkpoint =
            std::make_shared<const Things>(carried_things(from, *state.at_checkpoint, to, next.things));
    next.things = carried_things(from, state.things, to, next.things);
    const PlayerState& player = state.player;
    next.player = spawned_player(to, next.things, {player.body.centre, player.velocity, player.body.up});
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
