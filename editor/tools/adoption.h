#pragma once

#include "editor/tools/editing.h"

/// What is set down on a planet, a platform or carried ground becomes its child.
namespace apsis {

/// Gives each head of the edit's selection the parent that it now lies on. One that lay on its parent before the edit
/// loses that when it is taken away. Any other parent was chosen, and stays.
void adopt_where_set_down(Edit& edit, const Editing& editing);

}  // namespace apsis
