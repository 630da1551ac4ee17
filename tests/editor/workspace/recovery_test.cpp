#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>
#include <csignal>
#include "core/format/shared_files.h"
#include "core/math/noise.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/safekeeping.h"
#include "editor/workspace/tab_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Folders folders_in(const Scratch& scratch) {
    return {source_path("samples"), "", scratch.folder(), scratch.folder(), scratch.path("state")};
}

void rename_level(Workspace& work, const std::string& name) {
    edit_settings(work, "name", [&](Settings& settings) { settings.name = name; });
    work.advance(0);
}

/// Never returns. Each version has the same number in its name and in its shared tuning's mass.
[[noreturn]] void edit_and_save_for_ever(const Scratch& scratch, const std::string& path, int ready) {
    Workspace work(folders_in(scratch));
    open_file(work, path);
    if (write(ready, "!", 1) != 1) _exit(1);
    for (int version = 1;; ++version) {
        edit_settings(work, "both", [&](Settings& settings) {
            settings.name = fmt::format("{} {}", getpid(), version);
            settings.player.mass = version + getpid() % 1000 * 1000;
        });
        work.advance(0);
        work.recovery->flush();
        save(work);
        if (!work.prompts.empty()) _exit(1);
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
        Workspace crashed(folders_in(scratch));
        rename_level(crashed, "Sketch");
        untitled = write_level(crashed.document().committed());
        open_file(crashed, path);
        edit_settings(crashed, "speed", [](Settings& settings) { settings.player.run_speed = 333; });
        crashed.advance(0);
        crashed.recovery->flush();
        CHECK(abandoned_copies(scratch.path("state/recovery")).empty());
    }
    Workspace work(folders_in(scratch));
    open_file(work, path);
    offer_recovery(work);
    REQUIRE(work.prompts.size() == 1);
    CHECK(has(std::get<Question>(work.prompts.back()).text, "Sketch"));
    accept_prompt(work);
    REQUIRE(work.tabs.size() == 2);
    const std::size_t titled = tab_of(work, files::absolute(path)).value();
    CHECK(write_level(work.tabs[1 - titled]->document.committed()) == untitled);
    CHECK(work.tabs[0]->document.unsaved());
    CHECK(work.tabs[1]->document.unsaved());
    switch_to_tab(work, titled);
    save(work);
    CHECK(load_player(scratch.path("hero.player.json"))->run_speed == 333);
}

TEST_CASE("work that was saved, undone or knowingly dropped is not offered; work that was put off is") {
    const Scratch scratch;
    const auto is_offered = [&](const std::function<void(Workspace&)>& ending) {
        {
            Workspace work(folders_in(scratch));
            rename_level(work, "Sketch");
            work.recovery->flush();
            ending(work);
            work.advance(0);
        }
        return !abandoned_copies(scratch.path("state/recovery")).empty();
    };
    CHECK_FALSE(is_offered([](Workspace& w) { w.document().undo(); }));
    CHECK_FALSE(is_offered([&](Workspace& w) {
        const Level level = w.document().committed();
        w.document().take_written(level, Storage::write(level, scratch.path("a.level.json")).value());
    }));
    CHECK_FALSE(is_offered([](Workspace& w) {
        quit(w);
        answer(w, 0);
    }));
    CHECK(is_offered([](Workspace&) {}));
    Workspace work(folders_in(scratch));
    offer_recovery(work);
    cancel_prompt(work);
    offer_recovery(work);
    REQUIRE(work.prompts.size() == 1);
    answer(work, 0);
    CHECK(abandoned_copies(scratch.path("state/recovery")).empty());
}

TEST_CASE("recovered work does not overwrite a file that has changed since, unasked") {
    const Scratch scratch;
    const std::string path = scratch.write("a.level.json", level_text(R"("entities": [])"));
    {
        Workspace crashed(folders_in(scratch));
        open_file(crashed, path);
        rename_level(crashed, "Mine");
    }
    scratch.write("a.level.json", level_text(R"("name": "Theirs", "entities": [])"));
    Workspace work(folders_in(scratch));
    offer_recovery(work);
    accept_prompt(work);
    save(work);
    CHECK(work.prompts.size() == 1);
    CHECK(has(scratch.read("a.level.json"), "Theirs"));
}

TEST_CASE("the editor says so when it cannot keep a recovery copy") {
    const Scratch scratch;
    scratch.write("state", "a file where the folder should be");
    Workspace work(folders_in(scratch));
    rename_level(work, "Sketch");
    work.recovery->flush();
    look_outside(work);
    CHECK(has(work.notice.text, "No recovery copy"));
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
    CHECK(desk.work.document().unsaved());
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
            const Result<Document> document = recover(copy);
            REQUIRE(document.has_value());
            REQUIRE(document->committed().entities().size() == 200);
            files::remove(copy);
            ++recovered;
        }
    }
    CHECK(versions.size() >= 50);
    CHECK(recovered >= 50);
}
