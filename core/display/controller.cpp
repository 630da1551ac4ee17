#include "core/display/controller.h"

#include <algorithm>

namespace apsis {

void Controller::set_key(const std::string& place, bool down) {
    if (down) {
        keys_.insert(place);
    } else {
        keys_.erase(place);
    }
}

bool Controller::uses(std::string_view place) {
    constexpr std::array<std::string_view, 13> places{"Left", "Right", "Up", "Down", "A", "D", "W",
                                                      "S",    "Space", "X",  "E",    "Q", "R"};
    return std::ranges::find(places, place) != places.end();
}

void Controller::set_gamepad(const Gamepad& pad) {
    last_pad_ = pad_;
    pad_ = pad;
}

Vec2 Controller::stick() const {
    Vec2 keys;
    if (holds("Right") || holds("D") || pad_.dpad[Gamepad::right]) keys.x += 1;
    if (holds("Left") || holds("A") || pad_.dpad[Gamepad::left]) keys.x -= 1;
    if (holds("Down") || holds("S") || pad_.dpad[Gamepad::down]) keys.y += 1;
    if (holds("Up") || holds("W") || pad_.dpad[Gamepad::up]) keys.y -= 1;
    if (keys != Vec2{}) return keys;

    // A stick neither rests at zero nor quite reaches its rim. These are shares of its travel.
    constexpr double dead_zone = 0.22;
    constexpr double full_tilt = 0.9;
    const double tilt = (length(pad_.stick) - dead_zone) / (full_tilt - dead_zone);
    return normalized(pad_.stick) * std::clamp(tilt, 0.0, 1.0);
}

Vec2 Controller::aim() const {
    constexpr double least_tilt = 0.5;  // A stick that springs back must not swing the aim as it goes.
    return length(pad_.right_stick) > least_tilt ? pad_.right_stick : Vec2{};
}

}  // namespace apsis
