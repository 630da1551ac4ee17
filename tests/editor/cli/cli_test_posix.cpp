#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <filesystem>

#include "editor/cli/commands.h"
#include "tests/editor/cli/game_folder.h"
#include "tests/editor/cli/typed_project.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// What the command prints when its output is a terminal.
std::string on_terminal(const Names& arguments) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE(grantpt(terminal) == 0);
    REQUIRE(unlockpt(terminal) == 0);
    std::FILE* screen = fdopen(open(ptsname(terminal), O_WRONLY | O_NOCTTY), "w");
    cli::run(arguments, {.out = screen});
    REQUIRE(std::fclose(screen) == 0);
    std::string shown;
    std::array<char, BUFSIZ> buffer{};
    for (auto count = read(terminal, buffer.data(), buffer.size()); count > 0;
         count = read(terminal, buffer.data(), buffer.size()))
        shown.append(buffer.data(), count);
    close(terminal);
    return shown;
}

}  // namespace

TEST_CASE("solve prints a table on a terminal, unless JSON is asked for") {
    const TypedProject project;
    const std::string level = project.path("levels/one.level.json");
    CHECK(has(on_terminal({"solve", level}), "one    solved"));
    CHECK(has(on_terminal({"solve", level, "--json"}), R"({"verdict": "solved")"));
}

TEST_CASE("neither a link nor another spelling lets an export replace the level or its picture") {
    const GameFolder project;
    const Scratch& scratch = project.scratch;
    std::filesystem::create_directory_symlink(".", scratch.path("here"));
    for (const std::string name : {"a.level.json", "decor.png"}) {
        std::filesystem::create_symlink(name, scratch.path("soft-" + name));
        std::filesystem::create_hard_link(scratch.path(name), scratch.path("hard-" + name));
        for (const char* way : {"", "soft-", "hard-", "here/", "./a-pictures/../", "absent/../"})
            project.check_refused({"export", project.level, "--to", "svg", "--out", scratch.path(way + name)});
    }
}
