#include "core/audit/advice/edits/push.h"

#include <cmath>

#include "core/audit/advice/edits/moving.h"
#include "core/audit/advice/edits/solid_push.h"
#include "core/audit/advice/edits/tile_push.h"
#include "core/level/geometry.h"
#include "core/level/reshape.h"

namespace apsis::advising {
namespace {

PushedGround moved_whole(const CompiledLevel& compiled, const Entity& ground, const Push& push, double most) {
    const WholeMove move(compiled, ground);
    return {[move, way = push.way](int px) { return move.by(way * px); }, push.way, static_cast<int>(most)};
}

/// A block of height-line ground grows toward a gap. Moving it would only open another behind it.
std::optional<PushedGround> stretched(const CompiledLevel& compiled, const Entity& block, const Push& push) {
    constexpr double along_its_width = 0.9;   // The cosine of some 25 degrees.
    constexpr double steps_in_a_scale = 1e5;  // So that its far end stays within a hundredth of a px.
    const Settings& settings = compiled.level.settings();
    const std::optional<GroundEnds> ends = ends_of(block, settings);
    const Vec2 turn = block.pose().turn;
    const double sense = dot(push.way, turn);
    if (!ends || std::abs(sense) < along_its_width) return std::nullopt;
    const double fixed_x = (*ends)[sense > 0 ? 0 : 1].x;
    const double width = (*ends)[1].x - (*ends)[0].x;
    if (width < 1) return std::nullopt;

    const Contour contour(block, settings);
    const std::vector<Rider> riders =
        riders_of(compiled, block, [&](Vec2 point) { return contour.distance_to(point) <= foothold_tolerance; });
    const auto by = [level = compiled.level, block, riders, turn, fixed_x, width](int px) {
        const auto shift_at = [&](Vec2 point) {
            return turn * ((block.pose().to_local(point).x - fixed_x) * px / width);
        };
        Level changed = level;
        move_riders(changed, riders, shift_at);
        Entity entity = block;
        entity.position = tidy(block.position + shift_at(block.position));
        double& scale = entity.as<Ground>()->scale.x;
        scale = std::round(scale * (1 + px / width) * steps_in_a_scale) / steps_in_a_scale;
        changed.put(std::move(entity));
        return changed;
    };
    const Vec2 way = sense > 0 ? turn : -turn;
    return PushedGround{by, way, static_cast<int>(dot(push.limit - push.near, way))};
}

}  // namespace

std::optional<PushedGround> pushed(const CompiledLevel& compiled, const Entity& ground, const Push& push) {
    if (ground.is<Tiles>()) return pushed_tiles(compiled, ground, push);
    if (ground.is<Ground>() && push.is_outward()) return stretched(compiled, ground, push);

    const Contour contour(ground, compiled.level.settings());
    if (ground.is<Solid>()) {
        constexpr double least_thickness = 8;  // Px.
        std::optional<PushedGround> reshaped = pushed_solid(compiled, ground, push);
        const bool is_too_thin =
            !push.is_outward() && contour.extent_along(push.way) < dot(push.limit, push.way) + least_thickness;
        if (!reshaped || !is_too_thin || !push.may_move_whole) return reshaped;
        return moved_whole(compiled, ground, push, reshaped->most);
    }
    if (!push.may_move_whole) return std::nullopt;
    // The point may be on the face, or off it along the way, as it is under a roof.
    const double face = push.is_outward() ? dot(push.near, push.way) : -contour.extent_along(-push.way);
    return moved_whole(compiled, ground, push, dot(push.limit, push.way) - face);
}

const Entity* ground_at(const CompiledLevel& compiled, FrameIndex frame, Vec2 point, Vec2 normal) {
    constexpr double tolerance = 2;  // Px.
    const Settings& settings = compiled.level.settings();
    const Entity* nearest = nullptr;
    double least = tolerance;
    for (const Entity* ground : compiled.level.entities().of(terrain_kinds)) {
        if (!is_terrain(*ground) || compiled.frame_tree.frame_of(*ground) != frame) continue;
        if (!bounds_of(*ground, settings).grown(tolerance).contains(point)) continue;
        // A tile's own shape may be less than its cell, so any other ground that is there comes first.
        double away = tolerance;
        if (!ground->is<Tiles>()) {
            away = Contour(*ground, settings).distance_to(point);
        } else if (has_ground_tile_at(*ground, point - normal)) {
            away = tolerance / 2;
        }
        if (away >= least) continue;
        least = away;
        nearest = ground;
    }
    return nearest;
}

}  // namespace apsis::advising
