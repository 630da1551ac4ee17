#include "core/sim/mechanisms/sliders.h"

#include <algorithm>

#include "core/sim/actors/living_walkers.h"
#include "core/sim/events.h"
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
    const Entity* entity = nullptr;  ///< Null for the player, as is the next.
    bool* dead = nullptr;
    Walker shoved;  ///< As the shove that is being tried would leave it.
    bool pinned = false;

    bool is_player() const { return !entity; }
};

constexpr std::size_t usual_most_bystanders = 32;  // More would not fit side by side on any usual platform.
using Bystanders = SmallVector<Bystander, usual_most_bystanders>;

Bystanders bystanders_in(const CompiledLevel& compiled, State& state, const Box& swept) {
    Bystanders found;
    if (swept.overlaps(state.player.body.bounds())) found.push_back({&state.player, &compiled.gait_in(state.dynamic)});
    for_each_living_creature(compiled, state, [&](Walker& walker, const Gait& gait, const Entity& entity, bool& dead) {
        if (swept.overlaps(walker.body.bounds())) found.push_back({&walker, &gait, &entity, &dead});
    });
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
    const bool fits = push_out(walker.body, around, furthest_squeeze * length(move) + rest_gap);
    if (!fits) return false;
    if (!on_prop || walker.body.centre != start) keep_footing(walker, length(move), gait, around);
    return true;
}

/// Moves the slider to `offset`, a short way, and the walkers with it. Does nothing if any would be pinned.
bool shove_all(const CompiledLevel& compiled, DynamicState& dynamic, SliderIndex index, Vec2 offset,
               Bystanders& bystanders) {
    const Vec2 was = dynamic.sliders[index].offset;
    const Vec2 move = dynamic.frames.turned(compiled.sliders[index].frame, offset - was);
    dynamic.sliders[index].offset = offset;
    for (Bystander& near : bystanders) {
        near.shoved = *near.walker;
        const bool gives_way = shove(compiled, dynamic, index, move, near.shoved, *near.gait);
        near.pinned = !gives_way;
    }
    if (std::ranges::any_of(bystanders, &Bystander::pinned)) {
        dynamic.sliders[index].offset = was;
        return false;
    }
    for (const Bystander& near : bystanders) *near.walker = near.shoved;
    return true;
}

void crush(State& state, const Slider& slider, const Bystander& near, TickContext& context) {
    if (slider.one_way) {
        near.walker->support.reset();  // It drops through.
    } else if (near.is_player()) {
        context.killer = slider.entity;
    } else {
        *near.dead = true;
        state.events.push_back(event_at(EventType::killed, *near.walker, near.entity));
    }
}

/// A platform crushes what it pins, but for a player who is in its grace. All else stalls.
bool stalls_on_pinned(const Slider& slider, const State& state, const Bystanders& bystanders) {
    if (!slider.entity->is<Platform>()) return true;
    const auto is_pinned_player = [](const Bystander& near) { return near.pinned && near.is_player(); };
    return !slider.one_way && state.player.grace.active() && std::ranges::any_of(bystanders, is_pinned_player);
}

/// The longest move, in px, that cannot jump past a walker's surface.
double longest_shove(const Slider& slider, const Bystanders& bystanders) {
    double longest = slider.one_way ? one_way_shove : Box::endless;
    for (const Bystander& near : bystanders) longest = std::min(longest, near.gait->radius * shove_in_radii);
    return longest;
}

/// Moves the slider straight toward `end`. Near a walker it goes in short shoves, and feels its way up to where that
/// walker is pinned.
void shove_toward(const CompiledLevel& compiled, State& state, SliderIndex index, Vec2 end, TickContext& context) {
    // In px: a rider hovers the rest gap above the slider.
    constexpr double rider_margin = 1;
    const Slider& slider = compiled.sliders[index];
    const SliderState& now = state.dynamic.sliders[index];
    Box swept = slider.box(now.offset, state.dynamic.frames).bounds();
    swept.add(slider.box(end, state.dynamic.frames).bounds());
    Bystanders bystanders = bystanders_in(compiled, state, swept.grown(rider_margin));
    const double longest = longest_shove(slider, bystanders);

    double stride = longest;
    while (now.offset != end) {
        const double left = distance(now.offset, end);
        const bool arrives = left <= stride || bystanders.empty();
        const Vec2 next = arrives ? end : lerp(now.offset, end, stride / left);
        const bool moved = shove_all(compiled, state.dynamic, index, next, bystanders);
        if (moved) continue;
        stride = std::min(stride, left) / 2;
        if (stride > rest_gap) continue;

        if (stalls_on_pinned(slider, state, bystanders)) return;
        for (const Bystander& near : bystanders) {
            if (near.pinned) crush(state, slider, near, context);
        }
        bystanders.erase_if([](const Bystander& near) { return near.pinned; });
        stride = longest;
    }
}

/// Moves the slider toward `end` in this tick, with the walkers and props that ride it.
void slide(const CompiledLevel& compiled, State& state, SliderIndex index, Vec2 end, TickContext& context) {
    SliderState& now = state.dynamic.sliders[index];
    const Vec2 start = now.offset;
    const Vec2 old_velocity = now.velocity;
    const bool moves_or_stops = start != end || old_velocity != Vec2{};
    std::vector<PropIndex> riders;
    if (moves_or_stops && context.props_move && !compiled.sliders[index].entity->is<Button>())
        riders = props_riding(compiled, state.dynamic, index);

    if (start != end) shove_toward(compiled, state, index, end, context);
    now.velocity = (now.offset - start) / tick_seconds;

    // Friction alone would throw a stack off at a sudden turn.
    for (const PropIndex rider : riders) {
        state.dynamic.props[rider].velocity +=
            state.dynamic.frames.turned(compiled.sliders[index].frame, now.velocity - old_velocity);
        state.dynamic.props[rider].awake = true;
    }
}

/// How much of a move the props in its way allow. A preview's props cannot be pushed aside, so they stall nothing.
double unstalled_share(const CompiledLevel& compiled, const State& state, SliderIndex index, Vec2 move,
                       const TickContext& context) {
    return context.props_move ? free_share(compiled, state, index, move) : 1;
}

void run_platform(const CompiledLevel& compiled, State& state, SliderIndex index, TickContext& context) {
    const Slider& slider = compiled.sliders[index];
    const Platform& platform = *slider.entity->as<Platform>();
    SliderState& now = state.dynamic.sliders[index];
    const double seconds = state.dynamic.sliders_on[index] ? tick_seconds : 0;
    Progress next = advanced(now.progress, slider.route, platform, seconds);
    if (has_crumbled(state.dynamic, slider.ledge)) {
        // It keeps to its timetable, unseen.
        now = {.offset = offset_at(next, slider.route), .progress = next};
        return;
    }
    const double share = unstalled_share(compiled, state, index, offset_at(next, slider.route) - now.offset, context);
    if (share < 1) next = advanced(now.progress, slider.route, platform, tick_seconds * share);
    const Vec2 end = offset_at(next, slider.route);
    slide(compiled, state, index, end, context);
    if (now.offset == end) now.progress = next;
}

}  // namespace

void drive_slider(const CompiledLevel& compiled, State& state, SliderIndex index, Vec2 target, TickContext& context) {
    const SliderState& now = state.dynamic.sliders[index];
    if (now.offset == target && now.velocity == Vec2{}) return;
    const double reach = compiled.sliders[index].speed * tick_seconds;
    constexpr double rounding_noise = 1e-9;  // So that a stroke of a whole number of ticks takes no more.
    const bool arrives = distance(now.offset, target) <= reach * (1 + rounding_noise);
    const Vec2 end = arrives ? target : now.offset + normalized(target - now.offset) * reach;
    const double share = unstalled_share(compiled, state, index, end - now.offset, context);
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

Vec2 own_velocity_of(const CompiledLevel& compiled, const DynamicState& dynamic, const Contact& support) {
    if (support.prop != no_prop) return dynamic.props[support.prop].velocity;
    if (support.slider == fixed_ground || compiled.sliders[support.slider].entity->is<Button>()) return {};
    return dynamic.frames.turned(support.frame, dynamic.sliders[support.slider].velocity);
}

Vec2 ground_velocity(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker) {
    const Contact& support = *walker.support;
    if (dynamic.frames.empty()) return own_velocity_of(compiled, dynamic, support);
    return dynamic.frames.converted(own_velocity_of(compiled, dynamic, support), frame_under(dynamic, support),
                                    compiled.air_frame(walker), support.point);
}

Vec2 velocity_under(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker) {
    if (!walker.support) return {};
    const Vec2 velocity = ground_velocity(compiled, dynamic, walker);
    const double conveyor = compiled.surface_at(*walker.support).conveyor;
    return conveyor == 0 ? velocity : velocity + right_of(walker.support->normal) * conveyor;
}

}  // namespace apsis
