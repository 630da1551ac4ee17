#include "apsis/simulation.h"
#include "core/api/parts.h"
#include "core/sim/game/puppets.h"
#include "core/sim/terrain/outlines.h"

namespace apsis {
namespace {

struct WorldMotion {
    Vec2 velocity;
    double spin = 0;  ///< In radians a second.
};

WorldMotion world_motion_of(const CompiledLevel& compiled, const State& state, const Entity& entity, Vec2 position) {
    const DynamicState& dynamic = state.dynamic;
    const Frames& frames = dynamic.frames;
    if (const int index = puppet_index(state, entity.id); index >= 0) {
        const Puppet& puppet = state.puppets[index];
        if (puppet.dead) return {};
        return {compiled.world_velocity(dynamic, puppet.player), frames.spin(puppet.player.carrier)};
    }
    if (const int index = index_of(compiled.props, entity.id); index >= 0) {
        const PropState& prop = dynamic.props[index];
        return {world_velocity(dynamic, prop), prop.spin + frames.spin(prop.frame)};
    }
    if (const int index = index_of(compiled.enemies, entity.id); index >= 0) {
        const EnemyState& enemy = dynamic.enemies[index];
        if (enemy.dead) return {};
        return {compiled.world_velocity(dynamic, enemy), frames.spin(enemy.carrier)};
    }
    const FrameIndex frame = compiled.frame_tree.frame_of(entity);
    const int slider = index_of(compiled.sliders, entity.id);
    const Vec2 slide = slider < 0 ? Vec2{} : frames.turned(frame, dynamic.sliders[slider].velocity);
    return {frames.velocity(frame, position) + slide, frames.spin(frame)};
}

}  // namespace

Vec2 MotionView::moved(Vec2 point) const {
    return Pose{origin, direction(turn)}.to_world(point);
}

MotionView Simulation::motion(std::size_t index) const {
    const EntityView now = entity(index);
    const Entity& placed = *parts_->entities()[index];
    const Shift shift = Shift::about(placed.position, now.angle - placed.angle, now.position - placed.position);
    const WorldMotion moving = world_motion_of(parts_->compiled(), parts_->state, placed, now.position);
    return {.parent = placed.parent,
            .origin = shift.pose.position,
            .turn = shift.degrees,
            .velocity = moving.velocity,
            .spin = moving.spin / radians(1)};
}

std::vector<CarriedOutlines> Simulation::carried_outlines() const {
    return carried_collision_outlines(parts_->compiled().level);
}

}  // namespace apsis
