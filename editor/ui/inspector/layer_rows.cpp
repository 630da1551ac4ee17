#include "editor/ui/inspector/layer_rows.h"

#include "editor/commands/layer_commands.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {

void layer_rows(Ui& ui) {
    const Settings& settings = ui.state.document().level().settings();
    const std::size_t place = settings.layer_of({.layer = ui.state.tab().layers.active});
    const Layer layer = settings.layers.empty() ? Layer{"", "Main"} : settings.layers[place];
    const std::string id = layer.id;
    section(ui, "Active layer");
    if (ui.state.screen.renaming_layer) {
        ui.focus_wanted = "layer.name";
        ui.later([](EditorState& state) { state.screen.renaming_layer = false; });
    }
    push_name(id);
    for (const Field<Layer>& field : layer_fields().subspan(1)) {
        field_row(ui, "layer.", field, field.get(layer), {[id, &field](EditorState& state, const Revise& revise) {
                      edit_layer(state.tab(), id,
                                 [&](Layer& changed) { assign(changed, field, revise(field.get(changed))); });
                  }});
    }
    property_rows(ui, "layer.", layer.properties, [id](EditorState& state, const auto& change) {
        edit_layer(state.tab(), id, [&](Layer& changed) { change(changed.properties); });
    });
    ImGui::PopID();
    if (settings.layers.size() < 2) return;
    const Box row = take_row(ui.px(26));
    if (button(ui, "layer.forward", part_of(ui, row, 0, 3), Icon::none, "Forward", Look::plain,
               place + 1 < settings.layers.size()))
        ui.later([id](EditorState& state) { move_layer(state.tab(), id, 1); });
    tip(ui, "Forward", "Draws the layer over the next. Dragging it in the outliner does the same.");
    if (button(ui, "layer.back", part_of(ui, row, 1, 3), Icon::none, "Back", Look::plain, place > 0))
        ui.later([id](EditorState& state) { move_layer(state.tab(), id, -1); });
    tip(ui, "Back", "Draws the layer under the one before.");
    if (button(ui, "layer.remove", part_of(ui, row, 2, 3), Icon::none, "Remove"))
        ui.later([id](EditorState& state) { remove_layer(state.tab(), id); });
    tip(ui, "Remove the layer", "What is on it moves to the default layer.");
}

}  // namespace apsis::ui
