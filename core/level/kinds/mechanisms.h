#pragma once

#include <string>
#include <string_view>

#include "apsis/vec2.h"
#include "core/level/kinds/kind_list.h"
#include "core/level/surface.h"

/// Switches, what they work, and the wires between them.
namespace apsis {

enum class SwitchMode { hold, toggle, once, timed };

struct Button {
    Vec2 size{48, 6};
    double travel = 5;
    double min_mass = 0.5;
    SwitchMode mode = SwitchMode::hold;
    double time = 3;
    bool operator==(const Button&) const = default;

    /// In px/s.
    double speed() const {
        constexpr double stroke_seconds = 0.1;  // Quick enough to feel instant, and slow enough to be seen.
        return travel / stroke_seconds;
    }
};

struct Door {
    Vec2 size{16, 96};
    Vec2 slide{0, -96};
    double speed = 160;
    std::string image;
    bool operator==(const Door&) const = default;

    /// Laid flat, it is a ledge that retracts.
    bool is_ledge() const { return size.x > size.y; }
};

/// What a wire may start at, and end at, as messages say it.
constexpr std::string_view signal_givers = "a button, a trigger, a pickup or an enemy";
constexpr std::string_view signal_takers = "a door, a platform, a mover, a pad, a well or a zone";

enum class Logic { any, all };

struct Wire {
    Names from;
    Names to;
    Logic logic = Logic::any;
    bool invert = false;
    double delay = 0;
    bool operator==(const Wire&) const = default;
};

struct Trigger {
    Vec2 size{96, 96};
    SwitchMode mode = SwitchMode::hold;
    double time = 3;
    bool operator==(const Trigger&) const = default;
};

enum class PathMode { ping_pong, loop };

struct Platform {
    Vec2 size{96, 16};
    Points path;
    double speed = 80;
    PathMode mode = PathMode::ping_pong;
    double wait = 0;
    bool one_way = false;
    std::string image;
    Surface surface;
    Crumbling crumbling;
    std::string style;
    bool operator==(const Platform&) const = default;
};

enum class Easing { none, start, stop, both };

/// What a wire does to a mover.
enum class Drive { run, shuttle };

struct Mover {
    /// In seconds. A swing or an ellipse then takes six ticks, which is as quick as the fastest spin.
    static constexpr double least_period = 0.1;

    double spin = 0;
    Points path;
    double speed = 80;
    PathMode mode = PathMode::ping_pong;
    double wait = 0;
    bool smooth = false;
    Easing easing = Easing::none;
    double swing = 0;
    Vec2 ellipse;
    double period = 4;
    double phase = 0;
    Drive drive = Drive::run;
    bool operator==(const Mover&) const = default;

    bool shuttles() const { return drive == Drive::shuttle; }
    bool has_period() const { return swing != 0 || ellipse != Vec2{}; }
};

enum class PadMode { bounce, launch, teleport };

struct Pad {
    Vec2 size{48, 8};
    PadMode mode = PadMode::bounce;
    double speed = 900;
    std::string target;
    bool operator==(const Pad&) const = default;
};

using MechanismKinds = KindList<Button, Door, Wire, Trigger, Platform, Pad, Mover>;

}  // namespace apsis
