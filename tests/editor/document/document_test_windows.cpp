#include <optional>

#include "core/base/paths.h"
#include "editor/commands/browser_commands.h"
#include "editor/commands/open_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/held_file.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a level that is opened or dropped under another spelling is not opened twice") {
    Desk desk;
    const std::string path = desk.scratch.write("Levels/Über.level.json", level_text(R"("entities": [])"));
    desk.open(desk.scratch.path("levels/ÜBER.level.json"));
    const std::size_t tabs = desk.state.tabs.all.size();
    desk.editor.run(
        [&](EditorState& state) { open_dropped(state, desk.scratch.folder() + R"(\LEVELS\über.level.json)"); });
    desk.open(path);
    CHECK(desk.state.tabs.all.size() == tabs);
    CHECK(desk.state.document().path() == path);
}

TEST_CASE("a save to a held file says so and keeps the edits, which are saved once it is free") {
    Desk desk;
    const std::string path = desk.save_as("a");
    const std::string before = files::read(path).value();
    desk.change();
    std::optional<HeldFile> held(std::in_place, path);
    desk.key("Ctrl+S");
    CHECK(has(desk.question(), "Another program is using it"));
    CHECK(desk.state.document().unsaved());
    CHECK(files::read(path).value() == before);

    held.reset();
    desk.state.dialogs.prompts.clear();
    desk.key("Ctrl+S");
    CHECK_FALSE(desk.state.document().unsaved());
    CHECK(files::read(path).value() != before);
}

TEST_CASE("the file browser goes to a drive or a path that is typed as Windows writes it") {
    const Scratch scratch;
    const std::string path = scratch.write("levels/a.level.json", "");
    FileBrowser browser = open_browser({.endings = {paths::level_ending}, .folder = scratch.folder()});
    const std::string other_drive = source_path("").substr(0, 2);
    browser.name = other_drive;
    CHECK_FALSE(accept_name(browser).has_value());
    CHECK(browser.folder == other_drive + "/");
    browser.name = scratch.folder() + R"(\levels\a)";
    CHECK(accept_name(browser).value_or(FileChoice{}).path == path);
}
