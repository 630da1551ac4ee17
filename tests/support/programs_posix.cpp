#include "tests/support/programs.h"

#include <sys/wait.h>
#include <unistd.h>

namespace apsis::test {

int start_program(const Names& words, const std::function<void()>& prepare) {
    std::vector<char*> arguments;
    for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    const int process = fork();
    if (process != 0) return process;
    if (prepare) prepare();
    execvp(arguments[0], arguments.data());
    _exit(127);
}

int run_program(const Names& words, const std::function<void()>& prepare) {
    int status = 0;
    waitpid(start_program(words, prepare), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace apsis::test
