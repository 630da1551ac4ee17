#include "core/sim/actors/enemies.h"

#include "core/sim/actors/spawning.h"
#include "core/sim/events.h"
#include "core/sim/game/orders.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/motion/carrying.h"
#include "core/sim/surfaces/water.h"
#include "core/sim/tick.h"
#include "core/sim/walker/flight.h"
#include "core/sim/walker/foot_sensor.h"
#include "core/sim/walker/hanging.h"
#include "core/sim/walker/walking.h"

namespace apsis {
namespace {

void patrol(EnemyState& enemy, const Enemy& kind, double speed, double conveyor, const Gait& gait,
            const Surroundings& around) {
    enemy.speed = enemy.sense * speed;
    Walker walked = enemy;
    // With no weight it never tips over a ledge, so the ledge is found as soon as its middle is past.
    if (kind.turn_at_ledges) walked.weight = 0;
    const bool blocked = walk_on_conveyor(walked, conveyor, tick_seconds, gait, around).has_value();
    const bool at_ledge = !walked.grounded() && kind.turn_at_ledges;
    if (at_ledge) {
        enemy.velocity = {};
    } else {
        static_cast<Walker&>(enemy) = walked;
    }
    // It turns away from what stopped it, even if a conveyor carried it there backward.
    const bool was_carried_backward = (speed * enemy.sense + conveyor) * enemy.sense < 0;
    if ((blocked || at_ledge) && !was_carried_backward) enemy.sense = -enemy.sense;
}

void move_enemy(const CompiledLevel& compiled, const DynamicState& dynamic, const EnemyBuild& build,
                EnemyState& enemy) {
    const Enemy& kind = *build.entity->as<Enemy>();
    const Landmark* pool = pool_at(compiled, dynamic.frames, enemy.body.centre);
    const double speed = (enemy.angry_ticks > 0 ? kind.angry_speed : kind.speed) * (pool ? water_of(*pool).pace : 1);
    const Vec2 before = enemy.velocity;
    enemy.carrier = carrier_of(compiled, dynamic, enemy);
    if (!enemy.grounded()) {
        const Vec2 halfway = enemy.body.centre + before * (tick_seconds / 2);
        const Vec2 pull = gravity_on(compiled, dynamic, enemy, halfway).pull;
        enemy.velocity = pool ? swum(compiled, dynamic, enemy, {}, pull, *pool)
                              : accelerated(before, pull, tick_seconds, compiled.player.terminal_speed);
    }
    const Vec2 move = (before + enemy.velocity) * (tick_seconds / 2);
    const double travel = enemy.grounded() ? (speed + compiled.fastest_conveyor) * tick_seconds : length(move);
    const Surroundings around = compiled.surroundings(dynamic, enemy.body.centre, build.gait.reach() + travel);
    if (enemy.grounded()) {
        const Vec2 carried = ground_velocity(compiled, dynamic, enemy);
        patrol(enemy, kind, speed, compiled.surface_at(*enemy.support).conveyor, build.gait, around);
        enemy.velocity += carried;
    } else {
        const Flight flight = fly(enemy, move, {}, build.gait, around);
        note_hanging(enemy, flight, before);
    }

    const GravitySample gravity = gravity_on(compiled, dynamic, enemy, enemy.body.centre);
    take_source(compiled, dynamic, enemy, gravity);
    enemy.body.up = normalized(-gravity.source_pull, enemy.body.up);
    keep_footing(enemy, 0, build.gait, around);
}

/// How fast what it rides, and its frame, have taken an enemy past the player since the two were last compared.
Vec2 carried_past_player(const CompiledLevel& compiled, const State& state, const EnemyState& enemy) {
    const Vec2 ridden = enemy.support ? own_velocity_of(compiled, state.dynamic, *enemy.support) : Vec2{};
    return state.dynamic.frames.converted(ridden, enemy.carrier, state.player.carrier, enemy.body.centre);
}

/// Where the two were nearest in the tick, each going straight.
Contact closest_approach(const Capsule& player, Vec2 player_from, const Capsule& enemy, Vec2 enemy_from) {
    const Vec2 start = enemy_from + (player.centre - player_from);
    return contact_between(player, {{start, enemy.centre}, enemy.radius});
}

void touch_player(State& state, const Entity& entity, const EnemyState& enemy, const Contact& contact,
                  TickContext& context) {
    const bool is_games = is_taken_over(state.dynamic, entity);
    if (is_games) state.events.push_back(touch_event(entity, contact, state.player.velocity - enemy.velocity));
    if (state.player.grace.active()) {
        context.spared = true;
    } else if (!is_games) {
        context.killer = &entity;
    }
}

}  // namespace

EnemyState placed_enemy(const CompiledLevel& compiled, const DynamicState& dynamic, int index, const Pose& pose) {
    const EnemyBuild& build = compiled.enemies[index];
    EnemyState enemy;
    const Vec2 up = normalized(-compiled.gravity_at(dynamic, pose.position).source_pull, pose.up());
    enemy.body = nearest_room(compiled, dynamic, {pose.position, up, 0, build.gait.radius});
    const Surroundings around = compiled.surroundings(dynamic, enemy.body.centre, build.gait.reach());
    enemy.support = sense_footing(enemy.body, build.gait, around).support;
    enemy.sense = build.entity->as<Enemy>()->direction < 0 ? -1 : 1;
    enemy.room = compiled.room_at(dynamic.frames, enemy.body.centre, -1);
    if (!dynamic.frames.empty()) enemy.source = compiled.gravity_at(dynamic, enemy.body.centre).source;
    return enemy;
}

void restart_enemy(const CompiledLevel& compiled, DynamicState& dynamic, int index) {
    const Entity& entity = *compiled.enemies[index].entity;
    const Pose pose = dynamic.frames.moved(compiled.frame_tree.frame_of(entity), entity.pose());
    dynamic.enemies[index] = placed_enemy(compiled, dynamic, index, pose);
}

void start_enemies(const CompiledLevel& compiled, DynamicState& dynamic) {
    dynamic.enemies.resize(compiled.enemies.size());
    for (int i = 0; i < std::ssize(compiled.enemies); ++i) restart_enemy(compiled, dynamic, i);
}

void move_enemies(const CompiledLevel& compiled, State& state, TickContext& context) {
    for (std::size_t i = 0; i < compiled.enemies.size(); ++i) {
        const EnemyBuild& build = compiled.enemies[i];
        EnemyState& enemy = state.dynamic.enemies[i];
        if (enemy.dead) continue;
        const Vec2 from = enemy.body.centre - carried_past_player(compiled, state, enemy) * tick_seconds;
        move_enemy(compiled, state.dynamic, build, enemy);
        enemy.angry_ticks = std::max(enemy.angry_ticks - 1, 0);
        enemy.room = compiled.room_at(state.dynamic.frames, enemy.body.centre, enemy.room);
        const Contact contact = closest_approach(state.player.body, context.player_from, enemy.body, from);
        if (contact.gap < 0) touch_player(state, *build.entity, enemy, contact, context);
        if (!compiled.bounds.contains(enemy.body.centre)) {
            enemy.dead = true;
            state.events.push_back(event_at(EventType::killed, enemy, build.entity));
        }
    }
}

}  // namespace apsis
