#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Asks for a picture, and adds a solid tile layer that is cut from it.
void browse_to_add_tiles(EditorState& state);
Result<> add_tile_layer(EditorState& state, const std::string& picture);

/// Takes the stamp in hand, and a tool that paints with it.
void choose_tiles(EditorState& state, TileStamp stamp);

struct TileCollision {
    std::string_view label;
    bool solid = true;
    PointLists rings;
};

/// Those that the palette offers.
std::span<const TileCollision> tile_collisions();
/// Sets it for the faces of the stamp in hand, in the layer in hand.
void set_tile_collision(EditorState& state, const TileCollision& collision);

}  // namespace apsis
