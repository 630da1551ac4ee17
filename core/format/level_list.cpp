#include "core/format/level_list.h"

#include <fmt/core.h>

#include <set>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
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

JsonObject write_list(const LevelList& list, FileFormat format) {
    std::vector<std::string> levels;
    levels.reserve(list.levels.size());
    for (const ListedLevel& level : list.levels)
        levels.push_back(JsonObject().add_text("id", level.id).add_text("path", level.path).add(level.extras).line());
    return format.header().add(list.extras).add("levels", json_block(levels));
}

Result<LevelList> load_list(const std::string& path, FileFormat format) {
    LevelList list;
    const auto read = read_json_file(path, format, [&](const Json& root) {
        for_each_member(root, [&](std::string_view key, const Json& member) {
            if (key == "levels") {
                for_each_element(member, [&](const Json& level) { list.levels.push_back(read_listed(level)); });
            } else if (key == "files" && format.name == bundle_format.name) {
                for_each_element(member, [&](const Json& file) { list.files.push_back(as_text(file)); });
            } else if (!is_header(key)) {
                list.extras.push_back(extra_of(key, member));
            }
        });
    });
    if (!read) return fail(read.error());
    list.had_comments = read->had_comments;
    return list;
}

}  // namespace

Result<LevelList> load_world(const std::string& path) {
    return load_list(path, world_format);
}

Result<LevelList> load_manifest(const std::string& folder) {
    const std::string path = paths::join(folder, manifest_name);
    if (!files::exists(path)) {
        return fail(fmt::format("{}: it is a folder with no {}, so it is not a bundle.", folder, manifest_name));
    }
    return load_list(path, bundle_format);
}

std::string write_world(const LevelList& list) {
    return write_list(list, world_format).file();
}

std::string write_manifest(const LevelList& list) {
    std::vector<std::string> names;
    names.reserve(list.files.size());
    for (const std::string& file : list.files) names.push_back(json_string(file));
    return write_list(list, bundle_format).add("files", json_block(names)).file();
}

bool is_bundle_path(const std::string& path) {
    return files::is_folder(path) || paths::file_name(path) == manifest_name;
}

Result<std::vector<ListedLevel>> listed_in(const std::string& path) {
    const bool is_folder = files::is_folder(path);
    const FileFormat format = is_bundle_path(path) ? bundle_format : world_format;
    Result<LevelList> list = is_folder ? load_manifest(path) : load_list(path, format);
    if (!list) return fail(list.error());
    const std::string folder = is_folder ? path : paths::parent(path);
    for (ListedLevel& level : list->levels) level.path = paths::join(folder, level.path);
    return std::move(list->levels);
}

bool is_world_path(const std::string& path) {
    return lower_case(path).ends_with(paths::world_ending) && !files::is_folder(path);
}

Result<std::vector<ListedLevel>> list_levels(const std::string& path) {
    if (!is_bundle_path(path) && !is_world_path(path))
        return std::vector<ListedLevel>{{paths::stem(path), files::absolute(path)}};
    Result<std::vector<ListedLevel>> levels = listed_in(files::exists(path) ? files::absolute(path) : path);
    if (!levels) return levels;
    if (levels->empty()) return fail(path + ": it lists no levels.");
    std::set<std::string> ids;
    for (const ListedLevel& level : *levels) {
        if (ids.contains(level.id)) return fail(path + ": the level id " + in_quotes(level.id) + " is used twice.");
        ids.insert(level.id);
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

std::vector<std::string> ids_of(const std::vector<ListedLevel>& levels) {
    std::vector<std::string> ids;
    ids.reserve(levels.size());
    for (const ListedLevel& level : levels) ids.push_back(level.id);
    return ids;
}

}  // namespace apsis
