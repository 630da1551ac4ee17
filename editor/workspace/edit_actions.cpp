#include "core/base/text.h"
#include "editor/document/edits.h"
#include "editor/workspace/action_table.h"
#include "editor/workspace/clip_commands.h"
#include "editor/workspace/edit_commands.h"

namespace apsis {
namespace {

bool in_gesture(const Workspace& w) {
    return w.in_gesture();
}

/// In play, undo and redo reach only what a run can take up: changes to the player's tuning.
bool can_reach(const Workspace& w, const History::Step* step) {
    if (!step || !w.play) return step != nullptr;
    const Player& tuning = step->edit.level.settings().player;
    const PlayerBase& base = step->edit.level.settings().player_base;
    Level retuned = w.document().committed();
    change_settings(retuned, [&](Settings& settings) {
        settings.player = tuning;
        settings.player_base = base;
    });
    return retuned == step->edit.level && w.play->can_take(tuning);
}

void undo_one(Workspace& w) {
    w.document().undo();
    if (const History& history = w.document().history(); !history.can_undo() && history.has_dropped_steps())
        w.warn("Undo goes back no further: older steps were dropped to save memory.");
}

/// In mid-gesture it only cancels the gesture, so that one key press never does two things.
Action or_cancelling(Action action) {
    action.run = [run = action.run](Workspace& w) { in_gesture(w) ? w.canvas.cancel(w.editing()) : run(w); };
    action.enabled = [enabled = action.enabled](const Workspace& w) { return in_gesture(w) || enabled(w); };
    action.spares_gesture = true;
    return action;
}

}  // namespace

void add_edit_actions(Actions& all) {
    all.push_back(repeating(or_cancelling(
        {"edit.undo", "Undo", {"Ctrl+Z"}, "Takes back the last change.", undo_one, Mode::any, [](const Workspace& w) {
             return can_reach(w, w.document().history().previous());
         }})));
    all.push_back(
        repeating(or_cancelling({"edit.redo",
                                 "Redo",
                                 {"Ctrl+Shift+Z", "Ctrl+Y"},
                                 "Makes an undone change again.",
                                 [](Workspace& w) { w.document().redo(); },
                                 Mode::any,
                                 [](const Workspace& w) { return can_reach(w, w.document().history().next()); }})));
    all.push_back({"edit.cut",
                   "Cut",
                   {"Ctrl+X"},
                   "Moves the selection to the clipboard.",
                   cut_selected,
                   Mode::edit,
                   has_selection});
    all.push_back({"edit.copy",
                   "Copy",
                   {"Ctrl+C"},
                   "Puts the selection on the clipboard, with its wires and sprites.",
                   copy_selected,
                   Mode::edit,
                   has_selection});
    all.push_back({"edit.paste",
                   "Paste",
                   {"Ctrl+V"},
                   "Adds what is on the clipboard, at the cursor.",
                   [](Workspace& w) { paste_clipboard(w, w.cursor.value_or(w.camera().centre)); },
                   Mode::edit});
    all.push_back({"edit.paste_in_place",
                   "Paste in place",
                   {"Ctrl+Shift+V"},
                   "Adds what is on the clipboard, where it was copied from.",
                   [](Workspace& w) { paste_clipboard(w, std::nullopt); },
                   Mode::edit});
    all.push_back({"edit.rename",
                   "Rename",
                   {"F2"},
                   "Types a name for the selected entity, or with none for the active layer.",
                   [](Workspace& w) {
                       w.renaming_layer = !has_selection(w);
                       if (const Entity* entity = w.document().selected()) w.renaming = entity->key();
                   },
                   Mode::edit,
                   [](const Workspace& w) { return w.document().selection().size() < 2; }});
    all.push_back({"edit.save_prefab",
                   "Save as a prefab…",
                   {},
                   "Saves the selection to a file, to be stamped from the palette in any level.",
                   browse_to_save_prefab,
                   Mode::edit,
                   has_selection});
    all.push_back(
        {"edit.history", "History", {"Ctrl+H"}, "Lists every step, to go back or forward to.", [](Workspace& w) {
             w.bottom_panel = BottomPanel::history;
         }});
    all.push_back({"edit.duplicate",
                   "Duplicate",
                   {"Ctrl+D"},
                   "Copies the selection, beside itself.",
                   duplicate_selected,
                   Mode::edit,
                   has_selection});
    all.push_back(
        or_cancelling({"edit.delete",
                       "Delete",
                       {"Delete"},
                       "Removes the selection, or the selected jump key.",
                       delete_selected,
                       Mode::any,
                       [](const Workspace& w) { return !w.selected_keys.empty() || (!w.play && has_selection(w)); }}));
    all.push_back({"edit.select_all",
                   "Select all",
                   {"Ctrl+A"},
                   "Selects everything that is not hidden or locked.",
                   select_all,
                   Mode::edit});
    all.push_back(sparing({"edit.back_out",
                           "Cancel",
                           {"Esc"},
                           "Cancels a gesture, stops play, leaves the workshop, returns to Select, or selects nothing.",
                           back_out}));
    all.push_back(sparing({"edit.finish",
                           "End the outline or path",
                           {"Enter"},
                           "Ends what is being drawn.",
                           [](Workspace& w) { w.canvas.confirm(w.editing()); },
                           Mode::edit,
                           in_gesture}));
    all.push_back(sparing({"edit.drop_point",
                           "Drop the last point",
                           {"Backspace"},
                           "Takes back the last point of the outline.",
                           [](Workspace& w) { w.canvas.back(w.editing()); },
                           Mode::edit,
                           in_gesture}));
    for (const auto& [key, way] :
         {std::pair<std::string, Vec2>{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}) {
        all.push_back(repeating({"nudge." + key,
                                 "Nudge " + lower_case(key),
                                 {key},
                                 "Moves the selection by 1 px.",
                                 [by = way](Workspace& w) { nudge(w, by); },
                                 Mode::edit,
                                 has_selection}));
        all.push_back(repeating({"nudge.grid_" + key,
                                 "Nudge " + lower_case(key) + " by the grid",
                                 {"Shift+" + key},
                                 "Moves the selection by one grid step.",
                                 [by = way](Workspace& w) { nudge(w, by * w.preferences.grid); },
                                 Mode::edit,
                                 has_selection}));
    }
}

}  // namespace apsis
