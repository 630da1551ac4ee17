#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "editor/ui/field_rows.h"
#include "editor/ui/panels.h"

namespace apsis::ui {
namespace {

void title(Ui& ui, Icon icon, Color color, std::string_view text, std::string_view aside) {
    const Box box = take_row(ui.px(30));
    paint_icon(ui.theme.large_icons, {box.min.x + ui.px(11), box.centre().y}, icon, color);
    if (aside == text) aside = {};
    paint_text(ui.theme.strong,
               {box.min + ui.px(30, 0), box.max - Vec2{text_width(ui.theme.small, aside) + ui.px(6), 0}}, text,
               colors::text);
    paint_text(ui.theme.small, box, aside, colors::dim, Align::right);
}

void note(Ui& ui, std::string_view text, Color color = colors::dim) {
    shim::push_font(ui.theme.small);
    paragraph(text, color, room_across());
    ImGui::PopFont();
}

/// Whether a field would do anything, as the entity is now.
bool matters(const Entity& entity, const FieldInfo& field, const Settings& settings) {
    if (field.key == "position" || field.key == "angle") return !entity.is<Wire>();
    if (field.key == "layer") return is_art(entity) || !settings.layers.empty() || !entity.layer.empty();
    if (const auto* button = entity.as<Button>(); button && field.key == "time")
        return button->mode == SwitchMode::timed;
    if (const auto* trigger = entity.as<Trigger>(); trigger && field.key == "time")
        return trigger->mode == SwitchMode::timed;
    if (const auto* pad = entity.as<Pad>()) {
        if (field.key == "speed") return pad->mode == PadMode::launch;
        if (field.key == "target") return pad->mode == PadMode::teleport || !pad->target.empty();
    }
    return true;
}

void entity_rows(Ui& ui, const Entity& entity) {
    const EntityKey key = entity.key();
    title(ui, icon_of(entity), color_of(entity), display_name(entity), kind_label(entity));
    for (const Problem& problem : ui.work.problems()) {
        if (problem.entity == key)
            note(ui, problem.message, problem.severity == Severity::error ? colors::bad : colors::caution);
    }
    // Each entity's fields are widgets of their own, so that text typed for one is never shown for another.
    push_name(std::to_string(key.twin) + ":" + key.id);
    std::string_view heading;
    for (const Field<Entity>& field : fields_of(entity)) {
        if (!field.section.empty()) heading = field.section;
        if (!matters(entity, field, ui.work.document.level().settings())) continue;
        if (!heading.empty()) section(ui, std::exchange(heading, {}));
        field_row(ui, "field.", field, field.get(entity),
                  [key, &field](Workspace& w, const Value& value) { set_entity_field(w, key, field, value); });
    }
    const Box box = begin_row(ui, "Id", "What wires, files and the game know it by. References follow a change.");
    text_entry(ui, "field.id", box, {key.id, "", "", [key](Workspace& w, const std::string& id) {
                                         set_entity_id(w, key, std::string(trimmed(id)));
                                     }});
    end_row(box);
    ImGui::PopID();
    if (entity.is<Ground>())
        note(ui, "Drag the points of its height line to reshape it. Every block with this sprite follows.");
}

void player_rows(Ui& ui, bool playing) {
    std::string_view heading;
    for (const Field<Player>& field : player_fields()) {
        if (!field.section.empty()) heading = field.section;
        if (playing && heading == "Body") continue;  // A run cannot go on in another body.
        if (!field.section.empty()) section(ui, "Player: " + std::string(heading));
        settings_row(ui, "player.", field, [](auto& settings) -> auto& { return settings.player; });
    }
    const std::string& base = ui.work.document.level().settings().player_base.path;
    if (!base.empty()) note(ui, "Changes here override " + base + " for this level.");
}

void level_rows(Ui& ui) {
    title(ui, Icon::level, colors::accent, "Level", "Nothing selected");
    for (const Field<Settings>& field : settings_fields()) {
        if (!field.section.empty()) section(ui, field.section);
        settings_row(ui, "level.", field, [](auto& settings) -> auto& { return settings; });
    }
    layer_rows(ui);
    player_rows(ui, false);
}

void several_rows(Ui& ui, const Document& document) {
    title(ui, Icon::several, colors::accent, std::to_string(document.selection().size()) + " entities", "");
    note(ui, "Drag or nudge them together. Select one to see its fields.");
}

}  // namespace

void inspector(Ui& ui, const Box& box) {
    const Panel panel("inspector", box, ui.px(14, 8));
    const Document& document = ui.work.document;
    if (ui.work.play) {
        title(ui, Icon::spawn, palette::cream, "Player", ui.work.play->paused ? "Paused" : "Playing");
        note(ui, "Changes here and in the Jump panel apply at once, and are kept.");
        player_rows(ui, true);
    } else if (const Entity* entity = document.selected()) {
        entity_rows(ui, *entity);
    } else if (document.selection().empty()) {
        level_rows(ui);
    } else {
        several_rows(ui, document);
    }
}

}  // namespace apsis::ui
