#include "core/sim/props/rigid_shapes.h"

#include <algorithm>

namespace apsis {
namespace {

/// Box2D keeps polygons about half a pixel apart, so each is made this much smaller.
constexpr double polygon_margin = 0.24;
/// More than any prop's, so that the prop's own friction is the lower, and counts.
constexpr float ground_friction = 100;
/// In px. Box2D aborts on a polygon that is too thin to have an area.
constexpr double least_half_size = 0.5;

/// Box2D aborts on a ramp whose corners are too near, or so far out that floats lose its slope.
bool can_have_ramps(Vec2 half) {
    constexpr Vec2 least_half{4, 1};  // In px, as is the next.
    constexpr double most_half = 1000;
    return half.x >= least_half.x && half.y >= least_half.y && half.x < most_half && half.y < most_half;
}

/// How far the gravity at a button's ends leans in toward its middle, as a slope. The ground there falls away as
/// steeply.
double inward_lean(const GravityField& gravity, const TurnedBox& button) {
    constexpr double steepest = 1;  // Beyond 45°, the button is wider than its planet.
    const auto pull_at = [&](double across) {
        const Vec2 end = button.pose.to_world(Vec2{across * button.half.x, button.half.y});
        return unrotated(gravity.at(end).source_pull, button.pose.turn);
    };
    const Vec2 left = pull_at(-1);
    const Vec2 right = pull_at(1);
    if (left.y <= 0 || right.y <= 0) return 0;
    return std::clamp((left.x / left.y - right.x / right.y) / 2, 0.0, steepest);
}

/// A button whose ends slope, so that a crate can be pushed on. On a planet its ends stand clear of the ground, so the
/// ramps go on down to that, more steeply by the `lean`.
b2PolygonShape ramped_shape(Vec2 half, double lean) {
    constexpr double run_per_rise = 2;  // A slope that the player can push a crate up.
    constexpr double foot_depth = 0.5;  // In px under its base, so that no ramp starts with a lip.
    const Vec2 top{half.x - std::min(run_per_rise * 2 * half.y, half.x / 2), polygon_margin - half.y};
    const Vec2 foot{half.x, half.y + foot_depth};
    Points right_side{top, foot};
    // It is twice as far as the ground lies under the end itself, since the ground falls on away under the ramp.
    const double drop = lean * half.x;
    const double slope = (foot.y - top.y) / (foot.x - top.x);
    if (drop > foot_depth) right_side.push_back(foot + Vec2{drop / (slope + lean), drop});

    std::vector<b2Vec2> corners;
    for (const Vec2 corner : right_side) {
        corners.push_back(metres(Vec2{-corner.x, corner.y}));
        corners.push_back(metres(corner));
    }
    b2PolygonShape shape;
    shape.Set(corners.data(), static_cast<int>(corners.size()));  // It finds their hull, so any order serves.
    return shape;
}

/// A box's top side, which is taken to go straight on at both ends.
b2EdgeShape top_shape(Vec2 half) {
    const auto at = [&](double across) { return metres(Vec2{across * std::max(half.x, least_half_size), -half.y}); };
    b2EdgeShape shape;
    shape.SetOneSided(at(-2), at(-1), at(1), at(2));
    return shape;
}

}  // namespace

b2PolygonShape box_shape(Vec2 half) {
    b2PolygonShape shape;
    shape.SetAsBox(metres(std::max(half.x - polygon_margin, least_half_size)),
                   metres(std::max(half.y - polygon_margin, least_half_size)));
    return shape;
}

b2CircleShape circle_shape(b2Vec2 centre, double radius) {
    b2CircleShape shape;
    shape.m_p = centre;
    shape.m_radius = metres(radius);
    return shape;
}

void add_ground(b2Body& body, const b2Shape& shape, bool one_way) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = ground_friction;
    fixture.userData.pointer = one_way ? one_way_mark : 0;
    body.CreateFixture(&fixture);
}

void add_slider_shape(b2Body& body, const Slider& slider, const GravityField& gravity) {
    const Vec2 half = slider.rest.half;
    if (slider.one_way) {
        add_ground(body, top_shape(half), true);
    } else if (slider.entity->is<Button>() && can_have_ramps(half)) {
        add_ground(body, ramped_shape(half, inward_lean(gravity, slider.rest)));
    } else {
        add_ground(body, box_shape(half));
    }
}

void add_sides(b2Body& body, const std::vector<PropTerrain::Side>& sides, Vec2 origin) {
    const auto at = [&](Vec2 point) { return metres(point - origin); };
    for (const PropTerrain::Side& side : sides) {
        b2EdgeShape edge;
        edge.SetOneSided(at(side.before), at(side.line.a), at(side.line.b), at(side.after));
        // Far from the origin, floats cannot tell the ends of a very short side apart.
        constexpr float least_length_squared = 1e-7F;  // In m².
        if (b2DistanceSquared(edge.m_vertex1, edge.m_vertex2) > least_length_squared)
            add_ground(body, edge, side.one_way);
    }
}

}  // namespace apsis
