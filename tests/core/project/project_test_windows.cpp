#include "tests/core/project/moving_project.h"
#include "tests/support/held_file.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a move that meets a held file halfway puts everything back") {
    const MovingProject project;
    const auto before = contents_of(project.folder);
    {
        const HeldFile held(project.folder + "/levels/two.level.json");
        const std::string refusal = project.refusal("art", "pictures");
        CHECK(has(refusal, "Another program is using it"));
        CHECK(has(refusal, "Nothing has been changed."));
    }
    CHECK(contents_of(project.folder) == before);
}

TEST_CASE("a file or a folder can be given its own name in another case") {
    const MovingProject project;
    REQUIRE(project.move("art/tree.png", "art/Tree.png").has_value());
    REQUIRE(project.move("art", "Art").has_value());
    CHECK(files::absolute(project.folder + "/art/tree.png") == project.folder + "/Art/Tree.png");
    CHECK(has(project.read("levels/two.level.json"), "../Art/Tree.png"));
}

TEST_CASE("a move mends a path that names the file in another case") {
    const MovingProject project;
    project.scratch.write("game/loud.level.json",
                          level_text(R"("entities": [{"id": "d", "kind": "decor", "image": "ART/TREE.PNG"}])"));
    REQUIRE(project.move("art/tree.png", "art/oak.png").has_value());
    CHECK(has(project.read("loud.level.json"), "art/oak.png"));
}
