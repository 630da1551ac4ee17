#include <algorithm>

#include "editor/commands/cache_commands.h"
#include "editor/commands/style_commands.h"
#include "editor/ui/panels/art/style_parts.h"

namespace apsis::ui {
namespace {

/// A picture where it has been drawn.
struct StyleSheetView {
    Box box;
    Vec2 size;  ///< In its own pixels.

    double zoom() const { return box.size().x / size.x; }
    Vec2 on_screen(Vec2 pixel) const { return box.min + pixel * zoom(); }
    /// The nearest corner of one of its pixels. In a shrunk picture it is of every second, fourth or further one, so
    /// that round numbers can be hit.
    Vec2 pixel_at(Vec2 point) const {
        const double step = zoom() >= 1 ? 1 : std::exp2(std::ceil(std::log2(2 / zoom())));
        const Vec2 steps = (point - box.min) / (zoom() * step);
        return Box{{}, size}.nearest(Vec2{std::round(steps.x), std::round(steps.y)} * step);
    }
};

/// What a press on the picture takes hold of. With none of them, it starts a new region.
struct SheetGrip {
    bool line = false;
    bool left = false;
    bool right = false;
    bool top = false;
    bool bottom = false;

    bool holds_region() const { return left || right || top || bottom; }
};

SheetGrip sheet_grip_at(Vec2 point, const Box& region, std::optional<double> line_y, double reach) {
    if (!region.grown(reach).contains(point)) return {};
    const auto is_near = [reach](double a, double b) { return std::abs(a - b) <= reach; };
    SheetGrip grip{.left = is_near(point.x, region.min.x), .top = is_near(point.y, region.min.y)};
    grip.right = !grip.left && is_near(point.x, region.max.x);
    grip.bottom = !grip.top && is_near(point.y, region.max.y);
    // A line that lies on the region's top comes first, and the top is then moved by a corner.
    const bool is_on_line = line_y && is_near(point.y, *line_y) && !grip.left && !grip.right;
    return is_on_line ? SheetGrip{.line = true} : grip;
}

Box dragged_region(Box region, const SheetGrip& grip, Vec2 from, Vec2 to) {
    if (!grip.holds_region()) return Box::between(from, to);
    if (grip.left) region.min.x = to.x;
    if (grip.right) region.max.x = to.x;
    if (grip.top) region.min.y = to.y;
    if (grip.bottom) region.max.y = to.y;
    return Box::between(region.min, region.max);
}

void start_sheet_drag(Ui& ui, const ShownStyle& shown, const StyleSheetView& view, const Box& region, SheetGrip grip) {
    const double least_drag = ui.px(3);
    const auto apply = [=, name = shown.name, slot = shown.slot, press = mouse()](EditorState& state, double) {
        const Vec2 to = view.pixel_at(mouse());
        if (grip.line) {
            return edit_style(state, name, "Move the edge line", [&](TerrainStyle& style) {
                if (Strip* strip = strip_in(style, slot))
                    strip->line = std::clamp(to.y - region.min.y, 0.0, region.size().y);
            });
        }
        const Box dragged = dragged_region(region, grip, view.pixel_at(press), to);
        const bool is_meant = grip.holds_region() || distance(press, mouse()) >= least_drag;
        if (is_meant && std::min(dragged.size().x, dragged.size().y) >= 1)
            set_style_region(state, name, slot, Rect{dragged.min, dragged.size()});
    };
    ui.scrub = Scrub{apply, mouse().x, true};
}

void paint_region_on_sheet(const Ui& ui, const Box& sheet, const Box& region) {
    const Color veil = colors::panel.faded(0.65);
    paint_box({sheet.min, {sheet.max.x, region.min.y}}, veil);
    paint_box({{sheet.min.x, region.max.y}, sheet.max}, veil);
    paint_box({{sheet.min.x, region.min.y}, {region.min.x, region.max.y}}, veil);
    paint_box({{region.max.x, region.min.y}, {sheet.max.x, region.max.y}}, veil);
    paint_frame(region, colors::accent, 0, ui.px(1));
}

void paint_edge_line(const Ui& ui, const Box& region, double y, bool is_gripped) {
    paint_line({{region.min.x, y}, {region.max.x, y}}, colors::sunken.faded(0.6), ui.px(is_gripped ? 4 : 3));
    paint_line({{region.min.x, y}, {region.max.x, y}}, colors::caution, ui.px(is_gripped ? 2 : 1));
    paint_disc({region.centre().x, y}, ui.px(5), colors::sunken);
    paint_disc({region.centre().x, y}, ui.px(4), colors::caution);
}

/// Null while it is being read, or if it cannot be. It then says why.
const Texture* style_texture(Ui& ui, const std::string& path) {
    const auto probed = ui.state.files.pictures.find(path);
    if (probed == ui.state.files.pictures.end()) {
        ui.later([path](EditorState& state) { static_cast<void>(cache_picture(state.files, path)); });
        return nullptr;
    }
    if (probed->second.content) return ui.pictures.file(path, true);
    note(ui, probed->second.content.error().message, colors::caution);
    return nullptr;
}

}  // namespace

Vec2 style_sheet_size(Ui& ui, const ShownStyle& shown) {
    const std::string image = cutout_in(shown.style, shown.slot).value_or(Cutout{}).image;
    const std::string path = ui.state.document().level().settings().resolve(image);
    const auto probed = ui.state.files.pictures.find(path);
    const bool is_sound = probed != ui.state.files.pictures.end() && probed->second.content;
    const Texture* texture = is_sound ? ui.pictures.file(path, true) : nullptr;
    return texture ? texture->size : Vec2{};
}

void style_sheet(Ui& ui, const Box& box, const ShownStyle& shown) {
    const std::optional<Cutout> cutout = cutout_in(shown.style, shown.slot);
    if (!cutout || cutout->image.empty()) return;
    const Texture* texture = style_texture(ui, ui.state.document().level().settings().resolve(cutout->image));
    if (!texture) return;

    const double reach = ui.px(5);
    const Vec2 room = box.grown(-reach).size();
    const double fitting = std::min(room.x / texture->size.x, room.y / texture->size.y);
    if (!(fitting > 0)) return;
    const Vec2 size = texture->size * (fitting > 1 ? std::floor(fitting) : fitting);
    const StyleSheetView view{box_at(box.min + Vec2{reach, reach}, size), texture->size};
    const Box region = cutout->region ? cutout->region->box() : Box{{}, texture->size};
    const Box marked{view.box.nearest(view.on_screen(region.min)), view.box.nearest(view.on_screen(region.max))};
    std::optional<double> line_y;
    if (shown.slot.is_strip()) line_y = view.on_screen(region.min + Vec2{0, strip_in(shown.style, shown.slot)->line}).y;

    const Touch touched = touch(ui, "style.sheet", view.box.grown(reach));
    SheetGrip grip = touched.hovered ? sheet_grip_at(mouse(), marked, line_y, reach) : SheetGrip{};
    // With no region yet, a drag from the picture's edge marks one.
    if (!cutout->region) grip = {.line = grip.line};
    if (ImGui::IsItemActivated()) start_sheet_drag(ui, shown, view, region, grip);
    if (touched.hovered) {
        ui.hint = grip.line ? "Drag the line to where the ground's edge lies in the picture."
                            : "Drag to mark a region of the picture, or drag one of the region's sides.";
    }

    paint_box(view.box, colors::faint);
    shim::add_image(*ImGui::GetWindowDrawList(), texture->name, im(view.box.min), im(view.box.max));
    paint_region_on_sheet(ui, view.box, marked);
    if (grip.holds_region()) paint_frame(marked, colors::accent, 0, ui.px(2));
    if (line_y) paint_edge_line(ui, marked, *line_y, grip.line);
}

}  // namespace apsis::ui
