#include <future>
#include "editor/commands/cache_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/commands/tab_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/big_levels.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Starts a task that only reads, and that goes on until the promise is kept.
void start_slow_task(Desk& desk, const std::string& doing, std::promise<void>& go, const Result<Command>& outcome) {
    desk.editor.patience = 0;
    const auto work = [outcome, gone = go.get_future().share()](const WorkProgress&) {
        gone.wait();
        return outcome;
    };
    desk.editor.run([&](EditorState& state) { state.effects.emplace_back(Task{.doing = doing, .work = work}); });
}

std::string level_called(const std::string& name) {
    return level_text(R"("name": ")" + name + R"(", "entities": [{"id": "s", "kind": "spawn"}])");
}

/// Opens a world of the levels "a" and "b", each in a tab; "b" is shown.
void open_two_levels_of_a_world(Desk& desk) {
    desk.scratch.write("w.world.json", write_world({{{"a", "a.level.json"}, {"b", "b.level.json"}}}));
    desk.open(desk.scratch.write("a.level.json", level_called("Old")));
    desk.open(desk.scratch.write("b.level.json", level_called("Old")));
}

std::string exported_name(const Desk& desk, const std::string& id) {
    return load_level(desk.scratch.path("out/levels/" + id + ".level.json")).value().level.settings().name;
}

}  // namespace

TEST_CASE("a slow task shows a prompt until it ends, and one that is cancelled does nothing") {
    for (const bool cancels : {false, true}) {
        Desk desk;
        std::promise<void> go;
        start_slow_task(desk, "Opening it", go, telling("Done"));
        CHECK(has(desk.question(), "Opening it"));
        if (cancels) desk.editor.run(cancel_prompt);
        go.set_value();
        desk.editor.finish_jobs();
        CHECK(desk.state.dialogs.prompts.empty());
        CHECK(desk.state.notice.text == (cancels ? "" : "Done"));
    }
}

TEST_CASE("a task's prompt shows how far it has come, and Cancel stops its work where that is next reported") {
    for (const bool writes : {false, true}) {
        Desk desk;
        std::promise<void> reported;
        std::promise<void> go;
        bool went_on = false;
        const auto work = [&](const WorkProgress& progress) {
            progress.reach(0.25);
            reported.set_value();
            go.get_future().wait();
            progress.reach(0.5);
            went_on = true;
            return Result<Command>(telling("Done"));
        };
        desk.editor.patience = 0;
        desk.editor.run([&](EditorState& state) {
            state.effects.emplace_back(Task{.doing = "Baking", .writes = writes, .work = work, .stops_cleanly = true});
        });
        reported.get_future().wait();
        desk.editor.take_finished_task();
        CHECK(std::get<Question>(desk.state.dialogs.prompts.back()).share_done == 0.25);
        desk.editor.run(cancel_prompt);
        CHECK(desk.editor.runs_task() == writes);
        go.set_value();
        desk.editor.finish_jobs();
        CHECK_FALSE(went_on);
        CHECK(desk.state.dialogs.prompts.empty());
        CHECK(desk.state.notice.text == (writes ? "Baking was cancelled, and nothing was written." : ""));
    }
}

TEST_CASE("a task that is cancelled too late to stop its writing says what it has done") {
    Desk desk;
    std::promise<void> go;
    const auto work = [&](const WorkProgress&) {
        go.get_future().wait();
        return Result<Command>(telling("Done"));
    };
    desk.editor.patience = 0;
    desk.editor.run([&](EditorState& state) {
        state.effects.emplace_back(Task{.doing = "Baking", .writes = true, .work = work, .stops_cleanly = true});
    });
    desk.editor.run(cancel_prompt);
    CHECK(has(desk.question(), "Cancelling"));
    go.set_value();
    desk.editor.finish_jobs();
    CHECK(desk.state.dialogs.prompts.empty());
    CHECK(desk.state.notice.text == "Done");
}

TEST_CASE("a file that is asked for during a slow task opens after it, and not at all if that is cancelled") {
    for (const bool cancels : {false, true}) {
        Desk desk;
        std::promise<void> go;
        start_slow_task(desk, "Opening it", go, telling("Done"));
        desk.open(desk.scratch.write("next.level.json", level_called("Next")));
        CHECK(desk.state.tabs.all.size() == 1);
        if (cancels) desk.editor.run(cancel_prompt);
        go.set_value();
        desk.editor.finish_jobs();
        CHECK(desk.state.tabs.all.size() == (cancels ? 1 : 2));
    }
}

TEST_CASE("the file browser comes back after a failure, however long that took to show") {
    for (const std::optional<double> patience : {std::optional<double>(), std::optional(0.0)}) {
        Desk desk;
        desk.editor.patience = patience;
        desk.scratch.write("bad.level.json", "{");
        desk.act("file.open");
        desk.choose("bad");
        desk.editor.finish_jobs();
        CHECK(has(desk.question(), "Could not open"));
        desk.answer_with("OK");
        CHECK(desk.state.dialogs.browser() != nullptr);
    }
}

TEST_CASE("Enter does not cancel a task, and quitting does, so that the save it asks about is of the right level") {
    Desk desk;
    desk.save_as("mine");
    desk.change();
    std::promise<void> go;
    start_slow_task(desk, "Opening another", go, Command(new_file));
    desk.editor.run(accept_prompt);
    CHECK(has(desk.question(), "Opening another"));
    desk.editor.close_window();
    go.set_value();
    desk.editor.finish_jobs();
    CHECK(desk.state.tabs.all.size() == 1);
    desk.answer_with("Save");
    desk.editor.finish_jobs();
    CHECK(desk.state.finished);
    CHECK(has(desk.scratch.read("mine.level.json"), "pickup"));
}

TEST_CASE("a slow save is waited for on quitting, and one that fails leaves the level unsaved and says so") {
    for (const bool fails : {false, true}) {
        Desk desk;
        desk.save_as("mine");
        desk.change();
        std::optional<FullDisk> disk;
        if (fails) disk.emplace(10);
        std::promise<void> go;
        desk.editor.patience = 0;
        desk.editor.run([&](EditorState& state) {
            save(state);
            Task& saving = std::get<Task>(state.effects.at(0));
            saving.work = [write = saving.work, gone = go.get_future().share()](const WorkProgress& progress) {
                gone.wait();
                return write(progress);
            };
        });
        CHECK(has(desk.question(), "Saving mine"));
        go.set_value();
        desk.editor.close_window();
        disk.reset();
        CHECK(desk.state.finished != fails);
        CHECK(desk.state.document().unsaved() == fails);
        CHECK(has(desk.question(), "Could not save") == fails);
        CHECK(has(desk.scratch.read("mine.level.json"), "pickup") != fails);
    }
}

TEST_CASE("open levels that have changed on disk are exported with their world as they are now, in whichever tab") {
    Desk desk;
    open_two_levels_of_a_world(desk);
    desk.scratch.write("a.level.json", level_called("New"));
    desk.scratch.write("b.level.json", level_called("New"));
    desk.act("file.export_world");
    desk.choose("out");
    CHECK(exported_name(desk, "a") == "New");
    CHECK(exported_name(desk, "b") == "New");
}

TEST_CASE("unsaved changes are exported with the world, with a warning if the file has changed too") {
    Desk desk;
    open_two_levels_of_a_world(desk);
    edit_settings(desk.state.editing(), "name", [](Settings& settings) { settings.name = "Mine"; });
    desk.scratch.write("b.level.json", level_called("Theirs"));
    files::remove(desk.scratch.path("a.level.json"));
    desk.act("file.export_world");
    desk.choose("out");
    CHECK(exported_name(desk, "a") == "Old");
    CHECK(exported_name(desk, "b") == "Mine");
    CHECK(has(desk.state.notice.text, "b is as its tab has it"));
}

TEST_CASE("a world is exported from its files as they are now, however large") {
    Desk desk;
    desk.scratch.write("p.player.json", R"({"format": "apsis-player", "version": 1, "run_speed": 111})");
    const std::string level = desk.scratch.write(
        "a.level.json",
        level_text(R"("player": {"base": "p.player.json"}, "entities": [{"id": "s", "kind": "spawn"}])") +
            std::string(5'000'000, ' '));
    desk.open(desk.scratch.write("w.world.json", R"({"format": "apsis-world", "version": 1,
        "levels": [{"id": "a", "path": "a.level.json"}]})"));
    for (const auto& tab : desk.state.tabs.all) tab->is_stand_in = true;
    new_file(desk.state);
    REQUIRE_FALSE(desk.state.tabs.find(level).has_value());
    CHECK_FALSE(cache_level(desk.state.files, level).has_value());
    desk.scratch.write("p.player.json", R"({"format": "apsis-player", "version": 1, "run_speed": 222})");
    desk.act("file.export_world");
    desk.choose("out");
    CHECK(load_level(desk.scratch.path("out")).value().level.settings().player.run_speed == 222);
}

TEST_CASE("after a large selection is moved, the stage and the problems both follow it") {
    Desk desk(mixed_level(21'000));
    desk.state.preferences.auto_solve = false;
    desk.act("edit.select_all");
    const Box before = desk.state.editing().stage().extent();
    nudge(desk.state.document(), {0, 64});
    desk.editor.catch_up();
    CHECK(desk.state.editing().stage().extent() == before.moved({0, 64}));
    CHECK(desk.problems() == check_level(desk.level()));
}
