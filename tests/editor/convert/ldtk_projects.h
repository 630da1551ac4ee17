#pragma once

#include <nlohmann/json.hpp>

#include "core/image/image.h"
#include "editor/convert/maps/read_game.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

/// Small LDtk projects, which tests put together and read.
namespace apsis::test {

/// It starts with one level of 4 by 3 cells of 16 px, and a tileset, of uid 9, with 4 by 4 tiles.
class LdtkSample {
public:
    using Json = nlohmann::json;
    static constexpr int grid = 16;

    LdtkSample() { REQUIRE(save_png(Image(4 * grid, 4 * grid), scratch.path("sheet.png")).has_value()); }

    Json& defs() { return root["defs"]; }
    Json& level() { return root["levels"][0]; }
    Json& definition(std::size_t from_front) { return defs()["layers"][from_front]; }
    Json& instance(std::size_t from_front) { return level()["layerInstances"][from_front]; }

    /// Adds a layer behind the others, from the members that its definition and its instance have beyond the usual.
    void add_layer(int uid, const std::string& name, const std::string& type, const std::string& defined = "{}",
                   const std::string& placed = "{}") {
        Json layer = {{"uid", uid}, {"identifier", name}, {"__type", type}, {"gridSize", grid}};
        Json in_level = {{"layerDefUid", uid}, {"__identifier", name}, {"__type", type},
                         {"__gridSize", grid}, {"__cWid", 4},          {"__cHei", 3}};
        layer.update(Json::parse(defined));
        if (layer.contains("tilesetDefUid"))
            in_level.update({{"__tilesetDefUid", 9}, {"__tilesetRelPath", "sheet.png"}});
        in_level.update(Json::parse(placed));
        defs()["layers"].push_back(layer);
        level()["layerInstances"].push_back(in_level);
    }

    Result<ForeignGame> try_to_read(const ReadOptions& options = {}) const {
        return read_game(root.dump(), scratch.path("game.ldtk"), options);
    }

    ForeignGame read(AutoTiles auto_tiles = AutoTiles::live) const {
        Result<ForeignGame> game = try_to_read({auto_tiles});
        REQUIRE_MESSAGE(game.has_value(), (game ? "" : game.error().message));
        return std::move(*game);
    }

    Scratch scratch;
    Json root = Json::parse(R"({"worldLayout": "Free", "defaultLevelBgColor": "#102030",
        "defs": {"layers": [], "tilesets": [{"uid": 9, "identifier": "Sheet", "relPath": "sheet.png",
                                            "tileGridSize": 16, "pxWid": 64, "pxHei": 64}]},
        "levels": [{"identifier": "First", "iid": "first", "uid": 70, "worldX": 0, "worldY": 0, "pxWid": 64,
                    "pxHei": 48, "layerInstances": []}]})");
};

/// All that the report names, a line each.
inline std::string dropped_from(const ForeignGame& game) {
    std::string text;
    for (const std::string& line : game.dropped.lines()) text += line + "\n";
    return text;
}

}  // namespace apsis::test
