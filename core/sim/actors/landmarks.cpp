#include "core/sim/actors/landmarks.h"

#include <algorithm>

#include "core/sim/actors/grace.h"
#include "core/sim/actors/spawning.h"

namespace apsis {
namespace {

struct Touch {
    int when;  ///< Which of the tick's samples first touched it.
    int rank;  ///< At the same moment, a pickup comes before the goal that needs it, and a hazard before both.
    int landmark;

    auto operator<=>(const Touch&) const = default;
};

int rank_of(const Entity& entity) {
    if (entity.is<Hazard>()) return 0;
    return entity.is<Goal>() ? 2 : 1;
}

bool touches(const Capsule& body, const Landmark& landmark) {
    if (!landmark.entity->is<Pickup>()) return overlaps(body, landmark.box);
    const Vec2 centre = landmark.box.pose.position;
    return contact_between(body, {{centre, centre}, landmark.box.half.x}).gap < 0;
}

std::vector<Touch> touches_on_way(const CompiledLevel& compiled, const Capsule& body, Vec2 start) {
    Box swept = body.bounds();
    swept.add(body.moved(start - body.centre).bounds());
    std::vector<Touch> found;
    compiled.landmark_index.query(swept, [&](int index) {
        const Landmark& landmark = compiled.landmarks[index];
        const int when = first_touch(body, start, [&](const Capsule& there) { return touches(there, landmark); });
        if (when > 0) found.push_back({when, rank_of(*landmark.entity), index});
    });
    std::sort(found.begin(), found.end());
    return found;
}

void reach(State& state, const Entity& entity, int index) {
    DynamicState& dynamic = state.dynamic;
    if (entity.is<Pickup>() && !dynamic.taken[index]) {
        dynamic.taken[index] = true;
        --dynamic.pickups_left;
        state.events.push_back({EventType::collected, &entity});
    } else if (const auto* goal = entity.as<Goal>(); goal && (!goal->needs_pickups || dynamic.pickups_left == 0)) {
        state.won = true;
        state.events.push_back({EventType::won, &entity});
    }
}

void set_checkpoint(const CompiledLevel& compiled, State& state, int index) {
    if (index < 0 || index == std::exchange(state.checkpoint, index)) return;
    if (state.at_checkpoint) state.at_checkpoint = std::make_shared<const DynamicState>(state.dynamic);
    state.events.push_back({EventType::checkpoint, compiled.landmarks[index].entity});
}

}  // namespace

void touch_landmarks(const CompiledLevel& compiled, State& state, const TickContext& context) {
    int checkpoint = -1;
    const Entity* killer = context.killer;
    for (const Touch& touch : touches_on_way(compiled, state.player.body, context.player_from)) {
        if (state.won || killer) break;
        const Entity& entity = *compiled.landmarks[touch.landmark].entity;
        if (entity.is<Hazard>() && !state.player.grace.covers_hazards) killer = &entity;
        if (entity.is<Checkpoint>()) checkpoint = touch.landmark;
        reach(state, entity, touch.landmark);
    }
    set_checkpoint(compiled, state, checkpoint);
    run_down_grace(compiled, state.player, context);
    const bool dies = killer || !compiled.bounds.contains(state.player.body.centre);
    if (dies && !state.won) kill_player(compiled, state, killer);
}

}  // namespace apsis
