#include "samples/game/game.h"
#include "core/format/level_file.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

using namespace apsis::game;

namespace {

/// The game with no window, on five levels that are won by running right.
struct Sofa {
    Sofa() {
        REQUIRE(save_level(flat({spawn_at(), floor_block(), {"star", Pickup{}, {90, -16}}, {"g", Goal{}, {200, -24}}}),
                           scratch.path("a.level.json"))
                    .has_value());
        for (const char* id : {"a", "b", "c", "d", "e"}) campaign.levels.push_back({id, scratch.path("a.level.json")});
        start();
    }

    void start() { game.emplace(campaign, SavedGame(scratch.path("save/p.json")), std::nullopt); }
    void hold(const Gamepad& pad, int frames) {
        for (int i = 0; i < frames; ++i) game->update(devices.read({}, pad, {1280, 720}, 1.0 / 60));
        CHECK_FALSE(game->present({1280, 720}).empty());
    }
    void press(const Gamepad& pad) {
        hold(pad, 1);
        hold({}, 1);
    }
    void win() {
        hold({.stick = {1, 0}}, 100);
        REQUIRE(game->screen() == "level complete");
    }

    Scratch scratch;
    Campaign campaign;
    Devices devices;
    std::optional<Game> game;
};

constexpr Gamepad confirm{.south = true};
constexpr Gamepad pad_down{.dpad = {false, false, true, false}};
constexpr Gamepad pad_right{.dpad = {false, true, false, false}};

}  // namespace

TEST_CASE("a gamepad goes through every screen, and a win is kept for the next start") {
    Sofa sofa;
    CHECK(sofa.game->screen() == "splash");
    sofa.hold({}, 120);
    for (const Gamepad& pad : {pad_down, pad_down, confirm}) sofa.press(pad);
    CHECK(sofa.game->screen() == "help");
    for (const Gamepad& pad : {Gamepad{.east = true}, pad_down, confirm, pad_right, pad_right, pad_right, confirm})
        sofa.press(pad);
    CHECK_MESSAGE(sofa.game->screen() == "level select", "The fourth level is not open yet.");
    for (const Gamepad& pad : {pad_right, pad_right}) sofa.press(pad);
    sofa.hold(confirm, 20);
    CHECK_MESSAGE(sofa.game->attempt->simulation.player().grounded, "The press that chose the level is no jump.");

    sofa.press({.start = true});
    const int paused_at = sofa.game->attempt->simulation.tick();
    sofa.hold({}, 30);
    CHECK(sofa.game->screen() == "pause");
    CHECK(sofa.game->attempt->simulation.tick() == paused_at);
    sofa.press({.start = true});
    sofa.win();
    const int slow = sofa.game->record_of(0)->ticks;
    for (const Gamepad& pad : {pad_down, confirm}) sofa.press(pad);
    sofa.win();
    const int quick = sofa.game->attempt->simulation.tick();
    sofa.press(confirm);
    CHECK(quick < slow);
    CHECK(sofa.game->attempt->level == 1);

    sofa.start();
    CHECK(sofa.game->record_of(0)->ticks == quick);
    CHECK(sofa.game->record_of(0)->stars == 1);
    CHECK(sofa.game->first_unwon() == 1);
    CHECK(sofa.game->is_open(3));
    CHECK(!sofa.game->is_open(4));
}

TEST_CASE("a player who keeps pressing on a win still gets to the next level, and at last to the ending") {
    Sofa sofa;
    sofa.press(confirm);
    sofa.press(confirm);
    for (std::size_t level = 0; level < 5; ++level) {
        REQUIRE(sofa.game->attempt->level == level);
        for (int i = 0; i < 200 && sofa.game->screen() == "play"; ++i) sofa.hold({.stick = {1, 0}}, 1);
        int presses = 0;
        for (; presses < 100 && sofa.game->screen() == "level complete"; ++presses) sofa.press(confirm);
        CHECK(presses > 30);
        CHECK(presses < 40);
    }
    CHECK(sofa.game->screen() == "ending");
}

TEST_CASE("a missing picture is named, and the level is played without it") {
    Sofa sofa;
    REQUIRE(save_level(flat({spawn_at(), floor_block(), {"d", Decor{sofa.scratch.path("gone.png")}}}),
                       sofa.scratch.path("a.level.json"))
                .has_value());
    CHECK(sofa.game->play(0));
    CHECK(has(sofa.game->complaint, "gone.png"));
}

TEST_CASE("saved progress of version 1 is read; a file that cannot be read is left alone, and said so") {
    const SavedGame frozen(source_path("tests/fixtures/v1/campaign.progress.json"));
    CHECK(frozen.of("ferry")->ticks == 970);
    CHECK(frozen.of("ferry")->stars == 2);
    CHECK(frozen.camera_turns());
    const Scratch scratch;
    for (const char* text :
         {"{\"format\": \"apsis-pro", R"({"format": "apsis-progress", "version": 2, "levels": {}})", "[]"}) {
        SavedGame progress(scratch.write("p.json", text));
        progress.note_win("a", {5});
        CHECK(scratch.read("p.json") == text);
        CHECK(has(progress.trouble(), "p.json"));
        CHECK(progress.of("a"));
    }
}

TEST_CASE("a level that cannot be loaded is named, and the game goes on") {
    Sofa sofa;
    sofa.scratch.write("a.level.json", "{");
    sofa.press(confirm);
    sofa.press(confirm);
    CHECK(sofa.game->screen() == "title");
    CHECK(has(sofa.game->complaint, "a.level.json"));
}

namespace {

bool shows(const Game& game, const std::string& words) {
    for (const auto& layer : game.present({1280, 720})) {
        for (const auto& part : layer.scene.parts) {
            for (const Shape& shape : *part) {
                const auto* text = std::get_if<Text>(&shape);
                if (text && has(text->text, words)) return true;
            }
        }
    }
    return false;
}

}  // namespace

TEST_CASE("the game names the dash once a power-up gives it, and the east button then dashes") {
    Sofa sofa;
    sofa.campaign.levels = {{"gym", source_path("tests/fixtures/moves/gym.level.json")}};
    sofa.start();
    REQUIRE(sofa.game->play(0));
    const auto help_shows = [&](const std::string& words) {
        for (const Gamepad& pad : {Gamepad{.start = true}, pad_down, pad_down, pad_down, pad_down, confirm})
            sofa.press(pad);
        REQUIRE(sofa.game->screen() == "help");
        const bool is_shown = shows(*sofa.game, words);
        sofa.press({.east = true});
        sofa.hold({.east = true}, 4);
        return is_shown;
    };
    const Simulation& run = sofa.game->attempt->simulation;
    CHECK(help_shows("Climb"));
    CHECK(!help_shows("Dash"));

    sofa.hold(pad_right, 20);
    CHECK(shows(*sofa.game, "dashes"));
    CHECK(help_shows("Dash"));
    CHECK_MESSAGE(!run.moves().dashing, "The press that left the menu is no dash.");
    sofa.hold({}, 1);
    sofa.press({.east = true});
    CHECK(run.moves().dashing);
}

TEST_CASE("the game takes a changed level as it plays or is paused, and says why if it cannot") {
    Sofa sofa;
    REQUIRE(sofa.game->play(0));
    sofa.hold({.stick = {1, 0}}, 35);
    REQUIRE(sofa.game->attempt->stars() == 1);
    sofa.press({.start = true});
    REQUIRE(sofa.game->screen() == "pause");
    const Vec2 place = sofa.game->attempt->simulation.player().position;

    sofa.scratch.write("a.level.json", "{");
    sofa.hold({}, 2);
    CHECK(has(sofa.game->complaint, "a.level.json"));
    const Level more = flat({spawn_at(), floor_block(), {"star", Pickup{}, {90, -16}}, {"new", Pickup{}, {-90, -16}}});
    REQUIRE(save_level(more, sofa.scratch.path("a.level.json")).has_value());
    sofa.hold({}, 2);
    CHECK(sofa.game->complaint.empty());
    CHECK(sofa.game->attempt->simulation.player().position == place);
    CHECK(sofa.game->attempt->stars_in_level == 2);
    CHECK(sofa.game->attempt->stars() == 1);
    sofa.press(pad_down);
    CHECK_MESSAGE(sofa.game->screen() == "play", "The menu has made way for the level, so any button goes on.");
}
