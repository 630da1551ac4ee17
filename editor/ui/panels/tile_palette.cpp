#include "editor/ui/panels/tile_palette.h"

#include <array>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/art/level_art.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/tile_commands.h"
#include "editor/commands/tile_layer_commands.h"
#include "editor/ui/panels/tile_face_rows.h"
#include "editor/ui/widgets/tile_pictures.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

/// From 1 up they are whole, so that each pixel of a sheet is as large as the next.
constexpr std::array palette_zooms{0.125, 0.25, 0.5, 0.75, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0};

double palette_zoom_after(double zoom, int steps) {
    const std::ptrdiff_t place = std::ranges::lower_bound(palette_zooms, zoom) - palette_zooms.begin();
    return palette_zooms.at(std::clamp<std::ptrdiff_t>(place + steps, 0, std::ssize(palette_zooms) - 1));
}

/// The whole width of the sheet shows, unless its tiles would then be too small to tell apart.
double first_sheet_zoom(const Ui& ui, const Tiles& tiles, Vec2 picture, double room) {
    const double least_side = ui.px(16);
    const double most_side = ui.px(48);
    const double side = std::max(tiles.tile.x, tiles.tile.y);
    double chosen = palette_zooms.front();
    for (const double zoom : palette_zooms) {
        const bool fits = picture.x * zoom <= room && side * zoom <= most_side;
        if (fits || side * chosen < least_side) chosen = zoom;
    }
    return chosen;
}

/// Null while there is none to show. `fault` is then why, if it is not just being read.
const Texture* sheet_texture(Ui& ui, const Tiles& tiles, const std::string& path, std::string& fault) {
    if (path.empty()) return nullptr;
    const auto probed = ui.state.files.pictures.find(path);
    if (probed == ui.state.files.pictures.end()) {
        ui.later([path](EditorState& state) { static_cast<void>(cache_picture(state.files, path)); });
        return nullptr;
    }
    if (!probed->second.content) fault = probed->second.content.error().message;
    const Texture* texture = fault.empty() ? ui.pictures.file(path, true) : nullptr;
    if (!texture) return nullptr;
    const Cell count = sheet_size(tiles, texture->size);
    if (count.row > 0 && count.column > 0 && tiles.tile.x >= 1 && tiles.tile.y >= 1) return texture;
    fault = "No tile of that size fits in the picture. Change Tile in the inspector.";
    return nullptr;
}

/// Only the lines that are scrolled into view. `corner` is the sheet's, on screen.
void paint_sheet_grid(const Ui& ui, const Tiles& tiles, Vec2 corner, Cell count, double zoom) {
    constexpr Color ink = colors::text.faded(0.3);
    const Vec2 pitch = (tiles.tile + Vec2{1, 1} * tiles.spacing) * zoom;
    if (std::min(pitch.x, pitch.y) < ui.px(6)) return;  // It would be more lines than picture.
    const Vec2 first = corner + Vec2{1, 1} * (tiles.margin * zoom);
    const Vec2 end = first + scaled(count.corner(), pitch) - Vec2{1, 1} * (tiles.spacing * zoom);
    const Box seen = box_at(vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize()));
    const auto each_line = [&](double Vec2::*axis, int tiles_along, const auto& paint) {
        for (int i = 0; i < tiles_along; ++i) {
            const double start = first.*axis + i * pitch.*axis;
            if (start + pitch.*axis < seen.min.*axis || start > seen.max.*axis) continue;
            paint(std::round(start));
            if (tiles.spacing > 0 || i + 1 == tiles_along) paint(std::round(start + tiles.tile.*axis * zoom) - 1);
        }
    };
    each_line(&Vec2::x, count.column, [&](double x) { paint_box({{x, first.y}, {x + 1, end.y}}, ink); });
    each_line(&Vec2::y, count.row, [&](double y) { paint_box({{first.x, y}, {end.x, y + 1}}, ink); });
}

void choose_from_sheet(EditorState& state, const Tiles& tiles, const CellBox& picked) {
    const Settings& settings = state.document().level().settings();
    std::vector<TileFace> faces;
    std::vector<PlacedTile> placed;
    for (const Cell cell : cells_in(picked)) {
        placed.push_back({cell - picked.first, static_cast<int>(faces.size())});
        faces.push_back(sheet_face(tiles, settings, cell));
    }
    choose_tiles(state, {TileMap(faces_in(tiles, settings, std::move(faces)), std::move(placed)), picked.size()});
}

/// Those that are neither tiles of the layer's picture nor terrains; and for a layer with no pictures, the plain ones.
std::vector<TileFace> faces_beside_sheet(const Tiles& tiles, const Settings& settings) {
    const bool has_pictures = !tiles.image.empty() || std::ranges::any_of(tiles.map.faces(), is_loose_picture);
    const std::vector<TileFace> plain =
        has_pictures ? std::vector<TileFace>{} : faces_in(tiles, settings, plain_faces(tiles.solid));
    std::vector<TileFace> faces;
    for (const TileFace& face : tiles.map.faces()) {
        const bool is_plain =
            std::ranges::any_of(plain, [&](const TileFace& each) { return is_same_tile(each, face); });
        const bool is_listed = face.region || is_plain || art_of(settings).tile_sets.contains(face.tile_set);
        if (!face.image.empty() || !is_listed) faces.push_back(face_for_stamp(tiles, settings, face));
    }
    faces.insert(faces.end(), plain.begin(), plain.end());
    return faces;
}

/// In words, between which it can wrap.
std::string face_label(const TileFace& face) {
    std::string label = is_loose_picture(face) ? paths::stem(face.image) : "";
    std::ranges::replace(label, '_', ' ');
    std::ranges::replace(label, '-', ' ');
    return label;
}

void face_button(Ui& ui, const std::string& name, const Box& box, const TileFace& face, bool is_in_solid_layer) {
    const Touch touched = touch(ui, name, box);
    if (!ImGui::IsItemVisible()) return;
    const Box picture = box_at(box.min, {box.size().x, box.size().x});
    paint_face(ui, picture, face);
    paint_wrapped(ui.theme.small, {box.min.x, picture.max.y + ui.px(2)}, face_label(face), colors::dim, box.size().x);
    const char* plain_title = face.color.empty() ? "An unseen tile" : "A plain tile";
    tip(ui, face.image.empty() ? plain_title : paths::file_name(face.image),
        "Click, then paint in the level. Ctrl+click chooses several.", collision_text(face, is_in_solid_layer));
    mark_collision(ui, picture, face, is_in_solid_layer);
    const bool is_in_hand = std::ranges::any_of(ui.state.toolbox.options.tiles.map.faces(),
                                                [&](const TileFace& held) { return is_same_tile(held, face); });
    if (is_in_hand || touched.hovered) paint_frame(picture, is_in_hand ? colors::accent : colors::text, 0, ui.px(2));
    if (touched.clicked)
        ui.later([face, adds = ui.modifiers.ctrl](EditorState& state) { choose_face(state, face, adds); });
}

/// In rows, each as tall as its longest name needs.
void face_buttons(Ui& ui, const Tiles& tiles, double zoom) {
    constexpr double usual_face_side = 40;
    constexpr double least_side_for_names = 68;
    const std::vector<TileFace> faces = faces_beside_sheet(tiles, ui.state.document().level().settings());
    const double usual = std::ranges::any_of(faces, is_loose_picture) ? least_side_for_names : usual_face_side;
    const double side = ui.px(usual * zoom);
    const double pitch = side + ui.px(4);
    const auto columns = static_cast<std::size_t>(std::max((room_across() + ui.px(4)) / pitch, 1.0));
    for (std::size_t first = 0; first < faces.size(); first += columns) {
        const std::size_t end = std::min(first + columns, faces.size());
        double height = side;
        for (std::size_t i = first; i < end; ++i) {
            const std::string label = face_label(faces[i]);
            if (!label.empty())
                height = std::max(height, side + ui.px(4) + wrapped_height(ui.theme.small, label, side));
        }
        Vec2 corner = cursor();
        for (std::size_t i = first; i < end; ++i) {
            face_button(ui, "tiles.face." + std::to_string(i), box_at(corner, {side, height}), faces[i], tiles.solid);
            corner.x += pitch;
        }
    }
}

/// Pans the current window, or zooms it about the pointer. Returns the zoom.
double pan_and_zoom_palette(double zoom, bool wheel_zooms) {
    if (!ImGui::IsWindowHovered()) return zoom;
    const ImGuiIO& io = ImGui::GetIO();
    Vec2 scroll{ImGui::GetScrollX(), ImGui::GetScrollY()};
    double next = zoom;
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Middle, 0)) {
        scroll = scroll - vec(io.MouseDelta);
    } else if (io.MouseWheel != 0 && wheel_zooms) {
        next = palette_zoom_after(zoom, io.MouseWheel > 0 ? 1 : -1);
        const Vec2 held = mouse() - vec(ImGui::GetWindowPos());
        scroll = (scroll + held) * (next / zoom) - held;
    } else {
        return zoom;
    }
    ImGui::SetScrollX(im(scroll).x);
    ImGui::SetScrollY(im(scroll).y);
    return next;
}

void palette_additions(Ui& ui, const Tiles& tiles) {
    action_rows(ui, {"level.add_tiles", "level.add_tile_folder"});
    if (std::ranges::any_of(tiles.map.faces(), is_loose_picture)) action_row(ui, "level.tiles_bring_in");
    action_rows(ui, {"", "art.add_tile_set", "level.tiles_keep"});
}

}  // namespace

double TilePalette::draw_bar(Ui& ui, Box bar, const Tiles& tiles, double zoom) {
    const Box larger = take_right(ui, bar, ui.px(26));
    const Box figure = take_right(ui, bar, ui.px(46));
    const Box smaller = take_right(ui, bar, ui.px(26));
    if (button(ui, "tiles.zoom_in", larger, Icon::add, "", Look::quiet, zoom < palette_zooms.back()))
        zoom = palette_zoom_after(zoom, 1);
    tip(ui, "Zoom the palette in", "The wheel zooms a sheet, and with Ctrl any palette.");
    if (button(ui, "tiles.zoom_out", smaller, Icon::remove, "", Look::quiet, zoom > palette_zooms.front()))
        zoom = palette_zoom_after(zoom, -1);
    tip(ui, "Zoom the palette out", "The wheel zooms a sheet, and with Ctrl any palette.");
    paint_text(ui.theme.small, figure, number_text(zoom * 100, 0) + "%", colors::dim, Align::centre);
    if (!tiles.image.empty()) {
        if (button(ui, "tiles.grid", take_right(ui, bar, ui.px(26)), Icon::grid, "",
                   shows_grid_ ? Look::on : Look::quiet))
            shows_grid_ = !shows_grid_;
        tip(ui, "Grid", "Draws lines between the sheet's tiles.");
    }
    if (dropdown(ui, "tiles.add", box_at(bar.min, {ui.px(72), bar.size().y}), "Add")) {
        palette_additions(ui, tiles);
        ImGui::EndPopup();
    }
    return zoom;
}

void TilePalette::draw_sheet(Ui& ui, const Tiles& tiles, const Texture& texture, double zoom) {
    const Settings& settings = ui.state.document().level().settings();
    const Box box = box_at(cursor(), texture.size * zoom);
    const Touch touched = touch(ui, "tiles.sheet", box);
    paint_box(box, colors::sunken);
    shim::add_image(*ImGui::GetWindowDrawList(), texture.name, im(box.min), im(box.max));
    const Cell count = sheet_size(tiles, texture.size);
    if (shows_grid_) paint_sheet_grid(ui, tiles, box.min, count, zoom);
    const auto box_for = [&](const Rect& region) { return box_at(box.min + region.corner * zoom, region.size * zoom); };
    for (const TileFace& face : tiles.map.faces()) {
        if (face.region && face.image.empty()) mark_collision(ui, box_for(*face.region), face, tiles.solid);
    }
    const std::string path = settings.resolve(tiles.image);
    for (const TileFace& face : ui.state.toolbox.options.tiles.map.faces()) {
        if (face.region && face.image == path) paint_frame(box_for(*face.region), colors::accent, 0, ui.px(2));
    }
    if (!touched.hovered && !ImGui::IsItemActive()) return;

    ui.hint = "Click a tile, or drag over several · Ctrl+click adds one · The wheel zooms · The middle button pans";
    const Vec2 pitch = tiles.tile + Vec2{1, 1} * tiles.spacing;
    const Vec2 at = scaled((mouse() - box.min) / zoom - Vec2{1, 1} * tiles.margin, {1 / pitch.x, 1 / pitch.y});
    const Cell cell = cell_at(Box{{}, count.corner() - Vec2{1, 1}}.nearest(at));
    const TileFace face = sheet_face(tiles, settings, cell);
    if (face.region) paint_frame(box_for(*face.region), colors::text, 0);
    if (ImGui::IsItemActivated()) pressed_ = cell;
    if (ui.modifiers.ctrl) {
        if (touched.clicked) ui.later([face](EditorState& state) { choose_face(state, face, true); });
        return;
    }
    // Each is a face of the layer once it is painted.
    constexpr double most_tiles_picked = 1024;
    const CellBox picked = CellBox::between(pressed_, cell);
    if (ImGui::IsItemActive() && 1.0 * picked.size().row * picked.size().column <= most_tiles_picked)
        ui.later([tiles, picked](EditorState& state) { choose_from_sheet(state, tiles, picked); });
}

void TilePalette::draw(Ui& ui, const Box& box, const Tiles& tiles, bool has_layer) {
    const std::string path = ui.state.document().level().settings().resolve(tiles.image);
    std::string fault;
    const Texture* sheet = sheet_texture(ui, tiles, path, fault);
    const double room = box.size().x - ImGui::GetStyle().ScrollbarSize;
    const double first_zoom = sheet ? first_sheet_zoom(ui, tiles, sheet->size, room) : 1;
    const double old_zoom = zooms_.contains(path) ? zooms_.at(path) : first_zoom;
    const Box bar = box_at(box.min, {box.size().x, ui.px(26)});
    double zoom = draw_bar(ui, bar, tiles, old_zoom);

    const Box below{{box.min.x, bar.max.y + ui.px(6)}, box.max};
    const bool wheel_zooms = !tiles.image.empty() || ui.modifiers.ctrl;
    ImGui::SetCursorScreenPos(im(below.min));
    shim::begin_child("tile palette", im(below.size()),
                      ImGuiWindowFlags_HorizontalScrollbar | (wheel_zooms ? ImGuiWindowFlags_NoScrollWithMouse : 0));
    zoom = pan_and_zoom_palette(zoom, wheel_zooms);
    if (zoom != old_zoom) zooms_[path] = zoom;
    if (!has_layer) note(ui, "Paint to block a level out, or add a layer from a picture or a folder of tiles.");
    if (!fault.empty()) note(ui, fault, colors::caution);
    if (sheet) draw_sheet(ui, tiles, *sheet, zoom);
    face_buttons(ui, tiles, sheet ? 1 : zoom);
    ImGui::EndChild();
}

}  // namespace apsis::ui
