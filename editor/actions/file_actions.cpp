#include "editor/actions/action_groups.h"
#include "editor/commands/close_commands.h"
#include "editor/commands/export_commands.h"
#include "editor/commands/game_commands.h"
#include "editor/commands/import_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/commands/share_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/commands/unity_commands.h"

namespace apsis {

void add_file_actions(Actions& all) {
    const auto next_tab = [](EditorState& state) {
        switch_to_tab(state, (state.tabs.shown + 1) % state.tabs.all.size());
    };
    const auto previous_tab = [](EditorState& state) {
        const std::size_t count = state.tabs.all.size();
        switch_to_tab(state, (state.tabs.shown + count - 1) % count);
    };
    const auto has_others = [](const EditorState& state) { return state.tabs.all.size() > 1; };
    all.push_back(
        {"file.new", "New level", {"Ctrl+N"}, "Starts a level with a floor and a spawn, in a new tab.", new_file});
    all.push_back({"file.open",
                   "Open…",
                   {"Ctrl+O"},
                   "Opens a level in a new tab, or a project, a world or a prefab.",
                   browse_to_open});
    all.push_back({"file.save",
                   "Save",
                   {"Ctrl+S"},
                   "Saves the level, and what has been changed in its shared files.",
                   [](EditorState& state) { save(state); }});
    all.push_back(
        {"file.save_as", "Save as…", {"Ctrl+Shift+S"}, "Saves the level under another name.", [](EditorState& state) {
             save_as(state);
         }});
    all.push_back(
        {"file.save_all", "Save all", {"Ctrl+Alt+S"}, "Saves every tab and shared file that has changes.", save_all});
    all.push_back({"file.previous",
                   "Go back to the previous save",
                   {},
                   "Brings back what the last save replaced, as a step that can be undone.",
                   restore_previous_version,
                   When::edit,
                   [](const EditorState& state) { return state.tab().beside.has_previous_version; }});
    all.push_back(
        {"file.import",
         "Import from Tiled, LDtk or Unity…",
         {"Ctrl+I"},
         "Brings in a game's maps, or the jump from a curve. Dropping a file or a folder on the window does too.",
         browse_to_import,
         When::not_play});
    all.push_back({"file.import_again",
                   "Import again…",
                   {},
                   "Brings in what has changed in the maps that the world came from, and keeps what was done here.",
                   import_again,
                   When::not_play,
                   can_import_again});
    all.push_back({"file.export_tiled",
                   "Export to Tiled…",
                   {},
                   "Writes a Tiled JSON map, which can be edited there and imported again.",
                   browse_to_export_tiled});
    all.push_back({"file.export_picture",
                   "Export a picture…",
                   {},
                   "Draws the whole level into a PNG or an SVG.",
                   ask_about_picture,
                   When::not_play});
    all.push_back({"file.export_curve",
                   "Export the jump for Unity…",
                   {},
                   "Writes the jump as an AnimationCurve preset.",
                   browse_to_export_curve});
    all.push_back({"jump.copy_unity",
                   "Copy the jump for Unity",
                   {},
                   "Puts the jump on the clipboard as an AnimationCurve.",
                   copy_unity_curve});
    all.push_back({"jump.paste_unity",
                   "Paste a Unity curve as the jump",
                   {},
                   "Takes an AnimationCurve from the clipboard.",
                   paste_unity_curve});
    all.push_back({"file.export",
                   "Export bundle…",
                   {"Ctrl+E"},
                   "Writes a folder with all that a game needs to play the level.",
                   browse_to_export});
    all.push_back({"file.export_world",
                   "Export the world as a bundle…",
                   {},
                   "Writes a folder with every level of the open world, and all that they need.",
                   browse_to_export_world,
                   When::any,
                   [](const EditorState& state) { return state.world.has_value(); }});
    all.push_back({"file.share",
                   "Share for playtesting…",
                   {},
                   "Writes one web page that plays the level or its world in a browser, or a zip of that for itch.io.",
                   share_for_playtesting,
                   When::any,
                   [](const EditorState& state) { return !state.document().is_prefab(); }});
    all.push_back({"play.in_game",
                   "Run in game",
                   {"Shift+F5"},
                   "Starts the project's game, or apsis-play, afresh on this level. Each save then shows in it.",
                   run_in_game,
                   When::edit});
    all.push_back(
        {"file.next_tab", "Next tab", {"Ctrl+Tab"}, "Shows the next open level.", next_tab, When::any, has_others});
    all.push_back({"file.previous_tab",
                   "Previous tab",
                   {"Ctrl+Shift+Tab"},
                   "Shows the open level before this one.",
                   previous_tab,
                   When::any,
                   has_others});
    all.push_back({"file.close",
                   "Close the tab",
                   {"Ctrl+W"},
                   "Closes the level, and asks first if it is unsaved.",
                   [](EditorState& state) { close_tab(state, state.tabs.shown); }});
    all.push_back({"file.quit", "Quit", {"Ctrl+Q"}, "Closes the editor.", quit});
}

}  // namespace apsis
