#include "editor/commands/picture_commands.h"

#include <fmt/core.h>

#include "core/base/paths.h"
#include "core/level/links.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"

namespace apsis {
namespace {

/// Writes the file into the folder, unless it is there already. It never replaces another of the same name.
Result<std::string> copy_into(const std::string& source, const std::string& folder) {
    const Result<std::string> bytes = files::read_named(source);
    if (!bytes) return source;
    std::string path = paths::join(folder, paths::file_name(source));
    for (int number = 2; files::exists(path); ++number) {
        if (files::read(path) == *bytes) return path;
        path = paths::join(folder, fmt::format("{}-{}", number, paths::file_name(source)));
    }
    const Result<> written = files::make_folder(folder).and_then([&] { return files::write(path, *bytes); });
    if (!written) return fail(written.error());
    return path;
}

}  // namespace

void browse_for_decor(EditorState& state) {
    browse_for_picture(state, [](EditorState& later, const std::string& path) {
        return image_size(path).map([&](Vec2 size) { later.toolbox.options.decor = {.image = path, .size = size}; });
    });
}

void choose_decor(EditorState& state, const std::string& path) {
    const Result<Vec2> size = image_size(path);
    if (!size) return warn(state.notice, size.error().message);
    return_to_editing(state);
    state.toolbox.options.decor = {.image = path, .size = *size};
    choose_tool(state, "decor");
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
