#include "editor/actions/action_groups.h"

namespace apsis {

void add_git_actions(Actions&) {}

}  // namespace apsis
