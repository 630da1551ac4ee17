#include "editor/ui/panels/problems_panel.h"

#include "core/level/kind_fields.h"
#include "editor/commands/problem_commands.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

void problem_row(Ui& ui, std::size_t index, const Problem& problem) {
    const std::string name = "problem." + std::to_string(index);
    const std::optional<Remedy> remedy = remedy_for(problem, ui.state.document().committed());
    const Box place = box_at(cursor() + Vec2{room_across() - ui.px(204), 0}, ui.px(200, row_height));
    const Entity* entity = problem.entity ? ui.state.document().level().entities().find(*problem.entity) : nullptr;
    const bool is_error = problem.severity == Severity::error;
    const Row row{is_error ? Icon::error : Icon::warning,
                  is_error ? colors::bad : colors::caution,
                  problem.message,
                  entity ? display_name(*entity) : "Level",
                  entity && entity == ui.state.document().selected(),
                  true,
                  0,
                  208};
    const bool clicked = list_row(ui, name, row).clicked;
    tip(ui, problem.message, is_error ? "An error stops play and export." : "");
    if (clicked) ui.later([problem](EditorState& state) { go_to_problem(state, problem); });
    if (!remedy) return;
    const Vec2 next = cursor();
    if (button(ui, name + ".fix", place.grown(-ui.px(2)), Icon::none, remedy->label)) ui.later(remedy->run);
    tip(ui, remedy->label, "Mends it, as one step that can be undone.");
    ImGui::SetCursorScreenPos(im(next));
}

}  // namespace

void problems_panel(Ui& ui, const Box& box) {
    const Problems& problems = ui.state.findings.problems;
    if (problems.empty()) {
        paint_icon(ui.theme.large_icons, box.centre() - ui.px(0, 22), Icon::sound, colors::good);
        paint_text(ui.theme.body, {box.min + ui.px(0, 12), box.max},
                   "No errors or warnings. The level can be played and exported.", colors::dim, Align::centre);
        return;
    }
    ImGui::SetCursorScreenPos(im(box.min));
    shim::begin_child("problems", im(box.size()));
    clipped_rows(ui, problems.size(), [&](std::size_t i) { problem_row(ui, i, problems[i]); });
    gap(0);
    ImGui::EndChild();
}

}  // namespace apsis::ui
