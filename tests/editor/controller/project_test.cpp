#include "core/format/shared_files.h"
#include "core/level/kind_fields.h"
#include "core/level/links.h"
#include "editor/actions/action_table.h"
#include "editor/actions/search.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/layer_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/sharing_commands.h"
#include "editor/commands/sprite_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/commands/world_commands.h"
#include "editor/controller/preferences_file.h"
#include "editor/controller/starting_state.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

void set_run_speed(Desk& desk, double speed) {
    edit_settings(desk.state.editing(), "speed", [&](Settings& settings) { settings.player.run_speed = speed; });
}

Names world_ids(const Desk& desk) {
    Names ids;
    const LevelList list = load_world(desk.scratch.path("game.world.json")).value();
    for (const ListedLevel& level : list.levels) ids.push_back(level.id);
    return ids;
}

}  // namespace

TEST_CASE("each tab has its own history, a file opens once, and a cancelled quit keeps them all") {
    Desk desk;
    const std::string path = desk.save_as("a");
    desk.change();
    desk.key("Ctrl+N");
    desk.key("Ctrl+Z");
    desk.change();
    desk.open(path);
    CHECK(desk.state.tabs.all.size() == 2);
    CHECK(desk.state.tabs.shown == 0);
    CHECK(desk.state.document().unsaved());
    desk.key("Ctrl+Q");
    desk.answer_with("Don't save");
    desk.editor.run(cancel_prompt);
    CHECK(!desk.state.finished);
    REQUIRE(desk.state.tabs.all.size() == 2);
    CHECK(desk.state.tabs.all[0]->document.unsaved());
    desk.act("file.save_all");
    desk.choose("b");
    desk.key("Ctrl+Q");
    CHECK(desk.state.finished);
    CHECK(has(desk.scratch.read("a.level.json"), "pickup"));
    CHECK(has(desk.scratch.read("b.level.json"), "pickup"));
}

TEST_CASE(
    "shared tuning is edited with undo, saved with the level, and followed by another level that overrides a field") {
    Desk desk;
    set_run_speed(desk, 250);
    desk.save_as("a");
    desk.act("level.share_player");
    desk.choose("hero");
    set_run_speed(desk, 260);
    set_run_speed(desk, 270);
    desk.key("Ctrl+Z");
    desk.key("Ctrl+S");
    CHECK(load_player(desk.scratch.path("hero.player.json"))->run_speed == 260);
    CHECK_FALSE(has(desk.scratch.read("a.level.json"), "run_speed"));

    desk.key("Ctrl+N");
    desk.save_as("b");
    desk.act("level.use_player");
    desk.choose("hero");
    desk.state.toolbox.options.tunes_shared_file = false;
    edit_settings(desk.state.editing(), "height", [](Settings& settings) { settings.player.jump.height = 50; });
    desk.state.toolbox.options.tunes_shared_file = true;
    desk.key("Ctrl+S");
    desk.key("Ctrl+Tab");
    set_run_speed(desk, 300);
    edit_settings(desk.state.editing(), "height", [](Settings& settings) { settings.player.jump.height = 120; });
    desk.key("Ctrl+S");
    desk.key("Ctrl+Tab");
    const Player player = desk.level().settings().player;
    CHECK(player.run_speed == 300);
    CHECK(player.jump.height == 50);
    CHECK(!desk.state.document().unsaved());
    desk.key("Ctrl+Z");
    desk.key("Ctrl+Z");
    CHECK(desk.level().settings().player.run_speed == 260);
    CHECK(desk.level().settings().player.jump.height == 50);
}

TEST_CASE("sprites move into a shared file, which keeps what it had, and are edited there") {
    Desk desk;
    desk.scratch.write(
        "art/ground.sprites.json",
        R"({"format": "apsis-sprites", "version": 1, "by": "me", "sprites": {"old": {"size": [8, 8]}}})");
    desk.save_as("a");
    desk.act("level.share_sprites");
    desk.choose("art/ground");
    desk.click({64, 40});
    desk.drag({128, 0}, {128, 24});
    desk.key("Ctrl+S");
    const Sprites sprites = load_sprites(desk.scratch.path("art/ground.sprites.json")).value();
    CHECK(sprites.size() == 2);
    CHECK(sprites.at("flat").height_lines[0].back() == Vec2{128, 40});
    CHECK(desk.level().settings().sprites.empty());
    CHECK(has(desk.scratch.read("art/ground.sprites.json"), R"("image": "../sprites/flat.png")"));
    CHECK(has(desk.scratch.read("art/ground.sprites.json"), R"("by": "me")"));
    unshare_sprites(desk.state.document(), desk.level().settings().sprite_libraries.at(0).path);
    CHECK(desk.level().settings().sprites == Sprites{*sprites.find("flat")});
}

TEST_CASE("a world is made, ordered, undone, and found again from one of its levels") {
    Desk desk;
    const std::string first = desk.save_as("one");
    desk.act("world.new");
    desk.choose("game");
    desk.key("Ctrl+N");
    desk.act("world.add_current");
    desk.choose("two");
    desk.act("world.add_current");
    CHECK(world_ids(desk) == Names{"one", "two"});
    move_in_world(desk.state, 1, 0);
    set_id_in_world(desk.state, 0, "one");
    remove_from_world(desk.state, 1);
    desk.act("world.undo");
    CHECK(world_ids(desk) == Names{"two", "one"});
    Desk other;
    other.open(first);
    const OpenWorld& found = other.state.world.value();
    CHECK(cache_level(other.state.files, found.path_of(found.list.levels[0]))->entities().size() == 4);
}

TEST_CASE("a prefab is saved, and each stamp is wired to itself and stands on the surface") {
    Desk desk(flat({spawn_at(),
                    floor_block(),
                    {"b", Button{}, {200, -3}},
                    {"d", Door{}, {264, -48}},
                    {"e", Door{}, {900, -48}},
                    wire("w", {{"b"}, {"d", "e"}})}));
    desk.select({{"b"}, {"d"}});
    desk.act("edit.save_prefab");
    desk.choose("gate");
    CHECK(desk.wires().size() == 2);
    open_tab(desk.state, Document({space({planet("p", {}, 2000), spawn_at({0, -2017})})}));
    choose_prefab(desk.state, desk.state.toolbox.prefabs.back());
    desk.click({2010, 0});
    desk.click({-2010, 0});
    REQUIRE(desk.wires().size() == 2);
    for (const Wire& each : desk.wires()) {
        const Entity& door = desk.entity(each.to.at(0));
        CHECK(each.to.size() == 1);
        CHECK(std::abs(door.position.x) == 2048);
        CHECK(door.angle == (door.position.x > 0 ? 90 : -90));
        CHECK(desk.entity(each.from.at(0)).position.x * door.position.x > 0);
    }
}

TEST_CASE(
    "a hidden or locked layer is out of reach, new things go on the active one, and reordering moves nothing off its "
    "layer") {
    Desk desk(flat({spawn_at({-300, -17}), {"old", Goal{}}}));
    desk.act("level.add_layer");
    const std::string front = desk.level().settings().layers.back().id;
    desk.use("pickup");
    desk.click({});
    const std::string added = desk.selected().id;
    CHECK(desk.selected().layer == front);
    desk.state.tab().layers.locked = {front};
    desk.click({96, -96});
    desk.key("V");
    CHECK(desk.state.document().selection().empty());
    CHECK(desk.level().entities().size() == 3);
    desk.click({});
    CHECK(desk.selected().id == "old");
    desk.state.tab().layers = {{"main"}};
    desk.key("Ctrl+A");
    CHECK(desk.selected().id == added);
    CHECK(desk.state.editing().stage().within(Box::around({}, 999)).size() == 1);
    desk.state.tab().layers = {};
    move_layer(desk.state.tab(), front, -1);
    CHECK(desk.state.editing().stage().within(Box::around({}, 9)).back()->id == "old");
    remove_layer(desk.state.tab(), front);
    CHECK_FALSE(has_errors(desk.problems()));
}

TEST_CASE("one change reaches a field of several kinds, each from its own value") {
    Desk desk(space({{"a", Goal{}, {1, 2}}, {"b", Crate{}, {3, 4}}, {"c", Pickup{}}}));
    desk.key("Ctrl+A");
    set_entity_field(desk.state.editing(), desk.state.document().selection(),
                     *find_field(fields_of(desk.entity("a")), "size"),
                     [](const Value& old) { return std::get<Vec2>(old) * 2; });
    CHECK(desk.entity("a").as<Goal>()->size.x == 96);
    CHECK(desk.entity("b").as<Crate>()->size.x == 64);
    CHECK(desk.state.document().history().steps().size() == 2);
}

TEST_CASE("the palette finds actions and entities, in any case and script") {
    Desk desk(flat({spawn_at(), {.id = "far", .kind = Door{}, .position = {9000, 0}, .name = "Южные Ворота"}}));
    CHECK(search_everything(desk.state, "sav as").at(0).label == "Save as…");
    CHECK(search_everything(desk.state, "unite").empty());
    desk.editor.run(search_everything(desk.state, "ВОРОТА").at(0).run);
    CHECK(desk.selected().id == "far");
    CHECK(desk.state.tab().camera.centre.x == 9000);
}

TEST_CASE("a changed shortcut works, is taken from its old owner, and is remembered with the layout and the view") {
    Desk desk;
    CHECK(has(rebind(desk.state.preferences, find_action("tool.crate"), "P").value(), "Planet"));
    CHECK_FALSE(rebind(desk.state.preferences, find_action("play.pause"), "D").has_value());
    desk.key("P");
    CHECK(desk.state.toolbox.canvas.tool().id == "crate");
    CHECK(action_for(desk.state, "X") == nullptr);
    desk.state.preferences.panels.left = 333;
    desk.key("Ctrl+Alt+=");
    const std::string path = desk.save_as("a");
    desk.key("Home");
    desk.state.tab().layers.locked = {""};
    desk.key("Ctrl+Q");
    EditorState next = starting_state(desk.state.folders);
    CHECK(next.preferences == desk.state.preferences);
    CHECK(next.preferences.ui_scale == 1.25);
    EditorController(next).run([&](EditorState& state) { open_file(state, path); });
    CHECK(next.tab().camera.centre == desk.state.tab().camera.centre);
    CHECK(next.tab().layers.locked.size() == 1);
}

TEST_CASE("the first version of a prefab, a recovery copy and the preferences still open") {
    Desk desk;
    desk.open(source_path("tests/fixtures/v1/gate.prefab.json"));
    desk.click({200, 0});
    CHECK(desk.wires().size() == 1);
    CHECK(recover(source_path("tests/fixtures/v1/run-level.recovery.json"))
              .value()
              .level->committed()
              .entities()
              .size() == 1);
    CHECK(load_preferences(source_path("tests/fixtures/v1/preferences.json")).value().shortcuts.at("tool.crate") ==
          Names{"P"});
}

TEST_CASE("straight after any move into or out of a shared file, a save writes all that the level needs") {
    Desk desk;
    const std::string path = desk.save_as("a");
    const auto reopens_whole = [&] {
        desk.key("Ctrl+S");
        REQUIRE(desk.state.dialogs.prompts.empty());
        const Settings reopened = with_shared_files_inlined(load_level(path).value().level).settings();
        const Settings held = with_shared_files_inlined(desk.level()).settings();
        return reopened.player == held.player && reopened.sprites.size() == held.sprites.size() &&
               !has_errors(check_level(load_level(path)->level));
    };
    for (const char* file : {"new", "new", "other"}) {
        desk.use("ground");
        choose_sprite(desk.state, std::array{"hill", "gap", "pit"}[desk.level().entities().size() - 4]);
        desk.click({0, -300.0 * static_cast<double>(desk.level().entities().size())});
        desk.act("level.share_sprites");
        desk.choose(file);
        CHECK(desk.level().settings().sprites.empty());
        CHECK(reopens_whole());
    }
    set_run_speed(desk, 111);
    desk.act("level.share_player");
    desk.choose("hero");
    CHECK(reopens_whole());
    for (; desk.state.document().history().can_undo(); desk.key("Ctrl+Z")) CHECK(reopens_whole());
}
