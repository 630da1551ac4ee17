#include "editor/cli/console.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <memory>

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

/// As in "Importing [#####---------------] 25%".
std::string progress_line(const std::string& doing, double share) {
    constexpr std::size_t bar_length = 20;
    const double done = std::clamp(share, 0.0, 1.0);
    const std::string filled(static_cast<std::size_t>(done * bar_length), '#');
    return ::fmt::format("{} [{:-<{}}] {}%", doing, filled, bar_length, static_cast<int>(done * 100));
}

bool is_about_lost_file(const Problem& problem) {
    return problem.code == "missing_image" || problem.code == "bad_image" || problem.code == "missing_file";
}

}  // namespace

void Console::result(std::string_view line) const {
    passing_line("");
    write_line(out, line);
}

void Console::message(std::string_view line) const {
    passing_line("");
    write_line(err, line);
}

void Console::passing_line(std::string_view line) const {
    const bool changes_nothing = line.empty() && !shows_passing_line;
    if (changes_nothing || !platform::is_terminal(err)) return;
    shows_passing_line = !line.empty();
    constexpr std::string_view erase_line = "\r\x1b[K";
    ::fmt::print(err, "{}{}", erase_line, line);
    static_cast<void>(std::fflush(err));
}

WorkProgress Console::progress(std::string doing) const {
    using Clock = std::chrono::steady_clock;
    // Work that ends sooner shows no line, which would only flash by.
    static constexpr std::chrono::milliseconds patience{400};
    static constexpr std::chrono::milliseconds time_between_lines{100};
    platform::catch_interrupt();
    const auto next_line = std::make_shared<Clock::time_point>(Clock::now() + patience);
    return WorkProgress([this, doing = std::move(doing), next_line](double share) {
        const Clock::time_point now = Clock::now();
        if (now >= *next_line) {
            *next_line = now + time_between_lines;
            passing_line(progress_line(doing, share));
        }
        return !platform::was_interrupted();
    });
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
