#include <random>

#include "apsis/apsis.h"
#include "core/base/paths.h"
#include "core/check/check.h"
#include "core/check/checker.h"
#include "core/level/kind_fields.h"
#include "core/level/links.h"
#include "core/level/reshape.h"
#include "core/level/settle.h"
#include "core/scene/looks.h"
#include "tests/support/levels.h"
#include "tests/support/typed_cave.h"

using namespace apsis;
using namespace apsis::test;

namespace {

using Replacements = std::vector<std::pair<std::string, std::string>>;

std::string cave_text(const std::string& name, const Replacements& replacements = {}) {
    std::string text = files::read(cave_file(name)).value();
    for (const auto& [old, with] : replacements) {
        REQUIRE(has(text, old));
        text.replace(text.find(old), old.size(), with);
    }
    return text;
}

/// Reads the fixture's files, but for its types file, in which some text is replaced.
files::Reader with_types_changed(const Replacements& replacements) {
    return [text = cave_text("game.types.json", replacements)](const std::string& path) {
        return path.ends_with(paths::types_ending) ? text : files::read(path);
    };
}

Level cave_with(const Replacements& in_level, const Replacements& in_types = {}) {
    return read_level(cave_text("cave.level.json", in_level), cave_file(), level_format, with_types_changed(in_types))
        .value()
        .level;
}

Level with_typed_edit(const Level& level, const std::string& id, const std::function<void(Entity&)>& change) {
    Entity entity = *level.entities().find(id);
    change(entity);
    Level after = level;
    after.put(entity);
    return settled(level, after);
}

std::string line_of_entity(const Level& level, const std::string& id) {
    return write_entity(*level.entities().find(id));
}

double speed_of_slime(const Level& level, const std::string& id) {
    return level.entities().find(id)->as<Enemy>()->speed;
}

Names type_problem_codes(const Level& level) {
    Names codes;
    for (const Problem& problem : check_level(level)) codes.push_back(problem.code);
    return codes;
}

std::string types_error(const std::string& types) {
    const Result<TypeSet> read = read_types(R"({"format": "apsis-types", "version": 1, "types": )" + types + "}", "t");
    return read ? "" : read.error().message;
}

FieldItem random_item(std::mt19937& random, const TypeField& field) {
    const auto pick = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
    switch (field.type) {
        case ValueType::number: return pick(400) / 4.0;
        case ValueType::integer: return static_cast<double>(pick(20));
        case ValueType::boolean: return pick(2) == 0;
        case ValueType::point: return Vec2{pick(9) * 16.0, pick(3) * -0.5 + 0.0};
        case ValueType::color: return std::string(pick(2) == 0 ? "" : "#102030");
        case ValueType::file: return std::string(pick(2) == 0 ? "" : "art/slime.png");
        case ValueType::entity: return std::string(pick(2) == 0 ? "slime" : "vault/guard");
        case ValueType::choice: return field.values[random() % field.values.size()].name;
        case ValueType::text: break;
    }
    return std::array<std::string, 4>{"", "map", "a \"b\"\t\\ é", "[1, 2]"}[random() % 4];
}

void edit_typed_at_random(std::mt19937& random, Entity& entity) {
    const EntityType& type = *type_of(entity);
    const TypeField& field = type.fields[random() % type.fields.size()];
    const Field<Entity>& sized = *find_field(fields_of(entity), entity.is<Enemy>() ? "speed" : "size");
    const double amount = 30.0 * static_cast<double>(random() % 3);
    switch (random() % 5) {
        case 0: return revert_property(entity, field.name);
        case 1: return revert_field(entity, sized);
        case 2: return sized.set(entity, entity.is<Enemy>() ? Value(amount) : Value(Vec2{amount, amount}));
        default:
            change_items(entity, field.name, [&](FieldItems& items) {
                items.resize(field.is_list ? random() % 3 : 1);
                for (FieldItem& item : items) item = random_item(random, field);
            });
    }
}

}  // namespace

TEST_CASE("the fixture of types is sound, and saves as it is") {
    CHECK(type_problem_codes(typed_cave()) == Names{});
    CHECK(write_level_for(typed_cave(), cave_file()) == cave_text("cave.level.json"));
    const std::string path = cave_file("game.types.json");
    CHECK(write_types(read_types(cave_text("game.types.json"), path).value(), path) == cave_text("game.types.json"));
    CHECK(write_types(read_types(cave_text("game.types.json"), "").value(), "") == cave_text("game.types.json"));
}

TEST_CASE("an entity has its type's defaults, but for its own values") {
    const Level level = typed_cave();
    CHECK(speed_of_slime(level, "slime") == 30);
    CHECK(speed_of_slime(level, "quick-slime") == 60);
    CHECK(speed_of_slime(level, "vault/guard") == 30);
    CHECK(level.entities().find("plain-chest")->as<Marker>()->size == Vec2{32, 24});
    CHECK(level.entities().find("rich-chest")->as<Marker>()->size == Vec2{});
    CHECK(level.entities().find("plain-chest")->color == "#ffd866");
    CHECK(items_of(level, "plain-chest", "loot") == texts({"map"}));
    CHECK(items_of(level, "plain-chest", "note") == FieldItems{files::absolute(cave_file("art/note.txt"))});
    CHECK(items_of(level, "vault/chest", "gold") == FieldItems{500.0});
    CHECK(items_of(level, "vault/chest", "lock") == texts({"iron"}));
    CHECK(items_of(level, "vault/chest", "guards") == texts({"vault/guard"}));
    CHECK(display_name(*level.entities().find("slime")) == "Slime");
}

TEST_CASE("a changed default reaches every entity that has no value of its own, even one that equals the old default") {
    const Level level = with_shared_files_read(
        typed_cave(),
        with_types_changed({{R"("speed": 30)", R"("speed": 45)"}, {R"("default": 10)", R"("default": 7)"}}));
    CHECK(speed_of_slime(level, "slime") == 45);
    CHECK(speed_of_slime(level, "vault/guard") == 45);
    CHECK(speed_of_slime(level, "quick-slime") == 60);
    CHECK(items_of(level, "plain-chest", "gold") == FieldItems{7.0});
    CHECK(items_of(level, "rich-chest", "gold") == FieldItems{10.0});
    CHECK(write_level(level) == cave_text("cave.level.json"));
}

TEST_CASE("an edit makes a value the entity's own until it is reverted") {
    const std::string plain = line_of_entity(typed_cave(), "slime");
    Level level = with_typed_edit(typed_cave(), "slime", [](Entity& e) { e.as<Enemy>()->speed = 5; });
    level = with_typed_edit(level, "slime", [](Entity& e) { e.as<Enemy>()->speed = 30; });
    CHECK(has(line_of_entity(level, "slime"), R"("speed": 30)"));
    level = with_typed_edit(level, "slime", [](Entity& e) { revert_field(e, *find_field(fields_of(e), "speed")); });
    CHECK(line_of_entity(level, "slime") == plain);
}

TEST_CASE("a level whose types file is missing or broken has a problem, and loses nothing") {
    const files::Reader missing = [](const std::string& path) -> Result<std::string> {
        return path.ends_with(paths::types_ending) ? fail("It is gone.") : files::read(path);
    };
    for (const files::Reader& reader : {missing, with_types_changed({{"[", "<"}})}) {
        const Level opened = read_level(cave_text("cave.level.json"), cave_file(), level_format, reader).value().level;
        const Level followed = with_shared_files_read(typed_cave(), reader);
        CHECK(type_problem_codes(opened) == Names{"unreadable_file"});
        CHECK(write_level(opened) == cave_text("cave.level.json"));
        CHECK(write_level(followed) == cave_text("cave.level.json"));
        CHECK(with_shared_files_read(followed, files::read_named) == typed_cave());
    }
}

TEST_CASE("former names still read rightly, in entities and in overrides") {
    const Level level = cave_with({{R"("type": "Chest", "size")", R"("type": "Box", "size")"},
                                   {R"({"gold")", R"({"coins")"},
                                   {R"("lock": "iron", )", R"("lock": "metal", )"},
                                   {R"({"lock": "iron"})", R"({"lock": "metal"})"}});
    CHECK(write_level(level) == cave_text("cave.level.json"));
}

TEST_CASE("an open level follows a rename and its undoing by ids alone") {
    const Level renamed =
        with_shared_files_read(typed_cave(), with_types_changed({{R"("name": "Chest")", R"("name": "Crate")"},
                                                                 {R"("name": "lock")", R"("name": "latch")"},
                                                                 {R"("name": "iron")", R"("name": "steel")"}}));
    CHECK(type_name(*renamed.entities().find("rich-chest")) == "Crate");
    CHECK(items_of(renamed, "rich-chest", "latch") == texts({"steel"}));
    CHECK(items_of(renamed, "rich-chest", "lock") == FieldItems{});
    CHECK(write_level(with_shared_files_read(renamed, files::read_named)) == cave_text("cave.level.json"));

    const Level in_override =
        with_shared_files_read(typed_cave(), with_types_changed({{R"("name": "lock")", R"("name": "latch")"}}));
    CHECK(has(line_of_entity(in_override, "vault"), R"({"latch": "iron"})"));
}

TEST_CASE("a rename onto a hand-typed property's name keeps both values") {
    const Level level =
        with_shared_files_read(typed_cave(), with_types_changed({{R"("name": "lock")", R"("name": "owner")"}}));
    CHECK(items_of(level, "rich-chest", "owner") == texts({"king"}));
    CHECK(items_of(level, "rich-chest", "lock") == texts({"iron"}));
}

TEST_CASE("a type takes up a marker's hand-typed properties, where that loses nothing") {
    const auto with_properties = [](const std::string& properties) {
        return cave_with({{R"("type": "Chest"})", R"("type": "Chest", "properties": )" + properties + "}"}});
    };
    const Level level = with_properties(R"({"glow": "#ff0000", "gold": 5, "guards": "slime"})");
    CHECK(type_problem_codes(level) == Names{});
    CHECK(has(line_of_entity(level, "plain-chest"), R"("gold": {"type": "int", "value": 5})"));
    CHECK(has(line_of_entity(level, "plain-chest"), R"("guards": {"type": "entity_list", "value": ["slime"]})"));

    const Level unfit = with_properties(R"({"gold": 5.5})");
    CHECK(type_problem_codes(unfit) == Names{"wrong_value_type"});
    CHECK(items_of(unfit, "plain-chest", "gold") == FieldItems{5.5});
}

TEST_CASE("a level that names no types reads and writes its markers as the release did") {
    const Level level =
        parsed(R"("types": 3, "entities": [{"id": "m", "kind": "marker", "type": "Chest", "size": [0, 0]},
                                  {"id": "s", "kind": "spawn", "type": "x"}, {"id": "z", "kind": "enemy", "type": 4}])");
    CHECK(*level.entities().find("m") == Entity{"m", Marker{"Chest"}});
    CHECK(line_of_entity(level, "s") == R"({"id": "s", "kind": "spawn", "type": "x"})");
    CHECK(line_of_entity(level, "z") == R"({"id": "z", "kind": "enemy", "type": 4})");
    CHECK(has(write_level(level), R"("types": 3)"));
}

TEST_CASE("each fault of a typed entity or of a type has its problem") {
    const std::vector<std::tuple<Replacements, Replacements, Names>> cases{
        {{{R"("value": 10)", R"("value": 1000)"}}, {}, {"out_of_range"}},
        {{{R"("lock": "iron", )", R"("lock": "wood", )"}}, {}, {"unknown_choice"}},
        {{{R"(["slime", )", R"(["flag", )"}}, {}, {"bad_target"}},
        {{{R"(["slime", )", R"(["ghost", )"}}, {}, {"missing_entity"}},
        {{{R"("type": "Chest"})", R"("type": "Chset"})"}}, {}, {"unknown_type"}},
        {{{R"("type": "Chest"})", R"("type": "Waypoint"})"}}, {}, {}},
        {{{R"("kind": "goal")", R"("kind": "goal", "type": "Exit")"}}, {}, {"unknown_type"}},
        {{{R"("type": "Chest"})", R"("type": "Slime"})"}}, {}, {"wrong_kind"}},
        {{}, {{R"("refers_to")", R"("required": true, "refers_to")"}}, {"missing_value"}},
        {{}, {{R"("default": 96)", R"("default": -1)"}}, {"out_of_range"}},
        {{},
         {{R"("name": "secret")", R"("name": "glow")"}},
         {"duplicate_name", "wrong_value_type", "wrong_value_type", "wrong_value_type"}},
        {{}, {{R"("icon": "chest")", R"("icon": "chets")"}}, {"unknown_icon"}},
        {{}, {{R"("speed": 30)", R"("sped": 30)"}}, {"unknown_field"}},
        {{}, {{"art/slime.png", "art/gone.png"}}, {"missing_image"}},
    };
    for (const auto& [in_level, in_types, codes] : cases)
        CHECK(type_problem_codes(cave_with(in_level, in_types)) == codes);
}

TEST_CASE("a types file that cannot be used says where and why") {
    CHECK(has(types_error(R"([{"extends": "enemy"}])"), R"(entry 1: it has no "name".)"));
    CHECK(has(types_error(R"([{"name": "A", "extends": "wire"}])"), R"(field "extends": must be )"));
    CHECK(has(types_error(R"([{"name": "A", "fields": [{"name": "b"}]}])"), R"(it has no "type".)"));
    CHECK(has(types_error(R"([{"name": "A", "fields": [{"name": "b", "type": "float"}]}])"), "must be number, int, "));
    CHECK(has(types_error(R"([{"name": "A", "fields": [{"name": "b", "type": "int", "default": 0.5}]}])"),
              R"(field "default": must be a whole number)"));
    CHECK(types_error(R"([{"name": "A", "fields": [{"name": "b", "type": "enum", "values": ["x", "y"]}]}])") == "");
}

TEST_CASE("defaults that would fill the memory are refused, and the level is kept") {
    std::string markers;
    for (int i = 0; i < 5000; ++i)
        markers += R"({"id": "m)" + std::to_string(i) + R"(", "kind": "marker", "type": "Chest"}, )";
    const Level level = cave_with({{R"({"id": "flag")", markers + R"({"id": "flag")"}},
                                  {{R"(["map"])", "[\"" + std::string(250'000, 'x') + "\"]"}});
    CHECK(has(level.settings().types->error, "pass the limit of 1 GiB"));
    CHECK(items_of(level, "rich-chest", "lock") == texts({"iron"}));
}

TEST_CASE("references in a list follow a change of id, and drop what is deleted") {
    Level level = typed_cave();
    rewrite_references(level, [](const std::string& id) { return id == "slime" ? "" : "new-" + id; });
    CHECK(items_of(level, "rich-chest", "guards") == texts({"new-quick-slime"}));
}

TEST_CASE("moving a level mends its own files, and leaves those that follow the type") {
    const Level level = with_typed_edit(typed_cave(), "rich-chest", [](Entity& entity) {
        set_property(entity.properties, packed("maps", {ValueType::file, true, texts({"art/note.txt"})}));
    });
    const Level moved = moved_to(level, paths::join(level.settings().folder, "deeper"));
    CHECK(moved.settings().types->path == "../game.types.json");
    CHECK(items_of(moved, "rich-chest", "maps") == texts({"../art/note.txt"}));
    CHECK(line_of_entity(moved, "plain-chest") == line_of_entity(level, "plain-chest"));
}

TEST_CASE("points and radii follow a flip and a scale") {
    const Level level = with_typed_edit(typed_cave(), "quick-slime", [](Entity& entity) {
        flip_about(entity, entity.position, Axis::x, {});
        scale_about(entity, entity.position, {2, 2});
    });
    CHECK(items_of(level, "quick-slime", "route") == FieldItems{Vec2{-64, 0}, Vec2{-192, -32}});
    CHECK(items_of(level, "quick-slime", "home") == FieldItems{Vec2{-128, 0}});
    CHECK(items_of(level, "quick-slime", "sight") == FieldItems{192.0});
}

TEST_CASE("a type's picture is drawn in place of its kind's look") {
    const Level level = typed_cave();
    const Shapes shapes = look_of(*level.entities().find("slime"), level.settings());
    REQUIRE(shapes.size() == 1);
    CHECK(paths::file_name(std::get<Picture>(shapes.front()).path) == "slime.png");
    CHECK(std::get<Picture>(shapes.front()).frame.half == Vec2{16, 16});
}

TEST_CASE("after any edits, a typed level reads back as it was, with its types or without") {
    const files::Reader nothing = [](const std::string&) -> Result<std::string> { return fail("It is gone."); };
    const Names ids{"plain-chest", "rich-chest", "slime", "quick-slime", "vault/chest", "vault/guard"};
    for (unsigned seed = 1; seed <= 8; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        Level level = typed_cave();
        Checker checker;
        for (int step = 0; step < 25; ++step) {
            level =
                with_typed_edit(level, ids[random() % ids.size()], [&](Entity& e) { edit_typed_at_random(random, e); });
            const std::string text = write_level(level);
            CAPTURE(text);
            CHECK(read_level(text, cave_file()).value().level == level);
            CHECK(write_level(read_level(text, cave_file(), level_format, nothing).value().level) == text);
            CHECK(checker.problems(level) == check_level(level));
        }
    }
}

TEST_CASE("the runtime tells of the types, and of each entity's fields") {
    const Loaded<Simulation> cave = Simulation::load(cave_file());
    REQUIRE(cave.error == "");
    const std::vector<TypeView> types = cave->types();
    REQUIRE(types.size() == 2);
    CHECK(types[0].color == rgb(0xffd866));
    CHECK(types[0].fields[1].values == std::vector<std::string_view>{"open", "iron"});
    CHECK(types[1].kind == "enemy");
    CHECK(types[1].fields[2].is_list);
    CHECK(cave->entities_of_type("Slime").size() == 3);
    CHECK(cave->entities_of_type("Slime").front().type == "Slime");
    CHECK(cave->field("slime", "home") == FieldItems{Vec2{64, 0}});
    CHECK(cave->field("rich-chest", "guards") == texts({"slime", "quick-slime"}));
    CHECK(cave->field("rich-chest", "owner") == texts({"king"}));
    CHECK(cave->field("slime", "gold") == std::nullopt);
    CHECK(cave->field("nobody", "gold") == std::nullopt);
}
