#pragma once

#include "editor/tools/gesture.h"

/// The gestures that paint, erase and pick tiles.
namespace apsis {

enum class TileWork { paint, erase, line, rectangle, fill, pick };

/// Whatever the work, Shift erases and Alt picks.
GesturePtr begin_painting(const Editing& editing, const Pointer& pointer, TileWork work);
/// What a press would paint.
void draw_tile_brush(Shapes& shapes, const Editing& editing, const Pointer& pointer, TileWork work);

}  // namespace apsis
