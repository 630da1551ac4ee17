#include "core/format/shared_files.h"
#include "core/base/files.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a shared tuning that is edited, pulled after a crash and recovered asks only about its conflict") {
    const Scratch project;
    const std::string tuning = project.write("hero.player.json", R"({"format": "apsis-player", "version": 1})");
    const std::string level = project.write("a.level.json", R"({"format": "apsis-level", "version": 1,
        "gravity": [0, 1500], "player": {"base": "hero.player.json"}, "entities": [{"id": "start", "kind": "spawn"}]})");
    Driver editor({level});
    const auto asks = [&](const std::string& title) {
        editor.wait_until(title, [&] { return editor.report().find("prompt")->text == title; });
    };
    editor.click("jump.height");
    editor.key("ctrl+a");
    editor.type("120");
    editor.key("Return");
    editor.wait_until("a recovery copy", [&] {
        const auto copies = files::list(editor.scratch.path(".state/apsis/recovery"));
        const auto is_copy = [](const files::Entry& entry) { return entry.name.ends_with(".recovery.json"); };
        return copies && std::ranges::any_of(*copies, is_copy);
    });

    editor.crash_and_restart();
    project.write("hero.player.json",
                  R"({"format": "apsis-player", "version": 1, "mass": 3, "jump": {"height": 140}})");
    asks("Recover unsaved work?");
    editor.click("answer.Recover");
    asks("hero.player.json has changed on disk");
    editor.click("answer.Keep mine");
    editor.key("ctrl+s");
    CHECK(load_player(tuning).value().jump.height == 120);
    CHECK(load_player(tuning).value().mass == 3);
}
