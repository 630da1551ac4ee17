#include "core/sim/actors/spawning.h"

#include "core/sim/actors/running.h"
#include "core/sim/props/grapple.h"
#include "core/sim/walker/fitting.h"
#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

bool is_buried(const World& world, const Things& things, Vec2 point) {
    if (world.terrain.contains(point)) return true;
    bool buried = false;
    world.slider_index.query(Box::around(point, 0), [&](SliderIndex i) {
        buried = buried || (!world.sliders[i].one_way && world.sliders[i].box(things.sliders[i]).contains(point));
    });
    for (std::size_t i = 0; i < things.props.size() && !buried; ++i) {
        const PropState& prop = things.props[i];
        buried = prop.grip == PropState::Grip::free && !world.props[i].round &&
                 TurnedBox{{prop.position, prop.turn}, world.props[i].half}.contains(point);
    }
    return buried;
}

/// The ball, nudged clear of the ground and the props, if there is room for it there.
std::optional<Capsule> fitted(const World& world, const Things& things, Capsule ball) {
    const Vec2 point = ball.centre;
    if (is_buried(world, things, point)) return std::nullopt;
    if (!push_out(ball, world.surroundings(things, point, 3 * ball.radius), 2 * ball.radius)) return std::nullopt;
    if (ball.centre != point && is_buried(world, things, ball.centre)) return std::nullopt;
    return ball;
}

}  // namespace

Capsule nearest_room(const World& world, const Things& things, const Capsule& ball) {
    if (const std::optional<Capsule> here = fitted(world, things, ball)) return *here;
    // Ever wider rings, each from the top down.
    double away = 0;
    for (int ring = 0; ring < 100; ++ring) {
        away += ball.radius / 2 + away / 8;
        for (const double angle : {0, 30, -30, 60, -60, 90, -90, 135, -135, 180}) {
            const std::optional<Capsule> there =
                fitted(world, things, ball.moved(rotated(ball.up, direction(angle)) * away));
            if (there) return *there;
        }
    }
    return ball;
}

PlayerState spawned_player(const World& world, const Things& things, const Start& start) {
    const auto gravity_at = [&](Vec2 point) { return world.gravity.at(point, things.sources_off); };
    PlayerState player;
    player.body = nearest_room(
        world, things,
        {start.position, normalized(-gravity_at(start.position).source_pull, start.up), 0, world.gait.radius});
    player.room = world.room_at(player.body.centre, -1);
    player.velocity = start.velocity;
    const GravitySample gravity = gravity_at(player.body.centre);
    player.source = gravity.source;
    player.weight = length(gravity.pull);

    const Surroundings around =
        world.surroundings(things, player.body.centre, world.gait.reach() + world.gait.half_axis);
    turn_body(player.body, normalized(-gravity.source_pull, start.up), world.gait, around);
    const std::optional<Contact> support = sense_footing(player.body, world.gait, around).support;
    if (support && dot(player.velocity, support->normal) <= 0) {
        player.support = support;
        touch_down(player, {}, world.player);
    }
    return player;
}

void kill_player(const World& world, State& state, const Entity* cause) {
    ++state.deaths;
    state.events.push_back({EventType::died, cause});
    if (state.at_checkpoint) {
        state.things = *state.at_checkpoint;
        state.physics = {};
    }
    let_go(state.things);
    Start start = world.spawn;
    if (state.checkpoint >= 0) {
        const Pose& pose = world.landmarks[state.checkpoint].box.pose;
        start = {pose.position, {}, pose.up()};
    }
    state.player = spawned_player(world, state.things, start);
}

}  // namespace apsis
