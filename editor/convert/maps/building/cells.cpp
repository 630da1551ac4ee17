#include "editor/convert/maps/building/cells.h"

#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/level/ground_traits.h"
#include "editor/convert/maps/meaning/labels.h"
#include "editor/convert/maps/meaning/words.h"

namespace apsis {
namespace {

std::string id_of_cell(Cell cell) {
    return fmt::format("{}_{}", cell.column, cell.row);
}

ThingInCells thing_in_cell(const ForeignLayer& layer, const PlacedTile& tile, TileRole role) {
    const TileFace& face = layer.faces[tile.face];
    const FaceSource& source = layer.sources[tile.face];
    const Box box = box_in_cells(tile, face);
    return {{.id = id_of_cell(tile.cell),
             .type = source.classes.empty() ? source.value : source.classes.front(),
             .form = face.image.empty() ? ForeignObject::Form::rectangle : ForeignObject::Form::picture,
             .corner = layer.corner + scaled(box.min, layer.cell),
             .size = scaled(box.size(), layer.cell),
             .face = face,
             .flips = tile.flips,
             .properties = source.properties},
            std::string(name_of(role))};
}

/// Each box is as deep as the water there, so that none has a surface in the midst of another.
std::vector<ThingInCells> pools_in(const ForeignLayer& layer, const std::set<Cell>& wet) {
    std::vector<std::pair<Cell, Cell>> pools;                    // Each by its first cell, and its size.
    std::map<std::pair<Cell, int>, std::size_t> by_next_column;  // With its depth.
    for (const Cell top : wet) {
        if (wet.contains(top - Cell{1, 0})) continue;
        int depth = 1;
        while (wet.contains(top + Cell{depth, 0})) ++depth;
        const auto [beside, is_new] = by_next_column.try_emplace({top, depth}, pools.size());
        if (is_new) pools.emplace_back(top, Cell{depth, 0});
        ++pools[beside->second].second.column;
        by_next_column[{top + Cell{0, 1}, depth}] = beside->second;
    }
    std::vector<ThingInCells> things;
    things.reserve(pools.size());
    for (const auto& [first, size] : pools) {
        things.push_back(
            {{.id = id_of_cell(first), .corner = layer.box_of(first).min, .size = scaled(size.corner(), layer.cell)},
             "water"});
    }
    return things;
}

TileFace face_in_role(TileFace face, TileRole role, bool is_in_solid_layer) {
    if (is_in_solid_layer) face.solid = is_ground(role);
    face.one_way = role == TileRole::one_way;
    face.ladder = role == TileRole::ladder;
    face.surface.deadly = role == TileRole::deadly;
    if (role == TileRole::ice) face.surface.grip = usual_ice_grip;
    return face;
}

void open_hatches(std::vector<PlacedTile>& tiles, std::vector<TileFace>& faces, const std::set<Cell>& hatches) {
    std::map<int, int> as_ladders;
    for (PlacedTile& tile : tiles) {
        if (!hatches.contains(tile.cell) || !faces[tile.face].solid) continue;
        const auto [entry, is_new] = as_ladders.try_emplace(tile.face, static_cast<int>(faces.size()));
        if (is_new) faces.push_back(face_in_role(faces[tile.face], TileRole::ladder, true));
        tile.face = entry->second;
    }
}

}  // namespace

std::vector<Tiles> tiles_for(const ForeignLayer& layer, const std::vector<TileRole>& roles,
                             const std::set<Cell>& hatches) {
    Tiles blank = layer.sheet;
    blank.cell = layer.cell;
    blank.opacity = layer.opacity;
    blank.solid = std::ranges::any_of(roles, is_ground);
    std::vector<TileFace> faces;
    for (std::size_t i = 0; i < layer.faces.size(); ++i) {
        TileFace& face = faces.emplace_back(face_in_role(layer.faces[i], roles[i], blank.solid));
        if (face.region && face.image == blank.image) face.image.clear();
    }
    std::vector<PlacedTile> all = layer.tiles;
    std::erase_if(all, [&](const PlacedTile& tile) { return makes_things(roles[tile.face]); });
    const bool is_unused_int_grid = layer.tiles.empty() && !layer.sources.empty() && blank.rules.empty();
    const bool is_all_things = all.empty() && !layer.tiles.empty();
    if (is_unused_int_grid || is_all_things) return {};
    open_hatches(all, faces, hatches);
    std::ranges::stable_sort(all, {}, &PlacedTile::cell);
    std::vector<Tiles> parts;
    for (std::size_t first = 0; first == 0 || first < all.size(); first += limits::tiles_in_layer) {
        const auto part = std::span(all).subspan(first, std::min(all.size() - first, limits::tiles_in_layer));
        parts.emplace_back(blank).map = TileMap(faces, {part.begin(), part.end()});
    }
    return parts;
}

bool is_working_layer(const ForeignLayer& layer, const std::vector<TileRole>& roles,
                      std::span<const ForeignLayer* const> pictured) {
    constexpr double share_drawn_over = 0.9;  // Art leaves a few cells bare, such as those of unseen walls.
    const auto is_colour = [](const TileFace& face) { return face.image.empty() && face.tile_set.empty(); };
    if (pictured.empty() || !layer.sheet.rules.empty() || !std::ranges::all_of(layer.faces, is_colour)) return false;
    if (std::ranges::count(roles, TileRole::art) == std::ssize(roles)) return true;
    std::set<Cell> drawn;
    for (const ForeignLayer* other : pictured) {
        const bool may_draw_it =
            other->cell == layer.cell && other->corner == layer.corner && role_named(other->name) != TileRole::art;
        if (!may_draw_it) continue;
        for (const PlacedTile& tile : other->tiles) drawn.insert(tile.cell);
    }
    const auto covered =
        std::ranges::count_if(layer.tiles, [&](const PlacedTile& tile) { return drawn.contains(tile.cell); });
    return static_cast<double>(covered) >= share_drawn_over * static_cast<double>(layer.tiles.size());
}

std::vector<ThingInCells> things_in(const ForeignLayer& layer, const std::vector<TileRole>& roles) {
    std::vector<ThingInCells> things;
    std::set<Cell> wet;
    for (const PlacedTile& tile : layer.tiles) {
        const TileRole role = roles[tile.face];
        if (role == TileRole::water) wet.insert(tile.cell);
        if (makes_things(role)) things.push_back(thing_in_cell(layer, tile, role));
        if (things.size() > ForeignGame::most_objects)
            throw Refusal("the layer " + in_quotes(layer.name) +
                          " would become more things than the limit of 250,000.");
    }
    std::ranges::move(pools_in(layer, wet), std::back_inserter(things));
    return things;
}

void note_unused_labels(const ForeignLayer& layer, const std::vector<TileRole>& roles, Notes& dropped) {
    std::set<std::string> unused;
    for (std::size_t i = 0; i < layer.sources.size(); ++i) {
        const FaceSource& source = layer.sources[i];
        if (makes_things(roles[i]) || !source.tileset_of.empty() || !source.value.empty()) continue;
        const TileLabel label = label_of(source);
        const bool is_used = label.role.has_value();
        for (const std::string& name : source.classes) {
            if (!is_used || name != label.text) unused.insert("The class name " + in_quotes(name));
        }
        for (const Property& property : source.properties) {
            if (property.name != label.property) unused.insert("The property " + in_quotes(property.name));
        }
    }
    for (const std::string& what : unused) dropped.add(what + " of tiles in the layer " + in_quotes(layer.name));
}

}  // namespace apsis
