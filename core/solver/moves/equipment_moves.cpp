#include "core/solver/moves/equipment_moves.h"

#include "core/sim/actors/shots.h"
#include "core/sim/props/grapple.h"
#include "core/sim/tick.h"
#include "core/solver/moves/abilities.h"

namespace apsis {
namespace {

/// In whole degrees, as a person's aim is recorded.
double aim_toward(const State& state, Vec2 point) {
    return std::round(angle_of(point - state.player.body.centre));
}

/// Shoots at where an enemy is about to be, and waits for the shot to get there.
void shoot_at(MoveRunner& runner, int index) {
    constexpr int spare_ticks = 2;  // For rounding, and for an enemy that is walking away.
    const EnemyState& enemy = runner.state().dynamic.enemies[index];
    const Gun gun = runner.compiled().enemies[index].entity->as<Enemy>()->weak_to;
    const double flight_seconds = distance(enemy.body.centre, runner.player().body.centre) / shot_speed;
    const Vec2 velocity = runner.compiled().world_velocity(runner.state().dynamic, enemy);
    const Vec2 where_it_will_be = enemy.body.centre + velocity * flight_seconds;
    runner.tick_aimed({.aim = aim_toward(runner.state(), where_it_will_be), .fire = true, .gun = gun});
    runner.repeat(ticks_in(flight_seconds) + spare_ticks, {});
}

bool is_in_sight(const CompiledLevel& compiled, const State& state, int enemy) {
    const Vec2 player = state.player.body.centre;
    return !look_along(compiled, state.dynamic, player, state.dynamic.enemies[enemy].body.centre - player).blocked;
}

/// Jumps straight up, and shoots as soon as the enemy is in sight.
void jump_and_shoot(MoveRunner& runner, int enemy) {
    constexpr int longest_rise_ticks = 90;
    for (int tick = 0; tick < longest_rise_ticks && !runner.is_over(); ++tick) {
        if (is_in_sight(runner.compiled(), runner.state(), enemy)) {
            shoot_at(runner, enemy);
            return;
        }
        if (is_past_top(runner.player()) || (tick > 1 && runner.player().is_held_up())) return;
        runner.tick({.jump = tick > 0});
    }
}

}  // namespace

std::optional<double> aim_that_grabs(const CompiledLevel& compiled, const State& from, PropIndex index) {
    const Capsule& body = from.player.body;
    const PropShape& shape = compiled.props[index];
    const Vec2 middle = from.dynamic.props[index].position;
    if (distance(middle, body.centre) > compiled.player_in(from.dynamic).grapple_range + shape.reach())
        return std::nullopt;

    // The top of a prop on a ledge may show where its middle does not.
    constexpr double near_top = 0.8;  // Of the way up from the middle.
    for (const Vec2 target : {middle, middle + body.up * (near_top * shape.half.y)}) {
        const double aim = aim_toward(from, target);
        if (grapple_sight(compiled, from, aim).prop == index) return aim;
    }
    return std::nullopt;
}

Move grab_move(double aim) {
    constexpr int reeling_ticks = 24;  // For the prop to come in from the grapple's usual range.
    return [aim](MoveRunner& runner) {
        runner.tick_aimed({.aim = aim, .grab = true});
        if (runner.state().dynamic.held != no_prop) runner.repeat(reeling_ticks, {});
    };
}

Move set_down_move(double aim) {
    constexpr int swinging_ticks = 16;  // For the prop to come round from overhead, so that it is not thrown.
    constexpr int settling_ticks = 60;  // One that is still moving after this is left to the next move.
    constexpr int still_ticks = 5;      // Longer than the stillness at the top of a bounce.
    return [aim](MoveRunner& runner) {
        const PropIndex prop = runner.state().dynamic.held;
        for (int i = 0; i < swinging_ticks; ++i) runner.tick_aimed({.aim = aim});
        const bool was_knocked_loose = runner.state().dynamic.held == no_prop;
        if (was_knocked_loose) return;

        runner.tick_aimed({.aim = aim, .grab = true});
        const auto is_settled = [&] { return runner.state().dynamic.props[prop].still_ticks >= still_ticks; };
        runner.wait_until(is_settled, settling_ticks);
    };
}

Move set_down_beside(const PlayerState& player, double way) {
    constexpr double beside = 85;  // Degrees from overhead: all but level, so that the prop clears the ground.
    return set_down_move(std::round(angle_of(player.body.up) + way * beside));
}

void try_grapple_moves(const CompiledLevel& compiled, const State& from, const TryMove& try_move) {
    if (from.dynamic.held != no_prop) {
        for (const double way : {go_left, go_right}) try_move(set_down_beside(from.player, way));
        return;
    }
    for (PropIndex prop = 0; prop < std::ssize(compiled.props); ++prop) {
        const std::optional<double> aim = aim_that_grabs(compiled, from, prop);
        if (aim) try_move(grab_move(*aim));
    }
}

void try_gun_moves(const CompiledLevel& compiled, const State& from, const TryMove& try_move) {
    constexpr double longest_shot = 320;          // Px. An enemy that is further off can be shot when it is in the way.
    constexpr double longest_shot_at_key = 1200;  // Px. There may be no way to get near one.
    for (int index = 0; index < std::ssize(compiled.enemies); ++index) {
        const EnemyState& enemy = from.dynamic.enemies[index];
        const Entity& entity = *compiled.enemies[index].entity;
        const double away = distance(enemy.body.centre, from.player.body.centre);
        if (enemy.dead || away > longest_shot_at_key) continue;
        if (!compiled.player_in(from.dynamic).has_gun(entity.as<Enemy>()->weak_to)) continue;

        const bool starts_wire = index_of(compiled.switches, entity.id) >= 0;
        if (starts_wire) {
            try_move([index](MoveRunner& runner) { jump_and_shoot(runner, index); });
        } else if (away <= longest_shot) {
            try_move([index](MoveRunner& runner) { shoot_at(runner, index); });
        }
    }
}

}  // namespace apsis
