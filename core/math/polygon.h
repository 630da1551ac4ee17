#pragma once

#include <span>

#include "apsis/vec2.h"

/// A ring is a closed outline whose last point is not repeated. A path is open.
namespace apsis {

/// Positive when the ring runs clockwise on screen.
double signed_area(std::span<const Vec2> ring);

bool ring_contains(std::span<const Vec2> ring, Vec2 point);

/// Drops each point that repeats the one before it, and for a ring the last if it repeats the first.
Points without_repeats(std::span<const Vec2> points, bool closed);

/// The ring, running clockwise on screen or against.
Points wound(Points ring, bool clockwise);

/// Whether any of the rings crosses itself or another. Touching is no crossing. The rings have no repeats.
bool rings_cross(std::span<const Points> rings);
/// Whether so many of their edges lie near each other that `rings_cross`, and much else, would take too long.
bool rings_are_tangled(std::span<const Points> rings);

/// The ring with its corners rounded off. It touches the middle of each of the ring's edges.
Points smoothed(std::span<const Vec2> ring);
/// The same for a path of at least two points, which keeps its ends.
Points smoothed_path(std::span<const Vec2> path);

/// How many straight pieces `curve_through` puts between two points.
constexpr std::size_t steps_of_a_curve = 32;
/// A path that goes through at least two points with no corner. If it is `closed`, it ends on the first again.
Points curve_through(std::span<const Vec2> points, bool closed);

/// The path with as few of its points as keep it within `tolerance` of all the others.
Points simplified(std::span<const Vec2> path, double tolerance);

struct PathPoint {
    Vec2 point;
    std::size_t segment = 0;  ///< It lies between this point of the path and the next.
};

/// The nearest point of a path or ring that has at least one point.
PathPoint nearest_on_path(std::span<const Vec2> points, bool closed, Vec2 point);

}  // namespace apsis
