#pragma once

#include <span>

#include "apsis/box.h"

namespace apsis {

/// A small convex polygon that is cut down. It takes no memory from the heap.
class Convex {
public:
    explicit Convex(const Box& box) : corners_{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}} {}
    /// From a convex ring of at most `most_given_corners`, whose order it keeps.
    explicit Convex(std::span<const Vec2> ring);

    static constexpr std::size_t most_given_corners = 16;  ///< That leaves room for eight cuts.

    /// Keeps where `dot(point, normal) <= limit`. A cut that would give it too many corners is not made.
    void cut(Vec2 normal, double limit);
    /// Keeps what lies between two values of x.
    void cut_across(double left, double right);

    /// Clockwise on screen, if it started as a box.
    std::span<const Vec2> corners() const { return {corners_.data(), count_}; }
    bool empty() const { return count_ < 3; }

private:
    static constexpr std::size_t most_corners = 24;

    std::array<Vec2, most_corners> corners_;
    std::size_t count_ = 4;
};

}  // namespace apsis
