#include <fmt/core.h>

#include <set>

#include "core/base/text.h"
#include "core/check/fields.h"
#include "core/check/validators.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

std::string_view sort_in_words(ValueType type) {
    constexpr std::array<std::string_view, value_type_names.size()> words{
        "a number", "a whole number", "text",        "true or false",  "a colour",
        "a file",   "a point",        "a reference", "an enum's value"};
    return words[static_cast<std::size_t>(type)];
}

std::string sort_in_words(ValueType type, bool is_list) {
    return fmt::format("{}{}", is_list ? "a list with each item " : "", sort_in_words(type));
}

/// `subject` starts each message, and `key` is the problem's field.
void check_typed_item(const TypeField& field, const FieldItem& item, const std::string& subject, const std::string& key,
                      const Report& report) {
    if (field.is_number() && !field.range().contains(std::get<double>(item))) {
        const bool is_too_small = std::get<double>(item) < field.range().min;
        report.error("out_of_range", key,
                     fmt::format("{} has the value {}, but must be at {} {}.", subject,
                                 number_text(std::get<double>(item)), is_too_small ? "least" : "most",
                                 number_text(is_too_small ? field.range().min : field.range().max)));
    }
    if (field.type != ValueType::choice || field.values.empty()) return;
    const auto& given = std::get<std::string>(item);
    if (find_by_name(field.values, given)) return;
    const std::vector<std::string_view> choices = names_in(field.values);
    report.error("unknown_choice", key,
                 fmt::format("{} has {}, but must be {}.{}", subject, in_quotes(given), one_of(choices),
                             suggestion(given, choices)));
}

void check_typed_references(const TypeField& field, const FieldItems& ids, const Level& level, const Report& report) {
    for (const FieldItem& id : ids) {
        const Entity* target = level.entities().find(std::get<std::string>(id));
        if (!target || target->id.empty() || may_refer_to(field, *target, level.settings().types.get())) continue;
        report.error("bad_target", "properties." + field.name,
                     fmt::format("The field {} names {}, but must lead to an entity of the type or kind {}.",
                                 in_quotes(field.name), in_quotes(target->id), in_quotes(field.refers_to)));
    }
}

void check_typed_field(const Entity& entity, const TypeField& field, const Level& level, const Report& report) {
    const Property* property = property_named(entity.properties, field.name);
    if (!property) return;
    const std::string key = "properties." + field.name;
    const std::string subject = "The field " + in_quotes(field.name);
    const std::optional<PropertyValue> value = value_in_field(field, *property);
    if (!value) {
        const std::optional<PropertyValue> held = unpacked(*property);
        report.error("wrong_value_type", key,
                     fmt::format("{} must hold {}, but holds {}.", subject, sort_in_words(field.type, field.is_list),
                                 held ? sort_in_words(held->type, held->is_list) : "something else"));
        return;
    }
    const bool is_empty = value->items.empty() || value->items == FieldItems{std::string()};
    if (field.is_required && is_empty) report.warning("missing_value", key, subject + " is required, but is empty.");
    if (field.type == ValueType::entity) check_typed_references(field, value->items, level, report);
    // A faulty default is the type's problem, and is reported once.
    if (!is_own(entity, *property)) return;
    for (const FieldItem& item : value->items) check_typed_item(field, item, subject, key, report);
}

/// A value under a field's former name is carried over, unless there is one under the new name too. A merge can leave
/// both.
void check_former_names(const Entity& entity, const EntityType& type, const Report& report) {
    for (const Property& property : entity.properties) {
        const TypeField* field = find_by_any_name(type.fields, property.name);
        if (!field || field->name == property.name) continue;
        report.warning(
            "former_name", "properties." + property.name,
            fmt::format("It has values under both {} and that field's former name, {}. Only the first is used.",
                        in_quotes(field->name), in_quotes(property.name)));
    }
}

void report_undefined_type(const Entity& entity, const TypeSet* types, const Report& report) {
    // A file that cannot be read has a problem of its own.
    if (types && !types->error.empty()) return;
    const std::string_view name = type_name(entity);
    const std::string hint = types && !entity.is_part ? suggestion(name, names_in(*types)) : "";
    // A marker may have any type, so only what looks like a slip is reported.
    if (entity.is<Marker>() && hint.empty()) return;
    report.warning("unknown_type", "type",
                   fmt::format("Its type {} is not defined{}.{}", in_quotes(name),
                               types || entity.is_part ? "" : ", since the level names no types file", hint));
}

/// `what` is as in "types" or "fields".
template <class List, class Get>
void check_unique(const List& list, Get get, std::string_view what, const Report& report) {
    std::set<std::string_view> names;
    std::set<std::string_view> ids;
    for (const auto& held : list) {
        const auto& entry = get(held);
        if (names.contains(entry.name)) {
            report.error("duplicate_name", "", fmt::format("Two {} are called {}.", what, in_quotes(entry.name)));
        } else if (ids.contains(entry.id)) {
            report.error("duplicate_id", "", fmt::format("Two {} have the id {}.", what, in_quotes(entry.id)));
        }
        names.insert(entry.name);
        ids.insert(entry.id);
    }
}

bool names_type_or_kind(const std::string& name, const TypeSet& types) {
    return types.named(name) || std::ranges::count(known_kinds(), name, &KindInfo::key) > 0;
}

void check_field_definition(const TypeField& field, const std::string& owner, const TypeSet& types,
                            const Report& report) {
    const std::string subject = fmt::format("field {} of {}", in_quotes(field.name), in_quotes(owner));
    check_extras(type_field_fields(), field, report, {"default", "values"});
    check_unique(field.values, std::identity{}, "values of the " + subject, report);
    for (const EnumValue& value : field.values) check_extras(enum_value_fields(), value, report.inside(value.name));
    if (field.type == ValueType::choice && field.values.empty())
        report.warning("empty_enum", "values", "The " + subject + " is an enum with no values.");
    if (!field.refers_to.empty() && !names_type_or_kind(field.refers_to, types)) {
        report.warning("unknown_type", "refers_to",
                       fmt::format("The {} refers to {}, which is no type or kind.{}", subject,
                                   in_quotes(field.refers_to), suggestion(field.refers_to, names_in(types))));
    }
    if (field.range().min > field.range().max) {
        report.error("out_of_range", "min", "The " + subject + " has a least number that is above its greatest.");
        return;
    }
    const PropertyValue value = unpacked(field.default_value).value();
    for (const FieldItem& item : value.items)
        check_typed_item(field, item, "The default of the " + subject, "default", report);
}

void check_type_definition(const EntityType& type, const TypeSet& types, NamedFiles& files, const Report& report) {
    check_fields(entity_type_fields(), type, report, {"extends", "defaults", "fields"});
    check_image(type.image, files, report);
    const std::vector<std::string_view> icons = names_in(type_icons());
    if (!type.icon.empty() && std::ranges::count(icons, type.icon) == 0) {
        report.warning("unknown_icon", "icon",
                       fmt::format("There is no icon called {}, so {} has its kind's.{}", in_quotes(type.icon),
                                   in_quotes(type.name), suggestion(type.icon, icons)));
    }

    std::vector<Field<Entity>> with_defaults;
    std::ranges::copy_if(fields_of(type.defaults), std::back_inserter(with_defaults),
                         [](const FieldInfo& field) { return takes_type_default(field) && field.key != "color"; });
    check_fields<Entity>(with_defaults, type.defaults, report.inside("defaults"));

    check_unique(type.fields, std::identity{}, "fields of " + in_quotes(type.name), report);
    for (const TypeField& field : type.fields)
        check_field_definition(field, type.name, types, report.inside(field.name));
}

}  // namespace

void check_typed_entity(const Entity& entity, const Level& level, const Report& report) {
    if (type_name(entity).empty()) return;
    const EntityType* type = type_of(entity);
    if (!type) return report_undefined_type(entity, level.settings().types.get(), report);
    if (type->defaults.kind.index() != entity.kind.index()) {
        report.warning(
            "wrong_kind", "kind",
            fmt::format("Its kind is {}, but its type {} extends {}. It gets only the type's own fields.",
                        in_quotes(kind_key(entity)), in_quotes(type->name), in_quotes(kind_key(type->defaults))));
    }
    for (const TypeField& field : type->fields) check_typed_field(entity, field, level, report);
    check_former_names(entity, *type, report);
}

void check_type_set(const TypeSet& types, NamedFiles& files, const Report& report) {
    if (!types.error.empty()) report.error("unreadable_file", "", "The types file: " + types.error);
    for (const Extra& extra : types.extras)
        check_extra(extra, nullptr, std::array<std::string_view, 1>{"types"}, report);
    check_unique(
        types.types, [](const SharedType& type) -> const EntityType& { return *type; }, "types", report);
    for (const SharedType& type : types.types) check_type_definition(*type, types, files, report.inside(type->name));
}

}  // namespace apsis
