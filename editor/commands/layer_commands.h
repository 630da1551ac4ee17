#pragma once

#include "editor/state/tab.h"

/// Layers go by id. Whatever changes their parallax leaves their art where it is seen.
namespace apsis {

enum class LayerRole { plain, backdrop, foreground };

/// Returns its id.
std::string add_layer(Document& document, LayerRole role);
/// What was on it goes to the default layer.
void remove_layer(Tab& tab, const std::string& id);
/// Toward the front, or with a negative number the back.
void move_layer(Tab& tab, const std::string& id, int places);
/// A level with no layers is given one first.
void edit_layer(Tab& tab, const std::string& id, const std::function<void(Layer&)>& change);

void activate_layer(Tab& tab, const std::string& id);
/// Shows and unlocks the layers of what is selected.
void open_layers_of_selection(Tab& tab);
void forget_active_layer_if_gone(Tab& tab);

}  // namespace apsis
