#include "editor/cli/inputs.h"

#include <set>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/level_list.h"
#include "core/format/project_file.h"
#include "core/format/project_listing.h"
#include "core/merge/canonical.h"

namespace apsis::cli {
namespace {

Result<Names> files_behind(const std::string& path) {
    if (is_project_path(path)) {
        return files_in_project(path).map([&](Names names) {
            for (std::string& name : names) name = paths::join(project_folder(path), name);
            return names;
        });
    }
    if (!lists_levels(path)) return Names{path};
    Names all = is_world_path(path) ? Names{path} : Names{};
    const Result<std::vector<ListedLevel>> levels = listed_in(path);
    // A world that cannot be read is a file all the same, and the command has its own way with it.
    if (!levels) return all.empty() ? Result<Names>(fail(levels.error())) : all;
    for (const ListedLevel& level : *levels) all.push_back(level.path);
    return all;
}

}  // namespace

std::string project_folder(const std::string& path) {
    if (files::is_folder(path)) return path;
    const std::string parent = paths::parent(path);
    return parent.empty() ? "." : parent;
}

Result<Names> files_in_project(const std::string& path) {
    const Result<ProjectListing> listing = list_project(project_folder(path));
    if (!listing) return fail(listing.error());
    Names names;
    for (const std::string& file : listing->files) {
        if (is_apsis_file(file)) names.push_back(paths::relative(file, listing->folders.front()));
    }
    return names;
}

Result<Names> files_meant_by(const Names& paths) {
    Names all;
    std::set<std::string> seen;
    for (const std::string& path : paths) {
        const Result<Names> behind = files_behind(path);
        if (!behind) return fail(behind.error());
        for (const std::string& file : *behind) {
            const bool is_new = seen.insert(files::real_path(file)).second;
            if (is_new) all.push_back(file);
        }
    }
    return all;
}

Result<std::string> level_meant_by(const std::string& path, const std::optional<std::string>& id) {
    return list_levels(path, id).map(
        [&](const std::vector<ListedLevel>& levels) { return lists_levels(path) ? levels.front().path : path; });
}

}  // namespace apsis::cli
