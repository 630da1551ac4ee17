// The deeds of hit points, death and reward.

#include <algorithm>

#include "core/runtime/target.h"
#include "core/sim/actors/enemies.h"
#include "core/sim/actors/landmarks.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/events.h"
#include "core/sim/game/health.h"
#include "core/sim/game/puppets.h"
#include "core/sim/props/grapple.h"
#include "core/sim/props/props.h"
#include "core/sim/props/waking.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// Far more than any game needs, and little enough to count exactly.
constexpr double most_hit_points = 1e9;
constexpr double longest_safety = 3600;  ///< In seconds.

Target mortal_target_of(const Doing& doing) {
    const Target target = living_target_of(doing);
    if (!target.walker) doing.refuse("is a prop, which has no hit points");
    return target;
}

/// A touch may come in the very tick of a win, which nothing then spoils.
bool is_winner(const Doing& doing) {
    return doing.is_to_player() && doing.state.won;
}

void lose_prop(State& state, const Target& target) {
    DynamicState& dynamic = state.dynamic;
    state.events.push_back(event_at(EventType::killed, dynamic.props[target.prop], target.entity));
    if (dynamic.held == target.prop) let_go(dynamic);
    dynamic.props[target.prop].lose();
    wake_props(dynamic);
}

void kill_target(const CompiledLevel& compiled, State& state, const Target& target) {
    if (!target.entity) return kill_player(compiled, state, nullptr);
    if (!target.walker) return lose_prop(state, target);
    state.events.push_back(event_at(EventType::killed, *target.walker, target.entity));
    if (target.puppet) {
        target.puppet->dead = true;
    } else {
        state.dynamic.enemies[target.enemy].dead = true;
    }
}

/// Its place among the landmarks.
template <class Kind>
int landmark_meant(const Doing& doing, std::string_view otherwise) {
    const Entity& entity = doing.entity_in_play();
    if (!entity.is<Kind>()) doing.refuse(otherwise);
    return index_of(doing.compiled().landmarks, entity.id);
}

}  // namespace

Obeyed deeds::set_health(const Doing& doing) {
    const Target target = mortal_target_of(doing);
    const GameCommand& command = doing.command;
    if (command.amount <= 0 || command.amount > command.most || command.most > most_hit_points)
        throw Refusal("Hit points must be over 0 and no more than their most, which is up to 1,000,000,000.");
    Health& health = health_to_change(doing.state, target.entity);
    health.left = command.amount;
    health.most = command.most;
    return {};
}

Obeyed deeds::hurt(const Doing& doing) {
    const Target target = mortal_target_of(doing);
    const GameCommand& command = doing.command;
    if (command.amount < 0) throw Refusal("The damage is negative.");
    if (command.seconds < 0 || command.seconds > longest_safety)
        throw Refusal("The time for which it is safe must be from 0 to 3,600 seconds.");
    const Vec2 knock_back = doing.vector();
    check_speed(knock_back);

    State& state = doing.state;
    const bool is_in_grace = target.player && target.player->grace.active();
    if (is_in_grace || is_winner(doing) || health_of(state, target.entity).safe_ticks > 0)
        return {.has_changed = false};
    state.events.push_back({.type = EventType::hurt,
                            .entity = target.entity,
                            .position = target.walker->body.centre,
                            .normal = normalized(knock_back),
                            .strength = command.amount + 0.0});
    Health& health = health_to_change(state, target.entity);
    health.left = std::max(health.left - command.amount, 0.0);
    health.safe_ticks = ticks_in(command.seconds);
    if (health.left == 0) {
        kill_target(doing.compiled(), state, target);
    } else if (knock_back != Vec2{}) {
        give_velocity(doing.compiled(), state.dynamic, target, knock_back);
    }
    return {};
}

Obeyed deeds::kill(const Doing& doing) {
    if (is_winner(doing)) return {.has_changed = false};
    kill_target(doing.compiled(), doing.state, living_target_of(doing));
    return {};
}

Obeyed deeds::respawn(const Doing& doing) {
    const Target target = target_of(doing);
    const CompiledLevel& compiled = doing.compiled();
    State& state = doing.state;
    if (!target.entity) {
        bring_player_back(compiled, state);
    } else if (target.puppet) {
        start_puppet(compiled, state.dynamic, *target.puppet);
    } else if (target.enemy >= 0) {
        restart_enemy(compiled, state.dynamic, target.enemy);
    } else {
        if (state.dynamic.held == target.prop) let_go(state.dynamic);
        restart_prop(compiled, state.dynamic, target.prop);
        wake_props(state.dynamic);
        state.physics = {};  // The rigid bodies take no lost prop back.
    }
    heal(state, target.entity);
    return {};
}

Obeyed deeds::collect(const Doing& doing) {
    const int pickup = landmark_meant<Pickup>(doing, "is not a pickup");
    if (doing.state.dynamic.taken[pickup]) doing.refuse("has been taken already");
    collect_pickup(doing.compiled(), doing.state, pickup);
    return {};
}

Obeyed deeds::win(const Doing& doing) {
    const int goal = landmark_meant<Goal>(doing, "is not a goal");
    const bool is_winning = doing.state.won || std::ranges::count(doing.state.news, EventType::won, &Event::type) > 0;
    if (!is_winning) doing.state.events.push_back(win_by(doing.compiled(), doing.state, goal));
    return {.has_changed = !is_winning};
}

}  // namespace apsis
