#include "editor/ui/panels/tiles_panel.h"

#include "core/level/art/level_art.h"
#include "core/level/kind_fields.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/panels/tile_face_rows.h"
#include "editor/ui/widgets/columns.h"

namespace apsis::ui {
namespace {

void layer_menu(Ui& ui, const Entity* layer) {
    const Tab& tab = ui.state.tab();
    const std::vector<const Entity*> layers = tab.stage().tile_layers();
    for (auto other = layers.rbegin(); other != layers.rend(); ++other) {
        const Entity& entity = **other;
        const Row row{.text = display_name(entity),
                      .aside = is_terrain(entity) ? "solid" : "",
                      .selected = layer && layer->key() == entity.key(),
                      .enabled = tab.can_touch(entity)};
        command_row(ui, "tiles.layer." + entity.id, row,
                    [key = entity.key()](EditorState& state) { state.document().select({key}); });
    }
    if (!layers.empty()) ImGui::Separator();
    action_rows(ui, {"level.add_tiles", "level.add_tile_folder"});
}

void layer_choice(Ui& ui, const Entity* layer) {
    const std::string name = layer ? display_name(*layer) : "No tile layer yet";
    const Box box = take_row(ui.px(26));
    if (dropdown(ui, "tiles.layer", box, name, layer ? colors::text : colors::dim)) {
        layer_menu(ui, layer);
        ImGui::EndPopup();
    }
    if (!fits_dropdown(ui, box.size().x, name)) note(ui, name);
}

void tile_controls(Ui& ui, const Entity* layer, const Tiles& tiles) {
    layer_choice(ui, layer);
    action_buttons(ui, {{"tool.tiles", Icon::brush, ""},
                        {"tool.tile_line", Icon::line, ""},
                        {"tool.tile_rectangle", Icon::rectangle, ""},
                        {"tool.tile_fill", Icon::fill, ""},
                        {"tool.tile_eraser", Icon::eraser, ""},
                        {"tool.tile_picker", Icon::eyedropper, ""},
                        {"tool.tile_select", Icon::cells, ""},
                        {"tool.tile_wand", Icon::wand, ""}});
    action_buttons(ui, {{"level.tiles_flip_x", Icon::flip_x, ""},
                        {"level.tiles_flip_y", Icon::flip_y, ""},
                        {"level.tiles_turn", Icon::rotate_right, ""},
                        {"level.tiles_random", Icon::dice, ""},
                        {"level.tiles_as_brush", Icon::edit, ""},
                        {"level.tiles_keep", Icon::stamp, ""}});
    tile_face_rows(ui, tiles);
}

}  // namespace

void TilesPanel::draw(Ui& ui, const Box& box, const Entity* layer) {
    const Tiles tiles = layer ? *layer->as<Tiles>() : Tiles{.solid = true};  // As painting would make it.
    const Art& art = art_of(ui.state.document().level().settings());
    const double width = box.size().x;
    Box rest = box;
    scrolling_column("tile controls", take_column(ui, rest, std::min(ui.px(250), width * 0.4)),
                     [&] { tile_controls(ui, layer, tiles); });
    if (ui.state.play()) return;
    if (!art.tile_sets.empty() || !art.stamps.empty()) {
        scrolling_column("tile brushes", take_column(ui, rest, std::min(ui.px(190), width * 0.22)),
                         [&] { brushes_.draw(ui); });
    }
    palette_.draw(ui, rest, tiles, layer != nullptr);
}

}  // namespace apsis::ui
