#include <algorithm>

#include "core/base/paths.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"

#include "editor/tools/placing.h"
#include "editor/ui/field_rows.h"
#include "editor/workspace/picture_commands.h"

namespace apsis::ui {
namespace {

constexpr double menu_width = 230;

void entities_editor(Ui& ui, const std::string& name, const Box& box, const FieldInfo& field, const Names& ids,
                     const ApplyValue& apply) {
    const EntityList& entities = ui.work.document.level().entities();
    std::string summary;
    for (const std::string& id : ids)
        summary += (summary.empty() ? "" : ", ") + (entities.find(id) ? display_name(*entities.find(id)) : id);
    if (!dropdown(ui, name, box, ids.empty() ? "None" : summary, ids.empty() ? colors::dim : colors::text)) return;

    const auto offer = [&](const std::string& id, Row row) {
        Names changed = ids;
        row.selected = std::erase(changed, id) > 0;
        if (!row.selected) changed.push_back(id);
        if (list_row(ui, name + "." + id, row, ui.px(menu_width)).clicked)
            ui.later([=](Workspace& w) { apply(w, changed); });
    };
    for (const std::string& id : ids) {
        if (!entities.find(id)) offer(id, {Icon::error, colors::bad, id, "missing"});
    }
    const auto fits = field.key == "from" ? gives_signal : takes_signal;
    for (const Entity& entity : entities) {
        const bool listed = std::find(ids.begin(), ids.end(), entity.id) != ids.end();
        if (entity.twin == 0 && (listed || fits(entity)))
            offer(entity.id, {icon_of(entity), color_of(entity), display_name(entity), entity.id});
    }
    ImGui::EndPopup();
}

void target_editor(Ui& ui, const std::string& name, const Box& box, const std::string& id, const ApplyValue& apply) {
    const EntityList& entities = ui.work.document.level().entities();
    const Entity* target = entities.find(id);
    if (!dropdown(ui, name, box, target ? display_name(*target) + " " + id : "None",
                  target ? colors::text : colors::bad))
        return;
    for (const Entity& entity : entities) {
        if (!entity.is<Pad>() || &entity == ui.work.document.selected()) continue;
        const Row row{icon_of(entity), color_of(entity), display_name(entity), entity.id, entity.id == id};
        if (menu_row(ui, name + "." + entity.id, row, menu_width))
            ui.later([apply, chosen = entity.id](Workspace& w) { apply(w, chosen); });
    }
    if (menu_row(ui, name + ".none", {.text = "None"}, menu_width))
        ui.later([apply](Workspace& w) { apply(w, std::string()); });
    ImGui::EndPopup();
}

void picture_editor(Ui& ui, const std::string& name, const Box& box, const std::string& path, const ApplyValue& apply) {
    const Box clear{{box.max.x - ui.px(26), box.min.y}, box.max};
    const Box choose{box.min, {path.empty() ? box.max.x : clear.min.x - ui.px(2), box.max.y}};
    if (button(ui, name, choose, Icon::none, path.empty() ? "Choose…" : paths::file_name(path))) {
        ui.later([apply](Workspace& w) {
            browse_for_picture(w, [apply](Workspace& now, const std::string& chosen) { apply(now, chosen); });
        });
    }
    if (!path.empty() && button(ui, name + ".clear", clear, Icon::close, "", Look::quiet))
        ui.later([apply](Workspace& w) { apply(w, std::string()); });
}

void layer_editor(Ui& ui, const std::string& name, const Box& box, const std::string& id, const ApplyValue& apply) {
    const Settings& settings = ui.work.document.level().settings();
    const std::vector<Layer>& layers = settings.layers;
    const auto label_of = [](const Layer& layer) { return layer.name.empty() ? layer.id : layer.name; };
    if (!dropdown(ui, name, box,
                  layers.empty() ? "Main" : label_of(layers[settings.layer_of(*ui.work.document.selected())])))
        return;
    const auto offer = [&](const std::string& layer, const std::string& label) {
        if (menu_row(ui, name + "." + layer, {.text = label, .selected = layer == id}, 160))
            ui.later([=](Workspace& w) { apply(w, layer); });
    };
    if (layers.empty()) offer("", "Main");
    for (const Layer& layer : layers) offer(layer.id, label_of(layer));
    if (menu_row(ui, name + ".new", {Icon::add, colors::dim, "New layer behind"}, 160)) {
        ui.later([apply](Workspace& w) {
            add_layer(w, true);
            apply(w, w.document.committed().settings().layers.front().id);
        });
    }
    ImGui::EndPopup();
}

void sprite_editor(Ui& ui, const std::string& name, const Box& box, const std::string& current,
                   const ApplyValue& apply) {
    const Settings& settings = ui.work.document.level().settings();
    if (!dropdown(ui, name, box, current, settings.find_sprite(current) ? colors::text : colors::bad)) return;
    for (const auto& offered : sprites_on_offer(settings, ui.work.tool_options)) {
        const std::string& sprite = offered.first;
        if (menu_row(ui, name + "." + sprite, {.text = sprite, .selected = sprite == current}, 160))
            ui.later([=](Workspace& w) { apply(w, sprite); });
    }
    ImGui::EndPopup();
}

}  // namespace

void reference_editor(Ui& ui, const std::string& name, const Box& box, const FieldInfo& field, const Value& value,
                      const ApplyValue& apply) {
    if (const auto* ids = std::get_if<Names>(&value)) return entities_editor(ui, name, box, field, *ids, apply);
    if (field.meaning == Meaning::entity) target_editor(ui, name, box, std::get<std::string>(value), apply);
    if (field.meaning == Meaning::path) picture_editor(ui, name, box, std::get<std::string>(value), apply);
    if (field.meaning == Meaning::layer) layer_editor(ui, name, box, std::get<std::string>(value), apply);
    if (field.meaning == Meaning::sprite) sprite_editor(ui, name, box, std::get<std::string>(value), apply);
}

}  // namespace apsis::ui
