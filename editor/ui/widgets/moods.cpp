#include "editor/ui/widgets/moods.h"

#include "editor/ui/widgets/theme.h"
#include "editor/view/solver_view.h"

namespace apsis::ui {

Icon icon_of(VerdictText::Mood mood) {
    switch (mood) {
        case VerdictText::Mood::unaudited:
        case VerdictText::Mood::good: return Icon::goal;
        case VerdictText::Mood::flawed: return Icon::warning;
        case VerdictText::Mood::unsure: return Icon::unknown;
        case VerdictText::Mood::bad: return Icon::error;
        case VerdictText::Mood::waiting: break;
    }
    return Icon::search;
}

Color ink_of(VerdictText::Mood mood) {
    return mood == VerdictText::Mood::waiting ? colors::dim : color_of(mood);
}

}  // namespace apsis::ui
