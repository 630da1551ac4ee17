#include "editor/ui/panels/tile_brush_list.h"

#include "core/scene/art/tile_stills.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/stamp_commands.h"
#include "editor/commands/tile_commands.h"
#include "editor/ui/widgets/tile_pictures.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

struct BrushRow {
    Touch touched;
    Box picture;
    bool is_visible = false;
};

/// It grows to hold a long name. The caller paints its picture.
BrushRow brush_row(Ui& ui, const std::string& widget, const std::string& name, bool is_chosen) {
    const double side = ui.px(32);
    const double indent = side + ui.px(10);
    const double text_room = room_across() - indent - ui.px(2);
    const double text_height = wrapped_height(ui.theme.body, name, text_room);
    const Box box = box_at(cursor(), {room_across(), std::max(side, text_height) + ui.px(4)});
    const BrushRow row{touch(ui, widget, box), box_at(box.min + ui.px(2, 2), {side, side}), ImGui::IsItemVisible()};
    if (!row.is_visible) return row;
    if (is_chosen || row.touched.hovered) paint_box(box, is_chosen ? colors::chosen : colors::hovered, ui.px(4));
    paint_wrapped(ui.theme.body, {box.min.x + indent, box.centre().y - text_height / 2}, name, colors::text, text_room);
    return row;
}

void terrain_row(Ui& ui, const std::string& name, const TileSet& set) {
    const TileFace face = tile_set_face(name, set);
    const TileMap& in_hand = ui.state.toolbox.options.tiles.map;
    const bool is_chosen = in_hand.tiles().size() == 1 && is_same_tile(in_hand.faces().front(), face);
    const BrushRow row = brush_row(ui, "tiles.terrain." + name, name, is_chosen);
    if (!row.is_visible) return;
    tip(ui, name, "Click, then paint in the level. Its edges and corners choose themselves.", "Double-click to edit");
    paint_face(ui, row.picture, face);
    if (row.touched.clicked) ui.later([face](EditorState& state) { choose_tiles(state, TileStamp::of(face)); });
    if (row.touched.clicked && ui.clicks == 2)
        ui.later([name](EditorState& state) { show_art(state, ArtPage::tile_sets, name); });
}

/// A level that shows a stamp as it would be painted.
Level level_of_stamp(const KeptStamp& stamp, const Settings& settings) {
    Settings bare{.folder = settings.folder};
    bare.art = settings.art;
    return {std::move(bare), {{"stamp", Tiles{.solid = true, .map = stamp.map}}}};
}

bool is_stamp_in_hand(const Ui& ui, const KeptStamp& stamp) {
    const TileMap& in_hand = ui.state.toolbox.options.tiles.map;
    const auto is_alike = [&](const TileFace& held, TileFace kept) {
        kept.image = ui.state.document().level().settings().resolve(kept.image);
        return is_same_tile(held, kept);
    };
    return std::ranges::equal(in_hand.faces(), stamp.map.faces(), is_alike) && in_hand.tiles() == stamp.map.tiles();
}

}  // namespace

void TileBrushList::draw_naming(Ui& ui, const std::string& name) {
    if (!name_has_focus_) take_focus(ui);
    name_has_focus_ = true;
    text_entry(ui, "tiles.stamp_name", box_at(cursor(), {room_across(), ui.px(36)}),
               {.text = name,
                .commit = [name](EditorState& state, const std::string& text) { rename_stamp(state, name, text); }});
    if (!ImGui::IsItemActive() && ui.frames_to_hold_input == 0) naming_.reset();
}

void TileBrushList::draw_stamp(Ui& ui, const std::string& name, const KeptStamp& stamp) {
    if (naming_ == name) return draw_naming(ui, name);
    const std::string widget = "tiles.stamp." + name;
    const BrushRow row = brush_row(ui, widget, name, is_stamp_in_hand(ui, stamp));
    if (!row.is_visible) return;
    tip(ui, name, "Click, then paint in the level.", "Right-click to name or remove it");
    ui.pictures.paint_thumbnail(widget, {level_of_stamp(stamp, ui.state.document().level().settings())}, row.picture,
                                ui.px(3));
    if (row.touched.clicked) ui.later([name](EditorState& state) { choose_kept_stamp(state, name); });
    bool is_to_be_named = row.touched.clicked && ui.clicks == 2;

    push_name(name);
    if (row.touched.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) ImGui::OpenPopup("stamp");
    if (ImGui::BeginPopup("stamp")) {
        constexpr double width = 150;
        if (menu_row(ui, "tiles.rename_stamp", {Icon::edit, colors::dim, "Rename"}, width)) is_to_be_named = true;
        if (menu_row(ui, "tiles.remove_stamp", {Icon::close, colors::dim, "Remove"}, width))
            ui.later([name](EditorState& state) { remove_stamp(state, name); });
        ImGui::EndPopup();
    }
    ImGui::PopID();
    if (!is_to_be_named) return;
    naming_ = name;
    name_has_focus_ = false;
}

void TileBrushList::draw(Ui& ui) {
    const Art& art = art_of(ui.state.document().level().settings());
    if (naming_ && !art.stamps.contains(*naming_)) naming_.reset();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(ui.px(8, 1)));
    if (!art.tile_sets.empty()) heading(ui, "Terrains");
    for (const auto& [name, set] : art.tile_sets) {
        if (set.brush) terrain_row(ui, name, set);
    }
    if (!art.stamps.empty()) heading(ui, "Stamps");
    for (const auto& [name, stamp] : art.stamps) draw_stamp(ui, name, stamp);
    ImGui::PopStyleVar();
}

}  // namespace apsis::ui
