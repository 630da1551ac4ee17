#include "core/sim/motion/passage.h"

#include "core/sim/tick.h"

namespace apsis {

int Passage::pieces(FrameIndex frame) const {
    // An arc of this much strays from its chord by a two-thousandth of its radius.
    constexpr double most_turn = radians(3.6);
    if (!frames_ || frame == carrier_) return 1;
    const double turn = (std::abs(frames_->spin(frame)) + std::abs(frames_->spin(carrier_))) * tick_seconds;
    return 1 + static_cast<int>(turn / most_turn);
}

Passage::Piece Passage::piece(FrameIndex frame, int index) const {
    if (!frames_) return {body_, from_};
    const double count = pieces(frame);
    Piece part{body_, place(frame, index / count)};
    part.body.centre = place(frame, (index + 1) / count);
    return part;
}

Box Passage::area(FrameIndex frame) const {
    const Box at_end = body_.bounds();
    Box box = at_end;
    box.add(at_end.moved((frames_ ? place(frame, 0) : from_) - body_.centre));
    if (!frames_) return box;
    const int count = pieces(frame);
    for (int i = 1; i < count; ++i) box.add(at_end.moved(place(frame, 1.0 * i / count) - body_.centre));
    return box;
}

Box Passage::area(const CarriedIndex& index) const {
    if (!frames_) return area(no_frame);
    const Box in_world = area(no_frame);
    Box box = in_world;
    index.query_frames(in_world, [&](FrameIndex frame) { box.add(area(frame)); });
    return box;
}

// The body is taken to go straight within its carrier.
Vec2 Passage::place(FrameIndex frame, double share) const {
    if (share == 1) return body_.centre;
    const Vec2 first = frames_->shift_at(carrier_, 0).unmoved(from_);
    const Vec2 last = frames_->shift_at(carrier_, 1).unmoved(body_.centre);
    const Vec2 in_world = frames_->shift_at(carrier_, share).moved(lerp(first, last, share));
    return frames_->carry(frame, share, 1).moved(in_world);
}

}  // namespace apsis
