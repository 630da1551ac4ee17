#include "core/format/level_list.h"

#include <fmt/core.h>

#include <set>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/field_json.h"
#include "core/format/project_file.h"
#include "core/format/project_listing.h"
#include "core/format/reading.h"

namespace apsis {
namespace {

ListedLevel read_listed(const Json& json) {
    if (!find_member(json, "id") || !find_member(json, "path"))
        throw BadValue(json, R"(must have an "id" and a "path".)");
    ListedLevel level;
    for_each_member(json, [&](std::string_view key, const Json& member) {
        if (key == "id") {
            level.id = as_text(member);
        } else if (key == "path") {
            level.path = paths::with_forward_slashes(as_text(member));
        } else {
            level.extras.push_back(extra_of(key, member));
        }
    });
    return level;
}

std::string required_path(const Json& object, std::string_view key) {
    return paths::with_forward_slashes(as_text(required_member(object, key)));
}

KeptImport read_kept_import(const Json& json) {
    KeptImport kept{as_text(required_member(json, "id")), required_path(json, "source"), required_path(json, "copies")};
    for_each_member(json, [&](std::string_view key, const Json& member) {
        if (key == "files") {
            for_each_element(member, [&](const Json& file) {
                kept.files.push_back(
                    {as_text(required_member(file, "id")), required_path(file, "path"), required_path(file, "copy")});
            });
        } else if (key != "id" && key != "source" && key != "copies") {
            kept.choices.push_back(extra_of(key, member));
        }
    });
    sort_extras(kept.choices);
    return kept;
}

/// With a choice or a file on each line, so that a change to one is a change of one line.
std::string write_kept_import(const KeptImport& kept) {
    std::string text = fmt::format("{{\"id\": {}, \"source\": {}, \"copies\": {},", json_string(kept.id),
                                   json_string(kept.source), json_string(kept.copies));
    for (const Extra& choice : kept.choices)
        text += fmt::format("\n      {}: {},", json_string(choice.key), choice.json);
    text += "\n      \"files\": [";
    for (const ImportedFile& file : kept.files) {
        text += &file == kept.files.data() ? "\n        " : ",\n        ";
        text += JsonObject().add_text("id", file.id).add_text("path", file.path).add_text("copy", file.copy).line();
    }
    return text + "]}";
}

JsonObject write_list(const LevelList& list, FileFormat format) {
    std::vector<std::string> levels;
    levels.reserve(list.levels.size());
    for (const ListedLevel& level : list.levels)
        levels.push_back(JsonObject().add_text("id", level.id).add_text("path", level.path).add(level.extras).line());
    return format.header().add(list.extras).add("levels", json_block(levels));
}

Result<LevelList> read_list(std::string bytes, const std::string& name, FileFormat format) {
    LevelList list;
    const auto read = read_json_bytes(std::move(bytes), name, format, [&](const Json& root) {
        for_each_member(root, [&](std::string_view key, const Json& member) {
            if (key == "levels") {
                for_each_element(member, [&](const Json& level) { list.levels.push_back(read_listed(level)); });
            } else if (key == "files" && format.name == bundle_format.name) {
                for_each_element(member, [&](const Json& file) { list.files.push_back(as_text(file)); });
            } else if (key == "prefabs" && format.name == bundle_format.name) {
                for_each_member(member, [&](std::string_view prefab, const Json& path) {
                    list.prefabs[std::string(prefab)] = paths::with_forward_slashes(as_text(path));
                });
            } else if (key == "imports" && format.name == world_format.name) {
                for_each_element(member, [&](const Json& kept) { list.imports.push_back(read_kept_import(kept)); });
            } else if (!is_header(key)) {
                list.extras.push_back(extra_of(key, member));
            }
        });
    });
    if (!read) return fail(read.error());
    list.had_comments = read->had_comments;
    return list;
}

Result<LevelList> load_list(const std::string& path, FileFormat format, const files::Reader& reader = files::read) {
    return reader(path).and_then([&](std::string bytes) { return read_list(std::move(bytes), path, format); });
}

Result<std::vector<ListedLevel>> listed_in_file(const std::string& path, FileFormat format,
                                                const files::Reader& reader = files::read) {
    Result<LevelList> list = load_list(path, format, reader);
    if (!list) return fail(list.error());
    for (ListedLevel& level : list->levels) level.path = paths::join(paths::parent(path), level.path);
    return std::move(list->levels);
}

Result<std::vector<ListedLevel>> listed_in_project(const std::string& path) {
    const Result<Project> project = load_project(path);
    if (!project) return fail(project.error());
    const std::string world = project->resolve(project->world);
    // A pipe or a device might never end.
    if (files::exists(world) && !files::is_file(world)) return fail(world + ": cannot be read: it is not a file.");
    if (!world.empty()) return listed_in_file(world, world_format);
    return list_project(project->folder).map([](const ProjectListing& listing) {
        return listed_by_name(listing.of_kind(FileKind::level));
    });
}

Result<std::vector<ListedLevel>> listed_in_archived_project(const std::string& path, const files::Reader& archive) {
    const Result<Project> project =
        archive(path).and_then([&](std::string bytes) { return read_project(std::move(bytes), path, archive); });
    if (!project) return fail(project.error());
    if (project->world.empty()) return fail(path + ": it names no world, and a game's reader cannot list its levels.");
    return listed_in_file(project->resolve(project->world), world_format, archive);
}

Result<std::vector<ListedLevel>> listed_in_archive(const std::string& path, const files::Reader& archive) {
    const FileKind kind = kind_of_file(path);
    if (paths::file_name(path) == manifest_name) return listed_in_file(path, bundle_format, archive);
    if (kind == FileKind::world) return listed_in_file(path, world_format, archive);
    if (kind == FileKind::project) return listed_in_archived_project(path, archive);
    // An archive does not say what is a folder, so any other path may be one.
    if (kind != FileKind::level) {
        for (const char* name : {manifest_name, project_file_name}) {
            const std::string inside = paths::join(path, name);
            if (archive.has(inside)) return listed_in_archive(inside, archive);
        }
    }
    return std::vector<ListedLevel>{{paths::stem(path), path}};
}

/// `path` starts any error.
Result<> check_ids_of_listed(const std::vector<ListedLevel>& levels, const std::string& path) {
    if (levels.empty()) return fail(path + ": it lists no levels.");
    std::set<std::string> ids;
    for (const ListedLevel& level : levels) {
        if (ids.contains(level.id)) return fail(path + ": the level id " + in_quotes(level.id) + " is used twice.");
        ids.insert(level.id);
    }
    return {};
}

}  // namespace

std::vector<ListedLevel> listed_by_name(const std::vector<std::string>& level_paths) {
    std::vector<ListedLevel> levels;
    std::set<std::string> ids;
    for (const std::string& path : level_paths) {
        const std::string id =
            unused_name(paths::stem(path), [&](const std::string& name) { return ids.contains(name); });
        ids.insert(id);
        levels.push_back({id, path});
    }
    return levels;
}

Result<LevelList> read_world(std::string bytes, const std::string& name) {
    return read_list(std::move(bytes), name, world_format);
}

Result<LevelList> load_world(const std::string& path) {
    return load_list(path, world_format);
}

Result<LevelList> load_manifest(const std::string& folder) {
    const std::string path = paths::join(folder, manifest_name);
    if (!files::exists(path)) {
        return fail(fmt::format("{}: it is a folder with no {}, so it is not a bundle, nor a project, which has an {}.",
                                folder, manifest_name, project_file_name));
    }
    return load_list(path, bundle_format);
}

Result<LevelList> read_manifest(std::string bytes, const std::string& name) {
    return read_list(std::move(bytes), name, bundle_format);
}

std::string write_world(const LevelList& list) {
    JsonObject root = write_list(list, world_format);
    std::vector<std::string> imports;
    std::ranges::transform(list.imports, std::back_inserter(imports), write_kept_import);
    if (!imports.empty()) root.add("imports", json_block(imports));
    return root.file();
}

std::string write_manifest(const LevelList& list) {
    std::vector<std::string> names;
    names.reserve(list.files.size());
    for (const std::string& file : list.files) names.push_back(json_string(file));
    JsonObject prefabs;
    for (const auto& [name, path] : list.prefabs) prefabs.add_text(name, path);
    JsonObject root = write_list(list, bundle_format);
    if (!prefabs.empty()) root.add("prefabs", prefabs.block());
    return root.add("files", json_block(names)).file();
}

bool is_bundle_path(const std::string& path) {
    if (!files::is_folder(path)) return paths::file_name(path) == manifest_name;
    return files::exists(paths::join(path, manifest_name)) || !is_project_path(path);
}

bool lists_levels(const std::string& path) {
    return is_bundle_path(path) || is_world_path(path) || is_project_path(path);
}

Result<std::vector<ListedLevel>> listed_in(const std::string& path) {
    if (!is_bundle_path(path))
        return is_project_path(path) ? listed_in_project(path) : listed_in_file(path, world_format);
    if (!files::is_folder(path)) return listed_in_file(path, bundle_format);
    return load_manifest(path).map([&](LevelList list) {
        for (ListedLevel& level : list.levels) level.path = paths::join(path, level.path);
        return std::move(list.levels);
    });
}

bool is_world_path(const std::string& path) {
    return lower_case(path).ends_with(paths::world_ending) && !files::is_folder(path);
}

Result<std::vector<ListedLevel>> list_levels(const std::string& path) {
    if (!lists_levels(path)) return std::vector<ListedLevel>{{paths::stem(path), files::absolute(path)}};
    Result<std::vector<ListedLevel>> levels = listed_in(files::exists(path) ? files::absolute(path) : path);
    if (!levels) return levels;
    const Result<> sound = check_ids_of_listed(*levels, path);
    if (!sound) return fail(sound.error());
    for (const ListedLevel& level : *levels) {
        // A pipe or a device might never end.
        if (files::exists(level.path) && !files::is_file(level.path))
            return fail(level.path + ": cannot be read: it is not a file.");
    }
    return levels;
}

Result<std::vector<ListedLevel>> list_levels(const std::string& path, const std::optional<std::string>& id) {
    Result<std::vector<ListedLevel>> levels = list_levels(path);
    if (!levels || !id) return levels;
    std::erase_if(*levels, [&](const ListedLevel& level) { return level.id != *id; });
    if (levels->empty()) return fail(path + ": no level has the id " + in_quotes(*id) + ".");
    return levels;
}

Result<std::vector<ListedLevel>> list_levels_through(const files::Reader& reader, const std::string& path) {
    if (!reader.is_archive()) return list_levels(path);
    Result<std::vector<ListedLevel>> levels = listed_in_archive(reader.absolute(path), reader);
    if (!levels) return levels;
    return check_ids_of_listed(*levels, path).map([&] { return std::move(*levels); });
}

std::vector<std::string> ids_of(const std::vector<ListedLevel>& levels) {
    std::vector<std::string> ids;
    ids.reserve(levels.size());
    for (const ListedLevel& level : levels) ids.push_back(level.id);
    return ids;
}

}  // namespace apsis
