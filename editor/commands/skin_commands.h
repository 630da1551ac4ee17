#pragma once

#include "editor/state/editor_state.h"

/// Making skins and animations, and saying what wears them. Each is one step of undo.
namespace apsis {

bool selects_skin_wearer(const EditorState& state);
bool selects_decor(const EditorState& state);

/// A thing to show a skin on: a selected one that wears it, or else one like those that do, or that it seems made for.
Entity example_wearer(const Tab& tab, const std::string& skin);

/// The wearer is the name of one of `skin_wearers` or of a type, whose old skin is replaced. If it is empty, the
/// selection wears the new skin.
Result<> add_skin(EditorState& state, const std::string& path, const std::string& wearer);
void browse_to_add_skin(EditorState& state, const std::string& wearer);

/// The same for a skin that is there. The wearer gets a copy, and the selection names it.
void give_skin(EditorState& state, const std::string& skin, const std::string& wearer);

/// Changes one state's animation, and adds the state if the skin does not list it.
void edit_skin_state(EditorState& state, const std::string& skin, const std::string& skin_state,
                     const std::string& label, const std::function<void(Animation&)>& change);

Result<> add_animation(EditorState& state, const std::string& path);
void browse_to_add_animation(EditorState& state);
/// Makes an animation from the first selected decor's picture, for all the selected decor to play, and shows it. If
/// that decor has one already, it is only shown.
void animate_selected_decor(EditorState& state);
void give_animation_to_selection(EditorState& state, const std::string& animation);

}  // namespace apsis
