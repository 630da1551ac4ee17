#include "core/sim/actors/spawning.h"

#include "core/sim/actors/grace.h"
#include "core/sim/actors/running.h"
#include "core/sim/props/grapple.h"
#include "core/sim/walker/fitting.h"
#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

bool is_buried(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 point) {
    if (compiled.terrain.contains(point)) return true;
    bool buried = false;
    compiled.slider_index.query(Box::around(point, 0), [&](SliderIndex i) {
        buried =
            buried || (!compiled.sliders[i].one_way && compiled.sliders[i].box(dynamic.sliders[i]).contains(point));
    });
    for (std::size_t i = 0; i < dynamic.props.size() && !buried; ++i) {
        const PropState& prop = dynamic.props[i];
        buried = prop.grip == PropState::Grip::free && !compiled.props[i].round &&
                 TurnedBox{{prop.position, prop.turn}, compiled.props[i].half}.contains(point);
    }
    return buried;
}

/// The ball, nudged clear of the ground and the props, if there is room for it there.
std::optional<Capsule> fitted(const CompiledLevel& compiled, const DynamicState& dynamic, Capsule ball) {
    const Vec2 point = ball.centre;
    if (is_buried(compiled, dynamic, point)) return std::nullopt;
    if (!push_out(ball, compiled.surroundings(dynamic, point, 3 * ball.radius), 2 * ball.radius)) return std::nullopt;
    if (ball.centre != point && is_buried(compiled, dynamic, ball.centre)) return std::nullopt;
    return ball;
}

Start return_point(const CompiledLevel& compiled, int checkpoint) {
    if (checkpoint < 0) return compiled.spawn;
    const Pose& pose = compiled.landmarks[checkpoint].box.pose;
    if (compiled.bounds.contains(pose.position)) return {pose.position, {}, pose.up()};
    // A checkpoint that straddles the bounds can be touched from inside them.
    return {compiled.bounds.grown(-compiled.player.height).nearest(pose.position), {}, pose.up()};
}

}  // namespace

Capsule nearest_room(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& ball) {
    if (const std::optional<Capsule> here = fitted(compiled, dynamic, ball)) return *here;
    // Ever wider rings, each from the top down.
    double away = 0;
    for (int ring = 0; ring < 100; ++ring) {
        away += ball.radius / 2 + away / 8;
        for (const double angle : {0, 30, -30, 60, -60, 90, -90, 135, -135, 180}) {
            const std::optional<Capsule> there =
                fitted(compiled, dynamic, ball.moved(rotated(ball.up, direction(angle)) * away));
            if (there) return *there;
        }
    }
    return ball;
}

PlayerState spawned_player(const CompiledLevel& compiled, const DynamicState& dynamic, const Start& start) {
    const auto gravity_at = [&](Vec2 point) { return compiled.gravity.at(point, dynamic.sources_off); };
    PlayerState player;
    player.body = nearest_room(
        compiled, dynamic,
        {start.position, normalized(-gravity_at(start.position).source_pull, start.up), 0, compiled.gait.radius});
    player.room = compiled.room_at(player.body.centre, -1);
    player.velocity = start.velocity;
    const GravitySample gravity = gravity_at(player.body.centre);
    player.source = gravity.source;
    player.weight = length(gravity.pull);

    const Surroundings around =
        compiled.surroundings(dynamic, player.body.centre, compiled.gait.reach() + compiled.gait.half_axis);
    turn_body(player.body, normalized(-gravity.source_pull, start.up), compiled.gait, around);
    const std::optional<Contact> support = sense_footing(player.body, compiled.gait, around).support;
    if (support && dot(player.velocity, support->normal) <= 0) {
        player.support = support;
        touch_down(player, {}, compiled.player);
    }
    return player;
}

void kill_player(const CompiledLevel& compiled, State& state, const Entity* cause) {
    ++state.deaths;
    state.events.push_back({EventType::died, cause});
    if (state.at_checkpoint) {
        state.dynamic = *state.at_checkpoint;
        state.physics = {};
    }
    let_go(state.dynamic);
    state.player = spawned_player(compiled, state.dynamic, return_point(compiled, state.checkpoint));
    state.player.grace = start_grace(compiled, state);
}

}  // namespace apsis
