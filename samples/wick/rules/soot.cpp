#include "rules/soot.h"

namespace wick {
namespace {

namespace category = apsis::category;

// In px.
constexpr double feeler_reach = 10;   // Past its body.
constexpr double deepest_step = 45;   // Below its centre. Anything deeper is a drop.
constexpr double hearing_range = 70;  // Within this, it notices Wick even behind it, or behind a wall.
constexpr double close_enough = 8;    // So that it does not shiver under Wick.

constexpr double patrol_pace = 0.4;       // As a share of its speed.
constexpr double least_floor_tilt = 0.5;  // A surface that faces up by less, and so is over 60° steep, is a wall.

constexpr apsis::Categories opaque = category::ground | category::mechanism;

/// What lies a step to one side of a soot.
struct Way {
    bool is_walled = false;
    bool has_floor = false;
    bool has_thorns = false;
};

Way feel(const Simulation& level, const apsis::PlayerView& body, int side) {
    const Vec2 step = right_of(body.up) * side * (body.radius + feeler_reach);
    const apsis::CastHit ahead = level.cast_ray(body.position, step, {opaque | category::hazard});
    const apsis::CastHit below =
        level.cast_ray(body.position + step, -body.up * deepest_step, {category::solid | category::hazard});
    return {.is_walled = (ahead.categories & opaque) != 0 && dot(ahead.normal, body.up) < least_floor_tilt,
            .has_floor = ahead || below,
            .has_thorns = ((ahead.categories | below.categories) & category::hazard) != 0};
}

apsis::Input patrol(const Simulation& level, const apsis::WalkerView& soot) {
    const int side = soot.moves.facing;
    const Way way = feel(level, soot.body, side);
    const bool must_turn = soot.body.grounded && (way.is_walled || way.has_thorns || !way.has_floor);
    return {.move = (must_turn ? -side : side) * patrol_pace};
}

/// It stops at a drop, but is too eager to mind thorns.
apsis::Input chase(const Simulation& level, const apsis::PlayerView& body) {
    const double across = dot(level.player().position - body.position, right_of(body.up));
    const int side = across > 0 ? 1 : -1;
    const Way way = feel(level, body, side);
    const bool must_wait = std::abs(across) < close_enough || (body.grounded && !way.has_floor);
    return {.move = must_wait ? 0.0 : side, .jump = body.grounded && way.is_walled};
}

/// Fields of the player's tuning, as a level's file has them.
std::string tuning_for(double speed) {
    const auto jump = apsis::JsonFields().number("height", 64).number("short_hop", 1);
    apsis::JsonFields tuning;
    tuning.number("radius", 11).number("height", 22).number("accel_time", 0.25).number("run_speed", speed);
    return tuning.object("jump", jump).json();
}

}  // namespace

void wake_soots(Simulation& level) {
    for (const apsis::EntityView& soot : level.entities_of_type("Soot")) {
        const auto speed = field_of<double>(level, soot.id, "speed");
        const bool is_awake = level.tuning_field(soot.id, "run_speed") == apsis::FieldItems{speed};
        if (!is_awake) expect(level.add_walker(soot.id, tuning_for(speed)));
    }
}

void steer_soots(Simulation& level) {
    for (const std::string_view id : level.walkers()) {
        const apsis::WalkerView soot = *level.walker(id);
        if (!soot.dead) expect(level.steer(id, sees_wick(level, id) ? chase(level, soot.body) : patrol(level, soot)));
    }
}

bool sees_wick(const Simulation& level, std::string_view id) {
    const apsis::WalkerView soot = *level.walker(id);
    const Vec2 to_wick = level.player().position - soot.body.position;
    // It loses interest in one who has just been hurt, who can then get away.
    const bool is_wick_safe = level.health(apsis::the_player)->safe_seconds > 0;
    if (soot.dead || is_wick_safe || length(to_wick) > field_of<double>(level, id, "sight")) return false;
    const bool is_ahead = dot(to_wick, right_of(soot.body.up)) * soot.moves.facing > 0;
    return length(to_wick) < hearing_range || (is_ahead && !level.cast_ray(soot.body.position, to_wick, {opaque}));
}

}  // namespace wick
