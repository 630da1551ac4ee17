#include "core/format/level_file.h"
#include "tests/gui/driver.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// A new level has a floor from x = 0 to 384, with the spawn on it. From left to right the route then needs a button
/// to open a door too tall to jump, ground to reach a wall, a higher jump to get up it, a line well to cross a chasm,
/// and a planet to reach the goal.
void build_level(Driver& editor) {
    const auto click_at = [&](Vec2 world) { editor.click(editor.place(world)); };
    const auto drag_between = [&](Vec2 from, Vec2 to) {
        editor.place(lerp(from, to, 0.5));
        editor.place(to);
        const Vec2 start = editor.place(from);
        editor.drag(start, start + to - from);
    };
    editor.key("ctrl+n");

    editor.click("tool.button");
    click_at({160, -8});
    editor.click("field.mode");
    editor.click("field.mode.once");
    editor.click("tool.door");
    click_at({320, -20});
    drag_between({320, -96}, {320, -272});
    drag_between({160, -3}, {320, -100});

    editor.click("tool.ground");
    editor.click("sprite.flat");
    click_at({440, 6});
    click_at({584, -5});

    editor.click("tool.solid");
    for (const Vec2 point : {Vec2{640, 80}, {640, -128}, {896, -128}, {896, 80}, {640, 80}}) click_at(point);

    editor.click("tab.Jump");
    const Vec2 top = editor.widget("curve.key1");
    editor.drag(top, top + Vec2{0, (top.y - editor.widget("curve.key0").y) * 0.55});

    editor.click("tool.line_well");
    drag_between({1072, -112}, {1392, -112});
    editor.click("tool.planet");
    click_at({1632, -112});
    editor.click("tool.goal");
    click_at({1736, -112});
}

void play_to_goal(Driver& editor) {
    editor.key("F5");
    editor.send({"keydown", "Right"});
    editor.wait_until("the wall", [&] { return editor.player().x > 629; });
    editor.send({"keydown", "space"});
    editor.wait_until("the top of the wall", [&] { return editor.player().x > 660; });
    editor.send({"keyup", "space"});
    editor.wait_until("the goal", [&] { return editor.play("won").flag; });
    editor.send({"keyup", "Right"});
    CHECK(editor.play("deaths").number == 0);
}

}  // namespace

TEST_CASE(
    "a level is built with the mouse, played to its goal, saved and exported, and the run replays on the bundle") {
    Driver editor;
    build_level(editor);
    play_to_goal(editor);
    editor.click("play.save_replay");
    editor.choose_file("route");
    editor.key("Escape");
    editor.key("ctrl+s");
    editor.choose_file("route");
    editor.key("ctrl+e");
    editor.choose_file("bundle");

    const std::string replay_path = editor.scratch.path("route.replay.json");
    CHECK(run_program({APSIS_CLI, "fmt", "--check", editor.scratch.path("route.level.json")}) == 0);
    CHECK(run_program(
              {APSIS_CLI, "simulate", editor.scratch.path("bundle"), "--replay", replay_path, "--expect", "won"}) == 0);

    const Level level = load_level(editor.scratch.path("bundle"))->level;
    const auto wins = [&](const Level& changed) {
        return run_replay(CompiledLevel(changed), *load_replay(replay_path)).state.won;
    };
    int needed = 0;
    for (const Entity& entity : level.entities()) {
        if (!pull_of(entity) && !entity.is<Wire>() && !(entity.is<Ground>() && entity.position.x >= 384)) continue;
        Level without = level;
        without.erase(entity.key());
        CHECK_MESSAGE(!wins(without), "The route does not need ", entity.id);
        ++needed;
    }
    CHECK(needed == 5);
    Settings usual_jump = level.settings();
    usual_jump.player.jump = {};
    CHECK_FALSE(wins({usual_jump, {level.entities().begin(), level.entities().end()}}));
}
