#include "editor/workspace/actions.h"

#include <algorithm>
#include <cassert>

#include "editor/document/edits.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/picture_commands.h"
#include "editor/workspace/play_commands.h"
#include "editor/workspace/sprite_commands.h"

namespace apsis {
namespace {

using Actions = std::vector<Action>;
using Mode = Action::Mode;

bool in_gesture(const Workspace& w) {
    return w.canvas.busy() || w.document.previewing();
}

bool has_selection(const Workspace& w) {
    return !w.document.selection().empty();
}

/// In play, undo and redo reach only what a run can take up: changes to the player's tuning.
bool can_reach(const Workspace& w, const History::Step* step) {
    if (!step || !w.play) return step != nullptr;
    const Player& tuning = step->edit.level.settings().player;
    Level retuned = w.document.committed();
    change_settings(retuned, [&](Settings& settings) { settings.player = tuning; });
    return retuned == step->edit.level && w.play->can_take(tuning);
}

/// In mid-gesture it only cancels the gesture, so that one key press never does two things.
Action or_cancelling(Action action) {
    action.run = [run = action.run](Workspace& w) { in_gesture(w) ? w.canvas.cancel(w.editing()) : run(w); };
    action.enabled = [enabled = action.enabled](const Workspace& w) { return in_gesture(w) || enabled(w); };
    action.spares_gesture = true;
    return action;
}

Action sparing(Action action) {
    action.spares_gesture = true;
    return action;
}

Action repeating(Action action) {
    action.repeats = true;
    return action;
}

Action preference(Action action, bool Preferences::*flag) {
    action.run = [flag](Workspace& w) { w.preferences.*flag = !(w.preferences.*flag); };
    action.checked = [flag](const Workspace& w) { return w.preferences.*flag; };
    return sparing(std::move(action));
}

void add_file_actions(Actions& all) {
    all.push_back({"file.new", "New", {"Ctrl+N"}, "Starts a level with a floor and a spawn.", new_file});
    all.push_back({"file.open", "Open…", {"Ctrl+O"}, "Opens a level.", browse_to_open});
    all.push_back({"file.save", "Save", {"Ctrl+S"}, "Saves the level.", [](Workspace& w) { save(w); }});
    all.push_back(
        {"file.save_as", "Save as…", {"Ctrl+Shift+S"}, "Saves the level under another name.", [](Workspace& w) {
             save_as(w);
         }});
    all.push_back({"file.export",
                   "Export bundle…",
                   {"Ctrl+E"},
                   "Writes a folder with all that a game needs to play the level.",
                   browse_to_export});
    all.push_back({"file.quit", "Quit", {"Ctrl+Q"}, "Closes the editor.", quit});
}

void add_edit_actions(Actions& all) {
    all.push_back(
        repeating(or_cancelling({"edit.undo",
                                 "Undo",
                                 {"Ctrl+Z"},
                                 "Takes back the last change.",
                                 [](Workspace& w) { w.document.undo(); },
                                 Mode::both,
                                 [](const Workspace& w) { return can_reach(w, w.document.history().previous()); }})));
    all.push_back(
        repeating(or_cancelling({"edit.redo",
                                 "Redo",
                                 {"Ctrl+Shift+Z", "Ctrl+Y"},
                                 "Makes an undone change again.",
                                 [](Workspace& w) { w.document.redo(); },
                                 Mode::both,
                                 [](const Workspace& w) { return can_reach(w, w.document.history().next()); }})));
    all.push_back({"edit.duplicate",
                   "Duplicate",
                   {"Ctrl+D"},
                   "Copies the selection, beside itself.",
                   duplicate_selected,
                   Mode::edit,
                   has_selection});
    all.push_back(or_cancelling({"edit.delete",
                                 "Delete",
                                 {"Delete"},
                                 "Removes the selection, or the selected jump key.",
                                 delete_selected,
                                 Mode::both,
                                 [](const Workspace& w) { return w.selected_key || (!w.play && has_selection(w)); }}));
    all.push_back({"edit.select_all", "Select all", {"Ctrl+A"}, "Selects every entity.", select_all, Mode::edit});
    all.push_back(sparing({"edit.back_out",
                           "Cancel",
                           {"Esc"},
                           "Cancels a gesture, stops play, returns to Select, or selects nothing.",
                           back_out}));
    all.push_back(sparing({"edit.finish",
                           "End the outline",
                           {"Enter"},
                           "Closes the outline that is being drawn.",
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
                                 "Nudge",
                                 {key},
                                 "Moves the selection by 1 px.",
                                 [by = way](Workspace& w) { nudge(w, by); },
                                 Mode::edit,
                                 has_selection}));
        all.push_back(repeating({"nudge.grid_" + key,
                                 "Nudge by the grid",
                                 {"Shift+" + key},
                                 "Moves the selection by one grid step.",
                                 [by = way](Workspace& w) { nudge(w, by * w.preferences.grid); },
                                 Mode::edit,
                                 has_selection}));
    }
}

void add_view_actions(Actions& all) {
    const auto zoom_by = [](double factor) {
        return [factor](Workspace& w) { w.zoom_to(w.view().zoom * factor, w.view().size / 2); };
    };
    all.push_back(sparing({"view.frame_selection",
                           "Frame the selection",
                           {"F"},
                           "Brings the selection into view.",
                           frame_selection,
                           Mode::edit}));
    all.push_back(sparing({"view.frame_all",
                           "Frame everything",
                           {"Home"},
                           "Brings the whole level into view.",
                           frame_level,
                           Mode::edit}));
    all.push_back(sparing({"view.actual_size", "Actual size", {"Ctrl+0"}, "Zooms to 100%.", [](Workspace& w) {
                               w.zoom_to(w.ui_scale, w.view().size / 2);
                           }}));
    all.push_back(
        repeating(sparing({"view.zoom_in", "Zoom in", {"Ctrl+="}, "Zooms in. So does the wheel.", zoom_by(1.25)})));
    all.push_back(
        repeating(sparing({"view.zoom_out", "Zoom out", {"Ctrl+-"}, "Zooms out. So does the wheel.", zoom_by(0.8)})));
    all.push_back(preference(
        {"view.gravity", "Gravity", {"1"}, "Shows the pull and each range, coloured by the dominant source."},
        &Preferences::show_gravity));
    all.push_back(preference({"view.wires", "Wires", {"2"}, "Shows the wires, which light up in play."},
                             &Preferences::show_wires));
    all.push_back(
        preference({"view.height_lines", "Height lines", {"3"}, "Shows the lines that ground blocks are walked along."},
                   &Preferences::show_height_lines));
    all.push_back(preference({"view.grid", "Grid", {"4"}, "Shows the grid."}, &Preferences::show_grid));
    all.push_back(preference({"view.snap",
                              "Snap to the grid",
                              {"5"},
                              "Snaps to the grid. Ctrl inverts it while dragging; View sets its size."},
                             &Preferences::snap));
}

void add_play_actions(Actions& all) {
    const auto from_cursor = [](Workspace& w) {
        if (w.cursor) return start_play(w, w.cursor);
        start_play(w, w.view().centre);
    };
    all.push_back({"play.toggle",
                   "Play or stop",
                   {"F5"},
                   "Plays from the spawn. Stopping leaves the level as it was.",
                   [](Workspace& w) { w.play ? stop_play(w) : start_play(w); }});
    all.push_back({"play.from_cursor",
                   "Play from the cursor",
                   {"F6"},
                   "Plays from under the cursor, or from the middle of the view.",
                   from_cursor});
    all.push_back(sparing({"play.pause",
                           "Pause",
                           {"F7"},
                           "Pauses or resumes.",
                           [](Workspace& w) { w.play->paused = !w.play->paused; },
                           Mode::play,
                           {},
                           [](const Workspace& w) { return w.play && w.play->paused; }}));
    all.push_back(repeating(sparing({"play.step",
                                     "One tick",
                                     {"F10"},
                                     "Pauses, and runs 1/60 s with the keys that are held.",
                                     [](Workspace& w) { w.play->step_once(w.preferences); },
                                     Mode::play})));
    all.push_back(sparing({"play.restart",
                           "Restart",
                           {"F8"},
                           "Starts the run again.",
                           [](Workspace& w) { w.play->restart(); },
                           Mode::play}));
    all.push_back({"play.save_replay",
                   "Save the run as a replay…",
                   {"Ctrl+R"},
                   "Saves the inputs of this run, or of the last one.",
                   browse_to_save_replay,
                   Mode::both,
                   [](const Workspace& w) { return latest_run(w) != nullptr; }});
    all.push_back(
        preference({"play.debug",
                    "Debug overlay",
                    {"F3"},
                    "Shows contacts, the foot sensor's count, velocities, the dominant source and button travel."},
                   &Preferences::show_debug));
    all.push_back(preference({"play.camera_turns",
                              "Camera turns with the player",
                              {"F9"},
                              "Keeps the player upright on screen, or the level."},
                             &Preferences::camera_turns));
    all.push_back(preference(
        {"play.keys_follow_screen", "Keys follow the screen", {}, "When off, right is always the player's own right."},
        &Preferences::keys_follow_screen));
}

Actions make_actions() {
    Actions all;
    add_file_actions(all);
    add_edit_actions(all);
    add_view_actions(all);
    add_play_actions(all);
    const auto show_settings = [](Workspace& w) { w.document.select({}); };
    all.push_back({"level.settings", "Level and player settings", {}, "Shows them in the inspector.", show_settings});
    all.push_back({"level.add_sprite",
                   "Add a sprite from a picture…",
                   {},
                   "Makes a ground sprite of a PNG or JPEG.",
                   browse_to_add_sprite,
                   Mode::edit});
    all.push_back({"level.add_backdrop",
                   "Add a layer behind",
                   {},
                   "Its decor and signs move slower than the level, as far things do.",
                   [](Workspace& w) { add_layer(w, true); },
                   Mode::edit});
    all.push_back({"level.add_foreground",
                   "Add a layer in front",
                   {},
                   "Its decor and signs move faster than the level, as near things do.",
                   [](Workspace& w) { add_layer(w, false); },
                   Mode::edit});
    all.push_back({"level.problems", "Problems", {}, "Lists the level's errors and warnings.", [](Workspace& w) {
                       w.bottom_panel = BottomPanel::problems;
                   }});
    all.push_back({"help.shortcuts", "Keyboard and mouse", {"F1"}, "Lists every shortcut.", [](Workspace& w) {
                       w.showing_shortcuts = !w.showing_shortcuts;
                   }});
    for (const Tool& tool : all_tools()) {
        const auto take_up = [&tool](Workspace& w) {
            const bool again = &w.canvas.tool() == &tool;
            w.canvas.choose(w.editing(), tool);
            if (tool.id == "ground") w.bottom_panel = BottomPanel::sprites;
            if (tool.id == "decor" && (again || w.tool_options.decor.image.empty())) browse_for_decor(w);
        };
        all.push_back({"tool." + std::string(tool.id),
                       std::string(tool.label),
                       {std::string(tool.shortcut)},
                       std::string(tool.help),
                       take_up,
                       Mode::edit,
                       {},
                       [&tool](const Workspace& w) { return &w.canvas.tool() == &tool; }});
    }
    return all;
}

bool fits_mode(const Workspace& workspace, const Action& action) {
    return action.mode == Mode::both || (action.mode == Mode::play) == workspace.play.has_value();
}

}  // namespace

std::span<const Action> all_actions() {
    static const Actions actions = make_actions();
    return actions;
}

const Action& find_action(std::string_view id) {
    const auto found = std::ranges::find(all_actions(), id, &Action::id);
    assert(found != all_actions().end());
    return *found;
}

const Action* action_for(const Workspace& workspace, std::string_view shortcut) {
    for (const Action& action : all_actions()) {
        if (fits_mode(workspace, action) && std::ranges::find(action.shortcuts, shortcut) != action.shortcuts.end())
            return &action;
    }
    return nullptr;
}

bool is_available(const Workspace& workspace, const Action& action) {
    return fits_mode(workspace, action) && (!action.enabled || action.enabled(workspace));
}

void perform(Workspace& workspace, const Action& action) {
    if (!is_available(workspace, action)) return;
    if (!action.spares_gesture) workspace.canvas.cancel(workspace.editing());
    action.run(workspace);
}

}  // namespace apsis
