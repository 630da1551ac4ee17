#include "editor/convert/used_files.h"

#include "core/base/files.h"
#include "core/format/level_file.h"
#include "core/image/image.h"
#include "core/platform/hard_links.h"
#include "editor/commands/export_commands.h"
#include "tests/editor/cli/game_folder.h"
#include "tests/editor/command.h"
#include "tests/editor/desk.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("no export, route or copy replaces a file that the level uses") {
    const GameFolder project;
    for (const char* name :
         {"decor.png", "sheet.png", "hill.png", "tune.ogg", "hero.player.json", "set.sprites.json"}) {
        const std::string out = project.scratch.path(name);
        for (const char* format : {"png", "svg", "tiled", "unity-curve"})
            project.check_refused({"export", project.level, "--to", format, "--out", out});
        project.check_refused({"solve", project.level, "--out", out});
        project.check_refused({"fmt", project.level, "--out", out});
    }
}

TEST_CASE("a Tiled export writes nothing if one of its pictures would replace one of the level's") {
    const GameFolder project;
    project.check_refused({"export", project.level, "--to", "tiled", "--out", project.scratch.path("a.tmj")});
    CHECK(apsis_command({"export", project.level, "--to", "tiled", "--out", project.scratch.path("b.tmj")}).status ==
          0);
}

TEST_CASE("an export replaces neither the world that it reads nor the bundle that its level or art is in") {
    const GameFolder project;
    const Scratch& scratch = project.scratch;
    const std::string world = scratch.write(
        "w.world.json", R"({"format": "apsis-world", "version": 1, "levels": [{"id": "a", "path": "a.level.json"}]})");
    project.check_refused({"export", world, "--to", "svg", "--out", world});
    project.check_refused({"export", world, "--to", "bundle", "--out", scratch.path("absent/..")}, "not a bundle");

    const std::string bundle = scratch.path("out");
    for (int time = 0; time < 2; ++time)
        REQUIRE(apsis_command({"export", world, "--to", "bundle", "--out", bundle}).status == 0);
    project.check_refused({"export", bundle + "/levels/a.level.json", "--to", "bundle", "--out", bundle});
    const std::string borrower = scratch.path("b.level.json");
    REQUIRE(save_level(flat({spawn_at(), {"d", Decor{bundle + "/assets/decor.png"}}}), borrower).has_value());
    project.check_refused({"export", borrower, "--to", "bundle", "--out", bundle});
}

TEST_CASE("an import replaces none of the files that it reads, or that its level uses") {
    const GameFolder project;
    const Scratch& scratch = project.scratch;
    scratch.write("set.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>)");
    const std::string map = scratch.write("m.tmx", R"(<map orientation="orthogonal" width="1" height="1">
        <tileset firstgid="1" source="set.tsx"/><layer width="1" height="1"><data encoding="csv">1</data></layer></map>)");
    REQUIRE_FALSE(platform::make_hard_link(map, scratch.path("link.json")));
    for (const char* name : {"m.tmx", "link.json", "set.tsx", "sheet.png"})
        project.check_refused({"import", map, "--out", scratch.path(name)});

    const std::string curve = scratch.path("jump.txt");
    REQUIRE(apsis_command({"export", project.level, "--to", "unity-curve", "--out", curve}).status == 0);
    project.check_refused({"import", curve, "--into", project.level, "--out", scratch.path("hero.player.json")});
    CHECK(apsis_command({"import", curve, "--into", project.level, "--out", project.level}).status == 0);
}

TEST_CASE("solve tells a replay from another file by parsing it") {
    const GameFolder project;
    const Scratch& scratch = project.scratch;
    std::string wide;
    for (const char c : level_text(R"("entities": [])")) wide += {c, '\0'};
    for (const std::string& other : {level_text(R"("name": "apsis-replay")"), wide, std::string("my notes")})
        project.check_refused({"solve", project.level, "--out", scratch.write("other", other)}, "not a replay");

    const std::string escaped = R"({"format": "apsis\u002dreplay", "version": 1, "inputs": [], "note": "apsis-level"})";
    for (const std::string& replaceable : {escaped, std::string()}) {
        CHECK(apsis_command({"solve", project.level, "--out", scratch.write("route", replaceable)}).status == 0);
        CHECK(has(scratch.read("route"), "\"ticks\""));
    }
}

TEST_CASE("check and each export warn of a picture that is cut short") {
    const GameFolder project;
    const Scratch& scratch = project.scratch;
    CHECK(picture_warnings(load_level(project.level)->level) == Names{});
    const std::string whole = scratch.read("decor.png");
    scratch.write("decor.png", whole.substr(0, whole.size() - 20));
    const std::string warning = scratch.path("decor.png") + ": the picture is damaged or cut off.";
    CHECK(picture_warnings(load_level(project.level)->level) == Names{warning});
    CHECK(has(apsis_command({"check", project.level}).out, warning));
    for (const char* format : {"png", "svg", "tiled", "bundle"}) {
        const Called exported = apsis_command({"export", project.level, "--to", format, "--out", scratch.path(format)});
        CHECK(exported.status == 0);
        CHECK(has(exported.err, warning));
    }
}

TEST_CASE("the editor refuses to export over the level's picture, and warns of one that is cut short") {
    const GameFolder project;
    Desk desk;
    desk.open(project.level);
    const auto export_picture_to = [&](const std::string& name) {
        desk.editor.run([](EditorState& state) { browse_to_export_picture(state, false); });
        desk.choose(project.scratch.path(name));
    };
    const std::string whole = project.scratch.read("decor.png");
    project.scratch.write("decor.png", whole.substr(0, whole.size() - 20));
    export_picture_to("new.png");
    CHECK(has(desk.state.notice.text, "damaged or cut off"));

    export_picture_to("sheet.png");
    desk.answer_with("Replace");
    CHECK(has(desk.question(), "would replace sheet.png"));
    CHECK(project.scratch.read("sheet.png") == whole);
}
