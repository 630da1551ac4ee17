#pragma once

#include <optional>
#include <set>
#include <vector>
#include "apsis/input.h"
#include "core/display/controller.h"
#include "core/display/events.h"

namespace apsis::game {

enum class Command { up, down, left, right, confirm, back, pause, restart, note };

/// In seconds. After a stall, what is animated goes on from where it was, and does not leap ahead.
constexpr double longest_frame = 0.1;

/// What the player has done since the last frame.
struct Frame {
    static constexpr char32_t backspace = U'\b';

    double seconds = 0;
    Vec2 view{1280, 720};  ///< The window's size.
    std::set<Command> commands;
    std::vector<Controls> controls;            ///< Each state that they went through, so that no tap is lost.
    std::optional<Vec2> pointer;               ///< In the window, once the mouse has been over it.
    std::u32string typed;                      ///< With `backspace` for each press of that key.
    bool pressed_typing_key = false;           ///< A letter or the space bar, which may also be among the commands.
    std::optional<std::string> finished_note;  ///< From a host's own text field. It is empty if that was cancelled.
    bool pointer_moved = false;
    bool clicked = false;
    bool button_held = false;
    bool left_window = false;
    bool closing = false;

    bool has(Command command) const { return commands.contains(command); }
};

/// Makes frames from the window's events and a gamepad.
class Devices {
public:
    Frame read(const std::vector<WindowEvent>& events, const Gamepad& pad, Vec2 view, double seconds);

private:
    void take(const KeyEvent& key, Frame& frame);
    void take(const MoveEvent& move, Frame& frame);
    void take(const ButtonEvent& button, Frame& frame);
    void take(const FocusEvent& focus, Frame& frame);
    static void take(const TextEvent& text, Frame& frame);
    static void take(const CloseEvent& close, Frame& frame);
    /// The other events mean nothing to the game.
    template <class Event>
    static void take(const Event&, Frame&) {}
    void take_gamepad(const Gamepad& pad, Frame& frame);

    Controller controller_;
    std::optional<Command> pad_direction_;
    double seconds_to_repeat_ = 0;  ///< Until that direction counts again.
    std::optional<Vec2> pointer_;
    bool button_held_ = false;
};

}  // namespace apsis::game
