#include "tests/editor/repository.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "tests/support/check.h"
#include "tests/support/programs.h"

namespace apsis::test {

Repository::Repository() {
    // A git hook that runs the tests sets these, and they would lead git to the hook's own repository.
    for (const char* variable : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"}) unsetenv(variable);
    must({"init", "--quiet", "--initial-branch=main", "--template="});
    must({"config", "user.name", "Test"});
    must({"config", "user.email", "test@example.invalid"});
    must({"config", "maintenance.auto", "false"});
    must({"config", "core.fsync", "none"});
}

int Repository::git(const Names& arguments) {
    const Scratch log;
    Names words{"git", "-C", folder()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const std::string log_path = log.write("said", "");
    std::FILE* output = std::fopen(log_path.c_str(), "w");
    const int status = run_program(words, [&] {
        setenv("GIT_CONFIG_GLOBAL", "/dev/null", 1);
        setenv("GIT_CONFIG_NOSYSTEM", "1", 1);
        dup2(fileno(output), STDOUT_FILENO);
        dup2(fileno(output), STDERR_FILENO);
    });
    REQUIRE(std::fclose(output) == 0);
    said = log.read("said");
    return status;
}

void Repository::must(const Names& arguments) {
    const int status = git(arguments);
    REQUIRE_MESSAGE(status == 0, said);
}

void Repository::commit_all() {
    must({"add", "--all"});
    must({"commit", "--quiet", "--allow-empty", "--message=Change"});
}

void Repository::part_ways(const std::string& name, const std::string& base, const std::string& ours,
                           const std::string& theirs) {
    write(name, base);
    commit_all();
    must({"checkout", "--quiet", "-b", "theirs"});
    write(name, theirs);
    commit_all();
    must({"checkout", "--quiet", "main"});
    write(name, ours);
    commit_all();
}

}  // namespace apsis::test
