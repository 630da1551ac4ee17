#include "core/base/files.h"
#include "core/platform/process.h"
#include "tests/core/merge/merging.h"
#include "tests/editor/cli/typed_project.h"
#include "tests/editor/command.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("merge writes into OURS, exits with 1 for a conflict, and touches nothing if it cannot read") {
    const Scratch scratch;
    const std::string base = scratch.write("base", level_text(R"("name": "A")"));
    const std::string ours = scratch.write("ours", "// Mine\n" + level_text(R"("name": "B")"));
    const std::string before = scratch.read("ours");
    const Called refused = apsis_command({"merge", base, ours, scratch.write("theirs", "{")});
    CHECK(refused.status == 2);
    CHECK(has(refused.err, "(theirs): line 1"));
    CHECK(scratch.read("ours") == before);

    const std::string theirs = scratch.write("theirs", level_text(R"("name": "C")"));
    const Called called = apsis_command({"merge", base, ours, theirs, "--prefer", "theirs", "--name", "cave"});
    CHECK(called.status == 1);
    CHECK(has(called.err, R"(cave: conflict: Both sides changed "name": ours to "B", and theirs to "C".)"));
    CHECK(has(called.err, "comments are dropped"));
    CHECK(scratch.read("ours") == canonical(level_text(R"("name": "C")")));
    CHECK(apsis_command({"merge", base, ours, theirs}).status == 0);
}

TEST_CASE("check takes every file of a project once, and --strict fails on a warning") {
    const TypedProject project;
    const Called clean = apsis_command({"check", "--strict", project.folder()});
    CHECK(clean.status == 0);
    CHECK(has(clean.err, "9 files checked: 0 errors, 0 warnings"));

    project.write("levels/draft.level.json", short_walk(R"(, {"id": "h", "kind": "hazzard"})"));
    CHECK(apsis_command({"check", project.path("apsis.project.json")}).status == 0);
    CHECK(apsis_command({"check", "--strict", project.path("apsis.project.json")}).status == 1);
    files::remove(project.path("hero.player.json"));
    CHECK(
        has(apsis_command({"check", project.folder()}).out, R"("tunings" names "hero.player.json", which is missing)"));
}

TEST_CASE("fmt takes a world with its levels, several files, and a project") {
    const TypedProject project;
    const Called world =
        apsis_command({"fmt", "--check", project.path("game.world.json"), project.path("hero.player.json")});
    CHECK(world.status == 1);
    CHECK(std::ranges::count(world.err, '\n') == 4);
    CHECK(std::ranges::count(apsis_command({"fmt", "--check", project.folder()}).err, '\n') == 9);
    CHECK(apsis_command({"fmt", project.folder(), "--out", project.path("x")}).status == 2);

    // One file that cannot be read does not keep the rest from being rewritten.
    const std::string broken = project.write("broken.level.json", "{");
    CHECK(apsis_command({"fmt", project.folder()}).status == 2);
    files::remove(broken);
    CHECK(apsis_command({"fmt", "--check", project.folder()}).status == 0);
    CHECK(has(project.read("hero.player.json"), R"("run_speed": 300)"));
    CHECK(has(project.read("all.sprites.json"), R"("mine": 1)"));
}

TEST_CASE("simulate, probe and export take a project, and never write over its files") {
    const TypedProject project;
    const std::string replay = project.path("levels/one.replay.json");
    CHECK(apsis_command({"simulate", project.folder(), "--replay", replay, "--expect", "won"}).status == 0);
    CHECK(has(apsis_command({"probe", project.folder(), "--level", "último", "--gravity=0,0"}).out, "[0, 1500]"));
    CHECK(apsis_command({"export", project.folder(), "--to", "bundle", "--out", project.path("out")}).status == 0);
    CHECK(files::exists(project.path("out/levels/first.level.json")));
    for (const char* own : {"apsis.project.json", "game.world.json", "levels/draft.level.json"})
        CHECK(apsis_command({"export", project.folder(), "--level", "first", "--to", "svg", "--out", project.path(own)})
                  .status == 2);
}

TEST_CASE("new makes a project that passes a team's checks, and adopts a folder that has levels") {
    const Scratch scratch;
    const std::string game = scratch.path("game");
    REQUIRE(platform::run_to_end(APSIS_CLI, {"new", game}).value().succeeded);
    CHECK(apsis_command({"check", "--strict", game}).status == 0);
    CHECK(apsis_command({"fmt", "--check", game}).status == 0);
    CHECK(apsis_command({"export", game, "--to", "bundle", "--out", scratch.path("out"), "--strict"}).status == 0);
    CHECK(apsis_command({"new", game}).status == 2);

    scratch.write("old/a.level.json", short_walk());
    CHECK(apsis_command({"new", scratch.path("old")}).out == scratch.path("old/apsis.project.json\n"));
    CHECK(files::list(scratch.path("old")).value().size() == 2);
}

TEST_CASE("import adds a level to a project, with the project's tuning, and replaces none") {
    const TypedProject project;
    const Names words{"import", source_path("tests/fixtures/maps/encodings.tmx"), "--out", project.folder()};
    REQUIRE(apsis_command(words).status == 0);
    CHECK(has(project.read("encodings.level.json"), R"("base": "hero.player.json")"));
    const std::string first = project.read("encodings.level.json");
    CHECK(has(apsis_command(words).out, R"("written": [])"));
    CHECK(project.read("encodings.level.json") == first);
}

TEST_CASE("export --strict writes nothing if a picture is missing") {
    const Scratch scratch;
    const std::string level =
        scratch.write("a.level.json", short_walk(R"(, {"id": "d", "kind": "decor", "image": "lost.png"})"));
    for (const std::string to : {"bundle", "svg", "tiled"}) {
        const std::string out = scratch.path(to + ".tmj");
        const Called strict = apsis_command({"export", level, "--to", to, "--out", out, "--strict"});
        CHECK(strict.status == 1);
        CHECK(has(strict.err, "lost.png"));
        CHECK_FALSE(files::exists(out));
        CHECK(apsis_command({"export", level, "--to", to, "--out", out}).status == 0);
    }
}

TEST_CASE("solve prints JSON into a file, unless a table is asked for") {
    const TypedProject project;
    project.write("levels/two.level.json", with_entities(""));
    const Called table = apsis_command({"solve", project.folder(), "--table"});
    CHECK(table.status == 1);
    CHECK(has(table.out, "Level   Verdict    Route  Jumps  Note\nfirst   solved     0."));
    CHECK(has(table.out,
              "\núltimo  not tried                It cannot be read, or has errors.\n1 of 2 levels solved.\n"));
    CHECK(has(apsis_command({"solve", project.folder()}).out, R"({"verdict": "unknown", "levels": [{"id": "first", )"));
}

TEST_CASE("diff compares two files or two projects, and exits with 1 if they differ") {
    const TypedProject before;
    const TypedProject after;
    REQUIRE(apsis_command({"fmt", after.folder()}).status == 0);
    CHECK(apsis_command({"diff", before.folder(), after.folder()}).status == 0);

    after.write("levels/two.level.json", short_walk(R"(, {"id": "c", "kind": "crate"})"));
    files::remove(after.path("prefabs/a.prefab.json"));
    const Called projects = apsis_command({"diff", before.folder(), after.path("apsis.project.json")});
    CHECK(projects.status == 1);
    CHECK(projects.out ==
          "levels/two.level.json: Added crate \"c\" at [0, 0].\nprefabs/a.prefab.json: Deleted the file.\n");
    CHECK(apsis_command({"diff", after.path("levels/two.level.json"), after.path("levels/one.level.json")}).out ==
          "Deleted crate \"c\" at [0, 0].\n");
    CHECK(apsis_command({"diff", after.path("none"), after.path("levels/one.level.json")}).status == 2);
}

TEST_CASE("a bundle and a Tiled map of instances play the same with the prefabs gone") {
    const Scratch folder;
    REQUIRE(files::copy(source_path("tests/fixtures/instances"), folder.path("game")));
    const std::string level = folder.path("game/halls.level.json");
    const std::string replay = folder.path("win.replay.json");
    REQUIRE(apsis_command({"solve", level, "--out", replay}).status == 0);
    const std::string played = apsis_command({"simulate", level, "--replay", replay}).out;
    REQUIRE(apsis_command({"export", level, "--to", "bundle", "--out", folder.path("bundle")}).status == 0);
    REQUIRE(apsis_command({"export", level, "--to", "tiled", "--out", folder.path("map.tmj")}).status == 0);
    files::remove(folder.path("game"));

    REQUIRE(apsis_command({"import", folder.path("map.tmj"), "--out", folder.path("back.level.json")}).status == 0);
    CHECK(apsis_command({"simulate", folder.path("bundle"), "--replay", replay}).out == played);
    CHECK(apsis_command({"simulate", folder.path("back.level.json"), "--replay", replay}).out == played);
}
