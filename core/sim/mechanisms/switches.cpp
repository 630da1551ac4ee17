#include "core/sim/mechanisms/switches.h"

#include <algorithm>

#include "core/sim/events.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/motion/passage.h"
#include "core/sim/props/stacks.h"

namespace apsis {
namespace {

/// Of a button's travel. They lie apart, so that a load which trembles does not make the signal flicker.
constexpr double press_share = 0.75;
constexpr double release_share = 0.25;

/// The frames move after the switches, so the way that is tried takes in their last move too.
bool passed_through(const Frames& frames, const Walker& walker, const Switch& trigger, Vec2 walker_from) {
    const Capsule& body = walker.body;
    const TurnedBox area = frames.moved(trigger.frame, trigger.area);
    const FrameIndex carrier = walker.carrier;
    const double reach = body.half_axis + body.radius;
    const double furthest =
        distance(body.centre, walker_from) + frames.passing(carrier, trigger.frame, body.centre, reach);
    if (area.distance_to(body.centre) > furthest + reach) return false;
    const Vec2 from = carrier == no_frame ? walker_from : frames.carry(carrier, 1, 0).moved(walker_from);
    const auto is_inside = [&](const Capsule& there) { return overlaps(there, area); };
    return Passage(body, from, frames, carrier).first_touch(trigger.frame, is_inside) > 0;
}

/// Whether the player's weight bears on the button. It is judged against the button's top at rest, wherever that has
/// sunk to: one that lies flush with the floor sinks away from the foot, and must stay down.
bool bears_on(const PlayerState& player, const Slider& button, const Gait& gait, const Frames& frames) {
    const Pose raised = frames.moved(button.frame, button.rest.pose);
    if (!player.grounded() || !gait.stands_on(raised.up(), player.body.up)) return false;
    const Vec2 foot = raised.to_local(player.body.foot());
    const double overhang = std::max(std::abs(foot.x) - button.rest.half.x, 0.0);
    const double height = -foot.y - button.rest.half.y;
    if (overhang > gait.radius * gait.slope_sin || height < -length(button.stroke)) return false;
    constexpr double resting_margin = 0.25;  // In px: well over the rest gap.
    return length({overhang, std::max(height, 0.0)}) <= gait.radius + resting_margin;
}

double load_on(const CompiledLevel& compiled, const State& state, SliderIndex index) {
    const Slider& button = compiled.sliders[index];
    const TurnedBox now = compiled.slider_box(state.dynamic, index);
    const std::vector<PropIndex> props = props_on_button(compiled, state.dynamic, index);
    const auto weighs_on_it = [&](const PlayerState& walker, const Gait& gait) {
        if (walker.support && std::ranges::count(props, walker.support->prop) > 0) return true;
        // The foot must be over the button as it is now, and not beside it or under it.
        return bears_on(walker, button, gait, state.dynamic.frames) &&
               now.pose.to_local(walker.body.foot()).y < -now.half.y;
    };
    double load = 0;
    for (const PropIndex prop : props) load += compiled.props[prop].prop().mass;
    if (weighs_on_it(state.player, compiled.gait_in(state.dynamic))) load += compiled.player_in(state.dynamic).mass;
    for (const Puppet& puppet : state.puppets) {
        if (puppet.acts_as_player() && weighs_on_it(puppet.player, puppet.tuning->gait))
            load += puppet.tuning->player.mass;
    }
    return load;
}

bool is_triggered(const State& state, const Switch& trigger, Vec2 player_from) {
    const Frames& frames = state.dynamic.frames;
    const auto triggers = [&](const Puppet& puppet) {
        return puppet.acts_as_player() && passed_through(frames, puppet.player, trigger, puppet.from);
    };
    return passed_through(frames, state.player, trigger, player_from) || std::ranges::any_of(state.puppets, triggers);
}

/// Sinks or raises a button by its load, for one tick.
void move_button(const CompiledLevel& compiled, State& state, SliderIndex index, TickContext& context) {
    constexpr double rounding_noise = 1e-9;  // So that masses which add up to `min_mass` exactly are enough.
    const Slider& button = compiled.sliders[index];
    const double load = load_on(compiled, state, index);
    const bool sinks = load > 0 && load >= button.entity->as<Button>()->min_mass - rounding_noise;
    drive_slider(compiled, state, index, sinks ? button.stroke : Vec2{}, context);
}

bool is_pressed(const CompiledLevel& compiled, const State& state, const Switch& button, bool was, Vec2 player_from) {
    if (button.landmark >= 0) return state.dynamic.taken[button.landmark];
    if (button.enemy >= 0) return state.dynamic.enemies[button.enemy].dead;
    if (button.slider == fixed_ground) return is_triggered(state, button, player_from);
    const double sunk = compiled.sliders[button.slider].share(state.dynamic.sliders[button.slider]);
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
        if (button.slider != fixed_ground) move_button(compiled, state, button.slider, context);
        now.pressed = is_pressed(compiled, state, button, was.pressed, context.player_from);
        const bool has_its_own_event = button.landmark >= 0 || button.enemy >= 0;
        if (now.pressed != was.pressed && !has_its_own_event) {
            const Pose pose = state.dynamic.frames.moved(button.frame, button.area.pose);
            state.events.push_back(
                event_at(now.pressed ? EventType::pressed : EventType::released, pose, button.entity));
        }
        set_signal(button, now, now.pressed && !was.pressed);
        changed = changed || now.on != was.on;
    }
    return changed;
}

}  // namespace apsis
