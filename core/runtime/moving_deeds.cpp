// The deeds that move a body.

#include "core/runtime/target.h"
#include "core/sim/actors/enemies.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/props/props.h"
#include "core/sim/props/waking.h"

namespace apsis {
namespace {

/// In the world. On the ground it goes along that, so that a push sideways lifts nobody off a planet.
Vec2 velocity_of(const CompiledLevel& compiled, const DynamicState& dynamic, const Target& target) {
    if (!target.walker) return world_velocity(dynamic, dynamic.props[target.prop]);
    Walker walker = *target.walker;
    if (walker.support)
        walker.velocity = right_of(walker.support->normal) * walker.speed + velocity_under(compiled, dynamic, walker);
    return compiled.world_velocity(dynamic, walker);
}

void put_player_at(const CompiledLevel& compiled, const DynamicState& dynamic, const Target& target, Vec2 position) {
    const PlayerState old = *target.player;
    const Vec2 velocity = dynamic.frames.converted(old.velocity, compiled.air_frame(old),
                                                   compiled.air_frame_at(dynamic, position), position);
    const Start start{position, velocity, old.body.up};
    const GrantedTuning* own = target.puppet ? target.puppet->tuning.get() : nullptr;
    *target.player = own ? spawned_player(compiled, dynamic, start, own->player, own->gait)
                         : spawned_player(compiled, dynamic, start);
    target.player->facing = old.facing;
}

void put_enemy_at(const CompiledLevel& compiled, DynamicState& dynamic, int index, Vec2 position) {
    EnemyState& enemy = dynamic.enemies[index];
    const EnemyState old = enemy;
    enemy = placed_enemy(compiled, dynamic, index, {position, right_of(old.body.up)});
    enemy.velocity = old.velocity;
    enemy.sense = old.sense;
    enemy.angry_ticks = old.angry_ticks;
}

}  // namespace

Obeyed deeds::set_position(const Doing& doing) {
    const Target target = living_target_of(doing);
    const Vec2 position = doing.position();
    DynamicState& dynamic = doing.state.dynamic;
    if (target.player) {
        put_player_at(doing.compiled(), dynamic, target, position);
    } else if (target.enemy >= 0) {
        put_enemy_at(doing.compiled(), dynamic, target.enemy, position);
    } else {
        place_prop(doing.compiled(), dynamic, target.prop, position);
        wake_props(dynamic);
    }
    return {};
}

Obeyed deeds::set_velocity(const Doing& doing) {
    const Target target = living_target_of(doing);
    check_speed(doing.vector());
    give_velocity(doing.compiled(), doing.state.dynamic, target, doing.vector());
    return {};
}

Obeyed deeds::push(const Doing& doing) {
    const Target target = living_target_of(doing);
    if (doing.vector() == Vec2{}) return {.has_changed = false};
    const Vec2 velocity = velocity_of(doing.compiled(), doing.state.dynamic, target) + doing.vector();
    check_speed(velocity);
    give_velocity(doing.compiled(), doing.state.dynamic, target, velocity);
    return {};
}

}  // namespace apsis
