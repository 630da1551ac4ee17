#include "editor/actions/action_groups.h"

namespace apsis {

void add_prefab_actions(Actions&) {}

}  // namespace apsis
