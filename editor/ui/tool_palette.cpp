#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"

namespace apsis::ui {

void tool_palette(Ui& ui) {
    heading(ui, "Place");
    const Vec2 corner = cursor();
    const double spacing = ui.px(4);
    // In a small window the labels go, so that the outliner keeps some room.
    const bool labelled = ImGui::GetWindowHeight() >= ui.px(680) && room_across() >= ui.px(232);
    const int columns = std::max(static_cast<int>((room_across() + spacing) / ui.px(labelled ? 56 : 34)), 1);
    const Vec2 size{std::floor((room_across() + spacing) / columns) - spacing, ui.px(labelled ? 43 : 30)};
    int index = 0;
    for (const Tool& tool : all_tools()) {
        const auto [row, column] = std::div(index++, columns);
        const Box box = box_at(corner + Vec2{(size.x + spacing) * column, (size.y + spacing) * row}, size);
        const Action& action = find_action("tool." + std::string(tool.id));
        const Touch touched = touch(ui, action.id, box);
        tip(ui, action);
        const bool enabled = is_available(ui.work, action);
        const bool chosen = enabled && action.checked(ui.work);
        const Color idle = touched.hovered && enabled ? colors::raised : colors::sunken;
        const Color ink = enabled ? colors::text : colors::faint;
        paint_box(box, chosen ? colors::chosen : idle, ui.px(6));
        paint_icon(ui.theme.large_icons, box.centre() - ui.px(0, labelled ? 7 : 0), icon_named(tool.id),
                   chosen ? colors::accent : ink);
        if (touched.clicked) ui.later([&action](Workspace& w) { perform(w, action); });
        if (!labelled) continue;
        paint_text(ui.theme.tiny, {{box.min.x - ui.px(1), box.max.y - ui.px(17)}, box.max + ui.px(1, -1)}, tool.label,
                   chosen || !enabled ? ink : colors::dim, Align::centre);
    }
}

}  // namespace apsis::ui
