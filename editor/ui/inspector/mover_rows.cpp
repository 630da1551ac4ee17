#include "editor/ui/inspector/mover_rows.h"

#include "core/level/kind_fields.h"
#include "editor/document/mover_edits.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

/// A path's points are left to their handles, and to the mover's own page.
constexpr std::array<std::string_view, 11> motion_keys{"spin", "swing", "ellipse", "period", "phase", "speed",
                                                       "mode", "wait",  "smooth",  "easing", "drive"};

void rows_of_mover(Ui& ui, const Entity& mover, const std::string& prefix) {
    const Selection keys{mover.key()};
    for (const std::string_view key : motion_keys) {
        const Field<Entity>& field = *find_field(fields_of(mover), key);
        if (!field_matters(mover, field, ui.state.document().level().settings())) continue;
        field_row(ui, prefix, field, field.get(mover), {[keys, &field](EditorState& state, const Revise& revise) {
                      set_entity_field(state.editing(), keys, field, revise);
                  }});
    }
    const Box row = take_row(ui.px(26));
    if (button(ui, prefix + "select", part_of(ui, row, 0, 2), Icon::none, "Select the mover"))
        ui.later([keys](EditorState& state) { state.document().select(keys); });
    action_button(ui, "motion.stop", part_of(ui, row, 1, 2), Icon::none, "Stop it moving");
}

}  // namespace

void mover_rows(Ui& ui, const Entity& entity) {
    if (entity.parent.empty()) return;
    const Tab& tab = ui.state.tab();
    int count = 0;
    for (const Entity* mover : movers_of(entity, tab.spatial_cache.family(tab.document.level()))) {
        if (mover == &entity) continue;
        ++count;
        section(ui, mover->name.empty() ? "Motion" : "Motion: " + mover->name);
        push_name(mover->id);
        rows_of_mover(ui, *mover, count == 1 ? "mover." : "mover" + std::to_string(count) + ".");
        ImGui::PopID();
    }
}

}  // namespace apsis::ui
