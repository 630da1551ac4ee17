#include <set>

#include "core/image/image.h"
#include "editor/actions/action_table.h"
#include "editor/commands/browser_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/controller/starting_state.h"
#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

namespace {

void make_a_change(Desk& desk) {
    desk.use("goal");
    desk.click({320, -10});
}

void play_for(Desk& desk, int frames, Controls controls) {
    desk.state.play()->control(controls);
    for (int i = 0; i < frames; ++i) desk.editor.advance(tick_seconds + 1e-9);
}

}  // namespace

TEST_CASE("no two actions share an id, or a shortcut in one mode, and each has help") {
    std::set<std::string> seen;
    for (const Action& action : all_actions()) {
        CHECK(seen.insert(action.id).second);
        CHECK_FALSE(action.help.empty());
        for (const std::string& shortcut : action.shortcuts) {
            Preferences preferences;
            CHECK_MESSAGE(rebind(preferences, action, shortcut).value_or("refused").empty(), shortcut);
        }
    }
}

TEST_CASE("a first save asks where, brings the starter pictures along, and is remembered") {
    Desk desk;
    make_a_change(desk);
    desk.key("Ctrl+S");
    make_folder_in(*desk.state.dialogs.browser(), "Štěpán");
    desk.choose("50%s ##x");
    CHECK_FALSE(desk.state.document().unsaved());
    CHECK(has(desk.scratch.read("Štěpán/50%s ##x.level.json"), R"("image": "sprites/flat.png")"));
    CHECK(check_level(load_level(desk.state.document().path())->level).empty());
    desk.editor.look_at_disk();
    CHECK(starting_state(desk.state.folders).preferences.recent_files == std::vector{desk.state.document().path()});
}

TEST_CASE("a sample opens as an untitled copy") {
    Desk desk;
    desk.open(desk.state.files.samples.at(0));
    CHECK(desk.state.document().title() == "First orbit");
    CHECK(desk.state.document().path().empty());
}

TEST_CASE("closing and quitting ask before unsaved work is dropped") {
    for (const char* shortcut : {"Ctrl+W", "Ctrl+Q"}) {
        Desk desk;
        make_a_change(desk);
        const std::string before = desk.text();
        desk.key(shortcut);
        CHECK(has(desk.question(), "Save the changes"));
        desk.editor.run(cancel_prompt);
        CHECK(desk.text() == before);
        CHECK(!desk.state.finished);
        CHECK(desk.state.dialogs.prompts.empty());
        desk.key(shortcut);
        desk.answer_with("Save");
        desk.choose("kept");
        CHECK(has(desk.scratch.read("kept.level.json"), "goal"));
        const bool quits = std::string_view(shortcut) == "Ctrl+Q";
        CHECK(desk.state.finished == quits);
        CHECK(has(desk.text(), "goal") == quits);
    }
}

TEST_CASE("a save that fails shows why, keeps the old file, and stops a quit") {
    Desk desk;
    desk.key("Ctrl+S");
    desk.choose("a");
    const std::string before = desk.scratch.read("a.level.json");
    make_a_change(desk);
    desk.key("Ctrl+Q");
    {
        const FullDisk full(100);
        desk.editor.run(accept_prompt);
    }
    CHECK(has(desk.question(), "Could not save"));
    CHECK(desk.state.document().unsaved());
    CHECK(!desk.state.finished);
    CHECK(desk.scratch.read("a.level.json") == before);
}

TEST_CASE("a save asks before it replaces another file, or drops comments") {
    Desk desk;
    const std::string path = desk.scratch.write("a.level.json", "// mine\n" + level_text(R"("entities": [])"));
    desk.key("Ctrl+S");
    desk.choose("a.json");
    CHECK(has(desk.question(), "Replace \"a.level.json\"?"));
    desk.editor.run(cancel_prompt);
    desk.editor.run(cancel_prompt);
    desk.open(path);
    CHECK(desk.state.screen.bottom_panel == BottomPanel::problems);
    desk.key("Ctrl+S");
    CHECK(has(desk.question(), "comments"));
    CHECK(has(desk.scratch.read("a.level.json"), "mine"));
    desk.answer_with("Save");
    CHECK_FALSE(has(desk.scratch.read("a.level.json"), "mine"));
}

TEST_CASE("an unreadable file leaves the open level, and the browser comes back") {
    Desk desk;
    desk.scratch.write("bad.level.json", "{");
    desk.scratch.write("notes.txt", "");
    const std::string before = desk.text();
    desk.key("Ctrl+O");
    CHECK(std::get<FilePrompt>(desk.state.dialogs.prompts.back()).browser.entries.size() == 1);
    desk.choose("bad.level.json");
    CHECK(has(desk.question(), "line 1"));
    desk.answer_with("OK");
    CHECK(desk.text() == before);
    CHECK(desk.state.dialogs.prompts.size() == 1);
}

TEST_CASE("a picture becomes a sprite with lines along its top") {
    Desk desk;
    Image image(64, 32);
    for (int x = 0; x < 64; ++x) {
        for (int y = x < 20 ? 8 : 20; y < 32 && (x < 40 || x >= 50); ++y) image.pixel(x, y)[3] = 255;
    }
    REQUIRE(save_png(image, desk.scratch.path("flat.png")).has_value());
    desk.act("level.add_sprite");
    desk.choose("flat.png");
    CHECK(desk.state.toolbox.options.sprite == "flat 2");
    CHECK(desk.level().settings().sprites.at("flat 2").height_lines ==
          PointLists{{{0, 8}, {20, 8}, {20, 20}, {40, 20}}, {{50, 20}, {64, 20}}});

    desk.scratch.write("text.png", "not a picture");
    desk.act("level.add_sprite");
    desk.choose("text.png");
    CHECK(has(desk.question(), "not a PNG or JPEG"));
}

TEST_CASE("play takes a fixed step, pauses, steps and restarts, and leaves the level as it was") {
    Desk desk;
    make_a_change(desk);
    const std::string before = desk.text();
    desk.key("F5");
    desk.key("Ctrl+Z");
    desk.editor.advance(0.04);
    CHECK(desk.state.play()->state().tick == 2);
    CHECK_NEAR(desk.state.play()->moment().blend, 0.4, 1e-6);
    desk.key("F7");
    play_for(desk, 10, {});
    desk.key("F10");
    CHECK(desk.state.play()->state().tick == 3);
    desk.key("Ctrl+A");
    desk.key("Delete");
    desk.key("F8");
    CHECK(desk.state.play()->state().tick == 0);
    desk.key("Esc");
    CHECK(!desk.state.play());
    CHECK(desk.text() == before);
}

TEST_CASE("F6 starts at the cursor, and a tap between two ticks still jumps") {
    Desk desk;
    desk.state.screen.cursor = Vec2{200, -16};
    desk.key("F6");
    CHECK(desk.state.play()->state().player.body.centre.x == 200);
    desk.state.play()->control({.jump = true});
    play_for(desk, 1, {});
    CHECK(desk.state.play()->state().events.at(0).type == EventType::jumped);
}

TEST_CASE("a change to the jump applies while playing, and is kept") {
    Desk desk;
    desk.key("F5");
    play_for(desk, 10, {});
    edit_settings(desk.state.editing(), "height", [](Settings& settings) { settings.player.jump.height = 200; });
    play_for(desk, 24, {.jump = true});
    CHECK_NEAR(desk.state.play()->state().player.body.centre.y, -216, 0.1);
    desk.key("Ctrl+Z");
    CHECK(desk.state.play()->compiled().player.jump.height == 96);
    desk.key("Ctrl+Y");
    desk.key("F5");
    CHECK(desk.level().settings().player.jump.height == 200);
}

TEST_CASE("a run is saved as a replay that wins on the exported bundle") {
    Desk desk;
    make_a_change(desk);
    desk.key("F5");
    play_for(desk, 120, {{1, 0}});
    const int ticks = desk.state.play()->state().tick;
    desk.key("F5");
    desk.key("Ctrl+R");
    desk.choose("run");
    CHECK(has(desk.state.notice.text, "wins"));
    desk.key("Ctrl+E");
    desk.choose("out");
    const RunResult run = run_replay(CompiledLevel(load_level(desk.scratch.path("out"))->level),
                                     *load_replay(desk.scratch.path("run.replay.json")));
    CHECK(run.state.won);
    CHECK(run.state.tick == ticks);
    CHECK(!run.parted_at);
}

TEST_CASE("a level with errors is neither played nor exported") {
    Desk desk(flat({floor_block()}));
    for (const char* shortcut : {"F5", "Ctrl+E"}) {
        desk.key(shortcut);
        CHECK(!desk.state.play());
        CHECK(desk.state.dialogs.prompts.empty());
        CHECK(has(desk.state.notice.text, "no spawn"));
    }
}

TEST_CASE("after a change outside that cannot be merged, the default answers to a save keep both versions") {
    Desk desk;
    desk.save_as("a");
    desk.change();
    desk.scratch.write("a.level.json", level_text(R"("name": "Theirs", "entities": [)"));
    desk.key("Ctrl+S");
    CHECK(has(desk.question(), "Overwrite the changes made outside?"));
    desk.editor.run(accept_prompt);
    desk.editor.run(accept_prompt);
    CHECK(desk.state.dialogs.prompts.empty());
    CHECK(has(desk.scratch.read("a.level.json"), "Theirs"));
    CHECK(has(desk.scratch.read("a-mine.level.json"), "pickup"));
}
