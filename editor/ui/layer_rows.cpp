#include "editor/document/edits.h"
#include "editor/ui/field_rows.h"
#include "editor/ui/panels.h"
#include "editor/workspace/picture_commands.h"

namespace apsis::ui {

void layer_rows(Ui& ui) {
    section(ui, "Layers, from the back");
    const std::vector<Layer>& layers = ui.work.document.level().settings().layers;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const std::string prefix = "layer" + std::to_string(i) + ".";
        const Box title = take_row(ui.px(24));
        paint_box(title, colors::raised.faded(0.6), ui.px(5));
        paint_text(ui.theme.small, {title.min + ui.px(8, 0), title.max - ui.px(28, 0)},
                   layers[i].name.empty() ? layers[i].id : layers[i].name, colors::text);
        if (button(ui, prefix + "remove", {{title.max.x - ui.px(26), title.min.y}, title.max}, Icon::close, "",
                   Look::quiet)) {
            ui.later([id = layers[i].id](Workspace& w) { remove_layer(w, id); });
        }
        tip(ui, "Remove the layer", "What is on it moves to the level's own layer.");
        for (const Field<Layer>& field : layer_fields().subspan(1)) {
            field_row(ui, prefix, field, field.get(layers[i]), [i, &field](Workspace& w, const Value& value) {
                Edit edit = w.document.draft();
                change_settings(edit.level, [&](Settings& settings) {
                    if (i < settings.layers.size()) assign(settings.layers[i], field, value);
                });
                keep_art_in_view(edit.level, w.document.committed(), w.camera.centre);
                w.document.commit("Change layer", std::move(edit));
            });
        }
    }
    const Box row = take_row(ui.px(26));
    const Vec2 half{std::floor((row.size().x - ui.px(4)) / 2), row.size().y};
    action_button(ui, "level.add_backdrop", box_at(row.min, half), Icon::add, "Behind");
    action_button(ui, "level.add_foreground", {row.max - half, row.max}, Icon::add, "In front");
}

}  // namespace apsis::ui
