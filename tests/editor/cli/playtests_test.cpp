#include "tests/support/playtests.h"

#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/format/reading.h"
#include "core/playtest/playtest_file.h"
#include "tests/editor/command.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// A world of two levels, and the files of two testers who have played the first.
struct Mailbox {
    Mailbox() {
        save({});
        scratch.write("two.level.json", scratch.read("one.level.json"));
        const CompiledLevel compiled(load_level(scratch.path("one.level.json")).value().level);
        playtest::Attempt lost = attempt_at(compiled, "first", {{{40, {.move = 1}}}}, "1");
        lost.notes.push_back({lost.track.end, "Where\nnow? \x1b[2J\xc2\x9b"});
        const playtest::Attempt won = attempt_at(compiled, "first", {{{600, {.move = 1}}}}, "1");
        scratch.write("mail/anna.playtest.json", playtest::write_playtest({"a", {won}}));
        scratch.write("mail/bo.playtest.json", playtest::write_playtest({"b", {lost}}));
    }

    void save(Entities entities) const {
        entities.insert(entities.end(), {spawn_at(), floor_block(), {"goal", Goal{}, {600, -24}}});
        REQUIRE(save_level(flat(entities), scratch.path("one.level.json")).has_value());
    }

    Scratch scratch;
    std::string mail = scratch.path("mail");
    std::string world =
        scratch.write("game.world.json", write_world({{{"first", "one.level.json"}, {"second", "two.level.json"}}}));
};

}  // namespace

TEST_CASE("playtests prints each level's completion, where people gave up, and notes that cannot work a terminal") {
    const Mailbox box;
    const Called called = apsis_command({"playtests", box.mail, "--on", box.world});
    CHECK(called.status == 0);
    CHECK(has(called.out, "first   1 of 2 (50%)"));
    CHECK(has(called.out, "second  not tried"));
    CHECK(has(called.out, "Gave up: 1 near ("));
    CHECK(has(called.out, "): Where now?  [2J \n"));
    CHECK(has(called.out, "every attempt goes the same way"));
    CHECK(!has(apsis_command({"playtests", box.mail}).out, "Run again"));
}

TEST_CASE("playtests says whose run an edit has changed, in words and as JSON") {
    const Mailbox box;
    box.save({block("wall", 400, -300, 440, 0)});
    const Called called = apsis_command({"playtests", box.mail, "--on", box.world});
    CHECK(has(called.out, "Both attempts were played on another version of this level."));
    CHECK(has(called.out, "anna, attempt 1: no longer wins"));
    CHECK(!has(called.out, "bo, attempt 1:"));

    const auto read = [](const Json& root) {
        const Json& level = element_at(required_member(root, "levels"), 0);
        CHECK(as_number(required_member(level, "completion")) == 0.5);
        CHECK(as_text(required_member(element_at(required_member(level, "changes"), 0), "change")) == "no_longer_wins");
    };
    CHECK(read_json_text(apsis_command({"playtests", box.mail, "--on", box.world, "--json"}).out, read).has_value());
}

TEST_CASE("playtests names a damaged file and counts the others, and refuses a level that is not there") {
    const Mailbox box;
    const std::string cut =
        box.scratch.write("mail/cy.playtest.json", box.scratch.read("mail/bo.playtest.json").substr(0, 150));
    const Called called = apsis_command({"playtests", box.mail});
    CHECK(called.status == 2);
    CHECK(has(called.err, "cy.playtest.json: line"));
    CHECK(has(called.out, "1 of 2 (50%)"));
    CHECK(apsis_command({"check", cut}).status == 2);
    CHECK(apsis_command({"check", box.mail + "/anna.playtest.json"}).status == 0);
    CHECK(has(apsis_command({"playtests", box.world}).err, "\"apsis-playtest\" is needed"));
    CHECK(has(apsis_command({"playtests", box.mail, "--on", box.scratch.path("no.level.json")}).err, "no.level.json"));
}

TEST_CASE("check warns of a world's or a project's path whose capitals would fail on Linux") {
    const Mailbox box;
    box.scratch.write("game.world.json", write_world({{{"first", "One.level.json"}}}));
    CHECK(has(apsis_command({"check", box.world}).out, R"("One.level.json" is spelt "one.level.json")"));
    box.scratch.write("apsis.project.json", R"({"format": "apsis-project", "version": 1, "world": "Game.world.json"})");
    CHECK(has(apsis_command({"check", box.scratch.folder()}).out, R"("Game.world.json" is spelt "game.world.json")"));
}
