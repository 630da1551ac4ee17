#include "core/sim/actors/landmarks.h"

#include <algorithm>

#include <tuple>
#include "core/sim/actors/grace.h"
#include "core/sim/actors/power_ups.h"
#include "core/sim/actors/spawning.h"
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

    bool operator<(const Touch& other) const {
        return std::tie(when, rank, landmark) < std::tie(other.when, other.rank, other.landmark);
    }
};

Rank rank_of(const Entity& entity) {
    if (entity.is<Hazard>()) return Rank::hazard;
    return entity.is<Goal>() ? Rank::goal : Rank::pickup_or_checkpoint;
}

bool touches(const Capsule& body, const Entity& entity, const TurnedBox& box) {
    if (!entity.is<Pickup>()) return overlaps(body, box);
    const Vec2 centre = box.pose.position;
    return contact_between(body, {{centre, centre}, box.half.x}).gap < 0;
}

std::vector<Touch> touches_on_way(const CompiledLevel& compiled, const State& state, const TickContext& context) {
    const Frames& frames = state.dynamic.frames;
    const Passage way(state.player.body, context.player_from, frames, state.player.carrier);
    std::vector<Touch> found;
    compiled.landmark_index.query(frames, way.area(compiled.landmark_index), [&](int index) {
        const Landmark& landmark = compiled.landmarks[index];
        const TurnedBox box = landmark.box(frames);
        const double when = way.first_touch(
            landmark.frame, [&](const Capsule& there) { return touches(there, *landmark.entity, box); });
        if (when > 0) found.push_back({when, rank_of(*landmark.entity), index, landmark.entity});
    });
    const std::optional<DeadlyTouch> deadly = deadly_touch(compiled, state.dynamic, way);
    if (deadly) {
        const double samples = samples_on_way(state.player.body, context.player_from);
        found.push_back({std::ceil(deadly->share * samples) / samples, Rank::hazard, -1, deadly->entity});
    }
    std::sort(found.begin(), found.end());
    return found;
}

void collect(const CompiledLevel& compiled, State& state, const Entity& pickup, int index) {
    if (state.dynamic.taken[index]) return;
    state.dynamic.taken[index] = true;
    --state.dynamic.pickups_left;
    take_power_up(compiled, state, index);
    state.events.push_back({EventType::collected, &pickup});
}

void reach_goal(State& state, const Entity& goal) {
    if (goal.as<Goal>()->needs_pickups && state.dynamic.pickups_left > 0) return;
    state.won = true;
    state.events.push_back({EventType::won, &goal});
}

void set_checkpoint(const CompiledLevel& compiled, State& state, int index) {
    if (index < 0 || index == state.checkpoint) return;
    state.checkpoint = index;
    if (state.at_checkpoint) state.at_checkpoint = std::make_shared<const DynamicState>(state.dynamic);
    state.events.push_back({EventType::checkpoint, compiled.landmarks[index].entity});
}

}  // namespace

void touch_landmarks(const CompiledLevel& compiled, State& state, const TickContext& context) {
    int checkpoint = -1;
    const Entity* killer = context.killer;
    for (const Touch& touch : touches_on_way(compiled, state, context)) {
        if (state.won || killer) break;
        const Entity& entity = *touch.entity;
        if (touch.rank == Rank::hazard && !state.player.grace.covers_hazards) killer = &entity;
        if (entity.is<Checkpoint>()) checkpoint = touch.landmark;
        if (entity.is<Pickup>()) collect(compiled, state, entity, touch.landmark);
        if (entity.is<Goal>()) reach_goal(state, entity);
    }
    set_checkpoint(compiled, state, checkpoint);
    run_down_grace(compiled.player_in(state.dynamic), state.player, context);
    const bool dies = killer || !compiled.bounds.contains(state.player.body.centre);
    if (dies && !state.won) kill_player(compiled, state, killer);
}

}  // namespace apsis
