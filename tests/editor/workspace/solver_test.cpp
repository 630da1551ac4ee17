#include "editor/workspace/background.h"
#include "editor/workspace/solver_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("the verdict follows each edit, tries the last route first, and is never that of an earlier level") {
    Desk desk(flat(
        {spawn_at(), block("near", -300, 0, 100, 64), block("far", 270, 0, 900, 64), {"exit", Goal{}, {500, -24}}}));
    const auto verdict = [&] {
        finish_in_background(desk.work);
        return verdict_text(desk.work).headline;
    };
    CHECK(verdict().starts_with("Beatable in"));
    desk.change();
    follow_in_background(desk.work);
    CHECK(verdict_text(desk.work).headline == "Searching…");
    CHECK(verdict().starts_with("Beatable in"));
    CHECK(desk.work.solver.answer()->solution.steps == 0);
    desk.act("solver.show");
    const Shapes marks = draw_solver(desk.work, 1);
    CHECK(desk.work.tab().review->running());
    CHECK(has(std::get<Label>(marks.at(1)).text, "early"));

    desk.select({{"exit"}});
    desk.set("position", Vec2{500, -900});
    follow_in_background(desk.work);
    desk.key("Delete");
    CHECK(verdict() == "No goal yet");
    desk.work.cursor = Vec2{800, 3};
    desk.key("Shift+Q");
    verdict();
    CHECK(verdict_text(desk.work, true).headline.starts_with("Yes"));
    desk.select({{"start"}});
    desk.key("Delete");
    CHECK(verdict() == "Cannot be solved yet");
}
