#include <random>

#include "tests/editor/convert/ldtk_projects.h"

using namespace apsis;
using namespace apsis::test;

namespace {

using LdtkJson = LdtkSample::Json;

Box ldtk_tile_box(const ForeignLayer& layer, std::size_t index) {
    const PlacedTile& tile = layer.tiles.at(index);
    const Box cells = box_in_cells(tile, layer.faces.at(tile.face));
    return {layer.corner + scaled(cells.min, layer.cell), layer.corner + scaled(cells.max, layer.cell)};
}

std::string ldtk_refusal(const LdtkSample& sample) {
    const Result<ForeignGame> game = sample.try_to_read();
    return game ? "" : game.error().message;
}

}  // namespace

TEST_CASE("LDtk's levels keep their order, and each world and depth is a plane of its own") {
    LdtkSample sample;
    sample.root["levels"] = LdtkJson::array();
    sample.root["worlds"] = LdtkJson::parse(R"([
        {"identifier": "Caves", "worldLayout": "GridVania", "levels": [
            {"iid": "deep", "worldX": 0, "worldY": 32, "worldDepth": 1, "pxWid": 64, "pxHei": 64},
            {"iid": "top", "worldX": 0, "worldY": 32, "pxWid": 64, "pxHei": 64, "bgColor": "#FF0000"}]},
        {"identifier": "Tower", "worldLayout": "LinearVertical", "levels": [
            {"iid": "a", "worldX": -1, "worldY": -1, "pxWid": 64, "pxHei": 80},
            {"iid": "b", "worldX": -1, "worldY": -1, "pxWid": 64, "pxHei": 64}]}])");
    const std::vector<ForeignMap> maps = sample.read().maps;
    REQUIRE(maps.size() == 4);
    CHECK(maps[0].room.id == "deep");
    CHECK(maps[0].plane != maps[1].plane);
    CHECK(maps[1].place == Vec2{0, 32});
    CHECK(maps[0].place.x > 64);
    CHECK_FALSE(maps[0].is_in_row);
    CHECK(maps[0].background == "#102030");
    CHECK(maps[1].background == "#ff0000");
    CHECK(maps[2].plane == maps[3].plane);
    CHECK(maps[3].is_in_row);
    CHECK(maps[3].place - maps[2].place == Vec2{0, 80});
    CHECK(text_property(maps[3].room.properties, "world") == "Tower");
}

TEST_CASE("an IntGrid's palette has every value that it defines, with its group") {
    LdtkSample sample;
    sample.add_layer(2, "Walls", "IntGrid",
                     R"({"intGridValues": [{"value": 5, "identifier": "lava", "color": "#FF8000", "groupUid": 1},
                                           {"value": 1, "color": "#808080"}],
                         "intGridValuesGroups": [{"uid": 1, "identifier": "Hazards"}]})",
                     R"({"intGridCsv": [0,0,0,0, 0,0,0,0, 1,1,0,7]})");
    const ForeignLayer layer = sample.read().maps[0].layers.at(0);
    CHECK(layer.id == "2");
    REQUIRE(layer.sources.size() == 3);
    CHECK(layer.sources[0].value == "lava");
    CHECK(layer.sources[0].classes == Names{"Hazards"});
    CHECK(layer.faces[0].color == "#ff8000");
    CHECK(layer.sources[1].value == "1");
    CHECK(layer.tiles == std::vector<PlacedTile>{{{2, 0}, 1}, {{2, 1}, 1}, {{2, 3}, 2}});
}

TEST_CASE("a project from before LDtk 0.8 has its cells, sizes, pivots, icons and lasting ids") {
    LdtkSample sample;
    sample.level().erase("iid");
    sample.defs()["entities"] = LdtkJson::parse(R"([{"uid": 20, "identifier": "Bat", "width": 8, "height": 12,
        "pivotX": 0.5, "pivotY": 1, "color": "#00FF00", "tags": ["enemy"], "tilesetId": 9, "tileId": 6}])");
    sample.add_layer(1, "Things", "Entities", "{}", R"({"entityInstances": [
        {"__identifier": "Bat", "defUid": 20, "px": [40, 32], "__tile": {"tilesetUid": 9, "srcRect": [32, 16, 16, 16]}},
        {"__identifier": "Bat", "defUid": 20, "px": [41, 32]}]})");
    sample.add_layer(2, "Walls", "IntGrid", R"({"intGridValues": [{"identifier": "rock"}, {"identifier": "ice"}]})",
                     R"({"intGrid": [{"coordId": 8, "v": 0}, {"coordId": 11, "v": 1}]})");
    const ForeignGame game = sample.read();
    CHECK(game.maps[0].room.id == "level-70");
    const ForeignLayer& walls = game.maps[0].layers.at(0);
    CHECK(walls.tiles == std::vector<PlacedTile>{{{2, 0}, 0}, {{2, 3}, 1}});
    CHECK(walls.sources.at(1).value == "ice");
    const std::vector<ForeignObject>& bats = game.maps[0].layers.at(1).objects;
    CHECK(bats.at(0).id == "level-70-bat-2-2");
    CHECK(bats.at(1).id == "level-70-bat-2-2-2");
    CHECK(bats[0].corner == Vec2{36, 20});
    CHECK(bats[0].size == Vec2{8, 12});
    CHECK(bats[0].tags == Names{"enemy"});
    CHECK(bats[0].color == "#00ff00");
    CHECK(bats[0].face.region == Rect{{32, 16}, {16, 16}});
    CHECK(game.types.at(0).example.face == bats[0].face);
}

TEST_CASE("LDtk's fields are packed, in the level's px, and what has no place here is named") {
    LdtkSample sample;
    sample.defs()["tilesets"].push_back({{"uid", 8}, {"embedAtlas", "LdtkIcons"}});
    sample.defs()["entities"] = LdtkJson::parse(R"([{"uid": 20, "identifier": "Guard", "fieldDefs": [
        {"uid": 21, "identifier": "sight", "__type": "Float", "editorDisplayMode": "RadiusGrid"}]}])");
    sample.add_layer(1, "Things", "Entities", "{}", R"({"__pxTotalOffsetX": 2, "entityInstances": [
        {"__identifier": "Guard", "iid": "g", "px": [0, 0], "__tile": {"tilesetUid": 8}, "fieldInstances": [
            {"__identifier": "route", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 2}, {"cx": 0, "cy": 0}]},
            {"__identifier": "loot", "__type": "Array<LocalEnum.Item>", "__value": ["Key", null, "007"]},
            {"__identifier": "sight", "defUid": 21, "__type": "Float", "__value": 1.5},
            {"__identifier": "boss", "__type": "EntityRef", "__value": null},
            {"__identifier": "badge", "__type": "Tile", "__value": {"x": 0}}]}]})");
    const ForeignGame game = sample.read();
    const ForeignObject& guard = game.maps[0].layers.at(0).objects.at(0);
    CHECK(guard.properties == Properties{packed("loot", {ValueType::text, true, {"Key", "007"}}),
                                         packed("route", {ValueType::point, true, {Vec2{26, 40}, Vec2{10, 8}}}),
                                         {"sight", {}, 24.0}});
    CHECK(guard.face.image.empty());
    CHECK(game.dropped.lines() == Names{"The empty items of the list \"loot\" of \"Guard\"",
                                        "The field \"badge\" of \"Guard\", whose type is \"Tile\"",
                                        "The icon of \"Guard\", which is one of LDtk's own and has no file"});
}

TEST_CASE("LDtk's entity definitions and enums are types") {
    LdtkSample sample;
    sample.add_layer(1, "Things", "Entities");
    sample.defs()["externalEnums"] =
        LdtkJson::parse(R"([{"identifier": "Item", "values": [{"id": "Key"}, {"id": "Gem"}]}])");
    sample.defs()["entities"] = LdtkJson::parse(R"([
        {"uid": 20, "identifier": "Lever", "doc": "Opens gates.", "width": 8, "height": 24, "renderMode": "Ellipse",
         "tileRect": {"tilesetUid": 9, "x": 16, "y": 0, "w": 16, "h": 32}, "fieldDefs": [
            {"uid": 1, "identifier": "reach", "__type": "Int", "min": 1, "max": 4, "editorDisplayMode": "RadiusGrid",
             "doc": "How far.", "defaultOverride": {"id": "V_Int", "params": [2]}},
            {"uid": 2, "identifier": "glow", "__type": "Color", "defaultOverride": {"id": "V_Int", "params": [65408]}},
            {"uid": 3, "identifier": "needs", "__type": "ExternEnum.Item", "canBeNull": true},
            {"uid": 4, "identifier": "gives", "__type": "ExternEnum.Item", "defaultOverride": {"params": ["Gem"]}},
            {"uid": 5, "identifier": "gates", "__type": "Array<EntityRef>", "allowedRefs": "OnlyTags",
             "allowedRefTags": ["opens"]},
            {"uid": 6, "identifier": "twin", "__type": "EntityRef", "allowedRefs": "OnlySame", "canBeNull": false}]},
        {"uid": 30, "identifier": "Gate", "tags": ["opens"]}])");
    const ForeignGame game = sample.read();
    CHECK(dropped_from(game) == "");
    const ForeignType& lever = game.types.at(0);
    CHECK(lever.id == "20");
    CHECK(lever.help == "Opens gates.");
    CHECK(lever.example.size == Vec2{8, 24});
    CHECK(lever.example.form == ForeignObject::Form::ellipse);
    CHECK(lever.example.face == TileFace{sample.scratch.path("sheet.png"), Rect{{16, 0}, {16, 32}}});
    REQUIRE(lever.fields.size() == 6);
    CHECK(lever.fields[0] == TypeField{.id = "1",
                                       .name = "reach",
                                       .type = ValueType::integer,
                                       .default_value = {"", Property::Type::integer, 32.0},
                                       .min = 16,
                                       .max = 64,
                                       .is_radius = true,
                                       .help = "How far."});
    CHECK(text_property(lever.example.properties, "glow") == "#00ff80");
    CHECK(names_in(lever.fields[2].values) == std::vector<std::string_view>{"none", "Key", "Gem"});
    CHECK(std::get<std::string>(lever.fields[2].default_value.value) == "none");
    CHECK(lever.fields[3].values.size() == 2);
    CHECK(std::get<std::string>(lever.fields[3].default_value.value) == "Gem");
    CHECK(lever.fields[4].is_list);
    CHECK(lever.fields[4].refers_to == "Gate");
    CHECK(lever.fields[5].refers_to == "Lever");
    CHECK(lever.fields[5].is_required);

    sample.defs().erase("externalEnums");
    const ForeignGame lacking = sample.read();
    CHECK(lacking.types.at(0).fields.at(2).type == ValueType::text);
    CHECK(has(dropped_from(lacking), "since the project has no enum \"Item\""));
}

TEST_CASE("an LDtk tile has its tags and its custom data") {
    LdtkSample sample;
    sample.defs()["tilesets"][0].update(LdtkJson::parse(R"({"enumTags": [{"enumValueId": "Spikes", "tileIds": [1]}],
        "customData": [{"tileId": 1, "data": "sharp"}, {"tileId": 2, "data": "{\"solid\": true, \"grip\": 0.5}"}]})"));
    sample.add_layer(
        3, "Art", "Tiles", R"({"tilesetDefUid": 9})",
        R"({"gridTiles": [{"px": [0, 0], "src": [16, 0], "t": 1}, {"px": [16, 0], "src": [32, 0], "t": 2}]})");
    const std::vector<FaceSource> sources = sample.read().maps[0].layers.at(0).sources;
    CHECK(sources.at(0).classes == Names{"Spikes"});
    CHECK(sources.at(0).properties == Properties{{"data", {}, "sharp"}});
    CHECK(sources.at(1).properties == Properties{{"grip", {}, 0.5}, {"solid", {}, true}});
}

TEST_CASE("an LDtk tile that is larger than its cell is flipped about the cell") {
    LdtkSample sample;
    sample.defs()["tilesets"][0]["tileGridSize"] = 32;
    sample.add_layer(3, "Art", "Tiles", R"({"tilesetDefUid": 9})", R"({"gridTiles": [
        {"px": [32, 16], "f": 0}, {"px": [32, 16], "f": 1}, {"px": [32, 16], "f": 2}]})");
    const ForeignLayer layer = sample.read().maps[0].layers.at(0);
    CHECK(ldtk_tile_box(layer, 0) == Box{{32, 16}, {64, 48}});
    CHECK(ldtk_tile_box(layer, 1) == Box{{16, 16}, {48, 48}});
    CHECK(ldtk_tile_box(layer, 2) == Box{{32, 0}, {64, 32}});
}

TEST_CASE("an IntGrid keeps its colours unless the picture of the tiles over it can be read") {
    LdtkSample sample;
    sample.add_layer(2, "Walls", "IntGrid", R"({"tilesetDefUid": 9, "intGridValues": [{"color": "#28C83C"}]})",
                     R"({"intGridCsv": [0,0,0,0, 0,0,0,0, 1,0,0,0], "autoLayerTiles": [{"px": [0, 32]}]})");
    const auto color = [&] { return sample.read().maps[0].layers.at(0).faces.at(0).color; };
    CHECK(color() == "");
    sample.scratch.write("sheet.png", "not a picture");
    CHECK(color() == "#28c83c");
    CHECK(sample.read().maps[0].layers.at(0).tiles.size() == 1);
    CHECK(has(dropped_from(sample.read()), "The tiles of the layer \"Walls\", whose picture cannot be read"));
}

TEST_CASE("a repeated LDtk background covers its level exactly, wherever its first copy lies") {
    std::mt19937 random(7);
    const auto up_to = [&](unsigned most) { return 1.0 + static_cast<double>(random() % most); };
    LdtkSample sample;
    for (int round = 0; round < 40; ++round) {
        const Vec2 picture{up_to(40), up_to(40)};
        const Vec2 first{up_to(20), up_to(8)};
        sample.level().update(
            {{"bgRelPath", "sheet.png"},
             {"bgPos", "Repeat"},
             {"__bgPos",
              {{"topLeftPx", {first.x, first.y}}, {"scale", {1, 1}}, {"cropRect", {0, 0, picture.x, picture.y}}}}});
        const ForeignLayer layer = sample.read().maps[0].layers.at(0);
        CHECK(layer.is_scenery);
        double area = 0;
        for (std::size_t i = 0; i < layer.tiles.size(); ++i) {
            const Box box = ldtk_tile_box(layer, i);
            const Rect region = layer.faces.at(layer.tiles[i].face).region.value_or(Rect{});
            const Vec2 copy = first + scaled(layer.tiles[i].cell.corner(), picture);
            CHECK(length(box.min - copy - region.corner) + length(box.size() - region.size) < 1e-6);
            CHECK(Box{{}, {64, 48}}.grown(1e-6).contains(box.min));
            area += box.size().x * box.size().y;
        }
        CHECK(area == doctest::Approx(64 * 48));
    }
}

TEST_CASE("reading an LDtk project tells its progress, and stops when it is told to") {
    LdtkSample sample;
    sample.add_layer(1, "Things", "Entities");
    std::vector<double> shares;
    const WorkProgress listening([&](double share) {
        shares.push_back(share);
        return true;
    });
    CHECK(sample.try_to_read({.progress = listening}).has_value());
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.back() == 1);
    CHECK_THROWS_AS((void)sample.try_to_read({.progress = WorkProgress([](double) { return false; })}), Cancelled);
}

TEST_CASE("a faulty LDtk project is refused for its cause") {
    LdtkSample sample;
    sample.add_layer(2, "Walls", "IntGrid", "{}", R"({"intGrid": [{"coordId": 12, "v": 0}]})");
    CHECK(has(ldtk_refusal(sample), "level \"First\": \"coordId\" must be a whole number from 0 to 11"));
    sample.instance(0)["intGridCsv"] = {1, 1};
    CHECK(has(ldtk_refusal(sample), "holds 2 of the 12 cells"));
}
