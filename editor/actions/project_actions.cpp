#include "editor/actions/action_groups.h"

namespace apsis {

void add_project_actions(Actions&) {}

}  // namespace apsis
