#include "core/sim/walker/walking.h"

#include <algorithm>

#include "core/sim/walker/foot_sensor.h"
#include "core/sim/walker/steps.h"

namespace apsis {
namespace {

/// The longest straight move, in radii. Round a sharp corner it leaves a gap of 0.08 radii, which the snap takes up.
constexpr double longest_stride = 0.4;
/// In radii.
constexpr double snap_gap = 0.1;

/// In px. Ground that is this near is still followed.
double snap_reach(const Gait& gait) {
    return snap_gap * gait.radius + touch_gap;
}

enum class Outcome { moved, blocked, fell };

/// A walk in progress, taken one short straight move at a time.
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
        const std::optional<Hit> hit = around.advance(stance.body, heading() * length);
        if (hit) return meet(hit->contact);

        Stance snapped = stance;
        const auto support = snap_to_ground(snapped.body, gait, around, snap_reach(gait));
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
        around.touching(stance.body, snap_reach(gait), [&](const Contact& contact) {
            if (contact.corner && dot(contact.normal, forward()) > 0) from.support = contact;
        });
        if (!from.support.corner) return Outcome::fell;
        const std::optional<Stance> below = step_down(from, forward(), gait, around);
        if (!below) return Outcome::fell;
        stance = *below;
        return Outcome::moved;
    }
};

}  // namespace

std::optional<Contact> walk(Walker& walker, double seconds, const Gait& gait, const Surroundings& around) {
    const double speed = std::abs(walker.speed);
    walker.velocity = {};
    if (speed == 0 || !walker.support) return std::nullopt;

    constexpr double least_stride = 1e-3;  // In px.
    // A stride that gets a hundredth of its way has only changed its support. So many of them mean that it is stuck.
    constexpr double stalled_share = 0.01;
    constexpr int most_stalls = 8;

    Stride stride{.stance = {walker.body, *walker.support},
                  .sense = walker.speed / speed,
                  .fast = speed * speed > walker.weight * gait.radius,
                  .gait = gait,
                  .around = around};
    Outcome outcome = Outcome::moved;
    double left = speed * seconds;
    int stalls = 0;
    while (left > least_stride && outcome == Outcome::moved) {
        const Vec2 start = stride.stance.body.centre;
        const double length = std::min(left, longest_stride * gait.radius);
        outcome = stride.take(length);
        const double moved = distance(start, stride.stance.body.centre);
        left -= moved;
        if (moved < length * stalled_share) ++stalls;
        if (stalls > most_stalls) outcome = Outcome::blocked;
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

std::optional<Contact> walk_on_conveyor(Walker& walker, double conveyor, double seconds, const Gait& gait,
                                        const Surroundings& around) {
    if (conveyor == 0) return walk(walker, seconds, gait, around);
    const double own_speed = walker.speed;
    walker.speed += conveyor;
    // One who is carried into a wall keeps the speed that it has gathered against the conveyor.
    const bool goes_its_own_way = own_speed * walker.speed > 0;
    const std::optional<Contact> obstacle = walk(walker, seconds, gait, around);
    walker.speed = obstacle && goes_its_own_way ? 0 : own_speed;
    return obstacle;
}

void keep_footing(Walker& walker, double moved, const Gait& gait, const Surroundings& around) {
    if (!walker.support) return;
    const Stance was{walker.body, *walker.support};
    walker.support = snap_to_ground(walker.body, gait, around, moved + snap_reach(gait));
    if (walker.support || !was.support.corner || dot(was.support.normal, was.body.up) <= 0) return;

    // It was on a corner that has become too steep, and steps down from it if it can.
    const Vec2 outward = normalized(without(was.support.normal, was.body.up));
    const std::optional<Stance> below = step_down(was, outward, gait, around);
    if (!below) return;
    walker.body = below->body;
    walker.support = below->support;
}

}  // namespace apsis
