#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/panels/art/art_rows.h"

namespace apsis::ui {

void animation_page(Ui& ui, const Box& box, const std::string& name, const Animation& animation) {
    scrolling_column("animation", box,
                     [&] { art_rows(ui, "animation.", animation, art_item(&Art::animations, name)); });
}

void new_animation_rows(Ui& ui) {
    command_row(ui, "animation.new", {.text = "Empty"},
                [](EditorState& state) { edit_art(state, "Add", [](Art& art) { art.animations["new"]; }); });
}

}  // namespace apsis::ui
