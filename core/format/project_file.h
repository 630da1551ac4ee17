#pragma once

#include <optional>

#include "core/base/file_reader.h"
#include "core/base/result.h"
#include "core/format/file_names.h"
#include "core/level/level.h"

/// The file that makes a folder a project.
namespace apsis {

/// What a game's levels share. A level names its own shared files, so that it opens alone; the project says which a new
/// level gets. Paths are as the file has them, and empty for none.
struct Project {
    /// In px/s². The default jump is tuned for it.
    static constexpr Vec2 ordinary_gravity{0, 1500};

    std::string name;
    std::string world;
    std::string levels;  ///< The folder in which a new level is saved.
    Names tunings;       ///< A new level gets the first.
    Names sprite_libraries;
    std::string types;
    std::string art;
    Names prefabs;  ///< The folders whose prefabs are in the palette. A new prefab is saved in the first.
    /// Only its own fields, its layers and its properties count.
    Settings new_level{.gravity = ordinary_gravity};
    Extras extras;
    std::string run;  ///< The command that starts the project's own game; empty for apsis-play.

    std::string folder;         ///< Absolute. Not saved.
    bool had_comments = false;  ///< A save would drop them.

    bool operator==(const Project&) const = default;

    /// The absolute form of one of its paths; empty stays empty.
    std::string resolve(const std::string& path) const;
    /// Its name, or else its folder's.
    std::string title() const;
};

/// Reads the bytes as if they were the file at `path`.
Result<Project> read_project(std::string bytes, const std::string& path, const files::Reader& reader = {});
std::string write_project(const Project& project);

/// Whether it is a project's file, or a folder that holds one.
bool is_project_path(const std::string& path);
/// The absolute path of the project's file, from that file's path or its folder's.
std::string project_file_at(const std::string& path);
/// Takes the file or its folder.
Result<Project> load_project(const std::string& path);

/// The file of the nearest project that a file or a folder lies in.
std::optional<std::string> find_project(const std::string& path);
/// The same from an absolute folder, through any reader.
std::optional<std::string> find_project_above(std::string folder, const files::Reader& reader);

}  // namespace apsis
