#include "editor/document/sheet_frames.h"

#include <algorithm>
#include <cmath>

namespace apsis {
namespace {

/// At least one, and few enough for the product of two to be an int.
int whole_cells_in(double length, double cell) {
    constexpr double most = 16384;
    return static_cast<int>(std::clamp(std::floor(length / cell), 1.0, most));
}

/// Cells that follow each other are written as a first one and a count. The frames that stay keep their own timing.
void set_cells(Animation& animation, const FrameGrid& grid, std::vector<AnimationFrame> frames) {
    const int first = grid.index_at(frames.front().region.value_or(Rect{}).box().centre());
    bool is_plain_run = true;
    for (int i = 0; i < std::ssize(frames); ++i)
        is_plain_run = is_plain_run && frames[i] == AnimationFrame{.region = grid.cell_rect(first + i)};
    animation.tag.clear();
    animation.region = is_plain_run ? frames.front().region : std::nullopt;
    animation.count = is_plain_run ? static_cast<int>(frames.size()) : 1;
    animation.frames = is_plain_run ? std::vector<AnimationFrame>() : std::move(frames);
}

}  // namespace

FrameGrid FrameGrid::through(const Rect& frame, Vec2 sheet) {
    const Vec2 cell{std::max(frame.size.x, 1.0), std::max(frame.size.y, 1.0)};
    const Vec2 origin{std::fmod(frame.corner.x, cell.x), std::fmod(frame.corner.y, cell.y)};
    return {origin, cell, whole_cells_in(sheet.x - origin.x, cell.x), whole_cells_in(sheet.y - origin.y, cell.y)};
}

Rect FrameGrid::cell_rect(int index) const {
    const int row = index / columns;
    return {origin + Vec2{cell.x * (index % columns), cell.y * row}, cell};
}

int FrameGrid::index_at(Vec2 pixel) const {
    const auto nearest = [](double place, int count) {
        return static_cast<int>(std::clamp(std::floor(place), 0.0, count - 1.0));
    };
    return nearest((pixel.y - origin.y) / cell.y, rows) * columns + nearest((pixel.x - origin.x) / cell.x, columns);
}

bool has_loose_frames(const Animation& animation) {
    return std::ranges::any_of(animation.frames, [](const AnimationFrame& frame) { return !frame.image.empty(); });
}

FrameGrid grid_of(const Animation& animation, Vec2 sheet) {
    const bool is_listed = !animation.frames.empty();
    const Rect of_one_row{{}, {sheet.x / (is_listed ? 1 : std::max(animation.count, 1)), sheet.y}};
    return FrameGrid::through((is_listed ? animation.frames.front().region : animation.region).value_or(of_one_row),
                              sheet);
}

std::vector<int> cells_of(const Animation& animation, const FrameGrid& grid) {
    const auto cell_of = [&](const std::optional<Rect>& region) {
        return region ? grid.index_at(region->box().centre()) : 0;
    };
    std::vector<int> cells;
    cells.reserve(animation.frames.size());
    for (const AnimationFrame& frame : animation.frames) cells.push_back(cell_of(frame.region));
    if (!cells.empty()) return cells;
    const int first = cell_of(animation.region);
    const int end = std::min(first + std::clamp(animation.count, 1, Animation::most_frames), grid.count());
    for (int cell = first; cell < end; ++cell) cells.push_back(cell);
    return cells;
}

void choose_cells(Animation& animation, const FrameGrid& grid, int first, int last) {
    const int count = std::min(std::abs(last - first) + 1, Animation::most_frames);
    std::vector<AnimationFrame> frames(count);
    for (int i = 0; i < count; ++i) frames[i].region = grid.cell_rect(last < first ? first - i : first + i);
    set_cells(animation, grid, std::move(frames));
}

void toggle_cell(Animation& animation, const FrameGrid& grid, int cell) {
    const std::vector<int> cells = cells_of(animation, grid);
    std::vector<AnimationFrame> frames;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells[i] == cell) continue;
        frames.push_back(animation.frames.empty() ? AnimationFrame{.region = grid.cell_rect(cells[i])}
                                                  : animation.frames[i]);
    }
    if (frames.size() == cells.size() || frames.empty()) frames.push_back({.region = grid.cell_rect(cell)});
    set_cells(animation, grid, std::move(frames));
}

void set_frame_size(Animation& animation, Vec2 size, Vec2 sheet) {
    const FrameGrid old_grid = grid_of(animation, sheet);
    const std::vector<int> cells = cells_of(animation, old_grid);
    const auto [first, last] = std::ranges::minmax(cells);
    const FrameGrid grid = FrameGrid::through({{}, Box{{1, 1}, sheet}.nearest(size)}, sheet);
    const Vec2 inward{0.5, 0.5};
    choose_cells(animation, grid, grid.index_at(old_grid.cell_rect(first).box().min + inward),
                 grid.index_at(old_grid.cell_rect(last).box().max - inward));
}

}  // namespace apsis
