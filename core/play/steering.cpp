#include "core/play/steering.h"

#include <algorithm>

namespace apsis {
namespace {

// Each of these is the cosine of an angle between the stick and a direction.
constexpr double same_direction = 0.3;     // A stick that turns by less than 73°, as to a diagonal, is still held.
constexpr double along_ground = 0.25;      // Within 15° of straight into the ground or out, it picks neither way.
constexpr double mostly_sideways = 0.5;    // It counts as left or right within 60° of them.
constexpr double presses_axis = 0.45;      // It may stray 27° from one axis before it presses the other too.
constexpr double nearest_key = 0.7;        // Just over 45°, so that some key is always this near to a direction.
constexpr double clearly_vertical = 0.86;  // 30°.

/// A share of a stick's travel. A thumb that rests on it takes no hold of a ladder.
constexpr double climb_dead_zone = 0.35;

constexpr std::array<Vec2, 2> screen_axes{{{1, 0}, {0, 1}}};

/// +1 for the player's right, -1 for its left, and 0 for neither.
double sense_of(Vec2 way, Vec2 up) {
    const double along = dot(way, right_of(up));
    if (std::abs(along) > along_ground) return std::copysign(1, along);
    // Where the player stands on a wall, left and right point into it and out: they then mean its own hands.
    if (std::abs(way.x) > mostly_sideways) return std::copysign(1, way.x);
    return 0;
}

double sign_beyond(double value, double least) {
    return std::abs(value) > least ? std::copysign(1, value) : 0;
}

/// For a key that is pressed alone: +1 if it climbs, -1 if it climbs down, and 0 if it runs.
double climb_of_key(Vec2 way, Vec2 up, ClimbUse use) {
    if (use == ClimbUse::later && sense_of(way, up) != 0) return 0;
    return sign_beyond(dot(way, up), use == ClimbUse::ladder ? nearest_key : clearly_vertical);
}

/// The same for one of the two keys of a diagonal, which together point along `way`.
double climb_in_diagonal(Vec2 key, Vec2 way, Vec2 up) {
    const double of_both = sign_beyond(dot(way, up), presses_axis);
    const bool is_straight_up_or_down = std::abs(dot(way, right_of(up))) <= along_ground;
    const bool is_the_vertical_key = dot(key, up) * of_both > nearest_key;
    return is_straight_up_or_down || is_the_vertical_key ? of_both : 0;
}

}  // namespace

Steer Steering::steer(Vec2 stick, Vec2 up, ClimbUse use) {
    read_axes(normalized(stick), up, use);
    const double climb = std::clamp(axes_[0].climb + axes_[1].climb, -1.0, 1.0);
    if (climb == 0) return {move(stick, up), 0};

    // Both get the stick's whole tilt, so a diagonal runs at full speed, and dashes at 45°.
    const double tilt = std::min(length(stick), 1.0);
    Vec2 running;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        if (axes_[i].climb == 0) running += screen_axes[i] * (axes_[i].pressed * tilt);
    }
    return {move(running, up), tilt > climb_dead_zone ? climb * tilt : 0};
}

void Steering::read_axes(Vec2 way, Vec2 up, ClimbUse use) {
    const std::array pressed{sign_beyond(way.x, presses_axis), sign_beyond(way.y, presses_axis)};
    const bool has_changed = pressed[0] != axes_[0].pressed || pressed[1] != axes_[1].pressed;
    const bool is_diagonal = pressed[0] != 0 && pressed[1] != 0;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        Axis& axis = axes_[i];
        const bool is_held = pressed[i] == axis.pressed;
        const bool is_running = axis.climb == 0 && sense_ != 0;
        const bool keeps_meaning = is_held && (is_running || (axis.climb != 0 && !has_changed));
        axis.pressed = pressed[i];
        if (use == ClimbUse::none || axis.pressed == 0) {
            axis.climb = 0;
        } else if (!keeps_meaning) {
            const Vec2 key = screen_axes[i] * axis.pressed;
            axis.climb = is_diagonal ? climb_in_diagonal(key, way, up) : climb_of_key(way, up, use);
        }
    }
}

double Steering::move(Vec2 stick, Vec2 up) {
    const Vec2 way = normalized(stick);
    const bool keeps_sense = sense_ != 0 && dot(way, held_) >= same_direction;
    if (!keeps_sense) {
        sense_ = sense_of(way, up);
        held_ = way;
    }
    return sense_ * std::min(length(stick), 1.0);
}

Steer steer_in_own_frame(Vec2 stick, ClimbUse use) {
    const bool points_up_or_down = std::abs(stick.y) > std::max(climb_dead_zone, presses_axis * length(stick));
    const bool climbs = use != ClimbUse::none && points_up_or_down;
    return {std::clamp(stick.x, -1.0, 1.0), climbs ? std::clamp(-stick.y, -1.0, 1.0) : 0};
}

}  // namespace apsis
