#include "editor/tools/tile_selecting.h"

#include <fmt/core.h>

#include "core/level/geometry.h"
#include "core/scene/palette.h"
#include "core/scene/shapes.h"
#include "editor/document/cell_edits.h"
#include "editor/document/cell_selection.h"
#include "editor/tools/tile_layers.h"

namespace apsis {
namespace {

Combining combining_for(const Pointer& pointer) {
    if (pointer.shift) return pointer.ctrl ? Combining::intersect : Combining::add;
    return pointer.ctrl ? Combining::take_away : Combining::replace;
}

CellSet cells_now_selected(const Document& document) {
    const CellSelection* selected = selected_cells(document.level(), document.selection());
    return selected ? selected->cells : CellSet{};
}

/// Selects when the button is let go. A press in the selection moves that instead, once it has become a drag.
class CellSelectingGesture final : public Gesture {
public:
    CellSelectingGesture(const Editing& editing, const Entity& layer, const Pointer& pointer, CellChoice choice)
        : choice_(choice),
          layer_(layer),
          press_(pointer),
          start_(cell_under(editing, layer, pointer.at)),
          last_(start_),
          old_(cells_now_selected(editing.document)),
          holds_selection_(combining_for(pointer) == Combining::replace && has_cell(old_, start_)) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        is_drag_ = is_drag_ || has_left(press_.at, pointer);
        Cell now = cell_under(editing, layer_, pointer.at);
        if (moves() && pointer.shift) now = straight_from(start_, now);
        const bool has_changed = now != last_ || pointer.alt != copies_;
        last_ = now;
        copies_ = pointer.alt;
        if (!moves() || (!has_changed && editing.document.previewing())) return;
        Edit edit = editing.document.draft();
        // A change from outside may have taken the layer away.
        const bool has_far_to_go = last_ != start_ && selected_cells(edit.level, edit.selection);
        is_refused_ = has_far_to_go && !move_cells(edit, last_ - start_, copies_);
        editing.document.preview(std::move(edit));
    }

    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (moves()) {
            editing.document.commit_preview(copies_ ? "Copy tiles" : "Move tiles");
        } else if (box().fits_a_layer() || choice_ == CellChoice::like) {
            const CellSet cells = combined(old_, chosen_cells(editing), combining_for(press_));
            editing.document.select(selection_of_cells(layer_.key(), cells));
        }
        return Status::ended;
    }

    void draw(const Editing& editing, const Pointer&, Shapes& shapes) const override {
        if (moves() || choice_ != CellChoice::box) return;
        const bool takes_away = combining_for(press_) == Combining::take_away;
        outline_cells(shapes, editing, layer_, box(), takes_away ? palette::coral : palette::white);
    }

    std::string hint() const override {
        if (is_refused_) return "That would pass the limits of a layer · Esc cancels";
        if (moves()) {
            return fmt::format("{} across, {} down · Alt leaves a copy · Shift holds it to 45° · Esc cancels",
                               last_.column - start_.column, last_.row - start_.row);
        }
        if (choice_ == CellChoice::like) return "Release to select · Esc cancels";
        if (!box().fits_a_layer()) return "That is more than the limit of 400,000 cells · Esc cancels";
        return size_in_cells(box()) + " · Release to select · Esc cancels";
    }

private:
    bool moves() const { return holds_selection_ && is_drag_; }
    CellBox box() const { return CellBox::between(start_, last_); }

    CellSet chosen_cells(const Editing& editing) const {
        if (choice_ == CellChoice::like)
            return press_.alt ? cells_like(layer_.as<Tiles>()->map, start_) : cells_to_fill(editing, layer_, press_.at);
        const bool is_click_away = !is_drag_ && !old_.empty() && combining_for(press_) == Combining::replace;
        return is_click_away ? CellSet{} : cells_in(box());
    }

    CellChoice choice_;
    Entity layer_;  ///< As it was shown at the press.
    Pointer press_;
    Cell start_;
    Cell last_;
    CellSet old_;
    bool holds_selection_;
    bool is_drag_ = false;
    bool copies_ = false;
    bool is_refused_ = false;
};

}  // namespace

GesturePtr begin_selecting_cells(const Editing& editing, const Pointer& pointer, CellChoice choice) {
    const Entity* layer = tile_layer_in_hand(editing);
    if (!layer) return std::make_unique<Refused>("There are no tiles to select. Paint some first.");
    return std::make_unique<CellSelectingGesture>(editing, *layer, pointer, choice);
}

void draw_cell_under(const Editing& editing, const Pointer& pointer, Shapes& shapes) {
    const Entity* layer = tile_layer_in_hand(editing);
    if (!layer) return;
    const Cell at = cell_under(editing, *layer, pointer.at);
    outline_cells(shapes, editing, *layer, {at, at}, palette::white.faded(0.5));
}

void draw_selected_cells(Shapes& shapes, const Editing& editing) {
    // Filling more would take longer than a frame, and so would drawing the sides of more.
    constexpr std::size_t most_points_filled = 2000;
    constexpr std::size_t most_points_outlined = 40'000;
    const CellSelection* selected = selected_cells(editing.document.level(), editing.document.selection());
    const Entity* layer = editing.selected();
    if (!selected || !layer) return;
    std::size_t points = 0;
    for (const Points& ring : selected->outline) points += ring.size();
    if (points > most_points_outlined)
        return outline_cells(shapes, editing, *layer, CellBox::around(selected->cells), palette::gold);
    const PointLists rings = from_cells(editing.as_seen(*layer), *layer->as<Tiles>(), selected->outline);
    if (points <= most_points_filled) shapes.emplace_back(filled(rings, palette::gold.faded(0.16)));
    for (const Points& ring : rings) shapes.emplace_back(Line{ring, {palette::gold, 0, 2}, true});
}

}  // namespace apsis
