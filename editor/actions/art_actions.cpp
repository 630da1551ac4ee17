#include "editor/actions/action_groups.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/look_commands.h"
#include "editor/commands/style_commands.h"

namespace apsis {
namespace {

bool has_art_to_give_up(const EditorState& state) {
    const Settings& settings = state.document().level().settings();
    return settings.art && !has_lent_art(settings);
}

}  // namespace

void add_art_actions(Actions& all) {
    all.push_back({"art.show",
                   "Edit the art",
                   {},
                   "Opens the Art panel: skins, terrain styles, tile sets and the backdrop.",
                   [](EditorState& state) { show_art(state, state.art_editing.page, state.art_editing.item); },
                   When::edit});
    all.push_back({"art.backdrop",
                   "Sky and backdrop",
                   {},
                   "Gives the level a sky of its own colour, and pictures that pass behind it.",
                   [](EditorState& state) { show_art(state, ArtPage::backdrop); },
                   When::edit});
    all.push_back({"art.use_file",
                   "Another art file…",
                   {},
                   "Switches the level's look to that of any art file.",
                   browse_to_use_look,
                   When::edit});
    all.push_back({"art.none",
                   "No art",
                   {},
                   "Switches the level to the plain look. Its own art goes too, and the art file stays as it is.",
                   [](EditorState& state) { use_no_art(state.document()); },
                   When::edit,
                   has_art_to_give_up});
    all.push_back({"art.new_file",
                   "New art file…",
                   {},
                   "Starts an empty look, which any level can use, and switches this level to it.",
                   browse_to_start_art,
                   When::edit});
    all.push_back({"art.share",
                   "Save the art as a shared file…",
                   {},
                   "Writes the level's look and its own art into one file, which it then uses, as others can.",
                   browse_to_share_art,
                   When::edit,
                   has_art_to_give_up});
    all.push_back({"art.add_style",
                   "Add a terrain style…",
                   {},
                   "Makes a terrain style whose fill is a picture. A level's first dresses all of its ground.",
                   browse_to_add_style,
                   When::edit});
}

}  // namespace apsis
