#include "editor/ui/shell/status_bar.h"

#include "core/base/text.h"
#include "editor/ui/widgets/widgets.h"
#include "editor/view/view.h"

namespace apsis::ui {

void status_bar(Ui& ui, const Box& box) {
    const Panel panel("status bar", box, {}, fixed_content);
    const Box inside{box.min + ui.px(12, 0), box.max - ui.px(12, 0)};
    const std::string facts =
        describe_cursor(ui.state) + "     " + number_text(100 * ui.state.view().zoom / ui.scale, 0) + "%";
    const double width = std::min(text_width(ui.theme.small, facts), inside.size().x * 0.4);
    paint_text(ui.theme.small, {inside.min, inside.max - Vec2{width + ui.px(16), 0}}, ui.hint, colors::dim);
    paint_text(ui.theme.small, {{inside.max.x - width, inside.min.y}, inside.max}, facts, colors::dim, Align::right);
}

}  // namespace apsis::ui
