#include <random>

#include "core/level/kind_fields.h"
#include "core/level/links.h"
#include "core/level/parts.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/instance_commands.h"
#include "editor/commands/pointer_commands.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/problem_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/prefabs.h"

namespace apsis::test {
namespace {

/// Two gates and a hall, with a wire from the level's own button into the first gate.
struct GateDesk : Desk {
    GateDesk() {
        scratch.write("gate.prefab.json", gate_text());
        scratch.write("hall.prefab.json", hall_text());
        open(scratch.write("one.level.json", level_text(R"("gravity": [0, 1500], "entities": [
            {"id": "a", "kind": "instance", "prefab": "gate.prefab.json"},
            {"id": "b", "kind": "instance", "prefab": "gate.prefab.json", "position": [512, 0]},
            {"id": "h", "kind": "instance", "prefab": "hall.prefab.json", "position": [0, 512], "angle": 90},
            {"id": "lever", "kind": "button", "position": [-400, -3]},
            {"id": "w", "kind": "wire", "from": ["lever"], "to": ["a/door"]}])")));
        editor.advance(0);
    }

    double speed_of(const std::string& door) const { return entity(door).as<Door>()->speed; }
    const Instance& instance(const std::string& id) const { return *entity(id).as<Instance>(); }
    void set_of(const std::string& id, std::string_view field, Value value) {
        select({{id}});
        editor.run([&](EditorState&) { set(field, value); });
    }
};

/// What plays in a level, whatever the ids: each entity's line, with each that it names told by its place.
Names lines_that_play(const Level& level) {
    Names lines;
    for (const Entity* entity : level.entities().of(~kinds_of<Instance>)) {
        Entity plain = with_references(
            *entity, [&](const std::string& id) { return json_vector(level.entities().find(id)->position); });
        plain.id.clear();
        lines.push_back(write_entity(plain));
    }
    std::ranges::sort(lines);
    return lines;
}

}  // namespace

TEST_CASE("a click takes an instance whole, and Alt+click one part") {
    GateDesk desk;
    desk.drag({64, -48}, {96, -48}, {.ctrl = true});
    CHECK(desk.selected().id == "a");
    CHECK(desk.entity("a/plate").position == Vec2{-32, -3});
    CHECK(desk.instance("a").overrides.empty());

    desk.click({96, -48}, {.alt = true});
    CHECK(desk.selected().id == "a/door");
    desk.drag({96, -70}, {96, -170}, {.ctrl = true});
    CHECK(has(desk.text(), R"("overrides": [{"id": "door", "kind": "door", "position": [64, -148]}])"));
    desk.act("prefab.revert");
    CHECK(desk.entity("a/door").position == Vec2{96, -48});
}

TEST_CASE("a box and Select all take instances, and never their parts") {
    GateDesk desk;
    desk.drag({480, -200}, {640, 40});
    CHECK(desk.selected().id == "b");
    desk.act("edit.select_all");
    CHECK(desk.state.document().selection().size() == 5);
}

TEST_CASE("a double click edits the prefab, and every instance follows before it is saved") {
    GateDesk desk;
    desk.click({64, -48});
    desk.editor.run([](EditorState& state) { press_in_view(state, {.at = {64, -48}, .clicks = 2}); });
    desk.editor.advance(0);
    REQUIRE(desk.state.document().title() == "gate");
    CHECK(desk.problems().empty());
    desk.set_of("door", "speed", 77.0);
    desk.open(desk.scratch.path("one.level.json"));
    CHECK(desk.speed_of("b/door") == 77);
    CHECK(desk.speed_of("h/west/door") == 77);
    CHECK(desk.speed_of("h/east/door") == 40);
    CHECK(desk.scratch.read("gate.prefab.json") == gate_text());
}

TEST_CASE("applying overrides changes the prefab and the level in one step") {
    GateDesk desk;
    desk.set_of("a/door", "speed", 300.0);
    desk.select({{"a/lamp"}});
    desk.act("edit.delete");
    const std::string overridden = desk.text();
    desk.select({{"a"}});
    desk.act("prefab.apply");
    CHECK(desk.speed_of("b/door") == 300);
    CHECK(desk.level().entities().find("b/lamp") == nullptr);
    CHECK(count_overrides(desk.level(), {"a"}) == 0);

    desk.act("edit.undo");
    CHECK(desk.text() == overridden);
    CHECK(desk.speed_of("b/door") == 160);
    desk.act("edit.redo");
    desk.act("file.save");
    CHECK(has(desk.scratch.read("gate.prefab.json"), R"("speed": 300)"));
}

TEST_CASE("an override of a nested part is applied to the outer prefab, and one that leads outside stays") {
    GateDesk desk;
    desk.set_of("h/west/door", "speed", 5.0);
    desk.set_of("h/west/line", "from", Names{"lever"});
    desk.select({{"h"}});
    desk.act("prefab.apply");
    CHECK(has(desk.state.notice.text, "outside the instance"));
    CHECK(count_overrides(desk.level(), {"h"}) == 1);
    CHECK(desk.speed_of("h/west/door") == 5);
    CHECK(desk.speed_of("a/door") == 160);
}

TEST_CASE("unpacking changes nothing that plays, and keeps the instances inside") {
    GateDesk desk;
    desk.set_of("h/west/door", "speed", 5.0);
    desk.set_of("h/west/line", "from", Names{"lever", "h/east/plate"});
    desk.set_of("w", "to", Names{"a/door", "h/east/door"});
    desk.select({{"h/east/lamp"}});
    desk.act("edit.delete");
    const Names before = lines_that_play(desk.level());

    desk.select({{"a"}, {"h"}});
    desk.act("prefab.unpack");
    CHECK(lines_that_play(desk.level()) == before);
    CHECK(desk.level().entities().of(kinds_of<Instance>).size() == 3);
    CHECK_FALSE(has(desk.text(), "hall.prefab.json"));
    desk.act("prefab.unpack");
    CHECK(lines_that_play(desk.level()) == before);
    CHECK(desk.level().entities().of(kinds_of<Instance>).size() == 1);
}

TEST_CASE("saving a selection as a prefab leaves an instance that plays the same") {
    GateDesk desk;
    desk.set_of("a/line", "from", Names{"a/plate", "b/plate"});
    desk.set_of("w", "from", Names{"lever", "b/plate"});
    const Names before = lines_that_play(desk.level());
    desk.select({{"a"}, {"lever"}});
    desk.act("edit.save_prefab");
    desk.choose("porch.prefab.json");
    CHECK(lines_that_play(desk.level()) == before);
    CHECK(display_name(desk.selected()) == "porch");
    CHECK(has(desk.scratch.read("porch.prefab.json"), R"("prefab": "gate.prefab.json")"));

    desk.act("edit.save_prefab");
    desk.choose("gate.prefab.json");
    desk.answer_with("Replace");
    CHECK(desk.scratch.read("gate.prefab.json") == gate_text());
}

TEST_CASE("a stamp is an instance, or with Alt a plain copy") {
    GateDesk desk;
    desk.editor.run([&](EditorState& state) { choose_prefab(state, desk.scratch.path("gate.prefab.json")); });
    desk.click({2000, 0});
    CHECK(parts_of(desk.level(), desk.selected().id).size() == 4);
    desk.click({3008, 0}, {.alt = true});
    CHECK(desk.level().entities().of(kinds_of<Instance>).size() == 4);
    CHECK(desk.state.document().selection().size() == 4);
    desk.act("file.save");
    CHECK_FALSE(has(desk.scratch.read("one.level.json"), desk.scratch.folder()));
}

TEST_CASE("wires into an instance follow it when it is renamed, copied and deleted") {
    GateDesk desk;
    REQUIRE(set_entity_id(desk.state.document(), {"a"}, "front"));
    CHECK(desk.entity("w").as<Wire>()->to == Names{"front/door"});
    CHECK_FALSE(set_entity_id(desk.state.document(), {"front"}, "a/b"));

    desk.set_of("front/door", "speed", 300.0);
    desk.select({{"front"}});
    desk.act("edit.copy");
    desk.act("edit.paste_in_place");
    const std::string copy = desk.selected().id;
    CHECK(desk.speed_of(copy + "/door") == 300);
    CHECK(desk.entity("w").as<Wire>()->to == Names{"front/door", copy + "/door"});

    desk.select({{"front"}});
    desk.act("edit.delete");
    CHECK(desk.entity("w").as<Wire>()->to == Names{copy + "/door"});
    CHECK(parts_of(desk.level(), "front").empty());

    desk.act("file.new");
    desk.act("edit.paste_in_place");
    CHECK(desk.speed_of(desk.selected().id + "/door") == 300);
}

TEST_CASE("a copy of a part is the level's own") {
    GateDesk desk;
    desk.select({{"b/door"}});
    desk.act("edit.cut");
    desk.act("edit.paste_in_place");
    CHECK_FALSE(desk.selected().is_part);
    CHECK(id_in_prefab(desk.selected().id).empty());
    CHECK(desk.instance("b").removed == Names{"door"});
}

TEST_CASE("a missing prefab can be found again") {
    GateDesk desk;
    desk.set_of("a/door", "speed", 300.0);
    desk.set_of("a", "prefab", std::string("lost.prefab.json"));
    desk.editor.advance(0);
    const Problems problems = desk.problems();
    const auto missing = std::ranges::find(problems, "missing_prefab", &Problem::code);
    REQUIRE(missing != problems.end());
    desk.editor.run(remedy_for(*missing, desk.level())->run);
    desk.choose("gate.prefab.json");
    desk.editor.advance(0);
    CHECK(desk.speed_of("a/door") == 300);
}

TEST_CASE("after any actions on instances, the level is what its file gives, and undo returns to the start") {
    const Names actions{
        "edit.delete",    "edit.duplicate",       "edit.cut",      "edit.paste_in_place", "nudge.Left",
        "arrange.flip_x", "arrange.rotate_right", "prefab.unpack", "prefab.revert",       "arrange.to_front"};
    for (unsigned seed = 1; seed <= 10; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        GateDesk desk;
        const Level first = desk.level();
        for (int step = 0; step < 25 && desk.level().entities().size() > 0; ++step) {
            const std::vector<const Entity*> all = desk.level().entities().of(any_kind);
            desk.select({all[random() % all.size()]->key(), all[random() % all.size()]->key()});
            if (random() % 2 == 0) desk.select({*desk.state.document().selection().begin()});
            const std::string& action = actions[random() % actions.size()];
            CAPTURE(action);
            CAPTURE(desk.text());
            desk.act(action);
            const Level read = read_level(desk.text(), desk.state.document().path())->level;
            REQUIRE(EntityList::same(read.entities(), desk.level().entities()));
            REQUIRE(std::ranges::count(desk.problems(), "missing_entity", &Problem::code) == 0);
        }
        while (desk.state.document().history().can_undo()) desk.act("edit.undo");
        CHECK(desk.level() == first);
    }
}

TEST_CASE("an undone step can be redone after its prefab has been opened, or opened and closed") {
    GateDesk desk;
    desk.set_of("a/door", "speed", 300.0);
    desk.act("prefab.apply");
    desk.act("edit.undo");
    desk.act("prefab.edit");
    CHECK(desk.speed_of("door") == 160);
    SUBCASE("left open") {
        desk.open(desk.scratch.path("one.level.json"));
    }
    SUBCASE("closed") {
        desk.act("file.close");
    }
    desk.act("edit.redo");
    CHECK(desk.speed_of("b/door") == 300);
}

TEST_CASE("a prefab that a teammate has moved is relinked, and a save does not bring the old one back") {
    GateDesk desk;
    desk.open(desk.scratch.write("apsis.project.json", R"({"format": "apsis-project", "version": 1})"));
    desk.open(desk.scratch.path("one.level.json"));
    desk.scratch.write("prefabs/hall.prefab.json", prefab_text(R"({"id": "door", "kind": "door", "speed": 7})"));
    files::remove(desk.scratch.path("hall.prefab.json"));
    desk.editor.look_at_disk();
    desk.act("file.save");
    CHECK_FALSE(files::exists(desk.scratch.path("hall.prefab.json")));

    const Problems problems = desk.problems();
    const auto gone = std::ranges::find(problems, "missing_on_disk", &Problem::code);
    REQUIRE(gone != problems.end());
    desk.editor.run(remedy_for(*gone, desk.level())->run);
    desk.answer_with("Relink");
    CHECK(desk.speed_of("h/door") == 7);
}

}  // namespace apsis::test
