#include <nlohmann/json.hpp>

#include "core/format/level_file.h"
#include "tests/core/audit/audit_helpers.h"
#include "tests/editor/command.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::auditing;

TEST_CASE("audit fails a level with a trap, and solve finds no way on from its replay") {
    const Scratch scratch;
    const std::string level = scratch.write("pit.level.json", write_level(flat(pit_hall(300))));
    const Called called = apsis_command({"audit", level, "--json", "--out", scratch.path("out")});
    CHECK(called.status == 1);
    const nlohmann::json found = nlohmann::json::parse(called.out);
    CHECK(found.at("verdict") == "solved");
    CHECK(found.at("complete") == true);
    CHECK(found.at("difficulty").at("rating") == 1);
    const std::string way_in = found.at("traps").at(0).at("replay");
    CHECK(way_in == scratch.path("out/trap-1.replay.json"));
    CHECK(apsis_command({"solve", level, "--after", way_in, "--steps", "50000"}).status == 1);
    CHECK(apsis_command({"simulate", level, "--replay", found.at("replay"), "--expect", "won"}).status == 0);

    CHECK(has(apsis_command({"audit", level}).out, ", 284: The player can get in here"));
    CHECK_FALSE(
        nlohmann::json::parse(apsis_command({"audit", level, "--json"}).out).at("traps").at(0).contains("replay"));
    CHECK(apsis_command({"solve", level, "--after", scratch.path("absent.replay.json")}).status == 2);
    CHECK(apsis_command({"solve", level, level, "--after", way_in}).status == 2);
}

TEST_CASE("audit gives each of several levels a folder, and an id cannot lead out of it") {
    const Scratch scratch;
    const Entities idle{
        {"../Plate", Button{}, {-150, -3}}, {"gate", Door{}, {0, -250}}, wire("w", {{"../Plate"}, {"gate"}})};
    const Level skipped = flat(with(pit_hall(60), idle));
    const std::string fine = scratch.write("fine.level.json", write_level(skipped));
    const std::string strict =
        scratch.write("strict.level.json", write_level(marked(skipped, "../Plate", Intent::required)));
    CHECK(apsis_command({"audit", fine}).status == 0);

    const Called both = apsis_command({"audit", fine, strict, "--json", "--out", scratch.path("out")});
    CHECK(both.status == 1);
    const nlohmann::json skip = nlohmann::json::parse(both.out).at("levels").at(1).at("skips").at(0);
    CHECK(skip.at("required") == true);
    CHECK(skip.at("replay") == scratch.path("out/strict/skip-level.replay.json"));
    CHECK(has(apsis_command({"audit", fine, strict}).out, "1 of 2 levels passed."));
}

TEST_CASE("audit replaces no file that is not a replay") {
    const Scratch scratch;
    const std::string level = scratch.write("pit.level.json", write_level(flat(pit_hall(60))));
    scratch.write("route.replay.json", "notes");
    CHECK(apsis_command({"audit", level, "--out", scratch.path("")}).status == 2);
    CHECK(scratch.read("route.replay.json") == "notes");
}
