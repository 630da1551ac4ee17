#include "core/format/level_file.h"
#include "core/project/new_project.h"
#include "editor/commands/playtest_words.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/controller/preferences_file.h"
#include "tests/editor/command.h"
#include "tests/editor/playtest_desk.h"

namespace apsis::test {
namespace {

/// A project whose world has "hall" under another id, and then "cave". Returns its folder.
std::string write_tested_project(const Scratch& scratch, const std::string& folder = "game") {
    scratch.write(folder + "/hall.level.json", write_level(spiked_hall()));
    scratch.write(folder + "/cave.level.json", write_level(spiked_hall({{"coin", Pickup{}, {64, -16}}})));
    scratch.write(folder + "/game.world.json",
                  write_world({{{"first", "hall.level.json"}, {"cave", "cave.level.json"}}}));
    REQUIRE(adopt_folder(scratch.path(folder)));
    return scratch.path(folder);
}

}  // namespace

TEST_CASE("playtests are read together, from a folder and under other names, and a damaged one spares the rest") {
    PlaytestDesk desk;
    desk.open_hall();
    desk.write("inbox/anna.playtest.json", three_attempts("a"));
    desk.write("inbox/from ben.json", three_attempts("b"));
    desk.scratch.write("inbox/shopping.json", "[]");
    const std::string cut = playtest::write_playtest(three_attempts("d")).substr(0, 300);
    desk.drop_files({desk.scratch.path("inbox"), desk.scratch.write("dora.playtest.json", cut),
                     desk.write("cleo.txt", three_attempts("c"))});

    CHECK(desk.state.screen.bottom_panel == BottomPanel::playtests);
    CHECK(desk.listing().attempts.size() == 9);
    CHECK(desk.listing().notes.size() == 3);
    CHECK(desk.listing().attempts.back().returned->tester == "from ben");
    CHECK(desk.state.notice.text == "Read 9 attempts at \"hall\".");
    CHECK(has(desk.question(), "Could not read 1 playtest 3 others were read"));
    CHECK(has(desk.question(), "dora.playtest.json"));
}

TEST_CASE("a playtest that is damaged or empty makes no panel") {
    PlaytestDesk desk;
    desk.drop(playtest::Playtest{"nobody"});
    CHECK(desk.state.notice.text == "The playtest has no attempts.");
    desk.open(desk.scratch.write("bad.playtest.json", "{"));
    CHECK(has(desk.question(), "bad.playtest.json"));
    CHECK(desk.state.playtests.returns == nullptr);
    CHECK(desk.state.screen.bottom_panel == BottomPanel::jump);
}

TEST_CASE("the same playtest twice, or a tester's later one, counts once in the editor") {
    PlaytestDesk desk;
    desk.open_hall();
    playtest::Playtest earlier = three_attempts("anna");
    earlier.attempts.pop_back();
    desk.drop(earlier);
    desk.drop(earlier);
    CHECK(desk.state.notice.text == "These attempts were here already, and each counts once.");

    desk.act("playtests.open");
    desk.write("anna.playtest (1).json", three_attempts("anna"));
    desk.choose("anna.playtest (1).json");
    CHECK(desk.state.notice.text == "Read 1 attempt at \"hall\". 2 more came twice, and count once.");
    CHECK(desk.listing().attempts.size() == 3);
    CHECK(desk.listing().tested->summary.testers == 1);
}

TEST_CASE("playtests of a level that is not open name it, and show once it is") {
    PlaytestDesk desk;
    desk.drop(three_attempts("anna"));
    CHECK(has(desk.question(), "\"hall\", with 3 attempts"));
    CHECK(desk.state.playtests.listing == nullptr);
    desk.answer_with("OK");

    SUBCASE("by its name") {
        desk.open_hall();
    }
    SUBCASE("or by its hash") {
        desk.open(desk.scratch.write("renamed.level.json", write_level(spiked_hall())));
    }
    SUBCASE("or with its project") {
        desk.open(write_tested_project(desk.scratch));
    }
    desk.editor.finish_jobs();
    CHECK(desk.listing().attempts.size() == 3);
}

TEST_CASE("playtests go to every level of the world, one of which opens, with the figures that the command prints") {
    PlaytestDesk desk;
    const std::string project = write_tested_project(desk.scratch);
    desk.open(project);
    playtest::Playtest loser = three_attempts("ben", "cave");
    loser.attempts.erase(loser.attempts.begin());
    const Names files{desk.write("anna.playtest.json", three_attempts("anna", "cave")),
                      desk.write("ben.playtest.json", loser)};
    desk.drop_files(files);
    CHECK(desk.state.document().title() == "cave");
    const auto& levels = desk.state.playtests.levels;
    REQUIRE(levels.size() == 2);
    CHECK(summary_text(levels[1]->summary) == "No tester has tried it.");
    CHECK(has(summary_text(levels[0]->summary), "Won by 1 of 2 (50%)"));

    const Called printed = apsis_command({"playtests", "--on", project, files[0], files[1]});
    const VerdictText status = rerun_status(desk.state.playtests);
    CHECK(has(printed.out, playtest::completion_text(levels[0]->summary)));
    CHECK(has(printed.out, status.headline));
    CHECK(has(status.detail, "All 5 attempts were played on another version of this level."));
    CHECK(has(printed.out, status.detail));

    // A level that is not open, and has been renamed since it was shared.
    desk.run([](EditorState& state) { remove_tab(state, 1); });
    desk.drop(three_attempts("cleo", "old name"));
    CHECK(desk.state.document().title() == "hall");
    CHECK(desk.listing().attempts.size() == 3);
}

TEST_CASE("a project's playtests come back with it, and with no other, until they are cleared") {
    PlaytestDesk desk;
    const std::string project = write_tested_project(desk.scratch);
    desk.open(project);
    desk.drop(three_attempts("anna", "first"));
    desk.drop(three_attempts("gone", "first"));
    files::remove(desk.scratch.path("gone.playtest.json"));
    desk.open(write_tested_project(desk.scratch, "other"));
    desk.editor.finish_jobs();
    CHECK(desk.state.playtests.returns == nullptr);

    const std::string saved = desk.scratch.path("saved/preferences.json");
    REQUIRE(save_preferences(desk.state.preferences, saved));
    PlaytestDesk later;
    later.state.preferences = load_preferences(saved).value();
    later.open(project);
    later.editor.finish_jobs();
    CHECK(later.listing().attempts.size() == 3);
    CHECK(later.question() == "");

    later.state.screen.bottom_panel = BottomPanel::playtests;
    later.act("playtests.clear");
    CHECK(later.state.screen.bottom_panel == BottomPanel::jump);
    later.run(close_project);
    later.open(project);
    CHECK(later.state.playtests.returns == nullptr);
}

TEST_CASE("a tester's words lose their control characters, and are cut between characters") {
    using namespace std::string_literals;
    CHECK(printable_words("a\0b\x1b[2J\nc"s) == "a b [2J\nc");
    CHECK(printable_line("  星星\n星星星", 4) == "星星 星…");
    CHECK(printable_line("%s ##", 5) == "%s ##");
}

}  // namespace apsis::test
