#pragma once

#include <deque>

#include "core/display/controller.h"
#include "editor/controller/editor_controller.h"
#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Hands each of the window's events to exactly one of: a text field, a prompt, a shortcut, or the player.
class InputRouter {
public:
    InputRouter(Ui& ui, EditorController& editor) : ui_(ui), editor_(editor) {}

    /// Takes events from the queue, but never more than one change of a button or key that ImGui must see, since it
    /// would lose a press and a release that came in one frame.
    void route(std::deque<WindowEvent>& events);

    /// Whether ImGui has a key down, which it repeats by the frame.
    bool holds_keys() const { return !imgui_keys_.empty(); }

private:
    /// When the event after this one may be taken.
    enum class Next { at_once, after_frame };

    void take_events(std::deque<WindowEvent>& events);
    Next handle(const WindowEvent& event);
    Next on_key(const KeyEvent& key);
    Next on_modifier(const KeyEvent& key);
    Next on_key_down(const KeyEvent& key);
    Next on_prompt_key(const KeyEvent& key);
    Next on_rebinding_key(const KeyEvent& key);
    /// Nothing if the key does what it usually does, after closing the overlay.
    std::optional<Next> on_overlay_key(const KeyEvent& key);
    Next on_shortcut_or_steering(const KeyEvent& key);
    Next on_button(const ButtonEvent& button);
    void on_drop(const DropEvent& drop);
    void on_focus_gained();
    void on_focus_lost();
    Next give_to_imgui(const KeyEvent& key);
    void read_gamepad_in_play();
    void steer();

    Ui& ui_;
    EditorController& editor_;
    Controller controller_;
    std::set<std::string> imgui_keys_;  ///< Those that it believes are down.
    /// The place of a key that has been taken as a shortcut and is still down. What it types is dropped.
    std::optional<std::string> spent_key_;
    Vec2 pointer_;
    int buttons_down_ = 0;
};

}  // namespace apsis::ui
