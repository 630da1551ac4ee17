#include "editor/controller/preferences_file.h"

#include <algorithm>
#include <array>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/reading.h"

namespace apsis {
namespace {

constexpr FileFormat preferences_format{"apsis-preferences"};

constexpr std::array<std::pair<std::string_view, bool Preferences::*>, 26> switches{{
    {"show_reach", &Preferences::show_reach},
    {"auto_solve", &Preferences::auto_solve},
    {"show_arcs", &Preferences::show_arcs},
    {"show_trail", &Preferences::show_trail},
    {"plot_speed", &Preferences::plot_speed},
    {"tall_panel", &Preferences::tall_panel},
    {"show_minimap", &Preferences::show_minimap},
    {"show_welcome", &Preferences::show_welcome},
    {"snap_points", &Preferences::snap_points},
    {"snap_surfaces", &Preferences::snap_surfaces},
    {"show_debug", &Preferences::show_debug},
    {"show_camera_guides", &Preferences::show_camera_guides},
    {"show_gravity", &Preferences::show_gravity},
    {"show_wires", &Preferences::show_wires},
    {"animate", &Preferences::animate},
    {"show_height_lines", &Preferences::show_height_lines},
    {"show_grid", &Preferences::show_grid},
    {"snap", &Preferences::snap},
    {"camera_turns", &Preferences::camera_turns},
    {"keys_follow_screen", &Preferences::keys_follow_screen},
    {"auto_audit", &Preferences::auto_audit},
    {"show_playtest_trails", &Preferences::show_playtest_trails},
    {"show_playtest_deaths", &Preferences::show_playtest_deaths},
    {"show_playtest_give_ups", &Preferences::show_playtest_give_ups},
    {"show_playtest_restarts", &Preferences::show_playtest_restarts},
    {"show_playtest_notes", &Preferences::show_playtest_notes},
}};

// What a file may ask for. Outside these the window could not be used.
constexpr double least_zoom = 0.001;
constexpr double most_zoom = 100;
constexpr double narrowest_panel = 150;  ///< In px.
constexpr double widest_panel = 4000;
constexpr Box window_sizes{{640, 420}, {16'384, 16'384}};
constexpr double finest_grid = 1;  ///< In px.
constexpr double coarsest_grid = 1024;

LevelView read_view(const Json& object) {
    LevelView view;
    const auto add_ids = [](auto& ids, const Json& json) {
        for (const std::string& id : as_names(json)) ids.insert(id);
    };
    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (key == "centre") view.centre = as_point(json);
        if (key == "zoom") view.zoom = std::clamp(as_number(json), least_zoom, most_zoom);
        if (key == "layer") view.layers.active = as_text(json);
        if (key == "hidden") add_ids(view.layers.hidden, json);
        if (key == "locked") add_ids(view.layers.locked, json);
    });
    return view;
}

std::string write_view(const LevelView& view) {
    return JsonObject()
        .add("centre", json_vector(view.centre))
        .add_number("zoom", view.zoom)
        .add_text("layer", view.layers.active)
        .add("hidden", json_line(view.layers.hidden, json_string))
        .add("locked", json_line(view.layers.locked, json_string))
        .line();
}

RecentTab read_recent_tab(const Json& object) {
    const Json* view = find_member(object, "view");
    return {as_text(required_member(object, "path")), view ? std::optional(read_view(*view)) : std::nullopt};
}

std::string write_recent_tab(const RecentTab& tab) {
    JsonObject object = JsonObject().add_text("path", tab.path);
    if (tab.view) object.add("view", write_view(*tab.view));
    return object.line();
}

RecentProject read_recent_project(const Json& object) {
    RecentProject project{as_text(required_member(object, "path"))};
    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (key == "shown") project.shown = as_text(json);
        if (key == "playtests") project.playtests = as_names(json);
        if (key == "tabs")
            for_each_element(json, [&](const Json& tab) { project.tabs.push_back(read_recent_tab(tab)); });
    });
    return project;
}

std::string write_recent_project(const RecentProject& project) {
    JsonObject object;
    object.add_text("path", project.path).add_text("shown", project.shown);
    object.add("tabs", json_line(project.tabs, write_recent_tab));
    if (!project.playtests.empty()) object.add("playtests", json_line(project.playtests, json_string));
    return object.line();
}

void read_layout(std::string_view key, const Json& json, Preferences& preferences) {
    const auto panel_size = [&] { return std::clamp(as_number(json), narrowest_panel, widest_panel); };
    if (key == "left_width") preferences.panels.left = panel_size();
    if (key == "right_width") preferences.panels.right = panel_size();
    if (key == "bottom_height") preferences.panels.bottom = panel_size();
    if (key == "window_size") preferences.window_size = window_sizes.nearest(as_vector(json));
    if (key == "ui_scale")
        preferences.ui_scale = std::clamp(as_number(json), Preferences::least_scale, Preferences::most_scale);
}

void read_preference(std::string_view key, const Json& json, Preferences& preferences) {
    read_layout(key, json, preferences);
    for (const auto& [name, flag] : switches) {
        if (key == name) preferences.*flag = as_bool(json);
    }
    if (key == "grid") preferences.grid = std::clamp(as_number(json), finest_grid, coarsest_grid);
    if (key == "recent_files") preferences.recent_files = as_names(json);
    if (key == "prefabs") preferences.prefabs = as_names(json);
    if (key == "world") preferences.world = as_text(json);
    if (key == "project") preferences.project = as_text(json);
    if (key == "recent_projects") {
        for_each_element(json,
                         [&](const Json& each) { preferences.recent_projects.push_back(read_recent_project(each)); });
    }
    if (key == "views") {
        for_each_member(json, [&](std::string_view file, const Json& view) {
            preferences.views[std::string(file)] = read_view(view);
        });
    }
    if (key == "approved_commands") {
        for_each_member(json, [&](std::string_view project, const Json& command) {
            preferences.approved_commands[std::string(project)] = as_text(command);
        });
    }
    if (key == "shortcuts") {
        for_each_member(json, [&](std::string_view action, const Json& keys) {
            preferences.shortcuts[std::string(action)] = as_names(keys);
        });
    }
}

}  // namespace

Result<Preferences> load_preferences(const std::string& path) {
    Preferences preferences;
    if (!files::exists(path)) return preferences;
    const auto read = read_json_file(path, preferences_format, [&](const Json& root) {
        for_each_member(root, [&](std::string_view key, const Json& json) { read_preference(key, json, preferences); });
    });
    if (!read) return fail(read.error());
    return preferences;
}

Result<> save_preferences(const Preferences& preferences, const std::string& path) {
    JsonObject root = preferences_format.header();
    for (const auto& [key, flag] : switches) root.add(key, json_bool(preferences.*flag));
    root.add_number("grid", preferences.grid).add("recent_files", json_line(preferences.recent_files, json_string));
    root.add("prefabs", json_line(preferences.prefabs, json_string)).add_text("world", preferences.world);
    root.add_number("left_width", preferences.panels.left)
        .add_number("right_width", preferences.panels.right)
        .add_number("bottom_height", preferences.panels.bottom);
    root.add("window_size", json_vector(preferences.window_size)).add_number("ui_scale", preferences.ui_scale);
    if (!preferences.project.empty()) root.add_text("project", preferences.project);
    if (!preferences.recent_projects.empty())
        root.add("recent_projects", json_line(preferences.recent_projects, write_recent_project));
    JsonObject shortcuts;
    for (const auto& [action, keys] : preferences.shortcuts) shortcuts.add(action, json_line(keys, json_string));
    JsonObject views;
    for (const auto& [file, view] : preferences.views) views.add(file, write_view(view));
    JsonObject commands;
    for (const auto& [project, command] : preferences.approved_commands) commands.add_text(project, command);
    if (!commands.empty()) root.add("approved_commands", commands.block());
    if (!shortcuts.empty()) root.add("shortcuts", shortcuts.block());
    if (!views.empty()) root.add("views", views.block());
    return files::make_private_folder(paths::parent(path)).and_then([&] { return files::write(path, root.file()); });
}

}  // namespace apsis
