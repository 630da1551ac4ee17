#include "core/format/level_file.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/playtest_commands.h"
#include "editor/commands/playtest_words.h"
#include "editor/commands/tab_commands.h"
#include "tests/editor/playtest_desk.h"

namespace apsis::test {
namespace {

Entity wall_before_goal() {
    return block("wall", 200, -200, 232, 0);
}

void put_in_tested_level(PlaytestDesk& desk, const Entity& entity) {
    edit_level(desk.state.document(), "Add", [&](Edit& edit) { edit.level.put(entity); });
    desk.editor.catch_up();
}

}  // namespace

TEST_CASE("an edit, its undoing and a reload each run the attempts again, and the filters follow") {
    PlaytestDesk desk;
    desk.open_hall();
    desk.drop(three_attempts("anna"));
    desk.drop(three_attempts("ben"));
    const Playtests& playtests = desk.state.playtests;
    CHECK(has(rerun_status(playtests).headline, "every attempt goes the same way"));
    CHECK(rerun_status(playtests).detail == "");

    put_in_tested_level(desk, wall_before_goal());
    desk.editor.finish_jobs();
    CHECK(has(rerun_status(playtests).headline, "2 of 6 attempts would go otherwise; 2 would no longer win"));
    desk.run([](EditorState& state) { state.playtests.filter.changed_only = true; });
    CHECK(desk.listing().attempts.size() == 2);
    CHECK(desk.listing().notes.empty());
    desk.run([](EditorState& state) { state.playtests.filter.tester = "ben"; });
    REQUIRE(desk.listing().attempts.size() == 1);
    CHECK(desk.listing().attempts[0].rerun->change == playtest::Change::no_longer_wins);

    desk.act("edit.undo");
    desk.editor.finish_jobs();
    CHECK(desk.listing().attempts.empty());

    desk.scratch.write("hall.level.json", write_level(spiked_hall({wall_before_goal()})));
    desk.editor.look_at_disk();
    desk.editor.finish_jobs();
    CHECK(desk.listing().attempts.size() == 1);
}

TEST_CASE("only the last edit's reruns are shown, and neither art nor another tab runs anything") {
    PlaytestDesk desk;
    desk.open_hall();
    desk.drop(three_attempts("anna"));
    const Playtests& playtests = desk.state.playtests;
    put_in_tested_level(desk, wall_before_goal());
    desk.act("edit.undo");
    desk.editor.finish_jobs();
    CHECK(playtests.reruns->changed == 0);

    const std::shared_ptr<const RerunAnswer> answer = playtests.reruns;
    desk.select({{"exit"}});
    desk.set("skin", std::string("none"));
    desk.editor.finish_jobs();
    desk.run(new_file);
    CHECK(playtests.listing == nullptr);
    desk.run([](EditorState& state) { switch_to_tab(state, 1); });
    CHECK(playtests.reruns == answer);
}

TEST_CASE("the panel says that attempts are being run again, or that the level has errors") {
    PlaytestDesk desk;
    desk.open_hall();
    desk.drop(three_attempts("anna"));
    Playtests working = desk.state.playtests;
    working.share_run_again = 0.4;
    CHECK(rerun_status(working).headline == "Running 3 attempts again… 40%");

    edit_level(desk.state.document(), "Delete", [](Edit& edit) { edit.level.erase({spawn_at().id}); });
    desk.editor.finish_jobs();
    CHECK(rerun_status(desk.state.playtests).headline == "The level has errors, so nothing was run again.");
    CHECK(desk.listing().attempts.size() == 3);
}

TEST_CASE("a note and a hot spot go to their places, and play from just before them") {
    PlaytestDesk desk;
    desk.open_hall();
    desk.drop(three_attempts("anna"));
    const Camera& camera = desk.state.tab().camera;
    const PlaytestListing::HotSpot& deaths = desk.listing().hot_spots.at(0);
    CHECK(mishaps_text(deaths.mishap, deaths.spot.count) == "1 death");
    desk.run([](EditorState& state) { show_hot_spot(state, 0); });
    CHECK_NEAR(camera.centre.x, -144, 24);
    desk.run([](EditorState& state) { watch_hot_spot(state, 0); });
    const Playback* playback = desk.state.tab().playback();
    REQUIRE(playback != nullptr);
    CHECK(desk.state.screen.bottom_panel == BottomPanel::timeline);
    CHECK(playback->title == "anna, attempt 2");
    CHECK(playback->tick() == desk.attempt(1)->track.deaths.at(0).tick - 120);

    desk.run([&](EditorState& state) { show_note(state, desk.attempt(2), 0); });
    CHECK(camera.centre == Vec2{0, -tall});
    CHECK(desk.listing().notes.at(0).is_chosen(desk.state.playtests));
    CHECK(desk.state.tab().playback() == nullptr);
}

TEST_CASE("an attempt in the Timeline is saved as a replay, and keeps its true trail through an edit") {
    PlaytestDesk desk;
    desk.open_hall();
    desk.drop(three_attempts("anna"));
    desk.run([&](EditorState& state) { watch_attempt(state, desk.attempt(0), 0); });
    const Playback& playback = *desk.state.tab().playback();
    CHECK(playback.change() == nullptr);
    desk.act("timeline.keep");
    CHECK(has(desk.state.notice.text, "Saved hall.replay.json, which wins"));

    put_in_tested_level(desk, wall_before_goal());
    desk.editor.finish_jobs();
    REQUIRE(playback.change() != nullptr);
    CHECK(playback.change()->change == playtest::Change::no_longer_wins);
    CHECK(playback.trail().positions.back().x < 200);
    desk.state.preferences.show_playtest_trails = false;
    double furthest = 0;
    for (const auto& part : desk.editor.compose({}).scene.parts) {
        for (const Shape& shape : *part) {
            const auto* line = std::get_if<Line>(&shape);
            if (line && line->pen.color == playback.tester_color) furthest = std::max(furthest, line->points.back().x);
        }
    }
    CHECK(furthest == desk.attempt(0)->track.end.at.x);
}

}  // namespace apsis::test
