#include "core/check/letter_case.h"

#include <algorithm>

#include "core/check/check.h"
#include "core/check/checker.h"
#include "core/format/level_file.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Names case_warnings(const Problems& problems) {
    Names messages;
    for (const Problem& problem : problems) {
        if (problem.code == "wrong_case" && problem.severity == Severity::warning) messages.push_back(problem.message);
    }
    return messages;
}

}  // namespace

TEST_CASE("a path with other capitals than the disk's is found, in any part of it and any script") {
    const Scratch scratch;
    scratch.write("game/art/Герой.png", "");
    const std::string folder = scratch.path("game/levels");
    LetterCase letter_case;
    const auto slip = [&](const std::string& name) { return letter_case.slip_in(scratch.path(name), folder); };
    CHECK(!slip("game/art/Герой.png"));
    CHECK(!slip("game/Art/missing.png"));
    CHECK(slip("game/Art/Герой.png").value().given == "../Art/Герой.png");
    CHECK(slip("game/art/герой.PNG").value().on_disk == "../art/Герой.png");

    // The way to the level itself is the user's to spell.
    CHECK(!letter_case.slip_in(scratch.path("GAME/art/Герой.png"), scratch.path("GAME/levels")));
}

TEST_CASE("a level is warned of each picture, file and shared file whose capitals would fail on Linux") {
    const Scratch scratch;
    for (const char* name : {"tree.png", "story.txt"}) scratch.write(name, "");
    scratch.write("hero.player.json", R"({"format": "apsis-player", "version": 1})");
    const std::string path = scratch.write("a.level.json", R"({"format": "apsis-level", "version": 1,
        "player": {"base": "Hero.player.json"}, "properties": {"story": {"type": "file", "value": "STORY.txt"}},
        "entities": [{"id": "a", "kind": "decor", "image": "Tree.png"}, {"id": "b", "kind": "decor", "image": "tree.png"}]})");
    const Level level = load_level(path).value().level;
    Checker checker;
    const Names warnings = case_warnings(checker.problems(level));
    REQUIRE(warnings.size() == 3);
    CHECK(has(warnings[2], R"(The path "Tree.png" is spelt "tree.png" on the disk.)"));
    CHECK(warnings == case_warnings(check_level(level)));

    REQUIRE(files::move(scratch.path("story.txt"), scratch.path("STORY.txt")).has_value());
    scratch.write("another.txt", "");
    checker.doubt_files();
    CHECK(case_warnings(checker.problems(level)).size() == 2);
}
