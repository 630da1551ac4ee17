#pragma once

#include "editor/state/editor_state.h"

/// The jump, to and from Unity's curves.
namespace apsis {

/// Reads the curves in a text. The command makes one the jump; it asks first if there are several, or if the curve
/// does not look like a jump.
Result<Command> offering_curves(std::string text, const std::string& name);

Result<> take_pasted_curve(EditorState& state, const std::string& text);
void paste_unity_curve(EditorState& state);
void copy_unity_curve(EditorState& state);

}  // namespace apsis
