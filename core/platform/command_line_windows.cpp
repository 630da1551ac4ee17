#include "core/platform/command_line_windows.h"

#include <algorithm>
#include <sstream>

#include "core/platform/calls_windows.h"
#include "core/platform/environment.h"
#include "core/platform/path_syntax.h"

namespace apsis::platform {
namespace {

class BatchErrors : public std::error_category {
public:
    const char* name() const noexcept override { return "batch file"; }
    std::string message(int /*code*/) const override {
        return "A batch file cannot be given a path or an argument that holds %, \" or a line break";
    }
};

bool has_ending(std::string_view path, std::string_view ending) {
    return path.size() >= ending.size() && is_same_name(path.substr(path.size() - ending.size()), ending);
}

bool is_batch_file(std::string_view path) {
    return has_ending(path, ".bat") || has_ending(path, ".cmd");
}

/// The file that a path means, with or without its ending. So a project can name one command for both systems.
std::optional<std::string> program_at(const std::string& path) {
    for (const char* ending : {".exe", ".com", ".bat", ".cmd"}) {
        std::string file = has_ending(path, ending) ? path : path + ending;
        // Not `status_of`, which cannot open the aliases by which the Store's programs are on the PATH.
        const DWORD attributes = ::GetFileAttributesW(unlimited_path(file).c_str());
        if (attributes != INVALID_FILE_ATTRIBUTES && !(attributes & FILE_ATTRIBUTE_DIRECTORY)) return file;
    }
    return std::nullopt;
}

/// Windows itself would look in the current folder first, where a project might hold a "git.exe" of its own.
std::optional<std::string> program_on_path(const std::string& name) {
    std::istringstream folders(environment_variable("PATH"));
    for (std::string folder; std::getline(folders, folder, ';');) {
        std::erase(folder, '"');
        if (split_root(folder).root.empty()) continue;
        if (std::optional<std::string> found = program_at(folder.append("/").append(name))) return found;
    }
    return std::nullopt;
}

SystemResult<std::string> find_program(const std::string& name, const std::string& folder) {
    const RootedPath split = split_root(name);
    const bool is_bare_name = split.root.empty() && split.rest.find('/') == std::string::npos;
    const std::string path = split.root.empty() && !folder.empty() ? folder + '/' + name : name;
    const std::optional<std::string> found = is_bare_name ? program_on_path(name) : program_at(path);
    if (found) return *found;
    const bool is_other_file = !is_bare_name && status_of(path).type != FileType::absent;
    return tl::unexpected(std::make_error_code(is_other_file ? std::errc::executable_format_error
                                                             : std::errc::no_such_file_or_directory));
}

/// By the rules of Windows's C library: backslashes are doubled only where a quote follows them.
std::string quoted_word(std::string_view text) {
    std::string word = "\"";
    std::size_t backslashes = 0;
    for (const char c : text) {
        if (c == '"') word.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        word += c;
    }
    return word.append(backslashes, '\\') + '"';
}

/// A batch file sees the quotes round its arguments, so a word has them only if it needs them.
std::string as_word(const std::string& text) {
    const bool is_plain = !text.empty() && text.find_first_of(" \t\n\v\"&|<>()^,;=*?[]{}'") == std::string::npos;
    return is_plain ? text : quoted_word(text);
}

}  // namespace

SystemResult<CommandLine> command_line(const std::string& name, const std::vector<std::string>& arguments,
                                       const std::string& folder) {
    const SystemResult<std::string> found = find_program(name, folder);
    if (!found) return tl::unexpected(found.error());
    const std::wstring program = native_path(*found);
    std::wstring line = L'"' + program + L'"';
    for (const std::string& argument : arguments) line += L' ' + widened(as_word(argument));
    if (!is_batch_file(*found)) return CommandLine{program.size() < MAX_PATH ? program : unlimited_path(*found), line};

    static const BatchErrors refusal;
    const auto is_more_than_text = [](const std::string& text) {
        return text.find_first_of("%\"\r\n") != std::string::npos;
    };
    if (is_more_than_text(narrowed(program)) || std::ranges::any_of(arguments, is_more_than_text))
        return tl::unexpected(std::error_code(1, refusal));
    const std::wstring system =
        filled_text([](wchar_t* text, DWORD room) { return ::GetSystemDirectoryW(text, room); });
    // With no start-up commands and no meaning for "!", it takes off the outer quotes and runs the rest.
    return CommandLine{system + LR"(\cmd.exe)", L"cmd.exe /d /v:off /s /c \"" + line + L'"'};
}

}  // namespace apsis::platform
