#include "samples/game/frame.h"

#include <array>
#include <string_view>

namespace apsis::game {
namespace {

struct KeyBinding {
    std::string_view place;
    Command command;
};

constexpr std::array key_bindings{
    KeyBinding{"Up", Command::up},         KeyBinding{"W", Command::up},      KeyBinding{"Down", Command::down},
    KeyBinding{"S", Command::down},        KeyBinding{"Left", Command::left}, KeyBinding{"A", Command::left},
    KeyBinding{"Right", Command::right},   KeyBinding{"D", Command::right},   KeyBinding{"Enter", Command::confirm},
    KeyBinding{"Space", Command::confirm}, KeyBinding{"Esc", Command::back},  KeyBinding{"Esc", Command::pause},
    KeyBinding{"P", Command::pause},       KeyBinding{"R", Command::restart}, KeyBinding{"N", Command::note},
};

bool is_direction(Command command) {
    return command == Command::up || command == Command::down || command == Command::left || command == Command::right;
}

std::optional<Command> direction_of(const Gamepad& pad) {
    constexpr double least_tilt = 0.6;  // So far that a stick that springs back picks no second direction.
    if (pad.dpad[Gamepad::up] || pad.stick.y < -least_tilt) return Command::up;
    if (pad.dpad[Gamepad::down] || pad.stick.y > least_tilt) return Command::down;
    if (pad.dpad[Gamepad::right] || pad.stick.x > least_tilt) return Command::right;
    if (pad.dpad[Gamepad::left] || pad.stick.x < -least_tilt) return Command::left;
    return std::nullopt;
}

}  // namespace

Frame Devices::read(const std::vector<WindowEvent>& events, const Gamepad& pad, Vec2 view, double seconds) {
    Frame frame{seconds, view};
    for (const WindowEvent& event : events) {
        std::visit([&](const auto& each) { take(each, frame); }, event);
    }
    take_gamepad(pad, frame);
    frame.pointer = pointer_;
    frame.button_held = button_held_;
    return frame;
}

void Devices::take(const KeyEvent& key, Frame& frame) {
    controller_.set_key(key.place, key.down);
    controller_.set_shift(key.modifiers.shift);
    frame.controls.push_back(controller_.controls());
    if (!key.down) return;
    if (key.place == "Backspace") frame.typed += Frame::backspace;
    if (key.place.size() == 1 || key.place == "Space") frame.pressed_typing_key = true;
    for (const KeyBinding& binding : key_bindings) {
        if (binding.place != key.place) continue;
        if (!key.repeat || is_direction(binding.command)) frame.commands.insert(binding.command);
    }
}

void Devices::take(const MoveEvent& move, Frame& frame) {
    // The first is only the window opening under the mouse.
    if (pointer_) frame.pointer_moved = true;
    pointer_ = move.position;
}

void Devices::take(const ButtonEvent& button, Frame& frame) {
    const bool is_left = button.button == 0;
    if (!is_left) return;
    button_held_ = button.down;
    if (button.down) frame.clicked = true;
}

void Devices::take(const FocusEvent& focus, Frame& frame) {
    if (focus.focused) return;
    controller_.release_all();
    frame.left_window = true;
}

void Devices::take(const TextEvent& text, Frame& frame) {
    frame.typed += text.character;
}

void Devices::take(const CloseEvent&, Frame& frame) {
    frame.closing = true;
}

void Devices::take_gamepad(const Gamepad& pad, Frame& frame) {
    controller_.set_gamepad(pad);
    frame.controls.push_back(controller_.controls());
    if (controller_.pressed(&Gamepad::south)) frame.commands.insert(Command::confirm);
    if (controller_.pressed(&Gamepad::east)) frame.commands.insert(Command::back);
    if (controller_.pressed(&Gamepad::start)) frame.commands.insert(Command::pause);
    if (controller_.pressed(&Gamepad::back)) frame.commands.insert(Command::restart);

    // A direction that is held repeats, much as a key does. These are in seconds.
    constexpr double repeat_delay = 0.4;
    constexpr double repeat_interval = 0.12;
    const std::optional<Command> direction = direction_of(pad);
    const bool is_new = direction != pad_direction_;
    pad_direction_ = direction;
    seconds_to_repeat_ -= frame.seconds;
    if (!direction) return;
    if (is_new || seconds_to_repeat_ <= 0) {
        frame.commands.insert(*direction);
        seconds_to_repeat_ = is_new ? repeat_delay : repeat_interval;
    }
}

}  // namespace apsis::game
