#include "core/merge/git_setup.h"

#include <array>
#include <set>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/conflict_markers.h"
#include "core/format/file_names.h"
#include "core/merge/git.h"
#include "core/platform/path_syntax.h"
#include "core/platform/places.h"

namespace apsis {
namespace {

Names attribute_lines() {
    // Canonical files have LF, which git on Windows would otherwise change.
    const std::string attributes = " text=auto eol=lf merge=apsis";
    Names lines{project_file_name + attributes};
    for (const char* ending : {paths::art_ending, paths::level_ending, paths::player_ending, paths::prefab_ending,
                               paths::replay_ending, paths::sprites_ending, paths::types_ending, paths::world_ending})
        lines.push_back(std::string("*") + ending + attributes);
    return lines;
}

Result<> add_missing_lines(const std::string& path, const Names& lines) {
    const Result<std::string> old = files::exists(path) ? files::read_named(path) : "";
    if (!old) return fail(old.error());
    std::set<std::string_view> present;
    for (std::string_view rest = *old; !rest.empty();) present.insert(trimmed(take_line(rest)));

    const std::string line_end = old->find("\r\n") == std::string::npos ? "\n" : "\r\n";
    std::string added;
    for (const std::string& line : lines) {
        if (!present.contains(line)) added += line + line_end;
    }
    if (added.empty()) return {};
    const bool lacks_last_line_end = !old->empty() && !old->ends_with('\n');
    return files::write(path, *old + (lacks_last_line_end ? line_end : "") + added);
}

std::string with_each(std::string_view text, char replaced, std::string_view replacement) {
    std::string changed;
    for (const char& c : text) changed += c == replaced ? replacement : std::string_view(&c, 1);
    return changed;
}

/// Git hands both of our commands to a shell.
std::string as_shell_word(std::string_view text) {
    return "'" + with_each(text, '\'', R"('\'')") + "'";
}

}  // namespace

Result<> write_git_files(const std::string& folder) {
    return add_missing_lines(paths::join(folder, ".gitattributes"), attribute_lines()).and_then([&] {
        return add_missing_lines(paths::join(folder, ".gitignore"), {files::previous_version("*.json")});
    });
}

std::string apsis_program() {
    return paths::join(platform::program_folder(), platform::program_file_name("apsis"));
}

Result<> set_up_git(const std::string& folder, const std::string& program) {
    if (!files::is_file(program)) return fail(program + ": the apsis command is not there, so git could not run it.");
    const std::string command = as_shell_word(program);
    // In a driver's command, git puts a file's name for each of %O, %A, %B and %P, and a percent sign for %%.
    const std::array<std::array<std::string, 2>, 3> settings{{
        {"merge.apsis.name", "Apsis files, by id and by field"},
        {"merge.apsis.driver", with_each(command, '%', "%%") + " merge %O %A %B --name=%P"},
        {"difftool.apsis.cmd", command + R"( diff --name="$MERGED" -- "$LOCAL" "$REMOTE")"},
    }};
    for (const auto& [key, value] : settings) {
        const Result<std::string> set = run_git(folder, {"config", "--local", "--replace-all", key, value});
        if (!set) return fail(set.error());
    }
    return write_git_files(folder);
}

}  // namespace apsis
