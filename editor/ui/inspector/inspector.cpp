#include "editor/ui/inspector/inspector.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/level/ground_traits.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"
#include "core/scene/palette.h"
#include "editor/actions/action_table.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/parent_commands.h"
#include "editor/document/edits.h"
#include "editor/document/property_edits.h"
#include "editor/ui/inspector/folded_fields.h"
#include "editor/ui/inspector/instance_rows.h"
#include "editor/ui/inspector/level_rows.h"
#include "editor/ui/inspector/mover_rows.h"
#include "editor/ui/inspector/workshop_rows.h"

namespace apsis::ui {
namespace {

constexpr std::array<std::string_view, 6> common_keys{"angle", "name", "layer", "order", "group", "color"};

/// Every kind has this field, straight after its own.
constexpr std::string_view first_drawing_key = "color";

constexpr std::string_view intent_key = "intent";

/// Whether the audit can find it skipped or unreached. Its "Meant as" is then never folded away.
bool is_audited(const Entity& entity) {
    return entity.is<Button>() || entity.is<Trigger>() || entity.is<Pickup>() || entity.is<Enemy>() ||
           entity.is<Checkpoint>();
}

auto common_values(const Entity& e) {
    return std::tie(e.angle, e.name, e.layer, e.order, e.group, e.color);
}

/// Those whose fields are shown. A wire comes along with what it joins, and would hide all that those have in common.
std::vector<const Entity*> inspected(const Level& level, const Selection& selection) {
    std::vector<const Entity*> entities = entities_of(level, selection);
    const auto only_joins = [](const Entity* entity) { return !has_place(*entity); };
    if (!std::ranges::all_of(entities, only_joins)) std::erase_if(entities, only_joins);
    return entities;
}

std::vector<const Entity*> one_of_each_kind(const std::vector<const Entity*>& entities) {
    KindSet seen;
    std::vector<const Entity*> firsts;
    for (const Entity* entity : entities) {
        if (!seen.contains(*entity)) firsts.push_back(entity);
        seen.insert(entity->kind.index());
    }
    return firsts;
}

/// Which parts of two values of one field differ.
Mixed difference_between(const Value& a, const Value& b) {
    const auto* vector_a = std::get_if<Vec2>(&a);
    const auto* vector_b = std::get_if<Vec2>(&b);
    if (vector_a && vector_b) return {vector_a->x != vector_b->x, vector_a->y != vector_b->y};
    return {a != b};
}

/// The entity's field that takes the same values as another kind's, or null. Of the two, the narrower range holds.
const Field<Entity>* matching(const Entity& entity, const Field<Entity>& field) {
    const Field<Entity>* own = find_field(fields_of(entity), field.key);
    if (!own || own->type != field.type || own->choices != field.choices || own->absent != field.absent) return nullptr;
    return own->range.min > field.range.min || own->range.max < field.range.max ? own : &field;
}

/// The field that suits all of the entities, or null.
const Field<Entity>* matching_all(const std::vector<const Entity*>& entities, const Field<Entity>& field) {
    const Field<Entity>* common = &field;
    for (const Entity* entity : entities) {
        common = matching(*entity, *common);
        if (!common) return nullptr;
    }
    return common;
}

/// Neither it nor its type has set the field.
bool is_left_at_default(const Entity& entity, const Field<Entity>& field) {
    const Value usual = field.get(info_of(entity.kind).blank);
    const EntityType* type = type_of(entity);
    const bool is_set_by_type =
        type && type->defaults.kind.index() == entity.kind.index() && field.get(type->defaults) != usual;
    return field.get(entity) == usual && !is_set_by_type;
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
    const std::vector<const Entity*> entities = inspected(level, selection);
    fields_.clear();
    mixed_properties_.clear();
    if (entities.empty()) return;

    const Entity& first = *entities.front();
    const std::vector<const Entity*> one_of_each = one_of_each_kind(entities);
    kinds_ = one_of_each.size() == 1 ? info_of(first.kind).label : "Several kinds";

    for (const Field<Entity>& field : fields_of(first)) {
        const bool holds_points = field.count_points != nullptr;
        if (holds_points && selection.size() > 1) continue;
        Shared shared{matching_all(one_of_each, field), field.get(first)};
        if (!shared.field) continue;
        for (const Entity* entity : one_of_each)
            shared.own[entity->kind.index()] = find_field(fields_of(*entity), field.key);
        // In a level with no layers, that field seldom matters, and asking 100,000 entities would be slow.
        const bool asks_few = field.meaning == Meaning::layer && level.settings().layers.empty();
        const auto matters = [&](const Entity* entity) {
            return field_matters(*entity, *shared.own[entity->kind.index()], level.settings());
        };
        if (std::ranges::none_of(asks_few ? one_of_each : entities, matters)) continue;
        shared.is_default = field.folded && is_left_at_default(first, field);
        if (field.key == intent_key && is_audited(first)) shared.is_default = false;
        shared.of_every_kind = std::ranges::count(common_keys, field.key) > 0;
        fields_.push_back(std::move(shared));
    }
    // It has nothing to do with drawing, so it goes with the kind's own fields.
    const auto key_of = [](const Shared& shared) { return shared.field->key; };
    const auto drawing = std::ranges::find(fields_, first_drawing_key, key_of);
    const auto intent = std::ranges::find(drawing, fields_.end(), intent_key, key_of);
    if (intent != fields_.end()) std::rotate(drawing, intent, intent + 1);
    type_rows_.compare(entities, selection_);
    properties_ = first.properties;
    std::erase_if(properties_, [&](const Property& property) { return type_rows_.shows(property); });
    for (const Entity* entity : entities) note_differences(*entity, first);
}

void Inspector::note_differences(const Entity& entity, const Entity& first) {
    // Reading a field through its table is slow over 100,000 entities.
    const bool same_in_common = common_values(entity) == common_values(first);
    for (Shared& shared : fields_) {
        if (auto* grants = std::get_if<SharedValue<Grants>>(&shared.value)) {
            const Value own = shared.own[entity.kind.index()]->get(entity);
            join_grants(*grants, shared.mixed, std::get<SharedValue<Grants>>(own));
            continue;
        }
        const bool has_two_parts = std::holds_alternative<Vec2>(shared.value);
        const bool is_all_mixed = shared.mixed.x && (shared.mixed.y || !has_two_parts);
        if (is_all_mixed || (shared.of_every_kind && same_in_common)) continue;
        const Mixed differs = difference_between(shared.own[entity.kind.index()]->get(entity), shared.value);
        shared.mixed = {shared.mixed.x || differs.x, shared.mixed.y || differs.y};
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

void Inspector::draw_title(Ui& ui, const Entity& entity) {
    situations_.follow(ui.state.document().level());
    if (situations_.looks_like_key(entity))
        return inspector_title(ui, Icon{icons::key}, color_of(entity), display_name(entity), "Key");
    inspector_title(ui, icon_of(entity), color_of(entity), display_name(entity),
                    type_of(entity) && entity.name.empty() ? info_of(entity.kind).label : kind_label(entity));
}

void Inspector::draw_fields(Ui& ui) const {
    const Entity* single = ui.state.document().selected();
    FoldedFields more(ui, "field.more");
    std::string_view due_heading;  // It waits for the first of its fields that is shown.
    for (const Shared& shared : fields_) {
        const Field<Entity>& field = *shared.field;
        if (field.key == first_drawing_key) more.draw_switch();
        if (field.key == first_drawing_key && single) mover_rows(ui, *single);
        if (single && !field.section.empty()) due_heading = field.section;
        if (!more.shows(field, !shared.is_default || shared.mixed.any())) continue;
        if (!due_heading.empty()) section(ui, std::exchange(due_heading, {}));
        if (type_rows_.shows(ui, field)) continue;
        const Vec2 corner = cursor();
        field_row(ui, "field.", field, shared.value,
                  {[keys = selection_, &field](EditorState& state, const Revise& revise) {
                      if (field.key == "parent")
                          return set_parent_field(state, *keys, std::get<std::string>(revise({})));
                      set_entity_field(state.editing(), *keys, field, revise);
                  }},
                  shared.mixed);
        if (single) mark_if_overridden(ui, *single, field.key, corner.y);
        type_rows_.mark_if_own(ui, field, corner);
        if (field.key == "name") type_rows_.draw(ui);
        if (single && field.meaning == Meaning::sprite)
            action_buttons(ui, {{"level.workshop", Icon::edit, "Edit the sprite"}});
    }
}

void Inspector::draw_selection(Ui& ui) {
    const Document& document = ui.state.document();
    // What very many things share is worked out once a drag has ended.
    constexpr std::size_t very_many = 2000;
    if (!document.previewing() || document.selection().size() < very_many || selection_->empty())
        compare(document.level(), document.selection());
    const Entity* single = document.selected();
    if (single) {
        draw_title(ui, *single);
        for (const Problem& problem : ui.state.findings.problems) {
            if (problem.entity == single->key())
                note(ui, problem.message, problem.severity == Severity::error ? colors::bad : colors::caution);
        }
        instance_heading_rows(ui, *single);
    } else {
        inspector_title(ui, Icon::several, colors::accent, std::to_string(selection_->size()) + " entities", kinds_);
        arrange_rows(ui);
        section(ui, "In common");
    }

    // Each selection's fields are widgets of their own, so that text typed for one is never shown for another.
    push_name(fmt::format("{} {} {}", selection_->size(), selection_->begin()->twin, selection_->begin()->id));
    draw_fields(ui);
    if (single) instance_list_rows(ui, *single);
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
