#include "core/platform/process.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace apsis::platform {

void prepare_process() {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

std::error_code start_program(const std::string& path, const std::vector<std::string>& arguments) {
    std::vector<std::string> words{path};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);

    pid_t process = 0;
    const int error = ::posix_spawn(&process, path.c_str(), nullptr, nullptr, pointers.data(), environ);
    if (error != 0) return {error, std::generic_category()};
    // A process that has ended stays in the system's table until it is waited for.
    std::thread([process] { ::waitpid(process, nullptr, 0); }).detach();
    return {};
}

bool is_terminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

}  // namespace apsis::platform
