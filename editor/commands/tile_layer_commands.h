#pragma once

#include "editor/state/editor_state.h"

/// Making tile layers, and their palettes, from pictures.
namespace apsis {

/// Asks for a picture, and adds a solid tile layer that is cut from it.
void browse_to_add_tiles(EditorState& state);
Result<> add_tile_layer(EditorState& state, const std::string& picture);

/// Asks for a folder, and adds a solid tile layer that has a tile for each picture in it. The commonest size is one
/// cell, and the others keep their sizes beside that.
void browse_to_add_tile_folder(EditorState& state);
Result<> add_tile_layer_from_folder(EditorState& state, const std::string& folder);

/// Whether it is a whole picture of its own.
bool is_loose_picture(const TileFace& face);
/// Adds to the layer in hand the pictures that have since been put beside its loose ones.
void bring_in_new_tile_pictures(EditorState& state);

}  // namespace apsis
