#include "editor/actions/action_groups.h"

namespace apsis {

void add_type_actions(Actions&) {}

}  // namespace apsis
