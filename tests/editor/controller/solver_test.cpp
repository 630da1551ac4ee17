#include "editor/commands/verdicts.h"
#include "editor/view/solver_view.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("the verdict follows each edit, tries the last route first, and is never that of an earlier level") {
    Desk desk(flat(
        {spawn_at(), block("near", -300, 0, 100, 64), block("far", 270, 0, 900, 64), {"exit", Goal{}, {500, -24}}}));
    const auto verdict = [&] {
        desk.editor.finish_jobs();
        return goal_verdict(desk.state.findings, desk.state.document().committed()).headline;
    };
    CHECK(verdict().starts_with("Beatable in"));
    desk.change();
    desk.editor.catch_up();
    CHECK(goal_verdict(desk.state.findings, desk.state.document().committed()).headline == "Searching…");
    CHECK(verdict().starts_with("Beatable in"));
    CHECK(desk.state.findings.goal.answer->solution.steps == 0);
    desk.act("solver.show");
    Scene marks;
    draw_solver(marks, desk.state, 1, {desk.state.document(), nullptr});
    CHECK(desk.state.tab().playback()->running);
    CHECK(has(std::get<Label>(marks.parts.back()->at(1)).text, "a jump that works for"));

    desk.select({{"exit"}});
    desk.set("position", Vec2{500, -900});
    desk.editor.catch_up();
    desk.key("Delete");
    CHECK(verdict() == "No goal yet");
    desk.state.screen.cursor = Vec2{800, 3};
    desk.key("Shift+Q");
    verdict();
    CHECK(place_verdict(desk.state.findings).headline.starts_with("Yes"));
    desk.select({{"start"}});
    desk.key("Delete");
    CHECK(verdict() == "Cannot be solved yet");
}
