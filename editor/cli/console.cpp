#include "editor/cli/console.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/check/check.h"
#include "core/image/image.h"
#include "core/platform/process.h"

namespace apsis::cli {
namespace {

/// A failed write shows in the stream's error flag, which is read once at the end.
void write_line(std::FILE* stream, std::string_view line) {
    static_cast<void>(std::fwrite(line.data(), 1, line.size(), stream));
    static_cast<void>(std::fputc('\n', stream));
}

bool is_about_lost_file(const Problem& problem) {
    return problem.code == "missing_image" || problem.code == "bad_image" || problem.code == "missing_file";
}

}  // namespace

void Console::result(std::string_view line) const {
    write_line(out, line);
}

void Console::message(std::string_view line) const {
    write_line(err, line);
}

void Console::progress(std::string_view line) const {
    if (!platform::is_terminal(err)) return;
    constexpr std::string_view erase_line = "\r\x1b[K";
    ::fmt::print(err, "{}{}", erase_line, line);
    static_cast<void>(std::fflush(err));
}

Status Console::failure(const Error& error) const {
    message("apsis: " + error.message);
    return Status::failed;
}

void Console::warning(const std::string& file, std::string_view text) const {
    message(::fmt::format("{}: warning: {}", file, text));
}

Status Console::status_of(const Result<>& done) const {
    return done ? Status::success : failure(done.error());
}

tl::expected<LevelFile, Status> load_sound_level(const std::string& path, const Console& console,
                                                 MissingFiles missing_files) {
    Result<LevelFile> file = load_level(path);
    if (!file) return tl::unexpected(console.failure(file.error()));
    const Problems problems = check_level(file->level, probe_image);
    for (const Problem& problem : problems) console.message(path + ": " + describe(problem));
    if (has_errors(problems)) {
        console.message("apsis: " + path + " has " + counted(count_of(problems, Severity::error), "error") +
                        " to mend first.");
        return tl::unexpected(Status::no);
    }
    if (missing_files == MissingFiles::refused && std::ranges::any_of(problems, is_about_lost_file)) {
        console.message("apsis: " + path + " names a file that is missing or damaged, so --strict writes nothing.");
        return tl::unexpected(Status::no);
    }
    return std::move(*file);
}

}  // namespace apsis::cli
