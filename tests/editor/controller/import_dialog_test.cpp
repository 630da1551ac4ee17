#include "core/base/files.h"
#include "core/base/paths.h"
#include "editor/commands/import_choosing.h"
#include "editor/commands/import_commands.h"
#include "editor/commands/import_finishing.h"
#include "editor/commands/import_words.h"
#include "editor/commands/move_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/world_commands.h"
#include "editor/view/ground_colors.h"
#include "tests/editor/command.h"
#include "tests/editor/convert/drawn_maps.h"
#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The exit is on top of a wall that is 128 px high.
std::string drawn_cliff() {
    return drawn_layer("Ground", {"......11", "......11", "......11", "......11", "11111111"}) +
           drawn_objects(drawn_object(1, "player", 0) + drawn_object(2, "exit", 7, 0));
}

std::string drawn_walk(const std::string& more_objects = "") {
    return drawn_floor() + drawn_objects(drawn_object(1, "player", 0) + drawn_object(2, "exit", 7) + more_objects);
}

/// An editor, and a folder of two maps to import.
struct ImportDesk : Desk {
    std::string maps = scratch.path("maps");
    std::string project = scratch.path("maps-apsis");

    ImportDesk() {
        state.preferences.auto_solve = false;
        draw("one", drawn_walk(drawn_object(3, "coin", 3)));
        draw("two", drawn_walk());
    }

    std::string draw(const std::string& name, const std::string& layers) const {
        return scratch.write("maps/" + name + ".tmx", drawn_map(layers));
    }
    std::string level_path(const std::string& name) const { return project + "/levels/" + name + ".level.json"; }

    const Importing& importing() const {
        REQUIRE_MESSAGE(state.dialogs.importing != nullptr, question());
        return *state.dialogs.importing;
    }
    const ImportPreview& preview() const {
        REQUIRE(importing().is_previewed());
        return *importing().preview;
    }

    void run(const Command& command) {
        editor.run(command);
        editor.finish_jobs();
    }
    void drop(const std::string& path) {
        run([&](EditorState& now) { open_dropped(now, path); });
    }
    void change_choices(const std::function<void(ImportChoices&)>& change) {
        run([&](EditorState& now) { change_import(now, change); });
    }
    void import_maps() {
        drop(maps);
        run(finish_import);
        REQUIRE_MESSAGE(state.dialogs.prompts.empty(), question());
    }
    void import_maps_again() {
        act("file.import_again");
        REQUIRE(importing().is_again);
        run(finish_import);
    }
    std::size_t pickups() const { return level().entities().of(kinds_of<Pickup>).size(); }
};

}  // namespace

TEST_CASE("a dropped folder of maps becomes a project beside it, which opens on its first level") {
    ImportDesk desk;
    desk.drop(desk.maps + "/");
    CHECK(desk.importing().into == ImportInto::new_project);
    CHECK(desk.importing().new_folder == desk.project);
    CHECK(desk.preview().levels.size() == 2);
    CHECK_FALSE(files::exists(desk.project));
    CHECK_FALSE(can_import_again(desk.state));
    const Level previewed = desk.preview().levels.front().level;

    desk.run(finish_import);
    CHECK(desk.state.dialogs.overlay == Overlay::none);
    CHECK(desk.state.preferences.project == desk.project + "/apsis.project.json");
    CHECK(desk.state.document().path() == desk.level_path("one"));
    CHECK(desk.text() == write_level(previewed));
    CHECK(desk.state.screen.bottom_panel == BottomPanel::world);
    CHECK(can_import_again(desk.state));
    desk.key("F5");
    CHECK(desk.state.play() != nullptr);
}

TEST_CASE("a lone map opens as an untitled level, unless a project is open or is asked for") {
    ImportDesk desk;
    const std::string lone = desk.scratch.write("lone.tmx", drawn_map(drawn_walk()));
    desk.drop(lone);
    CHECK(desk.importing().into == ImportInto::level);
    desk.run(browse_for_import_folder);
    desk.choose("elsewhere");
    desk.run(finish_import);
    CHECK(desk.state.document().path() == desk.scratch.path("elsewhere/levels/lone.level.json"));

    desk.drop(desk.maps + "/two.tmx");
    CHECK(desk.importing().into == ImportInto::open_project);
    CHECK_FALSE(desk.importing().is_again);
    desk.run(finish_import);
    CHECK(desk.state.document().path() == desk.scratch.path("elsewhere/levels/two.level.json"));
    CHECK(import_sources(desk.state) == Names{lone, desk.maps + "/two.tmx"});

    desk.drop(desk.maps);
    desk.run([](EditorState& state) { choose_import_into(state, ImportInto::level); });
    CHECK(desk.preview().levels.size() == 1);
    desk.run(finish_import);
    CHECK(desk.state.document().path().empty());
}

TEST_CASE("the folder that is proposed for a project is never one of the user's own") {
    ImportDesk desk;
    desk.scratch.write("maps-apsis/notes.txt", "mine");
    desk.drop(desk.maps);
    CHECK(desk.importing().new_folder == desk.project + "-2");
}

TEST_CASE("a change of the import's choices raises no prompt, and the preview follows the last") {
    ImportDesk desk;
    desk.drop(desk.maps);
    for (const double scale : {3, 4, 2}) {
        desk.editor.run(
            [&](EditorState& state) { change_import(state, [&](ImportChoices& now) { now.scale = scale; }); });
        CHECK(awaits_import_preview(desk.state));
        CHECK_FALSE(desk.editor.runs_task());
        desk.editor.catch_up();
    }
    desk.change_choices([](ImportChoices& choices) { choices.tiles.front().role = TileRole::one_way; });
    const PreviewedLevel& second = desk.preview().levels.back();
    CHECK(second.places.at(0) == std::vector<Box>{{{0, 320}, {512, 384}}});
    const Shapes shapes = ground_colors(second.level, {});
    const Line& edge = std::get<Line>(shapes.back());
    CHECK(edge.pen.color == color_of(GroundSort::one_way));
    CHECK(Box::of(edge.points) == second.places.at(0).front());

    desk.change_choices([](ImportChoices& choices) { choices.auto_tiles = AutoTiles::as_placed; });
    CHECK(desk.preview().order.read_with == AutoTiles::as_placed);
    CHECK(desk.importing().order.choices.tiles.front().role == TileRole::one_way);
    desk.run(close_overlay);
    CHECK(desk.state.dialogs.importing == nullptr);
}

TEST_CASE("an import that cannot be written leaves its dialog open") {
    ImportDesk desk;
    desk.drop(desk.maps);
    desk.scratch.write("maps-apsis", "A file has taken the folder's name.");
    desk.run(finish_import);
    CHECK(desk.question().starts_with("Importing maps failed"));
    CHECK(desk.state.dialogs.overlay == Overlay::import);
}

TEST_CASE("the import dialog sums up the verdicts, and offers a tuning that can be taken and dropped") {
    ImportDesk desk;
    desk.state.preferences.auto_solve = true;
    desk.draw("three", drawn_cliff());
    desk.draw("zero", drawn_floor() + drawn_objects(drawn_object(1, "player", 0)));
    desk.drop(desk.maps);
    CHECK(import_sum_text(desk.importing(), true).headline == "2 of 4 can be beaten");
    CHECK(import_level_text(desk.importing(), 3).headline == "It has no goal");
    CHECK(import_offer_text(desk.importing()).ends_with(" px high, and 3 of 4 can be beaten"));

    desk.run(take_import_tuning);
    CHECK(import_sum_text(desk.importing(), true).headline == "3 of 4 can be beaten");
    CHECK(import_offer_text(desk.importing()).empty());
    const Grants taken = desk.importing().order.choices.tuning;
    desk.editor.run(drop_import_tuning);
    CHECK(desk.importing().order.choices.tuning.keys.empty());

    desk.state.preferences.auto_solve = false;
    desk.change_choices([&](ImportChoices& choices) { choices.tuning = taken; });
    desk.run(finish_import);
    CHECK(desk.level().settings().player.jump.height == taken.values.jump.height);
    desk.act("file.import_again");
    CHECK(desk.importing().order.choices.tuning == taken);
}

TEST_CASE("apsis import --tune takes the tuning, and says what it does") {
    const Scratch scratch;
    const std::string out = scratch.path("cliff.level.json");
    const Called called =
        apsis_command({"import", scratch.write("cliff.tmx", drawn_map(drawn_cliff())), "--out", out, "--tune"});
    CHECK(called.out.find(R"("tune": {"levels": 1, "beaten_before": 0, "beaten": 1, "change": "Jump 1)") !=
          std::string::npos);
    CHECK(apsis_command({"solve", out}).status == 0);
}

TEST_CASE("importing again saves what is unsaved, keeps it, and brings the source's changes into every tab") {
    ImportDesk desk;
    desk.drop(desk.maps);
    desk.change_choices([](ImportChoices& choices) { choices.scale = 2; });
    desk.run(finish_import);
    desk.open(desk.level_path("two"));
    desk.change();
    desk.draw("one", drawn_walk());
    desk.draw("two", drawn_walk(drawn_object(3, "coin", 4)));

    desk.drop(desk.maps);
    CHECK(desk.importing().is_again);
    CHECK(desk.importing().order.choices.scale == 2);
    CHECK(unsaved_before_import(desk.state) == Names{desk.level_path("two")});
    desk.change_choices([](ImportChoices& choices) { choices.tuning = {{.run_speed = 300}, {"run_speed"}}; });
    desk.run(finish_import);
    CHECK(desk.question().empty());
    CHECK(desk.state.document().path() == desk.level_path("two"));
    CHECK(desk.pickups() == 2);
    CHECK(desk.level().settings().player.run_speed == 300);
    CHECK_FALSE(desk.state.tab().unsaved());
    CHECK(desk.state.find_open(desk.level_path("one"))->level().entities().of(kinds_of<Pickup>).empty());

    const std::string said = desk.state.notice.text;
    desk.editor.look_at_disk();
    CHECK(desk.state.notice.text == said);
    desk.change();
    desk.key("Ctrl+S");
    CHECK(desk.question().empty());
}

TEST_CASE("importing again finds a level that was moved, in a world that was edited, and shows every note") {
    ImportDesk desk;
    constexpr int extra_maps = 10;
    for (int i = 0; i < extra_maps; ++i) desk.draw("x" + std::to_string(i), drawn_walk());
    desk.import_maps();
    const std::string moved = desk.project + "/first.level.json";
    desk.run([&](EditorState& state) { move_file(state, {desk.level_path("one"), moved}); });
    desk.run([](EditorState& state) { move_in_world(state, 0, 1); });
    desk.run([](EditorState& state) { set_id_in_world(state, 0, "opening"); });
    desk.act("world.undo");
    desk.draw("one", drawn_walk(drawn_object(3, "coin", 3) + drawn_object(4, "coin", 4)));
    for (int i = 0; i < extra_maps; ++i) files::remove(desk.maps + "/x" + std::to_string(i) + ".tmx");

    desk.import_maps_again();
    for (int i = 0; i < extra_maps; ++i)
        CHECK(desk.question().find("the level \"x" + std::to_string(i)) != std::string::npos);
    CHECK(desk.state.document().path() == moved);
    CHECK(desk.pickups() == 2);
    CHECK_FALSE(files::exists(desk.level_path("one")));
    CHECK(ids_of(desk.state.world.value_or(OpenWorld{}).list.levels) == Names{"two", "one"});
}

TEST_CASE("a source that has moved is asked for, and is then imported again") {
    ImportDesk desk;
    desk.import_maps();
    REQUIRE(files::make_folder(desk.scratch.path("attic")).has_value());
    REQUIRE(files::move(desk.maps, desk.scratch.path("attic/maps")).has_value());
    desk.act("file.import_again");
    desk.answer_with("Find it…");
    desk.choose("attic/maps");
    CHECK(desk.importing().is_again);
    desk.run(finish_import);
    CHECK(import_sources(desk.state) == Names{desk.scratch.path("attic/maps")});
}
