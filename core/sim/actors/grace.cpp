#include "core/sim/actors/grace.h"

#include "core/sim/surfaces/deadly.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// Long enough to see where one is, and to walk out from under a slow enemy.
constexpr double grace_seconds = 2;
/// How far the grace reaches from where the player came back, in the player's heights.
constexpr double grace_reach = 2;
/// In seconds. A fall that ends sooner is over before a person can react.
constexpr double reaction_time = 0.35;

/// Whether a player who is let go there is in a hazard before it can react.
bool drops_into_hazard(const CompiledLevel& compiled, const DynamicState& dynamic, const PlayerState& player) {
    const double drop = player.weight * reaction_time * reaction_time / 2;
    const Capsule& start = player.body;
    Capsule end = start;
    compiled.ground_near(dynamic, start.centre, compiled.gait_in(dynamic).reach() + drop)
        .advance(end, start.up * -drop);
    if (deadly_touch(compiled, dynamic, {start, start.centre}) || deadly_touch(compiled, dynamic, {end, start.centre}))
        return true;
    Box swept = start.bounds();
    swept.add(end.bounds());

    bool found = false;
    compiled.landmark_index.query(dynamic.frames, swept, [&](int index) {
        const Landmark& landmark = compiled.landmarks[index];
        if (!landmark.entity->is<Hazard>()) return;
        const auto is_in_it = [&](const Capsule& there) { return overlaps(there, landmark.box(dynamic.frames)); };
        if (is_in_it(start) || first_touch(end, start.centre, is_in_it) > 0) found = true;
    });
    return found;
}

}  // namespace

Grace start_grace(const CompiledLevel& compiled, const State& state) {
    return {ticks_in(grace_seconds), state.player.body.centre,
            drops_into_hazard(compiled, state.dynamic, state.player)};
}

void run_down_grace(const Player& tuning, PlayerState& player, const TickContext& context) {
    Grace& grace = player.grace;
    if (!grace.active()) return;
    --grace.ticks_left;
    const bool has_left = distance(player.body.centre, grace.place) > grace_reach * tuning.height;
    const bool is_clear = has_left && !context.spared && !grace.covers_hazards;
    if (is_clear || !grace.active()) grace = {};
}

}  // namespace apsis
