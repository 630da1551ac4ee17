#include "editor/workspace/sharing_commands.h"
#include <fmt/core.h>
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/shared_files.h"
#include "core/level/tuning.h"
#include "editor/document/edits.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/picture_commands.h"

namespace apsis {
namespace {

Result<> use_player(Workspace& workspace, const std::string& path) {
    return load_player(path).map([&](const Player& tuning) {
        edit_level(workspace, "Use a shared player file", [&](Edit& edit) {
            change_settings(edit.level, [&](Settings& settings) {
                settings.player_base = {files::absolute(path)};
                rebase_player(settings, tuning);
            });
        });
        workspace.tool_options.tunes_shared_file = true;
        workspace.tell("The tuning now follows " + paths::file_name(path));
    });
}

Result<> share_player(Workspace& workspace, const std::string& path) {
    const Player tuning = with_shared_files_inlined(workspace.document().committed()).settings().player;
    const std::string file = files::absolute(path);
    return files::write_keeping_previous(file, write_player_file(tuning)).and_then([&] {
        return use_player(workspace, file);
    });
}

/// The settings' entry for the file, which is added if there is none.
Result<SpriteLibrary*> linked_library(Settings& settings, const std::string& path) {
    auto& libraries = settings.sprite_libraries;
    auto found =
        std::ranges::find_if(libraries, [&](const SpriteLibrary& l) { return settings.resolve(l.path) == path; });
    if (found == libraries.end()) {
        found = libraries.insert(found, {path});
        read_library(*found, files::read_named(path), path);
    }
    if (!found->error.empty()) return fail(found->error);
    return &*found;
}

Result<> share_sprites(Workspace& workspace, const std::optional<std::string>& only, const std::string& path) {
    Settings settings = workspace.document().committed().settings();
    Settings leaving{.folder = settings.folder};
    for (const auto& entry : settings.sprites) {
        if (!only || entry.first == only) leaving.sprites.insert(entry);
    }
    const Result<Level> moved = with_starter_pictures_beside({leaving, {}}, workspace.folders, path);
    if (!moved) return fail(moved.error());
    if (!files::exists(path)) {
        if (Result<> made = files::write(path, shared_texts({.sprite_libraries = {{path}}}).at(path)); !made)
            return made;
    }
    const Result<SpriteLibrary*> library = linked_library(settings, path);
    if (!library) return fail(library.error());
    for (const auto& [name, held] : moved->settings().sprites) {
        const Sprite sprite = with_paths(held, [&](const std::string& file) { return settings.resolve(file); });
        (*library)->sprites.try_emplace(name, sprite);
        settings.sprites.erase(name);
        if (*settings.find_sprite(name) != sprite)
            return fail(fmt::format("{} has another sprite called {}. Rename this one first.",
                                    paths::file_name(settings.library_of(name)->path), in_quotes(name)));
    }
    edit_level(workspace, "Share sprites", [&](Edit& edit) { edit.level.set(settings); });
    workspace.tell(fmt::format("Moved {} to {}, which is saved with the level",
                               counted(leaving.sprites.size(), "sprite"), paths::file_name(path)));
    return {};
}

Result<> use_sprites(Workspace& workspace, const std::string& path) {
    Settings settings = workspace.document().committed().settings();
    return linked_library(settings, files::absolute(path)).map([&](const SpriteLibrary* library) {
        // An untouched copy of a starter sprite would hide the file's, which is the one that is wanted.
        std::erase_if(settings.sprites, [&](const auto& own) {
            const auto starter = workspace.tool_options.starter.find(own.first);
            return library->sprites.contains(own.first) && starter != workspace.tool_options.starter.end() &&
                   starter->second.height_lines == own.second.height_lines;
        });
        edit_level(workspace, "Use a shared sprites file", [&](Edit& edit) { edit.level.set(settings); });
        workspace.bottom_panel = BottomPanel::sprites;
    });
}

}  // namespace

void browse_to_share_player(Workspace& workspace) {
    browse(workspace,
           {"Move the player's tuning to a shared file",
            "Save",
            FileBrowser::Purpose::save,
            {paths::player_ending},
            "",
            std::string("hero") + paths::player_ending},
           share_player);
}

void browse_to_use_player(Workspace& workspace) {
    browse(workspace, {"Use a shared player file", "Use", FileBrowser::Purpose::open, {paths::player_ending}},
           use_player);
}

void unshare_player(Workspace& workspace) {
    edit_level(workspace, "Keep the tuning in this level", [](Edit& edit) {
        const Player tuning = with_shared_files_inlined(edit.level).settings().player;
        change_settings(edit.level, [&](Settings& settings) {
            settings.player = tuning;
            settings.player_base = {};
        });
    });
}

void browse_to_share_sprites(Workspace& workspace, const std::optional<std::string>& name) {
    browse(workspace,
           {"Move to a shared sprites file, new or old",
            "Move",
            FileBrowser::Purpose::add_to,
            {paths::sprites_ending},
            "",
            std::string("ground") + paths::sprites_ending},
           [name](Workspace& w, const std::string& path) { return share_sprites(w, name, files::absolute(path)); });
}

void browse_to_use_sprites(Workspace& workspace) {
    browse(workspace, {"Use a shared sprites file", "Use", FileBrowser::Purpose::open, {paths::sprites_ending}},
           use_sprites);
}

void unshare_sprites(Workspace& workspace, const std::string& library_path) {
    edit_level(workspace, "Stop using a sprites file", [&](Edit& edit) {
        const Settings before = edit.level.settings();
        const Sprites used = with_shared_files_inlined(edit.level).settings().sprites;
        change_settings(edit.level, [&](Settings& settings) {
            for (const auto& entry : used) {
                const SpriteLibrary* library = before.library_of(entry.first);
                if (library && library->path == library_path) settings.sprites.insert(entry);
            }
            std::erase_if(settings.sprite_libraries,
                          [&](const SpriteLibrary& library) { return library.path == library_path; });
        });
    });
}

}  // namespace apsis
