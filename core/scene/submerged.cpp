#include "core/scene/submerged.h"

#include "core/level/geometry.h"
#include "core/math/ellipse.h"
#include "core/math/offset.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

void draw_wet_part(Shapes& shapes, const PointLists& body, const ShownWater& water, const Settings& settings) {
    constexpr double opacity = 0.42;
    const Color color = mix(color_of(*water.entity), palette::night, 0.25).faded(opacity);
    PointLists pool = silhouette_of(*water.entity, settings);
    for (Points& ring : pool) ring = water.shift.pose.to_world(ring);
    for (PointLists& piece : combined(body, Boolean::intersect, pool))
        shapes.emplace_back(filled(std::move(piece), color));
}

}  // namespace

Shapes draw_wet_actor(const Entity& actor, const Condition& condition, const std::vector<ShownWater>& waters,
                      const Settings& settings) {
    Shapes shapes;
    if (condition.gone) return shapes;
    const Pose pose = condition.pose.value_or(actor.pose());
    const std::optional<double> radius = radius_of(actor);
    const TurnedBox box{pose, radius ? Vec2{*radius, *radius} : box_of(actor)->half};
    for (const ShownWater& water : waters) {
        if (!water.shift.moved(bounds_of(*water.entity, settings)).overlaps(box.bounds())) continue;
        draw_wet_part(shapes, {radius ? ellipse_in(box) : box.outline()}, water, settings);
    }
    return shapes;
}

void draw_wet_player(Shapes& shapes, const Moment& moment) {
    const Capsule& body = moment.after.player.body;
    const Vec2 centre = moment.player_position();
    const Vec2 half_axis = moment.player_carry().turned(body.up) * body.half_axis;
    const Points axis{centre - half_axis, centre + half_axis};
    // The index knows the waters as they are at the tick's end.
    const Box area = moment.player_carry().unmoved(Box::of(axis).grown(body.radius));
    moment.compiled.water_index.query(moment.after.dynamic.frames, area, [&](int index) {
        const Landmark& water = moment.compiled.waters[index];
        draw_wet_part(shapes, outline_around(axis, body.radius), {water.entity, moment.shift(water.frame)},
                      moment.compiled.level.settings());
    });
}

}  // namespace apsis
