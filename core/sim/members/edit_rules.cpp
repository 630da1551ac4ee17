#include "core/sim/members/edit_rules.h"

#include <algorithm>

#include "core/sim/actors/power_ups.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/mechanisms/wires.h"
#include "core/sim/motion/carried_props.h"
#include "core/sim/motion/carrying.h"
#include "core/sim/motion/movers.h"

namespace apsis::members {

void respawn_in_place(const Edit& edit, const PlayerState& old, PlayerState& next) {
    next = spawned_player(edit.to, edit.next.dynamic, {old.body.centre, old.velocity, old.body.up});
}

void keep_speed_on_ground(const Edit&, const PlayerState& old, PlayerState& next) {
    if (old.grounded() && next.grounded()) next.speed = old.speed;
}

void keep_jump_in_air(const Edit& edit, const PlayerState& old, PlayerState& next) {
    if (!next.grounded() && old.jump.mode == edit.to.player_in(edit.next.dynamic).jump.mode) next.jump = old.jump;
}

void wake_unless_lost(const Edit&, const PropState& old, PropState& next) {
    next.awake = old.grip != PropState::Grip::lost;
}

void find_room_again(const Edit& edit, const EnemyState& old, EnemyState& next) {
    next.room = edit.to.room_at(edit.next.dynamic.frames, old.body.centre, -1);
}

void restart_wires(const Edit& edit, const DynamicState&, DynamicState& next) {
    next.wires.clear();
    start_wires(edit.to, next);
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
    next.granted = granted_by(edit.to, std::move(pickups));
}

void keep_clock(const Edit& edit, const DynamicState& old, DynamicState& next) {
    if (!edit.to.frame_tree.empty()) next.clock = old.clock;
}

void place_frames_again(const Edit& edit, const DynamicState&, DynamicState& next) {
    const CompiledLevel& compiled = edit.to;
    if (compiled.frame_tree.empty()) return;
    start_frames(compiled, next);
    const auto shift_of = [&](const Entity* entity) {
        return next.frames.shift(compiled.frame_tree.frame_of(*entity));
    };
    for (int i = 0; i < std::ssize(compiled.props); ++i) {
        if (edit.old_place(&CompiledLevel::props, i) < 0) shift_prop(next.props[i], shift_of(compiled.props[i].entity));
    }
    for (int i = 0; i < std::ssize(compiled.enemies); ++i) {
        if (edit.old_place(&CompiledLevel::enemies, i) < 0)
            shift_walker(next.enemies[i], shift_of(compiled.enemies[i].entity));
    }
    start_carrying(compiled, next);
}

void keep_checkpoint(const Edit& edit, const State& old, State& next) {
    next.checkpoint = edit.new_place(&CompiledLevel::landmarks, old.checkpoint);
}

}  // namespace apsis::members
