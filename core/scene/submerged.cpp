#include "core/scene/submerged.h"

#include "core/level/geometry.h"
#include "core/math/ellipse.h"
#include "core/math/offset.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

void draw_wet_part(Shapes& shapes, const PointLists& body, const Entity& water, const Settings& settings) {
    constexpr double opacity = 0.42;
    for (PointLists& piece : combined(body, Boolean::intersect, silhouette_of(water, settings)))
        shapes.emplace_back(filled(std::move(piece), mix(color_of(water), palette::night, 0.25).faded(opacity)));
}

}  // namespace

Shapes draw_wet_actor(const Entity& actor, const Condition& condition, const std::vector<const Entity*>& waters,
                      const Settings& settings) {
    Shapes shapes;
    if (condition.gone) return shapes;
    const Pose pose = condition.pose.value_or(actor.pose());
    const std::optional<double> radius = radius_of(actor);
    const TurnedBox box{pose, radius ? Vec2{*radius, *radius} : box_of(actor)->half};
    for (const Entity* water : waters) {
        if (!bounds_of(*water, settings).overlaps(box.bounds())) continue;
        draw_wet_part(shapes, {radius ? ellipse_in(box) : box.outline()}, *water, settings);
    }
    return shapes;
}

void draw_wet_player(Shapes& shapes, const Moment& moment) {
    const Capsule& body = moment.after.player.body;
    const Vec2 centre = moment.player_position();
    const Points axis{centre - body.up * body.half_axis, centre + body.up * body.half_axis};
    moment.compiled.water_index.query(moment.after.dynamic.frames, Box::of(axis).grown(body.radius), [&](int index) {
        draw_wet_part(shapes, outline_around(axis, body.radius), *moment.compiled.waters[index].entity,
                      moment.compiled.level.settings());
    });
}

}  // namespace apsis
