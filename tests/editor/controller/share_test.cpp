#include "core/format/level_file.h"
#include "tests/editor/desk.h"
#include "tests/editor/web_player.h"
#include "tests/support/check.h"
#include "tests/support/succeed.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level level_for_testers() {
    return flat({spawn_at(), floor_block(), {"g", Goal{}, {200, -24}}});
}

}  // namespace

TEST_CASE("a level is shared as its tab has it, after a word on what comes back") {
    Desk desk(level_for_testers());
    desk.state.folders.data = write_stand_in_player(desk.scratch);
    desk.save_as("cave");
    desk.select({{"g"}});
    desk.set("name", std::string("Not yet saved"));
    desk.act("file.share");
    CHECK(has(std::get<Question>(desk.state.dialogs.prompts.back()).text, "Drop it on this window"));
    desk.answer_with("Save a page…");
    desk.choose("for testers");
    const ExportedPage page(desk.scratch.read("for testers.html"));
    CHECK(has(page.files.at("levels/cave.level.json"), "Not yet saved"));
    CHECK(desk.state.notice.text == "Exported to for testers.html");
}

TEST_CASE("with a world open, either it or the level is shared") {
    Desk desk;
    desk.state.folders.data = write_stand_in_player(desk.scratch);
    for (const char* name : {"a.level.json", "b.level.json"})
        succeed(save_level(level_for_testers(), desk.scratch.path(name)));
    desk.open(desk.scratch.write("tour.world.json", R"({"format": "apsis-world", "version": 1,
        "levels": [{"id": "a", "path": "a.level.json"}, {"id": "b", "path": "b.level.json"}]})"));
    desk.open(desk.scratch.path("a.level.json"));
    for (const char* what : {"The world", "This level"}) {
        desk.act("file.share");
        desk.answer_with(what);
        desk.answer_with("Save a zip…");
        desk.choose(what);
    }
    const ExportedPage world(unzipped_page(desk.scratch.read("The world.zip")));
    const ExportedPage level(unzipped_page(desk.scratch.read("This level.zip")));
    CHECK(world.title == "tour");
    CHECK(world.files.contains("levels/b.level.json"));
    CHECK(level.files.contains("levels/a.level.json"));
    CHECK_FALSE(level.files.contains("levels/b.level.json"));
}

TEST_CASE("an editor with no player for the browser names the command that builds one") {
    Desk desk(level_for_testers());
    desk.act("file.share");
    CHECK(has(std::get<Question>(desk.state.dialogs.prompts.back()).text, "run scripts/web"));
}
