#pragma once

#include "core/level/kinds.h"
#include "core/math/curve.h"

namespace apsis {

enum class JumpMode { curve, acceleration, impulse };

enum class JumpRelease { scale, cut };

struct Jump {
    JumpMode mode = JumpMode::curve;
    double height = 96;
    double duration = 0.4;
    CurveKeys keys{{.time = 0, .value = 0, .in = 2.5, .out = 2.5}, {.time = 1, .value = 1}};
    double speed = 600;
    double deceleration = 1800;
    double fall_acceleration = 2400;
    double short_hop = 0.5;
    JumpRelease release = JumpRelease::scale;
    double run_bonus = 0;
    Extras extras;

    bool operator==(const Jump&) const = default;
};

/// The player's tuning. Units and meanings are in the field tables (settings_fields.cpp).
struct Player {
    double radius = 10;
    double height = 32;
    double mass = 1;
    double run_speed = 240;
    double accel_time = 0;
    double stop_time = 0;
    std::optional<double> turn_time;
    double air_acceleration = 600;
    double air_drag = 0;
    double landing_slide = 0.25;
    double max_slope = 65;
    double step_height = 8;
    double terminal_speed = 900;
    double fall_gravity = 1;
    std::optional<double> fast_fall_speed;
    int air_jumps = 0;
    std::optional<double> wall_slide_speed;
    double wall_jump_push = 0;
    double wall_jump_lock = 0.15;
    double dash_distance = 0;
    double dash_time = 0.15;
    double dash_cooldown = 0.2;
    int air_dashes = 1;
    double climb_speed = 120;
    double coyote_time = 0.1;
    double jump_buffer = 0.08;
    double corner_correction = 4;
    bool grapple = true;
    double grapple_range = 240;
    double hold_distance = 56;
    Names guns{"red", "blue"};
    Vec2 camera_dead_zone;
    double camera_look_ahead = 0;
    std::optional<double> camera_smoothing;
    bool camera_holds_height = false;
    Jump jump;
    Extras extras;

    bool operator==(const Player&) const = default;

    bool has_dash() const { return dash_distance > 0; }
    bool has_wall_jump() const { return wall_jump_push > 0; }
    bool has_wall_moves() const { return has_wall_jump() || wall_slide_speed; }
    bool has_gun(Gun gun) const {
        for (const std::string& name : guns) {
            if (name == (gun == Gun::red ? "red" : "blue")) return true;
        }
        return false;
    }
};

/// What a power-up changes in the player's tuning.
struct Grants {
    Player values;  ///< Only the fields that `keys` names count. Its extras hold what no table knows.
    Names keys;     ///< In order, with `jump.height` for the jump's.

    bool operator==(const Grants&) const = default;
};

/// A level's link to a shared player file.
struct PlayerBase {
    std::string path;   ///< Empty if there is none.
    Player tuning;      ///< What that file holds.
    std::string error;  ///< Why it could not be read.
    /// The keys that the level's file sets (`jump.height` for the jump's). They stay in it even while they equal the
    /// shared value, which may change.
    Names overridden;

    bool operator==(const PlayerBase&) const = default;
};

}  // namespace apsis
