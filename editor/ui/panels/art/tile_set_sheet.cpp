#include "editor/ui/panels/art/tile_set_sheet.h"

#include "editor/commands/cache_commands.h"

namespace apsis::ui {
namespace {

// Of a tile on screen, in the interface's px.
constexpr double least_clickable_tile = 30;  // The sheet scrolls, sooner than have smaller ones to fit its height.
constexpr double largest_fitted_tile = 72;
constexpr double least_gridded_tile = 6;

std::string sheet_path(const Ui& ui, const TileSet& set) {
    return ui.state.document().level().settings().resolve(set.image);
}

/// Empty if the sheet can be shown, or has yet to be read.
std::string fault_of_sheet(const Ui& ui, const TileSet& set, const Texture* sheet) {
    if (set.image.empty()) return "It has no picture yet. Choose one under Settings.";
    const auto probed = ui.state.files.pictures.find(sheet_path(ui, set));
    if (probed != ui.state.files.pictures.end() && !probed->second.content)
        return probed->second.content.error().message;
    if (!sheet) return {};
    const Cell count = set.tiles_in(sheet->size);
    const bool has_tiles = count.row > 0 && count.column > 0 && set.tile.x >= 1 && set.tile.y >= 1;
    return has_tiles ? "" : "No tile of that size fits in the picture. Change Tile under Settings.";
}

double fitting_zoom(const Ui& ui, const TileSet& set, Vec2 sheet, Vec2 room) {
    const double side = std::max(set.tile.x, set.tile.y);
    const double by_height = std::max(room.y / sheet.y, ui.px(least_clickable_tile) / side);
    return std::min({room.x / sheet.x, by_height, ui.px(largest_fitted_tile) / side});
}

void paint_tile_set_grid(const Ui& ui, const SheetOnScreen& sheet) {
    if (std::min(sheet.set.tile.x, sheet.set.tile.y) * sheet.zoom < ui.px(least_gridded_tile)) return;
    const Color ink = colors::sunken.faded(0.55);
    for (int column = 0; column <= sheet.count.column; ++column) {
        const double x = std::round(sheet.box_of({1.0 * column, 0}).min.x);
        paint_box({{x, sheet.box.min.y}, {x + 1, sheet.box.max.y}}, ink);
    }
    for (int row = 0; row <= sheet.count.row; ++row) {
        const double y = std::round(sheet.box_of({0, 1.0 * row}).min.y);
        paint_box({{sheet.box.min.x, y}, {sheet.box.max.x, y + 1}}, ink);
    }
}

void pan_with_middle_button() {
    if (!ImGui::IsWindowHovered() || !ImGui::IsMouseDown(ImGuiMouseButton_Middle)) return;
    ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseDelta.x);
    ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
}

void draw_tile_set_sheet(Ui& ui, Vec2 room, const TileSet& set, const UseSheet& use) {
    const Texture* texture = tile_set_texture(ui, set);
    const std::string fault = fault_of_sheet(ui, set, texture);
    if (!fault.empty()) return note(ui, fault, colors::caution);
    if (!texture || room.x < 1) return;
    pan_with_middle_button();
    const double zoom = fitting_zoom(ui, set, texture->size, room) * ui.state.art_editing.tile_set.zoom;
    const Box place = box_at(cursor(), texture->size * zoom);
    const SheetOnScreen sheet{set, place, zoom, set.tiles_in(texture->size), touch(ui, "tile_set.sheet", place)};
    paint_box(place, colors::raised);
    shim::add_image(*ImGui::GetWindowDrawList(), texture->name, im(place.min), im(place.max));
    paint_tile_set_grid(ui, sheet);
    use(sheet);
}

}  // namespace

Box SheetOnScreen::box_of(Vec2 at) const {
    const Rect region = set.region_of(at);
    return box_at(box.min + region.corner * zoom, region.size * zoom);
}

Cell SheetOnScreen::tile_at(Vec2 point) const {
    const Vec2 pitch = Box{{1, 1}, {Box::endless, Box::endless}}.nearest(set.tile + Vec2{1, 1} * set.spacing);
    const Vec2 at = scaled((point - box.min) / zoom - Vec2{1, 1} * set.margin, {1 / pitch.x, 1 / pitch.y});
    return cell_at(Box{{}, count.corner() - Vec2{1, 1}}.nearest(at));
}

const Texture* tile_set_texture(Ui& ui, const TileSet& set) {
    const std::string path = sheet_path(ui, set);
    if (path.empty()) return nullptr;
    const auto probed = ui.state.files.pictures.find(path);
    if (probed != ui.state.files.pictures.end()) return probed->second.content ? ui.pictures.file(path, true) : nullptr;
    ui.later([path](EditorState& state) { static_cast<void>(cache_picture(state.files, path)); });
    return nullptr;
}

void paint_sheet_tile(const Texture& sheet, const TileSet& set, Vec2 at, const Box& box) {
    const Box region = set.region_of(at).box();
    const Vec2 per_pixel{1 / sheet.size.x, 1 / sheet.size.y};
    shim::add_image_part(*ImGui::GetWindowDrawList(), sheet.name, im(box.min), im(box.max),
                         im(scaled(region.min, per_pixel)), im(scaled(region.max, per_pixel)));
}

void controls_and_sheet(Ui& ui, Box box, const ShownTileSet& shown, const SheetControls& controls,
                        const UseSheet& use) {
    constexpr double least_sheet_width = 260;
    constexpr double least_width_for_preview_column = 520;
    constexpr double least_preview_height = 64;
    constexpr double share_of_sheet = 0.66;
    const double scrollbar = ui.px(14);
    const auto room_in = [&](const Box& column) { return column.size() - Vec2{scrollbar, ui.px(6)}; };
    if (box.size().x < ui.px(controls.width + least_sheet_width)) {
        return scrolling_column("all", box, [&] {
            controls.first();
            draw_tile_set_sheet(ui, room_in(box), shown.set, use);
            controls.rest();
            tile_set_preview(ui, box_at(cursor(), room_in(box)), shown);
        });
    }
    scrolling_column("controls", take_column(ui, box, ui.px(controls.width)), [&] {
        controls.first();
        controls.rest();
    });
    if (box.size().x >= ui.px(least_width_for_preview_column)) {
        const Box column = take_column(ui, box, box.size().x * share_of_sheet);
        scrolling_column("sheet", column, [&] { draw_tile_set_sheet(ui, room_in(column), shown.set, use); });
        return scrolling_column("preview", box, [&] { tile_set_preview(ui, box_at(cursor(), box.size()), shown); });
    }
    scrolling_column("sheet", box, [&] {
        const double top = cursor().y;
        Vec2 room = room_in(box);
        draw_tile_set_sheet(ui, room, shown.set, use);
        // The preview takes the room that the sheet leaves, or else is scrolled to.
        const double left_over = box.size().y - (cursor().y - top);
        if (left_over >= ui.px(least_preview_height)) room.y = left_over;
        tile_set_preview(ui, box_at(cursor(), room), shown);
    });
}

}  // namespace apsis::ui
