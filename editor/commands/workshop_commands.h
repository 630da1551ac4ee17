#pragma once

#include "editor/state/editor_state.h"

/// The sprite workshop edits the sprite in hand.
namespace apsis {

/// A starter sprite is copied into the level first.
void open_workshop(EditorState& state, std::string name);

/// Takes up a change of the sprite's picture, and closes the workshop if an undo has taken its sprite away.
void follow_workshop(EditorState& state);
void read_workshop_picture(WorkshopMode& workshop, std::string path);

/// One step of history.
void edit_sprite(Document& document, std::string label, const std::string& name,
                 const std::function<void(Sprite&)>& change);
/// Its height lines are stretched with it.
void resize_sprite(Sprite& sprite, Vec2 size);

/// Takes the options, and replaces the height lines with a trace. One that finds no ground leaves them.
void retrace(EditorState& state, const TraceOptions& options);

/// Traces against the colour at a point of the sprite.
void pick_background(EditorState& state, Vec2 at);

/// Saves a copy of the picture with its background colour made transparent, and gives the sprite that.
void clear_background(EditorState& state);

}  // namespace apsis
