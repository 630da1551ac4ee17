#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>
#include <csignal>
#include "core/format/shared_files.h"
#include "core/math/noise.h"
#include "editor/actions/action_table.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/recovery_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/controller/starting_state.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Folders folders_in(const Scratch& scratch) {
    return {source_path("samples"), "", scratch.folder(), scratch.folder(), scratch.path("state")};
}

/// One run of the editor. Its end is as a crash, unless it has been quit.
struct EditorRun {
    explicit EditorRun(const Scratch& scratch) : state(starting_state(folders_in(scratch))), editor(state) {}

    void open(const std::string& path) {
        editor.run([&](EditorState& now) { open_file(now, path); });
    }
    void act(std::string_view id) { editor.run(performing(find_action(id))); }
    void give_first_answer() {
        editor.run([](EditorState& now) { answer(now, 0); });
    }

    EditorState state;
    EditorController editor;
};

void rename_level(EditorRun& run, const std::string& name) {
    edit_settings(run.state.editing(), "name", [&](Settings& settings) { settings.name = name; });
    run.editor.advance(0);
}

/// Never returns. Each version has the same number in its name and in its shared tuning's mass.
[[noreturn]] void edit_and_save_for_ever(const Scratch& scratch, const std::string& path, int ready) {
    EditorRun run(scratch);
    run.open(path);
    if (write(ready, "!", 1) != 1) _exit(1);
    for (int version = 1;; ++version) {
        edit_settings(run.state.editing(), "both", [&](Settings& settings) {
            settings.name = fmt::format("{} {}", getpid(), version);
            settings.player.mass = version + getpid() % 1000 * 1000;
        });
        run.editor.advance(0);
        run.editor.flush_recovery();
        run.act("file.save");
        if (!run.state.dialogs.prompts.empty()) _exit(1);
    }
}

}  // namespace

TEST_CASE("unsaved work is offered back at the next start, titled or not, with its edits to a shared file") {
    const Scratch scratch;
    scratch.write("hero.player.json", R"({"format": "apsis-player", "version": 1})");
    const std::string path =
        scratch.write("a.level.json", level_text(R"("player": {"base": "hero.player.json"}, "entities": [])"));
    std::string untitled;
    {
        EditorRun crashed(scratch);
        rename_level(crashed, "Sketch");
        untitled = write_level(crashed.state.document().committed());
        crashed.open(path);
        edit_settings(crashed.state.editing(), "speed", [](Settings& settings) { settings.player.run_speed = 333; });
        crashed.editor.advance(0);
        crashed.editor.flush_recovery();
        CHECK(abandoned_copies(scratch.path("state/recovery")).empty());
    }
    EditorRun run(scratch);
    run.open(path);
    run.editor.run(offer_recovery);
    REQUIRE(run.state.dialogs.prompts.size() == 1);
    CHECK(has(std::get<Question>(run.state.dialogs.prompts.back()).text, "Sketch"));
    run.editor.run(accept_prompt);
    REQUIRE(run.state.tabs.all.size() == 2);
    const std::size_t titled = run.state.tabs.find(files::absolute(path)).value();
    CHECK(write_level(run.state.tabs.all[1 - titled]->document.committed()) == untitled);
    CHECK(run.state.tabs.all[0]->unsaved());
    CHECK(run.state.tabs.all[1]->unsaved());
    switch_to_tab(run.state, titled);
    run.act("file.save");
    CHECK(load_player(scratch.path("hero.player.json"))->run_speed == 333);
}

TEST_CASE("work that was saved, undone or knowingly dropped is not offered; work that was put off is") {
    const Scratch scratch;
    const auto is_offered = [&](const std::function<void(EditorRun&)>& ending) {
        {
            EditorRun run(scratch);
            rename_level(run, "Sketch");
            run.editor.flush_recovery();
            ending(run);
            run.editor.advance(0);
        }
        return !abandoned_copies(scratch.path("state/recovery")).empty();
    };
    CHECK_FALSE(is_offered([](EditorRun& run) { run.state.document().undo(); }));
    CHECK_FALSE(is_offered([](EditorRun& run) {
        run.act("file.save");
        run.editor.run(accept_prompt);
    }));
    CHECK_FALSE(is_offered([](EditorRun& run) {
        run.act("file.quit");
        run.give_first_answer();
    }));
    CHECK(is_offered([](EditorRun&) {}));
    EditorRun run(scratch);
    run.editor.run(offer_recovery);
    run.editor.run(cancel_prompt);
    run.editor.run(offer_recovery);
    REQUIRE(run.state.dialogs.prompts.size() == 1);
    run.give_first_answer();
    CHECK(abandoned_copies(scratch.path("state/recovery")).empty());
}

TEST_CASE("recovered work does not overwrite a file that has changed since, unasked") {
    const Scratch scratch;
    const std::string path = scratch.write("a.level.json", level_text(R"("entities": [])"));
    {
        EditorRun crashed(scratch);
        crashed.open(path);
        rename_level(crashed, "Mine");
    }
    scratch.write("a.level.json", level_text(R"("name": "Theirs", "entities": [])"));
    EditorRun run(scratch);
    run.editor.run(offer_recovery);
    run.editor.run(accept_prompt);
    REQUIRE(run.state.dialogs.prompts.size() == 1);
    run.editor.run(cancel_prompt);
    run.act("file.save");
    CHECK(run.state.dialogs.prompts.size() == 1);
    CHECK(has(scratch.read("a.level.json"), "Theirs"));
}

TEST_CASE("the editor says so when it cannot keep a recovery copy") {
    const Scratch scratch;
    scratch.write("state", "a file where the folder should be");
    EditorRun run(scratch);
    rename_level(run, "Sketch");
    run.editor.flush_recovery();
    run.editor.look_at_disk();
    CHECK(has(run.state.notice.text, "No recovery copy"));
}

TEST_CASE("a save keeps the previous version, which can be gone back to") {
    Desk desk;
    desk.save_as("a");
    const std::string first = desk.scratch.read("a.level.json");
    desk.change();
    desk.key("Ctrl+S");
    desk.key("Ctrl+S");
    CHECK(desk.scratch.read("a.level.json.bak") == first);
    desk.act("file.previous");
    CHECK(desk.text() == first);
    CHECK(desk.state.document().unsaved());
}

TEST_CASE("100 kills at random moments during saving and autosaving damage and lose no file") {
    const Scratch scratch;
    scratch.write("hero.player.json", R"({"format": "apsis-player", "version": 1})");
    const std::string path = scratch.path("a.level.json");
    Level level({.player_base = {"hero.player.json"}, .folder = scratch.folder()}, {});
    for (int i = 0; i < 200; ++i) level.put({std::to_string(i), Sign{std::string(500, 'x')}});
    REQUIRE(save_level(level, path).has_value());

    Noise noise(11);
    std::set<std::string> versions;
    int recovered = 0;
    for (int round = 0; round < 100; ++round) {
        std::array<int, 2> ready{};
        REQUIRE(pipe(ready.data()) == 0);
        const int editor = fork();
        if (editor == 0) edit_and_save_for_ever(scratch, path, ready[1]);
        close(ready[1]);
        char mark = 0;
        REQUIRE(read(ready[0], &mark, 1) == 1);
        close(ready[0]);
        // On a slow disk the first save may be far off, so every other round waits for it.
        for (const files::Stamp before = files::stamp(path);
             round % 2 == 1 && files::stamp(path) == before && waitpid(editor, nullptr, WNOHANG) == 0;)
            usleep(200);
        usleep(static_cast<unsigned>(noise.between(0, 30'000)));
        kill(editor, SIGKILL);
        int status = 0;
        waitpid(editor, &status, 0);
        REQUIRE(WIFSIGNALED(status));

        const Result<LevelFile> saved = load_level(path);
        REQUIRE(saved.has_value());
        REQUIRE(saved->level.entities().size() == 200);
        REQUIRE(saved->level.settings().player_base.error.empty());
        versions.insert(saved->level.settings().name);
        if (versions.size() > 1) REQUIRE(load_level(files::previous_version(path))->level.entities().size() == 200);
        for (const std::string& copy : abandoned_copies(scratch.path("state/recovery"))) {
            const Result<Recovered> work = recover(copy);
            REQUIRE(work.has_value());
            if (work->level) REQUIRE(work->level->committed().entities().size() == 200);
            files::remove(copy);
            ++recovered;
        }
    }
    CHECK(versions.size() >= 50);
    CHECK(recovered >= 50);
}
