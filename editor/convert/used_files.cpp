#include "editor/convert/used_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/check/check.h"
#include "core/image/image.h"
#include "core/level/art/level_art.h"
#include "core/level/links.h"
#include "core/level/typing.h"

namespace apsis {

UsedFiles::UsedFiles(const Names& sources) {
    for (const std::string& source : sources) add_file(source, "which it is made from");
}

UsedFiles::UsedFiles(const Level& level, const Names& sources) : UsedFiles(sources) {
    add(level);
}

void UsedFiles::add(const Level& level) {
    std::set<std::string> named;
    const Rewrite note = [&](const std::string& path) {
        named.insert(path);
        return path;
    };
    with_paths(level, note);
    with_paths(types_within(level), note);
    with_paths(art_base_of(level.settings()).art, note);
    if (!level.settings().prefabs.empty()) with_paths(with_shared_files_inlined(level), note);
    std::ranges::for_each(shared_paths(level.settings()), note);
    for (const SpriteLibrary& library : level.settings().sprite_libraries) {
        for (const auto& [name, sprite] : library.sprites) with_paths(sprite, note);
    }
    for (const std::string& path : named) add_file(level.settings().resolve(path), "which the level uses");
}

void UsedFiles::add_file(const std::string& path, std::string_view use) {
    const platform::FileStatus status = platform::status_of(path);
    if (status.type != platform::FileType::file) return;
    descriptions_.try_emplace(status.identity, fmt::format("{}, {}", paths::file_name(path), use));
}

Result<> UsedFiles::check_replaceable(const std::string& path) const {
    // A write goes to the real path, which can be a file where the path as it is spelt leads nowhere.
    const auto used = descriptions_.find(platform::status_of(files::real_path(path)).identity);
    if (used == descriptions_.end()) return {};
    return fail(fmt::format("{}: writing it would replace {}. Choose another name.", path, used->second));
}

Names picture_warnings(const Level& level) {
    std::set<std::string> warnings;
    for (const Problem& problem : check_level(level, probe_image)) {
        const bool lacks_art = problem.code == "unreadable_file" && problem.field == "art.base";
        if (problem.code == "missing_image" || problem.code == "bad_image" || lacks_art)
            warnings.insert(problem.message);
    }
    return {warnings.begin(), warnings.end()};
}

}  // namespace apsis
