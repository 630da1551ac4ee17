#include "editor/ui/panels/art/art_panel.h"

#include "editor/commands/art_commands.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/widgets/columns.h"

namespace apsis::ui {
namespace {

constexpr double page_list_width = 120;
constexpr double item_list_width = 150;

void art_page_list(Ui& ui) {
    constexpr std::array<std::pair<ArtPage, const char*>, 5> pages{{{ArtPage::skins, "Skins"},
                                                                    {ArtPage::styles, "Terrain"},
                                                                    {ArtPage::tile_sets, "Tile sets"},
                                                                    {ArtPage::animations, "Animations"},
                                                                    {ArtPage::backdrop, "Backdrop"}}};
    for (const auto& [page, label] : pages) {
        const Row row{.text = label, .selected = ui.state.art_editing.page == page};
        if (list_row(ui, std::string("art.page.") + label, row).clicked)
            ui.later([page = page](EditorState& state) { show_art(state, page); });
    }
}

/// The list of a page's items, and the page of the chosen one.
template <class Item>
void named_items(Ui& ui, Box box, const ByName<Item>& items, void (*new_rows)(Ui&),
                 void (*page)(Ui&, const Box&, const std::string&, const Item&)) {
    const ArtEditing& editing = ui.state.art_editing;
    const auto shown = items.contains(editing.item) ? items.find(editing.item) : items.begin();
    scrolling_column("items", take_column(ui, box, ui.px(item_list_width)), [&] {
        const Box top = box_at(cursor(), {room_across(), ui.px(25)});
        if (dropdown(ui, "art.new", top, "New")) {
            new_rows(ui);
            ImGui::EndPopup();
        }
        end_row(top);
        for (const auto& [name, item] : items) {
            if (list_row(ui, "art.item." + name, {.text = name, .selected = name == shown->first}).clicked)
                ui.later([page = editing.page, name = name](EditorState& state) { show_art(state, page, name); });
        }
    });
    if (shown == items.end()) return;
    // Each item's fields are widgets of their own, so that text typed for one is never shown for another.
    push_name(shown->first);
    page(ui, box, shown->first, shown->second);
    ImGui::PopID();
}

}  // namespace

void art_panel(Ui& ui, const Box& whole, const Box&) {
    const Art& art = art_of(ui.state.document().level().settings());
    Box box = whole;
    scrolling_column("pages", take_column(ui, box, ui.px(page_list_width)), [&] { art_page_list(ui); });
    switch (ui.state.art_editing.page) {
        case ArtPage::skins: named_items(ui, box, art.skins, new_skin_rows, skin_page); break;
        case ArtPage::animations: named_items(ui, box, art.animations, new_animation_rows, animation_page); break;
        case ArtPage::styles: named_items(ui, box, art.styles, new_style_rows, style_page); break;
        case ArtPage::tile_sets: named_items(ui, box, art.tile_sets, new_tile_set_rows, tile_set_page); break;
        case ArtPage::backdrop: backdrop_page(ui, box, art); break;
    }
}

}  // namespace apsis::ui
