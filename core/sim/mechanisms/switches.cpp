#include "core/sim/mechanisms/switches.h"

#include <algorithm>

#include "core/sim/mechanisms/sliders.h"

namespace apsis {
namespace {

constexpr double press_share = 0.75;
constexpr double release_share = 0.25;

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

bool weighs_on(const World& world, const State& state, const Switch& button) {
    const Slider& slider = world.sliders[button.slider];
    if (world.player.mass < slider.entity->as<Button>()->min_mass || !bears_on(state.player, slider, world.gait))
        return false;
    // The foot must be over the button as it is now, and not beside it or under it.
    const TurnedBox now = slider.box(state.things.sliders[button.slider]);
    return now.pose.to_local(state.player.body.foot()).y < -now.half.y;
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

bool work_switches(const World& world, State& state) {
    bool changed = false;
    for (std::size_t i = 0; i < world.switches.size(); ++i) {
        const Switch& button = world.switches[i];
        const Slider& slider = world.sliders[button.slider];
        drive_slider(world, state, button.slider, weighs_on(world, state, button) ? slider.stroke : Vec2{});

        SwitchState& now = state.things.switches[i];
        const SwitchState was = now;
        const double sunk = slider.share(state.things.sliders[button.slider]);
        now.pressed = was.pressed ? sunk >= release_share : sunk > press_share;
        if (now.pressed != was.pressed) {
            state.events.push_back({now.pressed ? EventType::pressed : EventType::released, button.entity});
        }
        set_signal(button, now, now.pressed && !was.pressed);
        changed = changed || now.on != was.on;
    }
    return changed;
}

}  // namespace apsis
