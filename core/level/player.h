#pragma once

#include "core/level/kinds.h"
#include "core/math/curve.h"

namespace apsis {

enum class JumpMode { curve, acceleration, impulse };

struct Jump {
    JumpMode mode = JumpMode::curve;
    double height = 96;
    double duration = 0.4;
    CurveKeys keys{{.time = 0, .value = 0, .in = 2.5, .out = 2.5}, {.time = 1, .value = 1}};
    double speed = 600;
    double deceleration = 1800;
    double fall_acceleration = 2400;
    double short_hop = 0.5;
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
    double air_acceleration = 600;
    double landing_slide = 0.25;
    double max_slope = 65;
    double step_height = 8;
    double terminal_speed = 900;
    double coyote_time = 0.1;
    double jump_buffer = 0.08;
    double corner_correction = 4;
    bool grapple = true;
    double grapple_range = 240;
    double hold_distance = 56;
    Names guns{"red", "blue"};
    Jump jump;
    Extras extras;

    bool operator==(const Player&) const = default;

    bool has_gun(Gun gun) const {
        for (const std::string& name : guns) {
            if (name == (gun == Gun::red ? "red" : "blue")) return true;
        }
        return false;
    }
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
