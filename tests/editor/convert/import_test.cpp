#include "core/base/files.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/level/geometry.h"
#include "editor/convert/maps/building/build_level.h"
#include "editor/convert/maps/building/wiring.h"
#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/read_game.h"
#include "tests/editor/command.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string map_fixture(const std::string& name) {
    return source_path("tests/fixtures/maps/" + name);
}

Imported imported_fixture(const std::string& name) {
    const Result<ForeignGame> map = read_game(map_fixture(name));
    REQUIRE_MESSAGE(map.has_value(), (map ? "" : map.error().message));
    Imported imported = build_level(*map, guess_choices(*map)).value();
    CHECK_FALSE(has_errors(check_level(imported.level)));
    return imported;
}

std::string refusal_of(const std::string& bytes, const std::string& path = map_fixture("made.tmx")) {
    const Result<Imported> imported =
        read_game(bytes, path).and_then([](const ForeignGame& map) { return build_level(map, guess_choices(map)); });
    return imported ? "" : imported.error().message;
}

std::string tmx_with(const std::string& inside, const std::string& orientation = "orthogonal") {
    return R"(<map orientation=")" + orientation +
           R"(" width="2" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" source="sets/tiles.tsx"/>)" +
           inside + "</map>";
}

bool any_has(const Names& lines, const std::string& part) {
    return std::ranges::any_of(lines, [&](const std::string& line) { return has(line, part); });
}

}  // namespace

TEST_CASE("every encoding of Tiled's gives the same tiles, from TMX and from JSON") {
    const std::vector<PlacedTile> wanted{{{0, 3}, 0, {.x = true}}, {{1, 0}, 1}, {{1, 1}, 1}, {{1, 2}, 1}, {{1, 3}, 1}};
    for (const auto& [name, layers] : {std::pair{"encodings.tmx", 6U}, {"encodings.tmj", 5U}}) {
        const ForeignGame map = read_game(map_fixture(name)).value();
        CHECK(map.maps.front().layers.size() == layers);
        CHECK(map.tiles == std::size_t{5} * layers);
        for (const ForeignLayer& layer : map.maps.front().layers) CHECK_MESSAGE(layer.tiles == wanted, layer.name);
        CHECK(map.maps.front().layers[0].faces[0].region == Rect{{16, 0}, {16, 16}});
    }
}

TEST_CASE("Tiled's groups, chunks, templates, flips, anchors and properties all count") {
    const Imported imported = imported_fixture("traps.tmx");
    const auto& [level, dropped, warnings] = imported;
    const auto entity = [&](const char* id) { return *imported.level.entities().find(id); };
    const Entity ground = entity("tiles");
    CHECK(ground.position == Vec2{104, 10});
    CHECK(ground.as<Tiles>()->opacity == 0.25);
    const PointLists rings = polygon_rings(ground, level.settings());
    REQUIRE_MESSAGE(rings.size() == 2,
                    "The slope's axes are swapped, so it meets the run at its top left corner alone.");
    const bool slope_first = rings[0].size() == 3;
    CHECK(Box::of(rings[slope_first ? 1 : 0]) == Box{{-24, 42}, {216, 58}});
    CHECK(std::ranges::is_permutation(rings[slope_first ? 0 : 1], Points{{216, 42}, {232, 42}, {232, 58}}));

    const Entity stone = entity("object1");
    CHECK(stone.position == Vec2{8, -84});
    CHECK(stone.angle == 90);
    CHECK(stone.name == "stone");
    // A template counts through its own tileset.
    CHECK(stone.as<Decor>()->region == Rect{{16, 0}, {16, 16}});
    CHECK(stone.properties == Properties{{"kept", {}, "yes"}, {"weight", Property::Type::integer, 4.0}});
    CHECK(entity("object7").as<Decor>()->flip_y);
    CHECK(entity("object7").position == Vec2{68, -68});
    CHECK(entity("object").as<Decor>()->opacity == 0);
    CHECK(entity("object8").as<Sign>()->text == "Hello");
    CHECK(entity("object6").as<Marker>()->type == "chest");
    CHECK(entity("object6").name == "a <b>");
    CHECK(entity("object6").properties == Properties{{"loot.rare", {}, true},
                                                     {"script", Property::Type::file, map_fixture("sets/stone.tx")},
                                                     {"tint", Property::Type::color, "#102030"},
                                                     {"words", {}, "two\nlines"}});
    CHECK(*entity("wire-object4").as<Wire>() == Wire{{"object3"}, {"object4"}});
    CHECK(any_has(dropped, "\"lost\""));
    CHECK(any_has(warnings, "absent.png"));
    CHECK_MESSAGE(Run(level, {{200, right}}).last().won,
                  "It plays at once: over the button, through the door, to the exit.");
}

TEST_CASE("LDtk's layouts, worlds, external levels, values, pivots and references all count") {
    const ForeignGame map = read_game(map_fixture("project.ldtk")).value();
    CHECK(map.tiles == 9);
    CHECK(map.objects == 2);
    CHECK(map.maps.size() == 3);
    const Imported imported = imported_fixture("project.ldtk");
    const auto& [level, dropped, warnings] = imported;
    const auto entity = [&](const char* id) { return *imported.level.entities().find(id); };
    CHECK(entity("one-level").position == Vec2{32, 32});
    CHECK(entity("two-level").position == Vec2{96, 32});
    CHECK(entity("three-level").position == Vec2{544, 64});
    CHECK(level.settings().layers.at(0).name == "Cells");
    CHECK(level.settings().layers.at(1).name == "Things");
    CHECK(entity("gate-000000001").position == Vec2{106, 40});
    CHECK(std::get<double>(property_named(entity("lever-00000001").properties, "spot.x")->value) == 26);
    CHECK(entity("wire-gate-000000001").as<Wire>()->from == Names{"lever-00000001"});
    // A ladder is not solid.
    CHECK(Box::of(polygon_rings(entity("one-level-tiles2"), level.settings()).at(0)) == Box{{0, 48}, {64, 64}});
    const TileMap cells = entity("one-level-tiles2").as<Tiles>()->map;
    CHECK(cells.at({3, 0}).size() == 3);
    CHECK(cells.box_of(cells.at({3, 1}).back()).min == Vec2{1.25, 3});
    CHECK(any_has(dropped, "\"Tile\""));
    CHECK(any_has(warnings, "3 separate levels"));
    CHECK(Run(level, {{30, {}}}).last().player.grounded());
}

TEST_CASE("a map that has been saved or typed another way is the same map") {
    const std::string typed =
        "\xEF\xBB\xBF// A \"note\r\n"
        R"({"orientation": "Orthogonal", "width": 1.0, "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "source": "sets\\tiles.tsx"}],
        "layers": [{"type": " TileLayer", "width": 1, "height": "1", "data": [2.0]}, {"type": "objectgroup", "objects": [{"id": 7.0}]}]})";
    const ForeignGame map = read_game(typed, map_fixture("typed.tmj")).value();
    CHECK(map.tiles == 1);
    CHECK(map.maps.front().layers.at(1).objects.at(0).id == "7");
}

TEST_CASE("bad and hostile maps are refused, each for its cause") {
    const Scratch scratch;
    const std::string loop = scratch.write("loop.tx", R"(<template><object template="loop.tx"/></template>)");
    const std::string whole = files::read(map_fixture("traps.tmx")).value();
    const auto layer = [](const std::string& size, const std::string& data) {
        return tmx_with("<layer " + size + "><data " + data + "</data></layer>");
    };
    const std::string two = R"(width="2" height="2")";
    std::string deep;
    for (int i = 0; i < 100; ++i) deep.insert(0, "<group>").append("</group>");
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {whole.substr(0, 600), "cut off"},
             {R"({"orientation": "orthogonal", "layers": [)", "cut off"},
             {"", "empty"},
             {tmx_with("", "isometric"), "isometric"},
             {tmx_with("", "hexagonal"), "hexagonal"},
             {tmx_with("", "staggered"), "isometric"},
             {layer(two, R"(encoding="csv">1,1,1)"), "cut off"},
             {layer(two, R"(encoding="csv">1,1,x,1)"), "no tile's number"},
             {layer(two, R"(encoding="base64" compression="zlib">eJxj)"), "damaged or cut off"},
             {layer(two, R"(encoding="base64">!!)"), "base64"},
             {layer(R"(width="2000000000" height="2000000000")", R"(encoding="csv">1)"), "past the limit"},
             {files::read(map_fixture("grows-zlib.tmx")).value(), "grows past"},
             {files::read(map_fixture("grows-zstd.tmx")).value(), "grows past"},
             {tmx_with(R"(<objectgroup><object template=")" + loop + R"("/></objectgroup>)"), "includes itself"},
             {tmx_with(R"(<objectgroup><object template="absent.tx"/></objectgroup>)"), "absent.tx"},
             {tmx_with(R"(<objectgroup><object x="1e9"/></objectgroup>)"), "past the limit"},
             {tmx_with(R"(<objectgroup><object x="left"/></objectgroup>)"), "must be a number"},
             {tmx_with(deep), "nested deeper"},
             {"{\"a\": " + std::string(100'000, '['), "nested deeper"},
             {"<tileset/>", "a Tiled tileset"},
             {"{\"a\": 1,}", "remove the comma"},
             {tmx_with(R"(<objectgroup><object template="/dev/zero"/></objectgroup>)"), "it is not a file"}})
        CHECK_MESSAGE(has(refusal_of(bytes), cause), cause, " is not in: ", refusal_of(bytes));
}

TEST_CASE("the import's flags choose the solid layers, the kinds and the scale") {
    const Scratch scratch;
    const std::string out = scratch.path("a.level.json");
    const Called called = apsis_command({"import", map_fixture("project.ldtk"), "--out", out, "--scale", "2", "--solid",
                                         "cells:Ladder", "--kind", "gate=hazard"});
    CHECK(has(called.out, R"({"tiles": 9, "objects": 2, "rooms": 3, "dropped": [")"));
    const Level level = load_level(out)->level;
    CHECK(level.entities().find("gate-000000001")->as<Hazard>()->size == Vec2{32, 32});
    CHECK(Box::of(polygon_rings(*level.entities().find("one-level-tiles2"), level.settings()).at(0)) ==
          Box{{64, 64}, {96, 96}});
    const std::string before = scratch.read("a.level.json");
    CHECK(has(apsis_command({"import", map_fixture("traps.tmx"), "--out", out, "--solid", "Grond"}).err,
              "Did you mean \"Ground\"?"));
    CHECK(apsis_command({"import", map_fixture("traps.tmx"), "--out", out, "--kind", "chest=dragon"}).status == 2);
    CHECK(scratch.read("a.level.json") == before);
}

TEST_CASE("a pickup that refers to a door is its key, and an enemy that refers to a platform does not stop it") {
    const auto referring_to = [](const char* id) { return Properties{{"target", Property::Type::entity, id}}; };
    Entities entities{{.id = "key", .kind = Pickup{}, .properties = referring_to("door")},
                      {.id = "rider", .kind = Enemy{}, .properties = referring_to("lift")},
                      {"door", Door{}},
                      {"lift", Platform{}}};
    LevelIds ids;
    wire_references(entities, {}, ids);
    REQUIRE(entities.size() == 5);
    CHECK(*entities.back().as<Wire>() == Wire{{"key"}, {"door"}});
}
