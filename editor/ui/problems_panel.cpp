#include "core/level/kind_fields.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"
#include "editor/workspace/edit_commands.h"

namespace apsis::ui {
namespace {

void problem_row(Ui& ui, int index, const Problem& problem) {
    const Entity* entity = problem.entity ? ui.work.document.level().entities().find(*problem.entity) : nullptr;
    const bool is_error = problem.severity == Severity::error;
    const Row row{is_error ? Icon::error : Icon::warning, is_error ? colors::bad : colors::caution, problem.message,
                  entity ? display_name(*entity) + " · " + entity->id : "Level"};
    const bool clicked = list_row(ui, "problem." + std::to_string(index), row).clicked;
    tip(ui, problem.message, is_error ? "An error stops play and export." : "");
    if (!clicked || ui.work.play) return;
    ui.later([key = problem.entity](Workspace& w) {
        w.canvas.cancel(w.editing());
        key ? reveal(w, *key) : w.document.select({});
    });
}

}  // namespace

void problems_panel(Ui& ui, const Box& box) {
    const Problems& problems = ui.work.problems();
    if (problems.empty()) {
        paint_icon(ui.theme.large_icons, box.centre() - ui.px(0, 22), Icon::sound, colors::good);
        paint_text(ui.theme.body, {box.min + ui.px(0, 12), box.max},
                   "No errors or warnings. The level can be played and exported.", colors::dim, Align::centre);
        return;
    }
    ImGui::SetCursorScreenPos(im(box.min));
    shim::begin_child("problems", im(box.size()));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(problems.size()), im(ui.px(0, row_height)).y);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) problem_row(ui, i, problems[i]);
    }
    ImGui::EndChild();
}

}  // namespace apsis::ui
