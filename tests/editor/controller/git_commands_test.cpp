#include "editor/commands/git_commands.h"

#include "core/merge/git_setup.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/problem_commands.h"
#include "tests/core/merge/merging.h"
#include "tests/editor/desk.h"
#include "tests/editor/repository.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Each of the three is the members that follow a file's header.
std::string with_markers(const std::string& format, const std::string& base, const std::string& ours,
                         const std::string& theirs) {
    return file_text(format,
                     "\n<<<<<<< HEAD\n" + ours + "\n||||||| base\n" + base + "\n=======\n" + theirs + "\n>>>>>>> b\n");
}

std::string marked_tuning() {
    return with_markers("player", R"("mass": 1)", R"("mass": 3)", R"("mass": 1, "run_speed": 333)");
}

std::string named_level(const std::string& name) {
    return canonical(level_text(R"("name": ")" + name + R"(")"));
}

const Question& top_question(const Desk& desk) {
    return std::get<Question>(desk.state.dialogs.prompts.back());
}

}  // namespace

TEST_CASE("opening a level with conflict markers offers to merge it, and only a true conflict asks more") {
    Desk desk;
    const std::string marked =
        with_markers("level", R"("name": "A")", R"("name": "B")", R"("name": "A", "gravity": [0, 9])");
    const std::string path = desk.scratch.write("a.level.json", marked);
    desk.open(path);
    CHECK(top_question(desk).title == "a.level.json has conflict markers");
    desk.answer_with("Not now");
    CHECK(desk.scratch.read("a.level.json") == marked);

    desk.open(path);
    desk.answer_with("Merge it");
    CHECK(desk.state.dialogs.prompts.empty());
    CHECK(desk.level().settings().name == "B");
    CHECK(desk.level().settings().gravity == Vec2{0, 9});
    CHECK(desk.scratch.read("a.level.json.bak") == marked);
}

TEST_CASE("a conflict among markers is named, and either side can be chosen") {
    for (const auto& [label, name] : {std::pair{"Keep ours", "B"}, {"Take theirs", "C"}}) {
        Desk desk;
        const std::string path = desk.scratch.write(
            "a.level.json", with_markers("level", R"("name": "A")", R"("name": "B")", R"("name": "C")"));
        desk.open(path);
        desk.answer_with("Merge it");
        CHECK(has(top_question(desk).text, R"(Both sides changed "name": ours to "B", and theirs to "C".)"));
        desk.answer_with(label);
        CHECK(desk.level().settings().name == name);
    }
}

TEST_CASE("a world with conflict markers opens once it is merged") {
    Desk desk;
    const std::string path =
        desk.scratch.write("game.world.json", with_markers("world", R"("levels": [])",
                                                           R"("levels": [{"id": "a", "path": "a.level.json"}])",
                                                           R"("levels": [{"id": "b", "path": "b.level.json"}])"));
    desk.open(path);
    desk.answer_with("Merge it");
    REQUIRE(desk.state.world.has_value());
    CHECK(ids_of(desk.state.world->list.levels) == Names{"a", "b"});
}

TEST_CASE("a shared file with conflict markers is offered when its level opens, and again by its problem") {
    Desk desk;
    desk.scratch.write("hero.player.json", marked_tuning());
    const std::string path =
        desk.scratch.write("a.level.json", level_text(R"("player": {"base": "hero.player.json"})"));
    desk.open(path);
    CHECK(top_question(desk).title == "hero.player.json has conflict markers");
    desk.answer_with("Not now");

    const Problems problems = desk.problems();
    const auto problem = std::ranges::find_if(problems, is_about_conflict_markers);
    REQUIRE(problem != problems.end());
    desk.editor.run(remedy_for(*problem, desk.level()).value().run);
    desk.answer_with("Merge it");
    desk.editor.look_at_disk();
    CHECK(desk.level().settings().player.mass == 3);
    CHECK(desk.level().settings().player.run_speed == 333);
    CHECK(std::ranges::none_of(desk.problems(), is_about_conflict_markers));
}

TEST_CASE("a level that gets conflict markers while it is open keeps its unsaved edits through the merge") {
    Desk desk;
    desk.open(desk.scratch.write("a.level.json", named_level("A")));
    desk.editor.run([](EditorState& state) {
        edit_level(state.document(), "Add", [](Edit& edit) { edit.level.put({"mine", Pickup{}}); });
    });
    desk.scratch.write("a.level.json",
                       with_markers("level", R"("name": "A")", R"("name": "B")", R"("name": "A", "gravity": [0, 9])"));
    desk.editor.look_at_disk();
    desk.answer_with("Merge it");
    desk.editor.look_at_disk();
    CHECK(desk.level().settings().name == "B");
    CHECK(desk.level().entities().find("mine") != nullptr);
}

TEST_CASE("the editor sets git up, and shows the conflicts that the driver has left") {
    Repository repository;
    repository.part_ways("a.level.json", named_level("A"), named_level("B"), named_level("C"));
    Desk desk;
    CHECK_FALSE(has_place_on_disk(desk.state));
    desk.open(repository.path("a.level.json"));
    desk.editor.run([](EditorState& state) { set_up_repository(state, APSIS_CLI); });
    CHECK(top_question(desk).title == "Git now merges by id and by field");
    desk.answer_with("OK");
    desk.act("git.conflicts");
    CHECK(has(desk.state.notice.text, "no Apsis file with a conflict"));

    REQUIRE(repository.git({"merge", "theirs"}) == 1);
    CHECK(repository.read("a.level.json") == named_level("B"));
    desk.act("git.conflicts");
    CHECK(top_question(desk).title == "a.level.json has 1 conflict");
    desk.answer_with("Take theirs");
    desk.editor.look_at_disk();
    CHECK(desk.level().settings().name == "C");
}

TEST_CASE("a level that a merge changes, and leaves with a conflict, is named") {
    Repository repository;
    repository.part_ways("a.level.json", named_level("A"), named_level("B"),
                         level_text(R"("name": "C", "gravity": [0, 9])"));
    Desk desk;
    desk.open(repository.path("a.level.json"));
    desk.editor.run([](EditorState& state) { set_up_repository(state, APSIS_CLI); });
    desk.answer_with("OK");
    REQUIRE(repository.git({"merge", "theirs"}) == 1);
    desk.editor.look_at_disk();
    CHECK(has(desk.state.notice.text, "Git has left a.level.json with a conflict"));
}
