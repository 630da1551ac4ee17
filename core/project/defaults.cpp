#include "core/project/defaults.h"

#include "core/analysis/presets.h"
#include "core/base/paths.h"
#include "core/format/level_file.h"
#include "core/format/types_file.h"
#include "core/level/art/level_art.h"
#include "core/level/field.h"
#include "core/level/links.h"

namespace apsis {
namespace {

Level with_tuning_file(Level level, const std::string& path, const files::Reader& reader) {
    Settings settings = level.settings();
    settings.player_base = {path};
    level.set(std::move(settings));
    return with_shared_files_read(level, reader);
}

Level with_sprite_library(Level level, const std::string& path, const files::Reader& reader) {
    Settings settings = level.settings();
    const auto is_same = [&](const SpriteLibrary& library) { return settings.resolve(library.path) == path; };
    if (std::ranges::any_of(settings.sprite_libraries, is_same)) return level;
    settings.sprite_libraries.push_back({path});
    level.set(std::move(settings));
    return with_shared_files_read(level, reader);
}

Level with_art_file(Level level, const std::string& path, const files::Reader& reader) {
    Settings settings = level.settings();
    set_art(settings, {path}, own_art_of(settings));
    level.set(std::move(settings));
    return with_shared_files_read(level, reader);
}

}  // namespace

Level with_project_files(Level level, const Project& project, const files::Reader& reader) {
    if (level.settings().player_base.path.empty() && !project.tunings.empty())
        level = with_tuning_file(std::move(level), project.resolve(project.tunings.front()), reader);
    for (const std::string& library : project.sprite_libraries)
        level = with_sprite_library(std::move(level), project.resolve(library), reader);
    if (!level.settings().types && !project.types.empty())
        level = with_types_file(level, project.resolve(project.types), reader);
    const bool lacks_art = !level.settings().is_prefab && art_base_of(level.settings()).path.empty();
    if (lacks_art && !project.art.empty())
        level = with_art_file(std::move(level), project.resolve(project.art), reader);
    return level;
}

Level empty_level_of(const Project& project, const files::Reader& reader) {
    const Rewrite make_absolute = [&](const std::string& path) { return project.resolve(path); };
    Settings settings = project.new_level;
    settings.player = starting_tuning();
    return with_project_files(with_paths(Level(std::move(settings), {}), make_absolute), project, reader);
}

void take_defaults_from(Project& project, const Settings& settings) {
    Settings defaults{.layers = settings.layers, .properties = settings.properties, .extras = project.new_level.extras};
    for (const Field<Settings>& field : settings_fields()) assign(defaults, field, field.get(settings));
    defaults.name.clear();
    // No entity of this level will be in a new one.
    defaults = with_references(std::move(defaults), [](const std::string&) { return std::string(); });
    const Rewrite from_project = [&](const std::string& path) {
        return paths::relative(settings.resolve(path), project.folder);
    };
    project.new_level = with_paths(Level(std::move(defaults), {}), from_project).settings();
}

}  // namespace apsis
