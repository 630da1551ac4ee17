#include "editor/ui/widgets/columns.h"

namespace apsis::ui {

Box take_column(const Ui& ui, Box& box, double width) {
    const double gutter = ui.px(18);
    const Box column{box.min, {std::round(box.min.x + width), box.max.y}};
    const double rule = std::round(column.max.x + gutter / 2);
    paint_box({{rule, box.min.y}, {rule + 1, box.max.y}}, colors::border);
    box.min.x = column.max.x + gutter;
    return column;
}

void scrolling_column(const char* id, const Box& box, const std::function<void()>& draw) {
    ImGui::SetCursorScreenPos(im(box.min));
    shim::begin_child(id, im(box.size()));
    draw();
    ImGui::EndChild();
}

}  // namespace apsis::ui
