#include "editor/ui/panels/project_panel.h"

namespace apsis::ui {

void project_panel(Ui&, const Box&) {}

}  // namespace apsis::ui
