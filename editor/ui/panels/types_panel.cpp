#include "editor/ui/panels/types_panel.h"

namespace apsis::ui {

void types_panel(Ui&, const Box&) {}

}  // namespace apsis::ui
