#include "core/sim/motion/frames.h"

#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In degrees. Over a smaller turn, an arc is its chord.
constexpr double least_turn = 1e-5;

/// The short way round.
double degrees_turned(const Frames::Move& move) {
    const double degrees = move.after.degrees - move.before.degrees;
    return std::abs(degrees) <= 180 ? degrees : std::remainder(degrees, 360.0);
}

}  // namespace

// Every point goes along an arc. The chord of a part of that is the whole chord, shortened and turned back.
Shift Frames::shift_within(const Move& move, double at_share) {
    if (at_share == 0) return move.before;
    const double degrees = degrees_turned(move);
    const Vec2 whole_chord = move.after.pose.position - move.before.pose.position;
    Vec2 chord = whole_chord * at_share;
    if (std::abs(degrees) > least_turn) {
        const Vec2 half_of_whole = direction(degrees / 2);
        const Vec2 half_of_part = direction(at_share * degrees / 2);
        chord = rotated(whole_chord, unrotated(half_of_part, half_of_whole)) * (half_of_part.y / half_of_whole.y);
    }
    return {{move.before.pose.position + chord, move.before.turned(direction(at_share * degrees))},
            move.before.degrees + at_share * degrees};
}

double Frames::spin(FrameIndex frame) const {
    return is_still(frame) ? 0 : radians(degrees_turned(moves[frame])) / tick_seconds;
}

// At the middle of any point's chord, the frame goes along that chord. Its spin gives the rest.
Vec2 Frames::velocity(FrameIndex frame, Vec2 point) const {
    if (is_still(frame)) return {};
    const Move& move = moves[frame];
    const Vec2 from = move.before.pose.position;
    const Vec2 to = move.after.pose.position;
    const double degrees = degrees_turned(move);
    double shortening = 1;
    if (std::abs(degrees) > least_turn) {
        const Vec2 half_turn = normalized(move.before.unturned(move.after.pose.turn) + Vec2{1, 0}, {0, 1});
        shortening = std::abs(radians(degrees) / 2 * half_turn.x / half_turn.y);
    }
    return ((to - from) * shortening + right_of(point - lerp(from, to, 0.5)) * radians(degrees)) / tick_seconds;
}

double Frames::passing(FrameIndex carrier, FrameIndex other, Vec2 point, double reach) const {
    if (carrier == other) return 0;
    const Vec2 carried = velocity(carrier, point) * tick_seconds;
    const double at_point = distance(carried, velocity(other, point) * tick_seconds);
    const double turn_between = std::abs(spin(carrier) - spin(other)) * tick_seconds;
    return at_point + turn_between * (length(carried) + reach);
}

}  // namespace apsis
