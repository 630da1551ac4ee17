#include <algorithm>
#include <cstdlib>

#include "core/platform/environment.h"
#include "core/platform/hard_links.h"
#include "core/platform/process.h"
#include "tests/editor/cli/game_folder.h"
#include "tests/editor/cli/typed_project.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string with_backslashes(std::string path) {
    std::ranges::replace(path, '/', '\\');
    return path;
}

/// While it lives, the stand-in is the git that the PATH leads to.
class StandInGit {
public:
    StandInGit() {
        REQUIRE(files::copy(APSIS_STAND_IN, folder_.path("git.exe")).has_value());
        REQUIRE(::_putenv_s("PATH", (folder_.folder() + ";" + old_path_).c_str()) == 0);
    }
    ~StandInGit() { ::_putenv_s("PATH", old_path_.c_str()); }

private:
    Scratch folder_;
    std::string old_path_ = platform::environment_variable("PATH");
};

}  // namespace

TEST_CASE("neither a link nor another spelling lets an export replace the level or its picture") {
    const GameFolder project;
    const Scratch& scratch = project.scratch;
    REQUIRE_FALSE(platform::make_hard_link(scratch.path("decor.png"), scratch.path("hard.png")));
    for (const char* name : {"hard.png", "DECOR.PNG", "A.Level.json", R"(a-pictures\..\decor.png)", "decor.png."})
        project.check_refused({"export", project.level, "--to", "svg", "--out", scratch.path(name)});
}

TEST_CASE("paths with backslashes or no drive are taken, and none of that reaches a file") {
    const GameFolder project;
    const Scratch& scratch = project.scratch;
    const std::string copy = with_backslashes(scratch.path("a-pictures/b.level.json"));
    REQUIRE(apsis_command({"fmt", with_backslashes(project.level), "--out", copy}).status == 0);
    CHECK(has(scratch.read("a-pictures/b.level.json"), R"("image": "../decor.png")"));
    CHECK(apsis_command({"check", APSIS_SOURCE_DIR "/samples/levels/ferry.level.json"}).status == 0);
}

TEST_CASE("a level that is copied to another drive names its pictures by their whole paths") {
    const Scratch scratch;
    const std::string level = source_path("tests/fixtures/art/glade.level.json");
    REQUIRE(level.front() != scratch.folder().front());
    REQUIRE(apsis_command({"fmt", level, "--out", scratch.path("a.level.json")}).status == 0);
    CHECK(has(scratch.read("a.level.json"), '"' + source_path("tests/fixtures/art") + '/'));
    CHECK_FALSE(has(apsis_command({"check", scratch.path("a.level.json")}).out, "missing"));
}

TEST_CASE("the command expands wildcards among its files, which Windows's shells do not") {
    const TypedProject project;
    const std::string checked = apsis_command({"check", "--json", project.path(R"(levels\*o*.level.json)")}).out;
    CHECK(has(checked, "one.level.json"));
    CHECK(has(checked, "two.level.json"));
    CHECK_FALSE(has(checked, "draft"));
    CHECK(has(apsis_command({"check", project.path("*.none")}).err, "*.none"));
}

TEST_CASE("the real command takes and prints UTF-8, with plain line ends") {
    const Scratch scratch;
    const platform::ProgramEnd end = platform::run_to_end(APSIS_CLI, {"new", scratch.path("Ελλάς 🪐")}).value();
    CHECK(end.output == scratch.path("Ελλάς 🪐/apsis.project.json\n"));
}

TEST_CASE("git-setup gives git the command's whole path, as git's own shell reads it") {
    const StandInGit git;
    const Scratch repository;
    REQUIRE(platform::run_to_end(APSIS_CLI, {"git-setup", with_backslashes(repository.folder())}).value().succeeded);
    const std::string command = "'" + files::absolute(APSIS_CLI) + "'";
    const std::string asked = repository.read("asked.txt");
    CHECK(has(asked, "[merge.apsis.driver][" + command + " merge %O %A %B --name=%P]"));
    CHECK(has(asked, "[difftool.apsis.cmd][" + command + R"( diff --name="$MERGED" -- "$LOCAL" "$REMOTE"])"));
    CHECK(has(repository.read(".gitattributes"), "*.level.json text=auto eol=lf merge=apsis\n"));
}
