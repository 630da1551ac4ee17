#include "editor/convert/maps/tiled/tiled_project.h"

#include <algorithm>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/art/art.h"

namespace apsis {
namespace {

/// What Tiled calls the files of types that it exports, and that it kept apart from the project before 1.9.
constexpr std::array<std::string_view, 3> usual_files_of_types{"objecttypes.xml", "objecttypes.json",
                                                               "propertytypes.json"};

template <class IsWanted>
Names files_beside(const std::string& path, IsWanted is_wanted) {
    const std::string folder = paths::parent(path);
    Names found;
    for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{})) {
        if (!entry.is_folder && is_wanted(entry.name)) found.push_back(paths::join(folder, entry.name));
    }
    return found;
}

bool project_lists_map(const std::string& project, const std::string& map) {
    try {
        const ForeignFile file = ForeignFile::linked(project);
        return std::ranges::any_of(file.root()["folders"].items(),
                                   [&](Node folder) { return paths::is_within(map, file.resolve(folder.text())); });
    } catch (const Refusal&) {
        return false;
    }
}

/// Empty if there is none. Of several in one folder, it is the first that has the map in its own folders.
std::string nearest_tiled_project(const std::string& map) {
    for (std::string path = map; !path.empty() && paths::parent(path) != path; path = paths::parent(path)) {
        const Names projects = files_beside(path, is_tiled_project_path);
        if (projects.empty()) continue;
        const auto owner =
            std::ranges::find_if(projects, [&](const std::string& one) { return project_lists_map(one, map); });
        return owner == projects.end() ? projects.front() : *owner;
    }
    return "";
}

bool is_usual_file_of_types(const std::string& name) {
    return std::ranges::count(usual_files_of_types, lower_case(name)) > 0;
}

}  // namespace

bool is_tiled_project_path(const std::string& path) {
    return lower_case(path).ends_with(".tiled-project");
}

TiledValues tiled_values_in(const ForeignFile& file, Node values, Node types) {
    TiledValues all;
    for (const Node item : values.items()) {
        if (values.is_object()) {
            all.push_back({&file, std::string(item.key()), types[item.key()].text(), "", item});
        } else if (item.is_object()) {
            // A map spells it one way, and a project the other.
            const Node custom = item["propertytype"] ? item["propertytype"] : item["propertyType"];
            all.push_back({&file, item["name"].text(), lower_case(trimmed(item["type"].text())), custom.text(),
                           item["value"], item});
        } else {
            all.push_back({.file = &file, .value = item});
        }
    }
    return all;
}

TiledValues tiled_values_of(const ForeignFile& file, Node owner) {
    return tiled_values_in(file, owner["properties"], owner["propertytypes"]);
}

void TiledProject::load(const std::string& path, const std::string& map, Notes& dropped) {
    const std::string project = path.empty() ? nearest_tiled_project(map) : path;
    if (!project.empty()) add_file(project, dropped);
    for (const std::string& neighbour : {project, map}) {
        if (neighbour.empty()) continue;
        for (const std::string& found : files_beside(neighbour, is_usual_file_of_types)) add_file(found, dropped);
    }
}

void TiledProject::add_file(const std::string& path, Notes& dropped) {
    if (std::ranges::count(files_, path, &ForeignFile::path) > 0) return;
    try {
        const ForeignFile& file = files_.emplace_back(ForeignFile::linked(path));
        const Node root = file.root();
        for (const Node list :
             root.is_list() ? std::vector{root} : std::vector{root["propertyTypes"], root["objecttypes"]}) {
            for (const Node type : list.items()) add_type(file, type);
        }
        const bool is_first_file = files_.size() == 1;
        if (is_first_file && root.is_object() && !root["objectTypesFile"].text().empty())
            add_file(file.resolve(root["objectTypesFile"].text()), dropped);
    } catch (const Refusal& refusal) {
        dropped.add("The classes in " + in_quotes(paths::file_name(path)) + ": " + refusal.what());
    }
}

void TiledProject::add_type(const ForeignFile& file, Node type) {
    const std::string name = type["name"].text();
    if (name.empty()) return;
    if (type["values"] || type["type"].text() == "enum") {
        TiledEnum read{.is_text = type["storageType"].text() != "int", .is_flags = type["valuesAsFlags"].flag()};
        for (const Node value : type["values"].items()) read.values.push_back(value.text());
        enums_.try_emplace(name, std::move(read));
        return;
    }
    const bool is_old_object_type = !type["type"];
    const auto is_object_use = [](Node use) { return use.text() == "object"; };
    // Only a project's own numbers are sure to differ.
    const bool has_number = type["id"] && file.root().is_object();
    classes_.try_emplace(name,
                         TiledClass{has_number ? "class" + type["id"].text() : name, type["color"],
                                    is_old_object_type || std::ranges::any_of(type["useAs"].items(), is_object_use),
                                    tiled_values_in(file, type[is_old_object_type ? "properties" : "members"])});
}

const TiledClass* TiledProject::class_named(const std::string& name) const {
    return find_named(classes_, name);
}

const TiledEnum* TiledProject::enum_named(const std::string& name) const {
    return find_named(enums_, name);
}

Names TiledProject::files() const {
    Names paths;
    for (const ForeignFile& file : files_) paths.push_back(file.path());
    return paths;
}

}  // namespace apsis
