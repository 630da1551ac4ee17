#include "core/sim/members/edit_rules.h"

#include <algorithm>

#include "core/sim/actors/enemies.h"
#include "core/sim/actors/power_ups.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/game/puppets.h"
#include "core/sim/mechanisms/wires.h"
#include "core/sim/motion/carried_props.h"
#include "core/sim/motion/movers.h"
#include "core/sim/props/props.h"
#include "core/sim/walker/fitting.h"
#include "core/sim/walker/foot_sensor.h"

namespace apsis::members {
namespace {

bool has_footing_still(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker,
                       const Gait& gait) {
    const Surroundings around = compiled.surroundings(dynamic, walker.body.centre, gait.reach());
    return sense_footing(walker.body, gait, around).support.has_value();
}

/// Whether it has room, its ground and its gravity as it stands.
bool can_stay(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker, const Gait& gait) {
    constexpr double same_way_cos = 0.999;  // Of two and a half degrees.
    const Capsule& body = walker.body;
    const GravitySample gravity = compiled.gravity_at(dynamic, body.centre, walker.source);
    if (gravity.source != walker.source || dot(normalized(-gravity.source_pull, body.up), body.up) < same_way_cos)
        return false;
    bool is_in_ground = is_buried(compiled, dynamic, body.centre);
    compiled.surroundings(dynamic, body.centre, gait.reach()).touching(body, -prop_lean, [&](const Contact&) {
        is_in_ground = true;
    });
    if (is_in_ground || !gait.is_filled_by(body)) return false;
    return !walker.grounded() || has_footing_still(compiled, dynamic, walker, gait);
}

PlayerState kept_or_respawned(const Edit& edit, const PlayerState& old, const Player& tuning, const Gait& gait) {
    const DynamicState& dynamic = edit.next.dynamic;
    PlayerState kept = old;
    edit.renumber(kept);
    kept.room = edit.to.room_at(dynamic.frames, old.body.centre, edit.new_place(&CompiledLevel::rooms, old.room));
    if (kept.jump.mode != tuning.jump.mode) kept.jump = {};
    const bool has_lost_support = old.grounded() && !kept.grounded();
    const bool must_look = edit.disturbs || old.body.radius > gait.radius || old.body.half_axis > gait.half_axis;
    if (!has_lost_support && (!must_look || can_stay(edit.to, dynamic, kept, gait))) return kept;
    return spawned_player(edit.to, dynamic, {old.body.centre, old.velocity, old.body.up}, tuning, gait);
}

}  // namespace

void keep_or_respawn(const Edit& edit, const PlayerState& old, PlayerState& next) {
    next = kept_or_respawned(edit, old, edit.to.player_in(edit.next.dynamic), edit.to.gait_in(edit.next.dynamic));
}

void keep_speed_on_ground(const Edit&, const PlayerState& old, PlayerState& next) {
    if (old.grounded() && next.grounded()) next.speed = old.speed;
}

void keep_jump_in_air(const Edit& edit, const PlayerState& old, PlayerState& next) {
    if (!next.grounded() && old.jump.mode == edit.to.player_in(edit.next.dynamic).jump.mode) next.jump = old.jump;
}

void wake_if_disturbed(const Edit& edit, const PropState& old, PropState& next) {
    next.awake = old.awake || (edit.disturbs && old.grip != PropState::Grip::lost);
}

void keep_stillness(const Edit& edit, const PropState& old, PropState& next) {
    next.still_ticks = edit.disturbs ? 0 : old.still_ticks;
}

void renumber_prop(const Edit& edit, const PropState& old, PropState& next) {
    next.frame = edit.new_frame(old.frame);
    next.is_borne = old.is_borne && !edit.disturbs;
}

void renumber_enemy(const Edit& edit, const EnemyState& old, EnemyState& next) {
    next = old;
    edit.renumber(next);
    next.room = edit.new_place(&CompiledLevel::rooms, old.room);
}

void keep_orders(const Edit&, const DynamicState& old, DynamicState& next) {
    next.orders = old.orders;
}

void keep_wires(const Edit& edit, const DynamicState& old, DynamicState& next) {
    next.wires.clear();
    start_wires(edit.to, next);
    for (const Pulse& pulse : old.pulses) {
        const int place = edit.new_place(&CompiledLevel::circuits, pulse.wire);
        if (place < 0 || next.wires[place].input != old.wires[pulse.wire].input) continue;
        next.wires[place] = old.wires[pulse.wire];
        next.pulses.push_back({place, pulse.ticks_left});
    }
    rewire(edit.to, next);
}

void keep_holding(const Edit& edit, const DynamicState& old, DynamicState& next) {
    next.held = edit.new_place(&CompiledLevel::props, old.held);
}

void count_pickups_again(const Edit& edit, const DynamicState&, DynamicState& next) {
    next.pickups_left = edit.to.pickups - static_cast<int>(std::count(next.taken.begin(), next.taken.end(), true));
}

void keep_power_ups(const Edit& edit, const DynamicState& old, DynamicState& next) {
    if (!old.granted) return;
    std::vector<int> pickups;
    for (const int old_place : old.granted->pickups) {
        const int place = edit.new_place(&CompiledLevel::landmarks, old_place);
        if (place >= 0) pickups.push_back(place);
    }
    next.granted = granted_by(edit.to, std::move(pickups), next.orders.get());
}

void keep_clock(const Edit& edit, const DynamicState& old, DynamicState& next) {
    if (!edit.to.frame_tree.empty()) next.clock = old.clock;
    for (std::size_t i = 0; i < edit.to.switched_movers.size(); ++i) {
        if (edit.to.switched_movers[i].runs_unwired) next.mover_clocks[i] = old.clock;
    }
}

void place_frames_again(const Edit& edit, const DynamicState&, DynamicState& next) {
    const CompiledLevel& compiled = edit.to;
    const bool has_frames = !compiled.frame_tree.empty();
    if (has_frames) start_frames(compiled, next);
    for (int i = 0; i < std::ssize(compiled.props); ++i) {
        if (edit.old_place(&CompiledLevel::props, i) < 0) restart_prop(compiled, next, i);
    }
    for (int i = 0; i < std::ssize(compiled.enemies); ++i) {
        EnemyState& enemy = next.enemies[i];
        if (edit.old_place(&CompiledLevel::enemies, i) < 0) {
            restart_enemy(compiled, next, i);
        } else if (edit.disturbs && !has_footing_still(compiled, next, enemy, compiled.enemies[i].gait)) {
            enemy.support.reset();
        }
    }
    if (has_frames) follow_roamers(compiled, next);
}

void keep_checkpoint(const Edit& edit, const State& old, State& next) {
    next.checkpoint = edit.new_place(&CompiledLevel::landmarks, old.checkpoint);
}

void keep_puppets(const Edit& edit, const State& old, State& next) {
    for (Puppet puppet : old.puppets) {
        const Entity& old_marker = *puppet.entity;
        puppet.entity = edit.new_entity(old_marker);
        if (!puppet.entity || !puppet.entity->is<Marker>()) continue;
        if (edit.to.player != edit.from.player) puppet.tuning = puppet_tuning(edit.to, puppet.own_tuning);
        if (*puppet.entity == old_marker) {
            puppet.player = kept_or_respawned(edit, puppet.player, puppet.tuning->player, puppet.tuning->gait);
        } else {
            start_puppet(edit.to, next.dynamic, puppet);
        }
        puppet.pushed = no_prop;
        puppet.events.clear();
        next.puppets.push_back(std::move(puppet));
    }
}

void keep_healths(const Edit& edit, const State& old, State& next) {
    for (const Health& health : old.healths) {
        const Entity* entity = health.entity ? edit.new_entity(*health.entity) : nullptr;
        if (health.entity && !entity) continue;
        const bool starts_afresh = entity && *entity != *health.entity;
        next.healths.push_back({entity, health.most, starts_afresh ? health.most : health.left, health.safe_ticks});
    }
}

}  // namespace apsis::members
