#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/panels/art/art_rows.h"

namespace apsis::ui {

void skin_page(Ui& ui, const Box& box, const std::string& name, const Skin& skin) {
    scrolling_column("skin", box, [&] { art_rows(ui, "skin.", skin, art_item(&Art::skins, name)); });
}

void new_skin_rows(Ui& ui) {
    command_row(ui, "skin.new", {.text = "Empty"},
                [](EditorState& state) { edit_art(state, "Add", [](Art& art) { art.skins["new"]; }); });
}

}  // namespace apsis::ui
