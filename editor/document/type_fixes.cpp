#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/level/overrides.h"
#include "editor/document/fixes.h"
#include "editor/document/type_edits.h"

namespace apsis {
namespace {

std::optional<Fix> fix_type_name(const Entity& entity, const TypeSet* types) {
    const std::vector<std::string_view> names = types ? names_in(*types) : std::vector<std::string_view>();
    const std::optional<std::string_view> meant = near_name(type_name(entity), names);
    if (!meant) return fix_entity("Drop the type", entity, drop_type);
    return fix_entity("Use " + in_quotes(*meant), entity,
                      [name = std::string(*meant)](Entity& e) { set_type_name(e, name); });
}

/// The item as a hand-typed value was likely meant: "12" for a number, or 12 for text.
std::optional<FieldItem> item_meant(const FieldItem& item, const TypeField& field) {
    const auto* text = std::get_if<std::string>(&item);
    const auto* number = std::get_if<double>(&item);
    if (field.is_number()) {
        const std::optional<double> meant = text ? parse_number(*text) : std::optional<double>();
        if (!meant && !number) return std::nullopt;
        return nearest_allowed(field, number ? *number : *meant);
    }
    if (field.type == ValueType::text && number) return number_text(*number);
    if (field.type == ValueType::boolean && text && (*text == "true" || *text == "false")) return *text == "true";
    if (field.type != ValueType::choice || !text) return std::nullopt;
    const std::vector<std::string_view> choices = names_in(field.values);
    const std::optional<std::string_view> meant = near_name(*text, choices);
    return meant ? std::optional<FieldItem>(std::string(*meant)) : std::nullopt;
}

std::string label_for_items(const FieldItems& items) {
    if (items.size() != 1) return "Mend the values";
    if (const auto* number = std::get_if<double>(&items.front())) return "Set it to " + number_text(*number);
    const auto* text = std::get_if<std::string>(&items.front());
    return text ? "Use " + in_quotes(*text) : "Mend the value";
}

Fix fix_typed_value(const Entity& entity, const TypeField& field, const Property& property) {
    PropertyValue mended{stored_as(field.type), field.is_list};
    for (const FieldItem& item : unpacked(property).value_or(PropertyValue{}).items) {
        if (const std::optional<FieldItem> meant = item_meant(item, field)) mended.items.push_back(*meant);
    }
    if (mended.items.empty())
        return fix_entity("Use the default", entity, [name = field.name](Entity& e) { revert_property(e, name); });
    if (!field.is_list) mended.items.resize(1);
    return fix_entity(label_for_items(mended.items), entity,
                      [value = packed(field.name, mended)](Entity& e) { set_property(e.properties, value); });
}

Fix fix_typed_references(const Entity& entity, const TypeField& field, const Property& property, const Level& level) {
    PropertyValue mended = unpacked(property).value();
    std::erase_if(mended.items, [&](const FieldItem& id) {
        const Entity* target = level.entities().find(std::get<std::string>(id));
        return target && !may_refer_to(field, *target, level.settings().types.get());
    });
    if (!field.is_list) mended.items = {std::string()};
    return fix_entity("Drop the link", entity,
                      [value = packed(field.name, mended)](Entity& e) { set_property(e.properties, value); });
}

}  // namespace

std::optional<Fix> fix_for_type(const Problem& problem, const Entity* entity, const Level& level) {
    if (!entity) return std::nullopt;
    const EntityType* type = type_of(*entity);
    if (problem.code == "unknown_type" && !entity->is_part) return fix_type_name(*entity, level.settings().types.get());
    if (problem.code == "wrong_kind" && type && can_take_type(*entity)) {
        return fix_entity("Change its kind to " + lower_case(info_of(type->defaults.kind).label), *entity,
                          [held = entity->typing->type](Entity& e) { give_type(e, held); });
    }
    if (!type || !problem.field.starts_with(property_prefix)) return std::nullopt;

    const std::string name = problem.field.substr(property_prefix.size());
    const TypeField* renamed = problem.code == "former_name" ? find_by_any_name(type->fields, name) : nullptr;
    if (renamed) {
        return fix_entity("Use the value of " + in_quotes(name), *entity,
                          [present = renamed->name](Entity& e) { revert_property(e, present); });
    }
    const TypeField* field = find_by_name(type->fields, name);
    const Property* property = property_named(entity->properties, name);
    if (!field || !property) return std::nullopt;
    if (problem.code == "bad_target") return fix_typed_references(*entity, *field, *property, level);
    constexpr std::array<std::string_view, 4> codes{"out_of_range", "unknown_choice", "wrong_value_type", "bad_color"};
    if (std::ranges::count(codes, problem.code) == 0) return std::nullopt;
    return fix_typed_value(*entity, *field, *property);
}

}  // namespace apsis
