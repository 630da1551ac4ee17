#include "editor/document/type_edits.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// In px. A new shape, point or ring is large enough to be seen and taken hold of.
constexpr Vec2 first_shape_size{32, 32};
constexpr Vec2 first_point{64, 0};

template <class T>
std::string free_name_in(const std::vector<T>& list, const std::string& wanted, char gap) {
    return unused_name(
        wanted, [&](const std::string& tried) { return find_by_name(list, tried) != nullptr; }, gap);
}

/// `what` is as in "field".
Result<> check_new_name(const std::string& name, bool is_taken, const std::string& what) {
    if (name.empty()) return fail("A " + what + " needs a name.");
    if (is_taken) return fail("Another " + what + " is called " + in_quotes(name) + ".");
    return {};
}

template <class T>
Result<> rename_in(std::vector<T>& list, const std::string& id, const std::string& name, const std::string& what) {
    T* renamed = find_by_id(list, id);
    if (!renamed) return {};
    const T* namesake = find_by_name(list, name);
    return check_new_name(name, namesake && namesake != renamed, what).map([&] { renamed->name = name; });
}

/// `saved` may be null.
template <class T>
void note_former_name(T& entry, const T* saved) {
    if (saved && std::ranges::count(entry.formerly, saved->name) == 0) entry.formerly.push_back(saved->name);
    std::erase(entry.formerly, entry.name);
}

bool changes_stored_values(const TypeField& before, const TypeField& after) {
    if (before.name != after.name || before.type != after.type || before.is_list != after.is_list) return true;
    return std::ranges::any_of(before.values, [&](const EnumValue& old) {
        const EnumValue* now = find_by_id(after.values, old.id);
        return now && now->name != old.name;
    });
}

/// Makes it another kind, with each value that it had set and that the new kind has a field for.
void change_kind(Entity& entity, const KindInfo& kind) {
    if (entity.kind.index() == kind.blank.kind.index()) return;
    const Entity old = entity;
    entity.kind = kind.blank.kind;
    for (const Field<Entity>& field : kind.fields) {
        const Field<Entity>* same = find_field(fields_of(old), field.key);
        const bool fits =
            same && same->type == field.type && same->choices == field.choices && same->absent == field.absent;
        if (fits && same->get(old) != same->get(info_of(old.kind).blank)) field.set(entity, same->get(old));
    }
}

}  // namespace

void change_type(TypeSet& types, const std::string& id, const std::function<void(EntityType&)>& change) {
    const auto found = std::ranges::find_if(types.types, [&](const SharedType& type) { return type->id == id; });
    if (found == types.types.end()) return;
    EntityType type = **found;
    change(type);
    *found = SharedType::of(std::move(type));
}

void add_type(TypeSet& types, EntityType type, const std::string& id) {
    const std::vector<std::string_view> names = names_in(types);
    type.id = id;
    type.name = unused_name(type.name, [&](const std::string& tried) { return std::ranges::count(names, tried) > 0; });
    type.formerly.clear();
    types.types.push_back(SharedType::of(std::move(type)));
}

void add_field(EntityType& type, ValueType holds, const std::string& id) {
    TypeField field{.id = id, .name = free_name_in(type.fields, "field", '_')};
    set_value_type(field, holds);
    type.fields.push_back(std::move(field));
}

void add_enum_value(TypeField& field, const std::string& id) {
    field.values.push_back({id, free_name_in(field.values, "value", '_')});
    refit_default(field);
}

void remove_enum_value(TypeField& field, const std::string& id) {
    std::erase_if(field.values, [&](const EnumValue& value) { return value.id == id; });
    refit_default(field);
}

Result<> rename_type(TypeSet& types, const std::string& id, const std::string& name) {
    const SharedType old = types.with_id(id);
    if (!old || old->name == name) return {};
    Result<> is_free = check_new_name(name, std::ranges::count(names_in(types), name) > 0, "type");
    if (!is_free) return is_free;
    for (SharedType& shared : types.types) {
        EntityType type = *shared;
        if (type.id == id) type.name = name;
        for (TypeField& field : type.fields) {
            if (field.refers_to == old->name) field.refers_to = name;
        }
        shared = SharedType::of(std::move(type));
    }
    return {};
}

Result<> rename_field(EntityType& type, const std::string& id, const std::string& name) {
    return rename_in(type.fields, id, name, "field");
}

Result<> rename_enum_value(TypeField& field, const std::string& id, const std::string& name) {
    const EnumValue* value = find_by_id(field.values, id);
    if (!value) return {};
    const FieldItem old_name = value->name;
    return rename_in(field.values, id, name, "value").map([&] {
        change_default(field, [&](FieldItems& items) { std::ranges::replace(items, old_name, FieldItem(name)); });
    });
}

void set_extended_kind(EntityType& type, const KindInfo& kind) {
    change_kind(type.defaults, kind);
    // A solid is nothing without an outline.
    auto* solid = type.defaults.as<Solid>();
    if (solid && solid->points.size() < 3) solid->points = TurnedBox{{}, first_shape_size}.outline();
}

void set_shape(EntityType& type, TypeShape shape) {
    type.shape = shape;
    auto* marker = type.defaults.as<Marker>();
    if (marker && shape != TypeShape::diamond && marker->size == Vec2{}) marker->size = first_shape_size;
}

void set_value_type(TypeField& field, ValueType holds) {
    const bool becomes_point = holds == ValueType::point && field.type != holds;
    field.type = holds;
    if (!field.is_number()) {
        field.min.reset();
        field.max.reset();
        field.is_radius = false;
    }
    if (holds != ValueType::entity) field.refers_to.clear();
    if (holds != ValueType::choice) field.values.clear();
    if (holds == ValueType::choice && field.values.empty()) field.values.push_back({fresh_id({}), "value"});
    if (holds == ValueType::entity) field.default_value = first_default_for(field);
    if (becomes_point && !field.is_list) field.default_value = packed("", {holds, false, {first_point}});
    refit_default(field);
}

void change_default(TypeField& field, const std::function<void(FieldItems&)>& change) {
    PropertyValue value = unpacked(field.default_value).value();
    change(value.items);
    field.default_value = packed("", value);
}

void refit_default(TypeField& field) {
    PropertyValue value = unpacked(field.default_value).value();
    // A list starts empty, rather than with the blank that the single value had.
    if (field.is_list && !value.is_list) value.items.clear();
    if (!field.is_list && value.items.size() > 1) value.items.resize(1);
    for (FieldItem& item : value.items) {
        auto* number = std::get_if<double>(&item);
        if (number) *number = nearest_allowed(field, *number);
    }
    if (field.type == ValueType::choice) {
        std::erase_if(value.items, [&](const FieldItem& item) {
            const auto* name = std::get_if<std::string>(&item);
            return !name || !find_by_name(field.values, *name);
        });
    }
    // Text is not a path to anything from the types file's folder.
    const bool becomes_file = field.type == ValueType::file && value.type != ValueType::file;
    const std::optional<PropertyValue> fitted = becomes_file ? std::nullopt : fitted_to(field, std::move(value));
    field.default_value = fitted ? packed("", *fitted) : first_default_for(field);
}

void note_former_names(TypeSet& types, const TypeSet& saved) {
    for (const SharedType& old : saved.types) {
        change_type(types, old->id, [&](EntityType& type) {
            note_former_name(type, old.get());
            for (TypeField& field : type.fields) {
                const TypeField* old_field = find_by_id(old->fields, field.id);
                note_former_name(field, old_field);
                for (EnumValue& value : field.values)
                    note_former_name(value, old_field ? find_by_id(old_field->values, value.id) : nullptr);
            }
        });
    }
}

bool changes_level_files(const TypeSet& before, const TypeSet& after) {
    for (const SharedType& old : before.types) {
        const SharedType now = after.with_id(old->id);
        if (!now) continue;
        if (now->name != old->name) return true;
        for (const TypeField& field : old->fields) {
            const TypeField* same = find_by_id(now->fields, field.id);
            if (same && changes_stored_values(field, *same)) return true;
        }
    }
    return false;
}

EntityType type_like(const Entity& entity, const Settings& settings) {
    const Entity model = with_absolute_paths(entity, settings);
    const EntityType* held = type_of(entity);
    EntityType type = held ? *held : EntityType{};
    type.name =
        type_name(entity).empty() || !entity.name.empty() ? display_name(entity) : std::string(type_name(entity));
    // The type takes up the other markers that say the same.
    if (!held && entity.is<Marker>() && !type_name(entity).empty()) type.name = type_name(entity);

    type.defaults = info_of(entity.kind).blank;
    for (const Field<Entity>& field : fields_of(entity)) {
        if (takes_type_default(field)) field.set(type.defaults, field.get(model));
    }
    for (const Property& property : model.properties) {
        const std::optional<PropertyValue> value = unpacked(property);
        if (!value || property.name.empty()) continue;
        if (!find_by_name(type.fields, property.name))
            type.fields.push_back(
                {.id = fresh_id({}), .name = property.name, .type = value->type, .is_list = value->is_list});
        TypeField& field = *std::ranges::find(type.fields, property.name, &TypeField::name);
        // An id means nothing in another level.
        const bool is_fit_default = field.type != ValueType::entity && value_in_field(field, property);
        field.default_value = is_fit_default ? packed("", *value) : first_default_for(field);
    }
    return type;
}

bool can_take_type(const Entity& entity) {
    return !entity.is_part && can_be_extended(info_of(entity.kind));
}

void give_type(Entity& entity, const SharedType& type) {
    // With no type, it is left with only its own values.
    set_type_name(entity, "");
    apply_type(entity, nullptr);
    change_kind(entity, info_of(type->defaults.kind));
    set_type_name(entity, type->name);
    const TypeSet only{.types = {type}};
    apply_type(entity, &only);
    revert_equal_values(entity);
}

void drop_type(Entity& entity) {
    set_type_name(entity, "");
    entity.typing = {};
}

void bring_types(Level& level, const Level& source) {
    const bool has_typed_entity =
        std::ranges::any_of(source.entities(), [](const Entity& e) { return !type_name(e).empty() && !e.is_part; });
    if (level.settings().types || !source.settings().types || !has_typed_entity) return;
    change_settings(level, [&](Settings& settings) {
        TypeSet types = *source.settings().types;
        if (!settings.folder.empty()) types.path = paths::relative(types.path, settings.folder);
        settings.types = SharedValue<TypeSet>::of(std::move(types));
    });
}

}  // namespace apsis
