#include "editor/actions/action_groups.h"
#include "editor/commands/art_commands.h"

namespace apsis {

void add_art_actions(Actions& all) {
    all.push_back({"art.show",
                   "Edit the art",
                   {},
                   "Opens the Art panel: skins, terrain styles, tile sets and the backdrop.",
                   [](EditorState& state) { show_art(state, state.art_editing.page, state.art_editing.item); },
                   When::edit});
}

}  // namespace apsis
