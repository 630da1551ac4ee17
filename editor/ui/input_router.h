#pragma once

#include <deque>

#include "core/display/controller.h"
#include "editor/ui/ui.h"

namespace apsis::ui {

/// Hands each of the window's events to exactly one of: a text field, a prompt, a shortcut, or the player.
class InputRouter {
public:
    /// Takes events from the queue, but never more than one change of a button or key that ImGui must see, since it
    /// would lose a press and a release that came in one frame.
    void route(Ui& ui, std::deque<WindowEvent>& events);

    /// Whether ImGui has a key down, which it repeats by the frame.
    bool holds_keys() const { return !imgui_keys_.empty(); }

private:
    // Each returns whether ImGui needs a frame before the next event.
    bool handle(Ui& ui, const WindowEvent& event);
    bool on_key(Ui& ui, const KeyEvent& key);
    bool on_key_down(Ui& ui, const KeyEvent& key);
    /// Nothing if the key closes the overlay and then does what it usually does.
    std::optional<bool> on_overlay_key(Ui& ui, const KeyEvent& key);
    bool on_button(Ui& ui, const ButtonEvent& button);
    void on_focus_lost(Ui& ui);
    bool give_to_imgui(const KeyEvent& key);
    void steer(Workspace& work) const;

    Controller controller_;
    std::set<std::string> imgui_keys_;  ///< Those that it believes are down.
    Vec2 pointer_;
    int buttons_down_ = 0;
};

}  // namespace apsis::ui
