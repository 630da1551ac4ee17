#include "editor/ui/input_router.h"

#include <utility>

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/display/textures.h"
#include "editor/workspace/actions.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/import_commands.h"
#include "editor/workspace/safekeeping.h"
#include "editor/workspace/sprite_commands.h"

namespace apsis::ui {
namespace {

std::string shortcut_of(const KeyEvent& key) {
    const Modifiers& held = key.modifiers;
    return std::string(held.ctrl ? "Ctrl+" : "") + (held.alt ? "Alt+" : "") + (held.shift ? "Shift+" : "") + key.name;
}

/// Whether the shortcut means nothing to a text field.
bool works_while_typing(const Action& action, const KeyEvent& key) {
    const bool is_function_key = key.name.size() > 1 && key.name.front() == 'F';
    if (!key.modifiers.ctrl && !is_function_key) return false;
    return action.id.starts_with("file.") || action.id.starts_with("play.") || action.id.starts_with("help.");
}

bool menu_is_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
}

void open_dropped(Workspace& work, const std::string& path) {
    work.canvas.cancel(work.editing());
    if (lower_case(path).ends_with(".json") || files::is_folder(path) || is_for_import(path))
        return open_file(work, path);

    if (const Result<> added = add_sprite(work, path); !added)
        show_error(work, "Could not add the sprite", added.error());
}

}  // namespace

void InputRouter::route(Ui& ui, std::deque<WindowEvent>& events) {
    if (ui.frames_to_hold_input > 0) {
        --ui.frames_to_hold_input;
        // Their releases wait in the queue, and over slow frames ImGui would repeat them: one Tab would go two fields.
        for (const std::string& key : std::exchange(imgui_keys_, {})) shim::set_key(key, false);
        return;
    }
    bool typed = false;
    bool moved = false;
    for (bool needs_frame = false; !needs_frame && !events.empty(); events.pop_front()) {
        // ImGui acts on keys before text, so a key that follows text must wait for the next frame.
        const auto* key = std::get_if<KeyEvent>(&events.front());
        const bool is_letter = key && key->name.size() == 1 && !key->modifiers.ctrl;
        if (typed && !is_letter && !std::holds_alternative<TextEvent>(events.front())) break;
        // So must one that follows a move, since a shortcut may act at the cursor. In play, no key waits.
        if (moved && key && !ui.work.play) break;
        moved = moved || std::holds_alternative<MoveEvent>(events.front());
        typed = typed || (std::holds_alternative<TextEvent>(events.front()) && ImGui::GetIO().WantTextInput);
        needs_frame = handle(ui, events.front());
    }
    ui.space_held = controller_.holds("Space");
    if (!ui.work.play || !ui.work.prompts.empty()) return;
    controller_.set_gamepad(read_gamepad());
    steer(ui.work);
    if (controller_.pressed(&Gamepad::start)) perform(ui.work, find_action("play.pause"));
    if (controller_.pressed(&Gamepad::back)) perform(ui.work, find_action("play.restart"));
}

bool InputRouter::handle(Ui& ui, const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) return on_key(ui, *key);
    if (const auto* button = std::get_if<ButtonEvent>(&event)) return on_button(ui, *button);
    std::visit(Overloaded{
                   [&](const MoveEvent& move) {
                       pointer_ = move.position;
                       shim::set_pointer(pointer_);
                   },
                   [&](const LeaveEvent&) {
                       if (buttons_down_ == 0) shim::set_pointer_away();
                   },
                   [](const ScrollEvent& wheel) { shim::scroll(wheel.amount); },
                   [](const TextEvent& text) { ImGui::GetIO().AddInputCharacter(text.character); },
                   [&](const FocusEvent& focus) {
                       if (!focus.focused) return on_focus_lost(ui);
                       ui.work.document().doubt_files();
                       if (!ui.typing) look_outside(ui.work);
                   },
                   [&](const DropEvent& drop) {
                       ui.finish_typing();
                       if (!ui.work.prompts.empty()) return;
                       for (const std::string& path : drop.paths) open_dropped(ui.work, path);
                   },
                   [&](const CloseEvent&) {
                       ui.finish_typing();
                       perform(ui.work, find_action("file.quit"));
                   },
                   [](const auto&) {},
               },
               event);
    return std::holds_alternative<ScrollEvent>(event);
}

void InputRouter::steer(Workspace& work) const {
    if (!work.play) return;
    work.play->control(controller_.controls());
    work.play->rewinding = controller_.rewind();
}

bool InputRouter::give_to_imgui(const KeyEvent& key) {
    if (key.repeat || (key.name.size() == 1 && !key.modifiers.ctrl) || !shim::set_key(key.name, true)) return false;
    imgui_keys_.insert(key.name);
    return true;
}

bool InputRouter::on_key(Ui& ui, const KeyEvent& key) {
    ui.modifiers = key.modifiers;
    shim::set_modifiers(key.modifiers);
    if (key.name.empty()) return false;
    if (key.down) return on_key_down(ui, key);
    controller_.set_key(key.place, false);
    steer(ui.work);
    return imgui_keys_.erase(key.name) > 0 && shim::set_key(key.name, false);
}

std::optional<bool> InputRouter::on_overlay_key(Ui& ui, const KeyEvent& key) {
    Workspace& work = ui.work;
    if (const Action* waiting = std::exchange(ui.rebinding, nullptr)) {
        if (key.name == "Esc") return true;
        const Result<std::string> said =
            rebind(work.preferences, *waiting, shortcut_of(key) == "Backspace" ? "" : shortcut_of(key));
        ui.rebinding_said = said ? *said : said.error().message;
        return true;
    }
    const Action* action = key.repeat ? nullptr : action_for(work, shortcut_of(key));
    if (key.name == "Esc") {
        work.overlay = Overlay::none;
        return true;
    }
    if (work.overlay == Overlay::import && key.name == "Enter" && !key.repeat && !ui.typing) {
        finish_import(work);
        return true;
    }
    if (work.overlay == Overlay::palette && (key.name == "Up" || key.name == "Down" || key.name == "Enter")) {
        ui.list_key = key.name;
        return true;
    }
    if (!action || !works_while_typing(*action, key)) return give_to_imgui(key);
    if (!action->id.starts_with("help.")) work.overlay = Overlay::none;
    return std::nullopt;
}

bool InputRouter::on_key_down(Ui& ui, const KeyEvent& key) {
    Workspace& work = ui.work;
    const bool escape = key.name == "Esc" && !key.repeat;
    ui.tabbed = key.name == "Tab";
    if (ui.tabbed) ui.frames_to_hold_input = 3;
    if (ui.typing && escape) {
        ui.typing.reset();
        shim::deactivate_item();
        return true;
    }
    if (!work.prompts.empty()) {
        const bool enter = key.name == "Enter" && !key.repeat && !ui.typing;
        if (escape) cancel_prompt(work);
        if (enter) accept_prompt(work);
        return escape || enter || give_to_imgui(key);
    }
    if (const std::optional<bool> taken = work.overlay == Overlay::none ? std::nullopt : on_overlay_key(ui, key))
        return *taken;
    const Action* action = action_for(work, shortcut_of(key));
    if (ImGui::GetIO().WantTextInput || ui.typing) {
        if (!action || !works_while_typing(*action, key)) return give_to_imgui(key);
        ui.finish_typing();
        shim::deactivate_item();
    }
    if (menu_is_open() && (escape || action)) {
        shim::close_popups();
        if (escape) return true;
    }
    if (!key.modifiers.ctrl) controller_.set_key(key.place, true);
    if (action && (!key.repeat || action->repeats)) perform(work, *action);
    steer(work);
    return action != nullptr;
}

bool InputRouter::on_button(Ui& ui, const ButtonEvent& button) {
    ui.modifiers = button.modifiers;
    buttons_down_ = std::max(buttons_down_ + (button.down ? 1 : -1), 0);
    if (button.down) {
        ui.clicks = button.clicks;
        ui.tabbed = false;
        ui.focus_wanted.clear();
        if (ui.typing && !ui.typing->box.contains(pointer_)) ui.finish_typing();
    }
    shim::set_button(button.button, button.down);
    return true;
}

void InputRouter::on_focus_lost(Ui& ui) {
    ui.finish_typing();
    lose_focus(ui.work);
    ui.modifiers = {};
    controller_.release_all();
    steer(ui.work);
    imgui_keys_.clear();
    buttons_down_ = 0;
    shim::release_all();
}

}  // namespace apsis::ui
