#include "editor/ui/panels/history_panel.h"

#include "core/level/kind_fields.h"
#include "editor/commands/mode_commands.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

std::string label_of(const History& history, std::size_t index) {
    const std::string& label = history.steps()[index].label;
    if (index > 0) return label;
    return history.has_dropped_steps() ? label + "; older steps were dropped to save memory" : "The start";
}

}  // namespace

void history_panel(Ui& ui, const Box& box) {
    const History& history = ui.state.document().history();
    ImGui::SetCursorScreenPos(im(box.min));
    shim::begin_child("history", im(box.size()));
    // The newest first, so that what has just been done is in view.
    clipped_rows(ui, history.steps().size(), [&](std::size_t line) {
        const std::size_t index = history.steps().size() - 1 - line;
        const History::Step& step = history.steps()[index];
        const Selection& selected = step.edit.selection;
        const Entity* only = selected.size() == 1 ? step.edit.level.entities().find(*selected.begin()) : nullptr;
        std::string about = selected.size() > 1 ? std::to_string(selected.size()) + " entities" : "";
        if (only) about = display_name(*only);
        const bool undone = index > history.cursor();
        const Row row{undone ? Icon::redo : Icon::check, undone ? colors::faint : colors::good,
                      label_of(history, index),          about,
                      index == history.cursor(),         !ui.state.play()};
        const Touch touched = list_row(ui, "step." + std::to_string(index), row);
        if (touched.hovered)
            ui.hint = "Click to go to the level as it was after this step. Later steps stay until the next change.";
        if (!touched.clicked) return;
        ui.later([index](EditorState& state) {
            cancel_gesture(state);
            state.document().go_to(index);
        });
    });
    ImGui::EndChild();
}

}  // namespace apsis::ui
