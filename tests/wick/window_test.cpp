#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <thread>

#include "rules/saved_game.h"
#include "tests/support/programs.h"
#include "tests/wick/playing.h"

TEST_CASE("real keys start Wick, run and pause, and its saved game then has that run") {
    using apsis::test::run_program;
    const apsis::test::Scratch scratch;
    const int process =
        apsis::test::start_program({WICK}, [&] { setenv("XDG_DATA_HOME", scratch.folder().c_str(), 1); });
    apsis::Simulation level = *apsis::Simulation::load(WICK_BUNDLE);
    const auto has_saved_a_run = [&] {
        const apsis::Loaded<wick::SavedGame> saved = wick::read_saved_game(scratch.path("apsis-wick/saved-game"));
        return saved && level.restore(saved->state) && level.player().position.x > 20;
    };
    // Return starts a game or resumes it, so the same keys serve however long the window takes to open.
    for (int tries = 0; tries < 60 && !has_saved_a_run(); ++tries) {
        run_program({"xdotool", "mousemove", "800", "450", "key", "Return", "keydown", "Right", "sleep", "0.4", "keyup",
                     "Right", "key", "Escape"});
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }
    CHECK(has_saved_a_run());
    kill(process, SIGTERM);
    int status = -1;
    waitpid(process, &status, 0);
    CHECK(status == 0);
}
