#pragma once

#include <vector>

#include "core/level/motion/frame_tree.h"

namespace apsis {

/// Where each of a level's frames is, and how it moved in the last tick. Within a tick, a frame is taken to turn evenly
/// about one point, or to slide evenly. With no frames in it, all are at rest.
class Frames {
public:
    struct Move {
        Shift before;
        Shift after;
    };

    std::vector<Move> moves;  ///< Beside the tree's frames.
    /// How much of their last move they have made. It is under 1 only while a body is being taken through that move.
    double share = 1;

    bool empty() const { return moves.empty(); }
    bool is_still(FrameIndex frame) const { return frame == no_frame || moves.empty(); }

    Shift shift(FrameIndex frame) const { return shift_at(frame, share); }
    Shift shift_at(FrameIndex frame, double at_share) const {
        if (is_still(frame)) return {};
        return at_share == 1 ? moves[frame].after : shift_within(moves[frame], at_share);
    }
    /// What it does to a thing that it carries from one share of the move to another.
    Shift carry(FrameIndex frame, double from, double to) const {
        return shift_at(frame, to).after(shift_at(frame, from).undone());
    }

    // The frame's shift of something at rest, and back. The world's own things keep every bit.
    template <class Thing>
    Thing moved(FrameIndex frame, const Thing& thing) const {
        return is_still(frame) ? thing : shift(frame).moved(thing);
    }
    Vec2 unmoved(FrameIndex frame, Vec2 point) const { return is_still(frame) ? point : shift(frame).unmoved(point); }
    Vec2 turned(FrameIndex frame, Vec2 vector) const { return is_still(frame) ? vector : shift(frame).turned(vector); }

    /// In radians a second.
    double spin(FrameIndex frame) const;
    /// Of the frame's point that is there.
    Vec2 velocity(FrameIndex frame, Vec2 point) const;
    /// A velocity at a point that is measured against one frame, as measured against another.
    Vec2 converted(Vec2 measured, FrameIndex from, FrameIndex to, Vec2 point) const {
        return from == to ? measured : measured + velocity(from, point) - velocity(to, point);
    }
    /// The most, in px, that a body which `carrier` carries can go past the other frame in a whole tick. No part of the
    /// body is further than `reach` from the point.
    double passing(FrameIndex carrier, FrameIndex other, Vec2 point, double reach) const;

private:
    static Shift shift_within(const Move& move, double at_share);
};

}  // namespace apsis
