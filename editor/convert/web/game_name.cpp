#include "editor/convert/web/game_name.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/paths.h"
#include "core/format/level_list.h"
#include "core/format/project_file.h"

namespace apsis {
namespace {

std::string storage_key_of(const std::string& words) {
    Hash hash;
    hash.add_text(words);
    return hash.text();
}

std::string title_of_lone_level(const BundledLevel& lone) {
    const std::string& name = lone.level.settings().name;
    return name.empty() ? lone.id : name;
}

/// A project that cannot be read counts as none.
std::optional<Project> project_holding(const std::string& path) {
    const std::optional<std::string> file = find_project(path);
    if (!file) return std::nullopt;
    Result<Project> project = load_project(*file);
    return project ? std::optional(std::move(*project)) : std::nullopt;
}

}  // namespace

GameName name_of_game(const std::string& source, std::span<const BundledLevel> levels) {
    const std::string level_title = levels.empty() ? "" : title_of_lone_level(levels.front());
    if (source.empty()) return {level_title, storage_key_of(level_title)};

    std::string path = files::absolute(source);
    if (paths::file_name(path) == manifest_name) path = paths::parent(path);
    const bool is_one_level = !lists_levels(path);
    const std::optional<Project> project = project_holding(path);
    if (!project) return {is_one_level ? level_title : paths::stem(path), storage_key_of(path)};

    // A project plays its world, so the two are one game.
    if (is_project_path(path)) path = project->world.empty() ? project->folder : project->resolve(project->world);
    return {is_one_level ? level_title : project->title(),
            storage_key_of(project->title() + "\n" + paths::relative(path, project->folder))};
}

}  // namespace apsis
