#include "editor/controller/game_process.h"

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/platform/path_syntax.h"
#include "core/platform/places.h"

namespace apsis {
namespace {

/// As much of a program's output as a prompt has room for.
std::string end_of_output(std::string_view output) {
    constexpr int most_lines = 8;
    constexpr std::size_t most_bytes = 700;
    std::string end(trimmed(output.substr(output.size() - std::min(output.size(), most_bytes))));
    std::erase(end, '\r');
    std::size_t start = end.size();
    for (int line = 0; line < most_lines && start != std::string::npos; ++line)
        start = start == 0 ? std::string::npos : end.rfind('\n', start - 1);
    if (start != std::string::npos) end.erase(0, start + 1);
    std::ranges::replace_if(
        end, [](unsigned char c) { return c < ' ' && c != '\n'; }, ' ');
    return end;
}

bool is_bare_name(const std::string& program) {
    return paths::file_name(program) == program;
}

/// What came with the editor is found even if their folder is not on the PATH.
std::string program_meant(const std::string& name) {
    const std::string beside = paths::join(platform::program_folder(), name);
    const bool is_there = files::is_file(beside) || files::is_file(platform::program_file_name(beside));
    return is_bare_name(name) && is_there ? beside : name;
}

}  // namespace

Result<> GameProcess::start(const StartGame& game) {
    if (program_) program_->stop();
    program_.reset();
    started_at_.reset();
    auto started = platform::StartedProgram::start(program_meant(game.program), game.arguments, game.folder, log_);
    if (!started) {
        const bool is_sought = started.error() == std::errc::no_such_file_or_directory && is_bare_name(game.program);
        const char* advice =
            is_sought ? " It was looked for on the PATH. Begin with ./ for a program in the project's folder." : "";
        return fail(fmt::format("{}: cannot be started: {}.{}", game.program, started.error().message(), advice));
    }
    name_ = game.program;
    program_ = std::move(*started);
    started_at_ = std::chrono::steady_clock::now();
    return {};
}

std::optional<GameEnd> GameProcess::take_end() {
    if (!started_at_) return std::nullopt;
    const std::optional<platform::StartedProgram::End> end = program_->end();
    if (!end) return std::nullopt;
    const std::chrono::duration<double> lasted = std::chrono::steady_clock::now() - *started_at_;
    started_at_.reset();
    if (end->status == 0 && end->crash.empty()) return GameEnd{.seconds = lasted.count()};
    const std::string how =
        end->crash.empty() ? fmt::format("ended with status {}", end->status) : "crashed: " + end->crash;
    return GameEnd{fmt::format("{} {}. {}", name_, how, words_for_output()), lasted.count()};
}

std::string GameProcess::words_for_output() const {
    const Result<std::string> output = files::read(log_);
    if (!output) return output.error().message;
    const std::string end = end_of_output(*output);
    if (end.empty()) return "It printed nothing.";
    return fmt::format("Its output ends:\n\n{}\n\nAll of it is in {}.", end, log_);
}

}  // namespace apsis
