#include <filesystem>
#include <random>
#include "core/base/files.h"
#include "tests/editor/convert/tiled_maps.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const std::string small_tmx = tiled::tmx(tiled::tileset() + tiled::cells("0,0,1,1"));
const std::string small_tmj = R"({"type": "map", "orientation": "orthogonal", "width": 2, "height": 2,
    "tilewidth": 16, "tileheight": 16, "layers": [{"type": "objectgroup", "objects": [{"id": 1}]}]})";

Names room_ids_of(const ForeignGame& game) {
    Names ids;
    for (const ForeignMap& map : game.maps) ids.push_back(map.room.id);
    return ids;
}

Box shown_area_of(const ForeignMap& map) {
    return map.room.box().bounds().moved(map.place);
}

}  // namespace

TEST_CASE("a Tiled world gives its maps their places, from its list and from its patterns") {
    const Scratch scratch;
    for (const char* name : {"caves/deep.tmx", "at-10-0.tmx", "at-2--1.tmx", "at-2--1.tmx.bak", "other.tmx"})
        scratch.write(name, small_tmx);
    const std::string world = scratch.write("land.world", R"json({"type": "world",
        "maps": [{"fileName": "caves\\deep.tmx", "x": -32, "y": 64}],
        "patterns": [{"regexp": "at-(?<x>\\d+)-(-?\\d+)\\.tmx", "multiplierX": 32, "multiplierY": 100, "offsetX": 5}]})json");
    const ForeignGame game = tiled::game_at(world);
    REQUIRE(room_ids_of(game) == Names{"caves/deep", "at-2--1", "at-10-0"});
    CHECK(game.maps[0].place == Vec2{-32, 64});
    CHECK(game.maps[1].place == Vec2{69, -100});
    CHECK(game.maps[2].place == Vec2{325, 0});
    CHECK(game.maps[2].plane == 0);
    CHECK(game.maps[0].room.name == "deep");
    CHECK(game.tiles == 6);
    CHECK(tiled::losses(game) == "");
    CHECK(std::ranges::count(game.linked_files, scratch.path("caves/deep.tmx")) == 1);

    const ForeignGame from_folder = tiled::game_at(scratch.folder());
    CHECK(room_ids_of(from_folder) == room_ids_of(game));
    CHECK(from_folder.path == world);
    CHECK(tiled::losses(from_folder) == "The map \"other.tmx\", which is not in the world\n");
    CHECK(tiled::game_at(scratch.path("other.tmx")).maps[0].room.id == "");
}

TEST_CASE("a map that cannot be read is named, and the rest of its world comes in") {
    const Scratch scratch;
    scratch.write("good.tmx", small_tmx);
    scratch.write("cut.tmx", small_tmx.substr(0, 90));
    scratch.write("slanted.tmx", R"(<map orientation="isometric"/>)");
    scratch.write("late.tmx", tiled::tmx(tiled::tileset() + tiled::cells("1,1,1,1") + tiled::cells("1")));
    const ForeignGame game = tiled::game_at(scratch.write("land.world", R"({"maps": [{"fileName": "cut.tmx"},
        {"fileName": "absent.tmx"}, {"fileName": "slanted.tmx"}, {"fileName": "late.tmx"}, {"fileName": "good.tmx"},
        {"fileName": "land.world"}, {"fileName": "good.tmx", "x": 99}]})"));
    CHECK(room_ids_of(game) == Names{"good"});
    CHECK(game.tiles == 2);
    for (const char* part :
         {"\"cut.tmx\": line 1", "\"absent.tmx\": cannot be read", "\"slanted.tmx\": the map is", "\"late.tmx\": layer",
          "\"land.world\": it is not", "second place of the map \"good.tmx\""})
        CHECK(has(tiled::losses(game), part));
}

TEST_CASE("a world or a folder with nothing to import is refused, each for its cause") {
    const Scratch scratch;
    CHECK(has(tiled::fault_at(scratch.folder()), "it holds no Tiled maps"));
    scratch.write(std::string(60, 'a') + "b.tmx", small_tmx);
    for (const auto& [content, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"("maps": [])", "it holds no Tiled maps"},
             {R"("maps": [{"x": 1}])", "has no \"fileName\""},
             {R"("maps": [{"fileName": "absent.tmx"}])", "none of its maps can be imported"},
             {R"x("patterns": [{"regexp": "z(\\d)(\\d)"}])x", "which no map matches"},
             {R"x("patterns": [{"regexp": "(\\d"}])x", "not a valid regular expression"},
             {R"x("patterns": [{"regexp": "(\\d)"}])x", "must have two groups"},
             {R"x("patterns": [{"regexp": "^(a+)+(a*)$"}])x", "takes too long"}})
        CHECK(has(tiled::fault_at(scratch.write("land.world", R"({"type": "world", )" + content + "}")), cause));
}

TEST_CASE("a folder gives each map once, in natural order, and passes over what is no map") {
    const Scratch scratch;
    for (const char* name : {"level10.tmx", "Level2.tmx", "bonus/1.tmx", ".cache/old.tmx", "node_modules/demo.tmx"})
        scratch.write(name, small_tmx);
    scratch.write("level1.tmx", tiled::tmx(R"(<editorsettings><export target="out/level1.json"/></editorsettings>)"));
    for (const char* name : {"out/level1.json", "Level2.json", "level03.tmj"}) scratch.write(name, small_tmj);
    scratch.write("level03.tmx", "<map");
    scratch.write("rules.tmx", tiled::tmx(tiled::objects("", R"(name="input_ground")") +
                                          tiled::objects("", R"(name="output2_grass")")));
    scratch.write("set.json", R"({"type": "tileset", "tilewidth": 16, "grid": {"orientation": "orthogonal"}})");
    scratch.write("chest.json", R"({"type": "template", "object": {}})");
    scratch.write("package.json", "{\"trailing\": 1,}");
    scratch.write("scores.json", "[1, 2]");
    std::filesystem::create_directory_symlink(scratch.folder(), scratch.path("bonus/loop"));
    const ForeignGame game = tiled::game_at(scratch.folder() + "/");
    CHECK(room_ids_of(game) == Names{"bonus/1", "level1", "Level2", "level03", "level10"});
    CHECK(game.maps[2].path == scratch.path("Level2.tmx"));
    CHECK(game.dropped.lines().size() == 1);
    CHECK(has(tiled::losses(game), "\"level03.tmx\""));
    for (std::size_t i = 0; i < game.maps.size(); ++i) CHECK(game.maps[i].plane == i);
}

TEST_CASE("a Tiled project means the worlds and maps in its folders") {
    const Scratch scratch;
    for (const char* name : {"maps/a.tmx", "maps/b.tmx", "maps/loose.tmx", "drafts/c.tmx"})
        scratch.write(name, small_tmx);
    scratch.write("maps/land.world", R"({"maps": [{"fileName": "b.tmx"}, {"fileName": "a.tmx", "x": 32}]})");
    const ForeignGame game =
        tiled::game_at(scratch.write("game.tiled-project", R"({"folders": ["maps", "maps/", "gone"]})"));
    REQUIRE(room_ids_of(game) == Names{"maps/b", "maps/a", "maps/loose"});
    CHECK(game.maps[1].plane == 0);
    CHECK(game.maps[2].plane == 1);
    CHECK(tiled::losses(game) == "The folder \"gone\", which is not there\n");
}

TEST_CASE("a folder with one LDtk project means that, whatever LDtk keeps beside it") {
    const Scratch scratch;
    REQUIRE(files::copy(source_path("tests/fixtures/maps/project"), scratch.path("project")).has_value());
    const std::string text = files::read(source_path("tests/fixtures/maps/project.ldtk")).value();
    scratch.write("project.ldtk", text);
    scratch.write("project/backups/monday.ldtk", text);
    scratch.write("project/tiled/one.tmx", small_tmx);
    CHECK(tiled::game_at(scratch.folder()).path == scratch.path("project.ldtk"));
    scratch.write("second.ldtk", text);
    CHECK(has(tiled::fault_at(scratch.folder()), "2 LDtk projects"));
}

TEST_CASE("the maps of a folder never overlap, and their layers keep their order and share places where alike") {
    const Scratch scratch;
    std::mt19937 random(7);
    for (int i = 0; i < 40; ++i) {
        std::string layers;
        for (int layer = 0; layer < 4; ++layer)
            layers += tiled::objects("", "name=\"" + std::to_string(layer == 0 ? 9 : random() % 5) + "\"");
        scratch.write(std::to_string(i) + ".tmx",
                      tiled::tmx(layers, "width=\"" + std::to_string(1 + random() % 900) + "\" height=\"" +
                                             std::to_string(1 + random() % 90) + "\""));
    }
    const ForeignGame game = tiled::game_at(scratch.folder());
    std::map<std::size_t, std::string> names;
    for (const ForeignMap& map : game.maps) {
        const auto overlaps = [&](const ForeignMap& other) {
            return shown_area_of(other).overlaps(shown_area_of(map));
        };
        CHECK(std::ranges::count_if(game.maps, overlaps) == 1);
        CHECK(map.layers[0].place == 0);
        for (std::size_t i = 1; i < map.layers.size(); ++i) {
            CHECK(map.layers[i - 1].place < map.layers[i].place);
            CHECK(names.try_emplace(map.layers[i].place, map.layers[i].name).first->second == map.layers[i].name);
        }
    }
    CHECK(game.maps.back().place.y > 0);
}

TEST_CASE("reading Tiled's maps tells how far it is, and can be cancelled") {
    const Scratch scratch;
    for (const char* name : {"a.tmx", "b.tmx", "c.tmx"}) scratch.write(name, small_tmx);
    std::vector<double> shares;
    tiled::game_at(scratch.folder(), {.progress = WorkProgress([&](double share) {
                                          shares.push_back(share);
                                          return true;
                                      })});
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.back() > 0.7);
    CHECK_THROWS_AS(
        tiled::game_at(scratch.folder(), {.progress = WorkProgress([](double share) { return share < 0.5; })}),
        Cancelled);
}
