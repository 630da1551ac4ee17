#include "editor/workspace/picture_commands.h"
#include <fmt/core.h>
#include "core/base/paths.h"
#include "core/level/links.h"
#include "editor/workspace/file_commands.h"

namespace apsis {
namespace {

/// Writes the file into the folder, unless it is there already. It never replaces another of the same name.
Result<std::string> copy_into(const std::string& source, const std::string& folder) {
    const Result<std::string> bytes = files::read_named(source);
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

void browse_for_picture(Workspace& workspace, std::function<Result<>(Workspace&, const std::string&)> chosen,
                        std::string title, std::string verb) {
    browse(workspace, {std::move(title), std::move(verb), FileBrowser::Purpose::open, {".png", ".jpg", ".jpeg"}},
           [chosen = std::move(chosen)](Workspace& w, const std::string& path) {
               return probe_image(path).and_then([&] { return chosen(w, path); });
           });
}

void browse_for_decor(Workspace& workspace) {
    browse_for_picture(workspace, [](Workspace& w, const std::string& path) {
        return load_image(path).map([&](const Image& image) {
            w.tool_options.decor = {.image = path, .size = Vec2{1.0 * image.width, 1.0 * image.height}};
        });
    });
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
