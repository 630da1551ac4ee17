#include "editor/commands/skin_commands.h"

#include <random>

#include "editor/commands/art_commands.h"
#include "editor/convert/pictures/art_from_files.h"
#include "editor/document/sheet_frames.h"
#include "tests/editor/desk.h"
#include "tests/support/painting.h"
#include "tests/support/tagged_art.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string plain_png_in(const Scratch& scratch, const std::string& name, int width, int height) {
    return scratch.write(name, *encode_png(flat_image(width, height, rgb(0x336699))));
}

const Art& art_on(const Desk& desk) {
    return art_of(desk.level().settings());
}

Scene view_on(Desk& desk) {
    desk.editor.catch_up();
    return desk.editor.compose({}).scene;
}

}  // namespace

TEST_CASE("the player is dressed in one step, with what is painted laid over its body") {
    Desk desk(flat({spawn_at(), floor_block()}));
    const std::string before = desk.text();
    const std::string hero = tagged_file(desk.scratch, "hero.aseprite", {32, 32}, {"idle", "run"},
                                         {.x = 10, .y = 12, .width = 8, .height = 15});
    desk.act("art.skin_player");
    desk.choose(hero);
    const Skin& skin = art_on(desk).skins.at("player");
    CHECK(skin.scale == 2);
    CHECK(skin.pivot == Vec2{14, 27});
    CHECK(art_options_of(desk.level().settings()).pixel_art);
    CHECK(frame_numbers_of(hero, view_on(desk)) == std::vector{0});
    desk.act("edit.undo");
    CHECK(desk.text() == before);
}

TEST_CASE("the selection gets a skin of its own, under a name that dresses nothing else") {
    Desk desk(flat({spawn_at(), {"a", Door{}}, {"b", Door{}, {100, 0}}}));
    const std::string before = desk.text();
    const std::string picture = plain_png_in(desk.scratch, "door.png", 32, 128);
    desk.select({{"a"}});
    desk.act("art.skin_selection");
    desk.choose(picture);
    CHECK(desk.entity("a").skin == "door 2");
    CHECK(desk.entity("b").skin.empty());
    CHECK(art_on(desk).skins.at("door 2").fit == SkinFit::slice);
    CHECK(art_on(desk).skins.at("door 2").scale == 0.5);
    desk.select({});
    CHECK(example_wearer(desk.state.tab(), "door 2").id == "a");

    give_skin(desk.state, "door 2", "door");
    CHECK(art_on(desk).skins.at("door") == art_on(desk).skins.at("door 2"));
    desk.act("edit.undo");
    desk.act("edit.undo");
    CHECK(desk.text() == before);
}

TEST_CASE("a sheet's frames are found by the gaps between them, and the skin is fitted to one") {
    Desk desk(flat({spawn_at(), floor_block()}));
    // Two rows of frames of 40 × 24. The first has three bodies, each 16 high, and the second four.
    const auto color_at = [](int x, int y) {
        const bool is_body = x % 40 >= 12 && x % 40 < 28 && y % 24 >= 6 && y % 24 < 22 && (y >= 24 || x < 120);
        return rgb(0x336699).faded(is_body ? 1 : 0);
    };
    REQUIRE(
        add_skin(desk.state, desk.scratch.write("hero.png", *encode_png(painted_image(160, 48, color_at))), "player"));
    const Skin skin = art_on(desk).skins.at("player");
    CHECK(skin.states.at("idle").region == Rect{{}, {40, 24}});
    CHECK(skin.states.at("idle").count == 3);
    CHECK(skin.scale == 2);
    CHECK(skin.pivot == Vec2{20, 22});
}

TEST_CASE("a skin is fitted again when its frame changes size, unless it was fitted by hand") {
    Desk desk(flat({spawn_at(), floor_block()}));
    REQUIRE(add_skin(desk.state, plain_png_in(desk.scratch, "hero.png", 100, 128), "player"));
    const auto choose_frame = [&](Vec2 size) {
        edit_skin_state(desk.state, "player", "idle", "Change", [&](Animation& idle) { idle.region = Rect{{}, size}; });
        return art_on(desk).skins.at("player").scale;
    };
    CHECK(art_on(desk).skins.at("player").scale == 0.25);
    CHECK(choose_frame({20, 32}) == 1);
    edit_art(desk.state, "Scale", [](Art& art) { art.skins.at("player").scale = 3; });
    CHECK(choose_frame({20, 64}) == 3);
}

TEST_CASE("a file that is no picture makes no skin, and is named") {
    Desk desk(flat({spawn_at()}));
    const Result<> added = add_skin(desk.state, desk.scratch.write("notes.png", "words"), "player");
    REQUIRE(!added);
    CHECK(has(added.error().message, "notes.png"));
    CHECK(art_on(desk).skins.empty());
}

TEST_CASE("a numbered series is found from its first file, up to a gap or another size") {
    const Scratch scratch;
    for (const char* name : {"run_08.png", "run_09.png", "run_10.png", "run_12.png", "9.png", "10.png", "big1.png"})
        plain_png_in(scratch, name, 4, 4);
    plain_png_in(scratch, "big2.png", 8, 8);
    CHECK(numbered_series(scratch.path("run_08.png")).back() == scratch.path("run_10.png"));
    CHECK(numbered_series(scratch.path("9.png")).size() == 2);
    CHECK(numbered_series(scratch.path("big1.png")).size() == 1);
    CHECK(art_name_for(scratch.path("run_08.png")) == "run");
    CHECK(art_name_for(scratch.path("9.png")) == "9");
    const Result<Skin> skin = skin_from_file(scratch.path("run_08.png"), {.kind = Enemy{}}, {});
    CHECK(skin->states.at("calm").frames.size() == 3);
}

TEST_CASE("whichever cells of a sheet are pointed at are the frames that play") {
    const Scratch scratch;
    const Vec2 sheet{50, 30};
    Animation animation{plain_png_in(scratch, "sheet.png", 50, 30)};
    set_frame_size(animation, {12, 10}, sheet);
    CHECK(animation.count == 12);
    std::mt19937 random(5);
    for (int step = 0; step < 200; ++step) {
        const FrameGrid grid = grid_of(animation, sheet);
        REQUIRE(grid.count() == 12);
        const auto first = static_cast<int>(random() % 12);
        const auto last = static_cast<int>(random() % 12);
        std::vector<int> wanted = cells_of(animation, grid);
        if (step % 3 == 0) {
            choose_cells(animation, grid, first, last);
            wanted = {first};
            while (wanted.back() != last) wanted.push_back(wanted.back() + (last > first ? 1 : -1));
        } else {
            toggle_cell(animation, grid, first);
            const std::size_t removed = std::erase(wanted, first);
            if (removed == 0 || wanted.empty()) wanted.push_back(first);
        }
        const Film film(animation, {}, {});
        std::vector<int> played;
        for (const Still& still : film.stills()) played.push_back(grid.index_at(still.region.centre()));
        CHECK(played == wanted);
    }
}

TEST_CASE("decor that shows a row of frames is animated in one step, and becomes as wide as one") {
    const Scratch scratch;
    Desk desk(
        flat({spawn_at(), {"fire", Decor{.image = plain_png_in(scratch, "fire.png", 64, 16), .size = Vec2{64, 16}}}}));
    const std::string before = desk.text();
    desk.select({{"fire"}});
    desk.act("art.animate_decor");
    CHECK(art_on(desk).animations.at("fire").count == 4);
    CHECK(desk.entity("fire").as<Decor>()->animation == "fire");
    CHECK(desk.entity("fire").as<Decor>()->size == Vec2{16, 16});
    desk.act("edit.undo");
    CHECK(desk.text() == before);
}

TEST_CASE("the editor stays idle unless Animate is on and something is animated") {
    const Scratch scratch;
    const std::string torch = tagged_file(scratch, "torch.aseprite", {8, 8}, {"burn"});
    Desk desk(flat({spawn_at(), {"torch", Decor{torch}}}));
    desk.editor.advance(0.15);
    CHECK(!desk.editor.seconds_to_next_frame());
    CHECK(frame_numbers_of(torch, view_on(desk)) == std::vector{0});
    desk.act("view.animate");
    desk.editor.advance(0.15);
    CHECK(desk.editor.seconds_to_next_frame().has_value());
    CHECK(frame_numbers_of(torch, view_on(desk)) == std::vector{1});
    desk.select({{"torch"}});
    desk.act("edit.delete");
    CHECK(!desk.editor.seconds_to_next_frame());
}
