#include "core/analysis/presets.h"
#include "core/format/shared_files.h"
#include "editor/actions/search.h"
#include "editor/commands/jump_commands.h"
#include "editor/commands/preset_commands.h"
#include "editor/commands/templates.h"
#include "editor/tools/shown_arcs.h"
#include "editor/view/taken_text.h"
#include "tests/editor/desk.h"
#include "tests/support/big_levels.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level wide_chasm(Player player = {}) {
    return flat({spawn_at({-100, -tall - 1}), block("near", -400, 0, 0, 64), block("far", 304, 0, 900, 64)},
                std::move(player));
}

const Player& player_of(const Desk& desk) {
    return desk.level().settings().player;
}

void turn_move(Desk& desk, std::string_view key, bool on) {
    desk.editor.run([&](EditorState& state) { switch_move(state, *move_switched_by(key), on); });
}

void set_tuning(Desk& desk, std::string_view key, const Value& value) {
    desk.editor.run(
        [&](EditorState& state) { set_tuning_field(state.editing(), *find_tuning_field(key), set_to(value)); });
}

const ArcFan& fan_at(Desk& desk, Vec2 near) {
    const Editing editing = desk.state.editing();
    return arcs_of(editing)->fan_from(takeoff_near(editing, {near}).value(), false);
}

const TracedPin& only_pin(Desk& desk) {
    return traced_pins(desk.state.editing()).at(0);
}

}  // namespace

TEST_CASE("a move is switched on and off in one step each, and reaches a run that is being played") {
    Desk desk(wide_chasm());
    turn_move(desk, "wall_jump_push", true);
    CHECK(player_of(desk).wall_slide_speed.has_value());
    turn_move(desk, "wall_jump_push", false);
    CHECK(player_of(desk) == Player{});
    desk.key("Ctrl+Z");
    CHECK(player_of(desk).has_wall_jump());
    desk.key("Ctrl+Z");
    CHECK(player_of(desk) == Player{});

    desk.key("F5");
    turn_move(desk, "dash_distance", true);
    desk.editor.advance(0);
    CHECK(desk.state.play()->compiled().player.has_dash());
}

TEST_CASE("switching a move off is announced") {
    Desk desk(wide_chasm({.dash_distance = 80}));
    turn_move(desk, "dash_distance", false);
    CHECK(has(desk.state.notice.text, "Dash is off"));
}

TEST_CASE("the command palette finds a setting by its label or its help, and has the Jump panel show it") {
    for (const auto& [typed, key] :
         {std::pair("dead zone", "camera_dead_zone"), std::pair("double jump", "air_jumps")}) {
        Desk desk(wide_chasm());
        desk.state.screen.bottom_panel = BottomPanel::history;
        desk.editor.run(search_everything(desk.state, typed).at(0).run);
        CHECK(desk.state.screen.wanted_setting == key);
        CHECK(desk.state.screen.bottom_panel == BottomPanel::jump);
    }
}

TEST_CASE("play names the keys and power-ups that have been taken, and not the stars") {
    const auto grants = SharedValue<Grants>::of({{.air_jumps = 1}, {"air_jumps"}});
    const Level level = flat({spawn_at(),
                              floor_block(),
                              {"a", Pickup{}, {60, -16}},
                              {"b", Pickup{.grants = grants}, {90, -16}},
                              {"c", Pickup{}, {120, -16}},
                              {"door", Door{}, {900, -48}},
                              wire("w", {{"a"}, {"door"}})});
    const Run run(level, {{60, {.move = 1}}});
    CHECK(taken_text(*run.compiled, run.states.front().dynamic) == "");
    CHECK(taken_text(*run.compiled, run.last().dynamic) == "Has: Key, Air jump");
}

TEST_CASE("A and B each keep their moves and their camera") {
    Desk desk(wide_chasm());
    desk.key("Ctrl+B");
    turn_move(desk, "air_jumps", true);
    set_tuning(desk, "camera_look_ahead", 80.0);
    const Player b = player_of(desk);
    desk.key("Ctrl+B");
    CHECK(player_of(desk) == Player{});
    desk.key("Ctrl+B");
    CHECK(player_of(desk) == b);
}

TEST_CASE("a move goes to the shared file, or overrides it, and a level can turn off what the file has") {
    Desk desk(wide_chasm());
    const std::string level = desk.save_as("first");
    desk.act("level.share_player");
    desk.choose("hero");
    turn_move(desk, "wall_jump_push", true);
    CHECK(desk.level().settings().player_base.tuning.has_wall_jump());

    desk.state.toolbox.options.tunes_shared_file = false;
    turn_move(desk, "wall_jump_push", false);
    desk.key("Ctrl+S");
    CHECK(load_player(desk.scratch.path("hero.player.json")).value().has_wall_jump());
    Desk other;
    other.open(level);
    CHECK_FALSE(player_of(other).has_wall_moves());
}

TEST_CASE("every template starts with a cut release") {
    for (const Template& start : all_templates())
        CHECK(level_from(start, {}).settings().player.jump.release == JumpRelease::cut);
}

TEST_CASE("a new planet holds a player who uses every air move") {
    Desk desk(space({}, {.air_jumps = 2, .dash_distance = 120}));
    desk.use("planet");
    desk.drag({0, 0}, {160, 0});
    const ArcFan& fan = fan_at(desk, {0, -160});
    REQUIRE(fan.arcs.back().takeoff.kind == JumpKind::highest);
    CHECK(fan.arcs.back().arc.end == Arc::End::lands);
}

TEST_CASE("the arcs are the plain six until the player has a move to chain") {
    Desk desk(wide_chasm());
    CHECK(fan_at(desk, {-10, 0}).arcs.size() == 6);
    CHECK_FALSE(fan_at(desk, {-10, 0}).envelope);
    turn_move(desk, "air_jumps", true);
    CHECK(fan_at(desk, {-10, 0}).arcs.size() == 9);
    CHECK(fan_at(desk, {-10, 0}).envelope);
}

TEST_CASE("a pinned chain is searched for again after each change, and is red once none gets across") {
    Desk desk(wide_chasm({.air_jumps = 1}));
    desk.use("arcs");
    desk.drag({-10, 0}, {385, -16});
    REQUIRE(only_pin(desk).takeoff.kind == JumpKind::furthest);
    CHECK_FALSE(only_pin(desk).broken);
    CHECK(only_pin(desk).arc->path.back().x > 304);
    turn_move(desk, "dash_distance", true);
    CHECK_FALSE(only_pin(desk).broken);
    turn_move(desk, "dash_distance", false);
    turn_move(desk, "air_jumps", false);
    CHECK(only_pin(desk).broken);
}

TEST_CASE("with Alt, an arc is pinned as it is once the power-ups are taken") {
    Level level = wide_chasm();
    Entity boots{"boots", Pickup{}, {-5000, -16}};
    boots.as<Pickup>()->grants = SharedValue<Grants>::of({{.run_speed = 480}, {"run_speed"}});
    level.put(boots);
    Desk desk(level);
    desk.use("arcs");
    desk.click({-10, 0}, {.alt = true});
    CHECK(only_pin(desk).arc->end == Arc::End::lands);
    desk.select({{"boots"}});
    desk.key("Delete");
    CHECK(only_pin(desk).broken);
}

TEST_CASE("a pinned arc follows a drag in a large level, and goes while an edit has an error") {
    Level level = mixed_level(21'000);
    level.put(block("near", -900, -500, -500, -436));
    Desk desk(level);
    desk.state.preferences.auto_solve = false;
    desk.use("arcs");
    desk.click({-850, -500});
    const double before = only_pin(desk).takeoff.at.x;
    desk.use("select");
    desk.press({-700, -470});
    desk.move({-796, -470});
    CHECK_NEAR(only_pin(desk).takeoff.at.x, before - 96, 16);
    desk.release({-796, -470});

    edit_level(desk.state.document(), "Break", [](Edit& edit) { edit.level.put({"bad", Ball{.radius = -1}}); });
    CHECK(traced_pins(desk.state.editing()).empty());
    desk.key("Ctrl+Z");
    CHECK(traced_pins(desk.state.editing()).size() == 1);
}
