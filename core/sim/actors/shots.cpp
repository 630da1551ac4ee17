#include "core/sim/actors/shots.h"

#include "core/sim/props/grapple.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In ticks. It ends the shots of a level that has no bounds near.
constexpr int longest_flight = 10 * ticks_per_second;

/// The living enemy that the path reaches first, or -1.
int enemy_on(const DynamicState& dynamic, const Segment& path) {
    int first = -1;
    double least = Box::endless;
    for (int i = 0; i < std::ssize(dynamic.enemies); ++i) {
        const Capsule& body = dynamic.enemies[i].body;
        if (dynamic.enemies[i].dead || distance(path.nearest(body.centre), body.centre) > body.radius) continue;
        const double away = distance(path.a, body.centre) - body.radius;
        if (away < least) {
            least = away;
            first = i;
        }
    }
    return first;
}

void hit(const CompiledLevel& compiled, State& state, int index, Gun gun) {
    const Entity& entity = *compiled.enemies[index].entity;
    EnemyState& enemy = state.dynamic.enemies[index];
    enemy.dead = gun == entity.as<Enemy>()->weak_to;
    // One more, since the enemy counts a tick down later in this same tick.
    enemy.angry_ticks = ticks_in(entity.as<Enemy>()->angry_time) + 1;
    state.events.push_back({enemy.dead ? EventType::killed : EventType::angered, &entity});
}

/// Returns whether it flies on.
bool fly_shot(const CompiledLevel& compiled, State& state, Shot& shot) {
    const Sight sight = look_along(compiled, state.dynamic, shot.position, shot.velocity * tick_seconds);
    const int enemy = enemy_on(state.dynamic, {shot.position, sight.end});
    if (enemy >= 0) hit(compiled, state, enemy, shot.gun);
    shot.position = sight.end;
    ++shot.age;
    const bool is_overrun =
        !compiled.carried_ground.empty() && compiled.is_in_terrain(state.dynamic.frames, shot.position);
    return enemy < 0 && !sight.blocked && !is_overrun && shot.age < longest_flight &&
           compiled.bounds.contains(shot.position);
}

}  // namespace

void move_shots(const CompiledLevel& compiled, State& state, const Input& input) {
    std::vector<Shot>& shots = state.dynamic.shots;
    if (input.fire && !state.last_input.fire && compiled.player_in(state.dynamic).has_gun(input.gun)) {
        shots.push_back({state.player.body.centre, direction(input.aim) * shot_speed, input.gun});
        state.events.push_back({EventType::fired});
    }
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
