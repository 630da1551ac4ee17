#include "core/base/files.h"
#include "core/base/overloaded.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/level/kind_fields.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// A value of the field's type that is no field's default.
Value unusual(const FieldInfo& field, const Value& usual) {
    switch (field.type) {
        case FieldType::boolean: return !std::get<bool>(usual);
        case FieldType::number: return 0.1 + 0.2;
        case FieldType::integer: return -7.0;
        case FieldType::text: return std::string("50%s ##x \"Štěpán\"\n星");
        case FieldType::choice: return Choice{static_cast<int>(field.choices.size()) - 1};
        case FieldType::vector: return Vec2{1.25, -1e-9};
        case FieldType::rect: return Rect{{1, 2}, {3, 4}};
        case FieldType::points: return Points{{1, 2}, {3, 4.5}};
        case FieldType::point_lists: return PointLists{{{1, 2}}, {{3, 4}, {5, 6}}};
        case FieldType::names: return Names{"b", "a"};
        case FieldType::wave: return Wave{7, 2.5};
        case FieldType::tile_map: return TileMap({{.color = "#0a1b2c"}}, {{{-1, 2}, 0, {.y = true}}});
        case FieldType::grants: return SharedValue<Grants>::of({{.air_jumps = 2}, {"air_jumps", "jump.height"}});
        case FieldType::keys: break;
    }
    return CurveKeys{{0.1, 0.2, 3, 4, 0.5, 0.6, true, Tangents::broken}};
}

template <class Owner>
void set_every_field(Fields<Owner> fields, Owner& owner) {
    for (const Field<Owner>& field : fields) field.set(owner, unusual(field, field.get(owner)));
}

}  // namespace

TEST_CASE("every field of every kind survives a save") {
    Settings settings{.folder = files::absolute(".")};
    set_every_field(settings_fields(), settings);
    set_every_field(player_fields(), settings.player);
    set_every_field(jump_fields(), settings.player.jump);
    set_every_field(sprite_fields(), settings.sprites["s"]);
    set_every_field(layer_fields(), settings.layers.emplace_back());
    Entities entities;
    for (const KindInfo& kind : known_kinds()) {
        Entity& entity = entities.emplace_back(kind.blank);
        entity.id = kind.key;
        set_every_field(fields_of(entity), entity);
    }
    const Level level = with_shared_files_read({settings, entities});
    const Result<LevelFile> read = read_level(write_level(level), "a");
    REQUIRE_MESSAGE(read.has_value(), read.error().message);
    CHECK(read->level == level);
}

TEST_CASE("the text is canonical: sorted, an entity a line, with defaults left out") {
    const Level level =
        parsed(R"("entities": [{"kind": "well", "radius": 100.0, "solid": true, "id": "b", "position": [1e2, -0.0]},
                                               {"id": "a", "kind": "spawn", "position": [0, 0]}], "gravity": [0, 0])");
    CHECK(write_level(level) == R"({
  "format": "apsis-level",
  "version": 1,
  "entities": [
    {"id": "a", "kind": "spawn"},
    {"id": "b", "kind": "well", "position": [100, 0], "solid": true}
  ]
}
)");
}

TEST_CASE("what is not understood is kept, at every depth") {
    const std::string text = write_level(parsed(
        R"("studio": {"z": 1.0, "a": 12345678901234567890}, "player": {"cape": 1, "jump": {"spin": 2, "keys": [{"note": 3}]}},
        "sprites": {"s": {"tag": 4}}, "layers": [{"id": "l", "tint": 5}], "properties": {"p": {"type": "vector", "value": [6]}},
        "entities": [{"id": "x", "kind": "dragon", "wings": [7, null]}, {"id": "x", "kind": "button", "mode": "sticky"},
                     {"kind": "line_well", "wave": {"phase": 8}}])"));
    for (const char* kept : {R"("studio": {"a": 12345678901234567890, "z": 1.0})", R"("cape": 1)", R"("spin": 2)",
                             R"("note": 3)", R"("tag": 4)", R"("tint": 5)", R"("value": [6])",
                             R"("kind": "dragon", "wings": [7, null])", R"("mode": "sticky")", R"("phase": 8)"}) {
        CHECK_MESSAGE(has(text, kept), kept);
    }
    CHECK(write_level(read_level(text, "a")->level) == text);
}

TEST_CASE("a level overrides its shared player file, and an override stays even where it equals it") {
    const Scratch scratch;
    scratch.write(
        "hero.player.json",
        R"({"format": "apsis-player", "version": 1, "run_speed": 300, "mass": 2, "jump": {"height": 50, "duration": 1}})");
    const std::string path =
        scratch.write("levels/a.level.json",
                      level_text(R"("player": {"base": "..\\hero.player.json", "mass": 2, "jump": {"height": 96}})"));
    const Level level = load_level(path)->level;
    const Player& player = level.settings().player;
    CHECK(player.run_speed == 300);
    CHECK(player.jump.height == 96);
    CHECK(player.jump.duration == 1);
    const std::string text = write_level(level);
    CHECK(has(text, "\"mass\": 2"));
    CHECK(has(text, "\"height\": 96"));
    CHECK(!has(text, "run_speed"));
    CHECK(!has(text, "duration"));
}

TEST_CASE("saving into another folder keeps every path leading to its file") {
    const Scratch scratch;
    scratch.write("art/set.sprites.json",
                  R"({"format": "apsis-sprites", "version": 1, "sprites": {"shared": {"image": "x.png"}}})");
    const std::string path = scratch.write(
        "a.level.json",
        level_text(R"("sprite_libraries": ["art/set.sprites.json"], "sprites": {"own": {"image": "art/y.png"}},
        "entities": [{"id": "s", "kind": "spawn", "properties": {"music": {"type": "file", "value": "tune.ogg"}}}])"));
    const std::string moved = scratch.write("уровни/b.level.json", "");
    REQUIRE(save_level(load_level(path)->level, moved).has_value());
    CHECK(has(scratch.read("уровни/b.level.json"), "\"../tune.ogg\""));
    const Settings settings = load_level(moved)->level.settings();
    CHECK(settings.resolve(settings.find_sprite("own")->image) == scratch.path("art/y.png"));
    CHECK(settings.resolve(settings.find_sprite("shared")->image) == scratch.path("art/x.png"));
}

TEST_CASE("the frozen files of format version 1 open whole, and still win") {
    for (const char* name : {"everything.level.json", "bundle"}) {
        CAPTURE(name);
        const Result<LevelFile> file = load_level(source_path("tests/fixtures/v1/") + "/" + name);
        REQUIRE_MESSAGE(file.has_value(), file.error().message);
        CHECK(check_level(file->level).empty());
        CHECK(files::read(file->path) == write_level(file->level));
        CHECK(file->level.settings().player.run_speed == 260);
        const RunResult run = run_replay(CompiledLevel(file->level),
                                         *load_replay(source_path("tests/fixtures/v1/everything.replay.json")));
        CHECK(run.state.won);
    }
}
