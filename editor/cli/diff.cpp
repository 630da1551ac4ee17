#include "core/merge/diff.h"

#include <set>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/project_file.h"
#include "core/merge/canonical.h"
#include "editor/cli/commands.h"
#include "editor/cli/inputs.h"

namespace apsis::cli {
namespace {

/// Two versions of a file. A path is empty where that version lacks it.
struct Compared {
    std::string before;
    std::string after;
    std::string label;  ///< Starts each sentence, if it is not empty.
};

Result<FileVersion> read_version(const std::string& path) {
    if (path.empty()) return FileVersion{};
    return files::read(path).map([&](std::string bytes) { return FileVersion{std::move(bytes), path}; });
}

Status print_changes(const Compared& compared, const Console& console) {
    const Result<FileVersion> before = read_version(compared.before);
    if (!before) return console.failure(before.error());
    const Result<FileVersion> after = read_version(compared.after);
    if (!after) return console.failure(after.error());
    const Result<Names> changes = describe_changes(*before, *after);
    if (!changes) return console.failure(changes.error());
    for (const std::string& change : *changes)
        console.result(compared.label.empty() ? change : compared.label + ": " + change);
    return changes->empty() ? Status::success : Status::no;
}

Status diff_projects(const DiffOptions& options, const Console& console) {
    std::set<std::string> names;
    for (const std::string& project : {options.before, options.after}) {
        const Result<Names> own = files_in_project(project);
        if (!own) return console.failure(own.error());
        names.insert(own->begin(), own->end());
    }
    const auto path_if_there = [](const std::string& project, const std::string& name) {
        const std::string path = paths::join(project_folder(project), name);
        return files::exists(path) ? path : "";
    };
    Status worst = Status::success;
    for (const std::string& name : names) {
        const Compared compared{path_if_there(options.before, name), path_if_there(options.after, name), name};
        if (!files::same_bytes(compared.before, compared.after))
            worst = std::max(worst, print_changes(compared, console));
    }
    return worst;
}

}  // namespace

Status diff(const DiffOptions& options, const Console& console) {
    if (!options.name) {
        const bool are_projects = is_project_path(options.before) && is_project_path(options.after);
        return are_projects ? diff_projects(options, console) : print_changes({options.before, options.after}, console);
    }
    // Git hands a diff tool every file that has changed.
    if (is_apsis_file(*options.name)) return print_changes({options.before, options.after, *options.name}, console);
    if (files::same_bytes(options.before, options.after)) return Status::success;
    console.result(*options.name + ": Differs, and is not an Apsis file.");
    return Status::no;
}

}  // namespace apsis::cli
