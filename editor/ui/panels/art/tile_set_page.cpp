#include "core/level/art/art_names.h"
#include "editor/commands/tile_set_commands.h"
#include "editor/ui/inspector/art_name_editor.h"
#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/panels/art/tile_set_tabs.h"

namespace apsis::ui {
namespace {

using TileSetTab = TileSetEditing::Tab;

void tile_set_tab_buttons(Ui& ui, Vec2 corner, const TileSet& set) {
    const std::string rules = set.rules.empty() ? "Rules" : "Rules " + std::to_string(set.rules.size());
    for (const auto& [tab, id, label] :
         {std::tuple<TileSetTab, const char*, std::string>{TileSetTab::joins, "joins", "Joins"},
          {TileSetTab::rules, "rules", rules},
          {TileSetTab::settings, "settings", "Settings"}}) {
        const Box box = box_at(corner, {button_width(ui, Icon::none, label), ui.px(25)});
        const Look look = ui.state.art_editing.tile_set.tab == tab ? Look::on : Look::quiet;
        if (button(ui, std::string("tile_set.tab.") + id, box, Icon::none, label, look))
            change_tile_set_editing(ui, [tab = tab](TileSetEditing& editing) { editing.tab = tab; });
        corner.x = box.max.x + ui.px(2);
    }
}

void sheet_zoom_button(Ui& ui, Box& bar, bool enlarges) {
    constexpr double step = 1.5;
    static constexpr double least = 1 / (step * step);
    static constexpr double most = step * step * step * step;
    const bool clicked = button(ui, enlarges ? "tile_set.zoom_in" : "tile_set.zoom_out", take_right(ui, bar, ui.px(26)),
                                enlarges ? Icon::add : Icon::remove, "", Look::quiet);
    tip(ui, enlarges ? "Enlarge the sheet" : "Shrink the sheet", "Drag with the middle button to move it.");
    if (!clicked) return;
    change_tile_set_editing(ui, [enlarges](TileSetEditing& editing) {
        editing.zoom = std::clamp(enlarges ? editing.zoom * step : editing.zoom / step, least, most);
    });
}

void tile_set_bar(Ui& ui, Box bar, const ShownTileSet& shown) {
    tile_set_tab_buttons(ui, bar.min, shown.set);
    const Box paint = take_right(ui, bar, button_width(ui, Icon::brush, "Paint"));
    if (button(ui, "tile_set.paint", paint, Icon::brush, "Paint", Look::plain, shown.set.brush && !ui.state.play()))
        ui.later([name = shown.name](EditorState& state) { paint_with_tile_set(state, name); });
    tip(ui, "Paint", "Takes this terrain in hand, to paint with in the level.");
    if (ui.state.art_editing.tile_set.tab == TileSetTab::settings) return;
    sheet_zoom_button(ui, bar, true);
    sheet_zoom_button(ui, bar, false);
}

/// A menu of the other tile sets, each of which is switched by a click.
void joined_sets_row(Ui& ui, const ShownTileSet& shown) {
    const Field<TileSet>& field = *find_field(TileSet::fields(), "joins_with");
    Names others = art_names(art_of(ui.state.document().level().settings()), Meaning::tile_set);
    std::erase(others, shown.name);
    const Box box = begin_row(ui, field.label, field.help);
    const NamesMenu menu{"tile_set.joins_with", shown.set.joins_with, others, "Only itself", "No other tile sets"};
    if (const std::optional<Names> joined = names_menu(ui, box, menu))
        shown.edit(ui, "Change what it joins", [names = *joined](TileSet& set) { set.joins_with = names; });
    end_row(box);
}

void tile_set_settings_tab(Ui& ui, Box box, const ShownTileSet& shown) {
    constexpr double column_width = 250;
    const auto sheet_rows = [&] {
        shown.rows(ui, {"image", "tile", "margin", "spacing", "animation", "color", "offset", "opacity"});
    };
    const auto choosing_rows = [&] {
        shown.rows(ui, {"form", "reuse"});
        joined_sets_row(ui, shown);
        shown.rows(ui, {"joins_plain", "rules_of", "order", "seed", "brush"});
    };
    if (box.size().x < ui.px(2 * column_width + 20)) {
        return scrolling_column("settings", box, [&] {
            sheet_rows();
            choosing_rows();
        });
    }
    scrolling_column("sheet settings", take_column(ui, box, ui.px(column_width)), sheet_rows);
    scrolling_column("choosing settings", take_column(ui, box, ui.px(column_width)), choosing_rows);
    if (box.size().x >= ui.px(100))
        scrolling_column("preview", box, [&] { tile_set_preview(ui, box_at(cursor(), box.size()), shown); });
}

}  // namespace

void ShownTileSet::edit(Ui& ui, std::string label, std::function<void(TileSet&)> change) const {
    ui.later([named = name, label = std::move(label), change = std::move(change)](EditorState& state) {
        edit_tile_set(state, named, label, change);
    });
}

void ShownTileSet::rows(Ui& ui, std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) art_row(ui, "tile_set.", *find_field(TileSet::fields(), key), set, find());
}

void change_tile_set_editing(Ui& ui, std::function<void(TileSetEditing&)> change) {
    ui.later([change = std::move(change)](EditorState& state) { change(state.art_editing.tile_set); });
}

void tile_set_page(Ui& ui, const Box& box, const std::string& name, const TileSet& tile_set) {
    const ShownTileSet shown{name, tile_set};
    tile_set_bar(ui, box_at(box.min, {box.size().x, ui.px(25)}), shown);
    const Box body{box.min + ui.px(0, 31), box.max};
    switch (ui.state.art_editing.tile_set.tab) {
        case TileSetTab::joins: tile_joins_tab(ui, body, shown); break;
        case TileSetTab::rules: tile_rules_tab(ui, body, shown); break;
        case TileSetTab::settings: tile_set_settings_tab(ui, body, shown); break;
    }
}

void new_tile_set_rows(Ui& ui) {
    action_row(ui, "art.add_tile_set", "From a picture…");
    command_row(ui, "tile_set.save_usual_template", {.text = "Save a template to paint over…"},
                [](EditorState& state) { browse_to_save_template(state, tile_layouts().front(), TileSet{}.tile); });
}

}  // namespace apsis::ui
