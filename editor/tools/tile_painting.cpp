#include "editor/tools/tile_painting.h"

#include "core/base/limits.h"
#include "core/scene/palette.h"
#include "editor/document/cell_selection.h"
#include "editor/document/edits.h"
#include "editor/document/tile_edits.h"
#include "editor/tools/guides.h"
#include "editor/tools/tile_layers.h"

namespace apsis {
namespace {

bool erases_tiles(TileWork work, const Pointer& pointer) {
    return work == TileWork::erase || pointer.shift;
}

/// A random brush is seeded by the level's version: it paints what it has shown, and something else the next time.
TileBrush brush_in_hand(const Editing& editing, const Tiles& tiles, Cell anchor, bool erases) {
    std::optional<std::uint64_t> seed;
    if (editing.options.random_tiles) seed = editing.document.version();
    return {tiles, editing.document.level().settings(), erases ? TileStamp{} : editing.options.tiles, anchor, seed};
}

/// What a brush of that size covers as its top left goes from one cell to another. None if that is far more than a
/// layer can hold.
CellSet cells_swept(Cell from, Cell to, Cell size) {
    std::vector<Cell> cells = cells_in(CellBox::at(from, size));
    const std::vector<Cell> path = cells_along(from, to);
    if (path.empty()) return {};
    // Each step brings in only its leading row and column, so no cell is listed more than twice.
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (cells.size() > 2 * limits::tiles_in_layer) return {};
        const Cell step = path[i] - path[i - 1];
        const CellBox box = CellBox::at(path[i], size);
        const int row = step.row < 0 ? box.first.row : box.last.row;
        const int column = step.column < 0 ? box.first.column : box.last.column;
        for (int n = 0; step.row != 0 && n < size.column; ++n) cells.push_back({row, box.first.column + n});
        for (int n = 0; step.column != 0 && n < size.row; ++n) cells.push_back({box.first.row + n, column});
    }
    return as_cell_set(std::move(cells));
}

/// A press in the selection fills that.
CellSet cells_for_fill(const Editing& editing, const Entity& layer, Vec2 point) {
    const CellSelection* selected = selected_cells(editing.document.level(), editing.document.selection());
    if (selected && has_cell(selected->cells, cell_under(editing, layer, point))) return selected->cells;
    return cells_to_fill(editing, layer, point);
}

class PaintingGesture final : public Gesture {
public:
    PaintingGesture(const Editing& editing, const Pointer& pointer, TileWork work)
        : work_(work),
          erases_(erases_tiles(work, pointer)),
          layer_(layer_to_paint(editing)),
          start_(cell_under(editing, layer_, pointer.at)),
          last_(start_),
          brush_(brush_in_hand(editing, *layer_.as<Tiles>(), start_, erases_)),
          map_(layer_.as<Tiles>()->map) {
        paint(editing, work == TileWork::fill ? cells_for_fill(editing, layer_, pointer.at) : cells_to(start_));
    }

    void update(const Editing& editing, const Pointer& pointer) override {
        Cell now = cell_under(editing, layer_, pointer.at);
        if (work_ == TileWork::line && pointer.ctrl) now = straight_from(start_, now);
        if (now == last_ || work_ == TileWork::fill) return;
        // A stroke goes on from what it has painted, so a move costs only the cells that it adds.
        if (!is_stroke()) map_ = layer_.as<Tiles>()->map;
        paint(editing, cells_to(now));
        last_ = now;
    }

    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        const char* label = work_ == TileWork::fill ? "Fill with tiles" : "Paint tiles";
        editing.document.commit_preview(erases_ ? "Erase tiles" : label);
        return Status::ended;
    }

    void draw(const Editing& editing, const Pointer&, Shapes& shapes) const override {
        if (work_ == TileWork::rectangle) outline_cells(shapes, editing, layer_, dragged(), palette::white);
        if (work_ != TileWork::line) return;
        for (const Cell end : {start_, last_})
            outline_cells(shapes, editing, layer_, CellBox::at(end, brush_.size()), palette::white);
    }

    std::string hint() const override {
        if (is_refused_) return "That is more than the limit of 400,000 tiles or 16,384 faces a layer · Esc cancels";
        const char* keys = work_ == TileWork::line ? " · Ctrl holds it to 45°" : "";
        return size_in_cells(dragged()) + keys + " · Release to keep it · Esc cancels";
    }

private:
    bool is_stroke() const { return work_ == TileWork::paint || work_ == TileWork::erase; }
    CellBox dragged() const { return CellBox::between(start_, last_); }

    CellSet cells_to(Cell now) const {
        if (work_ == TileWork::rectangle) return cells_in(CellBox::between(start_, now));
        return cells_swept(is_stroke() ? last_ : start_, now, brush_.size());
    }

    /// Only the layer's map changes, so it is the same edit however the layer is posed.
    void paint(const Editing& editing, const CellSet& cells) {
        const std::optional<TileMap> painted = brush_.painted(map_, cells);
        is_refused_ = cells.empty() || !painted;
        map_ = painted.value_or(map_);
        Edit edit = editing.document.draft();
        if (!edit.level.entities().find(layer_.key()) && !map_.tiles().empty()) add_entity(edit, layer_);
        if (edit.level.entities().find(layer_.key())) {
            set_tile_map(edit.level, layer_.key(), map_);
            if (edit.selection != Selection{layer_.key()}) edit.selection = {layer_.key()};
        }
        editing.document.preview(std::move(edit));
    }

    TileWork work_;
    bool erases_;
    Entity layer_;  ///< As it was shown at the press.
    Cell start_;
    Cell last_;
    TileBrush brush_;
    TileMap map_;
    bool is_refused_ = false;
};

class TilePickingGesture final : public Gesture {
public:
    TilePickingGesture(const Editing& editing, const Pointer& pointer)
        : layer_(layer_to_paint(editing)), start_(cell_under(editing, layer_, pointer.at)), box_{start_, start_} {}

    void update(const Editing& editing, const Pointer& pointer) override {
        box_ = CellBox::between(start_, cell_under(editing, layer_, pointer.at));
    }

    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        TileStamp picked = stamp_of(*layer_.as<Tiles>(), editing.document.level().settings(), cells_in(box_));
        if (!picked.empty()) editing.picked_tiles = std::move(picked);
        return Status::ended;
    }

    void draw(const Editing& editing, const Pointer&, Shapes& shapes) const override {
        outline_cells(shapes, editing, layer_, box_, palette::white);
    }

    std::string hint() const override { return size_in_cells(box_) + " · Release to paint with these · Esc cancels"; }

private:
    Entity layer_;
    Cell start_;
    CellBox box_;
};

}  // namespace

GesturePtr begin_painting(const Editing& editing, const Pointer& pointer, TileWork work) {
    if (work == TileWork::pick || pointer.alt) return std::make_unique<TilePickingGesture>(editing, pointer);
    return std::make_unique<PaintingGesture>(editing, pointer, work);
}

void draw_tile_brush(Shapes& shapes, const Editing& editing, const Pointer& pointer, TileWork work) {
    constexpr double most_cells_shown = 4096;  // A larger brush would slow each frame, and shows only its outline.
    Entity layer = layer_to_paint(editing);
    const Cell at = cell_under(editing, layer, pointer.at);
    const bool erases = erases_tiles(work, pointer);
    if (erases || work == TileWork::pick || pointer.alt)
        return outline_cells(shapes, editing, layer, {at, at}, erases ? palette::coral : palette::white.faded(0.7));

    const CellBox box = CellBox::at(at, editing.options.random_tiles ? Cell{1, 1} : editing.options.tiles.size);
    if (1.0 * box.size().row * box.size().column <= most_cells_shown) {
        Tiles& tiles = *layer.as<Tiles>();
        tiles.map = {};
        tiles.map = brush_in_hand(editing, tiles, at, false).painted({}, cells_in(box)).value_or(TileMap());
        tiles.opacity = 1;
        draw_tool_ghost(shapes, editing, editing.as_seen(layer), editing.document.shown());
    }
    outline_cells(shapes, editing, layer, box, palette::white.faded(0.7));
}

}  // namespace apsis
