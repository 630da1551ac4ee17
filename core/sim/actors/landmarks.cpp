#include "core/sim/actors/landmarks.h"

#include <algorithm>
#include <tuple>

#include "core/sim/actors/grace.h"
#include "core/sim/actors/power_ups.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/events.h"
#include "core/sim/game/orders.h"
#include "core/sim/game/spares.h"
#include "core/sim/surfaces/deadly.h"

namespace apsis {
namespace {

/// At the same moment, a pickup comes before the goal that needs it, and a hazard before both.
enum class Rank { hazard, pickup_or_checkpoint, goal };

struct Touch {
    double when;  ///< The share of the way at which a sample first touched it.
    Rank rank;
    int landmark;  ///< -1 for deadly ground.
    const Entity* entity;
    Contact contact;

    bool operator<(const Touch& other) const {
        return std::tie(when, rank, landmark) < std::tie(other.when, other.rank, other.landmark);
    }
};

constexpr std::size_t usual_most_touches = 32;  // A dash through a heap of pickups touches about ten.
using TouchList = SmallVector<Touch, usual_most_touches>;

Rank rank_of(const Entity& entity) {
    if (entity.is<Hazard>()) return Rank::hazard;
    return entity.is<Goal>() ? Rank::goal : Rank::pickup_or_checkpoint;
}

Contact contact_with_pickup(const Capsule& body, const TurnedBox& box) {
    const Vec2 centre = box.pose.position;
    return contact_between(body, {{centre, centre}, box.half.x});
}

bool touches(const Capsule& body, const Entity& entity, const TurnedBox& box) {
    return entity.is<Pickup>() ? contact_with_pickup(body, box).gap < 0 : overlaps(body, box);
}

/// Its normal leads out of the box, even for a body that is inside.
Contact contact_with_box(const Capsule& body, const TurnedBox& box) {
    const Vec2 centre = box.pose.to_local(body.centre);
    Vec2 point = Box{-box.half, box.half}.nearest(centre);
    Vec2 normal = normalized(centre - point);
    if (point == centre) {
        const bool leaves_sideways = box.half.x - std::abs(centre.x) < box.half.y - std::abs(centre.y);
        normal = leaves_sideways ? Vec2{std::copysign(1, centre.x), 0} : Vec2{0, centre.y > 0 ? 1.0 : -1.0};
        point = without(centre, normal) + scaled(normal, box.half);
    }
    return {.normal = rotated(normal, box.pose.turn), .point = box.pose.to_world(point)};
}

TouchList touches_on_way(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker, Vec2 from) {
    const Frames& frames = dynamic.frames;
    const Capsule& body = walker.body;
    const Passage way(body, from, frames, walker.carrier);
    TouchList found;
    compiled.landmark_index.query(frames, way.area(compiled.landmark_index), [&](int index) {
        const Landmark& landmark = compiled.landmarks[index];
        const Entity& entity = *landmark.entity;
        if (dynamic.taken[index] || is_switched_off(dynamic, entity)) return;
        const TurnedBox box = landmark.box(frames);
        const double when =
            way.first_touch(landmark.frame, [&](const Capsule& there) { return touches(there, entity, box); });
        if (when == 0) return;
        const Contact contact = entity.is<Pickup>() ? contact_with_pickup(body, box) : contact_with_box(body, box);
        found.push_back({when, rank_of(entity), index, &entity, contact});
    });
    const std::optional<DeadlyTouch> deadly = deadly_touch(compiled, dynamic, way);
    if (deadly) {
        const double samples = samples_on_way(body, from);
        found.push_back(
            {std::ceil(deadly->share * samples) / samples, Rank::hazard, -1, deadly->entity, deadly->contact});
    }
    std::sort(found.begin(), found.end());
    return found;
}

/// At the landmark, and as strong as the player is fast.
Event event_at_landmark(EventType type, const CompiledLevel& compiled, const State& state, int index) {
    const Landmark& landmark = compiled.landmarks[index];
    Event event = event_at(type, state.player, landmark.entity);
    event.position = landmark.box(state.dynamic.frames).pose.position;
    return event;
}

void reach_goal(const CompiledLevel& compiled, State& state, int index) {
    if (compiled.landmarks[index].entity->as<Goal>()->needs_pickups && state.dynamic.pickups_left > 0) return;
    state.won = true;
    state.events.push_back(win_by(compiled, state, index));
}

void set_checkpoint(const CompiledLevel& compiled, State& state, int index, Spares* spares) {
    if (index < 0 || index == state.checkpoint) return;
    state.checkpoint = index;
    if (state.at_checkpoint) {
        std::shared_ptr<DynamicState> kept = spares ? spares->worlds.take() : std::make_shared<DynamicState>();
        *kept = state.dynamic;
        state.at_checkpoint = std::move(kept);
    }
    state.events.push_back(event_at_landmark(EventType::checkpoint, compiled, state, index));
}

}  // namespace

void collect_pickup(const CompiledLevel& compiled, State& state, int landmark, Spares* spares) {
    state.dynamic.taken[landmark] = true;
    --state.dynamic.pickups_left;
    take_power_up(compiled, state, landmark, spares);
    state.events.push_back(event_at_landmark(EventType::collected, compiled, state, landmark));
}

Event win_by(const CompiledLevel& compiled, const State& state, int landmark) {
    return event_at_landmark(EventType::won, compiled, state, landmark);
}

void tell_of_landmarks_touched(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker,
                               Vec2 from, std::vector<Event>& events) {
    for (const Touch& touch : touches_on_way(compiled, dynamic, walker, from))
        events.push_back(touch_event(*touch.entity, touch.contact, walker.velocity));
}

void touch_landmarks(const CompiledLevel& compiled, State& state, const TickContext& context) {
    int checkpoint = -1;
    const Entity* killer = context.killer;
    for (const Touch& touch : touches_on_way(compiled, state.dynamic, state.player, context.player_from)) {
        if (state.won || killer) break;
        const Entity& entity = *touch.entity;
        if (entity.is<Checkpoint>()) {
            checkpoint = touch.landmark;
        } else if (is_taken_over(state.dynamic, entity)) {
            state.events.push_back(touch_event(entity, touch.contact, state.player.velocity));
        } else if (entity.is<Pickup>()) {
            collect_pickup(compiled, state, touch.landmark, context.spares);
        } else if (entity.is<Goal>()) {
            reach_goal(compiled, state, touch.landmark);
        } else if (!state.player.grace.covers_hazards) {
            killer = &entity;
        }
    }
    set_checkpoint(compiled, state, checkpoint, context.spares);
    run_down_grace(compiled.player_in(state.dynamic), state.player, context);
    const bool dies = killer || !compiled.bounds.contains(state.player.body.centre);
    if (dies && !state.won) kill_player(compiled, state, killer, context.spares);
}

}  // namespace apsis
