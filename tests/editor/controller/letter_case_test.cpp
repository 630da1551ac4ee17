#include "core/format/level_file.h"
#include "core/level/links.h"
#include "editor/commands/problem_commands.h"
#include "tests/editor/desk.h"

namespace apsis::test {

TEST_CASE("one click gives every path the capitals that the disk has") {
    Desk desk;
    desk.scratch.write("art/tree.png", "");
    desk.scratch.write("hero.player.json", R"({"format": "apsis-player", "version": 1, "run_speed": 123})");
    const std::string path = desk.scratch.write("a.level.json", R"({"format": "apsis-level", "version": 1,
        "player": {"base": "HERO.player.json"}, "entities": [{"id": "a", "kind": "decor", "image": "Art/Tree.png"}]})");
    desk.open(path);
    const Problems problems = desk.problems();
    const auto slip = std::ranges::find(problems, "wrong_case", &Problem::code);
    REQUIRE(slip != problems.end());

    desk.editor.run(remedy_for(*slip, desk.level())->run);
    const std::string text = write_level(moved_to(desk.level(), desk.scratch.folder()));
    CHECK(has(text, "\"art/tree.png\""));
    CHECK(has(text, "\"hero.player.json\""));
    CHECK(desk.level().settings().player.run_speed == 123);
}

}  // namespace apsis::test
