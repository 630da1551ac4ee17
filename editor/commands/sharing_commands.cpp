#include "editor/commands/sharing_commands.h"
#include <fmt/core.h>
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/shared_files.h"
#include "core/level/tuning.h"
#include "core/project/defaults.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/look_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/starter_files.h"
#include "editor/commands/type_commands.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

Result<> use_player(EditorState& state, const std::string& path) {
    return load_player(files::absolute(path), present_texts(state)).map([&](const Player& tuning) {
        edit_level(state.document(), "Use a shared player file", [&](Edit& edit) {
            change_settings(edit.level, [&](Settings& settings) {
                settings.player_base = {files::absolute(path)};
                rebase_player(settings, tuning);
            });
        });
        state.toolbox.options.tunes_shared_file = true;
        tell(state.notice, "The tuning now follows " + paths::file_name(path));
    });
}

Result<> share_player(EditorState& state, const std::string& path) {
    const Player tuning = with_shared_files_inlined(state.document().committed()).settings().player;
    const std::string file = files::absolute(path);
    return files::write_keeping_previous(file, write_player_file(tuning)).and_then([&] {
        state.shared.drop(file);
        return use_player(state, file);
    });
}

/// The settings' entry for the file, which is added if there is none.
Result<SpriteLibrary*> linked_library(Settings& settings, const std::string& path, const files::Reader& reader) {
    auto& libraries = settings.sprite_libraries;
    auto found =
        std::ranges::find_if(libraries, [&](const SpriteLibrary& l) { return settings.resolve(l.path) == path; });
    if (found == libraries.end()) {
        found = libraries.insert(found, {path});
        read_library(*found, reader(path), path);
    }
    if (!found->error.empty()) return fail(found->error);
    return &*found;
}

Result<> share_sprites(EditorState& state, const std::optional<std::string>& only, const std::string& path) {
    Settings settings = state.document().committed().settings();
    Settings leaving{.folder = settings.folder};
    for (const auto& entry : settings.sprites) {
        if (!only || entry.first == only) leaving.sprites.insert(entry);
    }
    const Result<Level> moved = with_starter_files_beside({leaving, {}}, state.folders, path);
    if (!moved) return fail(moved.error());
    if (!present_texts(state)(path) && !files::exists(path)) {
        const std::string empty_library = shared_texts({.sprite_libraries = {{path}}}).at(path);
        Result<> made = files::write(path, empty_library);
        if (!made) return made;
        state.shared.drop(path);
    }
    const Result<SpriteLibrary*> library = linked_library(settings, path, present_texts(state));
    if (!library) return fail(library.error());
    for (const auto& [name, held] : moved->settings().sprites) {
        const Sprite sprite = with_absolute_paths(held, settings);
        (*library)->sprites.try_emplace(name, sprite);
        settings.sprites.erase(name);
        if (*settings.find_sprite(name) != sprite)
            return fail(fmt::format("{} has another sprite called {}. Rename this one first.",
                                    paths::file_name(settings.library_of(name)->path), in_quotes(name)));
    }
    Edit edit = state.document().draft();
    edit.level.set(settings);
    Result<> shared = edit_files(state, "Share sprites", {{{path, shared_texts(settings).at(path)}}, edit});
    if (!shared) return shared;
    tell(state.notice, fmt::format("Moved {} to {}, which is saved with the level",
                                   counted(leaving.sprites.size(), "sprite"), paths::file_name(path)));
    return {};
}

/// An untouched copy of a starter sprite would hide a library's, which is the one that is wanted.
void drop_starter_copies(Settings& settings, const Sprites& starter) {
    std::erase_if(settings.sprites, [&](const auto& own) {
        const auto has_it = [&](const SpriteLibrary& library) { return library.sprites.contains(own.first); };
        const auto original = starter.find(own.first);
        return std::ranges::any_of(settings.sprite_libraries, has_it) && original != starter.end() &&
               original->second.height_lines == own.second.height_lines;
    });
}

Result<> use_sprites(EditorState& state, const std::string& path) {
    Settings settings = state.document().committed().settings();
    return linked_library(settings, files::absolute(path), present_texts(state)).map([&](const SpriteLibrary*) {
        drop_starter_copies(settings, state.toolbox.options.starter);
        edit_level(state.document(), "Use a shared sprites file", [&](Edit& edit) { edit.level.set(settings); });
        state.screen.bottom_panel = BottomPanel::sprites;
    });
}

}  // namespace

void use_shared_file(EditorState& state, const std::string& path) {
    const FileKind kind = kind_of_file(path);
    if (kind == FileKind::tuning) return warn_if_failed(state.notice, use_player(state, path));
    if (kind == FileKind::art) return warn_if_failed(state.notice, use_look(state, path));
    if (kind == FileKind::types) return warn_if_failed(state.notice, use_types(state, path));
    warn_if_failed(state.notice, use_sprites(state, path));
}

void use_project_files(EditorState& state) {
    Level level = with_project_files(state.document().committed(), state.project->file, present_texts(state));
    if (level == state.document().committed()) return tell(state.notice, "This level uses them all already");
    change_settings(level, [&](Settings& settings) { drop_starter_copies(settings, state.toolbox.options.starter); });
    edit_level(state.document(), "Use the project's shared files", [&](Edit& edit) { edit.level = level; });
}

void browse_to_share_player(EditorState& state) {
    browse(state,
           {.title = "Move the player's tuning to a shared file",
            .verb = "Save",
            .purpose = FileRequest::Purpose::save,
            .endings = {paths::player_ending},
            .name = std::string("hero") + paths::player_ending},
           share_player);
}

void browse_to_use_player(EditorState& state) {
    browse(state, {.title = "Use a shared player file", .verb = "Use", .endings = {paths::player_ending}}, use_player);
}

void unshare_player(Document& document) {
    edit_level(document, "Keep the tuning in this level", [](Edit& edit) {
        const Player tuning = with_shared_files_inlined(edit.level).settings().player;
        change_settings(edit.level, [&](Settings& settings) {
            settings.player = tuning;
            settings.player_base = {};
        });
    });
}

void browse_to_share_sprites(EditorState& state, const std::optional<std::string>& name) {
    browse(state,
           {.title = "Move to a shared sprites file, new or old",
            .verb = "Move",
            .purpose = FileRequest::Purpose::add_to,
            .endings = {paths::sprites_ending},
            .name = std::string("ground") + paths::sprites_ending},
           [name](EditorState& later, const std::string& path) {
               return share_sprites(later, name, files::absolute(path));
           });
}

void browse_to_use_sprites(EditorState& state) {
    browse(state, {.title = "Use a shared sprites file", .verb = "Use", .endings = {paths::sprites_ending}},
           use_sprites);
}

void unshare_sprites(Document& document, const std::string& library_path) {
    edit_level(document, "Stop using a sprites file", [&](Edit& edit) {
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
