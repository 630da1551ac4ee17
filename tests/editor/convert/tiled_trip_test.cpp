#include <random>
#include "core/base/files.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/image/image.h"
#include "core/level/art/level_art.h"
#include "core/level/links.h"
#include "editor/convert/maps/building/build_level.h"
#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/read_game.h"
#include "editor/convert/maps/trip/return_limits.h"
#include "editor/convert/maps/trip/saved_size.h"
#include "editor/convert/maps/trip/tiled_export.h"
#include "editor/convert/maps/trip/tiled_objects.h"
#include "tests/support/big_levels.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/motion.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/tile_sets.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Has Tiled itself save "ours.tmj" in another folder, as "tmx" or "json", and returns that path.
std::string saved_by_tiled(const Scratch& scratch, const std::string& format) {
    std::string theirs = scratch.write("elsewhere/theirs." + format, "");
    const int status = run_program({"tiled", "--export-map", format, scratch.path("ours.tmj"), theirs}, [&] {
        setenv("QT_QPA_PLATFORM", "offscreen", 1);
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) setenv(name, scratch.folder().c_str(), 1);
    });
    REQUIRE(status == 0);
    return theirs;
}

/// Exports the level, and reads what Tiled saves of it.
ForeignGame through_tiled(const Level& level, const Scratch& scratch, const std::string& format = "tmx") {
    REQUIRE(export_tiled(level, scratch.path("ours.tmj")).has_value());
    const std::string theirs = saved_by_tiled(scratch, format);
    const Result<ForeignGame> map = read_game(theirs);
    REQUIRE_MESSAGE(map.has_value(), (map ? "" : map.error().message));
    return *map;
}

Level level_from(const ForeignGame& map) {
    const Result<Imported> imported = build_level(map, guess_choices(map));
    REQUIRE_MESSAGE(imported.has_value(), (imported ? "" : imported.error().message));
    return imported->level;
}

std::string plain_text(const Level& level) {
    return write_level(moved_to(with_shared_files_inlined(level), "/"));
}

ForeignObject& object_in(ForeignGame& map, const std::string& type) {
    for (ForeignLayer& layer : map.maps.front().layers) {
        const auto found = std::ranges::find(layer.objects, type, &ForeignObject::type);
        if (found != layer.objects.end()) return *found;
    }
    throw std::runtime_error("no " + type);
}

}  // namespace

TEST_CASE("a level comes back from Tiled exactly as it went") {
    std::vector<Level> levels;
    for (const char* name : {"tests/fixtures/v1/everything.level.json", "tests/fixtures/v1/tiles.level.json",
                             "tests/fixtures/moves/moves.level.json", "samples/levels/apsis.level.json",
                             "samples/levels/rolling-hills.level.json"})
        levels.push_back(load_level(source_path(name)).value().level);
    for (const char* name : {"traps.tmx", "project.ldtk"})
        levels.push_back(level_from(read_game(source_path(std::string("tests/fixtures/maps/") + name)).value()));
    Entity far = block("far", 123'456.789, 0.123456789, 123'999, 77);
    far.angle = 12.3456789;
    far.properties = {{"apsis", {}, " "}, {"big", Property::Type::integer, 5e12}, {"smooth", {}, "mine\t<&>"}};
    levels.push_back(flat({spawn_at(), floor_block(), far}));
    for (const Level& level : levels) {
        const Scratch scratch;
        CHECK(plain_text(level_from(through_tiled(level, scratch))) == plain_text(level));
    }
}

TEST_CASE("Tiled shows the chosen pictures, and gives back what was painted and the art") {
    const Scratch scratch;
    const Result<LevelFile> bare = read_level(
        level_text(R"("art": {"base": ")" + source_path("samples/art/cavern/cavern.art.json") + R"("})"), "bare");
    Settings settings = bare.value().level.settings();
    set_art(settings, art_base_of(settings),
            {.tile_sets = busy_tile_sets(source_path("samples/art/cavern/tiles.png"))});
    Tiles tiles = painted_layer({"####. ", "##oo##"});
    std::vector<PlacedTile> stacked(tiles.map.tiles().begin(), tiles.map.tiles().end());
    stacked.insert(stacked.end(), {{{0, 0}, 3}, {{0, 4}, 0}});
    tiles.map = TileMap({tiles.map.faces()[0], tiles.map.faces()[1], {}, tiles.map.faces()[3]}, stacked);
    const Level level(settings, {spawn_at(), {"t", tiles}});

    const ForeignGame map = through_tiled(level, scratch);
    std::size_t pictures = 0;
    for (const ForeignLayer& layer : map.maps.front().layers) {
        if (layer.name.find("pictures") != std::string::npos && layer.opacity > 0) pictures += layer.tiles.size();
        if (layer.name.find("terrain") != std::string::npos) CHECK(layer.opacity == 0);
    }
    CHECK(pictures == chosen_for(tiles, art_of(settings).tile_sets).size());
    const Level back = level_from(map);
    CHECK(plain_text(back) == plain_text(level));
    CHECK(back.settings().resolve(art_base_of(back.settings()).path) == settings.resolve(art_base_of(settings).path));
}

TEST_CASE("what is edited in Tiled is edited in the level") {
    const Scratch scratch;
    const Tiles tiles{.solid = true, .map = TileMap({{.color = "#ff0000"}}, {{{-3, -2}}, {{-3, -1}}})};
    ForeignGame map = through_tiled(flat({spawn_at(),
                                          floor_block(),
                                          {"b", Button{}, {100, -3}},
                                          {"d", Door{}, {300, -48}},
                                          wire("w", {{"b"}, {"d"}}),
                                          planet("p", {0, -400}, 50),
                                          {"c", Pickup{}, {50, -50}},
                                          {"t", tiles, {5, 0}}}),
                                    scratch);
    ForeignObject& door = object_in(map, "door");
    door.corner.x += 40;
    door.size.y += 20;
    set_property(door.properties, {"speed", {}, 55.0});
    set_property(door.properties, {"slide_y", {}, -10.0});
    set_property(door.properties, {"key", {}, "red"});
    set_property(object_in(map, "button").properties, {"mode", {}, "sideways"});
    object_in(map, "well").size = {200, 200};
    object_in(map, "solid").points[0].y = -5;
    ForeignObject copy = object_in(map, "pickup");
    copy.id = "900";
    copy.corner.x += 30;
    map.maps.front().layers.back().objects.push_back(copy);
    map.maps.front().layers.back().objects.push_back({.id = "901", .type = "hazard", .size = {10, 20}});
    std::ranges::find(map.maps.front().layers, true, &ForeignLayer::has_cells)->tiles.pop_back();

    const Imported imported = build_level(map, guess_choices(map)).value();
    const auto& [level, dropped, warnings] = imported;
    const auto entity = [&](const char* id) { return *imported.level.entities().find(id); };
    CHECK(entity("d").position == Vec2{340, -38});
    CHECK(*entity("d").as<Door>() == Door{{16, 116}, {0, -10}, 55});
    CHECK(entity("d").properties == Properties{{"key", {}, "red"}});
    CHECK(entity("p").as<Well>()->pull.radius == 100);
    CHECK(entity("p").position == Vec2{50, -350});
    CHECK(entity(floor_block().id.c_str()).as<Solid>()->points[0].y == -5);
    CHECK(entity("c").position == Vec2{50, -50});
    CHECK(entity("c-2").position == Vec2{80, -50});
    CHECK(entity("object901").as<Hazard>()->size == Vec2{10, 20});
    CHECK(entity("t").as<Tiles>()->map.tiles().list() == std::vector<PlacedTile>{{{-3, -2}}});
    REQUIRE(dropped.size() == 1);
    CHECK(has(dropped[0], "\"mode\""));
    CHECK(!has_errors(check_level(level)));

    for (ForeignLayer& layer : map.maps.front().layers)
        std::erase_if(layer.objects, [](const ForeignObject& object) { return object.type == "door"; });
    CHECK(level_from(map).entities().find("w")->as<Wire>()->to.empty());
}

TEST_CASE("a reference to a tile layer comes back from Tiled") {
    const Scratch scratch;
    const Properties refers{{"floor", Property::Type::entity, "t"}};
    const Level level = flat({spawn_at(),
                              {"t", Tiles{.solid = true, .map = TileMap({{.color = "#ff0000"}}, {{{0, 0}}})}},
                              {.id = "m", .kind = Marker{}, .properties = refers}});
    CHECK(level_from(through_tiled(level, scratch)).entities().find("m")->properties == refers);
}

TEST_CASE("surfaces, lines, water and power-ups are edited in Tiled") {
    const Scratch scratch;
    const Entity ledge{"ledge", Platform{.surface = {.grip = 0.5}, .crumbling = {1}}};
    ForeignGame map = through_tiled(flat({spawn_at(), floor_block(), ledge, {"star", Pickup{}}}), scratch);
    ForeignObject& floor = object_in(map, "solid");
    CHECK_FALSE(property_named(floor.properties, "grip"));
    floor.form = ForeignObject::Form::polyline;
    set_property(floor.properties, {"conveyor", {}, 50.0});
    std::erase_if(object_in(map, "platform").properties, [](const Property& p) { return p.name == "grip"; });
    set_property(object_in(map, "platform").properties, {"crumble_after", {}, 2.0});
    set_property(object_in(map, "pickup").properties, {"grants", {}, R"({"air_jumps": 1})"});
    map.maps.front().layers.back().objects.push_back(
        {.id = "9", .type = "water", .form = ForeignObject::Form::ellipse, .size = {90, 90}});

    const Level level = level_from(map);
    const Solid& line = *level.entities().find("floor")->as<Solid>();
    CHECK(line.open);
    CHECK(line.surface.conveyor == 50);
    CHECK(*level.entities().find("ledge")->as<Platform>() == Platform{.crumbling = {2}});
    CHECK(level.entities().find("star")->as<Pickup>()->grants->values.air_jumps == 1);
    CHECK(*level.entities().find("object9")->as<Water>() == Water{.size = {90, 90}, .round = true});
}

TEST_CASE("a custom property that has a newer field's name stays custom, in a map that is older than the field too") {
    const Scratch scratch;
    Entity floor = floor_block();
    floor.properties = {{"crumble_after", {}, "soon"}, {"deadly", {}, true}};
    const Level level = flat({spawn_at(), floor});
    ForeignGame map = through_tiled(level, scratch);
    CHECK(plain_text(level_from(map)) == plain_text(level));

    Properties& exported = object_in(map, "solid").properties;
    std::erase_if(exported, [](const Property& p) { return p.name.starts_with("custom."); });
    for (const Property& property : floor.properties) set_property(exported, property);
    CHECK(plain_text(level_from(map)) == plain_text(level));
}

TEST_CASE("movers and parents come back from Tiled, where a parent is a reference to an object") {
    const Scratch scratch;
    const Mover arm{
        .spin = 12.5, .path = {{64, 0}, {64, 64}}, .smooth = true, .swing = 40, .ellipse = {30, 20}, .phase = 0.25};
    const Tiles tiles{.solid = true, .map = TileMap({{.color = "#ff0000"}}, {{{0, 0}}})};
    const Level level = flat({spawn_at(),
                              floor_block(),
                              {"arm", arm, {10, -300}, 30},
                              {"other", Marker{}},
                              child_of("arm", {"t", tiles}, true),
                              child_of("t", {"gem", Pickup{}}),
                              child_of("arm", planet("moon", {200, -300}, 40), true)});
    ForeignGame map = through_tiled(level, scratch);
    CHECK(plain_text(level_from(map)) == plain_text(level));
    const Property reference{"parent", Property::Type::entity, object_in(map, "mover").id};
    Properties& of_tiles = std::ranges::find(map.maps.front().layers, true, &ForeignLayer::has_cells)->properties;
    CHECK(std::ranges::count(object_in(map, "well").properties, reference) == 1);
    CHECK(std::ranges::count(of_tiles, reference) == 1);
    CHECK_FALSE(property_named(object_in(map, "solid").properties, "keeps_angle"));

    set_property(of_tiles, {"parent", Property::Type::entity, object_in(map, "marker").id});
    set_property(object_in(map, "solid").properties, reference);
    set_property(object_in(map, "mover").properties, {"spin", {}, -5.0});
    std::erase(object_in(map, "well").properties, reference);
    const Level edited = level_from(map);
    CHECK(edited.entities().find("t")->parent == "other");
    CHECK(edited.entities().find("floor")->parent == "arm");
    CHECK(edited.entities().find("moon")->parent == "");
    CHECK(edited.entities().find("arm")->as<Mover>()->spin == -5);
}

TEST_CASE("another tool's property called parent stays the game's own, there and back") {
    const Scratch scratch;
    const Level level = level_from(read_game(scratch.write("theirs.tmx", R"(
        <map orientation="orthogonal" width="10" height="10" tilewidth="32" tileheight="32"><objectgroup name="things">
          <object id="1" type="mover" x="10" y="10"/>
          <object id="2" type="coin" x="50" y="10"><properties>
            <property name="parent" type="object" value="1"/><property name="keeps_angle" value="often"/>
          </properties></object>
        </objectgroup></map>)"))
                                       .value());
    CHECK(level.entities().find("object1")->is<Marker>());
    const Entity& coin = *level.entities().find("object2");
    CHECK(coin.parent == "");
    CHECK(text_property(coin.properties, "parent") == "object1");

    ForeignGame map = through_tiled(level, scratch);
    CHECK(plain_text(level_from(map)) == plain_text(level));
    // A map that was exported before there were parents has no prefix on either.
    Properties& exported = object_in(map, "pickup").properties;
    for (Property property : std::exchange(exported, {})) {
        if (property.name.starts_with("custom.")) property.name.erase(0, property.name.find('.') + 1);
        set_property(exported, std::move(property));
    }
    CHECK(plain_text(level_from(map)) == plain_text(level));
}

TEST_CASE("an empty name of a skin or a group is left out, and a map that has it comes back the same") {
    const Scratch scratch;
    const Level level = flat({spawn_at(), floor_block()});
    ForeignGame map = through_tiled(level, scratch);
    Properties& exported = object_in(map, "solid").properties;
    CHECK_FALSE(property_named(exported, "skin"));
    for (const char* name : {"skin", "group", "style"}) set_property(exported, {name, {}, ""});
    set_property(exported, {"holes", {}, "[]"});
    CHECK(plain_text(level_from(map)) == plain_text(level));
    set_property(exported, {"group", {}, "west"});
    CHECK(level_from(map).entities().find("floor")->group == "west");
}

TEST_CASE("tiles that lie far apart go out in chunks, and come back") {
    const Tiles tiles{.map =
                          TileMap({{.color = "#ff0000"}, {.color = "#00ff00"}},
                                  {{{-2000, -1999}}, {{0, 15}}, {{0, 16}, 1}, {{0, 16}}, {{2000, 3000}, 1, {true}}})};
    const Level level = flat({spawn_at(), {"t", tiles, {3, 5}}});
    for (const char* format : {"tmx", "json"}) {
        const Scratch scratch;
        CHECK(plain_text(level_from(through_tiled(level, scratch, format))) == plain_text(level));
        CHECK(has(scratch.read("ours.tmj"), R"("chunks")"));
        CHECK(files::size(scratch.path("ours.tmj")) < 20'000);
    }
}

TEST_CASE("the largest numbers, and things at the edge of the world, come back") {
    const Scratch scratch;
    const Entity vast{.id = "vast", .kind = Marker{}, .properties = {{"mass", {}, 6e24}}};
    const Entity edge{"edge", Hazard{.size = {900, 900}}, {999'500, -999'500}};
    const Level level = flat({spawn_at(), vast, edge});
    REQUIRE_FALSE(has_errors(check_level(level)));
    CHECK(plain_text(level_from(through_tiled(level, scratch))) == plain_text(level));
}

TEST_CASE("a tileset that would be too large a picture is not written, and its layer still comes back") {
    const Scratch scratch;
    std::vector<TileFace> faces(60, {.color = "#008040"});
    faces[0].size = {5, 5};
    const Level level = flat({spawn_at(), {"t", Tiles{.cell = {256, 256}, .map = TileMap(faces, {{{1, 0}, 1}})}}});
    CHECK(has(export_tiled(level, scratch.path("ours.tmj")).value().at(0), "too large a picture"));
    const std::vector<files::Entry> pictures = files::list(scratch.path("ours-pictures")).value();
    CHECK_FALSE(pictures.empty());
    for (const files::Entry& picture : pictures)
        CHECK(probe_image(scratch.path("ours-pictures/" + picture.name)).has_value());
    CHECK(plain_text(level_from(through_tiled(level, scratch))) == plain_text(level));
}

TEST_CASE("a map that could not come back is refused, and nothing is written") {
    const auto stacked = [](std::size_t depth) {
        return Entity{"t", Tiles{.map = TileMap({{.color = "#ff0000"}}, std::vector<PlacedTile>(depth))}};
    };
    const Entity outermost{"edge", Hazard{.size = {900, 900}}, {999'990, 0}};
    Entity wordy{"m", Marker{}};
    for (int i = 10'000; i < 20'000; ++i) wordy.properties.push_back({"p" + std::to_string(i), {}, true});
    for (const auto& [entity, cause] :
         {std::pair{stacked(1001), "1,000 layers"}, {wordy, "10,000 properties"}, {outermost, "1,000,000 px"}}) {
        const Scratch scratch;
        const Result<Names> exported = export_tiled(flat({spawn_at(), entity}), scratch.path("ours.tmj"));
        REQUIRE_FALSE(exported.has_value());
        CHECK(has(exported.error().message, "could not come back"));
        CHECK(has(exported.error().message, cause));
        CHECK(files::list(scratch.folder()).value().empty());
    }
    // The spawn and its preview take the other two layers.
    const Scratch scratch;
    const Level deepest = flat({spawn_at(), stacked(998)});
    CHECK(plain_text(level_from(through_tiled(deepest, scratch))) == plain_text(deepest));
}

TEST_CASE("each count of a map is held to the import's limit") {
    CHECK_NOTHROW(ReturnLimits::check_objects(ForeignGame::most_objects));
    CHECK_THROWS_AS(ReturnLimits::check_objects(ForeignGame::most_objects + 1), Refusal);
    CHECK_THROWS_AS(ReturnLimits::check_points({.points = Points(100'001)}), Refusal);
    CHECK_THROWS_AS(ReturnLimits().add_cells(40'000'001), Refusal);
    CHECK_THROWS_AS(ReturnLimits().add_tiles(std::vector<std::uint32_t>(4'000'001, 1)), Refusal);
    CHECK_THROWS_AS(ReturnLimits::check_text('"' + std::string(8'000'000, '=') + '"'), Refusal);
    std::vector<std::uint32_t> different;
    for (std::uint32_t gid = 1; gid <= 16'385; ++gid) different.push_back(gid);
    CHECK_THROWS_AS(ReturnLimits().add_tiles(different), Refusal);
}

TEST_CASE("Tiled never saves a map larger than the export has reckoned") {
    std::mt19937 random(7);
    const Names pieces{"a", "/", "\"", "\\", "<", "=", "&", "é", "字", "\n", " "};
    std::vector<Level> levels{mixed_level(200),
                              load_level(source_path("tests/fixtures/v1/tiles.level.json")).value().level};
    for (int round = 0; round < 3; ++round) {
        const Names used{pieces[random() % pieces.size()], pieces[random() % pieces.size()],
                         pieces[random() % pieces.size()]};
        std::string text;
        for (int i = 0; i < 20'000; ++i) text += used[random() % used.size()];
        levels.push_back(flat({spawn_at(), {.id = "m", .kind = Marker{}, .properties = {{"text", {}, text}}}}));
    }
    for (const Level& level : levels) {
        const Scratch scratch;
        REQUIRE(export_tiled(level, scratch.path("ours.tmj")).has_value());
        const SavedSize reckoned = size_once_saved_by_tiled(scratch.read("ours.tmj"));
        const std::string json = files::read(saved_by_tiled(scratch, "json")).value();
        const std::string tmx = files::read(saved_by_tiled(scratch, "tmx")).value();
        CHECK(json.size() <= reckoned.json_bytes);
        CHECK(tmx.size() <= reckoned.tmx_bytes);
        const auto marks = static_cast<std::size_t>(std::ranges::count(tmx, '<') + std::ranges::count(tmx, '='));
        CHECK(marks <= reckoned.tmx_tags_and_attributes);
    }
}
