#include "editor/commands/skin_commands.h"
#include "editor/ui/panels/art/animation_preview.h"
#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/panels/art/art_rows.h"
#include "editor/ui/panels/art/frame_rows.h"

namespace apsis::ui {

void animation_page(Ui& ui, const Box& box, const std::string& name, const Animation& animation) {
    constexpr double preview_width = 150;  // px of the interface.
    const Film film(animation, ui.state.document().level().settings(), ui.state.tab().stage().pictures());
    Box rest = box;
    Box preview = take_column(ui, rest, ui.px(preview_width));
    const Box give{{preview.min.x, preview.max.y - ui.px(25)}, preview.max};
    preview.max.y = give.min.y - ui.px(5);
    film_preview(ui, preview, film);
    if (button(ui, "animation.give", give, Icon::none, "Give to the selection", Look::plain, selects_decor(ui.state)))
        ui.later([name](EditorState& state) { give_animation_to_selection(state, name); });
    tip(ui, "Give to the selection", "The selected decor plays this animation.");

    const auto edit = [find = art_item(&Art::animations, name)](EditorState& state, const std::string& label,
                                                                const ChangeAnimation& change) {
        edit_art(state, label, [&](Art& art) {
            if (Animation* found = find(art)) change(*found);
        });
    };
    frames_editor(ui, rest, {"animation.", animation, film, edit}, [] {});
}

void new_animation_rows(Ui& ui) {
    command_row(ui, "animation.new", {.text = "From a picture or an Aseprite file…"}, browse_to_add_animation);
    action_row(ui, "art.animate_decor", "From the selected decor");
}

}  // namespace apsis::ui
