#pragma once

#include "editor/document/style_slots.h"
#include "editor/state/editor_state.h"

/// Making and changing terrain styles. Each edit is one step of undo.
namespace apsis {

void browse_to_add_style(EditorState& state);
/// A style with that picture as its fill. A level's first is its `ground`, and so dresses all of it at once.
Result<> add_style(EditorState& state, const std::string& picture);

void edit_style(EditorState& state, const std::string& name, const std::string& label,
                const std::function<void(TerrainStyle&)>& change);

/// An empty path empties the slot. A new strip's edge line is put where its picture becomes solid.
void set_style_picture(EditorState& state, const std::string& name, const StyleSlot& slot, const std::string& picture);
void set_style_region(EditorState& state, const std::string& name, const StyleSlot& slot, std::optional<Rect> region);
/// Fills a slot with the picture of another, for the user to mark its own region there.
void reuse_style_picture(EditorState& state, const std::string& name, const StyleSlot& slot, const StyleSlot& from);

bool selects_dressable_ground(const Document& document);
void give_style_to_selection(EditorState& state, const std::string& name);

}  // namespace apsis
