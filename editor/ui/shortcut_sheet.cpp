#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"

namespace apsis::ui {
namespace {

void line(Ui& ui, std::string_view what, std::string_view how) {
    const Box box = take_row(ui.px(17));
    paint_text(ui.theme.small, {box.min, box.max - Vec2{text_width(ui.theme.small, how) + ui.px(6), 0}}, what,
               colors::text);
    paint_text(ui.theme.small, box, how, colors::accent, Align::right);
}

void group(Ui& ui, std::string_view title, std::string_view prefix) {
    heading(ui, title);
    for (const Action& action : all_actions()) {
        if (action.id.starts_with(prefix) && !action.shortcuts.empty())
            line(ui, action.label, action.shortcuts.front());
    }
}

void column(Ui& ui, int index) {
    if (index == 0) {
        group(ui, "File", "file.");
        group(ui, "Edit", "edit.");
        line(ui, "Nudge", "Arrows");
        line(ui, "Nudge by the grid", "Shift+arrows");
    } else if (index == 1) {
        group(ui, "Tools", "tool.");
    } else if (index == 2) {
        group(ui, "View", "view.");
        heading(ui, "Mouse");
        line(ui, "Pan", "Middle or Space+drag");
        line(ui, "Zoom", "Wheel");
        line(ui, "Add to the selection", "Shift+click");
        line(ui, "Reach a covered thing", "Alt+click");
        line(ui, "Invert snapping", "Ctrl+drag");
        line(ui, "Hold an axis or 15°", "Shift+drag");
    } else {
        group(ui, "Play", "play.");
        heading(ui, "In play");
        line(ui, "Move", "Arrows, A and D, stick");
        line(ui, "Jump", "Space, south button");
        line(ui, "Aim", "Mouse, right stick");
        line(ui, "Grab or drop", "E, west button");
        line(ui, "Fire", "Click, right shoulder");
        line(ui, "Swap guns", "Q, north button");
        line(ui, "Pause on a gamepad", "Start");
        line(ui, "Restart on a gamepad", "Back");
    }
}

}  // namespace

void shortcut_sheet(Ui& ui) {
    constexpr const char* id = "shortcuts";
    if (!ui.work.prompts.empty()) ui.work.showing_shortcuts = false;
    if (ui.work.showing_shortcuts && !ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
    if (!begin_modal(ui, id, 1040)) return;
    const Box top = take_row(ui.px(28));
    paint_text(ui.theme.strong, top, "Keyboard and mouse", colors::text);
    if (button(ui, "shortcuts.close", {{top.max.x - ui.px(28), top.min.y}, top.max}, Icon::close, "", Look::quiet)) {
        ui.later([](Workspace& w) { w.showing_shortcuts = false; });
    }
    const Vec2 corner = cursor();
    const double pitch = std::floor((room_across() + ui.px(28)) / 4);
    for (int i = 0; i < 4; ++i) {
        ImGui::PushID(i);
        ImGui::SetCursorScreenPos(im(corner + Vec2{pitch * i, 0}));
        shim::begin_child("column",
                          im({pitch - ui.px(28), std::min(ui.px(576), ImGui::GetIO().DisplaySize.y - ui.px(150))}));
        column(ui, i);
        ImGui::EndChild();
        ImGui::PopID();
    }
    if (!ui.work.showing_shortcuts) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace apsis::ui
