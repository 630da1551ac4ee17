#include "core/level/art/level_art.h"
#include "editor/actions/action_groups.h"
#include "editor/commands/tile_set_commands.h"

namespace apsis {

void add_tile_set_actions(Actions& all) {
    all.push_back({"art.add_tile_set",
                   "New tile set from a picture…",
                   {},
                   "Makes a terrain to paint with, whose edges and corners choose themselves.",
                   browse_to_add_tile_set,
                   When::edit});
    all.push_back(
        {"art.bake_tiles",
         "Turn into plain tiles",
         {},
         "Keeps the pictures that tile sets have chosen for the tile layer, to be touched up by hand.",
         bake_tiles,
         When::edit,
         [](const EditorState& state) { return !art_of(state.document().level().settings()).tile_sets.empty(); }});
}

}  // namespace apsis
