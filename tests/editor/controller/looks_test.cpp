#include "core/format/art_file.h"
#include "core/level/art/art_names.h"
#include "editor/actions/search.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/art_item_commands.h"
#include "editor/commands/instance_commands.h"
#include "editor/commands/look_commands.h"
#include "editor/commands/problem_commands.h"
#include "editor/commands/recovery_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"
#include "tests/support/file_text.h"
#include "tests/support/glade.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// An editor on a copy of the glade.
struct GladeDesk {
    GladeDesk() { desk->open(path); }

    const Settings& settings() const { return desk->level().settings(); }
    const Art& art() const { return art_of(settings()); }
    Art art_on_disk() const { return read_art_file(folder.read("game/glade.art.json"), "").value(); }
    void run(const Command& command) const {
        desk->editor.run(command);
        desk->editor.advance(0);
    }
    void edit(const std::function<void(Art&)>& change) const {
        run([&](EditorState& state) { edit_art(state, "Change", change); });
    }
    /// As the command palette does it.
    void switch_to(const std::string& look) const { run(search_everything(desk->state, "look " + look).at(0).run); }
    void remedy(const std::string& code) const {
        const Problems problems = desk->problems();
        const auto problem = std::ranges::find(problems, code, &Problem::code);
        REQUIRE(problem != problems.end());
        run(remedy_for(*problem, desk->level()).value().run);
    }

    Scratch folder;
    std::string path = write_glade(folder);
    std::unique_ptr<Desk> desk = std::make_unique<Desk>(folder);
};

}  // namespace

TEST_CASE_FIXTURE(GladeDesk, "switching the look is one step, and keeps the level's own art") {
    const std::string before = desk->text();
    switch_to("meadow");
    CHECK(art().name == "Meadow");
    CHECK(art().skins.contains("totem"));
    desk->act("art.none");
    CHECK_FALSE(settings().art);
    desk->key("Ctrl+Z");
    CHECK(art().name == "Meadow");
    desk->key("Ctrl+Z");
    CHECK(desk->text() == before);
    CHECK(art().name == "Glade");
}

TEST_CASE_FIXTURE(GladeDesk, "a look that cannot be read is refused, with the cause") {
    const std::string before = desk->text();
    run(using_look(folder.write("bad.art.json", "{")));
    CHECK(has(desk->state.notice.text, "bad.art.json"));
    CHECK(desk->text() == before);
}

TEST_CASE_FIXTURE(GladeDesk,
                  "a look that comes with the editor is copied beside the level, and replaces no changed copy") {
    switch_to("meadow");
    edit([](Art& changed) { changed.skins.at("player").scale = 5; });
    CHECK(own_art_of(settings()).skins.contains("player"));
    desk->key("Ctrl+S");
    CHECK_FALSE(has(folder.read("game/glade.level.json"), "samples"));
    const Level saved = load_level(path).value().level;
    CHECK(art_base_of(saved.settings()).path == "art/meadow/meadow.art.json");
    CHECK(files::is_file(saved.settings().resolve(art_of(saved.settings()).skins.at("player").image)));
    CHECK(can_change_art_file(desk->state));

    edit([](Art& changed) { changed.backdrop.value().sky = "#000000"; });
    desk->key("Ctrl+S");
    CHECK(has(folder.read("game/art/meadow/meadow.art.json"), "#000000"));
    run(using_look(desk->state.files.looks.back()));
    desk->key("Ctrl+S");
    CHECK(has(folder.read("game/glade.level.json"), "art/meadow-2/meadow.art.json"));
    CHECK(has(folder.read("game/art/meadow/meadow.art.json"), "#000000"));
}

TEST_CASE_FIXTURE(GladeDesk,
                  "an item of a look that comes with the editor cannot be deleted or renamed, and that is said") {
    switch_to("cavern");
    run([](EditorState& state) { delete_art_item(state, {Meaning::skin, "player"}); });
    CHECK(has(desk->state.notice.text, "cannot be deleted"));
    run([](EditorState& state) { rename_art_item(state, {Meaning::skin, "player"}, "hero"); });
    CHECK(has(desk->state.notice.text, "cannot be renamed"));
    CHECK(art().skins.contains("player"));
}

TEST_CASE_FIXTURE(GladeDesk, "the art is saved as a shared file that needs nothing of the editor's") {
    switch_to("cavern");
    desk->act("art.share");
    desk->choose(folder.path("game/mine.art.json"));
    CHECK(own_art_of(settings()) == Art{});
    CHECK(art().name == "Mine");
    CHECK(art().skins.contains("totem"));
    CHECK(paths::parent(art().skins.at("player").image) == paths::join(paths::parent(path), "mine"));
    CHECK_FALSE(has(folder.read("game/mine.art.json"), ".."));

    desk->act("art.new_file");
    desk->choose(folder.path("game/blank.art.json"));
    CHECK(art() == Art{.name = "Blank"});
}

TEST_CASE_FIXTURE(GladeDesk, "renaming an item renames what names it, in one step for both files") {
    run([](EditorState& state) { rename_art_item(state, {Meaning::tile_set, "moss"}, " lichen "); });
    CHECK(desk->entity("moss").as<Tiles>()->map.faces().at(0).tile_set == "lichen");
    run([](EditorState& state) { rename_art_item(state, {Meaning::style, "stone"}, "ground"); });
    CHECK(has(desk->state.notice.text, "There is another terrain style"));
    desk->key("Ctrl+S");
    CHECK(art_names(art_on_disk(), Meaning::tile_set) == Names{"lichen"});
    CHECK(desk->problems().size() == 0);

    desk->key("Ctrl+Z");
    CHECK(art_names(art(), Meaning::tile_set) == Names{"moss"});
    CHECK(desk->entity("moss").as<Tiles>()->map.faces().at(0).tile_set == "moss");
}

TEST_CASE_FIXTURE(GladeDesk, "an item moves between the level and its file, and can be duplicated and deleted") {
    const ArtItem stone{Meaning::style, "stone"};
    run([&](EditorState& state) { copy_art_item_to_level(state, stone); });
    edit([](Art& changed) { changed.styles.at("stone").scale = 7; });
    CHECK(art_base_of(settings()).art.styles.at("stone").scale == 1);
    run([&](EditorState& state) { delete_art_item(state, stone); });
    CHECK(art().styles.at("stone").scale == 1);

    run([&](EditorState& state) { duplicate_art_item(state, stone); });
    run([](EditorState& state) { move_art_item_to_file(state, {Meaning::skin, "totem"}); });
    desk->key("Ctrl+S");
    CHECK(art_on_disk().styles.contains("stone 2"));
    CHECK(art_on_disk().skins.at("totem").image == "pictures/totem.png");
    CHECK(own_art_of(settings()) == Art{});
}

TEST_CASE_FIXTURE(GladeDesk, "unsaved edits of the art file survive a crash, and merge with a change from outside") {
    edit([](Art& changed) { changed.skins.at("player").scale = 3; });
    CHECK_FALSE(desk->state.document().edited());
    desk->editor.flush_recovery();
    desk = std::make_unique<Desk>(folder);
    run(offer_recovery);
    desk->answer_with("Recover");
    CHECK(art().skins.at("player").scale == 3);

    Art pulled = art_on_disk();
    pulled.skins.at("player").facing = SkinFacing::left;
    folder.write("game/glade.art.json", write_art_file(pulled));
    desk->editor.look_at_disk();
    desk->key("Ctrl+S");
    CHECK(art_on_disk().skins.at("player").scale == 3);
    CHECK(art_on_disk().skins.at("player").facing == SkinFacing::left);
}

TEST_CASE_FIXTURE(GladeDesk, "a level that is saved elsewhere still finds its art") {
    REQUIRE(files::make_folder(folder.path("other")).has_value());
    desk->act("file.save_as");
    desk->choose(folder.path("other/copy.level.json"));
    CHECK(has(folder.read("other/copy.level.json"), "../game/glade.art.json"));
    CHECK(has(folder.read("other/copy.level.json"), "../game/pictures/totem.png"));
}

TEST_CASE_FIXTURE(GladeDesk, "the art's missing pictures are relinked from the Problems panel, all at once") {
    REQUIRE(files::move(folder.path("game/pictures"), folder.path("game/drawn")).has_value());
    desk->editor.look_at_disk();
    CHECK(desk->problems().size() == 4);
    run([&](EditorState& state) { go_to_problem(state, desk->problems().at(1)); });
    CHECK(desk->state.art_editing.item == "crate");
    remedy("missing_image");
    desk->choose(folder.path("game/drawn/hills.png"));
    desk->key("Ctrl+S");
    CHECK(desk->problems().size() == 0);
    CHECK(art_on_disk().skins.at("crate").image == "drawn/things.png");
}

TEST_CASE_FIXTURE(GladeDesk, "a name that the art lacks is mended to the one that it nearly is") {
    desk->select({{"ledge"}});
    desk->set("style", std::string("stnoe"));
    remedy("missing_art");
    CHECK(desk->entity("ledge").as<Solid>()->style == "stone");
}

TEST_CASE_FIXTURE(GladeDesk, "what is pasted brings its level's own art, under another name if its own is taken") {
    desk = std::make_unique<Desk>();  // This sort has a clipboard.
    desk->open(path);
    desk->select({{"flag"}, {"ledge"}});
    desk->key("Ctrl+C");
    desk->act("edit.paste_in_place");
    CHECK(art_names(own_art_of(settings()), Meaning::skin) == Names{"totem"});

    desk->open(folder.write("far/other.level.json", level_text(R"("art": {"skins": {"totem": {"scale": 9}}})")));
    desk->act("edit.paste_in_place");
    desk->act("edit.paste_in_place");
    CHECK(art_names(art(), Meaning::skin) == Names{"totem", "totem 2"});
    CHECK(files::is_file(settings().resolve(art().skins.at("totem 2").image)));
    CHECK(desk->level().entities().first_of(kinds_of<Goal>)->skin == "totem 2");
    CHECK(art().styles.empty());
}

TEST_CASE_FIXTURE(GladeDesk,
                  "a prefab's tab shows the art of the level that it was opened from, and saves none of it") {
    desk->select({{"flag"}});
    desk->act("edit.save_prefab");
    desk->choose(folder.path("game/end.prefab.json"));
    run([](EditorState& state) {
        edit_prefab_of(state, state.document().level().entities().first_of(kinds_of<Instance>)->key());
    });
    REQUIRE(settings().is_prefab);
    CHECK(files::is_file(art().skins.at("totem").image));
    CHECK_FALSE(desk->state.document().edited());

    edit([](Art& changed) { changed.skins.clear(); });
    CHECK(has(desk->state.notice.text, "Change it there"));
    desk->select({{"flag"}});
    desk->set("angle", 90.0);
    desk->key("Ctrl+S");
    CHECK(has(folder.read("game/end.prefab.json"), R"("angle": 90)"));
    CHECK_FALSE(has(folder.read("game/end.prefab.json"), R"("art")"));
    desk->key("Ctrl+Z");
    CHECK(art().name == "Glade");
}

TEST_CASE_FIXTURE(GladeDesk, "a change of art alone keeps the solver's verdict") {
    desk->state.preferences.auto_solve = true;
    desk->editor.finish_jobs();
    const std::shared_ptr<const SolverAnswer> answer = desk->state.findings.goal.answer;
    REQUIRE(answer != nullptr);
    switch_to("cavern");
    desk->select({{"box"}});
    desk->set("skin", std::string(no_art));
    desk->editor.catch_up();
    CHECK(desk->state.findings.goal.answer == answer);
    desk->set("position", Vec2{-140, -16});
    desk->editor.catch_up();
    CHECK(desk->state.findings.goal.answer != answer);
}
