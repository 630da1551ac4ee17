#include "rules/game.h"

#include <thread>

#include "rules/saved_game.h"
#include "tests/wick/playing.h"

using namespace wick;
using namespace wick::test;

namespace {

/// A world of two levels. To the right lie an ember, a checkpoint and the goal, and to the left is a drop.
struct TwoYards {
    static std::string level_text(const std::string& goal_x) {
        return yard_text(R"({"id": "ember", "kind": "pickup", "type": "Ember", "position": [60, -17]},
            {"id": "camp", "kind": "checkpoint", "position": [150, -24]},
            {"id": "exit", "kind": "goal", "position": [)" +
                         goal_x + ", -24]}");
    }

    TwoYards() { scratch.write("yard.level.json", level_text("350")); }

    Game started() const {
        Game game = Game::open(world, save).value.value();
        game.press(Button::accept);
        return game;
    }

    Scratch scratch;
    std::string save = scratch.path("saved-game");
    std::string world = scratch.write("yards.world.json", R"({"format": "apsis-world", "version": 1,
        "levels": [{"id": "one", "path": "yard.level.json"}, {"id": "number two", "path": "yard.level.json"}]})");
};

void hold_stick(Game& game, double across, int frames) {
    game.control({.stick = {across, 0}});
    for (int frame = 0; frame < frames; ++frame) game.advance(1.0 / 60, {1280, 720});
}

}  // namespace

TEST_CASE("Wick goes from its title through its levels to its ending, with the embers of them all") {
    const TwoYards yards;
    Game game = Game::open(yards.world, yards.save).value.value();
    CHECK(game.choices().front() == Choice::new_game);
    game.press(Button::accept);
    hold_stick(game, 1, 100);
    CHECK(read_saved_game(yards.save)->progress.level == "number two");
    CHECK(yards.started().embers() == 1);
    hold_stick(game, 1, 100);
    game.press(Button::accept);  // It is too soon to count.
    hold_stick(game, 0, 60);
    CHECK(game.screen() == Screen::ending);
    CHECK(game.embers() == 2);
    game.press(Button::accept);
    CHECK(game.choices().front() == Choice::new_game);
    CHECK_FALSE(std::filesystem::exists(yards.save));
}

TEST_CASE("a pause stops Wick's time, and Continue goes on from it") {
    const TwoYards yards;
    Game game = yards.started();
    hold_stick(game, 1, 30);
    game.press(Button::pause);
    const std::string hash = game.level().hash();
    hold_stick(game, 1, 30);
    CHECK(game.level().hash() == hash);

    const Game continued = yards.started();
    CHECK(continued.notice() == "");
    CHECK(continued.level().hash() == hash);
    CHECK(continued.embers() == 1);
}

TEST_CASE("Wick saves at a checkpoint") {
    const TwoYards yards;
    Game game = yards.started();
    hold_stick(game, 1, 50);
    CHECK(yards.started().level().player().position.x > 100);
}

TEST_CASE("Wick's last life ends the game, and the level can be tried again") {
    const TwoYards yards;
    Game game = yards.started();
    hold_stick(game, -1, 900);
    CHECK(game.screen() == Screen::game_over);
    CHECK(game.level().deaths() == lives_per_level);
    game.press(Button::accept);
    CHECK(game.screen() == Screen::playing);
    CHECK(lives_left(game.level()) == lives_per_level);
}

TEST_CASE("Wick says what is wrong with a saved game") {
    const TwoYards yards;
    Game first = yards.started();
    hold_stick(first, 1, 30);
    first.quit();
    const std::string bytes = yards.scratch.read("saved-game");

    SUBCASE("cut short anywhere") {
        for (std::size_t size = 0; size < bytes.size(); size += size < 40 ? 1 : 97) {
            yards.scratch.write("saved-game", bytes.substr(0, size));
            const Game game = yards.started();
            CHECK(has(game.notice(), "saved"));
            CHECK(game.level().tick() == 0);
        }
    }
    SUBCASE("with a wrong byte") {
        std::string wrong = bytes;
        wrong[wrong.size() / 2] ^= 1;
        yards.scratch.write("saved-game", wrong);
        CHECK(has(yards.started().notice(), "damaged"));
    }
    SUBCASE("of a level that has been edited") {
        yards.scratch.write("yard.level.json", TwoYards::level_text("360"));
        const Game game = yards.started();
        CHECK(has(game.notice(), "edited"));
        CHECK(game.screen() == Screen::playing);
        CHECK(game.level().tick() == 0);
    }
    SUBCASE("of a level that has gone") {
        REQUIRE(write_saved_game(yards.save, {.level = "three"}, yards.started().level()).error == "");
        CHECK(has(yards.started().notice(), "no longer"));
    }
    SUBCASE("that a full disk refuses, which leaves the last one whole") {
        Game game = yards.started();
        hold_stick(game, -1, 10);
        {
            const apsis::test::FullDisk full(20);
            game.press(Button::pause);
        }
        CHECK(has(game.notice(), "could not be saved"));
        CHECK(yards.scratch.read("saved-game") == bytes);
    }
}

TEST_CASE("a trial of Wick starts in play, and takes an edit with Wick where it was") {
    const TwoYards yards;
    Game game = Game::open(yards.world, {}).value.value();
    hold_stick(game, 1, 20);
    const Vec2 place = game.level().player().position;
    const auto take_edit = [&](const std::string& more) {
        const int revision = game.level().revision();
        const std::string soot =
            R"({"id": "soot", "kind": "marker", "type": "Soot", "position": [-300, -12])" + more + "}";
        yards.scratch.write("yard.level.json", yard_text(soot));
        for (int tries = 0; tries < 200 && game.level().revision() == revision; ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            game.reload();
        }
    };
    take_edit("");
    CHECK(has(game.notice(), "reloaded"));
    CHECK(game.level().player().position == place);
    hold_stick(game, 0, 2);
    CHECK(game.level().walkers().size() == 1);

    hold_stick(game, 0, 20);
    take_edit(R"(, "properties": {"speed": 55})");
    hold_stick(game, 0, 2);
    CHECK(std::get<double>(game.level().tuning_field("soot", "run_speed")->front()) == 55);
}
