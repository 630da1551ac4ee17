#include "editor/controller/preferences_file.h"

#include <algorithm>
#include <array>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/reading.h"

namespace apsis {
namespace {

constexpr FileFormat preferences_format{"apsis-preferences"};

constexpr std::array<std::pair<std::string_view, bool Preferences::*>, 18> switches{{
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
    {"show_gravity", &Preferences::show_gravity},
    {"show_wires", &Preferences::show_wires},
    {"show_height_lines", &Preferences::show_height_lines},
    {"show_grid", &Preferences::show_grid},
    {"snap", &Preferences::snap},
    {"camera_turns", &Preferences::camera_turns},
    {"keys_follow_screen", &Preferences::keys_follow_screen},
}};

Names as_names(const Json& json) {
    Names names;
    for (const Json& name : as_array(json)) names.push_back(as_text(name));
    return names;
}

LevelView read_view(const Json& json) {
    LevelView view;
    for_each_member(json, [&](const Json& member) {
        if (member.key == "centre") view.centre = as_point(member);
        if (member.key == "zoom") view.zoom = std::clamp(as_number(member), 0.001, 100.0);
        if (member.key == "layer") view.layers.active = as_text(member);
        if (member.key != "hidden" && member.key != "locked") return;
        for (const std::string& id : as_names(member))
            (member.key == "hidden" ? view.layers.hidden : view.layers.locked).insert(id);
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

void read_layout(const Json& member, Preferences& preferences) {
    const auto size = [&] { return std::clamp(as_number(member), 150.0, 4000.0); };
    if (member.key == "left_width") preferences.panels.left = size();
    if (member.key == "right_width") preferences.panels.right = size();
    if (member.key == "bottom_height") preferences.panels.bottom = size();
    if (member.key == "window_size")
        preferences.window_size = Box{{640, 420}, {16'384, 16'384}}.nearest(as_vector(member));
    if (member.key == "ui_scale")
        preferences.ui_scale = std::clamp(as_number(member), Preferences::least_scale, Preferences::most_scale);
}

void read_member(const Json& member, Preferences& preferences) {
    read_layout(member, preferences);
    for (const auto& [key, flag] : switches) {
        if (member.key == key) preferences.*flag = as_bool(member);
    }
    if (member.key == "grid") preferences.grid = std::clamp(as_number(member), 1.0, 1024.0);
    if (member.key == "recent_files") preferences.recent_files = as_names(member);
    if (member.key == "prefabs") preferences.prefabs = as_names(member);
    if (member.key == "world") preferences.world = as_text(member);
    if (member.key == "views")
        for_each_member(member, [&](const Json& view) { preferences.views[view.key] = read_view(view); });
    if (member.key == "shortcuts")
        for_each_member(member, [&](const Json& keys) { preferences.shortcuts[keys.key] = as_names(keys); });
}

}  // namespace

Result<Preferences> load_preferences(const std::string& path) {
    Preferences preferences;
    if (!files::exists(path)) return preferences;
    const auto read = read_json_file(path, preferences_format, [&](const Json& root) {
        for_each_member(root, [&](const Json& member) { read_member(member, preferences); });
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
    JsonObject shortcuts;
    for (const auto& [action, keys] : preferences.shortcuts) shortcuts.add(action, json_line(keys, json_string));
    JsonObject views;
    for (const auto& [file, view] : preferences.views) views.add(file, write_view(view));
    if (!shortcuts.empty()) root.add("shortcuts", shortcuts.block());
    if (!views.empty()) root.add("views", views.block());
    return files::make_private_folder(paths::parent(path)).and_then([&] { return files::write(path, root.file()); });
}

}  // namespace apsis
