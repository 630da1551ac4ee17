#include "samples/game/frame.h"

#include <map>
#include <utility>

namespace apsis::game {
namespace {

std::optional<Command> way_of(const Gamepad& pad) {
    if (pad.dpad[0] || pad.stick.y < -0.6) return Command::up;
    if (pad.dpad[2] || pad.stick.y > 0.6) return Command::down;
    if (pad.dpad[1] || pad.stick.x > 0.6) return Command::right;
    if (pad.dpad[3] || pad.stick.x < -0.6) return Command::left;
    return std::nullopt;
}

void add_commands(const KeyEvent& key, Frame& frame) {
    using enum Command;
    static const std::multimap<std::string, Command> commands{
        {"Up", up},    {"W", up},        {"Down", down}, {"S", down},        {"Left", left},
        {"A", left},   {"Right", right}, {"D", right},   {"Enter", confirm}, {"Space", confirm},
        {"Esc", back}, {"Esc", pause},   {"P", pause},   {"R", restart}};
    for (auto [entry, end] = commands.equal_range(key.place); entry != end; ++entry) {
        if (!key.repeat || entry->second <= right) frame.commands.insert(entry->second);
    }
}

}  // namespace

void Devices::take(const WindowEvent& event, Frame& frame) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        controller_.set_key(key->place, key->down);
        frame.controls.push_back(controller_.controls());
        if (key->down) add_commands(*key, frame);
    } else if (const auto* move = std::get_if<MoveEvent>(&event)) {
        // The first is only the window opening under the mouse.
        frame.pointer_moved = frame.pointer_moved || pointer_.has_value();
        pointer_ = move->position;
    } else if (const auto* button = std::get_if<ButtonEvent>(&event); button && button->button == 0) {
        button_held_ = button->down;
        frame.clicked = frame.clicked || button->down;
    } else if (const auto* focus = std::get_if<FocusEvent>(&event); focus && !focus->focused) {
        controller_.release_all();
        frame.left_window = true;
    }
    frame.closing = frame.closing || std::holds_alternative<CloseEvent>(event);
}

void Devices::take(const Gamepad& pad, Frame& frame) {
    controller_.set_gamepad(pad);
    frame.controls.push_back(controller_.controls());
    for (const auto& [button, command] : {std::pair{&Gamepad::south, Command::confirm},
                                          {&Gamepad::east, Command::back},
                                          {&Gamepad::start, Command::pause},
                                          {&Gamepad::back, Command::restart}}) {
        if (controller_.pressed(button)) frame.commands.insert(command);
    }
    const std::optional<Command> way = way_of(pad);
    const bool is_new = std::exchange(pad_way_, way) != way;
    pad_way_repeats_in_ -= frame.seconds;
    if (!way || (!is_new && pad_way_repeats_in_ > 0)) return;
    frame.commands.insert(*way);
    pad_way_repeats_in_ = is_new ? 0.4 : 0.12;
}

Frame Devices::read(const std::vector<WindowEvent>& events, const Gamepad& pad, Vec2 view, double seconds) {
    Frame frame{seconds, view};
    for (const WindowEvent& event : events) take(event, frame);
    take(pad, frame);
    frame.pointer = pointer_;
    frame.button_held = button_held_;
    return frame;
}

}  // namespace apsis::game
