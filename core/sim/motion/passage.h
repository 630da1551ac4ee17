#pragma once

#include "core/sim/motion/carried_index.h"
#include "core/sim/terrain/edge.h"

namespace apsis {

/// A body's way through one tick, in which the frames moved too. For the things of any one frame, it gives the way that
/// the body would have had to take if they had stood all the while where they are now.
class Passage {
public:
    /// A straight part of the way.
    struct Piece {
        Capsule body;  ///< At its end.
        Vec2 from;
    };

    /// A straight way, while nothing else moved.
    Passage(const Capsule& body, Vec2 from) : body_(body), from_(from) {}
    /// It was at `from` before the frames' last move, in which `carrier` carried it.
    Passage(const Capsule& body, Vec2 from, const Frames& frames, FrameIndex carrier)
        : body_(body), from_(from), frames_(frames.empty() ? nullptr : &frames), carrier_(carrier) {}

    const Capsule& body() const { return body_; }

    int pieces(FrameIndex frame) const;
    Piece piece(FrameIndex frame, int index) const;

    /// Holds the body on its way past the frame's things.
    Box area(FrameIndex frame) const;
    /// The same for all the things of an index that it can have met.
    Box area(const CarriedIndex& index) const;

    /// The share of the way at which `touches(capsule)` first holds for a thing of that frame, or 0 if it never does.
    template <class Touches>
    double first_touch(FrameIndex frame, Touches touches) const {
        const int count = pieces(frame);
        for (int i = 0; i < count; ++i) {
            const Piece part = piece(frame, i);
            const int sample = apsis::first_touch(part.body, part.from, touches);
            if (sample > 0) return (i + sample / samples_on_way(part.body, part.from)) / count;
        }
        return 0;
    }

private:
    Vec2 place(FrameIndex frame, double share) const;

    Capsule body_;
    Vec2 from_;
    const Frames* frames_ = nullptr;  ///< Null if none moved.
    FrameIndex carrier_ = no_frame;
};

}  // namespace apsis
