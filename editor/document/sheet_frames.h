#pragma once

#include "core/level/art/animation.h"

/// Choosing an animation's frames from the cells of a sheet.
namespace apsis {

/// Equal cells, numbered from 0 in rows.
struct FrameGrid {
    Vec2 origin;  ///< Of the first cell, in the sheet's pixels.
    Vec2 cell;
    int columns = 1;
    int rows = 1;

    /// The one that has `frame` as a cell, and as many others as fit.
    static FrameGrid through(const Rect& frame, Vec2 sheet);

    int count() const { return columns * rows; }
    Rect cell_rect(int index) const;
    /// The nearest.
    int index_at(Vec2 pixel) const;
};

/// Whether some of its frames are pictures of their own.
bool has_loose_frames(const Animation& animation);

FrameGrid grid_of(const Animation& animation, Vec2 sheet);
/// In the order that they play.
std::vector<int> cells_of(const Animation& animation, const FrameGrid& grid);

/// Its frames become the cells from one to the other, which may be backwards.
void choose_cells(Animation& animation, const FrameGrid& grid, int first, int last);
/// Adds a cell as its last frame, or takes it out if it is there and is not the only one.
void toggle_cell(Animation& animation, const FrameGrid& grid, int cell);
/// Cuts the sheet anew. Its frames become the cells that its old ones covered.
void set_frame_size(Animation& animation, Vec2 size, Vec2 sheet);

}  // namespace apsis
