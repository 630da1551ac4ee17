#include "core/platform/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <memory>
#include <optional>
#include <thread>

#include "core/platform/started_program.h"

namespace apsis::platform {
namespace {

/// A name with no `/` in it is looked for on the PATH.
tl::expected<pid_t, std::error_code> spawn(const std::string& program, const std::vector<std::string>& arguments,
                                           const posix_spawn_file_actions_t* actions,
                                           const posix_spawnattr_t* attributes = nullptr) {
    std::vector<std::string> words{program};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);

    pid_t process = 0;
    const int error = ::posix_spawnp(&process, program.c_str(), actions, attributes, pointers.data(), environ);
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

std::atomic<bool> interrupt_was_caught = false;
/// What Ctrl+C did before it was caught; nothing while it is not.
std::optional<struct sigaction> earlier_interrupt_action;

}  // namespace

void prepare_process() {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void catch_interrupt() {
    if (earlier_interrupt_action) return;
    struct sigaction earlier {};
    ::sigaction(SIGINT, nullptr, &earlier);
    // A shell has a job in the background ignore it.
    if (earlier.sa_handler == SIG_IGN) return;
    struct sigaction catching {};
    catching.sa_handler = [](int) { interrupt_was_caught = true; };
    catching.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    ::sigaction(SIGINT, &catching, nullptr);
    earlier_interrupt_action = earlier;
}

bool was_interrupted() {
    return interrupt_was_caught;
}

void release_interrupt() {
    if (earlier_interrupt_action) ::sigaction(SIGINT, &*earlier_interrupt_action, nullptr);
    earlier_interrupt_action.reset();
    interrupt_was_caught = false;
}

void end_as_interrupted() {
    static_cast<void>(std::signal(SIGINT, SIG_DFL));
    static_cast<void>(std::raise(SIGINT));
}

struct StartedProgram::Process {
    pid_t id = 0;
};

StartedProgram::StartedProgram(std::unique_ptr<Process> process) : process_(std::move(process)) {}

tl::expected<std::unique_ptr<StartedProgram>, std::error_code> StartedProgram::start(
    const std::string& name, const std::vector<std::string>& arguments, const std::string& folder,
    const std::string& log) {
    // An earlier program may still be writing to the old file.
    ::unlink(log.c_str());
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_APPEND,
                                       S_IRUSR | S_IWUSR);
    ::posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    if (!folder.empty()) ::posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    // In a group of its own, so that `stop` reaches a game that a script has started.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const tl::expected<pid_t, std::error_code> process = spawn(name, arguments, &actions, &attributes);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    return process.map(
        [](pid_t started) { return std::make_unique<StartedProgram>(std::make_unique<Process>(Process{started})); });
}

StartedProgram::~StartedProgram() {
    // A process that has ended stays in the system's table until it is waited for.
    std::thread(ends_in_success, process_->id).detach();
}

std::optional<StartedProgram::End> StartedProgram::end() const {
    // It is left in the table, so that no other process can get the number that `stop` signals.
    siginfo_t info{};
    if (::waitid(P_PID, static_cast<id_t>(process_->id), &info, WEXITED | WNOHANG | WNOWAIT) < 0) return End{};
    if (info.si_pid == 0) return std::nullopt;
    if (info.si_code == CLD_EXITED) return End{.status = info.si_status};
    const bool was_asked = info.si_status == SIGTERM || info.si_status == SIGINT || info.si_status == SIGHUP;
    return was_asked ? End{} : End{.crash = ::strsignal(info.si_status)};
}

void StartedProgram::stop() const {
    constexpr std::chrono::milliseconds between_looks{10};
    constexpr int looks = 100;
    ::kill(-process_->id, SIGTERM);
    for (int look = 0; look < looks; ++look) {
        if (end()) return;
        std::this_thread::sleep_for(between_looks);
    }
    ::kill(-process_->id, SIGKILL);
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
