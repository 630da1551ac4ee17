#include "app/devices.h"

#include "tests/support/check.h"

using namespace wick;

TEST_CASE("a gamepad's events run, jump and work Wick's menus") {
    Devices devices;
    const auto tilt = [&](Uint8 axis, Sint16 value) {
        return devices.take({.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = axis, .value = value}});
    };
    const auto button = [&](Uint32 type, Uint8 which) {
        return devices.take({.cbutton = {.type = type, .button = which}});
    };

    tilt(SDL_CONTROLLER_AXIS_LEFTX, 3000);
    CHECK(devices.controls().stick == Vec2{});
    tilt(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    CHECK(devices.controls().stick == Vec2{1, 0});
    CHECK(tilt(SDL_CONTROLLER_AXIS_LEFTY, 25000) == Button::down);
    CHECK_FALSE(tilt(SDL_CONTROLLER_AXIS_LEFTY, 30000).has_value());

    CHECK(button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_A) == Button::accept);
    CHECK(devices.controls().jump);
    button(SDL_CONTROLLERBUTTONUP, SDL_CONTROLLER_BUTTON_A);
    CHECK_FALSE(devices.controls().jump);
    CHECK(button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_START) == Button::pause);
}
