#include "core/format/level_file.h"
#include "core/playtest/playtest_file.h"
#include "samples/game/game.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The game with no window, played by keys.
struct TestersChair {
    TestersChair() {
        REQUIRE(save_level(flat({spawn_at(), floor_block(), {"g", Goal{}, {400, -24}}}), level).has_value());
        start();
    }

    void start() {
        playing.emplace(*Campaign::open(level), game::SavedGame(), std::nullopt);
        playing->playtest = game::SavedPlaytest(kept);
        playing->host = game::desktop_host(scratch.path("out"));
        REQUIRE(playing->play(0));
    }
    void frame(const std::vector<WindowEvent>& events) {
        playing->update(devices.read(events, {}, {1280, 720}, 1.0 / 60));
        CHECK_FALSE(playing->present({1280, 720}).empty());
    }
    void hold(const std::string& key, int frames = 1) {
        frame({KeyEvent{key, key, true}});
        for (int i = 1; i < frames; ++i) frame({});
        frame({KeyEvent{key, key, false}});
    }
    void type(const std::string& key, char32_t character) {
        frame({KeyEvent{key, key, true}, TextEvent{character}, KeyEvent{key, key, false}});
    }
    std::vector<playtest::Attempt> kept_attempts() const { return playtest::load_playtest(kept).value().attempts; }

    Scratch scratch;
    std::string level = scratch.path("field.level.json");
    std::string kept = scratch.path("data/field.playtest.json");
    game::Devices devices;
    std::optional<game::Game> playing;
};

}  // namespace

TEST_CASE("a tester restarts, types a note, wins, and saves it all as one file") {
    TestersChair chair;
    chair.hold("Left", 10);
    chair.hold("R");
    chair.hold("Right", 30);
    chair.type("N", U'n');
    const int noted_at = chair.playing->attempt->simulation.tick();
    // These keys work menus and the player elsewhere.
    for (const auto& [key, character] : {std::pair{"S", U's'}, {"Space", U' '}, {"R", U'é'}, {"P", U'p'}})
        chair.type(key, character);
    chair.hold("Backspace");
    REQUIRE(chair.playing->screen() == "note");
    chair.hold("Enter");
    chair.hold("Right", 200);
    REQUIRE(chair.playing->screen() == "level complete");
    for (const char* key : {"Down", "Enter", "Down", "Enter"}) chair.hold(key);

    const std::string name = "out/campaign-" + chair.playing->playtest.log().tester() + ".playtest.json";
    const std::vector<playtest::Attempt> attempts = playtest::load_playtest(chair.scratch.path(name)).value().attempts;
    REQUIRE(attempts.size() == 2);
    CHECK(attempts[0].ending == playtest::Ending::restarted);
    CHECK(attempts[1].ending == playtest::Ending::won);
    CHECK(attempts[1].level == "field");
    CHECK(attempts[1].notes.at(0).text == "s é");
    CHECK(attempts[1].notes.at(0).spot.tick == noted_at);
    chair.hold("Esc");
    CHECK(chair.playing->screen() == "level complete");
}

TEST_CASE("an attempt outlasts a closed window, and two copies of the game lose none of each other's") {
    TestersChair chair;
    game::SavedPlaytest other(chair.kept);
    chair.hold("Right", 10);
    chair.frame({CloseEvent{}});
    CHECK(chair.kept_attempts().at(0).ending == playtest::Ending::gave_up);

    Simulation simulation = *Simulation::load(chair.level);
    other.begin(simulation, "field");
    CHECK(other.add_note(simulation, "Meanwhile").error.empty());
    chair.start();
    chair.hold("Left", 10);
    chair.hold("Esc");
    CHECK(chair.kept_attempts().size() == 3);
}

TEST_CASE("a kept playtest that cannot be read is left alone, and the game goes on recording") {
    TestersChair chair;
    chair.scratch.write("data/field.playtest.json", "{ damaged");
    chair.start();
    chair.hold("Right", 10);
    chair.hold("Esc");
    CHECK(chair.scratch.read("data/field.playtest.json") == "{ damaged");
    CHECK(has(chair.playing->playtest.trouble(), "cannot be read"));
    CHECK(chair.playing->playtest.log().attempt_count() == 1);
}
