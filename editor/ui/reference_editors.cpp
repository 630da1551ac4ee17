#include <algorithm>

#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "editor/tools/placing.h"
#include "editor/ui/field_rows.h"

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

void layer_editor(Ui& ui, const std::string& name, const Box& box, const std::string& id, const ApplyValue& apply) {
    if (!dropdown(ui, name, box, id.empty() ? "The first" : id)) return;
    const auto offer = [&](const std::string& layer, const std::string& label) {
        if (menu_row(ui, name + "." + layer, {.text = label, .selected = layer == id}, 160))
            ui.later([=](Workspace& w) { apply(w, layer); });
    };
    offer("", "The first");
    for (const Layer& layer : ui.work.document.level().settings().layers)
        offer(layer.id, layer.name.empty() ? layer.id : layer.name);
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
    if (field.meaning == Meaning::entity) entities_editor(ui, name, box, field, std::get<Names>(value), apply);
    if (field.meaning == Meaning::layer) layer_editor(ui, name, box, std::get<std::string>(value), apply);
    if (field.meaning == Meaning::sprite) sprite_editor(ui, name, box, std::get<std::string>(value), apply);
}

}  // namespace apsis::ui
