#include "core/sim/game/puppets.h"

#include <algorithm>
#include "core/level/tuning.h"
#include "core/sim/actors/landmarks.h"
#include "core/sim/actors/player.h"
#include "core/sim/actors/shots.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/events.h"
#include "core/sim/props/pushing.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

constexpr int most_ticks_dead = 60 * ticks_per_second;

/// Adds to the walker's events if it touches the body of another.
void tell_if_touching(std::vector<Event>& events, const Walker& walker, const Walker& other, const Entity& entity) {
    if (!walker.body.bounds().overlaps(other.body.bounds())) return;
    const Contact contact = contact_between(walker.body, *hull_of(other.body).begin());
    if (contact.gap < 0) events.push_back(touch_event(entity, contact, walker.velocity - other.velocity));
}

void tell_of_walkers_touched(const CompiledLevel& compiled, State& state, Puppet& puppet) {
    tell_if_touching(state.events, state.player, puppet.player, *puppet.entity);
    for (std::size_t i = 0; i < compiled.enemies.size(); ++i) {
        const EnemyState& enemy = state.dynamic.enemies[i];
        if (!enemy.dead) tell_if_touching(puppet.events, puppet.player, enemy, *compiled.enemies[i].entity);
    }
    for (const Puppet& other : state.puppets) {
        if (&other != &puppet && !other.dead)
            tell_if_touching(puppet.events, puppet.player, other.player, *other.entity);
    }
}

}  // namespace

void InPlayersPlace::change_places() noexcept {
    std::swap(state_.player, puppet_.player);
    std::swap(state_.last_input, puppet_.last_input);
    std::swap(state_.dynamic.granted, puppet_.tuning);
    std::swap(state_.events, puppet_.events);
}

int puppet_index(const State& state, std::string_view id) {
    return index_of(state.puppets, id);
}

std::shared_ptr<const GrantedTuning> puppet_tuning(const CompiledLevel& compiled, const SharedValue<Grants>& own) {
    return granted_tuning_of(own ? with_grants(compiled.player, *own) : compiled.player);
}

void start_puppet(const CompiledLevel& compiled, const DynamicState& dynamic, Puppet& puppet) {
    const Pose pose = dynamic.frames.moved(compiled.frame_tree.frame_of(*puppet.entity), puppet.entity->pose());
    puppet.player =
        spawned_player(compiled, dynamic, {pose.position, {}, pose.up()}, puppet.tuning->player, puppet.tuning->gait);
    puppet.dead = false;
    puppet.ticks_dead = 0;
}

void move_puppets(const CompiledLevel& compiled, State& state) {
    for (Puppet& puppet : state.puppets) {
        puppet.events.clear();
        puppet.pushed = no_prop;
        if (puppet.dead) {
            puppet.ticks_dead = std::min(puppet.ticks_dead + 1, most_ticks_dead);
            continue;
        }
        const InPlayersPlace seated(state, puppet);
        TickContext context{state.player.body.centre};
        move_player(compiled, state, puppet.input, context);
        if (context.pushed != no_prop) push_prop(compiled, state, context.pushed);
        fire_gun(compiled, state, puppet.input);
        state.last_input = puppet.input;
        puppet.from = context.player_from;
        puppet.pushed = context.pushed;
    }
}

void finish_puppets(const CompiledLevel& compiled, State& state) {
    for (Puppet& puppet : state.puppets) {
        if (puppet.dead) continue;
        PlayerState& walker = puppet.player;
        walker.room = compiled.room_at(state.dynamic.frames, walker.body.centre, walker.room);
        tell_of_landmarks_touched(compiled, state.dynamic, walker, puppet.from, puppet.events);
        tell_of_walkers_touched(compiled, state, puppet);
        if (compiled.bounds.contains(walker.body.centre)) continue;
        puppet.dead = true;
        state.events.push_back(event_at(EventType::killed, walker, puppet.entity));
    }
}

}  // namespace apsis
