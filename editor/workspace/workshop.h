#pragma once

#include "editor/workspace/workspace.h"

/// The sprite workshop edits the sprite in hand, `tool_options.sprite`, with the canvas and tools of its own.
namespace apsis {

/// A starter sprite is copied into the level first.
void open_workshop(Workspace& workspace, const std::string& name);
void close_workshop(Workspace& workspace);

/// Reads the picture again if it has changed, and closes the workshop if an undo has taken its sprite away.
void follow_workshop(Workspace& workspace);

/// Takes the options, and replaces the height lines with a trace. One that finds no ground leaves them.
void retrace(Workspace& workspace, const TraceOptions& options);

/// Traces against the colour at a point of the sprite.
void pick_background(Workspace& workspace, Vec2 at);

/// Saves a copy of the picture with its background colour made transparent, and gives the sprite that.
void clear_background(Workspace& workspace);

/// The sprite between its neighbours, with its lines and their slopes.
void compose_workshop(Scene& scene, Workspace& workspace);

}  // namespace apsis
