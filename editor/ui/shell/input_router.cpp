#include "editor/ui/shell/input_router.h"

#include <utility>

#include <algorithm>
#include <array>
#include "core/base/overloaded.h"
#include "editor/actions/action_table.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/export_commands.h"
#include "editor/commands/import_finishing.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/ui/shell/field_input.h"

namespace apsis::ui {
namespace {

std::string shortcut_of(const KeyEvent& key) {
    const Modifiers& held = key.modifiers;
    return std::string(held.ctrl ? "Ctrl+" : "") + (held.alt ? "Alt+" : "") + (held.shift ? "Shift+" : "") + key.name;
}

bool types_a_character(const KeyEvent& key) {
    return key.name.size() == 1 && !key.modifiers.ctrl;
}

bool is_fresh_press(const KeyEvent& key, std::string_view name) {
    return key.name == name && !key.repeat;
}

/// Whether the shortcut means nothing to a text field.
bool works_while_typing(const Action& action, const KeyEvent& key) {
    const bool is_function_key = key.name.size() > 1 && key.name.front() == 'F';
    if (!key.modifiers.ctrl && !is_function_key) return false;
    return action.id.starts_with("file.") || action.id.starts_with("play.") || action.id.starts_with("help.");
}

/// Whether the key is one of play's own, in a run that can dash. Shift may then be down for that, and not for a
/// shortcut.
bool steers_a_dash(const EditorState& state, const KeyEvent& key) {
    const bool can_dash = state.play() && state.play()->tuning().has_dash();
    return can_dash && !key.modifiers.ctrl && !key.modifiers.alt && Controller::uses(key.place);
}

/// Whoever presses one of these over an open list means the list, and not what is selected behind it.
bool is_meant_for_a_list(const KeyEvent& key) {
    constexpr std::array<std::string_view, 8> keys{"Up", "Down", "Left", "Right", "Home", "End", "Delete", "Backspace"};
    return std::ranges::count(keys, key.name) > 0;
}

bool menu_is_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
}

}  // namespace

void InputRouter::route(std::deque<WindowEvent>& events) {
    if (ui_.frames_to_hold_input > 0) {
        --ui_.frames_to_hold_input;
        // Their releases wait in the queue, and over slow frames ImGui would repeat them: one Tab would go two fields.
        for (const std::string& key : imgui_keys_) shim::set_key(key, false);
        imgui_keys_.clear();
        return;
    }
    take_events(events);
    ui_.space_held = controller_.holds("Space");
    if (ui_.state.play() && ui_.state.dialogs.prompts.empty()) read_gamepad_in_play();
}

void InputRouter::take_events(std::deque<WindowEvent>& events) {
    bool has_typed = false;
    bool has_moved = false;
    while (!events.empty()) {
        const WindowEvent event = events.front();
        const auto* key = std::get_if<KeyEvent>(&event);
        const bool is_text = std::holds_alternative<TextEvent>(event);
        // ImGui acts on keys before text, so a key that follows text must wait for the next frame.
        const bool goes_on_typing = is_text || (key && types_a_character(*key));
        if (has_typed && !goes_on_typing) return;
        // So must one that follows a move, since a shortcut may act at the cursor. In play, no key waits.
        if (has_moved && key && !ui_.state.play()) return;

        if (std::holds_alternative<MoveEvent>(event)) has_moved = true;
        if (is_text && ImGui::GetIO().WantTextInput) has_typed = true;
        events.pop_front();
        const Next next = handle(event);
        if (next == Next::after_frame) return;
    }
}

InputRouter::Next InputRouter::handle(const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) return on_key(*key);
    if (const auto* button = std::get_if<ButtonEvent>(&event)) return on_button(*button);
    std::visit(Overloaded{
                   [&](const MoveEvent& move) {
                       pointer_ = move.position;
                       shim::set_pointer(pointer_);
                   },
                   [&](const LeaveEvent&) {
                       if (buttons_down_ == 0) shim::set_pointer_away();
                   },
                   [](const ScrollEvent& wheel) { shim::scroll(wheel.amount); },
                   [&](const TextEvent& text) {
                       if (!spent_key_) ImGui::GetIO().AddInputCharacter(text.character);
                   },
                   [&](const FocusEvent& focus) { focus.focused ? on_focus_gained() : on_focus_lost(); },
                   [&](const DropEvent& drop) { on_drop(drop); },
                   [&](const CloseEvent&) {
                       finish_typing(ui_, editor_);
                       editor_.run(cancel_gesture);
                       editor_.close_window();
                   },
                   [](const auto&) {},
               },
               event);
    return std::holds_alternative<ScrollEvent>(event) ? Next::after_frame : Next::at_once;
}

void InputRouter::read_gamepad_in_play() {
    controller_.set_gamepad(read_gamepad());
    steer();
    if (controller_.pressed(&Gamepad::start)) editor_.run(performing(find_action("play.pause")));
    if (controller_.pressed(&Gamepad::back)) editor_.run(performing(find_action("play.restart")));
}

void InputRouter::steer() {
    editor_.run([this](EditorState& state) {
        if (!state.play()) return;
        state.play()->control(controller_.controls());
        state.play()->rewinding = controller_.rewind();
    });
}

InputRouter::Next InputRouter::give_to_imgui(const KeyEvent& key) {
    if (key.repeat || types_a_character(key)) return Next::at_once;
    const bool is_of_use = shim::set_key(key.name, true);
    if (!is_of_use) return Next::at_once;
    imgui_keys_.insert(key.name);
    return Next::after_frame;
}

InputRouter::Next InputRouter::on_key(const KeyEvent& key) {
    ui_.modifiers = key.modifiers;
    shim::set_modifiers(key.modifiers);
    const bool is_spent_key = spent_key_ == key.place;
    const bool ends_spent_key = key.down ? !is_spent_key || !key.repeat : is_spent_key;
    if (ends_spent_key) spent_key_.reset();
    if (key.name.empty()) return on_modifier(key);
    if (key.down) return on_key_down(key);

    controller_.set_key(key.place, false);
    steer();
    if (!imgui_keys_.contains(key.name)) return Next::at_once;
    imgui_keys_.erase(key.name);
    shim::set_key(key.name, false);
    return Next::after_frame;
}

/// Shift dashes, unless it is part of some text or of a shortcut with Ctrl or Alt.
InputRouter::Next InputRouter::on_modifier(const KeyEvent& key) {
    const Dialogs& dialogs = ui_.state.dialogs;
    const bool is_in_use = ui_.typing || !dialogs.prompts.empty() || dialogs.overlay != Overlay::none;
    const bool is_shift_alone = key.modifiers == Modifiers{.shift = true};
    controller_.set_shift(key.down && is_shift_alone && !is_in_use);
    steer();
    return Next::at_once;
}

InputRouter::Next InputRouter::on_key_down(const KeyEvent& key) {
    ui_.tabbed = key.name == "Tab";
    if (ui_.tabbed) ui_.hold_input();
    if (ui_.typing && is_fresh_press(key, "Esc")) {
        ui_.typing.reset();
        shim::deactivate_item();
        return Next::after_frame;
    }
    const Dialogs& dialogs = ui_.state.dialogs;
    if (!dialogs.prompts.empty()) return on_prompt_key(key);
    if (dialogs.overlay != Overlay::none) {
        const std::optional<Next> taken = on_overlay_key(key);
        if (taken) return *taken;
    }
    return on_shortcut_or_steering(key);
}

InputRouter::Next InputRouter::on_prompt_key(const KeyEvent& key) {
    if (is_fresh_press(key, "Esc")) {
        editor_.run(cancel_prompt);
    } else if (is_fresh_press(key, "Enter") && !ui_.typing) {
        editor_.run(accept_prompt);
    } else {
        return give_to_imgui(key);
    }
    return Next::after_frame;
}

InputRouter::Next InputRouter::on_rebinding_key(const KeyEvent& key) {
    const Action& action = *ui_.rebinding;
    ui_.rebinding = nullptr;
    spent_key_ = key.place;
    if (key.name == "Esc") return Next::after_frame;
    const std::string shortcut = shortcut_of(key) == "Backspace" ? "" : shortcut_of(key);
    editor_.run([&](EditorState& state) {
        const Result<std::string> said = rebind(state.preferences, action, shortcut);
        ui_.rebinding_said = said ? *said : said.error().message;
    });
    return Next::after_frame;
}

std::optional<InputRouter::Next> InputRouter::on_overlay_key(const KeyEvent& key) {
    if (ui_.rebinding) return on_rebinding_key(key);
    const Overlay overlay = ui_.state.dialogs.overlay;
    // With a list open, these must not end the whole dialog.
    if (shim::has_inner_popup() && (key.name == "Esc" || key.name == "Enter")) {
        shim::close_inner_popups();
        return Next::after_frame;
    }
    if (overlay == Overlay::import && key.name == "Esc" && ImGui::GetIO().WantTextInput) return give_to_imgui(key);
    if (key.name == "Esc") {
        editor_.run(close_overlay);
        return Next::after_frame;
    }
    if (overlay == Overlay::import && is_fresh_press(key, "Enter") && !ui_.typing && !ImGui::GetIO().WantTextInput) {
        editor_.run(finish_import);
        return Next::after_frame;
    }
    if (overlay == Overlay::picture && is_fresh_press(key, "Enter") && !ui_.typing) {
        editor_.run([](EditorState& state) { browse_to_export_picture(state, false); });
        return Next::after_frame;
    }
    if (overlay == Overlay::palette && (key.name == "Up" || key.name == "Down" || key.name == "Enter")) {
        ui_.list_key = key.name;
        return Next::after_frame;
    }
    const Action* action = key.repeat ? nullptr : action_for(ui_.state, shortcut_of(key));
    if (!action || !works_while_typing(*action, key)) return give_to_imgui(key);
    // The help actions switch between the overlays themselves.
    if (!action->id.starts_with("help.")) editor_.run(close_overlay);
    return std::nullopt;
}

InputRouter::Next InputRouter::on_shortcut_or_steering(const KeyEvent& key) {
    const Action* action = steers_a_dash(ui_.state, key) ? nullptr : action_for(ui_.state, shortcut_of(key));
    if (ImGui::GetIO().WantTextInput || ui_.typing) {
        if (is_fresh_press(key, "Enter")) ui_.list_key = key.name;
        if (!action || !works_while_typing(*action, key)) return give_to_imgui(key);
        finish_typing(ui_, editor_);
        shim::deactivate_item();
    }
    const bool is_escape = is_fresh_press(key, "Esc");
    if (menu_is_open() && is_meant_for_a_list(key)) return Next::after_frame;
    if (menu_is_open() && (is_escape || action)) {
        shim::close_popups();
        if (is_escape) return Next::after_frame;
    }
    if (!key.modifiers.ctrl) controller_.set_key(key.place, true);
    if (action) {
        spent_key_ = key.place;
        controller_.set_shift(false);  // One that starts play must not start it with a dash.
    }
    if (action && (!key.repeat || action->repeats)) editor_.run(performing(*action));
    steer();
    return action ? Next::after_frame : Next::at_once;
}

InputRouter::Next InputRouter::on_button(const ButtonEvent& button) {
    ui_.modifiers = button.modifiers;
    buttons_down_ = std::max(buttons_down_ + (button.down ? 1 : -1), 0);
    if (button.down) {
        ui_.clicks = button.clicks;
        ui_.tabbed = false;
        ui_.focus_wanted.clear();
        if (ui_.typing && !ui_.typing->box.contains(pointer_)) finish_typing(ui_, editor_);
    }
    shim::set_button(button.button, button.down);
    return Next::after_frame;
}

void InputRouter::on_drop(const DropEvent& drop) {
    finish_typing(ui_, editor_);
    if (!ui_.state.dialogs.prompts.empty()) return;
    Names paths = drop.paths;
    const Names playtests = take_out_playtests(paths);
    for (const std::string& path : paths) editor_.run([&](EditorState& state) { open_dropped(state, path); });
    editor_.run([&](EditorState& state) { open_playtests(state, playtests); });
}

void InputRouter::on_focus_gained() {
    editor_.run([](EditorState& state) { doubt_files(state.tab(), state.files); });
    if (!ui_.typing) editor_.look_at_disk();
}

/// The window no longer gets the mouse or the keys, so no release will end what is under way.
void InputRouter::on_focus_lost() {
    finish_typing(ui_, editor_);
    editor_.run(cancel_gesture);
    ui_.modifiers = {};
    controller_.release_all();
    steer();
    imgui_keys_.clear();
    spent_key_.reset();
    buttons_down_ = 0;
    shim::release_all();
}

}  // namespace apsis::ui
