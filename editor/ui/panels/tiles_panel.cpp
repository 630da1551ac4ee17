#include "editor/ui/panels/tiles_panel.h"

#include "core/base/paths.h"
#include "core/display/textures.h"
#include "core/level/kind_fields.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/tile_commands.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/panels/tile_collision_rows.h"

namespace apsis::ui {
namespace {

bool is_in_hand(const Ui& ui, const TileFace& face) {
    return std::ranges::any_of(ui.state.toolbox.options.tiles.map.faces(),
                               [&](const TileFace& held) { return is_same_tile(held, face); });
}

void layer_choice(Ui& ui, const Entity* layer) {
    if (!dropdown(ui, "tiles.layer", take_row(ui.px(26)), layer ? display_name(*layer) : "No tile layer yet",
                  layer ? colors::text : colors::dim))
        return;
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
    action_row(ui, "level.add_tiles");
    ImGui::EndPopup();
}

void tile_controls(Ui& ui, const Entity* layer, const Tiles& tiles) {
    layer_choice(ui, layer);
    action_buttons(ui, {{"tool.tiles", Icon::brush, ""},
                        {"tool.tile_eraser", Icon::eraser, ""},
                        {"tool.tile_rectangle", Icon::rectangle, ""},
                        {"tool.tile_fill", Icon::fill, ""},
                        {"tool.tile_picker", Icon::eyedropper, ""}});
    action_buttons(ui, {{"level.tiles_flip_x", Icon::flip_x, ""},
                        {"level.tiles_flip_y", Icon::flip_y, ""},
                        {"level.tiles_turn", Icon::rotate_right, ""}});
    tile_collision_rows(ui, tiles);
    action_buttons(ui, {{"level.add_tiles", Icon::add, "Layer from a picture…"}});
}

void face_button(Ui& ui, const std::string& name, const Box& box, const TileFace& face, bool is_in_solid_layer) {
    const Touch touched = touch(ui, name, box);
    if (!ImGui::IsItemVisible()) return;
    paint_box(box, colors::sunken);
    if (face.image.empty()) {
        paint_box(box.grown(-ui.px(2)), parse_color(face.color).value_or(colors::sunken), ui.px(2));
        if (face.color.empty()) paint_icon(ui.theme.icons, box.centre(), Icon::hidden, colors::dim);
        tip(ui, face.color.empty() ? "An unseen tile" : "A plain tile", "Click, then paint in the level.",
            collision_text(face, is_in_solid_layer));
    } else if (const Texture* read = ui.pictures.file(face.image, true)) {
        const Texture& texture = *read;
        const Rect part = face.region.value_or(Rect{{}, texture.size});
        const Vec2 per_pixel{1 / texture.size.x, 1 / texture.size.y};
        shim::add_image_part(*ImGui::GetWindowDrawList(), texture.name, im(box.min), im(box.max),
                             im(scaled(part.corner, per_pixel)), im(scaled(part.corner + part.size, per_pixel)));
        tip(ui, paths::file_name(face.image), "Click, then paint in the level.");
    }
    mark_collision(ui, box, face, is_in_solid_layer);
    if (is_in_hand(ui, face) || touched.hovered)
        paint_frame(box, is_in_hand(ui, face) ? colors::accent : colors::text, 0, ui.px(2));
    if (touched.clicked) ui.later([face](EditorState& state) { choose_tiles(state, TileStamp::of(face)); });
}

/// Those that are not tiles of the layer's picture; and for a layer with no picture, the plain ones.
void other_faces(Ui& ui, const Tiles& tiles) {
    const std::vector<TileFace> plain = tiles.image.empty() ? plain_faces(tiles.solid) : std::vector<TileFace>{};
    std::vector<TileFace> faces;
    for (TileFace face : tiles.map.faces()) {
        if (face.image.empty() && (face.region || std::ranges::count(plain, face.color, &TileFace::color) > 0))
            continue;
        face.image = ui.state.document().level().settings().resolve(face.image);
        faces.push_back(std::move(face));
    }
    for (const TileFace& face : faces_in(tiles, ui.state.document().level().settings(), plain)) faces.push_back(face);
    Grid grid(ui, {44, 44}, 4);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const Box cell = grid.next();
        face_button(ui, "tiles.face." + std::to_string(i), box_at(cell.min, ui.px(44, 44)), faces[i], tiles.solid);
    }
}

}  // namespace

void TilesPanel::draw_sheet(Ui& ui, const Tiles& tiles, double room) {
    const Settings& settings = ui.state.document().level().settings();
    const std::string path = settings.resolve(tiles.image);
    const auto probed = ui.state.files.pictures.find(path);
    if (probed == ui.state.files.pictures.end())
        return ui.later([path](EditorState& state) { static_cast<void>(cache_picture(state.files, path)); });
    if (!probed->second.content) return note(ui, probed->second.content.error().message, colors::caution);
    if (!ui.pictures.file(path, true)) return;
    const Texture& texture = *ui.pictures.file(path, true);
    const Cell count = sheet_size(tiles, texture.size);
    if (count.row == 0 || count.column == 0 || tiles.tile.x < 1 || tiles.tile.y < 1)
        return note(ui, "No tile of that size fits in the picture. Change Tile in the inspector.", colors::caution);
    const double zoom = std::min(room / texture.size.x, ui.px(44) / std::max(tiles.tile.x, tiles.tile.y));
    const Box box = box_at(cursor(), texture.size * zoom);
    const Touch touched = touch(ui, "tiles.sheet", box);
    paint_box(box, colors::sunken);
    shim::add_image(*ImGui::GetWindowDrawList(), texture.name, im(box.min), im(box.max));
    const auto box_for = [&](const Rect& region) { return box_at(box.min + region.corner * zoom, region.size * zoom); };
    for (const TileFace& face : tiles.map.faces()) {
        if (face.region && face.image.empty()) mark_collision(ui, box_for(*face.region), face, tiles.solid);
    }
    for (const TileFace& face : ui.state.toolbox.options.tiles.map.faces()) {
        if (face.region && face.image == path) paint_frame(box_for(*face.region), colors::accent, 0, ui.px(2));
    }
    if (!touched.hovered && !ImGui::IsItemActive()) return;

    ui.hint = "Click a tile, or drag over several, then paint in the level";
    const Vec2 pitch = tiles.tile + Vec2{1, 1} * tiles.spacing;
    const Vec2 at = scaled((mouse() - box.min) / zoom - Vec2{1, 1} * tiles.margin, {1 / pitch.x, 1 / pitch.y});
    const Cell cell = cell_at(Box{{}, count.corner() - Vec2{1, 1}}.nearest(at));
    paint_frame(box_for(*sheet_face(tiles, settings, cell).region), colors::text, 0);
    if (ImGui::IsItemActivated()) pressed_ = cell;
    // A larger stamp would be slow to show under the pointer.
    constexpr int most_tiles_in_stamp = 1024;
    const CellBox picked = CellBox::between(pressed_, cell);
    if (!ImGui::IsItemActive() || picked.size().row * picked.size().column > most_tiles_in_stamp) return;
    std::vector<TileFace> faces;
    std::vector<PlacedTile> placed;
    for (const Cell part : cells_in(picked)) {
        placed.push_back({part - picked.first, static_cast<int>(faces.size())});
        faces.push_back(sheet_face(tiles, settings, part));
    }
    const TileStamp stamp{TileMap(faces_in(tiles, settings, faces), placed), picked.size()};
    ui.later([stamp](EditorState& state) { choose_tiles(state, stamp); });
}

void TilesPanel::draw(Ui& ui, const Box& box, const Entity* layer) {
    const Tiles tiles = layer ? *layer->as<Tiles>() : Tiles{.solid = true};  // As painting would make it.
    const double side = std::min(ui.px(250), box.size().x / 2);
    ImGui::SetCursorScreenPos(im(box.min));
    shim::begin_child("tile controls", im({side, box.size().y}));
    tile_controls(ui, layer, tiles);
    ImGui::EndChild();
    ImGui::SetCursorScreenPos(im(box.min + Vec2{side + ui.px(16), 0}));
    shim::begin_child("tile palette", im(box.size() - Vec2{side + ui.px(16), 0}));
    if (!layer) note(ui, "Paint with a plain colour to block a level out, or add a layer from a picture of tiles.");
    if (!ui.state.play()) {
        if (!tiles.image.empty()) draw_sheet(ui, tiles, box.size().x - side - ui.px(36));
        other_faces(ui, tiles);
    }
    ImGui::EndChild();
}

}  // namespace apsis::ui
