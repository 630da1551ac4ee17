#pragma once

#include "editor/tools/editing.h"

namespace apsis {

/// In the interface's px.
struct PanelSizes {
    double left = 280;
    double right = 300;
    double bottom = 256;

    bool operator==(const PanelSizes&) const = default;
};

/// How a level was last looked at.
struct LevelView {
    Vec2 centre;
    double zoom = 1;
    LayerView layers;

    bool operator==(const LevelView&) const = default;
};

/// What the editor remembers of its user. None of it is in a level's file.
struct Preferences {
    static constexpr double least_scale = 0.75;
    static constexpr double most_scale = 3;

    Names recent_files;                      ///< The newest first.
    std::map<std::string, LevelView> views;  ///< Of those files.
    Names prefabs;                           ///< Files that are in the palette whichever level is open.
    std::string world;
    std::map<std::string, Names> shortcuts;  ///< By action, where they are not the defaults.

    bool show_gravity = true;
    bool show_wires = true;
    bool show_height_lines = true;
    bool show_grid = false;
    bool show_minimap = true;
    bool show_arcs = false;
    bool show_trail = true;
    bool show_reach = false;
    bool auto_solve = true;
    bool plot_speed = false;
    bool tall_panel = false;
    bool show_welcome = true;  ///< At a start with no file.
    bool show_debug = false;   ///< In play.
    bool snap = true;
    bool snap_points = true;
    bool snap_surfaces = true;
    double grid = 16;
    bool camera_turns = false;       ///< In play, so that the player is always upright.
    bool keys_follow_screen = true;  ///< Otherwise right is always the player's own right.

    PanelSizes panels;
    Vec2 window_size{1600, 900};  ///< Before the display's scaling.
    double ui_scale = 1;          ///< On top of the display's.

    bool operator==(const Preferences&) const = default;
    void add_recent(std::string path);
};

}  // namespace apsis
