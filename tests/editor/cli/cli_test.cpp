#include <nlohmann/json.hpp>

#include "core/format/level_list.h"
#include "editor/cli/commands.h"
#include "editor/commands/world_commands.h"
#include "tests/editor/command.h"
#include "tests/editor/desk.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string fixture(const std::string& name) {
    return source_path("tests/fixtures/v1/" + name);
}

}  // namespace

TEST_CASE("check exits with 0, 1 or 2, and tells scripts the same as people") {
    const Scratch scratch;
    const std::string faulty =
        scratch.write("faulty.level.json", level_text(R"("entities": [{"id": "w", "kind": "well", "radius": -1}])"));
    const std::string unreadable = scratch.write("unreadable.level.json", "{");
    CHECK(apsis_command({"check", fixture("everything.level.json"), fixture("bundle"), fixture("hero.player.json"),
                         fixture("set.sprites.json"), fixture("everything.replay.json"), fixture("game.world.json"),
                         fixture("gate.prefab.json")})
              .status == 0);
    const Called plain = apsis_command({"check", faulty});
    CHECK(plain.status == 1);
    CHECK(has(plain.out, "error: entity \"w\": \"radius\""));

    const Called both = apsis_command({"check", "--json", faulty, unreadable});
    CHECK(both.status == 2);
    const nlohmann::json files = nlohmann::json::parse(both.out).at("files");
    CHECK(files.at(0).at("problems").at(1).at("entity") == "w");
    CHECK(has(files.at(1).at("unreadable"), "line 1"));
    for (const char* command : {"simulate", "export"}) {
        CHECK(apsis_command(command[0] == 's' ? Names{command, faulty}
                                              : Names{command, faulty, "--to", "bundle", "--out", scratch.path("out")})
                  .status == 1);
    }
}

TEST_CASE("fmt rewrites, warns of what it drops or does not know, and with --check only looks") {
    const Scratch scratch;
    const std::string text = "// note\n" + level_text(R"("nmae": "x")");
    const std::string path = scratch.write("a.level.json", text);
    CHECK(apsis_command({"fmt", path, "--check"}).status == 1);
    CHECK(apsis_command({"fmt", path, "--out", scratch.path("b.level.json")}).status == 0);
    CHECK(scratch.read("a.level.json") == text);
    const Called done = apsis_command({"fmt", path});
    CHECK(has(done.err, "comments"));
    CHECK(has(done.err, "nmae"));
    CHECK(scratch.read("a.level.json") == scratch.read("b.level.json"));
    CHECK(apsis_command({"fmt", path, "--check"}).status == 0);
}

TEST_CASE("probe prints gravity and the curve") {
    const Scratch scratch;
    const std::string path = scratch.write("a.level.json", level_text(R"("entities": [{"id": "w", "kind": "well"}])"));
    CHECK(apsis_command({"probe", path, "--gravity=-200,0"}).out == "{\"gravity\": [375, 0], \"source\": \"w\"}\n");
    CHECK(apsis_command({"probe", path, "--curve=-1"}).out == "{\"value\": 0}\n");
    CHECK(has(apsis_command({"probe", path, "--gravity=here"}).err, "X,Y"));
}

TEST_CASE("simulate traces from tick 0, and --expect fails a run that does not win") {
    const Names run{"simulate", fixture("bundle"), "--replay", fixture("everything.replay.json"), "--expect", "won"};
    CHECK(has(apsis_command(run).out, "\"result\": \"won\""));
    Names cut = run;
    cut.insert(cut.end(), {"--ticks", "2", "--trace"});
    const Called traced = apsis_command(cut);
    CHECK(traced.status == 1);
    CHECK(traced.out.starts_with("{\"tick\": 0,"));
    CHECK(std::count(traced.out.begin(), traced.out.end(), '\n') == 4);
}

TEST_CASE("bad usage exits with 2, and help with 0") {
    for (const Names& words : {Names{}, Names{"simulate"}, Names{"probe", "x"}, Names{"simulate", "x", "--ticks", "-1"},
                               Names{"export", "x", "--to", "zip", "--out", "y"}}) {
        CHECK(apsis_command(words).status == 2);
    }
    CHECK(has(apsis_command({"chek"}).err, "Did you mean \"check\"?"));
    const Called help = apsis_command({"simulate", "--help"});
    CHECK(help.status == 0);
    CHECK(has(help.out, "--replay"));
}

TEST_CASE("solve answers for a level or a world, writes routes that win, and exits with 1 if any is not solved") {
    const Scratch scratch;
    REQUIRE(save_level(flat({spawn_at(), floor_block(), {"g", Goal{}, {400, -24}}}), scratch.path("easy.level.json"))
                .has_value());
    REQUIRE(save_level(flat({spawn_at(), floor_block(), {"g", Goal{}, {0, -900}}}), scratch.path("high.level.json"))
                .has_value());
    const std::string world =
        scratch.write("a.world.json", write_world({{{"../one", "easy.level.json"}, {"two", "high.level.json"}}}));
    const Called all = apsis_command({"solve", world, "--steps", "5000", "--out", scratch.path("routes")});
    const nlohmann::json answer = nlohmann::json::parse(all.out);
    CHECK(all.status == 1);
    CHECK(answer.at("verdict") == "unknown");
    CHECK(answer.at("levels").at(0).at("verdict") == "solved");
    const std::string route = scratch.path("routes/easy.replay.json");
    CHECK(apsis_command({"simulate", scratch.path("easy.level.json"), "--replay", route, "--expect", "won"}).status ==
          0);
    CHECK(has(apsis_command({"solve", scratch.path("easy.level.json"), "--out", route}).out, "\"steps\": 0"));
    CHECK(has(apsis_command({"solve", scratch.path("high.level.json"), "--seconds", "0"}).out, "time given"));
    CHECK(apsis_command({"solve", scratch.path("absent.level.json")}).status == 2);
}

TEST_CASE("a world exports to the same bytes from the editor and the command, and its levels play as they did") {
    Desk desk;
    const std::string world = source_path("samples/levels/campaign.world.json");
    const std::string bundle = desk.scratch.path("command");
    REQUIRE(apsis_command({"export", world, "--to", "bundle", "--out", bundle}).status == 0);
    REQUIRE(open_world(desk.state, world).has_value());
    desk.act("file.export_world");
    desk.choose(desk.scratch.path("menu"));
    const LevelList manifest = load_manifest(bundle).value();
    CHECK(load_manifest(desk.scratch.path("menu")) == manifest);
    for (const std::string& file : manifest.files)
        CHECK_MESSAGE(desk.scratch.read("menu/" + file) == desk.scratch.read("command/" + file), file);
    CHECK(has(desk.scratch.read("menu/levels/moon-hop.collision.json"), "\"type\": \"solid\""));
    CHECK(has(apsis_command({"check", bundle}).err, "0 errors, 0 warnings"));
    const std::string ferry = source_path("samples/levels/ferry");
    CHECK(apsis_command({"simulate", bundle, "--level", "ferry", "--replay", ferry + ".replay.json"}).out ==
          apsis_command({"simulate", ferry + ".level.json", "--replay", ferry + ".replay.json"}).out);
    CHECK(apsis_command({"simulate", bundle, "--level", "absent"}).status == 2);
}

TEST_CASE("a level's id never leads out of a bundle, and a world with a faulty level leaves the last export whole") {
    const Scratch scratch;
    REQUIRE(save_level(flat({spawn_at(), floor_block()}), scratch.path("a.level.json")).has_value());
    const std::string world = scratch.write(
        "a.world.json", write_world({{{"../../x", "a.level.json"}, {"B", "a.level.json"}, {"b", "a.level.json"}}}));
    const Names words{"export", world, "--to", "bundle", "--out", scratch.path("out")};
    REQUIRE(apsis_command(words).status == 0);
    const std::vector<ListedLevel> levels = list_levels(scratch.path("out")).value();
    CHECK(levels[0].id == "../../x");
    CHECK(levels[0].path == scratch.path("out/levels/level.level.json"));
    CHECK(has(levels[2].path, "b-2.level"));
    REQUIRE(save_level(flat({floor_block()}), scratch.path("a.level.json")).has_value());
    CHECK(apsis_command(words).status == 1);
    CHECK(apsis_command({"simulate", scratch.path("out")}).status == 0);
}

TEST_CASE("Run in game exports the level as it is now, and starts the game on that") {
    Desk desk(flat({spawn_at(), floor_block()}));
    desk.state.folders.state = desk.scratch.path("state");
    Names given;
    desk.editor.host.start_game = [&](const Names& arguments) {
        given = arguments;
        return Result<>();
    };
    desk.change();
    desk.key("Shift+F5");
    CHECK(given.at(0) == "--trial");
    CHECK(level_hash(load_level(given.at(1))->level) == level_hash(desk.level()));
}

TEST_CASE("a bundle's manifest stands for the bundle, and a goal that leads nowhere is warned of") {
    for (const char* command : {"check", "simulate"})
        CHECK(apsis_command({command, fixture("bundle/bundle.json")}).status == 0);
    CHECK(load_level(fixture("bundle/bundle.json"))->level == load_level(fixture("bundle"))->level);
    const Scratch scratch;
    REQUIRE(save_level(flat({spawn_at(), floor_block(), {"g", Goal{.next = "tow"}}}), scratch.path("a.level.json"))
                .has_value());
    const std::string world =
        scratch.write("a.world.json", write_world({{{"one", "a.level.json"}, {"two", "a.level.json"}}}));
    CHECK(has(apsis_command({"check", world}).out, "Its next level is \"tow\""));
}

TEST_CASE("solve does not write its route over a level, and flags that cannot be met are refused") {
    const Scratch scratch;
    const std::string level = source_path("samples/levels/first-orbit.level.json");
    const std::string other = scratch.write("other.level.json", level_text(R"("entities": [])"));
    CHECK(apsis_command({"solve", "--out", other, level}).status == 2);
    CHECK(scratch.read("other.level.json") == level_text(R"("entities": [])"));
    CHECK(apsis_command({"solve", level, "--seconds", "nan"}).status == 2);
    CHECK(has(apsis_command({"export", level, "--to", "tiled", "--out", scratch.path("a.tmx")}).err, ".tmj"));
    CHECK(apsis_command({"export", level, "--to", "svg", "--scale", "nan", "--out", scratch.path("a.svg")}).status ==
          2);
}

TEST_CASE("solve plays a level's own replay to its end, however little time it is given") {
    const Called solved =
        apsis_command({"solve", source_path("samples/levels/apsis.level.json"), "--seconds", "0.000001"});
    CHECK(has(solved.out, R"("verdict": "solved")"));
}
