#include "editor/convert/maps/tiled/live_terrain.h"

#include <algorithm>
#include <set>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/level/art/tile_chooser.h"

namespace apsis {
namespace {

using MembersOfFaces = std::vector<const TerrainMember*>;

/// Why the picture might change if tile sets drew the layer; empty if it would not.
std::string obstacle_to_terrain(const ForeignLayer& layer, const MembersOfFaces& members) {
    // Terrain is drawn in whole cells, behind all other tiles.
    const auto sticks_out = [](const TileFace& face) {
        const Box box = box_in_cells({}, face);
        return box.min.x < 0 || box.min.y < 0 || box.max.x > 1 || box.max.y > 1;
    };
    if (std::ranges::any_of(layer.faces, sticks_out)) return "some of its tiles stick out of their cells";
    std::set<std::string_view> names;
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (!members[i]) continue;
        if (layer.faces[i].size != Vec2{1, 1}) return "its tiles are smaller than its cells";
        names.insert(members[i]->by_hand);
        if (!members[i]->set.empty()) names.insert(members[i]->set);
    }
    const bool is_too_large = names.size() > LayerTerrains::most_terrains ||
                              layer.tiles.size() > limits::tiles_in_layer ||
                              layer.faces.size() + names.size() > limits::faces_in_layer;
    return is_too_large ? "it has more tiles or terrains than one of our layers" : "";
}

struct LiveCells {
    std::vector<Cell> cells;  ///< In order.
    bool has_other_variants = false;
};

/// Asks the chooser what it draws if all that can be terrain is. A cell that then stays as it was placed is joined just
/// as if it had not, so the answer holds for the rest.
LiveCells find_live_cells(const Art& art, const ForeignLayer& layer, const MembersOfFaces& members) {
    std::vector<TileFace> faces(members.size());
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (members[i]) faces[i].tile_set = members[i]->is_usual ? members[i]->set : members[i]->by_hand;
    }
    const Tiles trial{.map = TileMap(std::move(faces), layer.tiles)};
    const LayerTerrains terrains(trial, art.tile_sets, [](const TileSet& set) { return !set.image.empty(); });
    std::map<std::pair<const TileSet*, Cell>, int> joins_at;
    for (const LayerTerrain& terrain : terrains.all()) {
        for (const JoiningTile& tile : terrain.set->tiles) joins_at[{terrain.set, cell_at(tile.at)}] = tile.joins;
    }
    LiveCells live;
    for (const ChosenTile& chosen : TileChooser(trial.map, terrains).within(trial.map.bounds(), layer.tiles.size())) {
        const std::span<const PlacedTile> placed = trial.map.at(cell_at(chosen.corner));
        if (placed.size() != 1 || placed.front().flips != chosen.flips) continue;
        if (joins_at.at({chosen.set, cell_at(chosen.at)}) != members[placed.front().face]->joins) continue;
        live.cells.push_back(placed.front().cell);
        if (layer.faces[placed.front().face].region != chosen.set->region_of(chosen.at)) live.has_other_variants = true;
    }
    std::ranges::sort(live.cells);
    return live;
}

/// It shows the set's typical tile wherever a face is shown alone, and collides as `usual` does.
TileFace terrain_face(const TileFace& usual, const std::string& name, const TileSet& set) {
    return {.image = set.image,
            .region = set.region_of(typical_tile(set).value_or(Vec2{})),
            .color = set.color,
            .collision = usual.collision,
            .tile_set = name};
}

/// Makes the palette again, with one face for each set, and only those others that are still placed.
void repaint_with_terrain(const Art& art, ForeignLayer& layer, const MembersOfFaces& members,
                          const std::vector<Cell>& live) {
    std::vector<TileFace> faces;
    std::vector<FaceSource> sources;
    std::map<std::string, int> set_faces;
    std::vector<int> kept_faces(members.size(), -1);
    for (PlacedTile& tile : layer.tiles) {
        const TerrainMember* member = members[tile.face];
        const bool is_live = std::ranges::binary_search(live, tile.cell);
        int& place = is_live ? set_faces.try_emplace(member->set, -1).first->second : kept_faces[tile.face];
        if (place < 0) {
            place = static_cast<int>(faces.size());
            const TileFace& own = layer.faces[tile.face];
            faces.push_back(is_live ? terrain_face(own, member->set, art.tile_sets.at(member->set)) : own);
            if (member && !is_live) faces.back().tile_set = member->by_hand;
            sources.push_back(layer.sources[tile.face]);
        }
        tile.face = place;
        if (is_live) tile.flips = {};
    }
    layer.faces = std::move(faces);
    layer.sources = std::move(sources);
}

}  // namespace

void make_terrain_live(ForeignGame& game, ForeignLayer& layer, const MembersOfFaces& members, AutoTiles auto_tiles) {
    if (std::ranges::count(members, nullptr) == std::ssize(members)) return;
    const bool is_wanted = auto_tiles == AutoTiles::live;
    if (const std::string obstacle = obstacle_to_terrain(layer, members); !obstacle.empty()) {
        if (is_wanted)
            game.dropped.add("The terrain of the layer " + in_quotes(layer.name) +
                             ", which stays as placed: " + obstacle);
        return;
    }
    const LiveCells live = find_live_cells(game.art, layer, members);
    if (!live.cells.empty()) game.has_auto_tiles = true;
    if (!is_wanted) return;
    if (live.has_other_variants)
        game.dropped.add("Which variant each cell of terrain has in the layer " + in_quotes(layer.name) +
                         ": they are chosen anew");
    repaint_with_terrain(game.art, layer, members, live.cells);
}

}  // namespace apsis
