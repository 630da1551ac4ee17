#include <sys/stat.h>
#include <unistd.h>
#include <chrono>
#include <clocale>
#include <filesystem>
#include "core/level/kind_fields.h"
#include "editor/commands/problem_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/document/edits.h"
#include "editor/document/expression.h"
#include "editor/document/property_edits.h"
#include "editor/document/sprite_edits.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

namespace fs = std::filesystem;

/// While it lives, a folder cannot be written to, even by tests that run as root.
struct ReadOnly {
    explicit ReadOnly(std::string path) : folder(std::move(path)) {
        chmod(folder.c_str(), 0555);
        if (getuid() == 0) REQUIRE(seteuid(65534) == 0);
    }
    ~ReadOnly() {
        CHECK(seteuid(getuid()) == 0);
        chmod(folder.c_str(), 0755);
    }

    std::string folder;
};

/// With as many bytes as before, and an older date.
void replace_from_outside(const Desk& desk, const std::string& name, const std::string& old_text,
                          const std::string& new_text) {
    std::string text = desk.scratch.read(name);
    const std::string path = desk.scratch.write(name, text.replace(text.find(old_text), old_text.size(), new_text));
    fs::last_write_time(path, fs::last_write_time(path) - std::chrono::hours(999));
}

Level wired_level() {
    Level level = flat({spawn_at(),
                        {"g", Ground{"own"}, {0, 0}},
                        {"b", Button{}, {64, -3}},
                        {"d", Door{}, {192, -48}},
                        wire("w", {{"b"}, {"d"}, Logic::all, false, 0.5})});
    change_settings(level, [](Settings& settings) { settings.sprites["own"] = {"", {256, 64}, {{{0, 0}, {256, 0}}}}; });
    return level;
}

/// Unlike the default, and within the field's range.
Value another_value(const FieldInfo& field, const Value& old) {
    const double number = std::lerp(std::max(field.range.min, -7.0), std::min(field.range.max, 77.0), 1.0 / 3);
    Points points{{0.1, -1e-7}, {100.0 / 3, 2}, {5, 99'999.5}};
    switch (field.type) {
        case FieldType::boolean: return !std::get<bool>(old);
        case FieldType::number: return number;
        case FieldType::integer: return -3.0;
        case FieldType::text: return std::string(field.meaning == Meaning::color ? "#0a1b2c" : "50%s ##x Уровень é");
        case FieldType::choice: return Choice{static_cast<int>(field.choices.size()) - 1};
        case FieldType::vector: return Vec2{number, number + 0.25};
        case FieldType::rect: return Rect{{-1.5, 2}, {30.25, 40}};
        case FieldType::points: return points;
        case FieldType::point_lists: return PointLists{points, points};
        case FieldType::names: return Names{"blue"};
        case FieldType::wave: return Wave{-3.5, 0.1};
        case FieldType::tile_map: return TileMap({{.color = "#0a1b2c"}}, {{{-1, 2}, 0, {.y = true}}});
        case FieldType::grants: return SharedValue<Grants>::of({{.air_jumps = 2}, {"air_jumps", "jump.height"}});
        case FieldType::keys: break;
    }
    return CurveKeys{{0, 0, 1, 2, 0.1, 0.9, true, Tangents::broken}, {1, 1}};
}

template <class Owner>
void set_every_field(Fields<Owner> fields, Owner& owner) {
    for (const Field<Owner>& field : fields) assign(owner, field, another_value(field, field.get(owner)));
    if constexpr (requires { owner.properties; }) {
        for (int sort = 0; sort < 7; ++sort)
            set_property_sort(owner.properties, "p" + std::to_string(sort), static_cast<PropertySort>(sort));
    }
}

}  // namespace

TEST_CASE("a save onto a full disk or a read-only folder leaves the old file whole, says why, and stays unsaved") {
    for (const bool full : {true, false}) {
        Desk desk(wired_level());
        desk.save_as("a");
        const std::string before = desk.scratch.read("a.level.json");
        desk.change();
        {
            std::optional<FullDisk> disk;
            std::optional<ReadOnly> folder;
            full ? static_cast<void>(disk.emplace(before.size() + 9))
                 : static_cast<void>(folder.emplace(desk.scratch.folder()));
            desk.key("Ctrl+S");
        }
        CHECK(has(desk.question(), full ? "File too large" : "Permission denied"));
        CHECK(desk.state.document().unsaved());
        CHECK(desk.scratch.read("a.level.json") == before);
    }
}

TEST_CASE("a file that is replaced from outside, with an older date, reloads if the level is clean") {
    Desk desk(wired_level());
    desk.save_as("a");
    CHECK_FALSE(desk.editor.look_at_disk());
    replace_from_outside(desk, "a.level.json", "[64, -3]", "[96, -3]");
    CHECK(desk.editor.look_at_disk());
    CHECK(desk.entity("b").position.x == 96);
    CHECK(!desk.state.document().unsaved());
    CHECK(desk.state.dialogs.prompts.empty());
    CHECK_FALSE(desk.editor.look_at_disk());
    desk.key("Ctrl+Z");
    CHECK(desk.entity("b").position.x == 64);
    CHECK(desk.state.document().unsaved());
}

TEST_CASE("if the level is not clean the two are merged, at the next look or at a save, and nothing is asked") {
    for (const bool noticed : {true, false}) {
        Desk desk(wired_level());
        desk.save_as("a");
        desk.change();
        replace_from_outside(desk, "a.level.json", "[64, -3]", "[96, -3]");
        if (noticed) {
            desk.editor.look_at_disk();
            CHECK(desk.entity("b").position.x == 96);
            CHECK(desk.state.document().unsaved());
            CHECK_FALSE(desk.editor.look_at_disk());
        }
        desk.key("Ctrl+S");
        CHECK(desk.question() == "");
        CHECK(has(desk.scratch.read("a.level.json"), "[96, -3]"));
        CHECK(has(desk.scratch.read("a.level.json"), "pickup"));
    }
}

TEST_CASE("a file that is removed or damaged from outside takes nothing away") {
    Desk desk(wired_level());
    const std::string path = desk.save_as("a");
    desk.scratch.write("a.level.json", "<<<<<<< ours");
    desk.editor.look_at_disk();
    CHECK(has(desk.state.notice.text, "cannot be read"));
    desk.answer_with("Not now");
    files::remove(path);
    desk.editor.look_at_disk();
    CHECK(desk.state.document().unsaved());
    CHECK(desk.level() == wired_level());
    desk.key("Ctrl+S");
    CHECK(desk.scratch.read("a.level.json") == desk.text());
    CHECK(!desk.state.document().unsaved());
}

TEST_CASE("every field of every kind is set, saved and reopened, and nothing changes") {
    Desk desk;
    Settings settings{.folder = files::absolute(desk.scratch.folder())};
    set_every_field(settings_fields(), settings);
    set_every_field(player_fields(), settings.player);
    set_every_field(jump_fields(), settings.player.jump);
    set_every_field(sprite_fields(), settings.sprites["é"]);
    set_every_field(layer_fields(), settings.layers.emplace_back());
    std::vector<Entity> entities;
    for (const KindInfo& kind : known_kinds()) {
        Entity& entity = entities.emplace_back(kind.blank);
        entity.id = kind.key;
        set_every_field(fields_of(entity), entity);
    }
    const Level level = with_shared_files_read({settings, entities});
    desk.state.document().commit("Set", {level});
    const std::string path = desk.save_as("all");
    desk.key("Ctrl+W");
    desk.open(path);
    CHECK(desk.level() == level);
}

TEST_CASE(
    "a duplicated pair is wired to itself, a lone button keeps its door, and a paste elsewhere links nothing by "
    "accident") {
    Desk desk(wired_level());
    desk.select({{"b"}, {"d"}});
    desk.key("Ctrl+D");
    REQUIRE(desk.wires().size() == 2);
    const Selection copies = desk.state.document().selection();
    for (const Wire& each : desk.wires()) {
        CHECK(copies.contains({each.from.at(0)}) == copies.contains({each.to.at(0)}));
        CHECK(each.delay == 0.5);
    }
    desk.key("Ctrl+Z");
    desk.select({{"b"}, {"g"}});
    desk.key("Ctrl+C");
    desk.key("Ctrl+V");
    REQUIRE(desk.wires().size() == 1);
    CHECK(desk.wires()[0].from.size() == 2);
    CHECK(desk.wires()[0].to == Names{"d"});
    CHECK(desk.level().settings().sprites.size() == 1);

    // The other level has the same ids, and another sprite of the same name.
    Level other = wired_level();
    change_sprite(other, "own", [](Sprite& sprite) { sprite.size.y = 9; });
    open_tab(desk.state, Document({other}));
    desk.key("Ctrl+V");
    CHECK(desk.wires() == std::vector{*other.entities().find("w")->as<Wire>()});
    CHECK(desk.level().settings().sprites.at("own 2") == wired_level().settings().sprites.at("own"));
    CHECK(has(desk.text(), R"("sprite": "own 2")"));
    desk.key("Ctrl+V");
    CHECK(desk.level().settings().sprites.size() == 2);
}

TEST_CASE("what is cut and pasted in place is as it was, wires and ids too") {
    for (const Selection& cut : {Selection{{"d"}}, Selection{{"b"}, {"d"}}}) {
        Desk desk(wired_level());
        desk.select(cut);
        desk.key("Ctrl+X");
        CHECK(desk.wires().empty());
        desk.key("Ctrl+Shift+V");
        CHECK(desk.level() == wired_level());
    }
}

TEST_CASE("a clipboard that holds something else, or is damaged, changes nothing") {
    Desk desk(wired_level());
    for (const char* text : {"", "hello", R"({"format": "apsis-prefab", "version": 1, "entities": [{"id": 3}]})"}) {
        desk.clipboard = text;
        desk.state.notice = {};
        desk.key("Ctrl+V");
        CHECK(desk.state.notice.is_error);
        CHECK(!desk.state.document().unsaved());
    }
}

TEST_CASE("deleting a wired door mends the wire, and undo restores it") {
    Level level = wired_level();
    level.put({"e", Door{}, {400, -48}});
    change_entity(level, {"w"}, [](Entity& e) { e.as<Wire>()->to.emplace_back("e"); });
    Desk desk(level);
    desk.click({192, -80});
    desk.key("Delete");
    CHECK(desk.wires().at(0).to == Names{"e"});
    desk.key("Ctrl+Z");
    CHECK(desk.level() == level);
}

TEST_CASE("a comma or a point marks the decimals under a locale that uses a comma") {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    // The C library's locale can be changed only where one is installed.
    static_cast<void>(std::setlocale(LC_NUMERIC, "de_DE.UTF-8"));
    CHECK(evaluate("1,5") == 1.5);
    CHECK(evaluate("1.5") == 1.5);
    CHECK(evaluate("3*0,5") == 1.5);
    CHECK(has(write_level(flat({spawn_at({1.5, 0})})), "[1.5, 0]"));
    std::locale::global(before);
}

TEST_CASE("paths stay right through Save As and a move of the project, and a missing picture can be relinked") {
    Desk desk;
    desk.scratch.write("Проект é/50%s ##x/keep", "");
    desk.save_as("Проект é/a");
    desk.save_as("50%s ##x/b");
    CHECK(has(desk.scratch.read("Проект é/50%s ##x/b.level.json"), R"("../sprites/flat.png")"));
    desk.key("Ctrl+W");
    fs::rename(desk.scratch.path("Проект é"), desk.scratch.path("moved"));
    desk.open(desk.scratch.path("moved/50%s ##x/b.level.json"));
    const auto is_missing = [](const Problem& problem) { return problem.code == "missing_image"; };
    CHECK(std::ranges::none_of(desk.problems(), is_missing));

    fs::rename(desk.scratch.path("moved/sprites"), desk.scratch.path("moved/art"));
    CHECK(desk.editor.look_at_disk());
    const Shapes look = look_of({.kind = Ground{"flat"}}, desk.level().settings());
    CHECK(!look.empty());
    CHECK(std::ranges::none_of(look, [](const Shape& shape) { return std::holds_alternative<Picture>(shape); }));
    const auto problem = std::ranges::find_if(desk.problems(), is_missing);
    REQUIRE(problem != desk.problems().end());
    desk.editor.run(remedy_for(*problem, desk.level())->run);
    desk.choose("../art/flat.png");
    desk.key("Ctrl+S");
    CHECK(has(desk.scratch.read("moved/50%s ##x/b.level.json"), R"("../art/flat.png")"));
}

TEST_CASE("playing, pushing crates about, stopping and saving leaves the file unchanged") {
    Desk desk(flat({spawn_at(), floor_block(), {"c", Crate{}, {60, -17}}}));
    desk.save_as("a");
    const std::string before = desk.scratch.read("a.level.json");
    desk.key("F5");
    desk.state.play()->control({{1, 0}});
    for (int i = 0; i < 30; ++i) desk.editor.advance(0.05);
    CHECK(desk.state.play()->state().dynamic.props.at(0).position.x > 100);
    desk.key("F5");
    desk.key("Ctrl+S");
    CHECK(desk.scratch.read("a.level.json") == before);
}
