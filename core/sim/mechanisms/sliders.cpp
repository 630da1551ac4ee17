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

std::vector<Bystander> bystanders_in(const World& world, State& state, const Box& swept) {
    std::vector<Bystander> found;
    if (swept.overlaps(state.player.body.bounds())) found.push_back({&state.player, &world.gait});
    for (int i = 0; i < std::ssize(world.enemies); ++i) {
        EnemyState& enemy = state.things.enemies[i];
        if (!enemy.dead && swept.overlaps(enemy.body.bounds())) found.push_back({&enemy, &world.enemies[i].gait, i});
    }
    return found;
}

/// Carries a walker that rides the slider, and pushes it out of the way. Returns false if it is pinned.
bool shove(const World& world, const Things& things, SliderIndex index, Vec2 move, Walker& walker, const Gait& gait) {
    const double reach = gait.reach() + gait.radius;
    const bool rides = walker.support && walker.support->slider == index;
    const bool on_prop = walker.support && walker.support->prop != no_prop;
    // Props that ride along have not moved yet, so only the ground can hold a rider back.
    const Surroundings around = rides ? world.ground_near(things, walker.body.centre, reach)
                                      : world.surroundings(things, walker.body.centre, reach);
    const Vec2 start = walker.body.centre;
    if (rides) around.advance(walker.body, move);
    if (!push_out(walker.body, around, 3 * length(move) + skin)) return false;
    if (!on_prop || walker.body.centre != start) keep_footing(walker, length(move), gait, around);
    return true;
}

/// Moves the slider to `offset`, a short way, and the walkers with it. Does nothing if any would be pinned.
bool shove_all(const World& world, Things& things, SliderIndex index, Vec2 offset, std::vector<Bystander>& bystanders) {
    const Vec2 was = std::exchange(things.sliders[index].offset, offset);
    for (Bystander& near : bystanders) {
        near.shoved = *near.walker;
        near.pinned = !shove(world, things, index, offset - was, near.shoved, *near.gait);
    }
    if (std::any_of(bystanders.begin(), bystanders.end(), [](const Bystander& near) { return near.pinned; })) {
        things.sliders[index].offset = was;
        return false;
    }
    for (const Bystander& near : bystanders) *near.walker = near.shoved;
    return true;
}

void crush(const World& world, State& state, const Slider& slider, const Bystander& near, Turn& turn) {
    if (slider.one_way) {
        near.walker->support.reset();  // It drops through.
    } else if (near.enemy < 0) {
        turn.killer = slider.entity;
    } else {
        state.things.enemies[near.enemy].dead = true;
        state.events.push_back({EventType::killed, world.enemies[near.enemy].entity});
    }
}

/// Moves the slider straight toward `end`. Near a walker it goes in short shoves, and feels its way up to where that
/// walker is pinned.
void slide(const World& world, State& state, SliderIndex index, Vec2 end, Turn& turn) {
    const Slider& slider = world.sliders[index];
    SliderState& now = state.things.sliders[index];
    const Vec2 start = now.offset;
    const Vec2 old_velocity = now.velocity;
    const bool is_platform = slider.entity->is<Platform>();
    const bool carries = !slider.entity->is<Button>() && (start != end || old_velocity != Vec2{});
    const std::vector<PropIndex> riders = carries ? props_riding(world, state.things, index) : std::vector<PropIndex>{};

    if (start != end) {
        Box swept = slider.box(now).bounds();
        swept.add(slider.box({end}).bounds());
        std::vector<Bystander> bystanders = bystanders_in(world, state, swept.grown(1));
        double longest = slider.one_way ? 0.4 : Box::endless;
        for (const Bystander& near : bystanders) longest = std::min(longest, near.gait->radius / 4);
        for (double stride = longest; now.offset != end;) {
            const double left = distance(now.offset, end);
            const bool whole = left <= stride || bystanders.empty();
            if (shove_all(world, state.things, index, whole ? end : lerp(now.offset, end, stride / left), bystanders))
                continue;
            stride = std::min(stride, left) / 2;
            if (stride > skin) continue;
            if (!is_platform) break;
            for (const Bystander& near : bystanders) {
                if (near.pinned) crush(world, state, slider, near, turn);
            }
            std::erase_if(bystanders, [](const Bystander& near) { return near.pinned; });
            stride = longest;
        }
    }
    now.velocity = (now.offset - start) / tick_seconds;

    // Friction alone would throw a stack off at a sudden turn.

    for (const PropIndex rider : riders) {
        state.things.props[rider].velocity += now.velocity - old_velocity;
        state.things.props[rider].awake = true;
    }
}

void run_platform(const World& world, State& state, SliderIndex index, Turn& turn) {
    const Slider& slider = world.sliders[index];
    const Platform& platform = *slider.entity->as<Platform>();
    SliderState& now = state.things.sliders[index];
    Progress next = advanced(now.progress, slider.route, platform, state.things.sliders_on[index] ? tick_seconds : 0);
    const double share = free_share(world, state, index, offset_at(next, slider.route) - now.offset);
    if (share < 1) next = advanced(now.progress, slider.route, platform, tick_seconds * share);
    now.progress = next;
    slide(world, state, index, offset_at(next, slider.route), turn);
}

}  // namespace

void drive_slider(const World& world, State& state, SliderIndex index, Vec2 target, Turn& turn) {
    const SliderState& now = state.things.sliders[index];
    if (now.offset == target && now.velocity == Vec2{}) return;
    const double reach = world.sliders[index].speed * tick_seconds;
    const Vec2 end = distance(now.offset, target) <= reach * (1 + 1e-9)
                         ? target
                         : now.offset + normalized(target - now.offset) * reach;
    const double share = free_share(world, state, index, end - now.offset);
    slide(world, state, index, share < 1 ? lerp(now.offset, end, share) : end, turn);
}

void move_sliders(const World& world, State& state, Turn& turn) {
    for (SliderIndex i = 0; i < std::ssize(world.sliders); ++i) {
        const Slider& slider = world.sliders[i];
        if (slider.entity->is<Door>())
            drive_slider(world, state, i, state.things.sliders_on[i] ? slider.stroke : Vec2{}, turn);
        if (slider.entity->is<Platform>()) run_platform(world, state, i, turn);
    }
}

Vec2 velocity_under(const World& world, const Things& things, const Walker& walker) {
    if (!walker.support) return {};
    if (walker.support->prop != no_prop) return things.props[walker.support->prop].velocity;
    const SliderIndex slider = walker.support->slider;
    return slider == fixed_ground || world.sliders[slider].entity->is<Button>() ? Vec2{}
                                                                                : things.sliders[slider].velocity;
}

}  // namespace apsis
