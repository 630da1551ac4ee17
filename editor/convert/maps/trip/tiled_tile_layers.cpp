#include "editor/convert/maps/trip/tiled_tile_layers.h"

#include <fmt/core.h>

#include "core/format/level_file.h"
#include "core/level/art/art_names.h"
#include "core/level/art/tile_baking.h"
#include "core/level/art/tile_joins.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/scene/art/tile_stills.h"
#include "core/scene/looks.h"
#include "editor/convert/maps/trip/tiled_cells.h"
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {
namespace {

/// In cells. It keeps a layer that lies on the grid from being rounded into the cell before.
constexpr Vec2 rounding_slack{1e-6, 1e-6};

/// Tiled flips a tile's offset with its picture, and we do not. So each flipped tile gets a face that allows for that.
TileMap with_offsets_unflipped(const TileMap& map) {
    std::vector<TileFace> faces = map.faces();
    std::vector<PlacedTile> tiles(map.tiles().begin(), map.tiles().end());
    std::map<std::uint32_t, int> places;
    for (PlacedTile& tile : tiles) {
        const Flips back = tile.flips.swapped ? Flips{tile.flips.y, tile.flips.x, true} : tile.flips;
        TileFace face = faces[tile.face];
        if (back.apply(face.offset) == face.offset) continue;
        face.offset = back.apply(face.offset);
        const auto [entry, is_new] = places.try_emplace(with_flips(tile.face, back), static_cast<int>(faces.size()));
        if (is_new) faces.push_back(std::move(face));
        tile.face = entry->second;
    }
    return {std::move(faces), std::move(tiles)};
}

class TileLayerExport {
public:
    TileLayerExport(const Entity& entity, const Layer& layer, const Settings& settings, const MapGrid& grid,
                    TiledWriting& out)
        : entity_(entity),
          tiles_(*entity.as<Tiles>()),
          layer_(layer),
          settings_(settings),
          grid_(grid),
          out_(out),
          terrains_(terrains_of(tiles_, settings, {})),
          shift_(cell_at(in_cells({.position = grid.origin}, tiles_, entity.position) + rounding_slack)) {}

    std::vector<std::string> layers() && {
        const Result<TileMap> chosen = map_of_chosen_tiles(tiles_.map, terrains_).map(with_offsets_unflipped);
        const bool shows_chosen =
            chosen && !chosen->tiles().empty() && TileAtlas(chosen->faces().size(), chosen->reach(), grid_.cell).fits();
        if (shows_chosen) add_chosen(*chosen);
        add_painted(shows_chosen);
        return std::move(layers_);
    }

private:
    void add_chosen(const TileMap& map) {
        const std::string name = display_name(entity_) + " pictures";
        const std::uint32_t first = add_atlas(name, map.faces(), map.reach(), {});
        const std::vector<LayerGids> stacks = stacks_of(map, first, [](int) { return true; });
        for (std::size_t depth = 0; depth < stacks.size(); ++depth) {
            JsonObject json = tile_layer(name, depth, {{tag::preview, {}, true}}, tiles_.opacity, stacks[depth]);
            layers_.push_back(json.add("locked", "true").line());
        }
    }

    void add_painted(bool hides_terrain) {
        const std::string name = display_name(entity_);
        const std::uint32_t first = add_atlas(name, faces_alone(), tiles_.map.reach(), {{tag::tiles, {}, entity_.id}});
        const auto is_hidden = [&](int face) { return hides_terrain && terrains_.of(face).is_chosen(); };
        const std::vector<LayerGids> hidden = stacks_of(tiles_.map, first, is_hidden);
        const std::vector<LayerGids> shown = stacks_of(tiles_.map, first, std::not_fn(is_hidden));
        const Properties stacked = in_our_layer({{tag::tiles, {}, entity_.id}});
        for (std::size_t depth = 0; depth < shown.size(); ++depth) {
            if (!hidden[depth].empty())
                layers_.push_back(tile_layer(name + " terrain", depth, stacked, 0, hidden[depth]).line());
            if (depth > 0 && shown[depth].empty()) continue;
            const Properties properties = depth == 0 ? own_properties() : stacked;
            layers_.push_back(tile_layer(name, depth, properties, tiles_.opacity, shown[depth]).line());
        }
    }

    Properties in_our_layer(Properties properties) const {
        set_property(properties, {tag::layer, {}, layer_.id});
        return properties;
    }

    Properties own_properties() const {
        Entity bare = entity_;
        bare.as<Tiles>()->map = TileMap(tiles_.map.faces(), {});
        Properties properties = flat_properties(entity_, settings_);
        set_property(properties, {tag::whole, {}, write_entity(bare)});
        return in_our_layer(std::move(properties));
    }

    /// The palette, with one tile of its set in place of each face whose picture depends on its neighbours.
    std::vector<TileFace> faces_alone() const {
        std::vector<TileFace> faces = tiles_.map.faces();
        for (int i = 0; i < std::ssize(faces); ++i) {
            if (!terrains_.of(i).is_chosen()) continue;
            const TileSet& set = *terrains_.set_of(i);
            faces[i].tile_set = no_art;
            if (const std::optional<Vec2> typical = typical_tile(set))
                faces[i] = {.image = set.image, .region = set.region_of(*typical)};
        }
        return faces;
    }

    /// Returns its first gid. `reach` is how far the faces stick out of their cells.
    std::uint32_t add_atlas(const std::string& name, const std::vector<TileFace>& faces, double reach,
                            const Properties& properties) {
        const auto [spare, slot, columns, rows, size] = TileAtlas(faces.size(), reach, grid_.cell);
        std::vector<PlacedTile> placed;
        placed.reserve(faces.size());
        for (int i = 0; i < std::ssize(faces); ++i)
            placed.push_back({{i / columns * slot + spare, i % columns * slot + spare}, i});
        Tiles atlas = tiles_;
        atlas.map = TileMap(faces, placed);
        atlas.opacity = 1;
        atlas.rules.clear();
        atlas.extent.reset();
        Scene scene;
        scene.add(look_of({.kind = atlas}, settings_));
        JsonObject tileset;
        tileset.add_text("name", name)
            .add_text("image", out_.relative(out_.add_picture("tiles", scene, {size / 2, 1, {1, 0}, size})));
        tileset.add_number("imagewidth", size.x)
            .add_number("imageheight", size.y)
            .add_number("columns", columns)
            .add_number("tilewidth", grid_.cell.x * slot)
            .add_number("tileheight", grid_.cell.y * slot);
        tileset.add("tileoffset",
                    JsonObject().add_number("x", -spare * grid_.cell.x).add_number("y", spare * grid_.cell.y).line());
        return out_.add_tileset(tileset.add("properties", out_.properties(properties)),
                                static_cast<std::size_t>(rows) * columns);
    }

    /// The tiles of some of the faces, by how deep in their cells they lie. There is an entry for every depth of the
    /// map.
    std::vector<LayerGids> stacks_of(const TileMap& map, std::uint32_t first_gid,
                                     const std::function<bool(int face)>& is_wanted) const {
        std::vector<LayerGids> stacks(1);
        for (const PlacedTile& tile : map.tiles()) {
            const auto depth = static_cast<std::size_t>(&tile - map.at(tile.cell).data());
            stacks.resize(std::max(stacks.size(), depth + 1));
            if (!is_wanted(tile.face)) continue;
            stacks[depth].cells.push_back(tile.cell + shift_);
            stacks[depth].gids.push_back(with_flips(first_gid + tile.face, tile.flips));
        }
        return stacks;
    }

    JsonObject tile_layer(const std::string& name, std::size_t depth, const Properties& properties, double opacity,
                          const LayerGids& gids) {
        const Vec2 offset = entity_.position - grid_.origin - scaled(shift_.corner(), grid_.cell);
        JsonObject json =
            out_.layer("tilelayer", depth == 0 ? name : fmt::format("{} {}", name, depth + 1), properties, opacity);
        json.add("width", std::to_string(grid_.size.column))
            .add("height", std::to_string(grid_.size.row))
            .add_number("offsetx", offset.x)
            .add_number("offsety", offset.y);
        if (is_art(entity_)) json.add_number("parallaxx", layer_.parallax.x).add_number("parallaxy", layer_.parallax.y);
        if (!entity_.color.empty()) json.add_text("tintcolor", entity_.color);
        add_layer_cells(json, gids, grid_, out_.limits());
        return json;
    }

    const Entity& entity_;
    const Tiles& tiles_;
    const Layer& layer_;
    const Settings& settings_;
    const MapGrid& grid_;
    TiledWriting& out_;
    LayerTerrains terrains_;
    Cell shift_;  ///< From the layer's cells to the map's.
    std::vector<std::string> layers_;
};

}  // namespace

std::vector<std::string> tiled_layers_of(const Entity& entity, const Layer& layer, const Settings& settings,
                                         const MapGrid& grid, TiledWriting& out) {
    return TileLayerExport(entity, layer, settings, grid, out).layers();
}

}  // namespace apsis
