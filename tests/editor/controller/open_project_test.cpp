#include "editor/commands/cache_commands.h"
#include "editor/commands/camera_commands.h"
#include "editor/commands/move_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/search_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/controller/starting_state.h"
#include "tests/editor/desk.h"
#include "tests/support/sample_project.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// With the sample project open, on its level "one".
struct ProjectDesk : Desk {
    ProjectDesk() {
        state.tab().is_stand_in = true;
        open(path("levels/one.level.json"));
        editor.advance(0);
    }
    std::string path(const std::string& name) const { return paths::join(folder, name); }
    void rename(const std::string& name, const std::string& new_name) {
        editor.run([&](EditorState& now) { browse_to_move(now, path(name)); });
        choose(new_name);
    }

    std::string folder = write_sample_project(scratch);
};

Names tab_titles(const EditorState& state) {
    Names titles;
    for (const auto& tab : state.tabs.all) titles.push_back(tab->document.title());
    return titles;
}

}  // namespace

TEST_CASE("New project opens a level that plays, with its project and its world") {
    Desk desk;
    desk.act("project.new");
    desk.choose("my game");
    REQUIRE_MESSAGE(desk.state.project.has_value(), desk.question());
    CHECK(desk.state.project->file.title() == "my game");
    CHECK(desk.state.document().path() == desk.scratch.path("my game/levels/first.level.json"));
    CHECK(desk.state.world.value().list.levels.size() == 1);
    CHECK(desk.state.screen.bottom_panel == BottomPanel::project);
    CHECK(desk.problems() == Problems{});
    desk.key("F5");
    CHECK(desk.state.play() != nullptr);
}

TEST_CASE("opening a folder that is no project offers to make it one") {
    Desk desk;
    desk.scratch.write("old/a.level.json", level_text(R"("entities": [{"id": "s", "kind": "spawn"}])"));
    desk.act("project.open");
    desk.choose("nowhere");
    CHECK(has(desk.state.dialogs.browser()->error, "no folder"));
    desk.choose("old");
    desk.answer_with("Make a project");
    CHECK(desk.state.document().title() == "a");
    CHECK(files::is_file(desk.scratch.path("old/apsis.project.json")));
}

TEST_CASE("the project follows the shown level, and one that cannot be read does not stop its level") {
    ProjectDesk desk;
    CHECK(desk.state.project.value().file.folder == desk.folder);
    CHECK(desk.state.world.value().file.path() == desk.path("game.world.json"));

    desk.scratch.write("jam/apsis.project.json", file_text("project", R"("name": "Jam")"));
    desk.open(desk.scratch.write("jam/a.level.json", level_text(R"("entities": [])")));
    desk.editor.advance(0);
    CHECK(desk.state.project->file.title() == "Jam");
    CHECK_FALSE(desk.state.world.has_value());
    desk.key("Ctrl+Tab");
    CHECK(desk.state.project->file.title() == "game");

    desk.scratch.write("bad/apsis.project.json", "{");
    desk.open(desk.scratch.write("bad/b.level.json", level_text(R"("entities": [])")));
    desk.editor.advance(0);
    CHECK(desk.state.document().title() == "b");
    CHECK(has(desk.state.notice.text, "project cannot be read"));
}

TEST_CASE("a new level in a project starts from its defaults, and is saved among its levels") {
    ProjectDesk desk;
    desk.key("Ctrl+N");
    CHECK(desk.level().settings().gravity == Vec2{0, 900});
    CHECK(desk.level().settings().player.run_speed == 321);
    CHECK(desk.level().settings().sprites.empty());
    CHECK(desk.save_as("three") == desk.path("levels/three.level.json"));
    CHECK(has(desk.scratch.read("game/levels/three.level.json"), R"("base": "../hero.player.json")"));
    CHECK(desk.editor.look_at_disk());
    CHECK(desk.state.project->listing.of_kind(FileKind::level).size() == 3);
}

TEST_CASE("the palette offers the prefabs under the project's folders, and a new one is saved there") {
    ProjectDesk desk;
    const std::string spare =
        desk.scratch.write("game/art/spare.prefab.json", file_text("prefab", R"("entities": [])"));
    desk.editor.look_at_disk();
    CHECK(std::ranges::count(desk.state.toolbox.prefabs, desk.path("prefabs/grove.prefab.json")) == 1);
    CHECK(std::ranges::count(desk.state.toolbox.prefabs, spare) == 0);
    desk.select({{"slime"}});
    desk.act("edit.save_prefab");
    desk.choose("nest");
    CHECK(files::is_file(desk.path("prefabs/nest.prefab.json")));
}

TEST_CASE("an older level takes up the project's shared files, as one step") {
    ProjectDesk desk;
    desk.open(desk.path("levels/two.level.json"));
    const std::string before = desk.text();
    desk.act("project.use_files");
    CHECK(desk.level().settings().player.run_speed == 321);
    CHECK(desk.level().settings().find_sprite("flat") != nullptr);
    desk.key("Ctrl+Z");
    CHECK(desk.text() == before);
}

TEST_CASE("a change to the project's settings keeps one from outside, and can be undone") {
    ProjectDesk desk;
    desk.scratch.write("game/apsis.project.json", file_text("project", R"("levels": "art", "theirs": 1)"));
    desk.editor.run([](EditorState& now) { change_project(now, [](Project& project) { project.name = "Ours"; }); });
    const Project saved = load_project(desk.folder).value();
    CHECK(saved.name == "Ours");
    CHECK(saved.levels == "art");
    CHECK(saved.extras.size() == 1);
    desk.act("project.undo");
    CHECK(load_project(desk.folder).value().name.empty());

    desk.scratch.write("game/apsis.project.json", "{ half");
    desk.editor.run([](EditorState& now) { change_project(now, [](Project& project) { project.name = "Lost"; }); });
    CHECK(has(desk.question(), "Could not change the project"));
    CHECK(desk.scratch.read("game/apsis.project.json") == "{ half");
}

TEST_CASE("a project's file that gets conflict markers is offered for merging") {
    ProjectDesk desk;
    desk.scratch.write("game/apsis.project.json",
                       file_text("project",
                                 "\"tunings\": [\n<<<<<<< HEAD\n\"ours.player.json\"\n||||||| base\n=======\n"
                                 "\"theirs.player.json\"\n>>>>>>> other\n]"));
    desk.editor.look_at_disk();
    CHECK(desk.state.project->file.tunings == Names{"hero.player.json"});
    CHECK(has(desk.question(), "apsis.project.json"));
    desk.editor.run(accept_prompt);
    desk.editor.look_at_disk();
    CHECK(desk.state.project->file.tunings.size() == 2);
}

TEST_CASE("a rename reaches a tab's unsaved edits and its history, and is no change from outside") {
    ProjectDesk desk;
    desk.change();
    const std::size_t entities = desk.level().entities().size();
    desk.rename("art", "pictures");
    desk.rename("hero.player.json", "levels/runner");
    desk.rename("levels/one.level.json", "../start");
    desk.editor.look_at_disk();
    REQUIRE_MESSAGE(desk.state.dialogs.prompts.empty(), desk.question());
    CHECK(desk.state.document().path() == desk.path("start.level.json"));
    CHECK(desk.state.document().unsaved());
    CHECK(desk.level().entities().size() == entities);
    CHECK(desk.level().settings().player.run_speed == 321);
    CHECK(desk.state.world->list.levels.at(1).path == "start.level.json");
    CHECK(desk.state.project->file.tunings == Names{"levels/runner.player.json"});
    CHECK(desk.state.preferences.recent_files.front() == desk.path("start.level.json"));
    CHECK_FALSE(has_errors(desk.problems()));

    desk.key("Ctrl+S");
    REQUIRE_MESSAGE(desk.state.dialogs.prompts.empty(), desk.question());
    CHECK(load_level(desk.path("start.level.json")).value().level.entities().size() == entities);
    desk.key("Ctrl+Z");
    CHECK(has(desk.text(), "pictures/slime.png"));
    CHECK(desk.level().settings().find_sprite("flat")->image == desk.path("pictures/flat.png"));
}

TEST_CASE("a rename that is refused asks again, and one that is made can be taken back") {
    ProjectDesk desk;
    const auto before = contents_of(desk.folder);
    desk.rename("art/flat.png", "tree");
    CHECK(has(desk.question(), "is there already"));
    desk.answer_with("OK");
    desk.choose("floor");
    CHECK(files::is_file(desk.path("art/floor.png")));
    desk.act("project.undo_move");
    CHECK(contents_of(desk.folder) == before);
    CHECK_FALSE(desk.state.document().unsaved());
}

TEST_CASE("a search sees unsaved edits, and a result leads to its entity") {
    ProjectDesk desk;
    desk.select({{"slime"}});
    desk.set("name", std::string("Mindful"));
    desk.editor.run([](EditorState& now) { find_words(now, "mind"); });
    const std::vector<SearchHit> hits = desk.state.project->results.value().hits.listed;
    REQUIRE(hits.size() == 2);
    CHECK(hits[0].entity == EntityKey{"slime"});

    resize_view(desk.state, {800, 600});
    desk.editor.run([&](EditorState& now) { go_to_hit(now, hits[1]); });
    resize_view(desk.state, {800, 600});
    CHECK(desk.state.document().title() == "two");
    CHECK(desk.selected().id == "sign");
    CHECK(desk.state.tab().camera.visible().contains({5000, 0}));

    desk.select({{"tree"}});
    desk.act("project.find_uses");
    CHECK(desk.state.project->results->hits.count == 2);
}

TEST_CASE("a project's tabs and views come back in the next run, and are in none of its files") {
    ProjectDesk desk;
    const auto before = contents_of(desk.folder);
    desk.editor.run([&](EditorState& now) { open_level(now, desk.path("prefabs/grove.prefab.json")); });
    desk.open(desk.path("levels/two.level.json"));
    switch_to_tab(desk.state, 1);
    resize_view(desk.state, {800, 600});
    desk.state.tab().camera.centre = {120, -40};
    desk.state.tab().camera.zoom = 3;
    desk.act("file.quit");
    CHECK(contents_of(desk.folder) == before);
    files::remove(desk.path("levels/two.level.json"));

    EditorState next = starting_state(desk.state.folders);
    EditorController editor(next);
    editor.run([](EditorState& now) { open_file(now, std::string(now.preferences.project)); });
    CHECK(tab_titles(next) == Names{"one", "grove"});
    CHECK(next.tabs.shown == 1);
    CHECK(next.tab().camera.centre == Vec2{120, -40});
    CHECK(next.tab().camera.zoom == 3);
    CHECK(next.dialogs.prompts.empty());
}

TEST_CASE("closing a project waits for unsaved work, and then leaves nothing of it open") {
    ProjectDesk desk;
    desk.change();
    desk.act("project.close");
    CHECK(desk.state.project.has_value());
    desk.key("Ctrl+S");
    desk.act("project.close");
    CHECK_FALSE(desk.state.project.has_value());
    CHECK_FALSE(desk.state.world.has_value());
    CHECK(desk.state.document().path().empty());
    CHECK(desk.state.preferences.project.empty());
    desk.open(desk.folder);
    CHECK(tab_titles(desk.state) == Names{"one"});
}

TEST_CASE("thumbnails are read in the background, and again when a file that they show changes") {
    ProjectDesk desk;
    FileCache& cache = desk.state.files;
    REQUIRE(save_png(Image(1000, 10), desk.path("art/wide.png")).has_value());
    for (const char* name : {"levels/one.level.json", "art/wide.png", "art/lost.png"})
        want_file(cache, desk.path(name));
    CHECK_FALSE(cache.levels.contains(desk.path("levels/one.level.json")));
    desk.editor.finish_jobs();
    CHECK(cache.wanted.empty());
    CHECK(cache.levels.at(desk.path("levels/one.level.json")).content.has_value());
    CHECK(cache.miniatures.at(desk.path("art/wide.png")).content.value().image->width == 256);
    CHECK_FALSE(cache.miniatures.at(desk.path("art/lost.png")).content.has_value());

    desk.scratch.write("game/prefabs/grove.prefab.json", file_text("prefab", R"("entities": [])"));
    CHECK(forget_changed_files(cache));
    CHECK_FALSE(cache.levels.contains(desk.path("levels/one.level.json")));
}
