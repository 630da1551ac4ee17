#include <random>

#include "core/level/art/tile_baking.h"
#include "editor/document/tile_edits.h"
#include "tests/editor/convert/ldtk_projects.h"
#include "tests/support/tile_sets.h"

using namespace apsis;
using namespace apsis::test;

namespace {

using RulesJson = LdtkSample::Json;

constexpr const char* ruled_grid_values = R"({"intGridValuesGroups": [{"uid": 1}], "intGridValues": [
    {"value": 1, "identifier": "ground", "color": "#808080", "groupUid": 1},
    {"value": 2, "identifier": "ladder", "color": "#c0a000"},
    {"value": 3, "identifier": "ice", "color": "#80c0ff", "groupUid": 1}]})";

/// A rule that stops, and draws one tile where its pattern matches.
RulesJson ldtk_rule(const std::vector<int>& pattern, int tile, const std::string& more = "{}") {
    RulesJson rule = {{"size", std::lround(std::sqrt(pattern.size()))}, {"pattern", pattern}, {"breakOnMatch", true}};
    rule["tileRectsIds"] = RulesJson::array({RulesJson::array({tile})});
    rule.update(RulesJson::parse(more));
    return rule;
}

void give_ldtk_rules(RulesJson& layer, const std::vector<RulesJson>& rules, const std::string& group = "{}") {
    layer["tilesetDefUid"] = 9;
    layer["autoRuleGroups"].push_back({{"name", "Group"}, {"rules", rules}});
    layer["autoRuleGroups"].back().update(RulesJson::parse(group));
}

/// Adds the IntGrid "Walls", of uid 2, behind the other layers.
RulesJson& add_ldtk_grid(LdtkSample& sample, const std::vector<int>& values) {
    sample.add_layer(2, "Walls", "IntGrid", ruled_grid_values, RulesJson{{"intGridCsv", values}}.dump());
    return sample.defs()["layers"].back();
}

/// Adds an auto-layer that follows "Walls", with one stored tile.
RulesJson& add_ldtk_follower(LdtkSample& sample, int uid, const std::string& name) {
    sample.add_layer(uid, name, "AutoLayer", R"({"autoSourceLayerDefUid": 2, "tilesetDefUid": 9})",
                     R"({"autoLayerTiles": [{"px": [0, 0]}]})");
    return sample.defs()["layers"].back();
}

Tiles ldtk_walls_of(const ForeignGame& game, std::size_t level = 0) {
    const std::vector<ForeignLayer>& layers = game.maps.at(level).layers;
    const auto layer = std::ranges::find(layers, "Walls", &ForeignLayer::name);
    REQUIRE(layer != layers.end());
    Tiles tiles = layer->sheet;
    tiles.map = TileMap(layer->faces, layer->tiles);
    return tiles;
}

/// The level's rows, each cell as the ids of its tiles from the back, in hexadecimal. A dot is a cell with none.
Names ldtk_picture(const Tiles& tiles, const ForeignGame& game) {
    std::map<Cell, std::string> cells;
    for (const ChosenTile& tile : chosen_for(tiles, game.art.tile_sets))
        cells[cell_at(tile.corner + Vec2{0.5, 0.5})] += "0123456789abcdef"[static_cast<int>(tile.at.y * 4 + tile.at.x)];
    Names rows(3);
    for (int i = 0; i < 12; ++i) {
        const auto cell = cells.extract({i / 4, i % 4});
        rows[i / 4] += (i % 4 > 0 ? " " : "") + (cell ? cell.mapped() : ".");
    }
    CHECK(cells.empty());
    return rows;
}

Names ldtk_picture(const LdtkSample& sample) {
    const ForeignGame game = sample.read();
    return ldtk_picture(ldtk_walls_of(game), game);
}

const std::vector<int> ldtk_ledge{0, 0, 0, 0, 0, 1, 3, 2, 0, 0, 0, 0};

}  // namespace

TEST_CASE("an IntGrid's values are terrains, and its rules take the place of the stored tiles") {
    LdtkSample sample;
    give_ldtk_rules(add_ldtk_grid(sample, ldtk_ledge), {ldtk_rule({2000}, 1), ldtk_rule({2}, 2)});
    sample.instance(0)["autoLayerTiles"] = RulesJson::parse(R"([{"px": [16, 16]}])");
    const ForeignGame game = sample.read();
    const Tiles walls = ldtk_walls_of(game);
    CHECK(ldtk_picture(walls, game) == Names{". . . .", ". 1 1 2", ". . . ."});
    CHECK(game.has_auto_tiles);
    CHECK(game.tiles == 1);
    CHECK(walls.map.tiles().size() == 3);
    CHECK(walls.map.faces().at(1) == TileFace{.color = "#c0a000", .tile_set = "ladder (Walls)"});
    CHECK_FALSE(game.art.tile_sets.at("Walls rules").brush);
    CHECK(dropped_from(game) == "");

    const LayerTerrains without_sheet(walls, game.art.tile_sets, [](const TileSet&) { return false; });
    CHECK_FALSE(without_sheet.any());

    const ForeignGame placed = sample.read(AutoTiles::as_placed);
    CHECK(placed.has_auto_tiles);
    CHECK(placed.art == Art{});
    CHECK(ldtk_walls_of(placed).map.tiles().size() == 4);
    CHECK(has(dropped_from(placed), "The rules of the layer \"Walls\""));
}

TEST_CASE("LDtk's rules reach to the level's own edges, and find their out-of-bounds values past them") {
    const auto at_left_of = [](int wish, const std::string& outside) {
        LdtkSample sample;
        give_ldtk_rules(add_ldtk_grid(sample, ldtk_ledge),
                        {ldtk_rule({0, 0, 0, wish, 0, 0, 0, 0, 0}, 1, R"({"outOfBoundsValue": )" + outside + "}")});
        return ldtk_picture(sample);
    };
    CHECK(at_left_of(1, "1") == Names{"1 . . .", "1 . 1 .", "1 . . ."});
    CHECK(at_left_of(2000, "3") == Names{"1 . . .", "1 . 1 1", "1 . . ."});
    CHECK(at_left_of(2, "0") == Names{". . . .", ". . . .", ". . . ."});
    CHECK(at_left_of(-1000001, "0") == Names{"1 1 1 1", "1 1 . .", "1 1 1 1"});
    CHECK(at_left_of(-1000001, "null") == Names{". 1 1 1", ". 1 . .", ". 1 1 1"});
    // A value that has been deleted is nowhere.
    CHECK(at_left_of(7, "0") == Names{". . . .", ". . . .", ". . . ."});
    CHECK(at_left_of(-7, "null") == Names{". 1 1 1", ". 1 1 1", ". 1 1 1"});
}

TEST_CASE("LDtk's modulo, checker, stamps, pivots, flips and offsets come across, in old forms too") {
    const auto drawn_by = [](const std::vector<int>& pattern, const std::string& more) {
        LdtkSample sample;
        RulesJson rule = ldtk_rule(pattern, 1, more);
        if (rule.contains("tileIds")) rule.erase("tileRectsIds");
        RulesJson& grid = add_ldtk_grid(sample, ldtk_ledge);
        give_ldtk_rules(grid, {rule});
        if (rule.contains("tileIds")) grid.update({{"tilesetDefUid", nullptr}, {"autoTilesetDefUid", 9}});
        return ldtk_picture(sample);
    };
    CHECK(drawn_by({0}, R"({"xModulo": 3, "xOffset": -2, "yModulo": 2})") == Names{". 1 . .", ". . . .", ". 1 . ."});
    CHECK(drawn_by({0}, R"({"xModulo": 2, "xOffset": 1, "checker": "Horizontal"})") ==
          Names{"1 . 1 .", ". 1 . 1", "1 . 1 ."});
    const Names stamped{"4 5 . .", "8 9 . .", ". . . ."};
    CHECK(drawn_by({1}, R"({"tileMode": "Stamp", "tileRectsIds": [[4, 5, 8, 9]], "pivotX": 1, "pivotY": 1})") ==
          stamped);
    CHECK(drawn_by({1}, R"({"tileMode": "Stamp", "tileIds": [4, 5, 8, 9], "pivotX": 1, "pivotY": 1})") == stamped);
    CHECK(drawn_by({0, 0, 0, 0, 3, 1, 0, 0, 0}, R"({"flipX": true, "tileXOffset": 16, "tileRandomYMin": 16,
                                                    "tileRandomYMax": 16})") == Names{". . . .", ". . . .", ". 1 . ."});
}

TEST_CASE("an opaque tile ends the rules of its cell, as in LDtk") {
    LdtkSample sample;
    sample.defs()["tilesets"][0]["cachedPixelData"] = {{"opaqueTiles", "0100"}};
    const std::string stacks = R"({"breakOnMatch": false})";
    give_ldtk_rules(add_ldtk_grid(sample, ldtk_ledge),
                    {ldtk_rule({1}, 1, stacks), ldtk_rule({2}, 2, stacks), ldtk_rule({1000001}, 3)});
    CHECK(ldtk_picture(sample) == Names{". . . .", ". 1 3 32", ". . . ."});
}

TEST_CASE("painting one imported value redraws each layer that follows it, and paints the layer's own face") {
    LdtkSample sample;
    RulesJson& front = add_ldtk_follower(sample, 5, "Shadows");
    give_ldtk_rules(front, {ldtk_rule({1000001}, 5)});
    front.update({{"displayOpacity", 0.25}, {"pxOffsetX", 4}});
    sample.instance(0)["__pxTotalOffsetX"] = 4;
    give_ldtk_rules(add_ldtk_grid(sample, ldtk_ledge), {ldtk_rule({2000}, 1), ldtk_rule({2}, 2)});
    give_ldtk_rules(add_ldtk_follower(sample, 6, "Sky"), {ldtk_rule({-1000001}, 6)});
    const ForeignGame game = sample.read();
    CHECK(game.maps[0].layers.size() == 1);
    Tiles walls = ldtk_walls_of(game);
    CHECK(ldtk_picture(walls, game) == Names{"6 6 6 6", "6 15 15 25", "6 6 6 6"});
    const ChosenTile shadow = chosen_for(walls, game.art.tile_sets).back();
    CHECK(shadow.corner == Vec2{3.25, 1});
    CHECK(shadow.opacity == 0.25);

    std::vector<TileFace> faces = walls.map.faces();
    faces[1].ladder = true;
    faces[2].solid = false;
    walls.map = walls.map.with_faces(faces);
    for (const auto& [name, cell] : {std::pair{"ladder (Walls)", Cell{0, 0}}, {"ice (Walls)", Cell{2, 3}}}) {
        const TileStamp stamp = TileStamp::of(tile_set_face(name, game.art.tile_sets.at(name)));
        walls.map = TileBrush(walls, {}, stamp, {}, std::nullopt).painted(walls.map, {cell}).value_or(TileMap());
    }
    CHECK(walls.map.faces() == faces);
    CHECK(ldtk_picture(walls, game) == Names{"25 6 6 6", "6 15 15 25", "6 6 6 15"});
    CHECK(map_of_chosen_tiles(walls.map, terrains_with(walls, game.art.tile_sets))->tiles().size() == 17);
}

TEST_CASE("an IntGrid with no rules of its own is drawn in the place of the auto-layer that draws its values") {
    LdtkSample sample;
    add_ldtk_grid(sample, ldtk_ledge);
    sample.add_layer(1, "Things", "Entities", "{}", R"({"entityInstances": [{"px": [0, 0]}]})");
    give_ldtk_rules(add_ldtk_follower(sample, 6, "Rock"), {ldtk_rule({2000}, 6)});
    const ForeignGame game = sample.read();
    CHECK(game.maps[0].layers.front().name == "Walls");
    CHECK(ldtk_picture(sample) == Names{". . . .", ". 6 6 .", ". . . ."});
    const LayerTerrains terrains = terrains_with(ldtk_walls_of(game), game.art.tile_sets);
    CHECK(terrains.of(0).is_chosen());
    CHECK_FALSE(terrains.of(1).is_chosen());
}

TEST_CASE("optional groups and biomes are options, which each level's layer has for itself") {
    LdtkSample sample;
    RulesJson& grid = add_ldtk_grid(sample, ldtk_ledge);
    grid["biomeFieldUid"] = 40;
    give_ldtk_rules(grid, {ldtk_rule({1}, 1)}, R"({"uid": 50, "isOptional": true})");
    give_ldtk_rules(grid, {ldtk_rule({3}, 2)}, R"({"uid": 51, "requiredBiomeValues": ["Cold", "Wet"]})");
    give_ldtk_rules(grid, {ldtk_rule({2}, 3)},
                    R"({"uid": 52, "requiredBiomeValues": ["Cold", "Wet"], "biomeRequirementMode": 1})");
    give_ldtk_rules(grid, {ldtk_rule({0}, 4)}, R"({"uid": 53, "active": false})");
    sample.level()["fieldInstances"] =
        RulesJson::parse(R"([{"__identifier": "biome", "defUid": 40, "__value": ["Cold", "Wet"]}])");
    sample.root["levels"].push_back(RulesJson(sample.level()));
    sample.instance(0)["optionalRules"] = {50};
    sample.level()["fieldInstances"][0]["__value"] = "Wet";
    const ForeignGame game = sample.read();
    CHECK(ldtk_picture(ldtk_walls_of(game, 0), game).at(1) == ". 1 2 .");
    CHECK(ldtk_picture(ldtk_walls_of(game, 1), game).at(1) == ". . 2 3");
}

TEST_CASE("another layer's tiles keep one layer's rules out of their cells, and no other's") {
    LdtkSample sample;
    sample.add_layer(3, "Props", "Tiles", R"({"tilesetDefUid": 9})",
                     R"({"gridTiles": [{"px": [16, 16]}, {"px": [0, 0]}]})");
    RulesJson& grid = add_ldtk_grid(sample, ldtk_ledge);
    give_ldtk_rules(grid, {ldtk_rule({1000001}, 1)});
    grid["autoTilesKilledByOtherLayerUid"] = 3;
    give_ldtk_rules(add_ldtk_follower(sample, 6, "Sky"), {ldtk_rule({-1000001}, 6)});
    CHECK(ldtk_picture(sample) == Names{"6 6 6 6", "6 . 1 1", "6 6 6 6"});
}

TEST_CASE("a layer whose rules cannot come across keeps its stored tiles, and the report says why") {
    LdtkSample sample;
    give_ldtk_rules(add_ldtk_follower(sample, 5, "Leaves"), {ldtk_rule({1}, 5)});
    sample.add_layer(1, "Things", "Entities", "{}", R"({"entityInstances": [{"px": [0, 0]}]})");
    give_ldtk_rules(add_ldtk_grid(sample, ldtk_ledge), {ldtk_rule({1}, 1), ldtk_rule({2}, 2, R"({"chance": 0.5})")});
    const ForeignGame game = sample.read();
    CHECK(game.maps[0].layers.back().name == "Leaves");
    CHECK(game.maps[0].layers.back().tiles.size() == 1);
    CHECK(ldtk_walls_of(game).rules == Names{"Walls rules"});
    CHECK(has(dropped_from(game), "The rules of the layer \"Leaves\", since \"Things\" lies between it and \"Walls\""));
    CHECK(has(dropped_from(game), "its random tiles the layer \"Walls\""));

    sample.definition(2)["autoRuleGroups"][0]["rules"][0]["size"] = 3;
    CHECK(has(dropped_from(sample.read()), "\"Walls\", since a rule's pattern is not a square with a middle"));
    sample.defs()["tilesets"][0]["tileGridSize"] = 32;
    const ForeignGame kept = sample.read();
    CHECK_FALSE(kept.has_auto_tiles);
    CHECK(kept.art == Art{});
    CHECK(has(dropped_from(kept), "since its tiles are not the size of the IntGrid's cells"));
}

TEST_CASE("a random LDtk pattern matches in just the cells whose values it describes") {
    std::mt19937 random(11);
    const auto pick = [&](const std::vector<int>& among) { return among[random() % among.size()]; };
    LdtkSample sample;
    add_ldtk_grid(sample, ldtk_ledge);
    for (int round = 0; round < 200; ++round) {
        std::vector<int> values(12);
        for (int& value : values) value = pick({0, 0, 1, 2, 3});
        std::vector<int> pattern(9);
        for (int i = 0; i < 2; ++i) pattern[random() % 9] = pick({1, 2, 2000, 1000001}) * pick({1, -1});
        const int outside = pick({-1, 0, 1, 2});  // -1 is for none.
        sample.instance(0)["intGridCsv"] = values;
        sample.definition(0).erase("autoRuleGroups");
        RulesJson rule = ldtk_rule(pattern, 1);
        if (outside >= 0) rule["outOfBoundsValue"] = outside;
        give_ldtk_rules(sample.definition(0), {rule});

        const auto is_met = [&](int wish, Cell cell) {
            const int value = CellBox::at({}, {3, 4}).contains(cell) ? values[cell.row * 4 + cell.column] : outside;
            const int sought = std::abs(wish);
            const bool is_found = value == sought || (sought == 2000 && value % 2 == 1) || (sought > 2000 && value > 0);
            return wish == 0 || (value >= 0 && is_found == (wish > 0));
        };
        Names wanted(3);
        for (int i = 0; i < 12; ++i) {
            bool matches = true;
            for (int k = 0; k < 9; ++k) matches = matches && is_met(pattern[k], {i / 4 + k / 3 - 1, i % 4 + k % 3 - 1});
            wanted[i / 4] += std::string(i % 4 > 0 ? " " : "") + (matches ? "1" : ".");
        }
        CHECK(ldtk_picture(sample) == wanted);
    }
}
