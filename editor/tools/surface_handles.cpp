#include <algorithm>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/reshape.h"
#include "core/math/polygon.h"
#include "core/scene/rims.h"
#include "editor/tools/handles.h"

namespace apsis {
namespace {

/// The place on its outline that is nearest to its own top, with x leading clockwise. Nothing if it has no outline.
std::optional<Pose> top_of_ground(const Entity& entity, const Settings& settings) {
    const Box bounds = bounds_of(entity, settings);
    const Vec2 above = bounds.centre() + entity.pose().up() * length(bounds.size());
    std::optional<Pose> top;
    for (const Rim& rim : rims_of(entity, settings).rims) {
        if (rim.points.size() < 2) continue;
        const PathPoint near = nearest_on_path(rim.points, rim.closed, above);
        const Vec2 way = normalized(rim.points[(near.segment + 1) % rim.points.size()] - rim.points[near.segment]);
        if (!top || distance(near.point, above) < distance(top->position, above)) top = {near.point, way};
    }
    return top;
}

}  // namespace

void add_conveyor_handles(Handles& handles, const Entity& entity, const Settings& settings, double pixel) {
    // In px of the interface: how far the arrow lies over the belt, and its length at no speed and for each px/s.
    constexpr double lift = 14;
    static constexpr double least_length = 30;
    static constexpr double length_for_speed = 0.3;
    static constexpr double speed_step = 10;  // px/s, while snapping is on.
    const std::optional<Pose> top = top_of_ground(entity, settings);
    if (!top) return;
    const Pose frame{top->to_world(Vec2{0, -lift * pixel}), top->turn};
    const auto set_speed = [frame, pixel](Entity& changed, Vec2 to, const Snap& snap) {
        const double reach = frame.to_local(to).x / pixel;
        const double step = snap.on() ? speed_step : 1;
        const double wanted = std::round((std::abs(reach) - least_length) / length_for_speed / step) * step;
        const double fastest = find_field(fields_of(changed), "conveyor")->range.max;
        surface_of(changed)->conveyor = std::copysign(std::clamp(wanted, step, fastest), reach);
    };
    const double speed = surface_of(entity)->conveyor;
    const double reach = std::copysign(least_length + std::abs(speed) * length_for_speed, speed);
    const Vec2 tip = frame.to_world(Vec2{reach * pixel, 0});
    handles.push_back({.name = "belt", .style = Handle::Style::frame, .at = tip, .rings = {{frame.position, tip}}});
    handles.push_back({.name = "conveyor's speed",
                       .style = Handle::Style::round,
                       .at = tip,
                       .reshape = reshaping(entity, set_speed),
                       .text = number_text(std::abs(speed), 0) + " px/s",
                       .modifiers = "Past the middle, it runs the other way · Ctrl inverts snapping"});
}

bool is_circle_of_water(const Entity& entity) {
    const auto* water = entity.as<Water>();
    return water && water->round && water->size.x == water->size.y;
}

Handle sea_level_handle(const Entity& entity) {
    static constexpr double least_radius = 8;  // px
    const auto resize = [](Entity& changed, Vec2 to, const Snap& snap) {
        const double radius = std::max(snap.length(distance(changed.position, to)), least_radius);
        changed.as<Water>()->size = tidy(Vec2{radius, radius} * 2);
    };
    const TurnedBox box = *box_of(entity);
    return {.name = "sea level",
            .style = Handle::Style::round,
            .at = entity.position + screen_up * box.half.y,
            .reshape = reshaping(entity, resize),
            .text = "sea level",
            .rings = silhouette_of(entity, {}),
            .modifiers = "Ctrl inverts snapping"};
}

}  // namespace apsis
