#include "core/project/new_project.h"

#include <fmt/core.h>

#include "core/analysis/presets.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/format/shared_files.h"
#include "core/format/types_file.h"
#include "core/merge/git_setup.h"
#include "core/project/defaults.h"
#include "core/project/mending.h"

namespace apsis {
namespace {

constexpr const char* usual_prefab_folder = "prefabs";

/// Bytes, by the absolute path that they are to have.
using NewFiles = std::map<std::string, std::string>;

Project usual_project(const std::string& folder) {
    return {.name = paths::file_name(folder),
            .world = "game.world.json",
            .levels = "levels",
            .tunings = {"hero.player.json"},
            .sprite_libraries = {"sprites/ground.sprites.json"},
            .types = "game.types.json",
            .prefabs = {usual_prefab_folder},
            .folder = folder};
}

/// The library at `copy`, with its pictures beside it.
Result<NewFiles> copy_of_library(const std::string& original, const std::string& copy) {
    const Result<std::string> text = files::read_named(original);
    const Result<Names> pictures =
        text.and_then([&](const std::string& bytes) { return paths_named_in(bytes, original); });
    if (!pictures) return fail(pictures.error());
    NewFiles copies;
    Moves moves{{{original, copy}}};
    for (const std::string& picture : *pictures) {
        Result<std::string> bytes = files::read_named(picture);
        if (!bytes) return fail(bytes.error());
        moves.all.push_back({picture, paths::join(paths::parent(copy), paths::file_name(picture))});
        copies[moves.all.back().to] = std::move(*bytes);
    }
    return text_with_moves(*text, original, moves).map([&](std::string library) {
        copies[copy] = std::move(library);
        return std::move(copies);
    });
}

/// Lays ground sprites from left to right, with their height lines meeting, from a spawn to a goal.
Level with_first_course(Level level) {
    // These are in px. The spawn and the goal rest on the ground.
    constexpr double margin = 64;
    constexpr double spawn_height = 17;
    constexpr double goal_height = 24;
    Vec2 end;
    int pieces = 0;
    for (const char* name : {"flat", "flat", "hill", "flat", "flat"}) {
        const Sprite* sprite = level.settings().find_sprite(name);
        if (!sprite || sprite->height_lines.empty() || sprite->height_lines.front().empty()) continue;
        const Points& line = sprite->height_lines.front();
        const Vec2 corner = end - line.front();
        end = corner + line.back();
        ++pieces;
        level.put({fmt::format("ground-{}", pieces), Ground{name}, corner});
    }
    level.put({"spawn", Spawn{}, {margin, -spawn_height}});
    level.put({"goal", Goal{}, end - Vec2{margin, goal_height}});
    return level;
}

Result<NewFiles> files_of(const Project& project, const std::string& starter_sprites) {
    Result<NewFiles> made = copy_of_library(starter_sprites, project.resolve(project.sprite_libraries.front()));
    if (!made) return made;
    NewFiles& all = *made;
    all[project.resolve(project.tunings.front())] = write_player_file(starting_tuning());
    all[project.resolve(project.types)] = write_types({}, project.resolve(project.types));

    const files::Reader from_memory = [&](const std::string& path) -> Result<std::string> { return all.at(path); };
    const ListedLevel first{"first", project.levels + "/first" + paths::level_ending};
    const Level level = with_first_course(empty_level_of(project, from_memory));
    const Result<std::string> text = write_level_for(level, project.resolve(first.path));
    if (!text) return fail(text.error());
    all[project.resolve(first.path)] = *text;
    all[project.resolve(project.world)] = write_world({{first}});
    // Git keeps no empty folder.
    all[project.resolve(project.prefabs.front() + "/.gitkeep")] = "";
    all[project.resolve(project_file_name)] = write_project(project);
    return made;
}

/// The outermost of the path and the folders above it that is not there yet.
std::string outermost_absent(std::string path) {
    while (!files::exists(paths::parent(path))) path = paths::parent(path);
    return path;
}

Result<> write_new_project(const std::string& folder, const NewFiles& all) {
    for (const auto& [path, bytes] : all) {
        if (files::exists(path)) return fail(path + " is there already, and a new project replaces nothing.");
    }
    Names made;
    Result<> written;
    for (const auto& entry : all) {
        made.push_back(outermost_absent(entry.first));
        written = files::make_folder(paths::parent(entry.first)).and_then([&] {
            return files::write(entry.first, entry.second);
        });
        if (!written) break;
    }
    if (written) written = write_git_files(folder);
    if (!written) std::ranges::for_each(made, files::remove);
    return written;
}

Result<> check_no_project_in(const std::string& folder) {
    if (files::exists(folder) && !files::is_folder(folder)) return fail(folder + " is a file, and not a folder.");
    if (is_project_path(folder)) return fail(folder + " is a project already.");
    if (files::exists(paths::join(folder, manifest_name)))
        return fail(folder + " is an exported bundle, which the next export would replace.");
    return {};
}

/// The paths of the listing's files of one kind, as its project's file spells them.
Names spelt_paths(const ProjectListing& listing, FileKind kind) {
    Names found = listing.of_kind(kind);
    for (std::string& path : found) path = paths::relative(path, listing.folders.front());
    return found;
}

Names folders_of(const Names& spelt) {
    Names folders;
    for (const std::string& path : spelt) {
        const std::string folder = paths::join(path, "..");
        if (std::ranges::count(folders, folder) == 0) folders.push_back(folder);
    }
    return folders;
}

std::string first_or_none(const Names& spelt) {
    return spelt.empty() ? std::string() : spelt.front();
}

Project project_of(const ProjectListing& listing) {
    Project project{.name = paths::file_name(listing.folders.front()),
                    .world = first_or_none(spelt_paths(listing, FileKind::world)),
                    .levels = first_or_none(folders_of(spelt_paths(listing, FileKind::level))),
                    .tunings = spelt_paths(listing, FileKind::tuning),
                    .sprite_libraries = spelt_paths(listing, FileKind::sprites),
                    .types = first_or_none(spelt_paths(listing, FileKind::types)),
                    .art = first_or_none(spelt_paths(listing, FileKind::art)),
                    .prefabs = folders_of(spelt_paths(listing, FileKind::prefab))};
    if (project.prefabs.empty()) project.prefabs = {usual_prefab_folder};
    return project;
}

}  // namespace

Result<std::string> make_project(const std::string& folder, const std::string& starter_sprites) {
    const Project project = usual_project(files::real_path(folder));
    return check_no_project_in(project.folder)
        .and_then([&] { return files_of(project, files::absolute(starter_sprites)); })
        .and_then([&](const NewFiles& all) { return write_new_project(project.folder, all); })
        .map([&] { return project.resolve(project_file_name); });
}

Result<std::string> adopt_folder(const std::string& folder) {
    const std::string path = paths::join(files::real_path(folder), project_file_name);
    return check_no_project_in(folder)
        .and_then([&] { return list_project(folder); })
        .and_then([&](const ProjectListing& listing) { return files::write(path, write_project(project_of(listing))); })
        .map([&] { return std::string(path); });
}

}  // namespace apsis
