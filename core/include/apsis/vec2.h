#pragma once

#include <cmath>
#include <numbers>
#include <vector>

namespace apsis {

constexpr double tau = 2 * std::numbers::pi;

/// A point or a vector: x right, y down.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 v) const { return {x + v.x, y + v.y}; }
    constexpr Vec2 operator-(Vec2 v) const { return {x - v.x, y - v.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double s) const { return {x * s, y * s}; }
    constexpr Vec2 operator/(double s) const { return {x / s, y / s}; }
    constexpr Vec2& operator+=(Vec2 v) { return *this = *this + v; }
    constexpr Vec2& operator-=(Vec2 v) { return *this = *this - v; }
    constexpr Vec2& operator*=(double s) { return *this = *this * s; }
};

using Points = std::vector<Vec2>;
using PointLists = std::vector<Points>;

constexpr Vec2 screen_up{0, -1};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr double length_squared(Vec2 v) {
    return dot(v, v);
}
inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
constexpr Vec2 lerp(Vec2 a, Vec2 b, double t) {
    return a + (b - a) * t;
}
constexpr Vec2 scaled(Vec2 v, Vec2 by) {
    return {v.x * by.x, v.y * by.y};
}

/// A quarter turn clockwise on screen: the right hand of one whose up is `up`.
constexpr Vec2 right_of(Vec2 up) {
    return {-up.y, up.x};
}

/// The unit vector along `v`, or `fallback` if it has no length.
inline Vec2 normalized(Vec2 v, Vec2 fallback = {}) {
    constexpr double least_size = 1e-12;  // Anything shorter is rounding noise, and points nowhere.
    const double size = length(v);
    return size > least_size ? v / size : fallback;
}

/// `v` without its part along the unit vector `normal`.
constexpr Vec2 without(Vec2 v, Vec2 normal) {
    return v - normal * dot(v, normal);
}

/// `v` turned as far as the unit vector `turn` is from +x.
constexpr Vec2 rotated(Vec2 v, Vec2 turn) {
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}
constexpr Vec2 unrotated(Vec2 v, Vec2 turn) {
    return {dot(v, turn), cross(turn, v)};
}

constexpr double radians(double degrees) {
    return degrees * tau / 360;
}

// `direction` is the unit vector at an angle clockwise from +x. It is exact at right angles, so that turned boxes still
// abut. `angle_of` is in degrees clockwise from +x, from -180 to 180.
//
// A game gets both inline, from apsis/system_angles.h. Apsis itself is built with versions that give the same bits on
// every system. Those have a namespace of their own, so that the linker never swaps them for a game's.
#ifdef APSIS_PORTABLE_ANGLES
inline namespace portable_angles {
Vec2 direction(double degrees);
double angle_of(Vec2 v);
}  // namespace portable_angles
#endif

/// Where something is and how it is turned.
struct Pose {
    Vec2 position;
    Vec2 turn{1, 0};

    constexpr Vec2 to_world(Vec2 local) const { return position + rotated(local, turn); }
    constexpr Vec2 to_local(Vec2 world) const { return unrotated(world - position, turn); }
    constexpr Vec2 up() const { return rotated(screen_up, turn); }

    Points to_world(Points points) const {
        for (Vec2& point : points) point = to_world(point);
        return points;
    }
};

}  // namespace apsis

#ifndef APSIS_PORTABLE_ANGLES
#include "apsis/system_angles.h"
#endif
