#include <functional>
#include <random>
#include "core/level/art/tile_chooser.h"
#include "tests/editor/convert/tiled_maps.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr int wang_map_side = 12;

using WangColors = std::array<int, 8>;

/// A map that is painted with one terrain set, whose tiles are made as they are needed.
class WangPainting {
public:
    explicit WangPainting(std::string type) : type_(std::move(type)) {}

    void paint(Cell cell, const WangColors& colors) {
        if (colors == WangColors{}) return;
        gids_[cell] = 1 + numbers_.try_emplace(colors, static_cast<int>(numbers_.size())).first->second;
    }

    std::string tmx(const std::string& more_in_tileset = "") const {
        std::string set = R"(<tileset firstgid="1" name="cave" tilewidth="16" tileheight="16" columns="16">
            <image source="sheet.png"/>)" +
                          more_in_tileset + R"(<wangsets><wangset name="Land" type=")" + type_ +
                          R"("><wangcolor name="ground" color="#aa5500"/><wangcolor name="sand"/>)";
        for (const auto& [colors, number] : numbers_) {
            set += "<wangtile tileid=\"" + std::to_string(number) + "\" wangid=\"";
            for (const int color : colors) set += std::to_string(color) + ",";
            set.back() = '"';
            set += "/>";
        }
        std::string data;
        for (int i = 0; i < wang_map_side * wang_map_side; ++i) {
            const auto found = gids_.find({i / wang_map_side, i % wang_map_side});
            data += (i > 0 ? "," : "") + std::to_string(found == gids_.end() ? 0 : found->second);
        }
        return tiled::tmx(set +
                          R"(</wangset></wangsets></tileset><layer width="12" height="12"><data encoding="csv">)" +
                          data + "</data></layer>");
    }

private:
    std::string type_;
    std::map<WangColors, int> numbers_;
    std::map<Cell, int> gids_;
};

/// `is_ground` is asked of the grid's corners for a corner set, and otherwise of its cells. The rest has the colour
/// `around`.
WangPainting wang_painting(const std::string& type, const std::function<bool(Cell)>& is_ground, int around = 0) {
    WangPainting painting(type);
    for (int i = 0; i < wang_map_side * wang_map_side; ++i) {
        const Cell cell{i / wang_map_side, i % wang_map_side};
        WangColors colors{};
        int bits = 0;
        for (int way = 0; way < 8; ++way) {
            const Cell step = joins::steps[way];
            if (type == "corner" && way % 2 == 1)
                colors[way] = is_ground(cell + Cell{(step.row + 1) / 2, (step.column + 1) / 2}) ? 1 : around;
            if (type != "corner" && is_ground(cell) && is_ground(cell + step)) bits |= 1 << way;
        }
        bits = joins_in_form(bits, type == "edge" ? TileSetForm::edges : TileSetForm::blob);
        for (int way = 0; way < 8; ++way) colors[way] += bits >> way & 1;
        painting.paint(cell, colors);
    }
    return painting;
}

/// The part of the sheet that each cell shows, by its left and top.
std::map<Cell, Vec2> sheet_parts_shown(const ForeignGame& game, bool are_faces_solid) {
    const ForeignLayer& layer = game.maps[0].layers[0];
    std::vector<TileFace> faces = layer.faces;
    for (TileFace& face : faces) face.solid = are_faces_solid;
    const Tiles tiles{.solid = true, .map = TileMap(faces, layer.tiles)};
    const LayerTerrains terrains(tiles, game.art.tile_sets, [](const TileSet& set) { return !set.image.empty(); });
    std::map<Cell, Vec2> parts;
    for (const ChosenTile& chosen : TileChooser(tiles.map, terrains).within(tiles.map.bounds(), 1000))
        parts[cell_at(chosen.corner)] = chosen.set->region_of(chosen.at).corner;
    for (const PlacedTile& tile : layer.tiles) {
        if (!terrains.of(tile.face).is_chosen()) parts[tile.cell] = faces[tile.face].region.value_or(Rect{}).corner;
    }
    return parts;
}

std::ptrdiff_t cells_of_set(const ForeignGame& game, const std::string& name) {
    const ForeignLayer& layer = game.maps[0].layers[0];
    return std::ranges::count_if(layer.tiles,
                                 [&](const PlacedTile& tile) { return layer.faces[tile.face].tile_set == name; });
}

bool is_in_wang_block(Cell cell) {
    return cell.row >= 3 && cell.row <= 6 && cell.column >= 2 && cell.column <= 8;
}

}  // namespace

TEST_CASE("ground that was painted with a corner, an edge or a mixed set is all terrain") {
    const Scratch scratch;
    for (const char* type : {"corner", "edge", "mixed"}) {
        INFO(std::string(type));
        const std::string map = scratch.write("a.tmx", wang_painting(type, is_in_wang_block).tmx());
        const ForeignGame game = tiled::game_at(map);
        CHECK(game.has_auto_tiles);
        CHECK(cells_of_set(game, "ground (Land, cave)") == static_cast<std::ptrdiff_t>(game.tiles));
        CHECK(game.maps[0].layers[0].sources.size() == 1);
        CHECK(game.art.tile_sets.size() == 1);
        CHECK(tiled::losses(game) == "");

        const ForeignGame placed = tiled::game_at(map, {.auto_tiles = AutoTiles::as_placed});
        CHECK(placed.has_auto_tiles);
        CHECK(cells_of_set(placed, "") == static_cast<std::ptrdiff_t>(game.tiles));
        CHECK(placed.art == game.art);
    }
}

TEST_CASE("live terrain shows the tiles that Tiled placed, however they were touched up and whatever is solid") {
    const Scratch scratch;
    std::mt19937 random(19);
    std::ptrdiff_t live = 0;
    std::ptrdiff_t by_hand = 0;
    for (int round = 0; round < 60; ++round) {
        std::map<Cell, bool> ground;
        const auto is_ground = [&](Cell cell) { return ground.try_emplace(cell, random() % 5 < 3).first->second; };
        WangPainting painting =
            wang_painting(std::array{"corner", "edge", "mixed"}.at(round % 3), is_ground, round % 2 * 2);
        const int side = round % 3 == 0 ? 0 : 1;
        const int corner = round % 3 == 1 ? 0 : 1;
        for (int i = 0; i < 5; ++i)
            painting.paint({static_cast<int>(random() % wang_map_side), static_cast<int>(random() % wang_map_side)},
                           {side, corner, side, corner, side, corner, side, corner});
        const std::string map = scratch.write("a.tmx", painting.tmx());
        const ForeignGame game = tiled::game_at(map);
        const std::map<Cell, Vec2> placed =
            sheet_parts_shown(tiled::game_at(map, {.auto_tiles = AutoTiles::as_placed}), true);
        const bool is_same_if_solid = sheet_parts_shown(game, true) == placed;
        const bool is_same_if_not = sheet_parts_shown(game, false) == placed;
        CHECK_MESSAGE(is_same_if_solid, round);
        CHECK_MESSAGE(is_same_if_not, round);
        live += cells_of_set(game, "ground (Land, cave)") + cells_of_set(game, "ground on sand (Land, cave)");
        by_hand += cells_of_set(game, "ground by hand (Land, cave)");
    }
    CHECK(by_hand > 0);
    CHECK(live > 0);
}

TEST_CASE("a terrain that lies on another owns the tiles that they share") {
    const Scratch scratch;
    const ForeignGame game = tiled::game_at(scratch.write("a.tmx", wang_painting("corner", is_in_wang_block, 2).tmx()));
    CHECK(cells_of_set(game, "ground on sand (Land, cave)") == 5 * 8);
    CHECK(cells_of_set(game, "sand (Land, cave)") == wang_map_side * wang_map_side - 5 * 8);
}

TEST_CASE("a terrain's tile with a shape or a meaning of its own stays as it is, and is joined") {
    const Scratch scratch;
    std::string tiles =
        R"(<tile id="0"><objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
                           <tile id="1" type="spikes"/>)";
    for (int i = 2; i < 9; ++i)
        tiles += "<tile id=\"" + std::to_string(i) +
                 R"(" type="rock"><objectgroup><object width="16" height="16"/></objectgroup></tile>)";
    const ForeignGame game =
        tiled::game_at(scratch.write("a.tmx", wang_painting("mixed", is_in_wang_block).tmx(tiles)));
    const ForeignLayer& layer = game.maps[0].layers[0];
    REQUIRE(layer.faces.size() == 3);
    CHECK(cells_of_set(game, "ground by hand (Land, cave)") == 6);
    CHECK(layer.faces[0].collision.at(0).size() == 3);
    CHECK(layer.sources[1].classes == Names{"spikes"});
    CHECK(layer.faces[2].tile_set == "ground (Land, cave)");
    CHECK(layer.faces[2].collision.at(0).size() == 4);
    CHECK(layer.sources[2].classes == Names{"rock"});
    CHECK(game.art.tile_sets.at("ground (Land, cave)").joins_with == Names{"ground by hand (Land, cave)"});
}

TEST_CASE("every form in which Tiled has written a terrain gives the same tile set") {
    const Scratch scratch;
    const auto in_json = [](const std::string& members) {
        return R"({"orientation": "orthogonal", "tilesets": [{"firstgid": 1, "name": "cave", "image": "sheet.png",
            "imagewidth": 64, "imageheight": 64, "tilewidth": 16, "tileheight": 16, )" +
               members + "}]}";
    };
    const std::string weighted = R"(<tile id="5" probability="0.5"/>)";
    for (
        const std::string& map :
        {tiled::tmx(tiled::tileset(
             R"(<terraintypes><terrain name="Rock"/></terraintypes><tile id="5" terrain=",,0,0" probability="0.5"/>)")),
         tiled::tmx(tiled::tileset(weighted + R"(<wangsets><wangset name="Terrains"><wangcornercolor name="Rock"/>
                 <wangtile tileid="5" wangid="0x101000"/></wangset></wangsets>)")),
         in_json(R"("terrains": [{"name": "Rock"}], "tiles": {"5": {"terrain": [-1, -1, 0, 0], "probability": 0.5}})"),
         in_json(R"("tiles": [{"id": 5, "probability": 0.5}], "wangsets": [{"name": "Terrains", "type": "corner",
                 "colors": [{"name": "Rock"}], "wangtiles": [{"tileid": 5, "wangid": [0, 0, 0, 1, 0, 1, 0, 0]}]}])")}) {
        const ForeignGame game = tiled::game_at(scratch.write("a.map", map));
        const TileSet wanted{
            .image = scratch.path("sheet.png"), .tile = {16, 16}, .tiles = {{{1, 1}, joins::floor, 0.5}}};
        CHECK_MESSAGE(game.art.tile_sets.at("Rock (Terrains, cave)") == wanted, map);
        CHECK_FALSE(game.has_auto_tiles);
    }
}

TEST_CASE("variants that are chosen anew, and terrain sets that cannot be ours, are reported") {
    const Scratch scratch;
    const std::string filled = R"(<wangsets><wangset name="Land"><wangcolor name="Rock"/>
        <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/><wangtile tileid="1" wangid="1,1,1,1,1,1,1,1"/></wangset></wangsets>)";
    const auto losses_with = [&](const std::string& set) {
        return tiled::losses(tiled::game_at(
            scratch.write("a.tmx", tiled::tmx(set + tiled::cells("1,1,1,1") + tiled::cells("2,2,2,2")))));
    };
    CHECK(has(losses_with(tiled::tileset(filled)), "Which variant"));
    CHECK(has(losses_with(tiled::tileset(R"(<tileoffset x="3"/>)" + filled)), "stick out of their cells"));
    CHECK(has(losses_with(R"(<tileset firstgid="1" tilewidth="16">)" + filled + "</tileset>"), "not in one picture"));
    CHECK(has(losses_with(tiled::tileset(R"(<wangsets><wangset><wangtile wangid="1,2"/></wangset></wangsets>)")),
              "8 colours"));
}
