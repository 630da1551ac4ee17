#include "core/project/run_command.h"

#include "core/format/project_file.h"
#include "tests/support/check.h"
#include "tests/support/file_text.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a command is split at spaces outside quotes, and no other sign means anything") {
    CHECK(words_of_command(R"(  ./game "a b"  --c='d "e"' '' )").value() == Names{"./game", "a b", R"(--c=d "e")", ""});
    CHECK(words_of_command(R"(a $HOME;b|`c` *\ >d)").value() == Names{"a", "$HOME;b|`c`", "*\\", ">d"});
    CHECK(shown_command({"./game", "a b", R"(say "e")", ""}) == R"(./game "a b" 'say "e"' "")");
}

TEST_CASE("a command that is unfinished, or could not be shown whole, is refused") {
    CHECK(has(words_of_command("game 'a").error().message, "quote"));
    CHECK(has(words_of_command("game {bundle} --at={levle}").error().message, "{levle}"));
    CHECK(words_of_command(R"(game '{"easy": true}' {} {level)").has_value());
    CHECK(has(words_of_command("  ").error().message, "no program"));
    CHECK(has(words_of_command("game\n\n\nmore").error().message, "line break"));
    CHECK(has(words_of_command("game" + std::string(600, ' ') + "more").error().message, "limit"));
}

TEST_CASE("a path that fills a placeholder stays one word, and is not filled in its turn") {
    CHECK(with_placeholders_filled({"game", "--from={bundle}", "{level}", "{other}"}, "/a b/{level}", "'c'") ==
          Names{"game", "--from=/a b/{level}", "'c'", "{other}"});
}

TEST_CASE("a project's file keeps its command as it is") {
    const Project project = read_project(file_text("project", R"("run": "a\\b \"{level}\"")"), "p").value();
    CHECK(project.run == R"(a\b "{level}")");
    CHECK(read_project(write_project(project), "p").value() == project);
}
