#include "core/analysis/jump_fitting.h"

#include <functional>

#include "core/analysis/jump_profile.h"
#include "core/level/field.h"
#include "core/math/polygon.h"
#include "core/sim/tick.h"

// The formulas here only propose tunings. Each is then measured by making the jump, and the nearest is taken.
namespace apsis {
namespace {

/// How finely a field is set, as steps in one unit, so that the file has short numbers.
constexpr double whole_numbers = 1;
constexpr double tenths = 10;
constexpr double thousandths = 1000;

/// Sets a field to a short number within its range.
void set_rounded(Jump& jump, std::string_view key, double value, double steps_in_one) {
    const Field<Jump>& field = *find_field(jump_fields(), key);
    const double rounded = std::round(value * steps_in_one) / steps_in_one;
    field.set(jump, std::clamp(rounded, field.range.min, field.range.max));
}

/// `taller` and `longer` multiply the jump's height and its time.
Player stretched(Player player, double taller, double longer) {
    Jump& jump = player.jump;
    // No factor would make anything of a jump of nothing.
    const double height = std::max(jump.height, 1.0);
    const double speed = std::max(jump.speed, 1.0);
    switch (jump.mode) {
        case JumpMode::curve:
            if (taller != 1) set_rounded(jump, "height", height * taller, tenths);
            if (longer != 1) set_rounded(jump, "duration", jump.duration * longer, thousandths);
            break;
        case JumpMode::acceleration:
            // A speed is a height over a time, and an acceleration is a height over a time squared.
            set_rounded(jump, "speed", speed * taller / longer, tenths);
            set_rounded(jump, "deceleration", jump.deceleration * taller / (longer * longer), whole_numbers);
            set_rounded(jump, "fall_acceleration", jump.fall_acceleration * taller / (longer * longer), whole_numbers);
            break;
        case JumpMode::impulse:
            // A throw's time goes with its speed, and its height with the square of that.
            set_rounded(jump, "speed", speed * std::sqrt(taller) * longer, tenths);
            break;
    }
    return player;
}

/// The tuning with whatever sets a figure multiplied by a factor.
Player scaled_for(Player player, JumpFigure figure, double factor) {
    if (figure == JumpFigure::height) return stretched(player, factor, 1);
    if (figure != JumpFigure::tap_height) return stretched(player, 1, factor);
    constexpr double least_short_hop = 0.01;
    set_rounded(player.jump, "short_hop", std::max(player.jump.short_hop, least_short_hop) * factor, thousandths);
    return player;
}

/// How near is as near as a figure can be got. Times go by whole ticks, and so does the distance.
double tolerance_of(JumpFigure figure, const Player& player) {
    constexpr double height_tolerance = 0.1;  // Px.
    if (figure == JumpFigure::height || figure == JumpFigure::tap_height) return height_tolerance;
    if (figure == JumpFigure::distance) return player.run_speed * tick_seconds / 2;
    return tick_seconds / 2;
}

/// The best of the factors that have been tried.
struct BestFactor {
    double factor = 1;
    double miss = Box::endless;

    void offer(double other_factor, double other_miss) {
        if (other_miss < miss) *this = {other_factor, other_miss};
    }
};

/// The factor at which a measure that grows with it comes nearest to `wanted`.
double factor_for(double wanted, double tolerance, const std::function<double(double)>& measure) {
    constexpr double least_factor = 1e-3;
    constexpr double most_factor = 1e3;
    constexpr int most_bisections = 24;  // They narrow that range to a millionth, which is finer than a field is set.

    BestFactor best;
    const double as_it_is = measure(1);
    best.offer(1, std::abs(as_it_is - wanted));
    // Plain proportion is tried first, since it gives round numbers.
    if (as_it_is > 0) {
        const double proportion = std::clamp(wanted / as_it_is, least_factor, most_factor);
        best.offer(proportion, std::abs(measure(proportion) - wanted));
    }

    double low = least_factor;
    double high = most_factor;
    for (int i = 0; i < most_bisections && best.miss > tolerance; ++i) {
        const double middle = std::sqrt(low * high);
        const double measured = measure(middle);
        best.offer(middle, std::abs(measured - wanted));
        if (measured < wanted) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return best.factor;
}

/// Unlike `std::pow`, it is the same on every system.
double whole_power(double base, int exponent) {
    double power = 1;
    for (int i = 0; i < std::abs(exponent); ++i) power *= base;
    return exponent < 0 ? 1 / power : power;
}

}  // namespace

double measure_figure(const Player& player, double gravity, JumpFigure figure) {
    const JumpProfile profile = measure_jump(player, gravity, figure == JumpFigure::tap_height);
    switch (figure) {
        case JumpFigure::time_to_top: return profile.time_to_top;
        case JumpFigure::hang_time: return profile.hang_time;
        case JumpFigure::air_time: return profile.air_time;
        case JumpFigure::distance: return profile.distance;
        case JumpFigure::height:
        case JumpFigure::tap_height: break;
    }
    return profile.top;
}

Player with_figure(const Player& player, double gravity, JumpFigure figure, double wanted) {
    const auto measure = [&](double factor) {
        return measure_figure(scaled_for(player, figure, factor), gravity, figure);
    };
    return scaled_for(player, figure, factor_for(wanted, tolerance_of(figure, player), measure));
}

Player with_top_at(ArcTracer& tracer, const Takeoff& takeoff, Vec2 point) {
    constexpr double lowest_top = 4;     // Px. A lower arc would leave no top to drag.
    constexpr double tolerance = 0.2;    // Px.
    constexpr double most_stretch = 20;  // Under a ceiling no jump gets higher, and the search would run away.

    const Player player = tracer.compiled().player;
    const Arc arc = tracer.flight(takeoff);
    const double raised_by = dot(point - arc.seen()[arc.top], arc.up_at_top);
    const double wanted = std::max(std::round(arc.height + raised_by), lowest_top);
    const auto measure = [&](double factor) {
        tracer.retune(stretched(player, factor, 1));
        return tracer.flight(takeoff).height;
    };
    const double taller = std::min(factor_for(wanted, tolerance, measure), most_stretch);
    tracer.retune(stretched(player, taller, 1));
    return tracer.compiled().player;
}

Player with_landing_at(ArcTracer& tracer, const Takeoff& takeoff, Vec2 point) {
    // Ground in the way makes the miss jump about, so bisection would not do. The first scan goes from a ninth of the
    // time to nine times it, and the second covers one step of the first, on each side of its best.
    struct Scan {
        double ratio;  ///< Between one factor and the next.
        int steps_each_way;
    };
    constexpr std::array scans{Scan{1.2, 12}, Scan{1.02, 9}};

    const Player player = tracer.compiled().player;
    BestFactor best;
    for (const Scan& scan : scans) {
        const double middle = best.factor;
        for (int i = -scan.steps_each_way; i <= scan.steps_each_way; ++i) {
            const double longer = middle * whole_power(scan.ratio, i);
            tracer.retune(stretched(player, 1, longer));
            const Arc arc = tracer.flight(takeoff);
            const std::span<const Vec2> way_down = std::span(arc.seen()).subspan(arc.top);
            best.offer(longer, distance(nearest_on_path(way_down, false, point).point, point));
        }
    }
    tracer.retune(stretched(player, 1, best.factor));
    return tracer.compiled().player;
}

}  // namespace apsis
