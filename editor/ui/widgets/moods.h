#pragma once

#include "editor/commands/verdict_text.h"
#include "editor/ui/widgets/icons.h"

namespace apsis::ui {

/// What a verdict or a finding is shown with.
Icon icon_of(VerdictText::Mood mood);
Color ink_of(VerdictText::Mood mood);

}  // namespace apsis::ui
