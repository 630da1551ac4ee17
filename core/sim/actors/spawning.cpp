#include "core/sim/actors/spawning.h"

#include "core/sim/actors/grace.h"
#include "core/sim/actors/power_ups.h"
#include "core/sim/actors/running.h"
#include "core/sim/events.h"
#include "core/sim/game/health.h"
#include "core/sim/mechanisms/wires.h"
#include "core/sim/props/grapple.h"
#include "core/sim/props/waking.h"
#include "core/sim/surfaces/crumbling.h"
#include "core/sim/walker/fitting.h"
#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

/// The ball, nudged clear of the ground and the props, if there is room for it there.
std::optional<Capsule> fitted(const CompiledLevel& compiled, const DynamicState& dynamic, Capsule ball) {
    const Vec2 point = ball.centre;
    if (is_buried(compiled, dynamic, point)) return std::nullopt;
    const double furthest_nudge = 2 * ball.radius;
    const Surroundings around = compiled.surroundings(dynamic, point, furthest_nudge + ball.radius);
    const bool fits = push_out(ball, around, furthest_nudge);
    if (!fits) return std::nullopt;
    if (ball.centre != point && is_buried(compiled, dynamic, ball.centre)) return std::nullopt;
    return ball;
}

Start return_point(const CompiledLevel& compiled, const Frames& frames, int checkpoint) {
    if (checkpoint < 0) {
        const FrameIndex frame = compiled.spawn_frame;
        const Start& rest = compiled.spawn;
        return {frames.moved(frame, rest.position), frames.turned(frame, rest.velocity), frames.turned(frame, rest.up)};
    }
    const Pose pose = compiled.landmarks[checkpoint].box(frames).pose;
    if (compiled.bounds.contains(pose.position)) return {pose.position, {}, pose.up()};
    // A checkpoint that straddles the bounds can be touched from inside them.
    return {compiled.bounds.grown(-compiled.player.height).nearest(pose.position), {}, pose.up()};
}

/// Puts the level back as it was there, but for the game's orders and its puppets.
void go_back_to_checkpoint(const CompiledLevel& compiled, State& state, Spares* spares) {
    const std::shared_ptr<const Orders> orders = state.dynamic.orders;
    state.dynamic = *state.at_checkpoint;
    state.physics = {};
    if (state.dynamic.orders != orders) {
        state.dynamic.orders = orders;
        regrant(compiled, state.dynamic, spares);
        rewire(compiled, state.dynamic);
        wake_props(state.dynamic);
    }
    for (const EnemyBuild& enemy : compiled.enemies) heal(state, enemy.entity);
    // What one stood on may have gone back from under it.
    for (Puppet& puppet : state.puppets) {
        const Capsule body = puppet.player.body;
        puppet.player = spawned_player(compiled, state.dynamic, {body.centre, puppet.player.velocity, body.up},
                                       puppet.tuning->player, puppet.tuning->gait);
    }
}

}  // namespace

bool is_buried(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 point) {
    if (compiled.is_in_terrain(dynamic.frames, point) || is_in_a_ledge(compiled, dynamic, point)) return true;
    bool buried = false;
    compiled.slider_index.query(dynamic.frames, Box::around(point, 0), [&](SliderIndex i) {
        const Slider& slider = compiled.sliders[i];
        if (slider.one_way || has_crumbled(dynamic, slider.ledge)) return;
        if (compiled.slider_box(dynamic, i).contains(point)) buried = true;
    });
    if (buried) return true;
    // A ball needs no test: it is one round edge, which a body is pushed out of from any depth.
    for (std::size_t i = 0; i < dynamic.props.size(); ++i) {
        const PropState& prop = dynamic.props[i];
        if (prop.grip != PropState::Grip::free || compiled.props[i].round) continue;
        if (TurnedBox{{prop.position, prop.turn}, compiled.props[i].half}.contains(point)) return true;
    }
    return false;
}

Capsule nearest_room(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& ball) {
    const std::optional<Capsule> here = fitted(compiled, dynamic, ball);
    if (here) return *here;
    // Ever wider rings, each from the top down. Each is an eighth wider than the last, so these cross any level.
    constexpr int most_rings = 100;
    constexpr double ring_growth = 0.125;
    constexpr std::array<double, 10> degrees_from_up{0, 30, -30, 60, -60, 90, -90, 135, -135, 180};
    double away = 0;
    for (int ring = 0; ring < most_rings; ++ring) {
        away += ball.radius / 2 + away * ring_growth;
        for (const double angle : degrees_from_up) {
            const std::optional<Capsule> there =
                fitted(compiled, dynamic, ball.moved(rotated(ball.up, direction(angle)) * away));
            if (there) return *there;
        }
    }
    return ball;
}

PlayerState spawned_player(const CompiledLevel& compiled, const DynamicState& dynamic, const Start& start) {
    return spawned_player(compiled, dynamic, start, compiled.player_in(dynamic), compiled.gait_in(dynamic));
}

PlayerState spawned_player(const CompiledLevel& compiled, const DynamicState& dynamic, const Start& start,
                           const Player& tuning, const Gait& gait) {
    const auto gravity_at = [&](Vec2 point) { return compiled.gravity_at(dynamic, point); };
    PlayerState player;
    const Vec2 up_at_start = normalized(-gravity_at(start.position).source_pull, start.up);
    // It comes as a ball, which is the easiest to find room for, and then stretches.
    player.body = nearest_room(compiled, dynamic, {start.position, up_at_start, 0, gait.radius});
    player.room = compiled.room_at(dynamic.frames, player.body.centre, -1);
    player.velocity = start.velocity;
    const GravitySample gravity = gravity_at(player.body.centre);
    player.source = gravity.source;
    player.carrier = compiled.air_frame(player);
    player.weight = length(gravity.pull);

    const Surroundings around = compiled.surroundings(dynamic, player.body.centre, gait.reach() + gait.half_axis);
    turn_body(player.body, normalized(-gravity.source_pull, start.up), gait, around);
    const std::optional<Contact> support = sense_footing(player.body, gait, around).support;
    if (support && dot(player.velocity, support->normal) <= 0) {
        player.support = support;
        touch_down(player, {}, tuning);
    }
    return player;
}

void bring_player_back(const CompiledLevel& compiled, State& state) {
    let_go(state.dynamic);
    state.player =
        spawned_player(compiled, state.dynamic, return_point(compiled, state.dynamic.frames, state.checkpoint));
    state.player.grace = start_grace(compiled, state);
    heal(state, nullptr);
}

void kill_player(const CompiledLevel& compiled, State& state, const Entity* cause, Spares* spares) {
    ++state.deaths;
    state.events.push_back(event_at(EventType::died, state.player, cause));
    if (state.at_checkpoint) go_back_to_checkpoint(compiled, state, spares);
    bring_player_back(compiled, state);
}

}  // namespace apsis
