#pragma once

#include <set>
#include <string>

#include <string_view>
#include "apsis/input.h"
#include "core/display/gamepad.h"

namespace apsis {

/// Merges the keyboard and a gamepad into one set of controls.
class Controller {
public:
    /// Keys go by their place, so that A and D lie under the same fingers in any layout.
    void set_key(const std::string& place, bool down);
    /// Shift has no place of its own, since it may be any key.
    void set_shift(bool down) { set_key("Shift", down); }
    /// Whether the key in that place does anything in play.
    static bool uses(std::string_view place);
    bool holds(const std::string& place) const { return keys_.contains(place); }
    void release_all() { keys_.clear(); }

    void set_gamepad(const Gamepad& pad);
    /// Whether the button went down between the last two states of the gamepad.
    bool pressed(bool Gamepad::*button) const { return pad_.*button && !(last_pad_.*button); }

    /// As seen on screen; each part is from -1 to 1.
    Vec2 stick() const;
    bool jump() const { return holds("Space") || pad_.south; }
    bool dash() const { return holds("X") || holds("Shift") || pad_.east; }
    bool grab() const { return holds("E") || pad_.west; }
    bool fire() const { return pad_.right_shoulder; }
    bool swap() const { return holds("Q") || pad_.north; }
    bool rewind() const { return holds("R") || pad_.left_bumper; }
    /// Zero while the right stick rests.
    Vec2 aim() const;

    Controls controls() const { return {stick(), jump(), grab(), fire(), swap(), aim(), dash()}; }

private:
    std::set<std::string> keys_;
    Gamepad pad_;
    Gamepad last_pad_;
};

}  // namespace apsis
