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

/// Scales a block of height-line ground along one of its own axes, so that the push's face moves and `fixed` does not.
/// `face` and `fixed` are places along that axis, from the block's position.
std::optional<PushedGround> rescaled(const CompiledLevel& compiled, const Entity& block, const Push& push,
                                     double Vec2::*axis, double face, double fixed) {
    constexpr double along_the_axis = 0.9;    // The cosine of some 25 degrees.
    constexpr double steps_in_a_scale = 1e5;  // So that what is fixed stays within a hundredth of a px.
    Vec2 own_axis;
    own_axis.*axis = 1;
    const Vec2 along = rotated(own_axis, block.pose().turn);
    const double lean = dot(push.way, along);
    if (std::abs(lean) < along_the_axis || std::abs(face - fixed) < 1) return std::nullopt;
    const double sense = lean > 0 ? 1 : -1;
    const double growth_of_a_px = sense / (face - fixed);

    const Contour contour(block, compiled.level.settings());
    const std::vector<Rider> riders =
        riders_of(compiled, block, [&](Vec2 point) { return contour.distance_to(point) <= foothold_tolerance; });
    const auto by = [level = compiled.level, block, riders, along, axis, fixed, growth_of_a_px](int px) {
        const double growth = growth_of_a_px * px;
        const auto shift_at = [&](Vec2 point) {
            return along * ((block.pose().to_local(point).*axis - fixed) * growth);
        };
        Level changed = level;
        move_riders(changed, riders, shift_at);
        Entity entity = block;
        entity.position = tidy(block.position + shift_at(block.position));
        double& scale = entity.as<Ground>()->scale.*axis;
        scale = std::round(scale * (1 + growth) * steps_in_a_scale) / steps_in_a_scale;
        changed.put(std::move(entity));
        return changed;
    };
    return PushedGround{by, along * sense, static_cast<int>(dot(push.limit - push.near, along * sense))};
}

/// A block grows toward a gap, since moving it would only open another behind it.
std::optional<PushedGround> stretched_block(const CompiledLevel& compiled, const Entity& block, const Push& push) {
    const std::optional<GroundEnds> ends = ends_of(block, compiled.level.settings());
    if (!ends || push.stand) return std::nullopt;
    const bool grows_rightward = dot(push.way, block.pose().turn) > 0;
    return rescaled(compiled, block, push, &Vec2::x, (*ends)[grows_rightward ? 1 : 0].x,
                    (*ends)[grows_rightward ? 0 : 1].x);
}

/// A block that has both the foot of a step and its top is flattened.
std::optional<PushedGround> flattened_block(const CompiledLevel& compiled, const Entity& block, const Push& push,
                                            Vec2 stand) {
    return rescaled(compiled, block, push, &Vec2::y, block.pose().to_local(push.near + push.facing * just_inside).y,
                    block.pose().to_local(stand).y);
}

}  // namespace

std::optional<PushedGround> pushed(const CompiledLevel& compiled, const Entity& ground, const Push& push) {
    if (ground.is<Tiles>()) return pushed_tiles(compiled, ground, push);
    if (ground.is<Ground>() && push.is_outward()) return stretched_block(compiled, ground, push);
    if (ground.is<Ground>() && push.stand) return flattened_block(compiled, ground, push, *push.stand);

    const Contour contour(ground, compiled.level.settings());
    if (ground.is<Solid>()) {
        constexpr double least_thickness = 8;  // Px.
        std::optional<PushedGround> reshaped = pushed_solid(compiled, ground, push);
        const bool is_too_thin =
            !push.is_outward() && contour.extent_along(push.way) < dot(push.limit, push.way) + least_thickness;
        if (!reshaped || !is_too_thin || push.stand) return reshaped;
        return moved_whole(compiled, ground, push, reshaped->most);
    }
    if (push.stand) return std::nullopt;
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
