#include "core/analysis/jump_profile.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/jump_commands.h"
#include "editor/commands/play_commands.h"
#include "editor/commands/preset_commands.h"
#include "editor/commands/problem_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/document/edits.h"
#include "editor/tools/shown_arcs.h"
#include "editor/view/run_view.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level chasm() {
    return flat({spawn_at({-100, -tall - 1}),
                 block("near", -400, 0, 0, 64),
                 block("far", 150, 0, 900, 64),
                 {"exit", Goal{}, {400, -24}}});
}

void hold(Desk& desk, int ticks, Controls controls) {
    desk.state.play()->control(controls);
    for (int i = 0; i < ticks; ++i) desk.editor.advance(tick_seconds + 1e-9);
}

void win_the_chasm(Desk& desk) {
    desk.key("F5");
    hold(desk, 24, {{1, 0}});
    hold(desk, 120, {{1, 0}, true});
    REQUIRE(desk.state.play()->state().won);
    desk.key("F5");
    desk.editor.finish_jobs();
}

const TracedPin& first_pin(Desk& desk) {
    return traced_pins(desk.state.editing()).at(0);
}

void set_jump_height(Desk& desk, double height) {
    edit_settings(desk.state.editing(), "height", [&](Settings& settings) { settings.player.jump.height = height; });
    desk.editor.finish_jobs();
}

}  // namespace

TEST_CASE("a pinned arc follows the jump and the ground in mid-drag, and is red only while it lands somewhere else") {
    Desk desk(chasm());
    desk.use("arcs");
    desk.click({-10, 4});
    CHECK(first_pin(desk).arc->end == Arc::End::lands);
    CHECK(!first_pin(desk).broken);
    set_jump_height(desk, 300);
    CHECK(first_pin(desk).arc->height > 299);
    CHECK(!first_pin(desk).broken);
    desk.key("Ctrl+Z");
    desk.use("select");
    desk.press({-200, 30});
    desk.move({-296, 30});
    CHECK(first_pin(desk).takeoff.at.x == -106);
    CHECK(first_pin(desk).broken);
    desk.release({-500, 30});
    CHECK(first_pin(desk).broken);
    desk.key("Ctrl+Z");
    CHECK_FALSE(first_pin(desk).broken);
}

TEST_CASE("dragging an arc's top or its landing sets the jump") {
    for (const JumpMode mode : {JumpMode::curve, JumpMode::acceleration, JumpMode::impulse}) {
        Level level = chasm();
        change_settings(level, [&](Settings& settings) { settings.player.jump.mode = mode; });
        Desk desk(level);
        desk.use("arcs");
        desk.click({-10, 0});
        const Vec2 top = first_pin(desk).arc->path[first_pin(desk).arc->top];
        desk.drag(top, {top.x, -tall - 160});
        CHECK_NEAR(first_pin(desk).arc->height, 160, 1);
        desk.drag(first_pin(desk).arc->path.back(), {300, -tall});
        CHECK_NEAR(first_pin(desk).arc->path.back().x, 300, 5);
        CHECK(desk.state.document().history().steps().size() == 3);
        desk.state.toolbox.canvas.right_click(desk.state.editing(), {first_pin(desk).arc->path.back()});
        CHECK(desk.state.tab().pins.empty());
    }
}

TEST_CASE("the ghost equals real play tick for tick, as played and after an edit that is still being dragged") {
    Desk desk(chasm());
    win_the_chasm(desk);
    Playback& playback = *desk.state.tab().playback();
    CHECK(playback.recording()->trail() == playback.first_trail);
    CHECK(playback.first_trail.marks.size() == 4);
    desk.press({600, 30});
    desk.move({700, 30});
    desk.editor.finish_jobs();
    const Run real(desk.level(), playback.replay->inputs);
    const Trail& ghost = playback.recording()->trail();
    REQUIRE(ghost.positions.size() == real.states.size());
    for (int tick = 0; tick <= ghost.last_tick(); ++tick) REQUIRE(ghost.positions[tick] == real.at(tick));
    CHECK(ghost.parts_from(playback.first_trail) > 60);
}

TEST_CASE("the Timeline steps, slows and shows props, and play goes on from its playhead") {
    Desk desk(flat({spawn_at(), floor_block(), {"c", Crate{}, {60, -17}}}));
    desk.key("F5");
    hold(desk, 90, {{1, 0}});
    desk.key("F5");
    desk.editor.finish_jobs();
    Playback& playback = *desk.state.tab().playback();
    seek_to(desk.state, 59);
    desk.key(".");
    playback.speed = 0.25;
    desk.key("/");
    for (int i = 0; i < 8; ++i) desk.editor.advance(tick_seconds + 1e-9);
    desk.key("/");
    desk.editor.catch_up();
    REQUIRE(playback.tick() == 62);
    const Run real(desk.level(), playback.replay->inputs);
    CHECK(KeptMoment(desk.state.tab(), true).moment()->prop_pose(0).position == real.prop("c", 62).position);
    desk.key("Shift+F6");
    CHECK(desk.state.play()->state().tick == 62);
    CHECK(desk.state.play()->state().player.body.centre == real.at(62));
}

TEST_CASE("holding R rewinds a death away, and the run that is kept has none") {
    Desk desk(chasm());
    desk.key("F5");
    while (desk.state.play()->state().deaths == 0) hold(desk, 1, {{1, 0}});
    desk.state.play()->rewinding = true;
    while (desk.state.play()->state().tick > 20) hold(desk, 1, {});
    desk.state.play()->rewinding = false;
    hold(desk, 24 - desk.state.play()->state().tick, {{1, 0}});
    hold(desk, 120, {{1, 0}, true});
    const State end = run_replay(CompiledLevel(chasm()), desk.state.play()->recording()).state;
    CHECK(end.won);
    CHECK(end.deaths == 0);
    CHECK(end.tick == desk.state.play()->state().tick);
}

TEST_CASE("the level is edited while play is paused, and play goes on from where the player is") {
    Desk desk(chasm());
    desk.key("F5");
    hold(desk, 20, {{1, 0}});
    const Vec2 paused_at = desk.state.play()->state().player.body.centre;
    desk.key("F7");
    desk.key("Shift+F7");
    desk.use("solid");
    desk.drag({0, 0}, {150, 64});
    CHECK_FALSE(desk.editor.compose({{}, true}).scene.parts.empty());
    desk.key("F7");
    CHECK_NEAR(distance(desk.state.play()->state().player.body.centre, paused_at), 0, 1e-6);
    hold(desk, 120, {{1, 0}});
    CHECK(desk.state.play()->state().won);
    CHECK(desk.state.play()->state().deaths == 0);
}

TEST_CASE("a level's replay that no longer wins is a problem, and a shared tuning shows the levels that it breaks") {
    Desk desk(chasm());
    desk.state.preferences.auto_solve = false;
    const std::string first = desk.save_as("first");
    desk.act("level.share_player");
    desk.choose("hero");
    desk.key("Ctrl+S");
    desk.act("world.new");
    desk.choose("game");
    win_the_chasm(desk);
    desk.act("timeline.keep");
    desk.editor.finish_jobs();
    CHECK(desk.problems().empty());
    set_jump_height(desk, 4);
    REQUIRE(desk.problems().size() == 1);
    CHECK(has(desk.problems()[0].message, "no longer wins. It parts from its recording by tick 30"));
    desk.editor.run(remedy_for(desk.problems()[0], desk.level())->run);
    CHECK(desk.state.present_tick() == 20);
    desk.key("Ctrl+Z");

    open_tab(desk.state, Document({chasm()}));
    desk.act("level.use_player");
    desk.choose("hero");
    desk.editor.finish_jobs();
    CHECK_FALSE(desk.state.findings.other_replays.contains(first));
    set_jump_height(desk, 4);
    CHECK(desk.state.findings.other_replays.contains(first));
    CHECK(has(desk.problems().at(0).message, "\"first\""));
    desk.editor.run(remedy_for(desk.problems().at(0), desk.level())->run);
    desk.editor.finish_jobs();
    CHECK(desk.state.document().path() == first);
    CHECK(desk.problems().at(0).code == "stale_replay");
}

TEST_CASE("A and B each keep their tuning, through undo too, and a preset of one's own comes back") {
    Desk desk(chasm());
    const auto height = [&] { return desk.level().settings().player.jump.height; };
    desk.key("Ctrl+B");
    set_jump_height(desk, 50);
    save_preset(desk.state, "Мой 50%s");
    desk.key("Ctrl+B");
    CHECK(height() == 96);
    CHECK(desk.state.tab().comparison.other->jump.height == 50);
    desk.key("Ctrl+Z");
    CHECK(height() == 50);
    CHECK(desk.state.tab().comparison.other->jump.height == 96);
    CHECK(desk.state.tab().comparison.shows_b);
    desk.key("Ctrl+N");
    CHECK(desk.state.toolbox.own_presets.back().name == "Мой 50%s");
    apply_preset(desk.state, desk.state.toolbox.own_presets.back());
    CHECK(height() == 50);
}

TEST_CASE("keys move together without passing the others, and no weight makes the curve loop back") {
    CurveKeys keys{{0, 0}, {0.2, 0.3}, {0.4, 0.6}, {0.7, 0.9}, {1, 1}};
    move_keys(keys, {0, 1, 2}, {5, 0.1});
    CHECK(keys[0] == CurveKey{});
    CHECK(keys[1].time == 0.49);
    CHECK(keys[2].time == 0.69);
    CHECK(keys[2].value == 0.7);
    set_weighted(keys[1], true);
    aim_tangent(keys, 1, TangentSide::out, {9, 1}, false);
    aim_tangent(keys, 1, TangentSide::in, {9, 0}, true);
    CHECK(keys[1].out_weight == 1);
    CHECK(keys[1].in_weight < 0.03);
    CHECK(check_player({.jump = {.keys = keys}}).empty());
}

TEST_CASE("an arc that is pinned while it falls is red until it lands, and is then held to that landing") {
    Desk desk(chasm());
    desk.use("arcs");
    desk.click({-100, 0});
    CHECK(first_pin(desk).broken);
    REQUIRE(set_jump_figure(desk.state.editing(), JumpFigure::distance, [](double) { return 300; }).has_value());
    desk.editor.advance(0);
    CHECK_FALSE(first_pin(desk).broken);
    edit_level(desk.state.document(), "Block", [](Edit& edit) { edit.level.put(block("step", 20, -40, 200, -30)); });
    CHECK(first_pin(desk).arc->end == Arc::End::lands);
    CHECK(first_pin(desk).broken);
    desk.act("jump.accept_landings");
    CHECK_FALSE(first_pin(desk).broken);
}

TEST_CASE("a change of mode keeps the height, and a figure that cannot be had changes nothing") {
    Desk desk(chasm());
    set_jump_height(desk, 150);
    const Result<> too_short = set_jump_figure(desk.state.editing(), JumpFigure::distance, [](double) { return 20; });
    REQUIRE_FALSE(too_short.has_value());
    CHECK(has(too_short.error().message, "cannot"));
    CHECK(desk.level().settings().player.jump.duration == 0.4);
    for (const JumpMode mode : {JumpMode::impulse, JumpMode::acceleration, JumpMode::curve}) {
        set_jump_mode(desk.state.editing(), mode);
        CHECK_NEAR(measure_jump(desk.level().settings().player, 1500).top, 150, 0.5);
    }
}
