#include "editor/tools/tile_tools.h"

#include <fmt/core.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"
#include "editor/document/tile_edits.h"
#include "editor/tools/guides.h"

namespace apsis {
namespace {

enum class TileWork { paint, erase, rectangle, fill, pick };

/// The one in hand, or the one that painting would make.
Entity layer_to_paint(const Editing& editing) {
    const Entity* layer = tile_layer_in_hand(editing);
    return layer ? *layer
                 : Entity{.id = fresh_id(editing.document.committed()),
                          .kind = Tiles{.solid = true},
                          .layer = editing.layers.active};
}

/// Only a level that has no tile layer at all is given one by painting.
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

void outline_cells(Shapes& shapes, const Editing& editing, const Entity& layer, Cell a, Cell b, Color color) {
    const Box cells = Box::between(a.corner(), b.corner());
    const TurnedBox box = box_of(editing.as_seen(layer), *layer.as<Tiles>(), {cells.min, cells.max + Vec2{1, 1}});
    shapes.emplace_back(Line{box.outline(), {color, 0, 1.5}, true});
}

/// Empty cells are filled as far as the room that they are in, or else as far as the layer's tiles reach.
std::vector<Cell> cells_to_fill(const Editing& editing, const Entity& layer, Vec2 point) {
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

class TileGesture final : public Gesture {
public:
    TileGesture(const Editing& editing, const Pointer& pointer, TileWork work, bool erases, std::string label)
        : work_(work),
          label_(std::move(label)),
          layer_(layer_to_paint(editing)),
          stamp_(erases ? TileStamp{} : editing.options.tiles),
          start_(cell_under(editing, layer_, pointer.at)),
          last_(start_) {
        if (work == TileWork::fill) cells_ = cells_to_fill(editing, layer_, pointer.at);
    }

    void update(const Editing& editing, const Pointer& pointer) override {
        const Cell now = cell_under(editing, layer_, pointer.at);
        if (begun_ && now == last_) return;
        begun_ = true;
        if (work_ == TileWork::paint || work_ == TileWork::erase) stroke_to(now);
        if (work_ == TileWork::rectangle) cells_ = cells_in(CellBox::between(start_, now));
        last_ = now;
        Entity layer = layer_;
        paint_tiles(*layer.as<Tiles>(), editing.document.level().settings(), cells_, stamp_, start_);
        Edit edit = editing.document.posed_draft();
        if (layer != layer_ || edit.level.entities().find(layer.key())) add_entity(edit, std::move(layer));
        editing.document.preview(std::move(edit));
    }

    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        editing.document.commit_preview(label_);
        if (work_ != TileWork::pick) return Status::ended;
        TileStamp picked = stamp_of(*layer_.as<Tiles>(), editing.document.level().settings(),
                                    cells_in(CellBox::between(start_, last_)));
        if (!picked.empty()) editing.picked_tiles = std::move(picked);
        return Status::ended;
    }

    void draw(const Editing& editing, const Pointer&, Shapes& shapes) const override {
        if (work_ == TileWork::rectangle || work_ == TileWork::pick)
            outline_cells(shapes, editing, layer_, start_, last_, palette::white);
    }

    std::string hint() const override {
        if (work_ == TileWork::pick) return "Release to paint with these · Esc cancels";
        if (cells_.empty()) return "That is more than the limit of 400,000 tiles a layer · Esc cancels";
        return fmt::format("{} × {} cells · Release to keep it · Esc cancels",
                           std::abs(last_.column - start_.column) + 1, std::abs(last_.row - start_.row) + 1);
    }

private:
    /// A quick pointer leaves no gaps.
    void stroke_to(Cell to) {
        // Both bound the work of a wild drag in a view that is far out. A stroke may go over its own cells again.
        constexpr int most_steps = 10'000;
        constexpr std::size_t most_cells = 4 * limits::tiles_in_layer;
        const int longer_side = std::max(std::abs(to.row - last_.row), std::abs(to.column - last_.column));
        const int steps = std::clamp(longer_side, 1, most_steps);
        for (int i = 1; i <= steps && cells_.size() < most_cells; ++i) {
            const Cell at = cell_at(lerp(last_.corner(), to.corner(), 1.0 * i / steps) + Vec2{0.5, 0.5});
            for (const Cell cell : cells_in(CellBox::at({}, stamp_.size))) cells_.push_back(at + cell);
        }
    }

    TileWork work_;
    std::string label_;
    Entity layer_;
    TileStamp stamp_;
    Cell start_;
    Cell last_;
    std::vector<Cell> cells_;
    bool begun_ = false;
};

Tool tile_tool(Tool tool, TileWork work, const std::string& step) {
    tool.press = [work, step](const Editing& editing, const Pointer& pointer) -> GesturePtr {
        const bool erases = work == TileWork::erase || pointer.shift;
        return std::make_unique<TileGesture>(editing, pointer, pointer.alt ? TileWork::pick : work, erases,
                                             erases ? "Erase tiles" : step);
    };
    tool.hover = [work](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
        Entity layer = layer_to_paint(editing);
        const Cell at = cell_under(editing, layer, pointer.at);
        const bool erases = work == TileWork::erase || pointer.shift;
        const bool stamps = !erases && work != TileWork::pick && !pointer.alt;
        const Cell end = stamps ? at + editing.options.tiles.size + Cell{-1, -1} : at;
        Tiles& tiles = *layer.as<Tiles>();
        tiles.map = {};
        tiles.opacity = 1;
        if (stamps)
            paint_tiles(tiles, editing.document.level().settings(), cells_in({at, end}), editing.options.tiles, at);
        draw_tool_ghost(shapes, editing, editing.as_seen(layer), editing.document.shown());
        outline_cells(shapes, editing, layer, at, end, erases ? palette::coral : palette::white.faded(0.7));
    };
    tool.handles = nullptr;
    tool.adds = true;
    tool.objection = objection_to_tiles;
    tool.shelf = work == TileWork::paint ? Tool::Shelf::palette : Tool::Shelf::tiles;
    return tool;
}

}  // namespace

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

std::vector<Tool> tile_tools() {
    return {
        tile_tool({"tiles", "Tiles", "Shift+B", "Paints the tiles that are chosen in the Tiles panel.",
                   "Drag to paint · Shift erases · Alt picks"},
                  TileWork::paint, "Paint tiles"),
        tile_tool({"tile_eraser", "Erase tiles", "Shift+D", "Empties cells.", "Drag to erase · Alt picks"},
                  TileWork::erase, ""),
        tile_tool({"tile_rectangle", "Rectangle of tiles", "Shift+X", "Fills a box with the chosen tiles.",
                   "Drag out a box · Shift erases it · Alt picks"},
                  TileWork::rectangle, "Paint tiles"),
        tile_tool({"tile_fill", "Fill with tiles", "Shift+L",
                   "Replaces all the joined cells that hold the same. Empty ones are filled as far as the room or the "
                   "layer reaches.",
                   "Click to fill · Shift erases · Alt picks"},
                  TileWork::fill, "Fill with tiles"),
        tile_tool({"tile_picker", "Pick tiles", "Shift+I", "Takes tiles from the layer, to paint with.",
                   "Click a tile, or drag round several"},
                  TileWork::pick, ""),
    };
}

}  // namespace apsis
