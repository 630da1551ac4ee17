#include "core/sim/actors/shots.h"

#include "core/sim/game/orders.h"
#include "core/sim/props/grapple.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// The strength of a shot's events tells its gun.
double gun_number(Gun gun) {
    return gun == Gun::red ? 1 : 2;
}

/// What a shot's path reaches first.
struct Victim {
    const Entity* entity = nullptr;
    Vec2 centre;
    int enemy = -1;  ///< -1 for a puppet.
    double away = Box::endless;
};

Victim victim_on(const CompiledLevel& compiled, const State& state, const Segment& path) {
    Victim first;
    const auto offer = [&](const Entity* entity, const Capsule& body, int enemy) {
        const double away = distance(path.a, body.centre) - body.radius;
        if (away < first.away) first = {entity, body.centre, enemy, away};
    };
    for (int i = 0; i < std::ssize(state.dynamic.enemies); ++i) {
        const EnemyState& enemy = state.dynamic.enemies[i];
        const bool is_hit =
            !enemy.dead && distance(path.nearest(enemy.body.centre), enemy.body.centre) <= enemy.body.radius;
        if (is_hit) offer(compiled.enemies[i].entity, enemy.body, i);
    }
    for (const Puppet& puppet : state.puppets) {
        const Capsule& body = puppet.player.body;
        // A shot that starts inside a puppet is that one's own.
        const bool is_hit =
            !puppet.dead && contact_between(body, {path}).gap <= 0 && contact_between(body, {{path.a, path.a}}).gap > 0;
        if (is_hit) offer(puppet.entity, body, -1);
    }
    return first;
}

/// Returns what the shot has made of the enemy.
EventType wound(EnemyState& enemy, const Enemy& kind, Gun gun) {
    enemy.dead = gun == kind.weak_to;
    // One more, since the enemy counts a tick down later in this same tick.
    enemy.angry_ticks = ticks_in(kind.angry_time) + 1;
    return enemy.dead ? EventType::killed : EventType::angered;
}

void hit(State& state, const Victim& victim, const Shot& shot) {
    EventType type = EventType::shot;
    if (victim.enemy >= 0 && !is_taken_over(state.dynamic, *victim.entity))
        type = wound(state.dynamic.enemies[victim.enemy], *victim.entity->as<Enemy>(), shot.gun);
    state.events.push_back({.type = type,
                            .entity = victim.entity,
                            .position = victim.centre,
                            .normal = normalized(-shot.velocity),
                            .strength = gun_number(shot.gun)});
}

/// Returns whether it flies on.
bool fly_shot(const CompiledLevel& compiled, State& state, Shot& shot) {
    const Sight sight = look_along(compiled, state.dynamic, shot.position, shot.velocity * tick_seconds);
    const Victim victim = victim_on(compiled, state, {shot.position, sight.end});
    if (victim.entity) hit(state, victim, shot);
    shot.position = sight.end;
    ++shot.age;
    const bool is_overrun =
        !compiled.carried_ground.empty() && compiled.is_in_terrain(state.dynamic.frames, shot.position);
    return !victim.entity && !sight.blocked && !is_overrun && shot.age < longest_flight &&
           compiled.bounds.contains(shot.position);
}

}  // namespace

void fire_gun(const CompiledLevel& compiled, State& state, const Input& input) {
    if (!input.fire || state.last_input.fire || !compiled.player_in(state.dynamic).has_gun(input.gun)) return;
    const Vec2 from = state.player.body.centre;
    const Vec2 way = direction(input.aim);
    state.dynamic.shots.push_back({from, way * shot_speed, input.gun});
    state.events.push_back(
        {.type = EventType::fired, .position = from, .normal = way, .strength = gun_number(input.gun)});
}

void move_shots(const CompiledLevel& compiled, State& state) {
    std::vector<Shot>& shots = state.dynamic.shots;
    std::size_t flying = 0;
    for (Shot& shot : shots) {
        const bool flies_on = fly_shot(compiled, state, shot);
        if (!flies_on) continue;
        shots[flying] = shot;
        ++flying;
    }
    shots.resize(flying);
}

}  // namespace apsis
