#include "core/scene/moment.h"

#include <algorithm>

#include "core/level/kind_table.h"
#include "core/sim/cues.h"
#include "core/sim/game/orders.h"
#include "core/sim/game/puppets.h"
#include "core/sim/mechanisms/wires.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

bool player_has_died(const Moment& moment) {
    return std::ranges::count(moment.after.events, EventType::died, &Event::type) > 0;
}

/// Whether a death has put the level back, so that nothing has come from where it was a tick ago.
bool was_reset(const Moment& moment) {
    return moment.after.at_checkpoint && player_has_died(moment);
}

/// Null stands for the player.
bool was_teleported(const Moment& moment, const Entity* prop) {
    return std::ranges::any_of(moment.after.events, [&](const Event& event) {
        return event.type == EventType::teleported && event.prop == prop;
    });
}

/// Where a body is between two ticks. It goes along its carrier's arc, and straight for its own move. One that has
/// leapt only rides from its new place.
Pose pose_between(const Moment& moment, FrameIndex carrier, const Pose& was, const Pose& now, bool has_leapt) {
    const Frames& frames = moment.after.dynamic.frames;
    const double share = moment.share();
    if (share == 1) return now;
    const Pose to = frames.carry(carrier, 1, share).moved(now);
    if (has_leapt) return to;
    const Pose from = frames.carry(carrier, 0, share).moved(was);
    return {lerp(from.position, to.position, share), turned_toward(from.turn, to.turn, share)};
}

Vec2 slider_offset(const Moment& moment, int slider) {
    const SliderState& now = moment.after.dynamic.sliders[slider];
    const Vec2 was =
        was_reset(moment) ? now.offset - now.velocity * tick_seconds : moment.before.dynamic.sliders[slider].offset;
    return lerp(was, now.offset, moment.share());
}

Condition slider_condition(const Moment& moment, const Entity& entity, int slider) {
    const DynamicState& now = moment.after.dynamic;
    const int button = index_of(moment.compiled.switches, entity.id);
    const bool is_on = button >= 0 ? signal_of(moment.compiled, now, button) : now.sliders_on[slider];
    return {.offset = slider_offset(moment, slider), .lit = is_on, .dimmed = entity.is<Platform>() && !is_on};
}

Condition prop_condition(const Moment& moment, PropIndex prop) {
    return {.gone = moment.after.dynamic.props[prop].grip == PropState::Grip::lost, .pose = moment.prop_pose(prop)};
}

Condition enemy_condition(const Moment& moment, int index) {
    const EnemyState& was = moment.before.dynamic.enemies[index];
    const EnemyState& now = moment.after.dynamic.enemies[index];
    Condition condition{.lit = !now.dead && now.angry_ticks > 0, .gone = now.dead};
    const FrameIndex carrier = now.dead ? no_frame : now.carrier;
    condition.pose = pose_between(moment, carrier, {was.body.centre, right_of(was.body.up)},
                                  {now.body.centre, right_of(now.body.up)}, was_reset(moment));
    condition.facing = now.sense;
    condition.can_be_shot = !moment.compiled.player_in(moment.after.dynamic).guns.empty();
    return condition;
}

Condition puppet_condition(const Moment& moment, const Puppet& puppet) {
    const int earlier = puppet_index(moment.before, puppet.entity->id);
    const Capsule& now = puppet.player.body;
    const Capsule& was = earlier < 0 ? now : moment.before.puppets[earlier].player.body;
    const bool has_leapt = std::ranges::count(puppet.events, EventType::teleported, &Event::type) > 0;
    const Pose pose = pose_between(moment, puppet.dead ? no_frame : puppet.player.carrier,
                                   {was.centre, right_of(was.up)}, {now.centre, right_of(now.up)}, has_leapt);
    return {.gone = puppet.dead, .pose = pose, .facing = puppet.player.facing};
}

Condition mover_condition(const Moment& moment, const Entity& entity) {
    const int switched = index_of(moment.compiled.switched_movers, entity.id);
    const bool is_on = switched < 0 || moment.after.dynamic.movers_on[switched];
    return {.lit = is_on, .dimmed = !is_on};
}

Condition landmark_condition(const State& state, const Entity& entity, int landmark) {
    const auto* goal = entity.as<Goal>();
    return {.lit = landmark == state.checkpoint,
            .dimmed = goal && goal->needs_pickups && state.dynamic.pickups_left > 0,
            .gone = state.dynamic.taken[landmark] || is_switched_off(state.dynamic, entity)};
}

/// Adds to the condition of a solid or a platform that crumbles.
void add_crumbling(Condition& condition, const Moment& moment, LedgeIndex index) {
    constexpr double shakes_a_second = 14;
    constexpr double widest_shake = 1.8;  // px
    const Ledge& ledge = moment.compiled.ledges[index];
    const LedgeState& now = moment.after.dynamic.ledges[index];
    condition.gone = now.phase == LedgeState::Phase::gone;
    condition.will_return = condition.gone && ledge.return_ticks;
    if (now.phase != LedgeState::Phase::cracked) return;
    condition.cracked = clamp01(1 - now.ticks_left / (ledge.crumble_ticks + 1.0));
    const double shake = std::sin(condition.seconds * shakes_a_second * tau) * widest_shake;
    condition.offset += ledge.entity->pose().turn * (shake * (1 + condition.cracked) / 2);
}

/// By whichever part of the compiled level the entity has become.
Condition condition_of_part(const Moment& moment, const Entity& entity) {
    const CompiledLevel& compiled = moment.compiled;
    const DynamicState& dynamic = moment.after.dynamic;
    if (moment.after.changed && !compiled.level.entities().find(entity.id)) return {.gone = true};
    if (const int puppet = puppet_index(moment.after, entity.id); puppet >= 0)
        return puppet_condition(moment, moment.after.puppets[puppet]);
    if (entity.is<Mover>()) return mover_condition(moment, entity);
    const int slider = index_of(compiled.sliders, entity.id);
    if (slider >= 0) return slider_condition(moment, entity, slider);
    const int prop = index_of(compiled.props, entity.id);
    if (prop >= 0) return prop_condition(moment, prop);
    const int enemy = index_of(compiled.enemies, entity.id);
    if (enemy >= 0) return enemy_condition(moment, enemy);
    const int pad = index_of(compiled.pads, entity.id);
    if (pad >= 0) return {.dimmed = dynamic.pads_off[pad]};
    const int landmark = index_of(compiled.landmarks, entity.id);
    if (landmark >= 0) return landmark_condition(moment.after, entity, landmark);
    if (!is_gravity_source(entity) || dynamic.sources_off.empty()) return {};
    return {.dimmed = dynamic.sources_off[compiled.gravity.find(entity.id)]};
}

}  // namespace

double Moment::seconds() const {
    return (before.tick + blend) * tick_seconds;
}

Shift Moment::shift(FrameIndex frame) const {
    if (frame == no_frame) return {};
    const std::vector<Frame>& frames = compiled.frame_tree.frames();
    for (FrameIndex at = frame; at != no_frame && frames[at].is_loose; at = frames[at].parent) {
        if (was_teleported(*this, frames[at].entity)) return after.dynamic.frames.shift(frame);
    }
    return after.dynamic.frames.shift_at(frame, share());
}

FrameIndex Moment::frame_of(const Entity& entity) const {
    const FrameTree& tree = compiled.frame_tree;
    if (tree.empty() || !may_be_carried(entity)) return no_frame;
    const FrameIndex by_address = tree.frame_of(entity);
    if (by_address != no_frame) return by_address;
    const Entity* own = compiled.level.entities().find(entity.id);
    return own ? tree.frame_of(*own) : no_frame;
}

Shift Moment::player_carry() const {
    return share() == 1 ? Shift{} : after.dynamic.frames.carry(after.player.carrier, 1, share());
}

Vec2 Moment::player_position() const {
    const bool has_leapt = player_has_died(*this) || was_teleported(*this, nullptr);
    return pose_between(*this, after.player.carrier, {before.player.body.centre}, {after.player.body.centre}, has_leapt)
        .position;
}

Pose Moment::prop_pose(PropIndex index) const {
    const PropState& was = before.dynamic.props[index];
    const PropState& now = after.dynamic.props[index];
    const bool has_leapt = was_reset(*this) || was_teleported(*this, compiled.props[index].entity);
    return pose_between(*this, now.frame, {was.position, was.turn}, {now.position, now.turn}, has_leapt);
}

Condition Moment::condition_of(const Entity& entity) const {
    Condition condition = condition_of_part(*this, entity);
    condition.seconds = seconds();
    const std::optional<int> change = cues ? cues->last_change_by(entity.id, after.tick) : std::nullopt;
    if (change) condition.seconds_in_state = (after.tick - *change) * tick_seconds;
    condition.in_game = !in_editor;
    const LedgeIndex ledge = index_of(compiled.ledges, entity.id);
    if (ledge >= 0) add_crumbling(condition, *this, ledge);
    if (!in_editor && shows_only_in_editor(entity)) condition.gone = true;
    return condition;
}

}  // namespace apsis
