#include "core/solver/moves/bearings.h"

#include <algorithm>

#include "core/sim/props/crate_frame.h"
#include "core/sim/surfaces/deadly.h"

namespace apsis {

double offset_along(Vec2 from, Vec2 up, Vec2 point) {
    constexpr double far_below = 128;  // Px: more than one who stands on a pile of crates is above the ground.
    const double sideways = dot(point - from, right_of(up));
    const bool is_far_below = dot(from - point, up) > far_below;
    return is_far_below ? std::copysign(distance(from, point), sideways) : sideways;
}

Vec2 half_as_it_lies(const PropShape& shape, const PropState& prop) {
    const CrateFrame frame = frame_toward(shape, prop, up_of(prop));
    return {frame.half_width, frame.half_height};
}

std::optional<Contact> ground_along(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 from, Vec2 ray) {
    constexpr double margin = 1;  // In px: more than the rest gap at which a ray stops.
    const Surroundings around = compiled.ground_near(dynamic, from + ray / 2, length(ray) / 2 + margin);
    const std::optional<Hit> hit = around.sweep({from}, ray);
    if (!hit) return std::nullopt;
    return hit->contact;
}

std::optional<Contact> obstacle_ahead(const CompiledLevel& compiled, const State& state, double offset) {
    const PlayerState& player = state.player;
    if (!player.support) return std::nullopt;
    const Gait& gait = compiled.gait_in(state.dynamic);
    // Its foot is drawn up, to pass over a step that it would walk onto.
    const double lift = std::min(gait.step_height / 2, player.body.half_axis);
    Capsule body = player.body.moved(player.body.up * lift);
    body.half_axis -= lift;

    const Surroundings around = compiled.surroundings(state.dynamic, body.centre, gait.reach() + std::abs(offset));
    const std::optional<Hit> hit = around.sweep(body, right_of(player.support->normal) * offset);
    if (!hit || gait.stands_on(hit->contact.normal, body.up)) return std::nullopt;
    return hit->contact;
}

bool is_danger_ahead(const CompiledLevel& compiled, const State& state, double offset) {
    constexpr double sinking = 1;  // Px, so that it meets a deadly floor.
    const DynamicState& dynamic = state.dynamic;
    const Vec2 up = state.player.body.up;
    const Capsule body = state.player.body.moved(right_of(up) * offset - up * sinking);
    bool found = deadly_touch(compiled, dynamic, Passage(body, body.centre)).has_value();
    compiled.landmark_index.query(dynamic.frames, body.bounds(), [&](int index) {
        const Landmark& landmark = compiled.landmarks[index];
        if (landmark.entity->is<Hazard>() && overlaps(body, landmark.box(dynamic.frames))) found = true;
    });
    const auto is_met = [&](const EnemyState& enemy) {
        return !enemy.dead && distance(enemy.body.centre, body.centre) < enemy.body.radius + body.radius;
    };
    return found || std::ranges::any_of(dynamic.enemies, is_met);
}

}  // namespace apsis
