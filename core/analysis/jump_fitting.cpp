#include "core/analysis/jump_fitting.h"
#include "core/analysis/jump_profile.h"
#include "core/level/field.h"
#include "core/math/polygon.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// Sets a field to a short number within its range.
void put(Jump& jump, std::string_view key, double value, double steps_in_one) {
    const Field<Jump>& field = *find_field(jump_fields(), key);
    field.set(jump, std::clamp(std::round(value * steps_in_one) / steps_in_one, field.range.min, field.range.max));
}

/// `taller` and `longer` multiply the jump's height and its time.
Player stretched(Player player, double taller, double longer) {
    Jump& jump = player.jump;
    if (jump.mode == JumpMode::curve) {
        if (taller != 1) put(jump, "height", std::max(jump.height, 1.0) * taller, 10);
        if (longer != 1) put(jump, "duration", jump.duration * longer, 1000);
    } else if (jump.mode == JumpMode::acceleration) {
        put(jump, "speed", std::max(jump.speed, 1.0) * taller / longer, 10);
        put(jump, "deceleration", jump.deceleration * taller / (longer * longer), 1);
        put(jump, "fall_acceleration", jump.fall_acceleration * taller / (longer * longer), 1);
    } else {
        put(jump, "speed", std::max(jump.speed, 1.0) * std::sqrt(taller) * longer, 10);
    }
    return player;
}

/// The factor at which a measure that grows with it comes nearest to `wanted`. Plain proportion is tried first, since
/// it gives round numbers.
template <class Measure>
double factor_for(double wanted, double close_enough, Measure measure) {
    double best = 1;
    double least = Box::endless;
    const auto attempt = [&](double factor) {
        const double got = measure(factor);
        if (std::abs(got - wanted) < least) std::tie(best, least) = std::pair(factor, std::abs(got - wanted));
        return got;
    };
    if (const double now = attempt(1); now > 0) attempt(std::clamp(wanted / now, 1e-3, 1e3));
    double low = 1e-3;
    double high = 1e3;
    for (int i = 0; i < 24 && least > close_enough; ++i) {
        const double middle = std::sqrt(low * high);
        (attempt(middle) < wanted ? low : high) = middle;
    }
    return best;
}

}  // namespace

double measure_figure(const Player& player, double gravity, JumpFigure figure) {
    const JumpProfile profile = measure_jump(player, gravity, figure == JumpFigure::tap_height);
    return std::array{profile.top,      profile.time_to_top, profile.hang_time,
                      profile.air_time, profile.distance,    profile.top}[static_cast<std::size_t>(figure)];
}

Player with_figure(const Player& player, double gravity, JumpFigure figure, double wanted) {
    const auto tuned = [&](double factor) {
        if (figure != JumpFigure::tap_height)
            return figure == JumpFigure::height ? stretched(player, factor, 1) : stretched(player, 1, factor);
        Player changed = player;
        put(changed.jump, "short_hop", std::max(player.jump.short_hop, 0.01) * factor, 1000);
        return changed;
    };
    const bool is_length = figure == JumpFigure::height || figure == JumpFigure::tap_height;
    const double a_tick = figure == JumpFigure::distance ? player.run_speed * tick_seconds : tick_seconds;
    return tuned(factor_for(wanted, is_length ? 0.1 : a_tick / 2,
                            [&](double factor) { return measure_figure(tuned(factor), gravity, figure); }));
}

Player with_top_at(ArcTracer& tracer, const Takeoff& takeoff, Vec2 point) {
    const Player player = tracer.compiled().player;
    const Arc arc = tracer.flight(takeoff);
    const double wanted = std::max(std::round(arc.height + dot(point - arc.path[arc.top], arc.up_at_top)), 4.0);
    const double factor = factor_for(wanted, 0.2, [&](double tried) {
        tracer.retune(stretched(player, tried, 1));
        return tracer.flight(takeoff).height;
    });
    tracer.retune(stretched(player, std::min(factor, 20.0), 1));
    return tracer.compiled().player;
}

Player with_landing_at(ArcTracer& tracer, const Takeoff& takeoff, Vec2 point) {
    const Player player = tracer.compiled().player;
    double best = 1;
    double least = Box::endless;
    // Ground in the way makes the miss jump about, so the whole range is looked over before the best part is.
    for (const auto& [ratio, steps] : {std::pair(1.2, 12), std::pair(1.02, 9)}) {
        const double middle = best;
        for (int i = -steps; i <= steps; ++i) {
            const double factor = middle * std::pow(ratio, i);
            tracer.retune(stretched(player, 1, factor));
            const Arc arc = tracer.flight(takeoff);
            const double miss =
                distance(nearest_on_path(std::span(arc.path).subspan(arc.top), false, point).point, point);
            if (miss < least) std::tie(best, least) = std::pair(factor, miss);
        }
    }
    tracer.retune(stretched(player, 1, best));
    return tracer.compiled().player;
}

std::vector<JumpPreset> built_in_presets() {
    const auto curve = [](double height, double duration, CurveKeys keys) {
        return Jump{.height = height, .duration = duration, .keys = std::move(keys)};
    };
    const auto rates = [](double speed, double slowing, double falling) {
        return Jump{
            .mode = JumpMode::acceleration, .speed = speed, .deceleration = slowing, .fall_acceleration = falling};
    };
    return {
        {"Default", "What a new level has.", {}},
        {"Floaty",
         "A slow rise and a slower fall, with much control in the air.",
         {.air_acceleration = 900, .terminal_speed = 320, .jump = rates(400, 715, 500)}},
        {"Snappy",
         "Up at once and down sooner, with full control.",
         {.air_acceleration = 3000, .jump = rates(760, 3280, 5200)}},
        {"Heavy",
         "Slow to start, low, and hard to steer.",
         {.accel_time = 0.25,
          .stop_time = 0.2,
          .air_acceleration = 220,
          .terminal_speed = 1300,
          .jump = rates(540, 2025, 4200)}},
        {"Long hang",
         "A quick rise that holds at the top.",
         {.air_acceleration = 900, .jump = curve(96, 0.65, {{0, 0, 4.4, 4.4}, {0.42, 0.95, 0.3, 0.3}, {1, 1}})}},
        {"Ballistic",
         "A plain throw, which gravity alone shapes.",
         {.air_acceleration = 300, .jump = {.mode = JumpMode::impulse, .speed = 540}}},
    };
}

Player with_feel_of(Player player, const Player& other) {
    for (const auto member : {&Player::run_speed, &Player::accel_time, &Player::stop_time, &Player::landing_slide,
                              &Player::air_acceleration, &Player::terminal_speed, &Player::coyote_time,
                              &Player::jump_buffer, &Player::corner_correction})
        player.*member = other.*member;
    Extras kept = std::move(player.jump.extras);
    player.jump = other.jump;
    player.jump.extras = std::move(kept);
    return player;
}

}  // namespace apsis
