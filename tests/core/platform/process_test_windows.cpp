#include <random>
#include <thread>

#include "core/base/files.h"
#include "core/platform/process.h"
#include "core/platform/started_program.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;
using platform::StartedProgram;

namespace {

using Words = std::vector<std::string>;

template <class Condition>
void wait_for(const Condition& holds) {
    for (int looks = 0; looks < 3000 && !holds(); ++looks) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    REQUIRE(holds());
}

/// A folder with a copy of the stand-in as its game.
struct GameToStart : Scratch {
    GameToStart() { REQUIRE(files::copy(APSIS_STAND_IN, path("my game.exe")).has_value()); }

    auto start(const std::string& name, const Words& arguments) const {
        return StartedProgram::start(name, arguments, folder(), path("log"));
    }

    StartedProgram::End end_of(const std::string& name, const Words& arguments) const {
        const std::unique_ptr<StartedProgram> program = start(name, arguments).value();
        wait_for([&] { return program->end().has_value(); });
        return program->end().value_or(StartedProgram::End{});
    }
};

}  // namespace

TEST_CASE("arguments reach a program as they are, whatever they hold") {
    const Words pieces{"\\", "\"", " ", "\t", "\n", "a", "星", "%PATH%", "^", "&", "*", "'"};
    std::mt19937 random(20);  // NOLINT(cert-msc32-c, cert-msc51-cpp)
    Words arguments{"echo"};
    std::string expected;
    for (int count = 0; count < 500; ++count) {
        std::string& argument = arguments.emplace_back();
        for (auto left = random() % 6; left > 0; --left) argument += pieces[random() % pieces.size()];
        expected += "[" + argument + "]";
    }
    CHECK(platform::run_to_end(APSIS_STAND_IN, arguments).value().output == expected);
}

TEST_CASE("a program that fills both its streams ends, and its line ends are not changed") {
    const platform::ProgramEnd end = platform::run_to_end(APSIS_STAND_IN, {"flood", "200000"}).value();
    CHECK(end.succeeded);
    CHECK(end.output.size() == 200'000);
    CHECK(end.messages.size() == 200'000);
}

TEST_CASE("a started program shows no console, and runs in its folder with or without its ending") {
    const GameToStart game;
    game.end_of("./my game", {"console"});
    CHECK(game.read("log") == "unseen");
    game.end_of(R"(.\MY GAME.EXE)", {"where"});
    CHECK(game.read("log") == game.folder());
}

TEST_CASE("a bare name is looked for on the PATH alone, and a file that is no program is refused") {
    const GameToStart game;
    CHECK(game.start("my game", {"where"}).error() == std::errc::no_such_file_or_directory);
    CHECK(game.end_of("cmd", {"/c", "exit", "3"}).status == 3);
    game.write("run.sh", "#!/bin/sh\n");
    CHECK(game.start("./run.sh", {}).error() == std::errc::executable_format_error);
}

TEST_CASE("a failure is told from a crash, and from Ctrl+C") {
    const GameToStart game;
    CHECK(game.end_of("./my game", {"exit", "7"}).status == 7);
    CHECK(game.end_of("./my game", {"exit", "0xC0000005"}).crash == "Access violation");
    const StartedProgram::End interrupted = game.end_of("./my game", {"interrupt"});
    CHECK(game.read("log") == "caught");
    CHECK(interrupted.status == 0);
    CHECK(interrupted.crash.empty());
}

TEST_CASE("a batch file gets text as text, or is not started") {
    const GameToStart game;
    game.write("run.bat", "@\"my game.exe\" echo %*\r\n");
    CHECK(game.end_of("./run", {"a b", "x&echo", "(y)|z"}).status == 0);
    CHECK(game.read("log") == "[a b][x&echo][(y)|z]");
    CHECK(has(game.start("./run.bat", {"%PATH%"}).error().message(), "A batch file cannot be given"));
    CHECK(has(game.start("./run.bat", {"\"&echo"}).error().message(), "A batch file cannot be given"));
}

TEST_CASE("stopping a batch file stops the game that it started, and frees that game's lock") {
    const GameToStart game;
    game.write("run.cmd", "@\"my game.exe\" lock a.lock\r\n");
    const std::unique_ptr<StartedProgram> program = game.start("./run", {}).value();
    wait_for([&] { return game.read("log") == "locked"; });
    CHECK_FALSE(files::Lock(game.path("a.lock")).held());
    program->stop();
    CHECK(program->end().has_value());
    wait_for([&] { return files::Lock(game.path("a.lock")).held(); });
}
