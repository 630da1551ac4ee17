#include "core/base/text.h"
#include "core/format/shared_files.h"
#include "editor/actions/action_groups.h"
#include "editor/commands/clip_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/selection_commands.h"
#include "editor/commands/undo_commands.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

bool in_gesture(const EditorState& state) {
    return state.in_gesture();
}

/// The level as it would be after a step that changes no other file than its own and its player file.
std::optional<Level> level_after(const EditorState& state, const ListedStep& step) {
    const Document& document = state.document();
    const History& history = document.history();
    Level level = document.committed();
    if (step.own) level = (step.is_undone ? history.next() : history.previous())->edit.level;
    if (step.files.empty()) return level;
    const std::string player_file = level.settings().resolve(level.settings().player_base.path);
    const SharedDocument* held = state.shared.find(player_file);
    if (!held || step.files != Names{player_file}) return std::nullopt;
    SharedDocument tuning = *held;
    step.is_undone ? tuning.redo() : tuning.undo();
    if (!tuning.text()) return std::nullopt;
    change_settings(level, [&](Settings& settings) { take_shared_file(settings, player_file, *tuning.text()); });
    return level;
}

/// In play, undo and redo reach only what a run can take up: changes to the player's tuning.
bool can_reach(const EditorState& state, const std::optional<ListedStep>& step) {
    if (!step || !state.play()) return step.has_value();
    const std::optional<Level> reached = level_after(state, *step);
    if (!reached) return false;
    Level retuned = state.document().committed();
    change_settings(retuned, [&](Settings& settings) {
        settings.player = reached->settings().player;
        settings.player_base = reached->settings().player_base;
    });
    return retuned == *reached && state.play()->can_take(reached->settings().player);
}

/// In mid-gesture it only cancels the gesture, so that one key press never does two things.
Action or_cancelling(Action action) {
    action.run = [run = action.run](EditorState& state) {
        if (state.in_gesture()) return cancel_gesture(state);
        run(state);
    };
    action.enabled = [enabled = action.enabled](const EditorState& state) {
        return in_gesture(state) || enabled(state);
    };
    action.spares_gesture = true;
    return action;
}

}  // namespace

void add_edit_actions(Actions& all) {
    all.push_back(
        repeating(or_cancelling({"edit.undo",
                                 "Undo",
                                 {"Ctrl+Z"},
                                 "Takes back the last change to the level, or to a shared file that it uses.",
                                 undo,
                                 When::any,
                                 [](const EditorState& state) { return can_reach(state, step_to_undo(state)); }})));
    all.push_back(
        repeating(or_cancelling({"edit.redo",
                                 "Redo",
                                 {"Ctrl+Shift+Z", "Ctrl+Y"},
                                 "Makes an undone change again.",
                                 redo,
                                 When::any,
                                 [](const EditorState& state) { return can_reach(state, step_to_redo(state)); }})));
    all.push_back({"edit.cut",
                   "Cut",
                   {"Ctrl+X"},
                   "Moves the selection to the clipboard.",
                   cut_selected,
                   When::edit,
                   has_selection});
    all.push_back({"edit.copy",
                   "Copy",
                   {"Ctrl+C"},
                   "Puts the selection on the clipboard, with its wires and sprites.",
                   copy_selected,
                   When::edit,
                   has_selection});
    all.push_back(
        {"edit.paste",
         "Paste",
         {"Ctrl+V"},
         "Adds what is on the clipboard, at the cursor.",
         [](EditorState& state) { paste_clipboard(state, state.screen.cursor.value_or(state.tab().camera.centre)); },
         When::edit});
    all.push_back({"edit.paste_in_place",
                   "Paste in place",
                   {"Ctrl+Shift+V"},
                   "Adds what is on the clipboard, where it was copied from.",
                   [](EditorState& state) { paste_clipboard(state, std::nullopt); },
                   When::edit});
    all.push_back({"edit.rename",
                   "Rename",
                   {"F2"},
                   "Types a name for the selected entity, or with none for the active layer.",
                   [](EditorState& state) {
                       state.screen.renaming_layer = !has_selection(state);
                       if (const Entity* entity = state.document().selected()) state.screen.renaming = entity->key();
                   },
                   When::edit,
                   [](const EditorState& state) {
                       const Entity* entity = state.document().selected();
                       return entity ? !entity->is_part : !has_selection(state);
                   }});
    all.push_back(
        {"edit.history", "History", {"Ctrl+H"}, "Lists every step, to go back or forward to.", [](EditorState& state) {
             state.screen.bottom_panel = BottomPanel::history;
         }});
    all.push_back({"edit.duplicate",
                   "Duplicate",
                   {"Ctrl+D"},
                   "Copies the selection, beside itself.",
                   [](EditorState& state) { duplicate_selected(state.document()); },
                   When::edit,
                   has_selection});
    all.push_back(or_cancelling({"edit.delete",
                                 "Delete",
                                 {"Delete"},
                                 "Removes the selection with all that it carries, or the selected jump key.",
                                 delete_selected,
                                 When::any,
                                 [](const EditorState& state) {
                                     return !state.screen.selected_keys.empty() ||
                                            (!state.play() && has_selection(state));
                                 }}));
    all.push_back({"edit.select_all",
                   "Select all",
                   {"Ctrl+A"},
                   "Selects everything that is not hidden or locked.",
                   select_all,
                   When::edit});
    all.push_back(sparing({"edit.back_out",
                           "Cancel",
                           {"Esc"},
                           "Cancels a gesture, stops play, leaves the workshop, returns to Select, or selects nothing.",
                           back_out}));
    all.push_back(sparing({"edit.finish",
                           "End the outline or path",
                           {"Enter"},
                           "Ends what is being drawn.",
                           [](EditorState& state) { state.toolbox.canvas.confirm(state.editing()); },
                           When::edit,
                           in_gesture}));
    all.push_back(sparing({"edit.drop_point",
                           "Drop the last point",
                           {"Backspace"},
                           "Takes back the last point of the outline.",
                           [](EditorState& state) { state.toolbox.canvas.back(state.editing()); },
                           When::edit,
                           in_gesture}));
    for (const auto& [key, way] :
         {std::pair<std::string, Vec2>{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}) {
        all.push_back(repeating({"nudge." + key,
                                 "Nudge " + lower_case(key),
                                 {key},
                                 "Moves the selection by 1 px.",
                                 [by = way](EditorState& state) { nudge(state.document(), by); },
                                 When::edit,
                                 has_selection}));
        all.push_back(
            repeating({"nudge.grid_" + key,
                       "Nudge " + lower_case(key) + " by the grid",
                       {"Shift+" + key},
                       "Moves the selection by one grid step.",
                       [by = way](EditorState& state) { nudge(state.document(), by * state.preferences.grid); },
                       When::edit,
                       has_selection}));
    }
}

}  // namespace apsis
