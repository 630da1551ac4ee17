#include <future>
#include "editor/workspace/background.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/errands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/tab_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/big_levels.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a slow errand shows a prompt until it ends, and one that is cancelled does nothing") {
    for (const bool cancels : {false, true}) {
        Desk desk;
        desk.work.patience = 0;
        std::promise<void> go;
        REQUIRE(run_errand(desk.work, "Opening it", false, [gone = go.get_future().share()] {
                    gone.wait();
                    return telling("Done");
                }).has_value());
        CHECK(has(desk.question(), "Opening it"));
        if (cancels) cancel_prompt(desk.work);
        go.set_value();
        finish_in_background(desk.work);
        CHECK(desk.work.prompts.empty());
        CHECK((desk.work.notice.text == "Done") != cancels);
    }
}

TEST_CASE("Enter does not cancel an errand, and quitting does, so that the save it asks about is of the right level") {
    Desk desk;
    desk.save_as("mine");
    desk.change();
    desk.work.patience = 0;
    std::promise<void> go;
    REQUIRE(run_errand(desk.work, "Opening another", false, [gone = go.get_future().share()] {
                gone.wait();
                return Then(new_file);
            }).has_value());
    accept_prompt(desk.work);
    CHECK(has(desk.question(), "Opening another"));
    quit(desk.work);
    go.set_value();
    finish_in_background(desk.work);
    CHECK(desk.work.tabs.size() == 1);
    desk.answer_with("Save");
    finish_in_background(desk.work);
    CHECK(desk.work.finished);
    CHECK(has(desk.scratch.read("mine.level.json"), "pickup"));
}

TEST_CASE("a slow save is waited for on quitting, and one that fails leaves the level unsaved and says so") {
    for (const bool fails : {false, true}) {
        Desk desk;
        desk.save_as("mine");
        desk.change();
        // The save waits behind this.
        std::promise<void> go;
        desk.work.errand.post([gone = go.get_future().share()](const auto&, const auto&) { gone.wait(); }, true);
        desk.work.patience = 0;
        std::optional<FullDisk> disk;
        if (fails) disk.emplace(10);
        save(desk.work);
        if (!desk.work.prompts.empty()) CHECK(has(desk.question(), "Saving mine"));
        go.set_value();
        quit(desk.work);
        disk.reset();
        CHECK(desk.work.finished != fails);
        CHECK(desk.work.document().unsaved() == fails);
        CHECK(has(desk.scratch.read("mine.level.json"), "pickup") != fails);
    }
}

TEST_CASE("a world is exported from its files as they are now, however large") {
    Desk desk;
    desk.scratch.write("p.player.json", R"({"format": "apsis-player", "version": 1, "run_speed": 111})");
    const std::string level = desk.scratch.write(
        "a.level.json",
        level_text(R"("player": {"base": "p.player.json"}, "entities": [{"id": "s", "kind": "spawn"}])") +
            std::string(5'000'000, ' '));
    open_file(desk.work, desk.scratch.write("w.world.json", R"({"format": "apsis-world", "version": 1,
        "levels": [{"id": "a", "path": "a.level.json"}]})"));
    for (const auto& tab : desk.work.tabs) tab->is_stand_in = true;
    new_file(desk.work);
    REQUIRE_FALSE(tab_of(desk.work, level).has_value());
    CHECK_FALSE(level_at(desk.work, level).has_value());
    desk.scratch.write("p.player.json", R"({"format": "apsis-player", "version": 1, "run_speed": 222})");
    desk.act("file.export_world");
    desk.choose("out");
    CHECK(load_level(desk.scratch.path("out")).value().level.settings().player.run_speed == 222);
}

TEST_CASE("after a large selection is moved, the stage and the problems both follow it") {
    Desk desk(mixed_level(21'000));
    desk.work.preferences.auto_solve = false;
    desk.act("edit.select_all");
    const Box before = desk.work.editing().stage().extent();
    nudge(desk.work, {0, 64});
    follow_in_background(desk.work);
    CHECK(desk.work.editing().stage().extent() == before.moved({0, 64}));
    CHECK(desk.work.problems() == check_level(desk.level()));
}
