#include "editor/ui/field_rows.h"
#include "editor/ui/panels.h"
#include "editor/workspace/layer_commands.h"

namespace apsis::ui {

void layer_rows(Ui& ui) {
    const Settings& settings = ui.work.document().level().settings();
    const std::size_t place = settings.layer_of({.layer = ui.work.tab().layers.active});
    const Layer layer = settings.layers.empty() ? Layer{"", "Main"} : settings.layers[place];
    const std::string id = layer.id;
    section(ui, "Active layer");
    if (std::exchange(ui.work.renaming_layer, false)) ui.focus_wanted = "layer.name";
    push_name(id);
    for (const Field<Layer>& field : layer_fields().subspan(1)) {
        field_row(ui, "layer.", field, field.get(layer), {[id, &field](Workspace& w, const Revise& revise) {
                      edit_layer(w, id, [&](Layer& changed) { assign(changed, field, revise(field.get(changed))); });
                  }});
    }
    property_rows(ui, "layer.", layer.properties, [id](Workspace& w, const auto& change) {
        edit_layer(w, id, [&](Layer& changed) { change(changed.properties); });
    });
    ImGui::PopID();
    if (settings.layers.size() < 2) return;
    const Box row = take_row(ui.px(26));
    if (button(ui, "layer.forward", part_of(ui, row, 0, 3), Icon::none, "Forward", Look::plain,
               place + 1 < settings.layers.size()))
        ui.later([id](Workspace& w) { move_layer(w, id, 1); });
    tip(ui, "Forward", "Draws the layer over the next. Dragging it in the outliner does the same.");
    if (button(ui, "layer.back", part_of(ui, row, 1, 3), Icon::none, "Back", Look::plain, place > 0))
        ui.later([id](Workspace& w) { move_layer(w, id, -1); });
    tip(ui, "Back", "Draws the layer under the one before.");
    if (button(ui, "layer.remove", part_of(ui, row, 2, 3), Icon::none, "Remove"))
        ui.later([id](Workspace& w) { remove_layer(w, id); });
    tip(ui, "Remove the layer", "What is on it moves to the default layer.");
}

}  // namespace apsis::ui
