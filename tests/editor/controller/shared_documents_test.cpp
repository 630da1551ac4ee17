#include <sys/stat.h>
#include <unistd.h>

#include "core/base/paths.h"
#include "core/format/shared_files.h"
#include "editor/commands/close_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/problem_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/recovery_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/commands/undo_commands.h"
#include "editor/commands/world_commands.h"
#include "editor/document/edits.h"
#include "tests/editor/shared_project.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// An editor on the shared project, with `b` and then `a` open.
struct TwoLevels {
    TwoLevels() {
        write_shared_project(folder);
        show(*desk, b);
        show(*desk, a);
    }

    const Player& player() const { return desk->level().settings().player; }
    Player player_on_disk() const { return load_player(hero).value(); }
    double x(const std::string& id) const { return desk->entity(id).position.x; }
    std::string present(const std::string& path) const { return present_texts(desk->state)(path).value(); }

    /// Adds fields to the player file, as a pull would.
    void pull_tuning() const {
        Player pulled = player_on_disk();
        pulled.coyote_time = 0.25;
        pulled.jump.height = 140;
        folder.write(hero_file, write_player_file(pulled));
    }
    void crash() {
        desk->editor.flush_recovery();
        desk = std::make_unique<Desk>(folder);
    }
    void recover_work() {
        desk->editor.run(offer_recovery);
        desk->answer_with("Recover");
    }
    /// Moves `e0` in each of the files, as one step.
    void move_in_all(const Names& paths, double to) {
        FileChanges changes;
        for (const std::string& path : paths) changes.texts[path] = with_x(present(path), path, "e0", to);
        desk->editor.run([&](EditorState& state) { REQUIRE(edit_files(state, "Move all", changes).has_value()); });
    }
    Names problem_codes() const {
        Names codes;
        for (const Problem& problem : desk->problems()) codes.push_back(problem.code);
        return codes;
    }

    Scratch folder;
    std::string a = path_in(folder, "a.level.json");
    std::string b = path_in(folder, "b.level.json");
    std::string c = path_in(folder, "c.level.json");
    std::string hero = path_in(folder, hero_file);
    std::string gate = path_in(folder, gate_file);
    std::unique_ptr<Desk> desk = std::make_unique<Desk>(folder);
};

/// While it lives, one file of a folder cannot be written, even by the superuser's tests.
struct LockedFile {
    LockedFile(const Scratch& folder, const std::string& name) {
        chmod(folder.folder().c_str(), 0777);
        const std::vector<files::Entry> entries = files::list(folder.folder()).value();
        for (const files::Entry& entry : entries) chmod(folder.path(entry.name).c_str(), 0777);
        chmod(folder.path(name).c_str(), 0444);
        if (getuid() == 0) REQUIRE(seteuid(65534) == 0);
    }
    ~LockedFile() { CHECK(seteuid(getuid()) == 0); }
};

}  // namespace

TEST_CASE_FIXTURE(TwoLevels, "recovered edits to a shared file are merged with what was pulled meanwhile") {
    tune(*desk, &Player::run_speed, 260);
    crash();
    pull_tuning();
    recover_work();
    CHECK(desk->state.document().path() == a);
    CHECK(player().jump.height == 140);
    desk->key("Ctrl+S");
    CHECK(desk->question() == "");
    CHECK(player_on_disk().run_speed == 260);
    CHECK(player_on_disk().coyote_time == 0.25);
}

TEST_CASE_FIXTURE(TwoLevels, "undo in a shared file takes back my change, and never one from outside") {
    tune(*desk, &Player::run_speed, 260);
    desk->key("Ctrl+S");
    pull_tuning();
    SUBCASE("once it has been noticed") {
        desk->editor.look_at_disk();
        CHECK(player().jump.height == 140);
    }
    SUBCASE("before it has been") {}
    desk->key("Ctrl+Z");
    desk->key("Ctrl+S");
    CHECK(desk->question() == "");
    CHECK(player_on_disk().run_speed == 200);
    CHECK(player_on_disk().jump.height == 140);
    desk->key("Ctrl+Y");
    CHECK(player().run_speed == 260);
    CHECK(player().jump.height == 140);
}

TEST_CASE_FIXTURE(TwoLevels, "two tabs edit one shared file, see each other's edits, and save without a question") {
    tune(*desk, &Player::run_speed, 260);
    show(*desk, b);
    CHECK(player().run_speed == 260);
    tune(*desk, &Player::mass, 3);
    const std::string level_bytes = folder.read("b.level.json");
    desk->key("Ctrl+S");
    CHECK(folder.read("b.level.json") == level_bytes);
    show(*desk, a);
    CHECK_FALSE(desk->state.tab().unsaved());
    desk->key("Ctrl+S");
    CHECK(desk->question() == "");
    CHECK(player_on_disk().run_speed == 260);
    CHECK(player_on_disk().mass == 3);
}

TEST_CASE_FIXTURE(TwoLevels, "a tuning that is tried in another level and undone is not saved") {
    tune(*desk, &Player::run_speed, 260);
    desk->editor.run(remedy_for({Severity::warning, "broken_by_tuning", {}, c}, desk->level())->run);
    CHECK(desk->state.document().path() == c);
    CHECK(player().run_speed == 260);
    SUBCASE("undone there") {}
    SUBCASE("undone where it was made") {
        show(*desk, a);
    }
    desk->key("Ctrl+Z");
    desk->act("file.save_all");
    CHECK(folder.read(hero_file) == player_text(R"("run_speed": 200)"));
}

TEST_CASE_FIXTURE(TwoLevels, "a shared file that gets conflict markers is a notice and a problem, until it is mended") {
    const Names before = problem_codes();
    folder.write(hero_file, "{\n<<<<<<< ours\n\"mass\": 2\n=======\n\"mass\": 3\n>>>>>>> theirs\n}\n");
    desk->editor.look_at_disk();
    CHECK(has(desk->state.notice.text, hero_file));
    desk->state.dialogs.prompts.clear();
    REQUIRE(problem_codes().size() == before.size() + 1);
    CHECK(problem_codes().back() == "unreadable_on_disk");
    CHECK(has(desk->problems().back().message, "conflict markers"));
    CHECK(player().run_speed == 200);

    tune(*desk, &Player::run_speed, 260);
    desk->key("Ctrl+S");
    CHECK(has(desk->question(), "Overwrite"));
    desk->editor.run(accept_prompt);
    CHECK(has(folder.read(hero_file), "<<<<<<<"));
    desk->editor.run(cancel_prompt);

    folder.write(hero_file, player_text(R"("run_speed": 200, "mass": 3)"));
    desk->editor.look_at_disk();
    CHECK(problem_codes() == before);
    CHECK(player().mass == 3);
    CHECK(player().run_speed == 260);
}

TEST_CASE_FIXTURE(TwoLevels,
                  "a shared file that is deleted is a notice and a problem, which offers to write it again") {
    const Names before = problem_codes();
    files::remove(hero);
    desk->editor.look_at_disk();
    CHECK(has(desk->state.notice.text, "hero.player.json is no longer on disk"));
    CHECK(problem_codes().back() == "missing_on_disk");
    desk->key("Ctrl+S");
    CHECK_FALSE(files::exists(hero));
    desk->editor.run(remedy_for(desk->problems().back(), desk->level()).value().run);
    desk->answer_with("Write it again");
    CHECK(player_on_disk().run_speed == 200);
    CHECK(problem_codes() == before);
}

TEST_CASE_FIXTURE(TwoLevels, "a shared file that cannot be written stops no level being saved") {
    tune(*desk, &Player::run_speed, 260);
    move_to(*desk, "e0", 32);
    std::string saved = a;
    {
        const LockedFile locked(folder, hero_file);
        SUBCASE("Save") {
            desk->key("Ctrl+S");
        }
        SUBCASE("Save all") {
            desk->act("file.save_all");
        }
        SUBCASE("Save as") {
            desk->key("Ctrl+Shift+S");
            desk->choose("d");
            saved = path_in(folder, "d.level.json");
        }
    }
    CHECK(has(desk->question(), "hero.player.json: cannot be written"));
    CHECK(x_on_disk(saved, "e0") == 32);
    CHECK(desk->state.tab().unsaved_files == Names{hero});
}

TEST_CASE_FIXTURE(TwoLevels, "a shared file that cannot be written stops a quit that was to save it") {
    tune(*desk, &Player::run_speed, 260);
    const LockedFile locked(folder, hero_file);
    desk->key("Ctrl+Q");
    desk->answer_with("Save");
    CHECK(has(desk->question(), "Could not save"));
    CHECK_FALSE(desk->state.finished);
}

TEST_CASE_FIXTURE(TwoLevels, "undo takes the newest step of the level and its shared files, and the list shows both") {
    move_to(*desk, "e0", 8);
    tune(*desk, &Player::run_speed, 260);
    show(*desk, b);
    move_to(*desk, "e1", 16);
    show(*desk, a);
    move_to(*desk, "e0", 24);
    const std::vector<ListedStep> steps = listed_steps(desk->state);
    REQUIRE(steps.size() == 3);
    CHECK(steps[1].files == Names{hero});

    desk->key("Ctrl+Z");
    CHECK(x("e0") == 8);
    CHECK(player().run_speed == 260);
    desk->key("Ctrl+Z");
    CHECK(x("e0") == 8);
    CHECK(player().run_speed == 200);
    go_to_step(desk->state, 0);
    CHECK_FALSE(desk->state.tab().unsaved());
    go_to_step(desk->state, 2);
    CHECK(x("e0") == 8);
    CHECK(player().run_speed == 260);
    CHECK(x_in(present(b), b, "e1") == 16);
}

TEST_CASE_FIXTURE(TwoLevels, "a new step leaves nothing to redo, in whichever file it is") {
    tune(*desk, &Player::run_speed, 260);
    desk->key("Ctrl+Z");
    move_to(*desk, "e0", 8);
    CHECK_FALSE(step_to_redo(desk->state).has_value());
    desk->key("Ctrl+Z");
    desk->key("Ctrl+Y");
    desk->key("Ctrl+Y");
    CHECK(x("e0") == 8);
    CHECK(player().run_speed == 200);
}

TEST_CASE_FIXTURE(TwoLevels, "in play, undo reaches the shared tuning and nothing else") {
    move_to(*desk, "e0", 8);
    tune(*desk, &Player::run_speed, 260);
    desk->key("F5");
    REQUIRE(desk->state.play() != nullptr);
    desk->key("Ctrl+Z");
    desk->key("Ctrl+Z");
    CHECK(desk->state.play()->compiled().player.run_speed == 200);
    CHECK(x("e0") == 8);
}

TEST_CASE_FIXTURE(TwoLevels, "only a true conflict asks, names the field, and either answer keeps all else") {
    tune(*desk, &Player::run_speed, 260);
    tune(*desk, &Player::mass, 2);
    folder.write(hero_file, player_text(R"("run_speed": 300, "coyote_time": 0.25)"));
    desk->editor.look_at_disk();
    CHECK(has(desk->question(), "run_speed"));
    CHECK_FALSE(has(desk->question(), "mass"));
    SUBCASE("mine") {
        desk->answer_with("Keep mine");
    }
    SUBCASE("theirs, and then undo") {
        desk->answer_with("Take theirs");
        CHECK(player().run_speed == 300);
        desk->key("Ctrl+Z");
    }
    SUBCASE("later, at the save") {
        desk->editor.run(cancel_prompt);
        CHECK_FALSE(desk->editor.look_at_disk());
        desk->key("Ctrl+S");
        desk->answer_with("Keep mine");
    }
    desk->key("Ctrl+S");
    CHECK(player_on_disk().run_speed == 260);
    CHECK(player_on_disk().mass == 2);
    CHECK(player_on_disk().coyote_time == 0.25);
}

TEST_CASE_FIXTURE(TwoLevels, "a level's conflict names the entity, also after a crash") {
    move_to(*desk, "e0", 8);
    move_to(*desk, "e1", 16);
    const auto pull = [&] {
        move_on_disk(a, "e0", 24);
        move_on_disk(a, "e2", 32);
    };
    SUBCASE("at once") {
        pull();
        desk->editor.look_at_disk();
    }
    SUBCASE("on recovery") {
        crash();
        pull();
        recover_work();
    }
    CHECK(has(desk->question(), "e0"));
    desk->answer_with("Take theirs");
    CHECK(x("e0") == 24);
    CHECK(x("e1") == 16);
    CHECK(x("e2") == 32);
    desk->key("Ctrl+Z");
    CHECK(x("e0") == 8);
    CHECK(x("e2") == 32);
}

TEST_CASE_FIXTURE(TwoLevels, "a save asks before it drops an outside change to a level that undo has taken out") {
    move_to(*desk, "e0", 8);
    desk->key("Ctrl+S");
    move_on_disk(a, "e1", 16);
    desk->editor.look_at_disk();
    move_to(*desk, "e2", 24);
    desk->key("Ctrl+S");
    go_to_step(desk->state, 0);
    desk->key("Ctrl+S");
    CHECK(has(desk->question(), "Undo has taken out"));
    desk->editor.run(accept_prompt);
    CHECK(x_on_disk(a, "e0") == 0);
    CHECK(x_on_disk(a, "e1") == 16);
    CHECK(x_on_disk(a, "e2") == 0);
}

TEST_CASE_FIXTURE(TwoLevels, "a prefab is edited in a tab, its instances follow unsaved, and it saves as a prefab") {
    show(*desk, gate);
    CHECK(desk->state.document().is_prefab());
    CHECK_FALSE(has_errors(desk->problems()));
    move_to(*desk, "e0", 8);
    const Document& hidden = desk->state.tabs.all[*desk->state.tabs.find(b)]->document;
    const int hidden_version = hidden.version();
    show(*desk, a);
    CHECK(x("gate/e0") == 8);
    CHECK(hidden.version() == hidden_version);
    CHECK_FALSE(desk->state.document().edited());
    desk->key("Ctrl+Z");
    CHECK(x("gate/e0") == 0);
    desk->key("Ctrl+Y");
    desk->key("Ctrl+S");
    CHECK(has(folder.read(gate_file), "apsis-prefab"));
    CHECK(x_on_disk(gate, "e0") == 8);
}

TEST_CASE_FIXTURE(TwoLevels,
                  "instances follow a prefab's tab that was edited before it opened, as a recovered one is") {
    Document prefab(read_level_or_prefab(folder.read(gate_file), gate).value());
    edit_level(prefab, "Move",
               [](Edit& edit) { change_entity(edit.level, {"e0"}, [](Entity& entity) { entity.position.x = 8; }); });
    tune(*desk, &Player::run_speed, 260);
    open_tab(desk->state, std::move(prefab));
    show(*desk, a);
    CHECK(x("gate/e0") == 8);
}

TEST_CASE_FIXTURE(TwoLevels, "instances go back to the prefab's file when its tab is closed unsaved") {
    show(*desk, gate);
    move_to(*desk, "e0", 8);
    show(*desk, a);
    desk->editor.run([&](EditorState& state) { close_tab(state, *state.tabs.find(gate)); });
    desk->answer_with("Don't save");
    CHECK(x("gate/e0") == 0);
}

TEST_CASE_FIXTURE(TwoLevels, "a prefab in a hidden tab follows the disk, and a level's undo leaves that alone") {
    show(*desk, gate);
    show(*desk, a);
    move_to(*desk, "e0", 8);
    move_on_disk(gate, "e1", 16);
    desk->editor.look_at_disk();
    desk->key("Ctrl+Z");
    CHECK(x("e0") == 0);
    CHECK(x("gate/e1") == 16);
}

TEST_CASE_FIXTURE(TwoLevels, "one step changes a prefab and the level, whenever the prefab is opened or closed") {
    const auto change_both = [&] {
        Edit edit = desk->state.document().draft();
        change_entity(edit.level, {"e1"}, [](Entity& entity) { entity.position.x = 16; });
        const FileChanges changes{{{gate, with_x(present(gate), gate, "e0", 8)}}, edit};
        desk->editor.run([&](EditorState& state) { REQUIRE(edit_files(state, "Apply", changes).has_value()); });
        CHECK(x("gate/e0") == 8);
    };
    SUBCASE("never open") {
        change_both();
    }
    SUBCASE("opened after") {
        change_both();
        show(*desk, gate);
        CHECK(x("e0") == 8);
        CHECK(desk->state.document().unsaved());
    }
    SUBCASE("saved and closed after") {
        show(*desk, gate);
        show(*desk, a);
        change_both();
        show(*desk, gate);
        desk->key("Ctrl+W");
        desk->answer_with("Save");
    }
    show(*desk, a);
    desk->key("Ctrl+Z");
    CHECK(x("gate/e0") == 0);
    CHECK(x("e1") == 0);
    desk->key("Ctrl+Y");
    CHECK(x("gate/e0") == 8);
    CHECK(x("e1") == 16);
}

TEST_CASE_FIXTURE(TwoLevels, "a step in open and closed levels is written only by a save, and is recovered") {
    move_in_all({gate, b, c}, 8);
    CHECK(x_on_disk(c, "e0") == 0);
    SUBCASE("saved") {
        desk->key("Ctrl+S");
        CHECK(has(desk->state.notice.text, "Saved c.level.json and gate.prefab.json"));
    }
    SUBCASE("recovered") {
        crash();
        recover_work();
    }
    desk->act("file.save_all");
    for (const std::string& path : {gate, b, c}) CHECK(x_on_disk(path, "e0") == 8);
}

TEST_CASE_FIXTURE(TwoLevels, "a step over several files is undone and redone whole, or not at all") {
    move_in_all({a, b}, 8);
    show(*desk, b);
    move_to(*desk, "e1", 16);
    show(*desk, a);
    desk->key("Ctrl+Z");
    CHECK(has(desk->state.notice.text, "b.level.json, which has newer changes"));
    CHECK(x("e0") == 8);
    show(*desk, b);
    desk->key("Ctrl+Z");
    desk->key("Ctrl+Z");
    CHECK(x_in(present(a), a, "e0") == 0);
    move_to(*desk, "e2", 24);
    show(*desk, a);
    desk->key("Ctrl+Y");
    CHECK(x("e0") == 0);
}

TEST_CASE_FIXTURE(TwoLevels, "a step with a text that an open level cannot take changes nothing") {
    const Result<> made = edit_files(desk->state, "Spoil", {{{hero, player_text(R"("mass": 2)")}, {b, "{"}}});
    CHECK_FALSE(made.has_value());
    CHECK(player().mass == 1);
    CHECK(listed_steps(desk->state).empty());
}

TEST_CASE_FIXTURE(TwoLevels, "a dragged number previews a shared file's text, and edits nothing") {
    desk->editor.rehearse([&](EditorState& state) {
        REQUIRE(edit_files(state, "Change mass", {{{hero, player_text(R"("mass": 2)")}}}).has_value());
    });
    CHECK(player().mass == 2);
    desk->state.document().drop_preview();
    CHECK(player().mass == 1);
    CHECK(listed_steps(desk->state).empty());
}

TEST_CASE_FIXTURE(TwoLevels, "a shared file that does not exist yet is made by a save, and not if that is undone") {
    const std::string fresh = path_in(folder, "new.player.json");
    REQUIRE(edit_files(desk->state, "Make", {{{fresh, player_text(R"("mass": 2)")}}}).has_value());
    desk->key("Ctrl+Z");
    desk->key("Ctrl+S");
    CHECK_FALSE(files::exists(fresh));
    desk->key("Ctrl+Y");
    desk->key("Ctrl+S");
    CHECK(load_player(fresh).value().mass == 2);
}

TEST_CASE_FIXTURE(TwoLevels, "only the last tab of a shared file asks about it, and Don't save drops its edits") {
    tune(*desk, &Player::run_speed, 260);
    desk->key("Ctrl+W");
    CHECK(player().run_speed == 260);
    desk->key("Ctrl+W");
    CHECK(has(desk->question(), "Save the changes to hero.player.json?"));
    desk->answer_with("Don't save");
    show(*desk, a);
    CHECK(player().run_speed == 200);
    crash();
    CHECK(abandoned_copies(folder.path("state/recovery")).empty());
}

TEST_CASE_FIXTURE(TwoLevels, "a quit asks once about each shared file, and saves none that was declined") {
    tune(*desk, &Player::run_speed, 260);
    move_to(*desk, "e0", 8);
    desk->key("Ctrl+Q");
    CHECK(has(desk->question(), hero_file));
    desk->answer_with("Don't save");
    CHECK_FALSE(has(desk->question(), hero_file));
    desk->answer_with("Save");
    CHECK(desk->state.finished);
    CHECK(x_on_disk(a, "e0") == 8);
    CHECK(player_on_disk().run_speed == 200);
}

TEST_CASE_FIXTURE(TwoLevels, "files that have moved keep their unsaved edits and their histories") {
    tune(*desk, &Player::run_speed, 260);
    move_to(*desk, "e0", 8);
    const std::string new_hero = path_in(folder, "star.player.json");
    const std::string new_a = path_in(folder, "first.level.json");
    const MendText mend = [](std::string text, const std::string&) {
        const std::size_t at = text.find("hero.player");
        return at == std::string::npos ? text : text.replace(at, 4, "star");
    };
    folder.write("star.player.json", folder.read(hero_file));
    folder.write("first.level.json", mend(folder.read("a.level.json"), a));
    folder.write("b.level.json", mend(folder.read("b.level.json"), b));
    files::remove(hero);
    files::remove(a);
    const Rewrite new_path_of = [&](const std::string& path) {
        const std::map<std::string, std::string> moves{{hero, new_hero}, {a, new_a}};
        return moves.contains(path) ? moves.at(path) : path;
    };
    desk->editor.run([&](EditorState& state) { files_moved(state, new_path_of, mend); });
    desk->editor.look_at_disk();
    CHECK(desk->state.notice.text == "");
    CHECK(desk->state.document().path() == new_a);
    CHECK(listed_steps(desk->state).size() == 2);

    desk->key("Ctrl+Z");
    CHECK(player().run_speed == 260);
    CHECK_FALSE(desk->state.document().unsaved());
    desk->act("file.save_all");
    CHECK(load_level(new_a).value().level.settings().player.run_speed == 260);
    CHECK_FALSE(files::exists(hero));
    show(*desk, b);
    desk->editor.look_at_disk();
    CHECK_FALSE(desk->state.document().history().can_undo());
    CHECK(player().run_speed == 260);
}

TEST_CASE_FIXTURE(TwoLevels, "a recovery copy of the first release, which has no base, overwrites nothing unasked") {
    const std::string shared = JsonObject().add_text(hero, player_text(R"("run_speed": 260)")).line();
    folder.write("state/recovery/old-copy.recovery.json", FileFormat{"apsis-recovery"}
                                                              .header()
                                                              .add_text("path", a)
                                                              .add_text("fingerprint", "1")
                                                              .add_text("folder", paths::parent(a))
                                                              .add("shared", shared)
                                                              .add_text("level", folder.read("a.level.json"))
                                                              .file());
    pull_tuning();
    recover_work();
    CHECK(has(desk->question(), "run_speed"));
    desk->answer_with("Keep mine");
    desk->key("Ctrl+S");
    CHECK(player_on_disk().run_speed == 260);
    CHECK(player_on_disk().jump.height == 140);
}

TEST_CASE_FIXTURE(TwoLevels, "a change to the world is merged with one from outside, unless they conflict") {
    const std::string world = path_in(folder, "game.world.json");
    const ListedLevel first{"a", "a.level.json"};
    const ListedLevel second{"b", "b.level.json"};
    const ListedLevel third{"c", "c.level.json"};
    REQUIRE(files::write(world, write_world({{first, second}})).has_value());
    desk->open(world);
    REQUIRE(files::write(world, write_world({{third, first, second}})).has_value());
    remove_from_world(desk->state, 0);
    CHECK(ids_of(load_world(world).value().levels) == Names{"c", "b"});

    REQUIRE(files::write(world, write_world({{{"c", "moved.level.json"}, second}})).has_value());
    remove_from_world(desk->state, 0);
    CHECK(has(desk->state.notice.text, "this change was not made"));
    CHECK(load_world(world).value().levels.size() == 2);
}

TEST_CASE("recovery copies of a prefab and of a shared file, with their bases, still open") {
    const Recovered prefab = recover(source_path("tests/fixtures/recovery/prefab.recovery.json")).value();
    CHECK(prefab.level->is_prefab());
    CHECK(prefab.level->committed().entities().size() == 2);
    CHECK(prefab.level->saved().entities().size() == 1);

    const Recovered tuning = recover(source_path("tests/fixtures/recovery/tuning.recovery.json")).value();
    CHECK(tuning.used_by == "/game/a.level.json");
    CHECK(has(*tuning.shared.at(0).text(), "260"));
    CHECK(has(*tuning.shared.at(0).saved_text(), "200"));
}

TEST_CASE_FIXTURE(TwoLevels, "a step in hundreds of closed levels is undone, redone and saved whole") {
    Names levels;
    for (int i = 0; i < 200; ++i)
        levels.push_back(files::absolute(folder.write("more/" + std::to_string(i) + ".level.json",
                                                      level_text(R"("entities": [{"id": "e0", "kind": "pickup"}])"))));
    move_in_all(levels, 8);
    desk->key("Ctrl+Z");
    CHECK_FALSE(desk->state.tab().unsaved());
    desk->key("Ctrl+Y");
    desk->key("Ctrl+S");
    CHECK(has(desk->state.notice.text, "and 199 other files"));
    for (const std::string& path : levels) CHECK(x_on_disk(path, "e0") == 8);
}
