#include "core/sim/mechanisms/switches.h"

#include <algorithm>

#include "core/sim/mechanisms/sliders.h"
#include "core/sim/props/stacks.h"

namespace apsis {
namespace {

constexpr double press_share = 0.75;
constexpr double release_share = 0.25;

bool passed_through(const Capsule& body, Vec2 from, const TurnedBox& area) {
    if (area.distance_to(body.centre) > distance(body.centre, from) + body.half_axis + body.radius) return false;
    return first_touch(body, from, [&](const Capsule& there) { return overlaps(there, area); }) > 0;
}

/// Whether the player's weight bears on the button. It is judged against the button's top at rest, wherever that has
/// sunk to: one that lies flush with the floor sinks away from the foot, and must stay down.
bool bears_on(const PlayerState& player, const Slider& button, const Gait& gait) {
    if (!player.grounded() || !gait.stands_on(button.rest.pose.up(), player.body.up)) return false;
    const Vec2 foot = button.rest.pose.to_local(player.body.foot());
    const double overhang = std::max(std::abs(foot.x) - button.rest.half.x, 0.0);
    const double height = -foot.y - button.rest.half.y;
    if (overhang > gait.radius * gait.slope_sin || height < -length(button.stroke)) return false;
    return length({overhang, std::max(height, 0.0)}) <= gait.radius + 0.25;
}

double load_on(const CompiledLevel& compiled, const State& state, SliderIndex index) {
    const Slider& button = compiled.sliders[index];
    const PlayerState& player = state.player;
    const TurnedBox now = button.box(state.dynamic.sliders[index]);
    // The foot must be over the button as it is now, and not beside it or under it.
    bool bears = bears_on(player, button, compiled.gait) && now.pose.to_local(player.body.foot()).y < -now.half.y;
    double load = 0;
    for (const PropIndex prop : props_on_button(compiled, state.dynamic, index)) {
        load += compiled.props[prop].prop().mass;
        bears = bears || (player.support && player.support->prop == prop);
    }
    return load + (bears ? compiled.player.mass : 0);
}

bool is_pressed(const CompiledLevel& compiled, State& state, const Switch& button, bool was, TickContext& context) {
    if (button.slider == fixed_ground) return passed_through(state.player.body, context.player_from, button.area);
    const Slider& slider = compiled.sliders[button.slider];
    const double load = load_on(compiled, state, button.slider);
    const bool sinks = load > 0 && load >= slider.entity->as<Button>()->min_mass - 1e-9;
    drive_slider(compiled, state, button.slider, sinks ? slider.stroke : Vec2{}, context);
    const double sunk = slider.share(state.dynamic.sliders[button.slider]);
    return was ? sunk >= release_share : sunk > press_share;
}

void set_signal(const Switch& button, SwitchState& state, bool just_pressed) {
    switch (button.mode) {
        case SwitchMode::hold: state.on = state.pressed; break;
        case SwitchMode::toggle: state.on = state.on != just_pressed; break;
        case SwitchMode::once: state.on = state.on || state.pressed; break;
        case SwitchMode::timed:
            state.on = state.pressed || state.ticks_left > 0;
            state.ticks_left = state.pressed ? button.hold_ticks : std::max(state.ticks_left - 1, 0);
            break;
    }
}

}  // namespace

bool work_switches(const CompiledLevel& compiled, State& state, TickContext& context) {
    bool changed = false;
    for (std::size_t i = 0; i < compiled.switches.size(); ++i) {
        const Switch& button = compiled.switches[i];
        SwitchState& now = state.dynamic.switches[i];
        const SwitchState was = now;
        now.pressed = is_pressed(compiled, state, button, was.pressed, context);
        if (now.pressed != was.pressed) {
            state.events.push_back({now.pressed ? EventType::pressed : EventType::released, button.entity});
        }
        set_signal(button, now, now.pressed && !was.pressed);
        changed = changed || now.on != was.on;
    }
    return changed;
}

}  // namespace apsis
