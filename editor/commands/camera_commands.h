#pragma once

#include "editor/state/editor_state.h"

/// `scale` is the interface's, which is the zoom that counts as 100%.
namespace apsis {

void frame_level(Tab& tab, double scale);
/// With no selection, it frames the level.
void frame_selection(Tab& tab, double scale);
/// Pans to the selection if it is out of view, and shows and unlocks its layers.
void bring_selection_into_view(Tab& tab);
void zoom_in_if_selection_is_tiny(Tab& tab, double scale);

/// The level, or in the workshop the sprite.
void frame_everything(EditorState& state);
/// Gives the view on screen its size, and frames what was waiting for that.
void resize_view(EditorState& state, Vec2 size);
/// Zooms the view on screen, keeping a point of it still.
void zoom_view(EditorState& state, double zoom, Vec2 about);
/// Every view keeps its zoom as a share of this.
void set_interface_scale(EditorState& state, double scale);

}  // namespace apsis
