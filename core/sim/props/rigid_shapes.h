#pragma once

#include <box2d/box2d.h>

#include "core/math/portable.h"
#include "core/sim/props/prop_terrain.h"

/// Our units and shapes as Box2D takes them. Only the rigid bodies include this.
namespace apsis {

/// It makes the usual crate a metre wide, which is the size that Box2D is tuned for.
constexpr double px_per_metre = 32;
/// In the user data of a fixture that is one-way ground.
constexpr std::uintptr_t one_way_mark = 1;

inline float metres(double px) {
    return static_cast<float>(px / px_per_metre);
}

inline b2Vec2 metres(Vec2 px) {
    return {metres(px.x), metres(px.y)};
}

inline Vec2 pixels(b2Vec2 v) {
    return Vec2{v.x, v.y} * px_per_metre;
}

inline float radians_of(Vec2 turn) {
    return static_cast<float>(portable::atan2(turn.y, turn.x));
}

b2PolygonShape box_shape(Vec2 half);
b2CircleShape circle_shape(b2Vec2 centre, double radius);

void add_ground(b2Body& body, const b2Shape& shape, bool one_way = false);
void add_slider_shape(b2Body& body, const Slider& slider, const GravityField& gravity);
/// `origin` is where the body is at rest.
void add_sides(b2Body& body, const std::vector<PropTerrain::Side>& sides, Vec2 origin);

}  // namespace apsis
