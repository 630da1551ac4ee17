#pragma once

#include "apsis/box.h"

namespace apsis {

/// A rigid move: from where the level puts things, which is their rest, to where they are at some moment.
struct Shift {
    Pose pose;           ///< Where it takes the origin, and how far it turns.
    double degrees = 0;  ///< The same turn, with its whole turns counted.

    static Shift by(Vec2 offset) { return {{offset}}; }
    /// A turn about the pivot, and then the offset.
    static Shift about(Vec2 pivot, double degrees, Vec2 offset = {}) {
        const Vec2 turn = direction(degrees);
        return {{pivot - rotated(pivot, turn) + offset, turn}, degrees};
    }

    // Of a point, and then of a vector.
    Vec2 moved(Vec2 point) const { return pose.to_world(point); }
    Vec2 unmoved(Vec2 point) const { return pose.to_local(point); }
    Vec2 turned(Vec2 vector) const { return rotated(vector, pose.turn); }
    Vec2 unturned(Vec2 vector) const { return unrotated(vector, pose.turn); }

    Pose moved(const Pose& other) const { return {moved(other.position), turned(other.turn)}; }
    TurnedBox moved(const TurnedBox& box) const { return {moved(box.pose), box.half}; }

    /// Each holds all that the box does, and more if the turn is no right angle.
    Box moved(const Box& box) const { return turned_bounds(box, moved(box.centre())); }
    Box unmoved(const Box& box) const { return turned_bounds(box, unmoved(box.centre())); }

    /// The other shift, and then this one.
    Shift after(const Shift& first) const { return {moved(first.pose), degrees + first.degrees}; }
    Shift undone() const { return {{unmoved(Vec2{}), {pose.turn.x, -pose.turn.y}}, -degrees}; }

private:
    Box turned_bounds(const Box& box, Vec2 centre) const {
        const Vec2 half = box.size() / 2;
        const double cosine = std::abs(pose.turn.x);
        const double sine = std::abs(pose.turn.y);
        const Vec2 reach{half.x * cosine + half.y * sine, half.x * sine + half.y * cosine};
        return {centre - reach, centre + reach};
    }
};

}  // namespace apsis
