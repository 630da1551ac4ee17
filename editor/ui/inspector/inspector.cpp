#include "editor/ui/inspector/inspector.h"
#include <fmt/core.h>
#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "editor/actions/action_table.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/document/edits.h"
#include "editor/document/property_edits.h"
#include "editor/tools/arc_looks.h"
#include "editor/ui/inspector/level_rows.h"
#include "editor/ui/inspector/workshop_rows.h"

namespace apsis::ui {
namespace {

constexpr std::array<std::string_view, 6> common_keys{"angle", "name", "layer", "order", "group", "color"};

auto common_values(const Entity& e) {
    return std::tie(e.angle, e.name, e.layer, e.order, e.group, e.color);
}

/// Whether a field would do anything, as the entity is now.
bool matters(const Entity& entity, const FieldInfo& field, const Settings& settings) {
    if (field.key == "position" || field.key == "angle") return !entity.is<Wire>();
    if (field.key == "layer") return is_art(entity) || !settings.layers.empty() || !entity.layer.empty();
    if (const auto* button = entity.as<Button>(); button && field.key == "time")
        return button->mode == SwitchMode::timed;
    if (const auto* trigger = entity.as<Trigger>(); trigger && field.key == "time")
        return trigger->mode == SwitchMode::timed;
    if (entity.is<Tiles>() && (field.key == "tile" || field.key == "margin" || field.key == "spacing"))
        return !image_of(entity).empty();
    if (const auto* pad = entity.as<Pad>()) {
        if (field.key == "speed") return pad->mode == PadMode::launch;
        if (field.key == "target") return pad->mode == PadMode::teleport || !pad->target.empty();
    }
    return true;
}

/// The entity's field that takes the same values as another kind's, or null. Of the two, the narrower range holds.
const Field<Entity>* matching(const Entity& entity, const Field<Entity>& field) {
    const Field<Entity>* own = find_field(fields_of(entity), field.key);
    if (!own || own->type != field.type || own->choices != field.choices || own->absent != field.absent) return nullptr;
    return own->range.min > field.range.min || own->range.max < field.range.max ? own : &field;
}

void arrange_rows(Ui& ui) {
    section(ui, "Arrange");
    action_buttons(ui, {{"arrange.align_left", Icon::align_left, ""},
                        {"arrange.align_centre", Icon::align_centre, ""},
                        {"arrange.align_right", Icon::align_right, ""},
                        {"arrange.align_top", Icon::align_top, ""},
                        {"arrange.align_middle", Icon::align_middle, ""},
                        {"arrange.align_bottom", Icon::align_bottom, ""}});
    action_buttons(ui, {{"arrange.distribute_x", Icon::distribute_x, ""},
                        {"arrange.distribute_y", Icon::distribute_y, ""},
                        {"arrange.rotate_left", Icon::rotate_left, ""},
                        {"arrange.rotate_right", Icon::rotate_right, ""},
                        {"arrange.flip_x", Icon::flip_x, ""},
                        {"arrange.flip_y", Icon::flip_y, ""}});
    action_buttons(ui, {{"arrange.group", Icon::none, "Group"},
                        {"arrange.ungroup", Icon::none, "Ungroup"},
                        {"edit.save_prefab", Icon::none, "Prefab…"}});
    if (is_available(ui.state, find_action("arrange.unite")))
        action_buttons(ui, {{"arrange.unite", Icon::none, "Unite"}, {"arrange.subtract", Icon::none, "Subtract"}});
}

void identity_rows(Ui& ui, const Entity& entity) {
    const EntityKey key = entity.key();
    const Box box = begin_row(ui, "Id", "What wires, files and the game know it by. References follow a change.");
    text_entry(ui, "field.id", box, {key.id, "", "", [key](EditorState& state, const std::string& id) {
                                         warn_if_failed(state.notice,
                                                        set_entity_id(state.document(), key, std::string(trimmed(id))));
                                     }});
    end_row(box);
}

}  // namespace

void Inspector::compare(const Level& level, const Selection& selection) {
    if (*selection_ == selection && level_ == level) return;
    level_ = level;
    selection_ = std::make_shared<const Selection>(selection);
    std::vector<const Entity*> entities = entities_of(level, selection);
    // A wire comes along with what it joins, and would hide all that those have in common.
    if (std::ranges::any_of(entities, [](const Entity* e) { return !e->is<Wire>(); }))
        std::erase_if(entities, [](const Entity* e) { return e->is<Wire>(); });
    fields_.clear();
    mixed_properties_.clear();
    if (entities.empty()) return;

    const Entity& first = *entities.front();
    KindSet seen = 0;
    std::vector<const Entity*> one_of_each;
    for (const Entity* entity : entities) {
        if ((std::exchange(seen, seen | kind_bit(*entity)) & kind_bit(*entity)) == 0) one_of_each.push_back(entity);
    }
    kinds_ = one_of_each.size() == 1 ? info_of(first.kind).label : "Several kinds";

    for (const Field<Entity>& field : fields_of(first)) {
        if (selection.size() > 1 && (field.type == FieldType::points || field.type == FieldType::point_lists)) continue;
        Shared shared{&field, field.get(first)};
        for (const Entity* entity : one_of_each)
            shared.field = shared.field ? matching(*entity, *shared.field) : nullptr;
        const auto it_matters = [&](const Entity* entity) { return matters(*entity, field, level.settings()); };
        if (!shared.field ||
            std::ranges::none_of(field.key == "layer" && level.settings().layers.empty() ? one_of_each : entities,
                                 it_matters))
            continue;
        for (const Entity* entity : one_of_each)
            shared.own[entity->kind.index()] = find_field(fields_of(*entity), field.key);
        shared.of_every_kind = std::ranges::count(common_keys, field.key) > 0;
        fields_.push_back(std::move(shared));
    }
    properties_ = first.properties;
    for (const Entity* entity : entities) note_differences(*entity, first);
}

void Inspector::note_differences(const Entity& entity, const Entity& first) {
    // Reading a field through its table is slow over 100,000 entities.
    const bool same_in_common = common_values(entity) == common_values(first);
    for (Shared& shared : fields_) {
        const auto* b = std::get_if<Vec2>(&shared.value);
        if ((shared.of_every_kind && same_in_common) || (shared.mixed.x && (shared.mixed.y || !b))) continue;
        const Value value = shared.own[entity.kind.index()]->get(entity);
        const auto* a = std::get_if<Vec2>(&value);
        shared.mixed = {shared.mixed.x || (a && b ? a->x != b->x : value != shared.value),
                        shared.mixed.y || (a && b && a->y != b->y)};
    }
    std::erase_if(properties_, [&](const Property& property) {
        const auto same = std::ranges::find(entity.properties, property.name, &Property::name);
        if (same == entity.properties.end() || same->type != property.type ||
            same->value.index() != property.value.index())
            return true;
        if (same->value != property.value) mixed_properties_.insert(property.name);
        return false;
    });
}

void Inspector::draw_selection(Ui& ui) {
    const Document& document = ui.state.document();
    // What very many things share is worked out once a drag has ended.
    if (!document.previewing() || document.selection().size() < 2000 || selection_->empty())
        compare(document.level(), document.selection());
    const Entity* single = document.selected();
    if (single) {
        inspector_title(ui, icon_of(*single), color_of(*single), display_name(*single), kind_label(*single));
        for (const Problem& problem : ui.state.findings.problems) {
            if (problem.entity == single->key())
                note(ui, problem.message, problem.severity == Severity::error ? colors::bad : colors::caution);
        }
    } else {
        inspector_title(ui, Icon::several, colors::accent, std::to_string(selection_->size()) + " entities", kinds_);
        arrange_rows(ui);
        section(ui, "In common");
    }

    // Each selection's fields are widgets of their own, so that text typed for one is never shown for another.
    push_name(fmt::format("{} {} {}", selection_->size(), selection_->begin()->twin, selection_->begin()->id));
    for (const Shared& shared : fields_) {
        const Field<Entity>& field = *shared.field;
        if (single && !field.section.empty()) section(ui, field.section);
        field_row(ui, "field.", field, shared.value,
                  {[keys = selection_, &field](EditorState& state, const Revise& revise) {
                      set_entity_field(state.editing(), *keys, field, revise);
                  }},
                  shared.mixed);
        if (single && field.meaning == Meaning::sprite)
            action_buttons(ui, {{"level.workshop", Icon::edit, "Edit the sprite"}});
    }
    section(ui, "For the game");
    if (single) identity_rows(ui, *single);
    const ChangeProperties change = [keys = selection_](EditorState& state, const auto& edit_properties) {
        edit_level(state.document(), "Change properties", [&](Edit& edit) {
            for (const EntityKey& key : *keys)
                change_entity(edit.level, key, [&](Entity& e) { edit_properties(e.properties); });
        });
    };
    property_rows(ui, "field.", properties_, change, mixed_properties_);
    ImGui::PopID();
}

void Inspector::draw(Ui& ui, const Box& box) {
    const Panel panel("inspector", box, ui.px(14, 8));
    if (ui.state.play()) {
        inspector_title(ui, Icon::spawn, palette::cream, "Player", ui.state.play()->paused ? "Paused" : "Playing");
        note(ui, "Changes here and in the Jump panel apply at once, and are kept.");
        player_rows(ui);
    } else if (ui.state.workshop()) {
        workshop_rows(ui);
    } else if (ui.state.document().selection().empty()) {
        level_rows(ui);
    } else {
        draw_selection(ui);
    }
}

}  // namespace apsis::ui
