#include "core/sim/step.h"

#include "core/sim/actors/enemies.h"
#include "core/sim/actors/landmarks.h"
#include "core/sim/actors/player.h"
#include "core/sim/actors/shots.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/mechanisms/switches.h"
#include "core/sim/mechanisms/wires.h"
#include "core/sim/props/grapple.h"
#include "core/sim/props/props.h"

namespace apsis {

State initial_state(const CompiledLevel& compiled, std::optional<Vec2> from) {
    State state;
    DynamicState& dynamic = state.dynamic;
    dynamic.sliders.resize(compiled.sliders.size());
    dynamic.switches.resize(compiled.switches.size());
    dynamic.taken.resize(compiled.landmarks.size());
    dynamic.pickups_left = compiled.pickups;
    start_wires(compiled, dynamic);
    start_props(compiled, dynamic);
    start_enemies(compiled, dynamic);
    if (compiled.level.settings().reset_on_death) state.at_checkpoint = std::make_shared<const DynamicState>(dynamic);
    state.player = spawned_player(compiled, dynamic, from ? Start{*from} : compiled.spawn);
    return state;
}

void step(const CompiledLevel& compiled, State& state, const Input& input) {
    ++state.tick;
    state.events.clear();
    if (input.resync) state.physics = {};
    TickContext context{state.player.body.centre};
    move_player(compiled, state, input, context);
    work_grapple(compiled, state, input);
    const bool signals_changed = work_switches(compiled, state, context);
    context.wires_changed = run_wires(compiled, state.dynamic, signals_changed);
    move_sliders(compiled, state, context);
    move_props(compiled, state, input, context);
    move_shots(compiled, state, input);
    move_enemies(compiled, state, context);
    touch_landmarks(compiled, state, context);
    state.player.room = compiled.room_at(state.player.body.centre, state.player.room);
    state.last_input = input;
}

void step_player_alone(const CompiledLevel& compiled, State& state, const Input& input) {
    ++state.tick;
    state.events.clear();
    TickContext context{state.player.body.centre};
    move_player(compiled, state, input, context);
    touch_landmarks(compiled, state, context);
    state.last_input = input;
}

void add_to_hash(Hash& hash, const State& state) {
    const auto add_vector = [&](Vec2 v) {
        hash.add(v.x);
        hash.add(v.y);
    };
    const auto add_all = [&](auto... values) { (hash.add(static_cast<double>(values)), ...); };
    const PlayerState& player = state.player;
    const JumpState& jump = player.jump;
    add_all(state.tick, state.deaths, state.won, state.checkpoint, state.dynamic.pickups_left);
    for (const Vec2 v : {player.body.centre, player.body.up, player.velocity}) add_vector(v);
    add_all(player.body.half_axis, player.source, player.grounded(), player.speed);
    add_all(player.coyote_ticks, player.buffer_ticks, player.slide_ticks);
    add_all(jump.active, jump.ticks, jump.released, jump.scale, jump.risen, jump.lift);
    for (const SliderState& slider : state.dynamic.sliders) add_vector(slider.offset);
    for (const PropState& prop : state.dynamic.props) {
        for (const Vec2 v : {prop.position, prop.velocity}) add_vector(v);
        add_all(prop.angle, prop.spin, prop.awake, static_cast<int>(prop.grip));
    }
    for (const EnemyState& enemy : state.dynamic.enemies) {
        for (const Vec2 v : {enemy.body.centre, enemy.velocity}) add_vector(v);
        add_all(enemy.sense, enemy.angry_ticks, enemy.dead);
    }
    for (const Shot& shot : state.dynamic.shots) add_vector(shot.position);
    for (const SwitchState& button : state.dynamic.switches) add_all(button.pressed, button.on, button.ticks_left);
    for (const WireState& wire : state.dynamic.wires) add_all(wire.input, wire.on);
    for (const Pulse& pulse : state.dynamic.pulses) add_all(pulse.wire, pulse.ticks_left);
}

}  // namespace apsis
