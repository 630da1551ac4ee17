#include "core/sim/mechanisms/sliders.h"

#include <algorithm>

#include "core/sim/tick.h"
#include "core/sim/walker/fitting.h"
#include "core/sim/walker/walking.h"

namespace apsis {
namespace {

/// Moves the slider to `offset`, a short way, and the player with it. Does nothing if the player would be pinned.
bool shove(const World& world, State& state, SliderIndex index, Vec2 offset) {
    PlayerState& player = state.player;
    SliderState& slider = state.things.sliders[index];
    const Vec2 move = offset - slider.offset;
    const Vec2 was = std::exchange(slider.offset, offset);
    const Surroundings around =
        world.surroundings(state.things, player.body.centre, world.gait.reach() + world.gait.radius);

    Capsule body = player.body;
    if (player.support && player.support->slider == index) around.advance(body, move);
    if (!push_out(body, around, 3 * length(move) + skin)) {
        slider.offset = was;
        return false;
    }
    player.body = body;
    keep_footing(player, length(move), world.gait, around);
    return true;
}

}  // namespace

void drive_slider(const World& world, State& state, SliderIndex index, Vec2 target) {
    const Slider& slider = world.sliders[index];
    SliderState& now = state.things.sliders[index];
    const Vec2 start = now.offset;
    now.velocity = {};
    if (start == target) return;

    const double reach = slider.speed * tick_seconds;
    const Vec2 end =
        distance(start, target) <= reach * (1 + 1e-9) ? target : start + normalized(target - start) * reach;
    Box swept = slider.box(now).bounds();
    swept.add(slider.box({end}).bounds());
    if (!swept.overlaps(state.player.body.bounds().grown(1))) now.offset = end;

    // Near the player it goes in short shoves, and feels its way up to where it must stall.
    for (double stride = world.gait.radius / 4; now.offset != end && stride > skin;) {
        const double left = distance(now.offset, end);
        if (!shove(world, state, index, left <= stride ? end : lerp(now.offset, end, stride / left))) {
            stride = std::min(stride, left) / 2;
        }
    }
    now.velocity = (now.offset - start) / tick_seconds;
}

void move_doors(const World& world, State& state) {
    for (SliderIndex i = 0; i < std::ssize(world.sliders); ++i) {
        const Slider& slider = world.sliders[i];
        if (slider.entity->is<Door>())
            drive_slider(world, state, i, state.things.sliders_on[i] ? slider.stroke : Vec2{});
    }
}

}  // namespace apsis
