#include "core/runtime/target.h"

#include "core/sim/actors/dash.h"
#include "core/sim/actors/jump.h"
#include "core/sim/game/puppets.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In px/s. A smaller change along up is rounding noise.
constexpr double least_lift = 1;

void give_walker_velocity(const CompiledLevel& compiled, const DynamicState& dynamic, Walker& walker, Vec2 velocity) {
    walker.velocity = dynamic.frames.converted(velocity, no_frame, compiled.air_frame(walker), walker.body.centre);
    walker.hanging_ticks = 0;
    if (!walker.support) return;
    const Vec2 own = walker.velocity - velocity_under(compiled, dynamic, walker);
    walker.speed = dot(own, right_of(walker.support->normal));
    if (dot(own, walker.support->normal) > least_lift) walker.support.reset();
}

/// Ends the moves that would take no notice of the new velocity.
void give_player_velocity(const CompiledLevel& compiled, const DynamicState& dynamic, PlayerState& player,
                          const Player& tuning, Vec2 velocity) {
    // In seconds. One who stops at once would otherwise lose a shove along the ground before it had moved.
    constexpr double shortest_slide = 0.25;
    const Vec2 before = player.velocity;
    const bool was_grounded = player.grounded();
    give_walker_velocity(compiled, dynamic, player, velocity);
    break_off_dash(player, tuning);
    if (std::abs(dot(player.velocity - before, player.body.up)) > least_lift) player.jump = {};
    if (player.on_ladder() || (was_grounded && !player.grounded())) leave_footing(player);
    if (player.grounded() && player.speed != 0)
        player.slide_ticks = ticks_in(std::max(tuning.landing_slide, shortest_slide));
}

}  // namespace

Target target_of(const Doing& doing) {
    State& state = doing.state;
    if (doing.is_to_player()) return {.walker = &state.player, .player = &state.player};
    const Entity& entity = doing.entity_in_play();
    if (const int index = puppet_index(state, entity.id); index >= 0) {
        Puppet& puppet = state.puppets[index];
        return {.entity = &entity,
                .walker = &puppet.player,
                .player = &puppet.player,
                .puppet = &puppet,
                .is_dead = puppet.dead};
    }
    if (const int index = index_of(doing.compiled().enemies, entity.id); index >= 0) {
        EnemyState& enemy = state.dynamic.enemies[index];
        return {.entity = &entity, .walker = &enemy, .enemy = index, .is_dead = enemy.dead};
    }
    const PropIndex index = index_of(doing.compiled().props, entity.id);
    if (index == no_prop) doing.refuse("is not a walker, an enemy, a crate or a ball");
    return {.entity = &entity, .prop = index, .is_dead = state.dynamic.props[index].grip == PropState::Grip::lost};
}

Target living_target_of(const Doing& doing) {
    const Target target = target_of(doing);
    if (target.is_dead) doing.refuse("is gone. Respawn it first");
    return target;
}

void check_speed(Vec2 velocity) {
    constexpr double fastest = 100'000;  // In px/s: more than a screen in each tick.
    if (length(velocity) > fastest) throw Refusal("The speed would be over 100,000 px/s.");
}

void give_velocity(const CompiledLevel& compiled, DynamicState& dynamic, const Target& target, Vec2 velocity) {
    if (target.player) {
        const Player& tuning = target.puppet ? target.puppet->tuning->player : compiled.player_in(dynamic);
        return give_player_velocity(compiled, dynamic, *target.player, tuning, velocity);
    }
    if (target.walker) return give_walker_velocity(compiled, dynamic, *target.walker, velocity);
    PropState& prop = dynamic.props[target.prop];
    prop.velocity = dynamic.frames.converted(velocity, no_frame, prop.frame, prop.position);
    prop.awake = true;
    prop.still_ticks = 0;
}

}  // namespace apsis
