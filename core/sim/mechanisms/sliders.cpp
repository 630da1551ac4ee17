#include "core/sim/mechanisms/sliders.h"

#include <algorithm>

#include "core/sim/mechanisms/platforms.h"
#include "core/sim/props/stacks.h"
#include "core/sim/tick.h"
#include "core/sim/walker/fitting.h"
#include "core/sim/walker/walking.h"

namespace apsis {
namespace {

/// A walker that a slider may touch in this tick.
struct Bystander {
    Walker* walker;
    const Gait* gait;
    int enemy = -1;  ///< -1 for the player.
    Walker shoved;
    bool pinned = false;
};

std::vector<Bystander> bystanders_in(const CompiledLevel& compiled, State& state, const Box& swept) {
    std::vector<Bystander> found;
    if (swept.overlaps(state.player.body.bounds())) found.push_back({&state.player, &compiled.gait});
    for (int i = 0; i < std::ssize(compiled.enemies); ++i) {
        EnemyState& enemy = state.dynamic.enemies[i];
        if (!enemy.dead && swept.overlaps(enemy.body.bounds())) found.push_back({&enemy, &compiled.enemies[i].gait, i});
    }
    return found;
}

/// Carries a walker that rides the slider, and pushes it out of the way. Returns false if it is pinned.
bool shove(const CompiledLevel& compiled, const DynamicState& dynamic, SliderIndex index, Vec2 move, Walker& walker,
           const Gait& gait) {
    const double reach = gait.reach() + gait.radius;
    const bool rides = walker.support && walker.support->slider == index;
    const bool on_prop = walker.support && walker.support->prop != no_prop;
    // Props that ride along have not moved yet, so only the ground can hold a rider back.
    const Surroundings around = rides ? compiled.ground_near(dynamic, walker.body.centre, reach)
                                      : compiled.surroundings(dynamic, walker.body.centre, reach);
    const Vec2 start = walker.body.centre;
    if (rides) around.advance(walker.body, move);
    if (!push_out(walker.body, around, 3 * length(move) + skin)) return false;
    if (!on_prop || walker.body.centre != start) keep_footing(walker, length(move), gait, around);
    return true;
}

/// Moves the slider to `offset`, a short way, and the walkers with it. Does nothing if any would be pinned.
bool shove_all(const CompiledLevel& compiled, DynamicState& dynamic, SliderIndex index, Vec2 offset,
               std::vector<Bystander>& bystanders) {
    const Vec2 was = std::exchange(dynamic.sliders[index].offset, offset);
    for (Bystander& near : bystanders) {
        near.shoved = *near.walker;
        near.pinned = !shove(compiled, dynamic, index, offset - was, near.shoved, *near.gait);
    }
    if (std::any_of(bystanders.begin(), bystanders.end(), [](const Bystander& near) { return near.pinned; })) {
        dynamic.sliders[index].offset = was;
        return false;
    }
    for (const Bystander& near : bystanders) *near.walker = near.shoved;
    return true;
}

void crush(const CompiledLevel& compiled, State& state, const Slider& slider, const Bystander& near,
           TickContext& context) {
    if (slider.one_way) {
        near.walker->support.reset();  // It drops through.
    } else if (near.enemy < 0) {
        context.killer = slider.entity;
    } else {
        state.dynamic.enemies[near.enemy].dead = true;
        state.events.push_back({EventType::killed, compiled.enemies[near.enemy].entity});
    }
}

/// Moves the slider straight toward `end`. Near a walker it goes in short shoves, and feels its way up to where that
/// walker is pinned.
void slide(const CompiledLevel& compiled, State& state, SliderIndex index, Vec2 end, TickContext& context) {
    const Slider& slider = compiled.sliders[index];
    SliderState& now = state.dynamic.sliders[index];
    const Vec2 start = now.offset;
    const Vec2 old_velocity = now.velocity;
    const bool is_platform = slider.entity->is<Platform>();
    const bool carries = !slider.entity->is<Button>() && (start != end || old_velocity != Vec2{});
    const std::vector<PropIndex> riders =
        carries ? props_riding(compiled, state.dynamic, index) : std::vector<PropIndex>{};

    if (start != end) {
        Box swept = slider.box(now).bounds();
        swept.add(slider.box({end}).bounds());
        std::vector<Bystander> bystanders = bystanders_in(compiled, state, swept.grown(1));
        double longest = slider.one_way ? 0.4 : Box::endless;
        for (const Bystander& near : bystanders) longest = std::min(longest, near.gait->radius / 4);
        for (double stride = longest; now.offset != end;) {
            const double left = distance(now.offset, end);
            const bool whole = left <= stride || bystanders.empty();
            if (shove_all(compiled, state.dynamic, index, whole ? end : lerp(now.offset, end, stride / left),
                          bystanders))
                continue;
            stride = std::min(stride, left) / 2;
            if (stride > skin) continue;
            if (!is_platform) break;
            for (const Bystander& near : bystanders) {
                if (near.pinned) crush(compiled, state, slider, near, context);
            }
            std::erase_if(bystanders, [](const Bystander& near) { return near.pinned; });
            stride = longest;
        }
    }
    now.velocity = (now.offset - start) / tick_seconds;

    // Friction alone would throw a stack off at a sudden turn.

    for (const PropIndex rider : riders) {
        state.dynamic.props[rider].velocity += now.velocity - old_velocity;
        state.dynamic.props[rider].awake = true;
    }
}

void run_platform(const CompiledLevel& compiled, State& state, SliderIndex index, TickContext& context) {
    const Slider& slider = compiled.sliders[index];
    const Platform& platform = *slider.entity->as<Platform>();
    SliderState& now = state.dynamic.sliders[index];
    Progress next = advanced(now.progress, slider.route, platform, state.dynamic.sliders_on[index] ? tick_seconds : 0);
    const double share = free_share(compiled, state, index, offset_at(next, slider.route) - now.offset);
    if (share < 1) next = advanced(now.progress, slider.route, platform, tick_seconds * share);
    now.progress = next;
    slide(compiled, state, index, offset_at(next, slider.route), context);
}

}  // namespace

void drive_slider(const CompiledLevel& compiled, State& state, SliderIndex index, Vec2 target, TickContext& context) {
    const SliderState& now = state.dynamic.sliders[index];
    if (now.offset == target && now.velocity == Vec2{}) return;
    const double reach = compiled.sliders[index].speed * tick_seconds;
    const Vec2 end = distance(now.offset, target) <= reach * (1 + 1e-9)
                         ? target
                         : now.offset + normalized(target - now.offset) * reach;
    const double share = free_share(compiled, state, index, end - now.offset);
    slide(compiled, state, index, share < 1 ? lerp(now.offset, end, share) : end, context);
}

void move_sliders(const CompiledLevel& compiled, State& state, TickContext& context) {
    for (SliderIndex i = 0; i < std::ssize(compiled.sliders); ++i) {
        const Slider& slider = compiled.sliders[i];
        if (slider.entity->is<Door>())
            drive_slider(compiled, state, i, state.dynamic.sliders_on[i] ? slider.stroke : Vec2{}, context);
        if (slider.entity->is<Platform>()) run_platform(compiled, state, i, context);
    }
}

Vec2 velocity_under(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker) {
    if (!walker.support) return {};
    if (walker.support->prop != no_prop) return dynamic.props[walker.support->prop].velocity;
    const SliderIndex slider = walker.support->slider;
    return slider == fixed_ground || compiled.sliders[slider].entity->is<Button>() ? Vec2{}
                                                                                   : dynamic.sliders[slider].velocity;
}

}  // namespace apsis
