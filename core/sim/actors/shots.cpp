#include "core/sim/actors/shots.h"

#include "core/sim/props/grapple.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

constexpr int longest_flight = 10 * ticks_per_second;

/// The living enemy that the path reaches first, or -1.
int enemy_on(const Things& things, const Segment& path) {
    int first = -1;
    double least = Box::endless;
    for (int i = 0; i < std::ssize(things.enemies); ++i) {
        const Capsule& body = things.enemies[i].body;
        if (things.enemies[i].dead || distance(path.nearest(body.centre), body.centre) > body.radius) continue;
        if (const double away = distance(path.a, body.centre) - body.radius; away < least) {
            least = away;
            first = i;
        }
    }
    return first;
}

void hit(const World& world, State& state, int index, Gun gun) {
    const Entity& entity = *world.enemies[index].entity;
    EnemyState& enemy = state.things.enemies[index];
    enemy.dead = gun == entity.as<Enemy>()->weak_to;
    enemy.angry_ticks = ticks_in(entity.as<Enemy>()->angry_time) + 1;
    state.events.push_back({enemy.dead ? EventType::killed : EventType::angered, &entity});
}

/// Returns whether it flies on.
bool fly_shot(const World& world, State& state, Shot& shot) {
    const Sight sight = look_along(world, state.things, shot.position, shot.velocity * tick_seconds);
    const int enemy = enemy_on(state.things, {shot.position, sight.end});
    if (enemy >= 0) hit(world, state, enemy, shot.gun);
    shot.position = sight.end;
    return enemy < 0 && !sight.blocked && ++shot.age < longest_flight && world.bounds.contains(shot.position);
}

}  // namespace

void move_shots(const World& world, State& state, const Input& input) {
    std::vector<Shot>& shots = state.things.shots;
    if (input.fire && !state.last_input.fire && world.player.has_gun(input.gun)) {
        shots.push_back({state.player.body.centre, direction(input.aim) * shot_speed, input.gun});
        state.events.push_back({EventType::fired});
    }
    std::size_t flying = 0;
    for (Shot& shot : shots) {
        if (fly_shot(world, state, shot)) shots[flying++] = shot;
    }
    shots.resize(flying);
}

}  // namespace apsis
