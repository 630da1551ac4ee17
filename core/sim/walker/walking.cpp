#include "core/sim/walker/walking.h"

#include <algorithm>

#include "core/sim/walker/foot_sensor.h"
#include "core/sim/walker/steps.h"

namespace apsis {
namespace {

/// The longest straight move, in radii. Round a sharp corner it leaves a gap of 0.08 radii, which the snap takes up.
constexpr double longest_stride = 0.4;
constexpr double snap_gap = 0.1;

enum class Outcome { moved, blocked, fell };

struct Stride {
    Stance stance;
    double sense;  ///< +1 toward the right hand.
    bool fast;     ///< Too fast for gravity to pull it round a corner.
    const Gait& gait;
    const Surroundings& around;
    Contact met;  ///< The last thing that it ran into.

    Vec2 forward() const { return right_of(stance.body.up) * sense; }
    Vec2 heading() const { return right_of(stance.support.normal) * sense; }

    Outcome take(double length) {
        if (const std::optional<Hit> hit = around.advance(stance.body, heading() * length)) return meet(hit->contact);

        Stance snapped = stance;
        const auto support = snap_to_ground(snapped.body, gait, around, snap_gap * gait.radius + touch_gap);
        if (!support) return tip_over();
        snapped.support = *support;
        const bool over_corner =
            support->corner && dot(support->normal, forward()) > 0 && dot(support->normal, heading()) > 0;
        if (fast && over_corner && !step_down(snapped, forward(), gait, around)) {
            // Rolling on round the corner would cost a jump from the very edge its height and its speed.
            if (stance.support.corner) stance.support.normal = stance.body.up;
            return Outcome::fell;
        }
        stance = snapped;
        return Outcome::moved;
    }

    Outcome meet(const Contact& contact) {
        met = contact;
        if (gait.stands_on(contact.normal, stance.body.up) && !is_to_be_pushed(contact)) {
            if (is_high_step(stance, contact, gait, around)) return Outcome::blocked;
            stance.support = contact;
            return Outcome::moved;
        }
        const std::optional<Stance> above = step_up(stance, forward(), gait, around);
        if (!above || is_to_be_pushed(above->support)) return Outcome::blocked;
        stance = *above;
        return Outcome::moved;
    }

    bool is_to_be_pushed(const Contact& contact) const {
        return contact.prop != stance.support.prop && is_prop_side(contact, gait, around);
    }

    /// The stride ended where nothing can be stood on: past a corner too sharp to roll round, or out of a wedge.
    Outcome tip_over() {
        Stance from = stance;
        around.touching(stance.body, snap_gap * gait.radius + touch_gap, [&](const Contact& contact) {
            if (contact.corner && dot(contact.normal, forward()) > 0) from.support = contact;
        });
        const std::optional<Stance> below =
            from.support.corner ? step_down(from, forward(), gait, around) : std::nullopt;
        if (below) stance = *below;
        return below ? Outcome::moved : Outcome::fell;
    }
};

}  // namespace

std::optional<Contact> walk(Walker& walker, double seconds, const Gait& gait, const Surroundings& around) {
    const double speed = std::abs(walker.speed);
    walker.velocity = {};
    if (speed == 0 || !walker.support) return std::nullopt;

    Stride stride{{walker.body, *walker.support},
                  walker.speed / speed,
                  speed * speed > walker.weight * gait.radius,
                  gait,
                  around};
    Outcome outcome = Outcome::moved;
    double left = speed * seconds;
    for (int stalls = 0; left > 1e-3 && outcome == Outcome::moved;) {
        const Vec2 start = stride.stance.body.centre;
        const double length = std::min(left, longest_stride * gait.radius);
        outcome = stride.take(length);
        const double moved = distance(start, stride.stance.body.centre);
        left -= moved;
        if (moved < length / 100 && ++stalls > 8) outcome = Outcome::blocked;
    }
    if (outcome == Outcome::fell) around.advance(stride.stance.body, stride.heading() * std::max(left, 0.0));

    walker.body = stride.stance.body;
    walker.support = stride.stance.support;
    if (outcome == Outcome::blocked) {
        walker.speed = 0;
        keep_footing(walker, longest_stride * gait.radius, gait, around);
        return stride.met;
    }
    walker.velocity = stride.heading() * speed;
    if (outcome == Outcome::fell) walker.support.reset();
    return std::nullopt;
}

void keep_footing(Walker& walker, double moved, const Gait& gait, const Surroundings& around) {
    if (!walker.support) return;
    const Stance was{walker.body, *walker.support};
    walker.support = snap_to_ground(walker.body, gait, around, moved + snap_gap * gait.radius + touch_gap);
    if (walker.support || !was.support.corner || dot(was.support.normal, was.body.up) <= 0) return;

    const Vec2 outward = normalized(without(was.support.normal, was.body.up));
    if (const std::optional<Stance> below = step_down(was, outward, gait, around)) {
        walker.body = below->body;
        walker.support = below->support;
    }
}

}  // namespace apsis
