#include "core/scene/moment.h"

#include <algorithm>

#include "core/level/kind_table.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// Whether a prop, or with null the player, has been put somewhere else at once.
bool leapt(const Moment& moment, const Entity* prop) {
    return std::any_of(moment.after.events.begin(), moment.after.events.end(), [&](const Event& event) {
        return event.type == EventType::died || (event.type == EventType::teleported && event.prop == prop);
    });
}

}  // namespace

Vec2 Moment::player_position() const {
    const Vec2 now = after.player.body.centre;
    return leapt(*this, nullptr) ? now : lerp(before.player.body.centre, now, blend);
}

void Moment::follow_with(Camera& camera, double zoom, Vec2 up, bool turning, double seconds) const {
    const Box room = after.player.room < 0 ? Box{} : compiled.rooms[after.player.room].box.bounds();
    const double wanted = room.empty() ? zoom : std::max(zoom, camera.zoom_within(room));
    constexpr double zoom_rate = 10;  // Per second: it has all but arrived in a third of one.
    camera.zoom += (wanted - camera.zoom) * eased(zoom_rate, seconds);
    camera.follow(player_position(), up, turning, seconds, room);
}

Pose Moment::prop_pose(PropIndex index) const {
    const PropState& was = before.dynamic.props[index];
    const PropState& now = after.dynamic.props[index];
    if (leapt(*this, compiled.props[index].entity)) return {now.position, now.turn};
    return {lerp(was.position, now.position, blend), turned_toward(was.turn, now.turn, blend)};
}

Condition Moment::condition_of(const Entity& entity) const {
    const DynamicState& dynamic = after.dynamic;
    Condition condition{.gone = !in_editor && shows_only_in_editor(entity),
                        .seconds = (before.tick + blend) * tick_seconds};
    if (const int slider = index_of(compiled.sliders, entity.id); slider >= 0) {
        const int button = index_of(compiled.switches, entity.id);
        condition.offset = lerp(before.dynamic.sliders[slider].offset, dynamic.sliders[slider].offset, blend);
        condition.lit = button >= 0 ? dynamic.switches[button].on : dynamic.sliders_on[slider];
        condition.dimmed = entity.is<Platform>() && !condition.lit;
    } else if (const int prop = index_of(compiled.props, entity.id); prop >= 0) {
        condition.pose = prop_pose(prop);
        condition.gone = dynamic.props[prop].grip == PropState::Grip::lost;
    } else if (const int index = index_of(compiled.enemies, entity.id); index >= 0) {
        const EnemyState& enemy = dynamic.enemies[index];
        condition.pose =
            Pose{lerp(before.dynamic.enemies[index].body.centre, enemy.body.centre, blend), right_of(enemy.body.up)};
        condition.facing = enemy.sense;
        condition.lit = !enemy.dead && enemy.angry_ticks > 0;
        condition.gone = enemy.dead;
    } else if (const int pad = index_of(compiled.pads, entity.id); pad >= 0) {
        condition.dimmed = dynamic.pads_off[pad];
    } else if (const int landmark = index_of(compiled.landmarks, entity.id); landmark >= 0) {
        condition.gone = dynamic.taken[landmark];
        condition.lit = landmark == after.checkpoint;
        condition.dimmed = entity.is<Goal>() && entity.as<Goal>()->needs_pickups && dynamic.pickups_left > 0;
    } else if (is_gravity_source(entity) && !dynamic.sources_off.empty()) {
        condition.dimmed = dynamic.sources_off[compiled.gravity.find(entity.id)];
    }
    return condition;
}

}  // namespace apsis
