#include <fmt/core.h>

#include "core/level/art/tile_joins.h"
#include "editor/commands/tile_set_commands.h"
#include "editor/document/tile_set_edits.h"
#include "editor/ui/panels/art/tile_set_sheet.h"

namespace apsis::ui {
namespace {

Box share_of_box(const Box& box, const Box& shares) {
    return {box.min + scaled(shares.min, box.size()), box.min + scaled(shares.max, box.size())};
}

/// Tints the tile's middle, and its part toward each neighbour that it joins.
void paint_joins(const Box& tile, int bits, TileSetForm form, Color color) {
    const Color tint = color.faded(0.5);
    for (int bit = 1; bit <= joins::all; bit *= 2) {
        if (joins_in_form(bits, form) & bit) paint_box(share_of_box(tile, part_of_tile(bit, form)), tint);
    }
    if (form != TileSetForm::corners) paint_box(share_of_box(tile, part_of_tile(0, form)), tint);
    // The dot is ringed, to show on any art.
    const double radius = std::min(tile.size().x, tile.size().y) * 0.06;
    paint_disc(tile.centre(), radius + 1, colors::sunken);
    paint_disc(tile.centre(), radius, colors::text);
}

void lay_template_by_pointing(Ui& ui, const SheetOnScreen& sheet, const ShownTileSet& shown, const TileLayout& layout) {
    ui.hint = "Click to lay the template. With Shift it adds variants. Right-click to put it away";
    const Vec2 size = layout.size().corner();
    const Vec2 pointed = sheet.touched.hovered ? sheet.tile_at(mouse()).corner() - cell_at(size / 2).corner() : Vec2{};
    const Vec2 furthest = Box{{}, sheet.count.corner()}.nearest(sheet.count.corner() - size);
    const Vec2 corner = Box{{}, furthest}.nearest(pointed);
    const auto is_off_sheet = [count = sheet.count](const JoiningTile& tile) {
        return tile.at.x >= count.column || tile.at.y >= count.row;
    };
    for (const JoiningTile& tile : layout.tiles_at(corner)) {
        if (!is_off_sheet(tile)) paint_joins(sheet.box_of(tile.at), tile.joins, layout.form, colors::caution);
    }
    paint_frame({sheet.box_of(corner).min, sheet.box.nearest(sheet.box_of(corner + size - Vec2{1, 1}).max)},
                colors::caution, 0, ui.px(2));
    if (sheet.touched.clicked) {
        shown.edit(ui, "Lay a template", [&layout, corner, is_off_sheet, adds = ui.modifiers.shift](TileSet& set) {
            lay_template(set, layout, corner, adds);
            std::erase_if(set.tiles, is_off_sheet);
        });
    }
    if (sheet.touched.clicked || ImGui::IsItemClicked(ImGuiMouseButton_Right))
        change_tile_set_editing(ui, [](TileSetEditing& editing) { editing.layout = nullptr; });
}

void remove_joining_tile(Ui& ui, const ShownTileSet& shown, Vec2 at) {
    shown.edit(ui, "Remove a tile from the set", [at](TileSet& set) {
        std::erase_if(set.tiles, [&](const JoiningTile& tile) { return tile.at == at; });
    });
}

void switch_joins_by_pointing(Ui& ui, const SheetOnScreen& sheet, const ShownTileSet& shown) {
    const TileSet& set = shown.set;
    for (const JoiningTile& tile : set.tiles) {
        const Box box = sheet.box_of(tile.at);
        if (!ImGui::IsRectVisible(im(box.min), im(box.max))) continue;
        paint_joins(box, tile.joins, set.form, colors::accent);
        if (tile.at == ui.state.art_editing.tile_set.tile) paint_frame(box, colors::text, 0, ui.px(2));
    }
    if (!sheet.touched.hovered) return;
    ui.hint = "Click a side or a corner to switch its join, or the middle to choose the tile. Right-click removes it";
    const Vec2 at = sheet.tile_at(mouse()).corner();
    const Box box = sheet.box_of(at);
    const int bit = join_at(scaled(mouse() - box.min, {1 / box.size().x, 1 / box.size().y}), set.form);
    paint_frame(share_of_box(box, part_of_tile(bit, set.form)), colors::text, 0);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) remove_joining_tile(ui, shown, at);
    if (!sheet.touched.clicked) return;
    shown.edit(ui, "Change a tile's joins", [at, bit](TileSet& changed) { switch_join(changed, at, bit); });
    change_tile_set_editing(ui, [at](TileSetEditing& editing) { editing.tile = at; });
}

void template_menu(Ui& ui, const TileSet& set) {
    const TileLayout* in_hand = ui.state.art_editing.tile_set.layout;
    const auto take = [&](const TileLayout* layout) {
        change_tile_set_editing(ui, [layout](TileSetEditing& editing) { editing.layout = layout; });
    };
    const Box box = box_at(cursor(), {room_across(), ui.px(25)});
    if (dropdown(ui, "tile_set.template", box, in_hand ? in_hand->label : "Lay a template",
                 in_hand ? colors::caution : colors::text)) {
        for (const TileLayout& layout : tile_layouts()) {
            const Row row{.text = std::string(layout.label),
                          .aside = counted(layout.tiles_at({}).size(), "tile"),
                          .selected = &layout == in_hand};
            if (menu_row(ui, "tile_set.template." + std::string(layout.id), row)) take(&layout);
        }
        ImGui::EndPopup();
    }
    end_row(box);
    if (!in_hand) return;
    const Box row = take_row(ui.px(25));
    if (button(ui, "tile_set.save_template", part_of(ui, row, 0, 2), Icon::none, "Save PNG…"))
        ui.later([in_hand, tile = set.tile](EditorState& state) { browse_to_save_template(state, *in_hand, tile); });
    tip(ui, "Save the template", "Writes it as a picture, for an artist to paint over.");
    if (button(ui, "tile_set.drop_template", part_of(ui, row, 1, 2), Icon::none, "Cancel")) take(nullptr);
    note(ui, "Point at its place in the sheet, and click.");
}

void coverage_note(Ui& ui, const TileSet& set) {
    if (set.tiles.empty()) return note(ui, "No tile has joins yet. Lay a template, or click the sheet.");
    const JoinTable table(set);
    const std::vector<int> wanted = joins_of_form(set.form);
    const auto covered = std::ranges::count_if(wanted, [&](int bits) { return table.has_exactly(bits); });
    if (covered == std::ssize(wanted)) return note(ui, fmt::format("It has all {} shapes.", covered), colors::good);
    note(ui, fmt::format("It has {} of {} shapes. The nearest stand in for the rest.", covered, wanted.size()));
}

void joining_tile_rows(Ui& ui, const ShownTileSet& shown) {
    const std::optional<Vec2> at = ui.state.art_editing.tile_set.tile;
    const auto tile = std::ranges::find(shown.set.tiles, at, &JoiningTile::at);
    if (tile == shown.set.tiles.end()) return;
    const FindInArt<JoiningTile> find = [find_set = shown.find(), at](Art& art) -> JoiningTile* {
        TileSet* set = find_set(art);
        if (!set) return nullptr;
        const auto found = std::ranges::find(set->tiles, at, &JoiningTile::at);
        return found == set->tiles.end() ? nullptr : &*found;
    };
    const std::string title = fmt::format("Tile {}, {}", number_text(tile->at.x), number_text(tile->at.y));
    heading(ui, title);
    push_name(title);
    for (const char* key : {"weight", "animation"})
        art_row(ui, "tile_set.tile.", *find_field(JoiningTile::fields(), key), *tile, find);
    ImGui::PopID();
    if (button(ui, "tile_set.tile.remove", take_row(ui.px(25)), Icon::close, "Remove from the set"))
        remove_joining_tile(ui, shown, tile->at);
}

}  // namespace

void tile_joins_tab(Ui& ui, const Box& box, const ShownTileSet& shown) {
    constexpr double controls_width = 190;
    const TileLayout* layout = ui.state.art_editing.tile_set.layout;
    const auto first = [&] {
        template_menu(ui, shown.set);
        if (layout || shown.set.tiles.empty()) shown.rows(ui, {"tile"});
    };
    const auto rest = [&] {
        if (layout) return;
        coverage_note(ui, shown.set);
        joining_tile_rows(ui, shown);
    };
    controls_and_sheet(ui, box, shown, {controls_width, first, rest}, [&](const SheetOnScreen& sheet) {
        if (layout) return lay_template_by_pointing(ui, sheet, shown, *layout);
        switch_joins_by_pointing(ui, sheet, shown);
    });
}

}  // namespace apsis::ui
