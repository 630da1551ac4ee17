#include "core/merge/git_setup.h"
#include "editor/actions/action_groups.h"
#include "editor/commands/git_commands.h"

namespace apsis {

void add_git_actions(Actions& all) {
    all.push_back({"git.set_up",
                   "Set up git merging",
                   {},
                   "Makes this clone of the repository merge Apsis files by id and by field, and not line by line.",
                   [](EditorState& state) { set_up_repository(state, apsis_program()); },
                   When::not_play,
                   has_place_on_disk});
    all.push_back({"git.conflicts",
                   "Review merge conflicts…",
                   {},
                   "Shows the conflicts that git has left in Apsis files, and asks which side is to stand.",
                   review_merge_conflicts,
                   When::edit,
                   has_place_on_disk});
}

}  // namespace apsis
