#include "editor/document/cell_selection.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/level/tile_outline.h"

namespace apsis {

const CellSelection* selected_cells(const Level& level, const Selection& selection) {
    const CellSelection* cells = selection.cells().get();
    if (!cells || selection.size() != 1 || !selection.contains(cells->layer)) return nullptr;
    const Entity* layer = level.entities().find(cells->layer);
    return layer && layer->is<Tiles>() ? cells : nullptr;
}

Selection selection_of_cells(const EntityKey& layer, CellSet cells, std::optional<CellSelection::Floating> floating) {
    Selection selection{layer};
    if (cells.empty()) return selection;
    PointLists outline = trace_cells(cells);
    selection.set_cells(std::make_shared<const CellSelection>(
        CellSelection{layer, std::move(cells), std::move(outline), std::move(floating)}));
    return selection;
}

Selection without_cells(Selection selection) {
    selection.set_cells(nullptr);
    return selection;
}

CellSet combined(const CellSet& old, const CellSet& cells, Combining how) {
    CellSet result;
    switch (how) {
        case Combining::replace: result = cells; break;
        case Combining::add: std::ranges::set_union(old, cells, std::back_inserter(result)); break;
        case Combining::take_away: std::ranges::set_difference(old, cells, std::back_inserter(result)); break;
        case Combining::intersect: std::ranges::set_intersection(old, cells, std::back_inserter(result)); break;
    }
    return result.size() <= limits::tiles_in_layer ? result : old;
}

}  // namespace apsis
