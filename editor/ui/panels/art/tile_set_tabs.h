#pragma once

#include "editor/ui/panels/art/art_rows.h"

/// The parts of the Tile sets page.
namespace apsis::ui {

/// The set that the page shows.
struct ShownTileSet {
    const std::string& name;
    const TileSet& set;

    FindInArt<TileSet> find() const { return art_item(&Art::tile_sets, name); }
    /// Changes it after the frame, as one step of undo.
    void edit(Ui& ui, std::string label, std::function<void(TileSet&)> change) const;
    /// The rows of some of its fields.
    void rows(Ui& ui, std::initializer_list<std::string_view> keys) const;
};

/// One of its rules.
struct ShownRule {
    const ShownTileSet& owner;
    std::size_t index;

    const TileRule& rule() const { return owner.set.rules[index]; }
    FindInArt<TileRule> find() const;
    void edit(Ui& ui, std::string label, std::function<void(TileRule&)> change) const;
};

/// Changes what the page shows or has in hand, after the frame.
void change_tile_set_editing(Ui& ui, std::function<void(TileSetEditing&)> change);

void tile_joins_tab(Ui& ui, const Box& box, const ShownTileSet& shown);
void tile_rules_tab(Ui& ui, const Box& whole, const ShownTileSet& shown);
/// The grid, and the menus of its size and of what a click looks for.
void rule_pattern_rows(Ui& ui, const ShownRule& shown);

/// A small level that is painted with the set. It is as large as fits the box, at its top left.
void tile_set_preview(Ui& ui, const Box& box, const ShownTileSet& shown);

}  // namespace apsis::ui
