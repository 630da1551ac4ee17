#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/panels/art/art_rows.h"

namespace apsis::ui {

void tile_set_page(Ui& ui, const Box& box, const std::string& name, const TileSet& tile_set) {
    scrolling_column("tile_set", box, [&] { art_rows(ui, "tile_set.", tile_set, art_item(&Art::tile_sets, name)); });
}

void new_tile_set_rows(Ui& ui) {
    command_row(ui, "tile_set.new", {.text = "Empty"},
                [](EditorState& state) { edit_art(state, "Add", [](Art& art) { art.tile_sets["new"]; }); });
}

}  // namespace apsis::ui
