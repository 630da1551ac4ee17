#include "core/scene/submerged.h"

#include "core/level/geometry.h"
#include "core/math/ellipse.h"
#include "core/math/offset.h"
#include "core/scene/art/skin_pictures.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

PointLists pool_of(const ShownWater& water, const Settings& settings) {
    PointLists pool = silhouette_of(*water.entity, settings);
    for (Points& ring : pool) ring = water.shift.pose.to_world(ring);
    return pool;
}

/// A skin has not the shape of its body, so its own pictures are drawn again, in the water's colour.
void draw_wet_skin(Shapes& shapes, const Shapes& skin, const ShownWater& water, const Settings& settings) {
    constexpr double opacity = 0.6;
    const PointLists pool = pool_of(water, settings);
    for (const Shape& shape : skin) {
        const auto* dry = std::get_if<Picture>(&shape);
        std::optional<Picture> wet = dry ? cut_picture(*dry, pool) : std::nullopt;
        if (!wet) continue;
        wet->tint = color_of(*water.entity).faded(opacity * dry->tint.a / 255);
        shapes.emplace_back(std::move(*wet));
    }
}

void draw_wet_part(Shapes& shapes, const PointLists& body, const ShownWater& water, const Settings& settings) {
    constexpr double opacity = 0.42;
    const Color color = mix(color_of(*water.entity), palette::night, 0.25).faded(opacity);
    for (PointLists& piece : combined(body, Boolean::intersect, pool_of(water, settings)))
        shapes.emplace_back(filled(std::move(piece), color));
}

}  // namespace

Shapes draw_wet_actor(const Entity& actor, const Condition& condition, const Shapes* skin,
                      const std::vector<ShownWater>& waters, const Settings& settings) {
    Shapes shapes;
    if (condition.gone) return shapes;
    const Pose pose = condition.pose.value_or(actor.pose());
    const std::optional<double> radius = radius_of(actor);
    const TurnedBox box{pose, radius ? Vec2{*radius, *radius} : box_of(actor)->half};
    for (const ShownWater& water : waters) {
        if (!water.shift.moved(bounds_of(*water.entity, settings)).overlaps(box.bounds())) continue;
        if (skin) {
            draw_wet_skin(shapes, *skin, water, settings);
        } else {
            draw_wet_part(shapes, {radius ? ellipse_in(box) : box.outline()}, water, settings);
        }
    }
    return shapes;
}

void draw_wet_player(Shapes& shapes, const Moment& moment, const Shapes* skin) {
    const Capsule& body = moment.after.player.body;
    const Vec2 centre = moment.player_position();
    const Vec2 half_axis = moment.player_carry().turned(body.up) * body.half_axis;
    const Points axis{centre - half_axis, centre + half_axis};
    // The index knows the waters as they are at the tick's end.
    const Box area = moment.player_carry().unmoved(Box::of(axis).grown(body.radius));
    moment.compiled.water_index.query(moment.after.dynamic.frames, area, [&](int index) {
        const Landmark& water = moment.compiled.waters[index];
        const ShownWater shown{water.entity, moment.shift(water.frame)};
        const Settings& settings = moment.compiled.level.settings();
        if (skin) return draw_wet_skin(shapes, *skin, shown, settings);
        draw_wet_part(shapes, outline_around(axis, body.radius), shown, settings);
    });
}

}  // namespace apsis
