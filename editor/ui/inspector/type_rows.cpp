#include "editor/ui/inspector/type_rows.h"

#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/level/overrides.h"
#include "editor/commands/type_commands.h"
#include "editor/document/edits.h"
#include "editor/document/type_edits.h"
#include "editor/ui/inspector/instance_rows.h"
#include "editor/ui/inspector/typed_value_rows.h"

namespace apsis::ui {
namespace {

using SharedKeys = std::shared_ptr<const Selection>;

constexpr std::string_view revert_help = "This value is its own. Click, and it follows the type's default again.";

Command changing_each(const SharedKeys& keys, const std::string& label, const std::function<void(Entity&)>& change) {
    return [=](EditorState& state) {
        edit_level(state.document(), label, [&](Edit& edit) { change_entities(edit.level, *keys, change); });
    };
}

/// The entities that have no such field are left.
ChangeItems changing_field(const SharedKeys& keys, const std::string& name) {
    return [=](EditorState& state, const std::function<void(FieldItems&)>& change) {
        changing_each(keys, "Change " + name, [&](Entity& entity) { change_items(entity, name, change); })(state);
    };
}

void type_menu(Ui& ui, const SharedKeys& keys, const EntityType* current) {
    const auto giving = [&](const std::string& id) {
        return [keys, id](EditorState& state) { set_entity_type(state.document(), *keys, id); };
    };
    command_row(ui, "field.type.none", {.text = "None", .aside = "keeps its values"}, giving(""));
    if (const TypeSet* types = usable_types(ui.state)) {
        for (const SharedType& type : types->types)
            command_row(ui, "field.type." + type->name, row_of_type(*type, current && current->id == type->id),
                        giving(type->id));
    }
    action_rows(ui, {"", "type.from_selection"});
}

}  // namespace

void TypeRows::compare(const std::vector<const Entity*>& entities, std::shared_ptr<const Selection> keys) {
    const Entity& first = *entities.front();
    *this = {};
    keys_ = std::move(keys);
    name_ = type_name(first);
    has_mixed_names_ = std::ranges::any_of(entities, [&](const Entity* entity) { return type_name(*entity) != name_; });
    are_markers_ = std::ranges::all_of(entities, &Entity::is<Marker>);
    has_parts_ = std::ranges::any_of(entities, &Entity::is_part);
    can_take_type_ = std::ranges::all_of(entities, [](const Entity* entity) { return can_take_type(*entity); });

    const auto has_its_type = [&](const Entity* entity) {
        return entity->typing && entity->typing->type == first.typing->type;
    };
    if (!type_of(first) || !std::ranges::all_of(entities, has_its_type)) return;
    type_ = first.typing->type;
    for (const TypeField& field : type_->fields) fields_.push_back({items_in(first, field)});
    for (const Entity* entity : entities) note_values(*entity, first);
}

void TypeRows::note_values(const Entity& entity, const Entity& first) {
    // A settled entity has all that is its own marked, so the marks need only be gathered.
    for (const std::string& key : entity.typing->own_fields) {
        if (const Field<Entity>* field = find_field(fields_of(entity), key)) own_keys_.insert(field->key);
    }
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        const TypeField& field = type_->fields[i];
        const Property* held = property_named(entity.properties, field.name);
        const Property* firsts = property_named(first.properties, field.name);
        const bool is_as_first = &entity != &first && held && firsts && *held == *firsts;
        if (!is_as_first && !(held && value_in_field(field, *held))) fields_[i].fits = false;
        if (!is_as_first && &entity != &first) fields_[i].is_mixed = true;
        if (held && is_own(entity, *held)) fields_[i].is_own = true;
    }
}

bool TypeRows::offers_types(const Ui& ui) const {
    const TypeSet* types = usable_types(ui.state);
    const bool names_a_type = !are_markers_ && !name_.empty();
    return can_take_type_ && ((types && !types->types.empty()) || names_a_type);
}

bool TypeRows::shows(const Ui& ui, const FieldInfo& field) const {
    // A part's type is its prefab's to choose.
    return field.key == "type" && (offers_types(ui) || type_);
}

bool TypeRows::shows(const Property& property) const {
    const TypeField* field = type_ ? find_by_name(type_->fields, property.name) : nullptr;
    return field && fields_[static_cast<std::size_t>(field - type_->fields.data())].fits;
}

void TypeRows::draw_choice(Ui& ui) const {
    const Box whole =
        begin_row(ui, "Type", "One of the game's own types. It gives the entity its defaults and its fields.");
    Box box = whole;
    if (type_ && keys_->size() == 1)
        action_button(ui, "type.edit", take_right(ui, box, ui.px(24)), Icon::edit, "", Look::quiet);

    std::string name = "field.type";
    std::string text = has_mixed_names_ ? "Mixed" : name_;
    Color ink = type_ ? colors::text : colors::dim;
    if (text.empty()) text = "None";
    // A marker may have any type, so its own can still be typed.
    if (are_markers_ && !type_) {
        const Box menu = take_right(ui, box, ui.px(24));
        const auto commit = [keys = keys_](EditorState& state, const std::string& typed) {
            changing_each(keys, "Change type", [&](Entity& entity) {
                if (entity.is<Marker>()) set_type_name(entity, typed);
            })(state);
        };
        text_entry(ui, name, box, {has_mixed_names_ ? "" : name_, "", text, commit});
        box = menu;
        name += ".menu";
        text.clear();
    }
    if (dropdown(ui, name, box, text, ink)) {
        type_menu(ui, keys_, type_.get());
        ImGui::EndPopup();
    }
    end_row(whole);
}

void TypeRows::draw_field(Ui& ui, const TypeField& field, const SharedField& shared) const {
    const Vec2 corner = cursor();
    const std::string name = "field.property." + field.name;
    typed_value_rows(ui, {name, field.name, field, shared.items, changing_field(keys_, field.name), shared.is_mixed});
    if (const Entity* single = ui.state.document().selected())
        mark_if_overridden(ui, *single, std::string(property_prefix) + field.name, corner.y);
    if (!shared.is_own || has_parts_) return;
    own_value_mark(ui, name, corner, revert_help,
                   changing_each(keys_, "Revert " + field.name,
                                 [property = field.name](Entity& entity) { revert_property(entity, property); }));
}

void TypeRows::draw(Ui& ui) const {
    if (offers_types(ui)) draw_choice(ui);
    if (!type_ || fields_.empty()) return;
    // Several entities have all their rows under one heading.
    if (keys_->size() == 1) section(ui, "Fields");
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        if (fields_[i].fits) draw_field(ui, type_->fields[i], fields_[i]);
    }
}

void TypeRows::mark_if_own(Ui& ui, const Field<Entity>& field, Vec2 corner) const {
    if (has_parts_ || !own_keys_.contains(field.key)) return;
    const auto revert = [key = field.key](Entity& entity) {
        if (const Field<Entity>* own = find_field(fields_of(entity), key)) revert_field(entity, *own);
    };
    own_value_mark(ui, "field." + std::string(field.key), corner, revert_help,
                   changing_each(keys_, "Revert " + lower_case(field.label), revert));
}

}  // namespace apsis::ui
