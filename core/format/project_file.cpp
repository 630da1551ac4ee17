#include "core/format/project_file.h"

#include <array>
#include <span>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/field_json.h"

namespace apsis {
namespace {

constexpr std::array<std::pair<std::string_view, std::string Project::*>, 4> project_paths{{
    {"world", &Project::world},
    {"levels", &Project::levels},
    {"types", &Project::types},
    {"art", &Project::art},
}};

constexpr std::array<std::pair<std::string_view, Names Project::*>, 3> project_path_lists{{
    {"tunings", &Project::tunings},
    {"sprite_libraries", &Project::sprite_libraries},
    {"prefabs", &Project::prefabs},
}};

Names as_paths(const Json& list) {
    Names found;
    for_each_element(list, [&](const Json& path) {
        if (as_text(path).empty()) must_be(path, "a path");
        found.push_back(paths::with_forward_slashes(as_text(path)));
    });
    return found;
}

void read_new_level(const Json& object, Settings& settings) {
    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (key == "layers") {
            for_each_element(json,
                             [&](const Json& layer) { settings.layers.push_back(read_fields(layer, layer_fields())); });
        } else {
            read_field(key, json, settings_fields(), settings);
        }
    });
    sort_extras(settings.extras);
}

JsonObject write_new_level(const Settings& settings) {
    JsonObject object;
    write_fields(object, settings_fields(), settings, Project{}.new_level);
    const auto write_layer = [](const Layer& layer) { return write_fields(layer_fields(), layer); };
    if (!settings.layers.empty()) object.add("layers", json_line(settings.layers, write_layer));
    if (!settings.properties.empty()) object.add("properties", write_properties(settings.properties));
    return object.add(settings.extras);
}

void read_project_member(std::string_view key, const Json& json, Project& project) {
    const auto has_key = [key](const auto& entry) { return entry.first == key; };
    const std::span single_paths(project_paths);
    const std::span lists(project_path_lists);
    const auto path = std::ranges::find_if(single_paths, has_key);
    const auto list = std::ranges::find_if(lists, has_key);
    if (path != single_paths.end()) {
        project.*path->second = paths::with_forward_slashes(as_text(json));
    } else if (list != lists.end()) {
        project.*list->second = as_paths(json);
    } else if (key == "name") {
        project.name = as_text(json);
    } else if (key == "run") {
        project.run = as_text(json);
    } else if (key == "new_level") {
        read_new_level(json, project.new_level);
    } else if (!is_header(key)) {
        project.extras.push_back(extra_of(key, json));
    }
}

}  // namespace

std::string Project::resolve(const std::string& path) const {
    return path.empty() ? path : paths::join(folder, path);
}

std::string Project::title() const {
    return name.empty() ? paths::file_name(folder) : name;
}

Result<Project> read_project(std::string bytes, const std::string& path, const files::Reader& reader) {
    Project project{.folder = paths::parent(reader.absolute(path))};
    const Result<ReadNotes> notes = read_json_bytes(std::move(bytes), path, project_format, [&](const Json& root) {
        for_each_member(root, [&](std::string_view key, const Json& json) { read_project_member(key, json, project); });
    });
    if (!notes) return fail(notes.error());
    sort_extras(project.extras);
    project.had_comments = notes->had_comments;
    return project;
}

std::string write_project(const Project& project) {
    JsonObject root = project_format.header();
    if (!project.name.empty()) root.add_text("name", project.name);
    for (const auto& [key, path] : project_paths) {
        if (!(project.*path).empty()) root.add_text(key, project.*path);
    }
    for (const auto& [key, list] : project_path_lists) {
        std::vector<std::string> elements;
        std::ranges::transform(project.*list, std::back_inserter(elements), json_string);
        if (!elements.empty()) root.add(key, json_block(elements));
    }
    if (!project.run.empty()) root.add_text("run", project.run);
    const JsonObject new_level = write_new_level(project.new_level);
    if (!new_level.empty()) root.add("new_level", new_level.block());
    return root.add(project.extras).file();
}

bool is_project_path(const std::string& path) {
    if (files::is_folder(path)) return files::is_file(paths::join(path, project_file_name));
    return paths::file_name(path) == project_file_name;
}

std::string project_file_at(const std::string& path) {
    return files::absolute(files::is_folder(path) ? path + "/" + project_file_name : path);
}

Result<Project> load_project(const std::string& path) {
    const std::string file = project_file_at(path);
    return files::read_named(file).and_then([&](std::string bytes) { return read_project(std::move(bytes), file); });
}

std::optional<std::string> find_project(const std::string& path) {
    return find_project_above(paths::parent(project_file_at(path)), {});
}

std::optional<std::string> find_project_above(std::string folder, const files::Reader& reader) {
    while (!reader.has(paths::join(folder, project_file_name))) {
        if (folder == paths::parent(folder)) return std::nullopt;
        folder = paths::parent(folder);
    }
    return paths::join(folder, project_file_name);
}

}  // namespace apsis
