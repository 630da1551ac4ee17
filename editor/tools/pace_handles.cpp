#include <algorithm>

#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/level/reshape.h"
#include "editor/document/course_edits.h"
#include "editor/tools/seen_mover.h"

namespace apsis {
namespace {

/// In px of the interface: the length of an arrow for each degree a second, and of one that stands for nothing.
constexpr double pixels_for_turning = 1.5;
constexpr double least_arrow_pixels = 24;

/// A line whose length stands for a rate.
struct RateArrow {
    Pose frame;  ///< It starts at the origin, and x leads the way of a positive rate.
    double least_length = 0;
    double length_for_rate = 1;

    Vec2 tip(double rate) const {
        return frame.to_world(Vec2{std::copysign(least_length + std::abs(rate) * length_for_rate, rate), 0});
    }
    /// It is a whole number of steps, and never zero.
    double rate_at(Vec2 point, double step) const {
        const double reach = frame.to_local(point).x;
        const double steps = std::round((std::abs(reach) - least_length) / length_for_rate / step);
        return std::copysign(std::max(steps, 1.0) * step, reach);
    }
};

Range range_of_mover_field(const SeenMover& seen, std::string_view key) {
    return find_field(fields_of(seen.entity), key)->range;
}

/// The way that a point is going at a time, at rest.
Vec2 heading_on(const Timetable& timetable, Vec2 point, double seconds) {
    const double instant = timetable.seconds() / 1000;
    return normalized(timetable.at(seconds + instant).moved(point) - timetable.at(seconds).moved(point), {1, 0});
}

/// It leads from the mover the way that it is going on that timetable.
RateArrow arrow_along(const SeenMover& seen, const Timetable& timetable, double pixels_for_rate) {
    const Vec2 heading = seen.carrier.turned(heading_on(timetable, seen.entity.position, seen.seconds));
    return {{seen.pivot(), heading}, seen.clearance, pixels_for_rate * seen.pixel};
}

void add_rate_handle(Handles& handles, const RateArrow& arrow, double rate, Handle handle) {
    handle.style = Handle::Style::round;
    handle.at = arrow.tip(rate);
    add_on_stalk(handles, arrow.frame.position, std::move(handle));
}

constexpr const char* turns_round = "Past its start, it goes the other way · Ctrl inverts snapping";

/// On an arm it leads from the thing, and otherwise from under it.
void add_spin_handle(Handles& handles, const SeenMover& seen) {
    const bool has_arm = seen.arm != Vec2{};
    const Vec2 start = has_arm ? seen.seen(seen.entity.position + seen.arm) : seen.pivot() - screen_up * seen.clearance;
    const RateArrow arrow{{start, right_of(normalized(start - seen.pivot()))},
                          has_arm ? seen.clearance : least_arrow_pixels * seen.pixel,
                          pixels_for_turning * seen.pixel};
    const auto set = [arrow, range = range_of_mover_field(seen, "spin")](Mover& mover, Vec2 to, const Snap& snap) {
        constexpr double snapped_step = 5;
        mover.spin = std::clamp(arrow.rate_at(to, snap.on() ? snapped_step : 1), range.min, range.max);
    };
    add_rate_handle(handles, arrow, seen.mover().spin,
                    {.name = "spin",
                     .reshape = seen.reshaping_course(set),
                     .text = number_text(std::abs(seen.mover().spin)) + " °/s",
                     .modifiers = turns_round});
}

RateArrow period_arrow(const SeenMover& seen) {
    if (seen.mover().ellipse != Vec2{})
        return arrow_along(seen, seen.timetable_with([](Mover& mover) { mover.path.clear(); }), pixels_for_turning);
    const double least = least_arrow_pixels * seen.pixel;
    const Vec2 start = seen.pivot() + screen_up * (seen.arm == Vec2{} ? seen.clearance : 0);
    return {{start}, least, pixels_for_turning / 2 * seen.pixel};
}

void add_period_handle(Handles& handles, const SeenMover& seen) {
    const RateArrow arrow = period_arrow(seen);
    const auto set = [arrow, range = range_of_mover_field(seen, "period")](Mover& mover, Vec2 to, const Snap& snap) {
        constexpr double snapped_seconds = 0.5;
        const double rate = arrow.rate_at(to, 0.5);
        const double exact = 360 / std::abs(rate);
        const double snapped = std::max(std::round(exact / snapped_seconds), 1.0) * snapped_seconds;
        mover.period = std::clamp(snap.on() ? snapped : tidy(exact), range.min, range.max);
        if (rate > 0 || mover.ellipse == Vec2{}) return;
        // The same place on the ellipse, going the other way.
        mover.ellipse.y = -mover.ellipse.y;
        mover.phase = tidy_phase(-mover.phase);
    };
    const double period = std::max(seen.mover().period, Mover::least_period);
    add_rate_handle(handles, arrow, 360 / period,
                    {.name = "speed",
                     .reshape = seen.reshaping_course(set),
                     .text = "every " + number_text(period) + " s",
                     .modifiers = seen.mover().ellipse == Vec2{} ? "Ctrl inverts snapping" : turns_round});
}

void add_path_speed_handle(Handles& handles, const SeenMover& seen) {
    constexpr double pixels_for_speed = 0.3;  // For each px/s.
    RateArrow arrow =
        arrow_along(seen, seen.timetable_with([](Mover& mover) { mover.ellipse = {}; }), pixels_for_speed);
    // Beside the path, since that has handles of its own.
    arrow.frame.position += right_of(arrow.frame.turn) * seen.clearance;
    arrow.least_length = least_arrow_pixels * seen.pixel;
    const auto set = [arrow, range = range_of_mover_field(seen, "speed")](Mover& mover, Vec2 to, const Snap& snap) {
        constexpr double snapped_step = 10;
        const double step = snap.on() ? snapped_step : 1;
        mover.speed = std::clamp(arrow.rate_at(to, step), step, range.max);
    };
    add_rate_handle(handles, arrow, seen.mover().speed,
                    {.name = "speed along the path",
                     .reshape = seen.reshaping_course(set),
                     .text = number_text(seen.mover().speed) + " px/s",
                     .modifiers = "Ctrl inverts snapping"});
}

/// It lies to the left of the way that the thing is going, so a course that comes back on itself has a side for each
/// way.
void add_phase_handle(Handles& handles, const SeenMover& seen) {
    constexpr double beside_swing_pixels = 16;
    const Timetable cycle = seen.timetable_with([](Mover& mover) {
        mover.spin = 0;
        if (mover.has_period()) mover.path.clear();
    });
    if (cycle.seconds() == 0) return;
    const bool only_swings = seen.mover().swing != 0 && seen.mover().ellipse == Vec2{};
    const Vec2 point = seen.entity.position + (only_swings ? seen.swing_arm() : Vec2{});
    const double aside = only_swings ? beside_swing_pixels * seen.pixel : seen.side_clearance;
    const Vec2 from = seen.seen(point);
    const auto place_after = [=](double share) {
        const double seconds = seen.seconds + share * cycle.seconds();
        const Vec2 gone = cycle.at(seconds).moved(point) - cycle.at(seen.seconds).moved(point);
        return from + seen.carrier.turned(gone - right_of(heading_on(cycle, point, seconds)) * aside);
    };
    const auto set = [place_after](Mover& mover, Vec2 to, const Snap& snap) {
        constexpr int fine_steps = 400;
        const int steps = snap.pointer().shift ? static_cast<int>(360 / angle_step) : fine_steps;
        const double old_phase = mover.phase;
        double least = Box::endless;
        for (int step = 0; step < steps; ++step) {
            const double phase = static_cast<double>(step) / steps;
            const double away = distance(place_after(phase - old_phase), to);
            if (away >= least) continue;
            least = away;
            mover.phase = tidy_phase(phase);
        }
    };
    add_on_stalk(handles, from,
                 {.name = "phase",
                  .style = Handle::Style::round,
                  .at = place_after(0),
                  .reshape = seen.reshaping_course(set),
                  .text = "phase",
                  .modifiers = "Shift holds 24 steps to a cycle"});
}

}  // namespace

void add_pace_handles(Handles& handles, const SeenMover& seen) {
    const Mover& mover = seen.mover();
    if (mover.spin != 0) add_spin_handle(handles, seen);
    if (mover.has_period()) add_period_handle(handles, seen);
    if (!mover.path.empty()) add_path_speed_handle(handles, seen);
    if (!mover.shuttles()) add_phase_handle(handles, seen);
}

}  // namespace apsis
