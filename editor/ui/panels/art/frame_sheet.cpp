#include "editor/ui/panels/art/frame_sheet.h"

#include "core/base/paths.h"
#include "editor/commands/prompt_commands.h"
#include "editor/document/sheet_frames.h"
#include "editor/ui/panels/art/animation_preview.h"

namespace apsis::ui {
namespace {

/// A sheet where it has been drawn.
struct PlacedFrameSheet {
    FrameGrid grid;
    Box box;
    double zoom = 1;

    Box box_of(int cell) const {
        const Rect rect = grid.cell_rect(cell);
        return box_at(box.min + rect.corner * zoom, rect.size * zoom);
    }
    int cell_at(Vec2 screen) const { return grid.index_at((screen - box.min) / zoom); }
};

void paint_still(Ui& ui, const Still& still, const Box& box) {
    const PictureFacts* facts = ui.state.tab().stage().pictures().facts(still.path);
    const Texture* texture = ui.pictures.file(still.path, box.size().x > still.region.size().x);
    if (!texture) return;
    const Vec2 size = facts ? facts->size : texture->size;
    const Vec2 share{1 / size.x, 1 / size.y};
    shim::add_image_part(*ImGui::GetWindowDrawList(), texture->name, im(box.min), im(box.max),
                         im(scaled(still.region.min, share)), im(scaled(still.region.max, share)));
}

void paint_frame_number(const Ui& ui, const Box& frame, std::size_t index) {
    const std::string number = std::to_string(index + 1);
    const Box tag = box_at(frame.min, {text_width(ui.theme.tiny, number) + ui.px(5), ui.px(12)});
    if (tag.max.x > frame.max.x) return;
    paint_box(tag, colors::accent, ui.px(2));
    paint_text(ui.theme.tiny, tag, number, colors::sunken, Align::centre);
}

void paint_frame_grid(const Ui& ui, const PlacedFrameSheet& sheet) {
    constexpr double least_gridded_cell = 5;  // px of the interface.
    const FrameGrid& grid = sheet.grid;
    if (std::min(grid.cell.x, grid.cell.y) * sheet.zoom < ui.px(least_gridded_cell)) return;
    const Color ink = colors::sunken.faded(0.55);
    for (int column = 1; column < grid.columns; ++column) {
        const double x = std::round(sheet.box_of(column).min.x);
        paint_box({{x, sheet.box.min.y}, {x + 1, sheet.box.max.y}}, ink);
    }
    for (int row = 1; row < grid.rows; ++row) {
        const double y = std::round(sheet.box_of(row * grid.columns).min.y);
        paint_box({{sheet.box.min.x, y}, {sheet.box.max.x, y + 1}}, ink);
    }
}

/// Call while the sheet is the last item. A drag shows as it goes, and is one step when it ends.
void take_sheet_pointer(Ui& ui, const ShownAnimation& shown, const PlacedFrameSheet& sheet,
                        const std::vector<int>& cells) {
    const FrameGrid& grid = sheet.grid;
    const int pointed = sheet.cell_at(mouse());
    const bool adds_to_others = !cells.empty() && (ui.modifiers.ctrl || ui.modifiers.shift);
    if (ImGui::IsItemActivated() && adds_to_others) {
        const ChangeAnimation change = [grid, pointed, first = cells.front(),
                                        toggles = ui.modifiers.ctrl](Animation& animation) {
            if (toggles) return toggle_cell(animation, grid, pointed);
            choose_cells(animation, grid, first, pointed);
        };
        return ui.later([edit = shown.edit, change](EditorState& state) { edit(state, "Choose frames", change); });
    }
    if (ImGui::IsItemActivated()) ui.scrub = Scrub{.last_x = mouse().x, .started = true};
    if (!ImGui::IsItemActive() || !ui.scrub) return;
    const int pressed = sheet.cell_at(vec(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]));
    ui.scrub->apply = [edit = shown.edit, grid, pressed, pointed](EditorState& state, double) {
        edit(state, "Choose frames", [&](Animation& animation) { choose_cells(animation, grid, pressed, pointed); });
    };
}

void browse_to_add_frame(Ui& ui, const ShownAnimation& shown) {
    ui.later([edit = shown.edit](EditorState& state) {
        browse_for_picture(state, [edit](EditorState& later, const std::string& path) {
            edit(later, "Add a frame", [&](Animation& animation) { animation.frames.push_back({.image = path}); });
            return Result<>();
        });
    });
}

void loose_frame_button(Ui& ui, const ShownAnimation& shown, const Box& cell, std::size_t index) {
    const Box corner{{cell.max.x - ui.px(18), cell.min.y}, {cell.max.x, cell.min.y + ui.px(18)}};
    const bool is_pointed_at =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && cell.contains(mouse());
    if (!is_pointed_at) return;
    ui.hint = paths::file_name(shown.animation.frames[index].image);
    if (shown.animation.frames.size() == 1) return;
    if (!button(ui, shown.prefix + "frame.remove", corner, Icon::close, "")) return;
    ui.later([edit = shown.edit, index](EditorState& state) {
        edit(state, "Remove a frame", [&](Animation& animation) {
            if (index < animation.frames.size())
                animation.frames.erase(animation.frames.begin() + static_cast<std::ptrdiff_t>(index));
        });
    });
}

}  // namespace

void frame_sheet(Ui& ui, const ShownAnimation& shown, const Still& sheet) {
    constexpr double largest_cell = 96;  // px of the interface.
    const Vec2 size = sheet.region.size();
    const FrameGrid grid = grid_of(shown.animation, size);
    const double zoom = std::min(room_across() / size.x, ui.px(largest_cell) / grid.cell.y);
    if (!(zoom * std::min(size.x, size.y) >= 1)) return;
    const PlacedFrameSheet placed{grid, box_at(cursor(), size * zoom), zoom};
    const std::vector<int> cells = shown.film.empty() ? std::vector<int>() : cells_of(shown.animation, grid);

    const Touch touched = touch(ui, shown.prefix + "sheet", placed.box);
    take_sheet_pointer(ui, shown, placed, cells);
    paint_box(placed.box, behind_frames);
    paint_still(ui, sheet, placed.box);
    paint_frame_grid(ui, placed);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        paint_frame(placed.box_of(cells[i]), colors::accent, 0, ui.px(1.5));
        // Numbers would hide small frames, so those show them only while they are being chosen.
        if (touched.hovered || i == 0) paint_frame_number(ui, placed.box_of(cells[i]), i);
    }
    if (!touched.hovered) return;
    paint_box(placed.box_of(placed.cell_at(mouse())), colors::text.faded(0.15));
    ui.hint = "Drag from the first frame to the last · Shift-click sets the last · Ctrl-click adds or removes one";
}

void frame_strip(Ui& ui, const ShownAnimation& shown) {
    constexpr double cell_side = 48;  // px of the interface.
    const Settings& settings = ui.state.document().level().settings();
    const std::vector<AnimationFrame>& frames = shown.animation.frames;
    const bool is_loose = has_loose_frames(shown.animation);
    Grid grid(ui, ui.px(cell_side, cell_side), ui.px(3));
    Box cell;
    for (std::size_t i = 0; i < (is_loose ? frames.size() : shown.film.stills().size()); ++i) {
        cell = grid.next();
        if (!ImGui::IsRectVisible(im(cell.min), im(cell.max))) continue;
        const std::optional<Still> still =
            is_loose ? still_of(frames[i].image.empty() ? shown.animation.image : frames[i].image, frames[i].region,
                                settings, ui.state.tab().stage().pictures())
                     : shown.film.stills()[i];
        paint_box(cell, behind_frames, ui.px(3));
        if (still) {
            const Vec2 size = still->region.size();
            const Vec2 half = size * (std::min(cell.size().x / size.x, cell.size().y / size.y) / 2);
            paint_still(ui, *still, {cell.centre() - half, cell.centre() + half});
        } else {
            paint_icon(ui.theme.icons, cell.centre(), Icon::warning, colors::caution);
        }
        paint_frame_number(ui, cell, i);
        if (is_loose) loose_frame_button(ui, shown, cell, i);
    }
    if (is_loose) {
        if (button(ui, shown.prefix + "frame.add", grid.next(), Icon::add, "")) browse_to_add_frame(ui, shown);
        tip(ui, "Add a frame", "Another picture, to play after these.");
    } else if (!cell.empty()) {
        ImGui::SetCursorScreenPos(im(cell.min));
        ImGui::Dummy(im(cell.size()));
    }
}

}  // namespace apsis::ui
