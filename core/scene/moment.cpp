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

Condition slider_condition(const Moment& moment, const Entity& entity, int slider) {
    const DynamicState& now = moment.after.dynamic;
    const int button = index_of(moment.compiled.switches, entity.id);
    const bool is_on = button >= 0 ? now.switches[button].on : now.sliders_on[slider];
    return {.offset = lerp(moment.before.dynamic.sliders[slider].offset, now.sliders[slider].offset, moment.blend),
            .lit = is_on,
            .dimmed = entity.is<Platform>() && !is_on};
}

Condition prop_condition(const Moment& moment, PropIndex prop) {
    return {.gone = moment.after.dynamic.props[prop].grip == PropState::Grip::lost, .pose = moment.prop_pose(prop)};
}

Condition enemy_condition(const Moment& moment, int index) {
    const EnemyState& was = moment.before.dynamic.enemies[index];
    const EnemyState& now = moment.after.dynamic.enemies[index];
    Condition condition{.lit = !now.dead && now.angry_ticks > 0, .gone = now.dead};
    condition.pose = Pose{lerp(was.body.centre, now.body.centre, moment.blend), right_of(now.body.up)};
    condition.facing = now.sense;
    return condition;
}

Condition landmark_condition(const State& state, const Entity& entity, int landmark) {
    const auto* goal = entity.as<Goal>();
    return {.lit = landmark == state.checkpoint,
            .dimmed = goal && goal->needs_pickups && state.dynamic.pickups_left > 0,
            .gone = state.dynamic.taken[landmark]};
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

Vec2 Moment::player_position() const {
    const Vec2 now = after.player.body.centre;
    return leapt(*this, nullptr) ? now : lerp(before.player.body.centre, now, blend);
}

Pose Moment::prop_pose(PropIndex index) const {
    const PropState& was = before.dynamic.props[index];
    const PropState& now = after.dynamic.props[index];
    if (leapt(*this, compiled.props[index].entity)) return {now.position, now.turn};
    return {lerp(was.position, now.position, blend), turned_toward(was.turn, now.turn, blend)};
}

Condition Moment::condition_of(const Entity& entity) const {
    Condition condition = condition_of_part(*this, entity);
    condition.seconds = (before.tick + blend) * tick_seconds;
    const LedgeIndex ledge = index_of(compiled.ledges, entity.id);
    if (ledge >= 0) add_crumbling(condition, *this, ledge);
    if (!in_editor && shows_only_in_editor(entity)) condition.gone = true;
    return condition;
}

}  // namespace apsis
