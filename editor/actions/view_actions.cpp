#include "core/base/text.h"
#include "editor/actions/action_groups.h"
#include "editor/commands/camera_commands.h"
#include "editor/commands/notices.h"

namespace apsis {

void add_view_actions(Actions& all) {
    constexpr double zoom_step = 1.25;
    constexpr double scale_step = 0.25;
    const auto zoom_by = [](double factor) {
        return [factor](EditorState& state) { zoom_view(state, state.view().zoom * factor, state.view().size / 2); };
    };
    all.push_back(sparing({"view.frame_selection",
                           "Frame the selection",
                           {"F"},
                           "Brings the selection into view.",
                           [](EditorState& state) { frame_selection(state.tab(), state.screen.scale); },
                           When::edit}));
    all.push_back(sparing({"view.frame_all",
                           "Frame everything",
                           {"Home"},
                           "Brings the whole level into view.",
                           frame_everything,
                           When::not_play}));
    all.push_back(sparing({"view.actual_size", "Actual size", {"Ctrl+0"}, "Zooms to 100%.", [](EditorState& state) {
                               zoom_view(state, state.screen.scale, state.view().size / 2);
                           }}));
    all.push_back(repeating(
        sparing({"view.zoom_in", "Zoom in", {"Ctrl+="}, "Zooms in. So does the wheel.", zoom_by(zoom_step)})));
    all.push_back(repeating(
        sparing({"view.zoom_out", "Zoom out", {"Ctrl+-"}, "Zooms out. So does the wheel.", zoom_by(1 / zoom_step)})));
    all.push_back(preference(
        {"view.gravity", "Gravity", {"1"}, "Shows the pull and each range, coloured by the dominant source."},
        &Preferences::show_gravity));
    all.push_back(preference({"view.wires", "Wires", {"2"}, "Shows the wires, which light up in play."},
                             &Preferences::show_wires));
    all.push_back(preference({"view.height_lines",
                              "Height lines",
                              {"3"},
                              "Shows the lines that ground blocks are walked along, and what tiles collide as."},
                             &Preferences::show_height_lines));
    all.push_back(preference({"view.grid", "Grid", {"4"}, "Shows the grid."}, &Preferences::show_grid));
    all.push_back(preference({"view.animate", "Animate", {}, "Plays skins, decor and tiles while the level is edited."},
                             &Preferences::animate));
    all.push_back(preference({"view.snap",
                              "Snap to the grid",
                              {"5"},
                              "Snaps to the grid. Ctrl inverts it while dragging; View sets its size."},
                             &Preferences::snap));
    all.push_back(preference({"view.snap_points",
                              "Snap to points and edges",
                              {"6"},
                              "Draws what is dragged to the corners and edges of other things. Ctrl suspends it."},
                             &Preferences::snap_points));
    all.push_back(preference({"view.snap_surfaces",
                              "Snap to surfaces",
                              {"7"},
                              "Keeps what stands on the ground standing on it. Ctrl suspends it."},
                             &Preferences::snap_surfaces));
    all.push_back(preference(
        {"view.minimap", "Minimap", {"8"}, "Shows the whole level in a corner. Click or drag in it to go there."},
        &Preferences::show_minimap));

    all.push_back(preference({"view.arcs",
                              "Arcs under the cursor",
                              {"9"},
                              "Shows the jumps from any surface with Select in hand, as the Arcs tool does."},
                             &Preferences::show_arcs));
    all.push_back(preference({"view.trail", "Trail", {"0"}, "Shows the last run's trail, which follows every edit."},
                             &Preferences::show_trail));

    const auto rescale = [](double by) {
        return [by](EditorState& state) {
            state.preferences.ui_scale =
                std::clamp(state.preferences.ui_scale + by, Preferences::least_scale, Preferences::most_scale);
            tell(state.notice, "The interface is at " + number_text(100 * state.preferences.ui_scale, 0) + "%");
        };
    };
    all.push_back({"view.larger",
                   "Larger interface",
                   {"Ctrl+Alt+="},
                   "Makes text, panels and handles larger.",
                   rescale(scale_step)});
    all.push_back({"view.smaller",
                   "Smaller interface",
                   {"Ctrl+Alt+-"},
                   "Makes text, panels and handles smaller.",
                   rescale(-scale_step)});
    all.push_back({"view.reset_layout",
                   "Reset the layout",
                   {},
                   "Gives the panels and the interface their first sizes.",
                   [](EditorState& state) {
                       state.preferences.panels = {};
                       state.preferences.ui_scale = 1;
                   }});

    const auto show = [](Overlay overlay) {
        return [overlay](EditorState& state) {
            state.dialogs.overlay = state.dialogs.overlay == overlay ? Overlay::none : overlay;
        };
    };
    all.push_back({"help.palette",
                   "Command palette",
                   {"Ctrl+K", "Ctrl+Shift+P"},
                   "Finds any action, entity or recent file by name.",
                   show(Overlay::palette)});
    all.push_back({"help.shortcuts",
                   "Keyboard and mouse",
                   {"F1"},
                   "Lists every shortcut, and changes them.",
                   show(Overlay::shortcuts)});
    all.push_back({"help.welcome",
                   "Welcome screen",
                   {},
                   "Shows the templates, the samples and the recent files.",
                   show(Overlay::welcome)});
}

}  // namespace apsis
