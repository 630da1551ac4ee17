#include "core/level/typing.h"

#include "core/base/text.h"
#include "core/level/kind_table.h"

namespace apsis {
namespace {

bool is_among(const Names& names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

template <class Change>
void change_typing(Entity& entity, Change change) {
    Typing typing = entity.typing ? *entity.typing : Typing{std::string(type_name(entity))};
    change(typing);
    entity.typing = SharedValue<Typing>::of(std::move(typing));
}

bool is_default(const Property& property, const TypeField& field) {
    return property.type == field.default_value.type && property.value == field.default_value.value;
}

Names own_field_keys(const Entity& entity) {
    Names keys;
    for (const Field<Entity>& field : info_of(entity.kind).fields) {
        if (is_own(entity, field)) keys.emplace_back(field.key);
    }
    return keys;
}

/// What has become of the field or the enum's value that had this name among `before`, which may be null.
template <class T>
const T* successor_of(std::string_view name, const std::vector<T>* before, const std::vector<T>& after) {
    const T* old = before ? find_by_name(*before, name) : nullptr;
    const T* same = old ? find_by_id(after, old->id) : nullptr;
    return same ? same : find_by_any_name(after, name);
}

/// The property as its field now stores it. One that does not fit is left as it is, for the checks to report. `before`
/// is the field as it was, or null.
Property conformed(Property property, const TypeField* before, const TypeField& field) {
    const std::optional<PropertyValue> held = unpacked(property);
    std::optional<PropertyValue> value = held ? fitted_to(field, *held) : std::nullopt;
    if (!value) return property;
    if (field.type == ValueType::choice) {
        for (FieldItem& item : value->items) {
            const EnumValue* now =
                successor_of(std::get<std::string>(item), before ? &before->values : nullptr, field.values);
            if (now) item = now->name;
        }
    }
    return value == held ? property : packed(std::move(property.name), *value);
}

/// Gives each value that is not marked as the entity's own its default.
void fill_in_defaults(Entity& entity) {
    const Entity& defaults = defaults_of(entity);
    for (const Field<Entity>& field : info_of(entity.kind).fields) {
        if (takes_type_default(field) && !is_among(entity.typing->own_fields, field.key))
            field.set(entity, field.get(defaults));
    }
    if (!type_of(entity)) return;
    for (const TypeField& field : type_of(entity)->fields) {
        if (!property_named(entity.properties, field.name)) set_property(entity.properties, field.default_property());
    }
}

/// A marker's `type` need not be defined. Such a marker is a plain one, unless it has a mark that would be lost: one on
/// a value that equals its kind's default, in a level whose types file may yet define the type.
bool needs_typing(const Entity& entity, const TypeSet* types) {
    if (type_name(entity).empty()) return false;
    if (type_of(entity) || !entity.is<Marker>()) return true;
    const Entity& blank = info_of(entity.kind).blank;
    return types && std::ranges::any_of(info_of(entity.kind).fields, [&](const Field<Entity>& field) {
               return is_among(entity.typing->own_fields, field.key) && field.get(entity) == field.get(blank);
           });
}

}  // namespace

std::string_view type_name(const Entity& entity) {
    if (const auto* marker = entity.as<Marker>()) return marker->type;
    return entity.typing ? std::string_view(entity.typing->name) : "";
}

void set_type_name(Entity& entity, const std::string& name) {
    if (auto* marker = entity.as<Marker>()) {
        marker->type = name;
    } else {
        std::erase_if(entity.extras, [](const Extra& extra) { return extra.key == "type"; });
        change_typing(entity, [&](Typing& typing) { typing.name = name; });
    }
}

const EntityType* type_of(const Entity& entity) {
    return entity.typing ? entity.typing->type.get() : nullptr;
}

const Entity& defaults_of(const Entity& entity) {
    const EntityType* type = type_of(entity);
    const bool extends_its_kind = type && type->defaults.kind.index() == entity.kind.index();
    return extends_its_kind ? type->defaults : info_of(entity.kind).blank;
}

bool is_own(const Entity& entity, const Field<Entity>& field) {
    if (!takes_type_default(field)) return false;
    if (entity.typing && is_among(entity.typing->own_fields, field.key)) return true;
    return field.get(entity) != field.get(defaults_of(entity));
}

bool is_own(const Entity& entity, const Property& property) {
    const EntityType* type = type_of(entity);
    const TypeField* field = type ? find_by_name(type->fields, property.name) : nullptr;
    return !field || is_among(entity.typing->own_properties, property.name) || !is_default(property, *field);
}

Properties own_properties(const Entity& entity) {
    Properties own;
    std::ranges::copy_if(entity.properties, std::back_inserter(own),
                         [&](const Property& property) { return is_own(entity, property); });
    return own;
}

FieldItems items_in(const Entity& entity, const TypeField& field) {
    const Property* property = property_named(entity.properties, field.name);
    return property ? value_in_field(field, *property).value_or(PropertyValue{}).items : FieldItems{};
}

void change_items(Entity& entity, const std::string& field_name, const std::function<void(FieldItems&)>& change) {
    const TypeField* field = type_of(entity) ? find_by_name(type_of(entity)->fields, field_name) : nullptr;
    const Property* property = property_named(entity.properties, field_name);
    std::optional<PropertyValue> value = field && property ? value_in_field(*field, *property) : std::nullopt;
    if (!value) return;
    change(value->items);
    set_property(entity.properties, packed(field_name, *value));
}

void mark_own_field(Entity& entity, std::string_view key) {
    change_typing(entity, [&](Typing& typing) { typing.own_fields.emplace_back(key); });
}

void revert_field(Entity& entity, const Field<Entity>& field) {
    if (!entity.typing || !takes_type_default(field)) return;
    assign(entity, field, field.get(defaults_of(entity)));
    change_typing(entity, [&](Typing& typing) { std::erase(typing.own_fields, field.key); });
}

void revert_property(Entity& entity, const std::string& name) {
    const TypeField* field = type_of(entity) ? find_by_name(type_of(entity)->fields, name) : nullptr;
    if (!field) return;
    set_property(entity.properties, field->default_property());
    change_typing(entity, [&](Typing& typing) { std::erase(typing.own_properties, name); });
}

void revert_equal_values(Entity& entity) {
    if (!type_of(entity)) return;
    // What differs from its default is the entity's own without a mark.
    change_typing(entity, [](Typing& typing) {
        typing.own_fields.clear();
        typing.own_properties.clear();
    });
}

void keep_following(Entity& entity, const Entity& before) {
    if (!type_of(before)) return;
    for (const Field<Entity>& field : info_of(before.kind).fields) {
        if (takes_type_default(field) && !is_own(before, field)) field.set(entity, field.get(before));
    }
    for (const Property& property : before.properties) {
        if (!is_own(before, property)) set_property(entity.properties, property);
    }
}

void spell_out_values(Entity& entity) {
    if (!type_of(entity)) return;
    Typing typing{entity.typing->name, entity.typing->type};
    for (const Field<Entity>& field : info_of(entity.kind).fields) {
        if (takes_type_default(field)) typing.own_fields.emplace_back(field.key);
    }
    for (const Property& property : entity.properties) typing.own_properties.push_back(property.name);
    entity.typing = SharedValue<Typing>::of(std::move(typing));
}

SharedType successor_type(const Entity& entity, const TypeSet* types) {
    if (!types) return {};
    const EntityType* held = type_of(entity);
    const bool names_held = held && held->name == type_name(entity);
    const SharedType same = names_held ? types->with_id(held->id) : SharedType();
    return same ? same : types->named(type_name(entity));
}

Properties carried_over(Properties own, const EntityType* before, const EntityType& type) {
    const std::vector<TypeField>* old_fields = before ? &before->fields : nullptr;
    const auto field_for = [&](const Property& property) {
        return successor_of(property.name, old_fields, type.fields);
    };
    std::ranges::stable_partition(own, [&](const Property& property) {
        const TypeField* field = field_for(property);
        return !field || field->name == property.name;
    });

    Properties carried;
    const auto is_taken = [&](const std::string& name) { return property_named(carried, name) != nullptr; };
    for (Property& property : own) {
        const TypeField* field = field_for(property);
        if (field && !is_taken(field->name)) {
            property.name = field->name;
            property =
                conformed(std::move(property), old_fields ? find_by_id(*old_fields, field->id) : nullptr, *field);
        } else {
            property.name = unused_name(property.name, is_taken);
        }
        set_property(carried, std::move(property));
    }
    return carried;
}

void apply_type(Entity& entity, const TypeSet* types) {
    const SharedType type = successor_type(entity, types);
    if (!type && !entity.typing) return;
    const EntityType* held = type_of(entity);
    Typing typing{type ? type->name : std::string(type_name(entity)), type, own_field_keys(entity)};

    Properties own = own_properties(entity);
    if (type) {
        own = carried_over(std::move(own), held && held->id == type->id ? held : nullptr, *type);
        for (const Property& property : own) {
            if (find_by_name(type->fields, property.name)) typing.own_properties.push_back(property.name);
        }
    }

    entity.properties = std::move(own);
    if (auto* marker = entity.as<Marker>()) marker->type = typing.name;
    entity.typing = SharedValue<Typing>::of(std::move(typing));
    fill_in_defaults(entity);
    if (!needs_typing(entity, types)) entity.typing = {};
}

Entity entity_of_type(const SharedType& type) {
    Entity entity = info_of(type->defaults.kind).blank;
    set_type_name(entity, type->name);
    entity.typing = SharedValue<Typing>::of(Typing{type->name, type});
    fill_in_defaults(entity);
    return entity;
}

bool may_refer_to(const TypeField& field, const Entity& target, const TypeSet* types) {
    if (field.refers_to.empty()) return true;
    const SharedType wanted = types ? types->named(field.refers_to) : SharedType();
    if (wanted) return type_name(target) == wanted->name;
    return type_name(target) == field.refers_to || info_of(target.kind).key == field.refers_to;
}

TypeSet types_within(const Level& level) {
    TypeSet all;
    if (level.settings().types) all.types = level.settings().types->types;
    for (const Entity& entity : level.entities()) {
        const EntityType* type = type_of(entity);
        const auto has_its_name = [&](const SharedType& known) { return known->name == type->name; };
        if (type && std::ranges::none_of(all.types, has_its_name)) all.types.push_back(entity.typing->type);
    }
    return all;
}

}  // namespace apsis
