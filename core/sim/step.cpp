#include "core/sim/step.h"

#include <algorithm>
#include "core/sim/actors/enemies.h"
#include "core/sim/actors/landmarks.h"
#include "core/sim/actors/player.h"
#include "core/sim/actors/shots.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/game/health.h"
#include "core/sim/game/puppets.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/mechanisms/switches.h"
#include "core/sim/mechanisms/wires.h"
#include "core/sim/motion/carrying.h"
#include "core/sim/props/grapple.h"
#include "core/sim/props/props.h"
#include "core/sim/surfaces/crumbling.h"

namespace apsis {

State initial_state(const CompiledLevel& compiled, std::optional<Vec2> from) {
    State state;
    DynamicState& dynamic = state.dynamic;
    dynamic.sliders.resize(compiled.sliders.size());
    dynamic.switches.resize(compiled.switches.size());
    dynamic.taken.resize(compiled.landmarks.size());
    dynamic.ledges.resize(compiled.ledges.size());
    dynamic.pickups_left = compiled.pickups;
    dynamic.mover_clocks.resize(compiled.switched_movers.size());
    start_wires(compiled, dynamic);
    start_props(compiled, dynamic);
    start_enemies(compiled, dynamic);
    if (!compiled.frame_tree.empty()) start_carrying(compiled, dynamic);
    if (compiled.level.settings().reset_on_death) state.at_checkpoint = std::make_shared<const DynamicState>(dynamic);
    state.player = spawned_player(compiled, dynamic, from ? Start{*from} : compiled.spawn);
    return state;
}

void step(const CompiledLevel& compiled, State& state, const Input& input, Spares* spares) {
    ++state.tick;
    state.events.assign(state.news.begin(), state.news.end());
    state.news.clear();
    if (std::ranges::count(state.events, EventType::won, &Event::type) > 0) state.won = true;
    if (input.resync) state.physics = {};
    TickContext context{.player_from = state.player.body.centre, .spares = spares};
    move_player(compiled, state, input, context);
    move_puppets(compiled, state);
    work_grapple(compiled, state, input);
    const bool signals_changed = work_switches(compiled, state, context);
    context.wires_changed = run_wires(compiled, state.dynamic, signals_changed);
    move_sliders(compiled, state, context);
    if (!compiled.ledges.empty()) crumble_ledges(compiled, state);
    move_props(compiled, state, input, context);
    fire_gun(compiled, state, input);
    move_shots(compiled, state);
    move_enemies(compiled, state, context);
    if (!compiled.frame_tree.empty()) move_frames(compiled, state, context);
    finish_puppets(compiled, state);
    run_down_safety(state);
    touch_landmarks(compiled, state, context);
    state.player.room = compiled.room_at(state.dynamic.frames, state.player.body.centre, state.player.room);
    state.last_input = input;
}

void step_player_alone(const CompiledLevel& compiled, State& state, const Input& input) {
    ++state.tick;
    state.events.clear();
    TickContext context{.player_from = state.player.body.centre, .props_move = false};
    move_player(compiled, state, input, context);
    move_sliders(compiled, state, context);
    if (!compiled.frame_tree.empty()) move_frames(compiled, state, context);
    touch_landmarks(compiled, state, context);
    state.last_input = input;
}

}  // namespace apsis
