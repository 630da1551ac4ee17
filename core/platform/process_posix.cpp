#include "core/platform/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <memory>
#include <thread>

namespace apsis::platform {
namespace {

/// A name with no `/` in it is looked for on the PATH.
tl::expected<pid_t, std::error_code> spawn(const std::string& program, const std::vector<std::string>& arguments,
                                           const posix_spawn_file_actions_t* actions) {
    std::vector<std::string> words{program};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);

    pid_t process = 0;
    const int error = ::posix_spawnp(&process, program.c_str(), actions, nullptr, pointers.data(), environ);
    if (error != 0) return tl::unexpected(std::error_code(error, std::generic_category()));
    return process;
}

/// Takes what a program prints. Unlike a pipe, it never fills and so holds the program up.
using Capture = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string captured_text(const Capture& capture) {
    std::rewind(capture.get());
    std::string text;
    std::array<char, BUFSIZ> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), capture.get()))
        text.append(buffer.data(), count);
    return text;
}

bool ends_in_success(pid_t process) {
    int status = 0;
    while (::waitpid(process, &status, 0) < 0) {
        if (errno != EINTR) return false;
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

}  // namespace

void prepare_process() {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

std::error_code start_program(const std::string& path, const std::vector<std::string>& arguments) {
    const tl::expected<pid_t, std::error_code> process = spawn(path, arguments, nullptr);
    if (!process) return process.error();
    // A process that has ended stays in the system's table until it is waited for.
    std::thread(ends_in_success, *process).detach();
    return {};
}

tl::expected<ProgramEnd, std::error_code> run_to_end(const std::string& name,
                                                     const std::vector<std::string>& arguments) {
    const Capture output(std::tmpfile(), std::fclose);
    const Capture messages(std::tmpfile(), std::fclose);
    if (!output || !messages) return tl::unexpected(std::error_code(errno, std::generic_category()));

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_adddup2(&actions, ::fileno(output.get()), STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, ::fileno(messages.get()), STDERR_FILENO);
    const tl::expected<pid_t, std::error_code> process = spawn(name, arguments, &actions);
    ::posix_spawn_file_actions_destroy(&actions);
    if (!process) return tl::unexpected(process.error());
    const bool succeeded = ends_in_success(*process);
    return ProgramEnd{succeeded, captured_text(output), captured_text(messages)};
}

bool is_terminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

}  // namespace apsis::platform
