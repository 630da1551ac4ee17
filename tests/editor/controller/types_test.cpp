#include <random>

#include "core/base/paths.h"
#include "core/check/check.h"
#include "core/format/project_file.h"
#include "core/level/kind_fields.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/problem_commands.h"
#include "editor/commands/type_commands.h"
#include "editor/commands/undo_commands.h"
#include "editor/document/edits.h"
#include "editor/document/type_edits.h"
#include "tests/editor/desk.h"
#include "tests/support/typed_cave.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// An editor with a copy of the cave open.
struct CaveDesk : Desk {
    CaveDesk() { open(copy_typed_cave(scratch)); }
};

void run_at(Desk& desk, const Command& command) {
    desk.editor.run(command);
}

void edit_type_at(Desk& desk, const std::string& id, const std::function<Result<>(EntityType&)>& change) {
    run_at(desk, [&](EditorState& state) { edit_type(state, "Edit the type", id, change); });
}

void rename_field_at(Desk& desk, const std::string& field, const std::string& name) {
    edit_type_at(desk, "t-chest", [&](EntityType& type) { return rename_field(type, field, name); });
}

void set_slime_speed(Desk& desk, double speed) {
    edit_type_at(desk, "t-slime", [&](EntityType& type) {
        type.defaults.as<Enemy>()->speed = speed;
        return Result<>();
    });
}

void set_typed_property(Desk& desk, const std::string& id, const Property& property) {
    run_at(desk, [&](EditorState& state) {
        edit_level(state.document(), "Set", [&](Edit& edit) {
            change_entity(edit.level, {id}, [&](Entity& entity) { set_property(entity.properties, property); });
        });
    });
}

std::string typed_line(const Desk& desk, const std::string& id) {
    return write_entity(desk.entity(id));
}

/// Runs the remedy of the level's only problem, and returns its label.
std::string mend_only_problem(Desk& desk) {
    REQUIRE(desk.problems().size() == 1);
    const Remedy remedy = remedy_for(desk.problems().front(), desk.level()).value();
    run_at(desk, remedy.run);
    CHECK(desk.problems().size() == 0);
    return remedy.label;
}

void change_chest_at_random(std::mt19937& random, TypeSet& types) {
    const std::string name = "name" + std::to_string(random() % 6);
    if (random() % 8 == 0) static_cast<void>(rename_type(types, "t-chest", name));
    change_type(types, "t-chest", [&](EntityType& type) {
        TypeField& field = type.fields[random() % type.fields.size()];
        switch (random() % 6) {
            case 0: return static_cast<void>(rename_field(type, field.id, name));
            case 1: return static_cast<void>(rename_enum_value(field, "v-iron", name));
            case 2: return set_value_type(field, static_cast<ValueType>(random() % value_type_names.size()));
            case 3: return add_field(type, static_cast<ValueType>(random() % value_type_names.size()), fresh_id({}));
            case 4: field.is_list = !field.is_list; return refit_default(field);
            default: return set_extended_kind(type, info_of(random() % 2 == 0 ? Kind(Crate{}) : Kind(Marker{})));
        }
    });
}

}  // namespace

TEST_CASE("a first type makes a types file beside the level, in one step, and is placed from the palette") {
    Desk desk(flat({spawn_at(), floor_block()}));
    desk.save_as("one");
    const std::string before = desk.text();
    desk.act("type.new");
    REQUIRE(shown_type(desk.state));
    CHECK(desk.state.screen.bottom_panel == BottomPanel::types);
    desk.act("edit.undo");
    CHECK(desk.text() == before);
    desk.act("edit.redo");

    const std::string id = shown_type(desk.state)->id;
    edit_type_at(desk, id, [](EntityType& type) {
        set_extended_kind(type, info_of(Enemy{}));
        type.defaults.as<Enemy>()->radius = 20;
        return Result<>();
    });
    run_at(desk, [&](EditorState& state) { choose_type(state, id); });
    desk.click({200, -4});
    CHECK_NEAR(desk.selected().position.y, -20, 1.1);
    CHECK(has(write_entity(desk.selected()), R"("kind": "enemy", "type": "Type", "position")"));
    CHECK_FALSE(has(write_entity(desk.selected()), "radius"));

    CHECK_FALSE(files::exists(desk.scratch.path("game.types.json")));
    desk.act("file.save");
    CHECK(*load_level(desk.state.document().path()).value().level.entities().find(desk.selected().id) ==
          desk.selected());
}

TEST_CASE("a project takes its first types file, which is there even if the type is never saved") {
    Desk desk;
    desk.scratch.write(project_file_name, write_project({}));
    desk.open(desk.scratch.write("levels/one.level.json", write_level(flat({spawn_at(), floor_block()}))));
    desk.act("type.new");
    CHECK(desk.level().settings().types->path == "../game.types.json");
    CHECK(load_project(desk.scratch.folder()).value().types == "game.types.json");
    CHECK(desk.scratch.read("game.types.json") == write_types({}, ""));
    desk.act("file.save");
    CHECK(desk.question() == "");
    CHECK(has(desk.scratch.read("game.types.json"), R"("name": "Type")"));
}

TEST_CASE("typed entities become a prefab that follows their types, and an override of a field is applied to it") {
    CaveDesk desk;
    desk.select({{"slime"}, {"plain-chest"}});
    desk.act("edit.save_prefab");
    desk.choose("camp.prefab.json");
    const std::string camp = desk.selected().id;
    CHECK(has(desk.scratch.read("camp.prefab.json"), R"("types": "game.types.json")"));
    CHECK_FALSE(has(desk.scratch.read("camp.prefab.json"), "properties"));
    CHECK_FALSE(has(typed_line(desk, camp), "overrides"));
    CHECK(items_of(desk.level(), "rich-chest", "guards") == texts({(camp + "/slime").c_str(), "quick-slime"}));
    set_slime_speed(desk, 45);
    CHECK(desk.entity(camp + "/slime").as<Enemy>()->speed == 45);

    set_typed_property(desk, camp + "/slime", {"sight", Property::Type::plain, 10.0});
    CHECK(has(typed_line(desk, camp), R"("properties": {"sight": 10})"));
    desk.select({{camp}});
    desk.act("prefab.apply");
    desk.act("file.save_all");
    CHECK_FALSE(has(typed_line(desk, camp), "overrides"));
    CHECK(has(desk.scratch.read("camp.prefab.json"), R"("properties": {"sight": 10})"));
    CHECK_FALSE(has(desk.scratch.read("camp.prefab.json"), "speed"));
}

TEST_CASE("an untitled level is asked where its types go") {
    Desk desk(flat({spawn_at(), floor_block()}));
    desk.act("type.new");
    desk.choose(desk.scratch.path("things"));
    const std::string path = desk.save_as("one");
    CHECK(has(files::read(path).value(), R"("types": "things.types.json")"));
    CHECK(load_level(path).value().level.settings().types->types.size() == 1);
}

TEST_CASE("a type is made from an entity, and takes up the markers that say the same") {
    const Level markers = parsed(R"("entities": [
        {"id": "a", "kind": "marker", "type": "Shop", "size": [40, 40], "properties": {"stock": 3, "friend": {"type": "entity", "value": "b"}}},
        {"id": "b", "kind": "marker", "type": "Shop", "properties": {"stock": 9}}])");
    Desk desk(markers);
    desk.save_as("one");
    desk.select({{"a"}});
    desk.act("type.from_selection");
    CHECK(shown_type(desk.state)->name == "Shop");
    CHECK(
        typed_line(desk, "a") ==
        R"({"id": "a", "kind": "marker", "type": "Shop", "properties": {"friend": {"type": "entity", "value": "b"}}})");
    CHECK(desk.entity("b").as<Marker>()->size == Vec2{40, 40});
    CHECK(items_of(desk.level(), "b", "stock") == FieldItems{9.0});
    CHECK(items_of(desk.level(), "b", "friend") == texts({""}));
}

TEST_CASE("a changed default is a step of the types file, and leaves the level's own file alone") {
    CaveDesk desk;
    set_slime_speed(desk, 45);
    CHECK(desk.entity("slime").as<Enemy>()->speed == 45);
    CHECK(desk.entity("vault/guard").as<Enemy>()->speed == 45);
    CHECK(desk.entity("quick-slime").as<Enemy>()->speed == 60);
    CHECK_FALSE(desk.state.document().edited());
    desk.act("edit.undo");
    CHECK(desk.entity("slime").as<Enemy>()->speed == 30);
}

TEST_CASE("a rename reaches every level and prefab of the project, open or closed, and is undone as one") {
    Desk desk;
    desk.scratch.write(project_file_name, write_project({.types = "game.types.json"}));
    const std::string cave = copy_typed_cave(desk.scratch);
    const std::string far =
        write_level_for(load_level(cave).value().level, desk.scratch.path("far/away.level.json")).value();
    desk.scratch.write("far/away.level.json", far);
    desk.open(cave);

    rename_field_at(desk, "f-gold", "treasure");
    edit_type_at(desk, "t-chest",
                 [](EntityType& type) { return rename_enum_value(type.fields[1], "v-iron", "steel"); });
    run_at(desk, [](EditorState& state) {
        edit_types(state, "Rename", [](TypeSet& types) { return rename_type(types, "t-slime", "Ooze"); });
    });
    CHECK(desk.scratch.read("far/away.level.json") == far);
    desk.act("file.save");
    for (const std::string name : {"cave.level.json", "far/away.level.json", "vault.prefab.json"}) {
        const std::string text = desk.scratch.read(name);
        CHECK(has(text, R"("treasure": {)"));
        CHECK(has(text, R"("type": "Ooze")"));
        CHECK_FALSE(has(text, "iron"));
    }
    CHECK(has(desk.scratch.read("game.types.json"), R"("formerly": ["coins", "gold"])"));
    CHECK(has(desk.scratch.read("game.types.json"), R"("refers_to": "Ooze")"));
    CHECK(desk.problems().size() == 0);

    for (int step = 0; step < 3; ++step) desk.act("edit.undo");
    desk.act("file.save");
    CHECK(desk.scratch.read("far/away.level.json") == far);
    for (const std::string name : {"cave.level.json", "vault.prefab.json", "game.types.json"})
        CHECK(desk.scratch.read(name) == files::read(cave_file(name)));
}

TEST_CASE("only a name that has been saved is kept as a former one") {
    CaveDesk desk;
    rename_field_at(desk, "f-lock", "slip");
    rename_field_at(desk, "f-lock", "latch");
    CHECK(shown_type(desk.state)->fields[1].formerly == Names{"lock"});
    CHECK(items_of(desk.level(), "vault/chest", "latch") == texts({"iron"}));
    rename_field_at(desk, "f-lock", "lock");
    CHECK(shown_type(desk.state)->fields[1].formerly == Names{});
}

TEST_CASE("a name that is empty or in use is refused") {
    CaveDesk desk;
    rename_field_at(desk, "f-lock", "gold");
    CHECK(desk.state.notice.text == R"(Another field is called "gold".)");
    rename_field_at(desk, "f-lock", "");
    CHECK(desk.state.notice.text == "A field needs a name.");
    CHECK_FALSE(step_to_undo(desk.state).has_value());
}

TEST_CASE("an entity that is given a type becomes its kind, and one that loses it keeps its values") {
    CaveDesk desk;
    run_at(desk, [](EditorState& state) { set_entity_type(state.document(), {{"flag"}}, "t-slime"); });
    CHECK(typed_line(desk, "flag") == R"({"id": "flag", "kind": "enemy", "type": "Slime", "position": [-200, -24]})");
    run_at(desk, [](EditorState& state) { set_entity_type(state.document(), {{"flag"}}, ""); });
    CHECK(has(typed_line(desk, "flag"), R"("kind": "enemy", "position": [-200, -24], "radius": 16, "speed": 30, )"));

    desk.act("type.stop_using");
    const Level alone = read_level(desk.text(), desk.state.document().path()).value().level;
    CHECK(alone.entities().find("slime")->as<Enemy>()->speed == 30);
    CHECK(items_of(alone, "plain-chest", "gold") == FieldItems{10.0});
    CHECK(type_name(*alone.entities().find("plain-chest")) == "Chest");
}

TEST_CASE("a type's points and radii have handles") {
    CaveDesk desk;
    desk.select({{"quick-slime"}});
    desk.drag(desk.handle("home"), {400 - 48, -16 - 32});
    CHECK(items_of(desk.level(), "quick-slime", "home") == FieldItems{Vec2{-48, -32}});
    desk.drag(desk.handle("sight"), {400, -16 - 160});
    CHECK(items_of(desk.level(), "quick-slime", "sight") == FieldItems{160.0});
    desk.drag({400 + 96, -32}, {400 + 128, -64});
    CHECK(items_of(desk.level(), "quick-slime", "route") == FieldItems{Vec2{32, 0}, Vec2{128, -48}});

    desk.select({{"slime"}});
    desk.drag(desk.handle("route point"), {300, -16 - 64});
    CHECK(items_of(desk.level(), "slime", "route") == FieldItems{Vec2{0, -64}});
}

TEST_CASE("a copy's references lead to the copies, and a deletion drops them") {
    CaveDesk desk;
    desk.select({{"rich-chest"}, {"slime"}});
    desk.act("edit.duplicate");
    std::map<std::string_view, std::string> copies;
    for (const Entity* copy : entities_of(desk.level(), desk.state.document().selection()))
        copies[type_name(*copy)] = copy->id;
    CHECK(items_of(desk.level(), copies["Chest"], "guards") == texts({copies["Slime"].c_str(), "quick-slime"}));
    CHECK_FALSE(has(typed_line(desk, copies["Slime"]), "speed"));
    desk.select({{"slime"}});
    desk.act("edit.delete");
    CHECK(items_of(desk.level(), "rich-chest", "guards") == texts({"quick-slime"}));
}

TEST_CASE("what is pasted or unpacked brings its types to a level with none, and keeps its values in one with others") {
    CaveDesk desk;
    desk.select({{"slime"}});
    desk.act("edit.copy");
    desk.open(desk.scratch.write(
        "bare.level.json",
        level_text(R"("entities": [{"id": "v", "kind": "instance", "prefab": "vault.prefab.json"}])")));
    desk.act("edit.paste_in_place");
    CHECK(desk.level().settings().types->path == "game.types.json");
    CHECK_FALSE(has(write_entity(desk.selected()), "speed"));
    desk.act("edit.undo");
    desk.select({{"v"}});
    desk.act("prefab.unpack");
    CHECK(has(desk.text(), R"("types": "game.types.json")"));
    CHECK_FALSE(has(desk.text(), "speed"));

    desk.scratch.write("other.types.json", write_types({}, ""));
    desk.open(desk.scratch.write("other.level.json", level_text(R"("types": "other.types.json")")));
    desk.act("edit.paste_in_place");
    CHECK(has(write_entity(desk.selected()), R"("speed": 30)"));
}

TEST_CASE("each problem of a typed value has a fix") {
    CaveDesk desk;
    const std::vector<std::pair<Property, std::string>> cases{
        {{"gold", Property::Type::integer, 5000.0}, "Set it to 999"},
        {{"gold", Property::Type::plain, std::string("12")}, "Set it to 12"},
        {{"gold", Property::Type::plain, true}, "Use the default"},
        {{"lock", Property::Type::plain, std::string("irn")}, R"(Use "iron")"},
        {packed("guards", {ValueType::entity, true, texts({"flag", "slime"})}), "Drop the link"},
        {packed("guards", {ValueType::entity, true, texts({"ghost"})}), "Drop the link"},
    };
    for (const auto& [property, label] : cases) {
        set_typed_property(desk, "plain-chest", property);
        CHECK(mend_only_problem(desk) == label);
    }

    desk.select({{"plain-chest"}});
    desk.set("type", std::string("Chets"));
    CHECK(mend_only_problem(desk) == R"(Use "Chest")");
    desk.set("type", std::string("Slime"));
    CHECK(mend_only_problem(desk) == "Change its kind to enemy");
    CHECK(desk.entity("plain-chest").as<Enemy>()->speed == 30);
}

TEST_CASE("after any edits of a type, what is saved is what is shown, and undo returns every file to its first bytes") {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        CaveDesk desk;
        for (int step = 0; step < 12; ++step) {
            run_at(desk, [&](EditorState& state) {
                edit_types(state, "Edit", [&](TypeSet& types) {
                    change_chest_at_random(random, types);
                    return Result<>();
                });
            });
            if (random() % 3 > 0) continue;
            desk.act("file.save");
            CHECK(load_level(desk.state.document().path()).value().level == desk.level());
        }
        while (step_to_undo(desk.state)) desk.act("edit.undo");
        desk.act("file.save");
        for (const std::string name : {"cave.level.json", "vault.prefab.json", "game.types.json"})
            CHECK(desk.scratch.read(name) == files::read(cave_file(name)));
    }
}

namespace {

/// One slime, whose one field has a name, and perhaps a former one.
void write_slime_game(const Scratch& folder, const std::string& naming, const std::string& properties) {
    folder.write("game.types.json", R"({"format": "apsis-types", "version": 1, "types": [
        {"id": "t", "name": "Slime", "extends": "enemy", "fields": [{"id": "f", "type": "int", )" +
                                        naming + "}]}]}");
    folder.write("a.level.json", level_text(R"("types": "game.types.json", "gravity": [0, 1500], "entities": [
        {"id": "start", "kind": "spawn"}, {"id": "flag", "kind": "goal", "position": [300, 0]},
        {"id": "s", "kind": "enemy", "type": "Slime", "position": [100, 0], "properties": {)" +
                                            properties + "}}]"));
}

constexpr const char* renamed_to_health = R"("name": "health", "formerly": ["hp"])";

}  // namespace

TEST_CASE("a field that is renamed outside is no conflict with an unsaved value") {
    Desk desk;
    write_slime_game(desk.scratch, R"("name": "hp")", R"("hp": 3)");
    desk.open(desk.scratch.path("a.level.json"));
    set_typed_property(desk, "s", {"hp", Property::Type::integer, 4.0});
    desk.act("file.save");
    set_typed_property(desk, "s", {"hp", Property::Type::integer, 11.0});
    write_slime_game(desk.scratch, renamed_to_health, R"("hp": 4)");
    desk.editor.look_at_disk();
    CHECK(desk.state.dialogs.prompts.empty());
    CHECK(desk.entity("s").properties == Properties{{"health", Property::Type::integer, 11.0}});
}

TEST_CASE("a value under a field's former name, beside one under its new name, is a problem") {
    Desk desk;
    write_slime_game(desk.scratch, renamed_to_health, R"("health": 7, "hp": 9)");
    desk.open(desk.scratch.path("a.level.json"));
    CHECK(mend_only_problem(desk) == R"(Use the value of "hp")");
    CHECK(desk.entity("s").properties == Properties{{"health", Property::Type::integer, 9.0}});
}
