#include "editor/ui/panels/art/art_panel.h"

#include "core/base/paths.h"
#include "core/level/art/art_names.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/look_commands.h"
#include "editor/commands/relink_commands.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/inspector/look_rows.h"
#include "editor/ui/panels/art/art_item_list.h"
#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/widgets/columns.h"

namespace apsis::ui {
namespace {

// In px.
constexpr double page_list_width = 124;
constexpr double item_list_width = 130;

constexpr double least_for_two_lists = 860;

/// Each page, with its label and its count of items.
std::array<std::tuple<ArtPage, const char*, std::string>, 5> listed_art_pages(const Art& art) {
    const auto count = [](const auto& items) { return items.empty() ? "" : std::to_string(items.size()); };
    return {{
        {ArtPage::skins, "Skins", count(art.skins)},
        {ArtPage::styles, "Terrain", count(art.styles)},
        {ArtPage::tile_sets, "Tile sets", count(art.tile_sets)},
        {ArtPage::animations, "Animations", count(art.animations)},
        {ArtPage::backdrop, "Backdrop", ""},
    }};
}

void art_page_list(Ui& ui, const Art& art) {
    for (const auto& [page, label, aside] : listed_art_pages(art)) {
        const Row row{.text = label, .aside = aside, .selected = ui.state.art_editing.page == page};
        if (list_row(ui, std::string("art.page.") + label, row).clicked)
            ui.later([page = page](EditorState& state) { show_art(state, page); });
    }
}

/// In a narrow panel the pages and the looks are a menu over the list of items. Returns what is left of the column.
Box art_page_menu(Ui& ui, const Box& column, const Art& art) {
    const auto pages = listed_art_pages(art);
    const auto is_shown = [&](const auto& page) { return std::get<ArtPage>(page) == ui.state.art_editing.page; };
    const Box top = box_at(column.min, {column.size().x, ui.px(25)});
    if (dropdown(ui, "art.pages", top, std::get<const char*>(*std::ranges::find_if(pages, is_shown)))) {
        for (const auto& [page, label, aside] : pages) {
            command_row(ui, std::string("art.page.") + label, {.text = label, .aside = aside},
                        [page = page](EditorState& state) { show_art(state, page); });
        }
        action_rows(ui, {""});
        look_menu_rows(ui);
        ImGui::EndPopup();
    }
    return {{column.min.x, top.max.y + ui.px(6)}, column.max};
}

/// Where a change to the art goes.
std::string art_file_note(const EditorState& state) {
    const Settings& settings = state.document().level().settings();
    const std::string file = paths::file_name(art_base_of(settings).path);
    if (has_lent_art(settings)) return "The level's art. Change it there.";
    if (file.empty()) return settings.art ? "Kept in this level." : "";
    if (uses_starter_look(state)) return "Comes with Apsis. Changes stay in this level.";
    return "Changes go to " + file + (own_art_of(settings) == Art{} ? "." : ", but for what is the level's own.");
}

void look_column(Ui& ui, const Art& art) {
    const Box top = box_at(cursor(), {room_across(), ui.px(25)});
    look_dropdown(ui, "art.look", top);
    end_row(top);
    art_page_list(ui, art);
    gap(ui.px(6));
    note(ui, art_file_note(ui.state));
}

/// Some lines of words in the middle of a box. Returns the row under them, for buttons.
Box art_message(Ui& ui, const Box& box, std::string_view text, Color color) {
    const double width = std::min(ui.px(420), box.size().x);
    const Vec2 corner{std::round(box.centre().x - width / 2), std::round(box.centre().y - ui.px(60))};
    ImGui::SetCursorScreenPos(im(corner));
    paragraph(text, color, width);
    return box_at({corner.x, cursor().y + ui.px(8)}, {width, ui.px(28)});
}

void report_unreadable_art(Ui& ui, const Box& box, const Settings& settings) {
    const Box row = art_message(ui, box, art_base_of(settings).error, colors::bad);
    if (button(ui, "art.relink", part_of(ui, row, 0, 2), Icon::folder, "Find it…"))
        ui.later([path = settings.resolve(art_base_of(settings).path)](EditorState& state) {
            browse_to_relink(state, path);
        });
    look_dropdown(ui, "art.other_look", part_of(ui, row, 1, 2));
}

/// One of the pages that list named items.
template <class Item>
struct ListPage {
    Meaning meaning;
    const char* introduction;  ///< Shown while there are none.
    void (*new_rows)(Ui&);
    void (*draw)(Ui&, const Box&, const std::string&, const Item&);
};

void offer_first_item(Ui& ui, const Box& box, Meaning meaning, const char* introduction, void (*new_rows)(Ui&)) {
    const Box row = art_message(ui, box, introduction, colors::dim);
    if (dropdown(ui, "art.new", part_of(ui, row, 0, 2), "New " + std::string(art_noun(meaning)))) {
        new_rows(ui);
        ImGui::EndPopup();
    }
    if (ui.state.document().level().settings().art) return;
    if (dropdown(ui, "art.ready_look", part_of(ui, row, 1, 2), "Use a ready look")) {
        look_menu_rows(ui);
        ImGui::EndPopup();
    }
}

/// The list of a page's items, and the page of the chosen one. With no place for the list, it takes a column of `box`.
template <class Item>
void named_items(Ui& ui, Box box, const std::optional<Box>& list, const ByName<Item>& items,
                 const ListPage<Item>& page) {
    if (items.empty()) return offer_first_item(ui, box, page.meaning, page.introduction, page.new_rows);
    auto shown = items.find(ui.state.art_editing.item);
    if (shown == items.end()) shown = items.find("player");
    if (shown == items.end()) shown = items.begin();
    scrolling_column("items", list ? *list : take_column(ui, box, ui.px(item_list_width)),
                     [&] { art_item_list(ui, page.meaning, shown->first, page.new_rows); });
    // Each item's fields are widgets of their own, so that text typed for one is never shown for another.
    push_name(shown->first);
    page.draw(ui, box, shown->first, shown->second);
    ImGui::PopID();
}

constexpr ListPage<Skin> skins_page{
    Meaning::skin,
    "A skin gives the player, a kind of thing or one of the game's types its own pictures, with an animation for each "
    "of its states.",
    new_skin_rows, skin_page};
constexpr ListPage<Animation> animations_page{
    Meaning::animation,
    "An animation plays on decor or on tiles. Its frames come from a sheet, loose pictures or an Aseprite file.",
    new_animation_rows, animation_page};
constexpr ListPage<TerrainStyle> styles_page{
    Meaning::style,
    "A terrain style dresses solids, planets and platforms with a fill and with edges. Gravity decides which edges are "
    "floors.",
    new_style_rows, style_page};
constexpr ListPage<TileSet> tile_sets_page{
    Meaning::tile_set, "A tile set is painted as terrain, and chooses the right edge and corner tiles by itself.",
    new_tile_set_rows, tile_set_page};

}  // namespace

void art_panel(Ui& ui, const Box& whole) {
    const Settings& settings = ui.state.document().level().settings();
    if (!art_base_of(settings).error.empty()) return report_unreadable_art(ui, whole, settings);
    const Art& art = art_of(settings);
    Box box = whole;
    const Box first_column = take_column(ui, box, ui.px(page_list_width));
    std::optional<Box> list;
    if (whole.size().x < ui.px(least_for_two_lists)) {
        list = art_page_menu(ui, first_column, art);
    } else {
        scrolling_column("pages", first_column, [&] { look_column(ui, art); });
    }
    switch (ui.state.art_editing.page) {
        case ArtPage::skins: named_items(ui, box, list, art.skins, skins_page); break;
        case ArtPage::animations: named_items(ui, box, list, art.animations, animations_page); break;
        case ArtPage::styles: named_items(ui, box, list, art.styles, styles_page); break;
        case ArtPage::tile_sets: named_items(ui, box, list, art.tile_sets, tile_sets_page); break;
        case ArtPage::backdrop: backdrop_page(ui, box, art); break;
    }
}

}  // namespace apsis::ui
