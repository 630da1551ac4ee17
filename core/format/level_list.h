#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/extras.h"
#include "core/base/file_reader.h"
#include "core/base/result.h"
#include "core/format/file_names.h"

/// The two files that list levels, a world and a bundle's manifest, and the levels of a project.
namespace apsis {

struct ListedLevel {
    std::string id;
    std::string path;  ///< Relative to the list's file.
    Extras extras;

    bool operator==(const ListedLevel&) const = default;
};

std::vector<std::string> ids_of(const std::vector<ListedLevel>& levels);
/// Each has its file's name as its id, with a number if that is taken.
std::vector<ListedLevel> listed_by_name(const std::vector<std::string>& level_paths);

/// A file that an import wrote.
struct ImportedFile {
    std::string id;  ///< What the source knows it by.
    std::string path;
    std::string copy;  ///< The name of its copy.

    bool operator==(const ImportedFile&) const = default;
};

/// What a world keeps of an import, so that it can be done again. Its paths are relative to the world's file.
struct KeptImport {
    std::string id;
    std::string source;
    std::string copies;  ///< The folder that has each file as the source alone last gave it.
    std::vector<ImportedFile> files;
    Extras choices;  ///< Only the importer knows what they mean.

    bool operator==(const KeptImport&) const = default;
};

struct LevelList {
    std::vector<ListedLevel> levels;  ///< In playing order.
    std::vector<std::string> files;   ///< Of a bundle: every file that the export wrote, but the manifest.
    Extras extras;
    bool had_comments = false;
    std::map<std::string, std::string> prefabs;  ///< Of a bundle: their paths, by the names that a game spawns.
    std::vector<KeptImport> imports;             ///< Of a world.

    bool operator==(const LevelList&) const = default;
};

Result<LevelList> load_world(const std::string& path);
/// `name` starts any error.
Result<LevelList> read_world(std::string bytes, const std::string& name);
std::string write_world(const LevelList& list);

Result<LevelList> load_manifest(const std::string& folder);
Result<LevelList> read_manifest(std::string bytes, const std::string& name);
std::string write_manifest(const LevelList& list);

bool is_world_path(const std::string& path);
/// Whether it is a manifest, or a folder that is no project's.
bool is_bundle_path(const std::string& path);
/// Whether it is a world, a bundle or a project.
bool lists_levels(const std::string& path);
/// What one of those lists, with paths that lead from where `path` does. A project lists what its world does, and with
/// no world every level in its folder.
Result<std::vector<ListedLevel>> listed_in(const std::string& path);

/// The levels of a world, a bundle or a project, or a level alone under its file's name, with absolute paths. There is
/// at least one, and no id is used twice.
Result<std::vector<ListedLevel>> list_levels(const std::string& path);
/// Only the one with an id, if that is given.
Result<std::vector<ListedLevel>> list_levels(const std::string& path, const std::optional<std::string>& id);
/// The same as `list_levels`, through any reader. An archive's folders cannot be listed, so a project in one needs a
/// world.
Result<std::vector<ListedLevel>> list_levels_through(const files::Reader& reader, const std::string& path);

}  // namespace apsis
