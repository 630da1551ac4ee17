#include "editor/workspace/sprite_commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/links.h"
#include "editor/document/edits.h"
#include "editor/image/trace.h"
#include "editor/workspace/picture_commands.h"

namespace apsis {
namespace {

/// Writes the file into the folder, unless it is there already. It never replaces another of the same name.
Result<std::string> copy_into(const std::string& source, const std::string& folder) {
    const Result<std::string> bytes = files::read(source);
    if (!bytes) return source;
    for (int n = 1;; ++n) {
        const std::string path = paths::join(folder, (n == 1 ? "" : fmt::format("{}-", n)) + paths::file_name(source));
        if (files::exists(path) && files::read(path) != *bytes) continue;
        if (files::exists(path)) return path;
        return files::make_folder(folder).and_then([&] { return files::write(path, *bytes); }).map([&] {
            return std::string(path);
        });
    }
}

}  // namespace

Result<> add_sprite(Workspace& workspace, const std::string& image_path) {
    const Result<Image> image = load_image(image_path);
    if (!image) return fail(image.error());
    const Sprite sprite{files::absolute(image_path),
                        {static_cast<double>(image->width), static_cast<double>(image->height)},
                        trace_height_lines(*image, std::max(1.5, image->width / 300.0))};
    if (sprite.height_lines.empty())
        return fail(image_path + ": the picture is wholly transparent, so it has no ground.");

    Edit edit = workspace.document.draft();
    std::string name = paths::stem(image_path);
    for (int n = 2; edit.level.settings().find_sprite(name) || workspace.tool_options.starter.contains(name); ++n) {
        name = fmt::format("{} {}", paths::stem(image_path), n);
    }
    change_settings(edit.level, [&](Settings& settings) { settings.sprites[name] = sprite; });
    workspace.document.commit("Add sprite", std::move(edit));
    choose_sprite(workspace, name);
    workspace.tell("Added " + in_quotes(name) + ". Place a block, then select it to adjust its height line.");
    return {};
}

void browse_to_add_sprite(Workspace& workspace) {
    workspace.prompts.emplace_back(
        FilePrompt{picture_browser(workspace, "Add a ground sprite from a picture", "Add"), add_sprite});
}

void choose_sprite(Workspace& workspace, const std::string& name) {
    workspace.tool_options.sprite = name;
    workspace.canvas.choose(workspace.editing(), find_tool("ground"));
    workspace.bottom_panel = BottomPanel::sprites;
}

bool can_remove_sprite(const Level& level, const std::string& name) {
    const auto uses_it = [&](const Entity& entity) {
        return entity.is<Ground>() && entity.as<Ground>()->sprite == name;
    };
    return level.settings().sprites.contains(name) &&
           std::none_of(level.entities().begin(), level.entities().end(), uses_it);
}

void remove_sprite(Workspace& workspace, const std::string& name) {
    Edit edit = workspace.document.draft();
    if (!can_remove_sprite(edit.level, name)) return;
    change_settings(edit.level, [&](Settings& settings) { settings.sprites.erase(name); });
    workspace.document.commit("Remove sprite", std::move(edit));
}

Result<Level> with_starter_pictures_beside(const Level& level, const Folders& folders, const std::string& level_path) {
    const std::string folder = paths::join(paths::parent(files::absolute(level_path)), "sprites");
    std::optional<Error> error;
    Level moved = with_paths(level, [&](const std::string& path) {
        const std::string source = level.settings().resolve(path);
        if (!paths::is_within(source, folders.data) || !source.ends_with(".png")) return path;
        const Result<std::string> copy = copy_into(source, folder);
        if (!copy) error = copy.error();
        return copy.value_or(path);
    });
    if (error) return fail(*error);
    return moved;
}

}  // namespace apsis
