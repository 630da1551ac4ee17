#pragma once

#include "core/level/field.h"
#include "editor/workspace/workspace.h"

namespace apsis {

/// A browser that lists the pictures which the editor can read.
FileBrowser picture_browser(const Workspace& workspace, std::string title = "Choose a picture",
                            std::string verb = "Choose");

/// Asks for a picture, and hands on its absolute path.
void browse_for_picture(Workspace& workspace, std::function<void(Workspace&, const std::string&)> chosen);

/// Asks which picture the Decor tool is to place.
void browse_for_decor(Workspace& workspace);

/// Adds a layer with parallax, behind all the others or in front.
void add_layer(Workspace& workspace, bool behind);
/// What was on it goes to the level's own layer, and stays where it is seen.
void remove_layer(Workspace& workspace, const std::string& id);

/// Moves the art that a change of layers has shifted back to where it is seen in the present view.
void keep_art_in_view(Level& level, const Level& before, Vec2 view_centre);

}  // namespace apsis
