#include "editor/actions/action_groups.h"
#include "editor/commands/skin_commands.h"

namespace apsis {

void add_skin_actions(Actions& all) {
    all.push_back({"art.skin_selection",
                   "Give it a skin…",
                   {},
                   "Dresses the selection in a picture, a numbered series of them, or an Aseprite file.",
                   [](EditorState& state) { browse_to_add_skin(state, ""); },
                   When::edit,
                   selects_skin_wearer});
    all.push_back({"art.skin_player",
                   "Give the player a skin…",
                   {},
                   "Dresses the player in a picture, or in an Aseprite file whose tags are its states.",
                   [](EditorState& state) { browse_to_add_skin(state, "player"); },
                   When::edit});
    all.push_back({"art.animate_decor",
                   "Animate this decor…",
                   {},
                   "Makes an animation from the selected decor's picture, and opens it for its frames to be chosen.",
                   animate_selected_decor,
                   When::edit,
                   selects_decor});
}

}  // namespace apsis
