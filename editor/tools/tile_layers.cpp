#include "editor/tools/tile_layers.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "editor/document/edits.h"

namespace apsis {

const Entity* tile_layer_in_hand(const Editing& editing) {
    const Level& level = editing.document.shown();
    const Entity* selected = editing.selected();
    if (selected && selected->is<Tiles>() && editing.can_touch(*selected)) return selected;
    const std::size_t active = level.settings().layer_of({.layer = editing.layers.active});
    const Entity* found = nullptr;
    for (const Entity* layer : editing.stage().tile_layers()) {
        if (editing.can_touch(*layer) && (!found || level.settings().layer_of(*layer) == active)) found = layer;
    }
    return found;
}

Entity layer_to_paint(const Editing& editing) {
    const Entity* layer = tile_layer_in_hand(editing);
    return layer ? *layer
                 : Entity{.id = fresh_id(editing.document.committed()),
                          .kind = Tiles{.solid = true},
                          .layer = editing.layers.active};
}

std::string objection_to_tiles(const Editing& editing, const Pointer&) {
    if (tile_layer_in_hand(editing)) return "";
    const std::vector<const Entity*> shut = editing.stage().tile_layers();
    if (shut.empty()) return "";
    const Settings& settings = editing.document.level().settings();
    const Layer layer =
        settings.layers.empty() ? Layer{.name = "Main"} : settings.layers[settings.layer_of(*shut.front())];
    const bool is_hidden = editing.layers.hidden.contains(layer.id);
    return fmt::format("The tiles are on the layer {}, which is {}. {} it in the outliner.", in_quotes(layer.label()),
                       is_hidden ? "hidden" : "locked", is_hidden ? "Show" : "Unlock");
}

Cell cell_under(const Editing& editing, const Entity& layer, Vec2 point) {
    return cell_at(in_cells(layer, *layer.as<Tiles>(), point - editing.shift_of(layer)));
}

Cell step_towards(const Entity& layer, Vec2 way) {
    const Vec2 own = unrotated(way, layer.pose().turn);
    if (std::abs(own.x) >= std::abs(own.y)) return {0, own.x < 0 ? -1 : 1};
    return {own.y < 0 ? -1 : 1, 0};
}

void outline_cells(Shapes& shapes, const Editing& editing, const Entity& layer, const CellBox& cells, Color color) {
    const Box box{cells.first.corner(), cells.last.corner() + Vec2{1, 1}};
    shapes.emplace_back(Line{box_of(editing.as_seen(layer), *layer.as<Tiles>(), box).outline(), {color, 0, 1.5}, true});
}

std::string size_in_cells(const CellBox& cells) {
    return fmt::format("{} × {} cells", cells.size().column, cells.size().row);
}

CellSet cells_to_fill(const Editing& editing, const Entity& layer, Vec2 point) {
    // Each draws an edge in by a hair, so that the cells beyond an edge that lies on the grid are left out.
    constexpr double hair_in_cells = 0.01;
    constexpr double hair_of_room = 1e-6;
    const Tiles& tiles = *layer.as<Tiles>();
    const Cell start = cell_under(editing, layer, point);
    Box area = tiles.map.bounds().grown(-hair_in_cells);
    for (const Entity* entity : editing.stage().within(Box::around(point, 0))) {
        if (!entity->is<Room>() || !box_of(*entity)->contains(point) || !tiles.map.at(start).empty()) continue;
        area = {};
        for (const Vec2 corner : box_of(*entity)->corners())
            area.add(in_cells(layer, tiles, lerp(corner, entity->position, hair_of_room)));
    }
    area.add(start.corner());
    return cells_joined_to(tiles.map, start, {cell_at(area.min), cell_at(area.max)});
}

}  // namespace apsis
