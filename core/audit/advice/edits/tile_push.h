#pragma once

#include "core/audit/advice/edits/face.h"
#include "core/sim/compiled_level.h"

namespace apsis::advising {

/// Moves a row or a column of a tile layer's outermost tiles, by whole cells. Going in, it leaves empty cells behind
/// it, and going out, copies of itself.
std::optional<PushedGround> pushed_tiles(const CompiledLevel& compiled, const Entity& layer, const Push& push);

/// Whether the cell that holds a point has a block or a shelf.
bool has_ground_tile_at(const Entity& layer, Vec2 point);

}  // namespace apsis::advising
