#include "core/merge/git.h"

#include <fmt/core.h>

#include <sstream>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/project_file.h"
#include "core/merge/canonical.h"
#include "core/platform/process.h"

namespace apsis {
namespace {

/// The numbers under which git's index has the versions of a file.
enum class IndexStage { base = 1, ours = 2, theirs = 3 };

Result<std::string> staged_version(const std::string& path, IndexStage stage) {
    const std::string object = fmt::format(":{}:./{}", static_cast<int>(stage), paths::file_name(path));
    return run_git(paths::parent(path), {"cat-file", "blob", object});
}

}  // namespace

Result<std::string> run_git(const std::string& folder, const std::vector<std::string>& arguments) {
    std::vector<std::string> words{"-C", folder};
    words.insert(words.end(), arguments.begin(), arguments.end());
    tl::expected<platform::ProgramEnd, std::error_code> end = platform::run_to_end("git", words);
    if (!end) return fail("git cannot be run: " + end.error().message() + ". Is it installed?");
    if (!end->succeeded) return fail(fmt::format("{}: git says: {}", folder, trimmed(end->messages)));
    return std::move(end->output);
}

Result<std::string> shared_folder_of(const std::string& path) {
    if (!files::exists(path)) return fail(path + ": there is no such file or folder.");
    const std::string whole = files::real_path(path);
    const std::string folder = files::is_folder(whole) ? whole : paths::parent(whole);
    const Result<std::string> printed = run_git(folder, {"rev-parse", "--show-toplevel"});
    if (!printed) return fail(printed.error().message + "\n\"git init\" makes a folder a repository.");
    const std::string top = printed->substr(0, printed->find_last_not_of("\r\n") + 1);
    const std::optional<std::string> project = find_project(folder);
    return project && paths::is_within(*project, top) ? paths::parent(*project) : top;
}

Result<std::vector<std::string>> unmerged_files(const std::string& folder) {
    const Result<std::string> printed = run_git(folder, {"diff", "--name-only", "--relative", "--diff-filter=U", "-z"});
    if (!printed) return fail(printed.error());
    std::vector<std::string> found;
    std::istringstream names(*printed);
    for (std::string name; std::getline(names, name, '\0');) {
        const std::string path = paths::join(folder, name);
        if (is_apsis_file(name) && unmerged_versions(path)) found.push_back(path);
    }
    return found;
}

std::optional<Versions> unmerged_versions(const std::string& path) {
    const std::string file = files::real_path(path);
    Result<std::string> ours = staged_version(file, IndexStage::ours);
    if (!ours) return std::nullopt;
    Result<std::string> theirs = staged_version(file, IndexStage::theirs);
    if (!theirs) return std::nullopt;
    // A file that both sides added has no base.
    return Versions{staged_version(file, IndexStage::base).value_or(""), std::move(*ours), std::move(*theirs)};
}

}  // namespace apsis
