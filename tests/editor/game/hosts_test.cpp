// What the game does for a browser: a host's own text field, no Quit, an upright window, and touch.
#include "core/format/level_file.h"
#include "core/image/fonts.h"
#include "samples/game/abilities.h"
#include "samples/game/game.h"
#include "tests/support/check.h"
#include "tests/support/glade.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

struct Handheld {
    explicit Handheld(const std::vector<Entity>& more = {}, int levels = 1) {
        std::vector<Entity> entities{spawn_at(), floor_block(), {"g", Goal{}, {200, -24}}};
        entities.insert(entities.end(), more.begin(), more.end());
        succeed(save_level(flat(entities), scratch.path("a.level.json")));
        Campaign campaign;
        for (int i = 0; i < levels; ++i) campaign.levels.push_back({std::to_string(i), scratch.path("a.level.json")});
        played = std::make_unique<game::Game>(campaign, game::SavedGame(), std::nullopt);
        played->host = {.can_quit = false, .has_text_field = true};
        played->go_to(game::title_screen(*played));
        give({});
    }

    void give(game::Frame frame) const {
        frame.view = view;
        played->update(frame);
    }

    /// Each text on the screen, by its middle in the window. It fails the test if one is not all in the window.
    std::map<std::string, Vec2> words() const {
        const Box window{{}, view};
        std::map<std::string, Vec2> found;
        for (const game::Canvas::Layer& layer : played->present(view)) {
            for (const Text& text : shapes_of_sort<Text>(layer.scene)) {
                const Vec2 middle = layer.corner + layer.camera.to_screen(text.pose.position);
                const Vec2 half =
                    Vec2{text_width(text.text, text.line_height), text.line_height} * (layer.camera.zoom / 2);
                CHECK_MESSAGE(window.contains(middle - half), text.text);
                CHECK_MESSAGE(window.contains(middle + half), text.text);
                found[text.text] = middle;
            }
        }
        return found;
    }

    void tap(const std::string& label) const { give({.pointer = words().at(label), .clicked = true}); }

    Scratch scratch;
    std::unique_ptr<game::Game> played;
    Vec2 view{390, 844};
};

}  // namespace

TEST_CASE("every screen fits a phone either way up, is worked by taps, and has no Quit") {
    for (const Vec2 view : {Vec2{390, 844}, Vec2{844, 390}, Vec2{600, 601}}) {
        Handheld phone({}, 27);
        phone.view = view;
        phone.played->title = "A game with a name that goes on and on";
        CHECK_FALSE(phone.words().contains("Quit"));
        for (const char* label : {"How to play", "Back", "Levels", "More"}) phone.tap(label);
        CHECK(phone.words().contains("27"));
        for (const char* label : {"More", "2"}) phone.tap(label);
        REQUIRE(phone.played->screen() == "play");
        CHECK(phone.words().contains("2   1"));
        phone.give({.commands = {game::Command::pause}});
        CHECK_FALSE(phone.words().contains("Quit"));
        phone.tap("Notes and playtest");
        CHECK(phone.words().contains("Save the playtest"));
    }
}

TEST_CASE("an upright phone leaves room for thumbs under the level") {
    Handheld phone;
    phone.played->is_played_by_touch = true;
    phone.tap("Play");
    CHECK(phone.played->present(phone.view).front().camera.size == Vec2{390, 487.5});
    phone.view = {844, 390};
    phone.give({});
    CHECK(phone.played->present(phone.view).front().camera.size == phone.view);
}

TEST_CASE("a note from the host's own field is kept, and an empty one is not") {
    const Handheld phone;
    phone.tap("Play");
    for (const char* note : {" ", "Too dark"}) {
        phone.give({.commands = {game::Command::note}});
        phone.give({.commands = {game::Command::confirm}});
        CHECK(phone.played->screen() == "note");
        phone.give({.finished_note = note});
        CHECK(phone.played->screen() == "play");
    }
    CHECK(phone.played->playtest.log().note_count() == 1);
    CHECK(has(phone.played->playtest.log().text(), "Too dark"));
}

TEST_CASE("the grapple counts only with a prop to take, and a second gun only with an enemy") {
    const auto abilities_with = [](const std::vector<Entity>& more) {
        const Handheld phone(more);
        return game::abilities_in(*Simulation::load(phone.scratch.path("a.level.json")));
    };
    CHECK(abilities_with({}) == game::Abilities{});
    CHECK(abilities_with({{"b", Ball{}, {90, -30}}}) == game::Abilities{.grab = true});
    CHECK(abilities_with({{"e", Enemy{}, {90, -30}}}) == game::Abilities{.swap = true});
}
