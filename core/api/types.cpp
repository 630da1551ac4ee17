#include "core/api/parts.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"
#include "core/scene/palette.h"

/// The part of a Simulation that tells of the game's own types.
namespace apsis {
namespace {

FieldView view_of(const TypeField& field) {
    return {.name = field.name,
            .type = value_type_names[static_cast<std::size_t>(field.type)],
            .is_list = field.is_list,
            .values = field.type == ValueType::choice ? names_in(field.values) : std::vector<std::string_view>()};
}

TypeView view_of(const EntityType& type) {
    TypeView view{
        .name = type.name, .kind = kind_key(type.defaults), .image = type.image, .color = color_of(type.defaults)};
    for (const TypeField& field : type.fields) view.fields.push_back(view_of(field));
    return view;
}

}  // namespace

std::vector<TypeView> Simulation::types() const {
    std::vector<TypeView> views;
    for (const SharedType& type : parts_->level->types.types) views.push_back(view_of(*type));
    return views;
}

std::vector<EntityView> Simulation::entities_of_type(std::string_view type) const {
    std::vector<EntityView> views;
    for (std::size_t i = 0; i < entity_count(); ++i) {
        if (type_name(*parts_->entities()[i]) == type) views.push_back(entity(i));
    }
    return views;
}

std::optional<FieldItems> Simulation::field(std::string_view id, std::string_view name) const {
    const std::optional<std::size_t> index = find(id);
    const Property* property = index ? property_named(parts_->entities()[*index]->properties, name) : nullptr;
    std::optional<PropertyValue> value = property ? unpacked(*property) : std::nullopt;
    if (!value) return std::nullopt;
    return std::move(value->items);
}

}  // namespace apsis
