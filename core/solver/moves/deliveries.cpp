#include "core/solver/moves/deliveries.h"

#include <algorithm>

#include "core/sim/props/grapple.h"
#include "core/sim/tick.h"
#include "core/solver/moves/bearings.h"
#include "core/solver/moves/equipment_moves.h"
#include "core/solver/moves/push_moves.h"
#include "core/solver/moves/trip.h"

namespace apsis {
namespace {

/// What carrying and pushing both ask about one delivery, as the move goes on.
class Courier {
public:
    Courier(MoveRunner& runner, const Delivery& delivery)
        : runner_(runner),
          delivery_(delivery),
          compiled_(runner.compiled()),
          dynamic_(runner.state().dynamic),
          shape_(compiled_.props[delivery.prop]),
          half_(half_as_it_lies(shape_, prop())),
          slot_(free_slot()) {}

    bool carry() {
        if (dynamic_.held != delivery_.prop && is_in_place()) return true;
        if (dynamic_.held != delivery_.prop && !fetch()) return false;
        // Less than it could be, so that there is room to spare if the player stops a little short.
        constexpr double share_of_reach = 0.85;
        const Player& tuning = runner_.tuning();
        const double rise = pile_height() + half_.y - tuning.height / 2;
        const double reach = std::sqrt(std::max(tuning.hold_distance * tuning.hold_distance - rise * rise, 0.0));
        Trip{.place = [&] { return spot() + up() * (tuning.height / 2); }, .stop_short = share_of_reach * reach}.play(
            runner_);
        return runner_.player().grounded() && lower();
    }

    bool push() {
        constexpr int most_pushes = 4;       // One after each fall, and one to put it right.
        constexpr double least_headway = 4;  // Px.
        constexpr double room_to_stop = 8;   // Px.
        for (int pushes = 0; pushes < most_pushes && !is_in_place(); ++pushes) {
            const double way = std::copysign(1, way_left());
            const double away = distance(prop().position, spot());
            if (!go_beside([&] { return prop().position; }, -way, room_to_stop)) return false;
            runner_.fork();
            if (shape_.round) {
                roll(way);
            } else {
                slide(way);
            }
            wait_for_rest(runner_, delivery_.prop);
            if (std::abs(distance(prop().position, spot()) - away) < least_headway) break;
        }
        return is_in_place();
    }

private:
    const PropState& prop() const { return dynamic_.props[delivery_.prop]; }
    Vec2 middle() const { return delivery_.ground.now(dynamic_.frames); }
    Vec2 up() const { return normalized(-compiled_.gravity_at(dynamic_, middle()).pull, runner_.player().body.up); }
    /// The ground on which the prop is to lie.
    Vec2 spot() const { return middle() + right_of(up()) * slot_; }
    double way_left() const { return offset_along(prop().position, up_of(prop()), spot()); }

    bool is_in_place() const {
        constexpr double leeway = 6;        // Px.
        constexpr double highest_pile = 4;  // In the prop's own heights.
        const double allowed = delivery_.props_wanted == 1 ? std::max(delivery_.half_width / 2, leeway) : leeway;
        const double height = dot(prop().position - spot(), up());
        return std::abs(way_left()) <= allowed && height > 0 && height < highest_pile * 2 * half_.y;
    }

    /// The other props that lie on the ground's point so many px right of the middle, or over it: how high they reach.
    double pile_height_at(double slot) const {
        constexpr double overlap_allowed = 4;  // Px. One that is set down slides past so little.
        constexpr double widest_gap = 12;      // Px, under a prop that is part of the pile.
        const Vec2 upward = up();
        const Vec2 foot = middle() + right_of(upward) * slot;
        std::vector<std::pair<double, double>> spans;  // The heights of each one's bottom and top.
        for (PropIndex index = 0; index < std::ssize(dynamic_.props); ++index) {
            const PropState& other = dynamic_.props[index];
            if (index == delivery_.prop || index == dynamic_.held || other.grip == PropState::Grip::lost) continue;
            const Vec2 half = half_as_it_lies(compiled_.props[index], other);
            const double aside = std::abs(dot(other.position - foot, right_of(upward)));
            const double height = dot(other.position - foot, upward);
            if (aside < half.x + half_.x - overlap_allowed) spans.emplace_back(height - half.y, height + half.y);
        }
        std::ranges::sort(spans);
        double top = 0;
        for (const auto& [bottom, next_top] : spans) {
            if (bottom <= top + widest_gap) top = std::max(top, next_top);
        }
        return top;
    }
    double pile_height() const { return pile_height_at(slot_); }

    /// In px to the right of the middle. The far side is filled first, so that no prop is in the way of the next.
    double free_slot() const {
        const double pitch = 2 * half_.x + 1;
        const int slots = std::min(delivery_.props_wanted, 1 + static_cast<int>(2 * delivery_.half_width / pitch));
        const double way = std::copysign(1, offset_along(prop().position, up_of(prop()), middle()));
        const auto place_of = [&](int slot) { return way * ((slots - 1) / 2.0 - slot) * pitch; };
        for (int slot = 0; slot < slots; ++slot) {
            if (pile_height_at(place_of(slot)) == 0) return place_of(slot);
        }
        // One that is carried goes on top, and one that is pushed makes room for itself.
        return can_carry(runner_.tuning(), shape_.prop()) ? 0 : place_of(slots - 1);
    }

    bool fetch() {
        constexpr int most_grabs = 3;            // The player moves before it grabs, so an aim that grazes may miss.
        constexpr int ticks_between_grabs = 10;  // For a few strides.
        const auto aim = [&] { return aim_that_grabs(compiled_, runner_.state(), delivery_.prop); };
        for (int grabs = 0; grabs < most_grabs && dynamic_.held == no_prop; ++grabs) {
            const int earliest = runner_.ticks() + (grabs == 0 ? 0 : ticks_between_grabs);
            const auto can_grab = [&] { return runner_.ticks() >= earliest && aim().has_value(); };
            Trip{.place = [&] { return prop().position; }, .is_done = can_grab}.play(runner_);
            const std::optional<double> aim_now = aim();
            if (!aim_now) return false;
            const Move grab = grab_move(*aim_now);
            grab(runner_);
        }
        runner_.fork();
        return dynamic_.held == delivery_.prop;
    }

    /// The lowest aim that holds the prop clear over its spot, if the player is near enough for one.
    std::optional<double> aim_over_spot() const {
        constexpr double dent = 3;  // Px. Held no lower than this, it lies on the pile.
        const Vec2 upward = up();
        const Vec2 rest = spot() + upward * (pile_height() + half_.y);
        const Vec2 from_player = rest - runner_.player().body.centre;
        const double aside = dot(from_player, right_of(upward));
        const double hold_distance = runner_.tuning().hold_distance;
        if (std::abs(aside) > hold_distance) return std::nullopt;
        const double rise = std::sqrt(hold_distance * hold_distance - aside * aside);
        for (const double height : {-rise, rise}) {
            const double drop = height - dot(from_player, upward);
            const Vec2 held_at = rest + upward * drop;
            if (drop >= -dent && !ground_along(compiled_, dynamic_, held_at, rest - held_at))
                return std::round(angle_of(held_at - runner_.player().body.centre));
        }
        return std::nullopt;
    }

    /// Holds the prop over its spot until it hangs still, and lets it go.
    bool lower() {
        constexpr int most_swinging_ticks = 60;
        constexpr int fewest_swinging_ticks = 6;  // It has yet to get going.
        constexpr double slow_speed = 2;          // Px/s, at its rim. A ball keeps all that it is let go with.
        for (int tick = 0; tick < most_swinging_ticks; ++tick) {
            const std::optional<double> aim = aim_over_spot();
            if (!aim || dynamic_.held != delivery_.prop) return false;
            const double speed = length(prop().velocity - runner_.player().velocity) + std::abs(prop().spin) * half_.x;
            const bool is_still = tick >= fewest_swinging_ticks && speed < slow_speed;
            const bool lets_go = is_still || tick == most_swinging_ticks - 1;
            runner_.tick_aimed({.aim = *aim, .grab = lets_go});
            if (lets_go) break;
        }
        wait_for_rest(runner_, delivery_.prop);
        return is_in_place();
    }

    /// Goes to stand on one side of where the prop is, or will be.
    bool go_beside(const std::function<Vec2()>& centre, double side, double gap) {
        const double aside = side * (half_.x + runner_.tuning().radius + gap);
        const double rise = runner_.tuning().height / 2 - half_.y;
        const auto place = [&] { return centre() + right_of(up_of(prop())) * aside + up_of(prop()) * rise; };
        return Trip{.place = place}.play(runner_);
    }

    /// How far a crate would slide if it were left now.
    double sliding_distance() const {
        constexpr double least_braking = 1;  // Px/s².
        const std::optional<Contact>& support = runner_.player().support;
        const double grip = support ? compiled_.surface_at(*support).grip : 1;
        const double braking = std::max(shape_.prop().friction * grip * length(prop().pull), least_braking);
        return length_squared(prop().velocity) / (2 * braking);
    }

    /// Whether the push is about to leave no room for the player behind another prop, which is not at the same place.
    bool is_other_prop_ahead(double way) const {
        constexpr double room_in_widths = 2.5;  // Of the player.
        const double room = sliding_distance() + room_in_widths * 2 * runner_.tuning().radius;
        const Vec2 forward = right_of(up_of(prop())) * way;
        const Vec2 front = prop().position + forward * (shape_.reach() + 1);
        const PropIndex other = look_along(compiled_, dynamic_, front, forward * room).prop;
        if (other == no_prop) return false;
        const double beyond_middle = way * offset_along(middle(), up(), dynamic_.props[other].position);
        return beyond_middle < -delivery_.half_width - half_.x;
    }

    /// In px/s, to the right.
    double speed() const { return dot(prop().velocity, right_of(up_of(prop()))); }

    /// The last of the way is gone slowly, or a crate would fly on from a button's ramp.
    void slide(double way) {
        constexpr double careful_distance = 72;  // Px.
        constexpr double careful_speed = 60;     // Px/s.
        const auto is_there = [&] { return way * way_left() <= sliding_distance() || is_other_prop_ahead(way); };
        const auto leans = [&] { return way * way_left() > careful_distance || way * speed() < careful_speed; };
        push_until(runner_, delivery_.prop, way, is_there, leans);
    }

    /// A ball rolls on for many seconds. So it is kept slow, and the player gets ahead of it to stop it at its place.
    void roll(double way) {
        constexpr double cruising_speed = 65;        // Px/s: just enough to roll up onto a button.
        constexpr double overtaking_distance = 180;  // Px: time for a run and a jump.
        constexpr int most_rolling_ticks = 4 * ticks_per_second;
        const auto is_too_slow = [&] { return way * speed() < cruising_speed; };
        const auto is_on_its_way = [&] { return way * way_left() <= overtaking_distance && !is_too_slow(); };
        const auto is_done = [&] { return is_on_its_way() || is_other_prop_ahead(way); };
        push_until(runner_, delivery_.prop, way, is_done, is_too_slow);
        if (!is_on_its_way()) return;
        go_beside([&] { return spot() + up() * half_.y; }, way, 0);
        runner_.wait_until([&] { return way * speed() <= 0; }, most_rolling_ticks);
    }

    MoveRunner& runner_;
    const Delivery& delivery_;
    const CompiledLevel& compiled_;
    const DynamicState& dynamic_;
    const PropShape& shape_;
    Vec2 half_;
    double slot_;
};

}  // namespace

bool can_carry(const Player& tuning, const Prop& prop) {
    constexpr double heaviest_load = 7;  // In the player's masses. The grapple lifts eight, but not as it walks.
    return tuning.grapple && prop.grabbable && prop.mass <= heaviest_load * tuning.mass;
}

bool carry_to_place(MoveRunner& runner, const Delivery& delivery) {
    return Courier(runner, delivery).carry();
}

bool push_to_place(MoveRunner& runner, const Delivery& delivery) {
    return Courier(runner, delivery).push();
}

void put_aside(MoveRunner& runner) {
    if (runner.state().dynamic.held != no_prop) set_down_beside(runner.player(), -runner.player().facing)(runner);
}

}  // namespace apsis
