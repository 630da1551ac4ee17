#include "tests/support/playtests.h"
#include "core/format/level_file.h"
#include "core/playtest/playtest_file.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("playtests from the command line are listed, run again after an edit, watched and cleared") {
    const Scratch folder;
    const Level level = flat({spawn_at(), block("floor", -64, 0, 400, 64), {"exit", Goal{}, {320, -24}}});
    const CompiledLevel compiled(level);
    playtest::Attempt idle = attempt_at(compiled, "hall", {{{30, right}, {30, {}}}}, "1");
    idle.notes.push_back({idle.track.end, "Which way? %s ##"});
    const playtest::Attempt win = attempt_at(compiled, "hall", {{{200, right}}}, "1");
    Driver editor({folder.write("anna.playtest.json", playtest::write_playtest({"a", {idle}})),
                   folder.write("hall.level.json", write_level(level)),
                   folder.write("ben.playtest.json", playtest::write_playtest({"b", {win}}))});
    const auto wait_for = [&](const std::string& figure, double count) {
        editor.wait_until(figure, [&] {
            const auto reported = editor.report().find("playtests")->find(figure);
            return reported && reported->number == count;
        });
    };
    wait_for("attempts", 2);
    wait_for("notes", 1);

    editor.click("playtests.page.notes");
    editor.click("playtests.note.0");
    CHECK_NEAR(as_vector(*editor.report().find("view_centre")).x, idle.track.end.at.x, 1);

    // The trail and the heat that lie there take no click.
    editor.click(editor.place({320, -24}));
    CHECK(editor.number("selected") == 1);
    editor.key("Delete");
    wait_for("changed", 1);
    editor.click("playtests.changed");
    wait_for("attempts", 1);

    editor.click("playtests.page.attempts");
    editor.click("playtests.attempt.0.moments");
    editor.click("playtests.moment.0");
    const auto shows = [&](const std::string& name) { return editor.report().find("widgets")->find(name) != nullptr; };
    editor.wait_until("the Timeline", [&] { return shows("timeline.track"); });

    editor.click("tab.Playtests");
    editor.click("playtests.clear");
    editor.wait_until("the panel to go", [&] { return !shows("tab.Playtests"); });
}
