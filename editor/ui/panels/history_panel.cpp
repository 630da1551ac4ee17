#include "editor/ui/panels/history_panel.h"

#include "core/level/kind_fields.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/commands/undo_commands.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

/// What a step was done to: the other files that it changed, or else what it left selected.
std::string subject_of(const ListedStep& step) {
    if (!step.files.empty()) return (step.own ? "with " : "") + file_names(step.files);
    const Selection& selected = step.own->edit.selection;
    if (selected.size() > 1) return std::to_string(selected.size()) + " entities";
    const Entity* only = selected.empty() ? nullptr : step.own->edit.level.entities().find(*selected.begin());
    return only ? display_name(*only) : "";
}

Row row_of(const ListedStep& step) {
    if (step.is_undone) return {Icon::redo, colors::faint, step.mark.label, subject_of(step)};
    return {Icon::check, colors::good, step.mark.label, subject_of(step)};
}

Row start_row(const History& history) {
    return {Icon::check, colors::good,
            history.has_dropped_steps() ? "The start; older steps were dropped to save memory" : "The start"};
}

}  // namespace

void history_panel(Ui& ui, const Box& box) {
    const std::vector<ListedStep> steps = listed_steps(ui.state);
    const auto present = static_cast<std::size_t>(std::ranges::count(steps, false, &ListedStep::is_undone));
    ImGui::SetCursorScreenPos(im(box.min));
    shim::begin_child("history", im(box.size()));
    // The newest first, so that what has just been done is in view.
    clipped_rows(ui, steps.size() + 1, [&](std::size_t line) {
        const std::size_t steps_done = steps.size() - line;
        Row row = steps_done == 0 ? start_row(ui.state.document().history()) : row_of(steps[steps_done - 1]);
        row.selected = steps_done == present;
        row.enabled = !ui.state.play();
        const Touch touched = list_row(ui, "step." + std::to_string(steps_done), row);
        if (touched.hovered) {
            ui.hint =
                "Click to go to the level and its shared files as they were after this step. Later steps stay "
                "until the next change.";
        }
        if (!touched.clicked) return;
        ui.later([steps_done](EditorState& state) {
            cancel_gesture(state);
            go_to_step(state, steps_done);
        });
    });
    ImGui::EndChild();
}

}  // namespace apsis::ui
