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

/// A level that was open, and how it was being looked at, if it had been shown.
struct RecentTab {
    std::string path;
    std::optional<LevelView> view;

    bool operator==(const RecentTab&) const = default;
};

/// A project, and the tabs that come back when it is opened.
struct RecentProject {
    std::string path;  ///< Of its file.
    std::vector<RecentTab> tabs;
    std::string shown;  ///< The path of one of them.
    Names playtests;    ///< The files that have come back for its levels.

    bool operator==(const RecentProject&) const = default;
};

/// What the editor remembers of its user. None of it is in a level's file.
struct Preferences {
    static constexpr double least_scale = 0.75;
    static constexpr double most_scale = 3;

    Names recent_files;                      ///< The newest first.
    std::map<std::string, LevelView> views;  ///< Of those files.
    Names prefabs;                           ///< Files that are in the palette whichever level is open.
    std::string world;
    std::vector<RecentProject> recent_projects;  ///< The newest first.
    std::string project;                         ///< The file of the one that is open, which the next start opens.
    std::map<std::string, Names> shortcuts;      ///< By action, where they are not the defaults.
    std::map<std::string, std::string> approved_commands;  ///< For Run in game, by the file of the project.

    bool show_gravity = true;
    bool show_wires = true;
    bool show_height_lines = true;
    bool show_grid = false;
    bool animate = false;  ///< Skins, decor and tiles move while the level is edited.
    bool show_minimap = true;
    bool show_arcs = false;
    bool show_trail = true;
    bool show_reach = false;
    bool show_playtest_trails = true;
    bool show_playtest_deaths = true;
    bool show_playtest_give_ups = true;
    bool show_playtest_restarts = true;
    bool show_playtest_notes = true;
    bool auto_solve = true;
    bool auto_audit = true;  ///< After each verdict.
    bool plot_speed = false;
    bool tall_panel = false;
    bool show_welcome = true;        ///< At a start with no file.
    bool show_debug = false;         ///< In play.
    bool show_camera_guides = true;  ///< In play, where the camera is tuned.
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
    /// Puts a project first among the recent ones, with any tabs that it had there.
    RecentProject& add_recent_project(const std::string& path);
};

}  // namespace apsis
