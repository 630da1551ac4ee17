#include "core/sim/motion/idle_world.h"

#include "core/sim/mechanisms/platforms.h"
#include "core/sim/motion/carried_props.h"
#include "core/sim/motion/movers.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// A door or a platform that has been on for so many ticks, without its velocity.
SliderState slider_after(const Slider& slider, int ticks) {
    const double seconds = ticks * tick_seconds;
    if (const auto* platform = slider.entity->as<Platform>()) {
        const Progress progress = progress_after(slider.route, *platform, seconds);
        return {.offset = offset_at(progress, slider.route), .progress = progress};
    }
    const double slid = slider.speed * seconds;
    return {.offset = slid >= length(slider.stroke) ? slider.stroke : normalized(slider.stroke) * slid};
}

/// Each slider's velocity is that of a move from where it was.
void set_idle_sliders(const CompiledLevel& compiled, DynamicState& dynamic, int tick) {
    for (std::size_t i = 0; i < compiled.sliders.size(); ++i) {
        if (!dynamic.sliders_on[i]) continue;
        const Vec2 from = dynamic.sliders[i].offset;
        dynamic.sliders[i] = slider_after(compiled.sliders[i], tick);
        dynamic.sliders[i].velocity = (dynamic.sliders[i].offset - from) / tick_seconds;
    }
}

void set_idle_clocks(const CompiledLevel& compiled, DynamicState& dynamic, int tick) {
    dynamic.clock = tick;
    for (std::size_t i = 0; i < compiled.switched_movers.size(); ++i) {
        if (dynamic.movers_on[i])
            dynamic.mover_clocks[i] = std::min(tick, compiled.switched_movers[i].ticks_to_other_end.value_or(tick));
    }
}

FrameIndex frame_that_places(const CompiledLevel& compiled, const Entity& roamer) {
    return steady_frame(compiled.frame_tree, compiled.frame_tree.frame_of(roamer));
}

/// Moves each prop and enemy by `shift_of(its parent's frame)`.
template <class ShiftOf>
void shift_roamers(const CompiledLevel& compiled, DynamicState& dynamic, ShiftOf shift_of) {
    for (PropState& prop : dynamic.props) {
        if (prop.frame != no_frame) shift_prop(prop, shift_of(prop.frame));
    }
    if (!compiled.has_loose_frames) return;  // An enemy's place matters only to what rides it.
    for (std::size_t i = 0; i < compiled.enemies.size(); ++i) {
        const Shift shift = shift_of(frame_that_places(compiled, *compiled.enemies[i].entity));
        Capsule& body = dynamic.enemies[i].body;
        body.centre = shift.moved(body.centre);
        body.up = shift.turned(body.up);
    }
    follow_roamers(compiled, dynamic);
}

}  // namespace

DynamicState idle_world_at(const CompiledLevel& compiled, const DynamicState& start, int tick) {
    DynamicState dynamic = start;
    for (EnemyState& enemy : dynamic.enemies) enemy.dead = true;
    for (std::size_t i = 0; i < compiled.props.size(); ++i) {
        dynamic.props[i].frame = frame_that_places(compiled, *compiled.props[i].entity);
        dynamic.props[i].is_borne = true;
    }
    if (tick <= 0) return dynamic;

    // A state holds its last move too, so the tick before is set up, and the last one is really made.
    const bool has_frames = !compiled.frame_tree.empty();
    set_idle_sliders(compiled, dynamic, tick - 1);
    if (has_frames) {
        set_idle_clocks(compiled, dynamic, tick - 1);
        start_frames(compiled, dynamic);
        shift_roamers(compiled, dynamic, [&](FrameIndex frame) { return dynamic.frames.shift(frame); });
    }
    set_idle_sliders(compiled, dynamic, tick);
    if (has_frames) {
        advance_frames(compiled, dynamic);
        ride_parents(compiled, dynamic);
    }
    return dynamic;
}

void ride_parents(const CompiledLevel& compiled, DynamicState& dynamic) {
    shift_roamers(compiled, dynamic, [&](FrameIndex frame) { return dynamic.frames.carry(frame, 0, 1); });
}

FrameIndex steady_frame(const FrameTree& tree, FrameIndex frame) {
    while (frame != no_frame && tree.frames()[frame].is_loose) frame = tree.frames()[frame].parent;
    return frame;
}

}  // namespace apsis
