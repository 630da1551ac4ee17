#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <chrono>
#include <csignal>
#include <thread>
#include "core/base/files.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("the game goes from its title, through a level, to the next, and keeps the win") {
    const Scratch scratch;
    REQUIRE(save_level(flat({spawn_at(), floor_block(), block("step", 200, -60, 600, 0), {"g", Goal{}, {400, -84}}}),
                       scratch.path("a.level.json"))
                .has_value());
    const std::string world =
        scratch.write("a.world.json", write_world({{{"one", "a.level.json"}, {"two", "a.level.json"}}}));
    const std::string log = scratch.write("report", "");
    const int process = start_program({APSIS_GAME, "--report", world}, [&] {
        setenv("XDG_DATA_HOME", scratch.folder().c_str(), 1);
        if (dup2(open(log.c_str(), O_WRONLY), STDOUT_FILENO) < 0) _exit(127);
    });
    const auto reaches = [&](const std::string& line, const Names& each_try = {}) {
        for (int tries = 0; tries < 300 && !has(scratch.read("report"), line); ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            if (!each_try.empty() && !has(scratch.read("report"), line)) run_program(each_try);
        }
        return has(scratch.read("report"), line);
    };
    CHECK(reaches(R"("title")"));
    run_program({"xdotool", "mousemove", "900", "100", "key", "Return"});
    CHECK(reaches(R"("play", "level": 1)"));
    run_program({"xdotool", "keydown", "Right"});
    CHECK(
        reaches(R"("level complete", "level": 1)", {"xdotool", "keydown", "space", "sleep", "0.4", "keyup", "space"}));
    run_program({"xdotool", "keyup", "Right"});
    CHECK(reaches(R"("play", "level": 2)", {"xdotool", "key", "Return"}));
    kill(process, SIGKILL);
    waitpid(process, nullptr, 0);
    const std::vector<files::Entry> kept = files::list(scratch.path("apsis")).value();
    REQUIRE(kept.size() == 2);  // The playtest and the progress.
    for (const files::Entry& file : kept) CHECK(has(scratch.read("apsis/" + file.name), "\"one\""));
}
