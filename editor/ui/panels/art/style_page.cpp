#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/panels/art/art_rows.h"

namespace apsis::ui {

void style_page(Ui& ui, const Box& box, const std::string& name, const TerrainStyle& style) {
    scrolling_column("style", box, [&] { art_rows(ui, "style.", style, art_item(&Art::styles, name)); });
}

void new_style_rows(Ui& ui) {
    command_row(ui, "style.new", {.text = "Empty"},
                [](EditorState& state) { edit_art(state, "Add", [](Art& art) { art.styles["new"]; }); });
}

}  // namespace apsis::ui
