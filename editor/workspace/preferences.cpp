#include "editor/workspace/preferences.h"

#include <algorithm>
#include <array>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/reading.h"

namespace apsis {
namespace {

constexpr FileFormat preferences_format{"apsis-preferences"};

constexpr std::array<std::pair<std::string_view, bool Preferences::*>, 8> switches{{
    {"show_debug", &Preferences::show_debug},
    {"show_gravity", &Preferences::show_gravity},
    {"show_wires", &Preferences::show_wires},
    {"show_height_lines", &Preferences::show_height_lines},
    {"show_grid", &Preferences::show_grid},
    {"snap", &Preferences::snap},
    {"camera_turns", &Preferences::camera_turns},
    {"keys_follow_screen", &Preferences::keys_follow_screen},
}};

void read_member(const Json& member, Preferences& preferences) {
    for (const auto& [key, flag] : switches) {
        if (member.key == key) preferences.*flag = as_bool(member);
    }
    if (member.key == "grid") preferences.grid = std::clamp(as_number(member), 1.0, 1024.0);
    if (member.key != "recent_files") return;
    for (const Json& path : as_array(member)) preferences.recent_files.push_back(as_text(path));
}

}  // namespace

void Preferences::add_recent(const std::string& path) {
    constexpr std::size_t most = 10;
    recent_files.insert(recent_files.begin(), path);
    recent_files.erase(std::remove(recent_files.begin() + 1, recent_files.end(), recent_files.front()),
                       recent_files.end());
    if (recent_files.size() > most) recent_files.resize(most);
}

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
    return files::make_folder(paths::parent(path)).and_then([&] { return files::write(path, root.file()); });
}

}  // namespace apsis
