#include "core/format/prefab_names.h"

#include <algorithm>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_list.h"
#include "core/format/project_file.h"
#include "core/format/project_listing.h"
#include "core/level/links.h"

namespace apsis {
namespace {

/// Where a level's prefabs are looked for.
struct PrefabPlaces {
    bool is_bundle = false;
    Names project_folders;
    std::optional<std::string> own_folder;      ///< A level that has never been saved has none.
    std::map<std::string, std::string> listed;  ///< By a bundle's manifest, or else by the level's instances.
};

/// A bundle's levels lie in a folder beside its manifest.
std::optional<std::string> manifest_above(const std::string& folder, const files::Reader& reader) {
    if (paths::file_name(folder) != bundled_levels_folder) return std::nullopt;
    std::string manifest = paths::join(paths::parent(folder), manifest_name);
    return reader.has(manifest) ? std::optional(std::move(manifest)) : std::nullopt;
}

Result<PrefabPlaces> places_in_bundle(const std::string& manifest, const files::Reader& reader) {
    const Result<LevelList> list =
        reader(manifest).and_then([&](std::string bytes) { return read_manifest(std::move(bytes), manifest); });
    if (!list) return fail(list.error());
    PrefabPlaces places{.is_bundle = true};
    for (const auto& [name, path] : list->prefabs) places.listed[name] = paths::join(paths::parent(manifest), path);
    return places;
}

Result<PrefabPlaces> prefab_places_of(const Level& level, const files::Reader& reader) {
    PrefabPlaces places;
    for (const std::string& path : shared_paths(level.settings())) {
        if (kind_of_file(path) == FileKind::prefab) places.listed.try_emplace(paths::stem(path), path);
    }
    if (!reader.is_archive() && level.settings().folder.empty()) return places;

    const std::string& folder = reader.is_archive() ? reader.level_folder() : level.settings().folder;
    if (const std::optional<std::string> manifest = manifest_above(folder, reader))
        return places_in_bundle(*manifest, reader);
    places.own_folder = folder;
    const std::optional<std::string> file = find_project_above(folder, reader);
    if (!file) return places;
    const Result<Project> project =
        reader(*file).and_then([&](std::string bytes) { return read_project(std::move(bytes), *file, reader); });
    if (!project) return fail(project.error());
    for (const std::string& prefabs : project->prefabs) places.project_folders.push_back(project->resolve(prefabs));
    return places;
}

/// Whether it stays inside any folder that it is looked for in.
bool is_prefab_name(std::string_view name) {
    constexpr std::string_view barred("\\\0", 2);
    const std::string parts = "/" + std::string(name) + "/";
    return name.find_first_of(barred) == std::string_view::npos && parts.find("//") == std::string::npos &&
           parts.find("/.") == std::string::npos;
}

std::optional<std::string> find_prefab(const std::string& name, const PrefabPlaces& places,
                                       const files::Reader& reader) {
    if (is_prefab_name(name)) {
        Names folders = places.project_folders;
        if (places.own_folder && name.find('/') == std::string::npos) folders.push_back(*places.own_folder);
        for (const std::string& folder : folders) {
            std::string path = paths::join(folder, name + paths::prefab_ending);
            if (reader.has(path)) return path;
        }
    }
    const auto listed = places.listed.find(name);
    return listed == places.listed.end() ? std::nullopt : std::optional(listed->second);
}

/// More than mean a prefab, since any file's stem may be among them.
Names likely_prefab_names(const PrefabPlaces& places) {
    Names names;
    for (const auto& [name, path] : places.listed) names.push_back(name);
    for (const std::string& folder : places.project_folders) {
        const ProjectListing listing = list_project(folder).value_or(ProjectListing{});
        for (const std::string& path : listing.of_kind(FileKind::prefab)) {
            const std::string inner_folder = paths::relative(paths::parent(path), listing.folders.front());
            names.push_back(paths::join(inner_folder, paths::stem(path)));
        }
    }
    if (!places.own_folder) return names;
    for (const files::Entry& entry : files::list(*places.own_folder).value_or(std::vector<files::Entry>{})) {
        if (kind_of_file(entry.name) == FileKind::prefab) names.push_back(paths::stem(entry.name));
    }
    return names;
}

}  // namespace

Result<std::string> prefab_named(std::string_view name, const Level& level, const files::Reader& reader) {
    const Result<PrefabPlaces> places = prefab_places_of(level, reader);
    if (!places) return fail(places.error());
    std::optional<std::string> path = find_prefab(std::string(name), *places, reader);
    if (path) return std::move(*path);
    const std::string missing = "No prefab is named " + in_quotes(name);
    if (places->is_bundle) return fail(missing + " in the bundle.");
    return fail(missing + " in the project's prefab folders, beside the level, or among those that it uses.");
}

std::map<std::string, std::string> named_prefabs(const Level& level) {
    const files::Reader disk;
    const PrefabPlaces places = prefab_places_of(level, disk).value_or(PrefabPlaces{});
    std::map<std::string, std::string> named;
    for (const std::string& name : likely_prefab_names(places)) {
        if (const std::optional<std::string> path = find_prefab(name, places, disk)) named[name] = *path;
    }
    return named;
}

}  // namespace apsis
