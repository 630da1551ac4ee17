#pragma once

#include "core/level/art/tile_layouts.h"
#include "editor/state/editor_state.h"

namespace apsis {

/// Asks for a sheet, and adds a tile set that is cut from it. If its layout is clear, it is ready to paint with.
void browse_to_add_tile_set(EditorState& state);
Result<> add_tile_set(EditorState& state, const std::string& picture);

/// One step of undo. Nothing happens if the art has no set of that name.
void edit_tile_set(EditorState& state, const std::string& name, const std::string& label,
                   const std::function<void(TileSet&)>& change);

/// Takes the set's terrain in hand, and a tool that paints with it. The panel stays as it is.
void paint_with_tile_set(EditorState& state, const std::string& name);

/// Asks where, and writes a PNG of the layout for an artist to paint over. `tile` is in px.
void browse_to_save_template(EditorState& state, const TileLayout& layout, Vec2 tile);

/// Turns the pictures that tile sets choose for the tile layer in hand into ordinary tiles.
void bake_tiles(EditorState& state);

}  // namespace apsis
