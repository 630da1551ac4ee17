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

State initial_state(const World& world, std::optional<Vec2> from) {
    State state;
    Things& things = state.things;
    things.sliders.resize(world.sliders.size());
    things.switches.resize(world.switches.size());
    things.taken.resize(world.landmarks.size());
    things.pickups_left = world.pickups;
    start_wires(world, things);
    start_props(world, things);
    start_enemies(world, things);
    if (world.level.settings().reset_on_death) state.at_checkpoint = std::make_shared<const Things>(things);
    state.player = spawned_player(world, things, from ? Start{*from} : world.spawn);
    return state;
}

void step(const World& world, State& state, const Input& input) {
    ++state.tick;
    state.events.clear();
    if (input.resync) state.physics = {};
    Turn turn{state.player.body.centre};
    move_player(world, state, input, turn);
    work_grapple(world, state, input);
    const bool signals_changed = work_switches(world, state, turn);
    turn.wires_changed = run_wires(world, state.things, signals_changed);
    move_sliders(world, state, turn);
    move_props(world, state, input, turn);
    move_shots(world, state, input);
    move_enemies(world, state, turn);
    touch_landmarks(world, state, turn);
    state.player.room = world.room_at(state.player.body.centre, state.player.room);
    state.last_input = input;
}

void step_player_alone(const World& world, State& state, const Input& input) {
    ++state.tick;
    state.events.clear();
    Turn turn{state.player.body.centre};
    move_player(world, state, input, turn);
    touch_landmarks(world, state, turn);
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
    add_all(state.tick, state.deaths, state.won, state.checkpoint, state.things.pickups_left);
    for (const Vec2 v : {player.body.centre, player.body.up, player.velocity}) add_vector(v);
    add_all(player.body.half_axis, player.source, player.grounded(), player.speed);
    add_all(player.coyote_ticks, player.buffer_ticks, player.slide_ticks);
    add_all(jump.active, jump.ticks, jump.released, jump.scale, jump.risen, jump.lift);
    for (const SliderState& slider : state.things.sliders) add_vector(slider.offset);
    for (const PropState& prop : state.things.props) {
        for (const Vec2 v : {prop.position, prop.velocity}) add_vector(v);
        add_all(prop.angle, prop.spin, prop.awake, static_cast<int>(prop.grip));
    }
    for (const EnemyState& enemy : state.things.enemies) {
        for (const Vec2 v : {enemy.body.centre, enemy.velocity}) add_vector(v);
        add_all(enemy.sense, enemy.angry_ticks, enemy.dead);
    }
    for (const Shot& shot : state.things.shots) add_vector(shot.position);
    for (const SwitchState& button : state.things.switches) add_all(button.pressed, button.on, button.ticks_left);
    for (const WireState& wire : state.things.wires) add_all(wire.input, wire.on);
    for (const Pulse& pulse : state.things.pulses) add_all(pulse.wire, pulse.ticks_left);
}

}  // namespace apsis
