#include "editor/convert/used_files.h"

#include <fmt/core.h>

#include <set>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/check/check.h"
#include "core/format/named_paths.h"
#include "core/image/image.h"

namespace apsis {

UsedFiles::UsedFiles(const Names& sources) {
    for (const std::string& source : sources) add_file(source, "which it is made from");
}

UsedFiles::UsedFiles(const Level& level, const Names& sources) : UsedFiles(sources) {
    add(level);
}

void UsedFiles::add(const Level& level) {
    for (const std::string& path : named_paths(level)) add_file(path, "which the level uses");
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
