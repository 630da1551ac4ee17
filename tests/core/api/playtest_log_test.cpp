#include "apsis/playtest_log.h"

#include "core/format/level_file.h"
#include "core/playtest/playtest_file.h"
#include "core/playtest/rerun.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

struct LoggedRun {
    LoggedRun() { REQUIRE(log.begin(simulation, "field").error.empty()); }

    void hold(const Input& input, int ticks) {
        for (int i = 0; i < ticks; ++i) simulation.step(input);
    }
    void start_again() {
        CHECK(log.keep(simulation, PlaytestLog::Ending::restarted).error.empty());
        simulation.restart();
        CHECK(log.begin(simulation, "field").error.empty());
    }
    std::vector<playtest::Attempt> attempts() const {
        return playtest::read_playtest(log.text(), "log").value().attempts;
    }

    Level level = flat({spawn_at(), floor_block(), {"goal", Goal{}, {600, -24}}});
    Simulation simulation = *Simulation::from_text(write_level(level));
    PlaytestLog log;
};

}  // namespace

TEST_CASE("a log keeps each attempt once, with its ending and its notes, and leaves out one that was never played") {
    LoggedRun run;
    run.hold({}, 20);
    run.start_again();
    run.hold({.move = 1}, 30);
    CHECK(run.log.add_note(run.simulation, " \"Why\" </script>\n日本 \xff ").error.empty());
    run.hold({.move = -1}, 10);
    run.start_again();
    run.hold({.move = 1}, 10);
    run.log.keep(run.simulation);
    CHECK(run.attempts().back().ending == playtest::Ending::gave_up);
    CHECK(run.simulation.push(the_player, {0, -200}).error.empty());
    run.hold({.move = 1}, 600);
    run.log.keep(run.simulation);

    const std::vector<playtest::Attempt> attempts = run.attempts();
    REQUIRE(attempts.size() == 2);
    CHECK(attempts[0].ending == playtest::Ending::restarted);
    CHECK(attempts[0].notes.at(0).text == "\"Why\" </script>\n日本 \uFFFD");
    CHECK(attempts[0].notes.at(0).spot.tick == 30);
    CHECK(attempts[1].ending == playtest::Ending::won);
    CHECK(attempts[1].notes.empty());
    CHECK(attempts[1].replay.level_hash == level_hash(run.level));
    CHECK(playtest::run_again(CompiledLevel(run.level), attempts[1]).change == playtest::Change::none);
}

TEST_CASE("a log refuses what it could not send back, and keeps what it had") {
    LoggedRun run;
    run.hold({.move = 1}, 30);
    CHECK(has(run.log.add_note(run.simulation, "  ").error, "empty"));
    CHECK(has(run.log.add_note(run.simulation, std::string(2001, 'a')).error, "2,000"));
    CHECK(run.log.add_note(run.simulation, "kept").error.empty());
    CHECK(run.simulation.restore(run.simulation.save()).error.empty());
    CHECK(has(run.log.add_note(run.simulation, "lost").error, "restored"));
    CHECK(has(run.log.take_up("{", "broken").error, "broken"));
    CHECK(run.log.note_count() == 1);
    CHECK(has(PlaytestLog().keep(run.simulation).error, "No attempt"));
}

TEST_CASE("a log takes up an earlier one as the same tester, and forgets the oldest attempts that have no note") {
    LoggedRun run;
    run.hold({.move = 1}, 5);
    run.log.add_note(run.simulation, "first");
    playtest::Playtest earlier = playtest::read_playtest(run.log.text(), "log").value();
    playtest::Attempt plain = earlier.attempts[0];
    plain.notes.clear();
    constexpr std::size_t room = 2880;  // Four hours of the shortest attempts.
    for (std::size_t i = 0; i < room; ++i) {
        plain.id = std::to_string(i);
        earlier.attempts.push_back(plain);
    }

    LoggedRun later;
    CHECK(later.log.take_up(playtest::write_playtest(earlier), "earlier").error.empty());
    later.hold({.move = 1}, 5);
    later.log.keep(later.simulation);
    CHECK(later.log.tester() == run.log.tester());
    CHECK(later.log.attempt_count() == room);
    CHECK(later.log.note_count() == 1);
    CHECK(later.attempts().at(1).id == "2");
}
