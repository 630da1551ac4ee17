#pragma once

#include "editor/workspace/workspace.h"

/// Layers go by id. Whatever changes their parallax leaves their art where it is seen.
namespace apsis {

enum class LayerRole { plain, backdrop, foreground };

/// Returns its id.
std::string add_layer(Workspace& workspace, LayerRole role);
/// What was on it goes to the default layer.
void remove_layer(Workspace& workspace, const std::string& id);
/// Toward the front, or with a negative number the back.
void move_layer(Workspace& workspace, const std::string& id, int places);
/// A level with no layers is given one first.
void edit_layer(Workspace& workspace, const std::string& id, const std::function<void(Layer&)>& change);

void activate_layer(Workspace& workspace, const std::string& id);
/// Shows and unlocks the layers of what is selected.
void open_layers_of_selection(Workspace& workspace);
/// Takes what is hidden or locked out of the selection, and forgets an active layer that is gone.
void follow_layers(Workspace& workspace);

/// Moves the art that a change of layers has shifted back to where it is seen in the present view.
void keep_art_in_view(Level& level, const Level& before, Vec2 view_centre);

}  // namespace apsis
