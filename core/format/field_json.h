#pragma once

#include <algorithm>
#include <optional>

#include "core/format/reading.h"
#include "core/level/field.h"

/// JSON in and out for anything that has a field table.
namespace apsis {

/// Nothing if the value is of the right type but is none of the field's choices.
std::optional<Value> read_value(const FieldInfo& field, const Json& json);
std::string write_value(const FieldInfo& field, const Value& value);

Properties read_properties(const Json& json);
std::string write_properties(const Properties& properties);

void sort_extras(Extras& extras);

/// Reads an object into `owner`. `special` sees each member first, and returns true for those that it has dealt with.
/// Members that nothing knows go into the owner's extras, and so does an unknown choice, which `check` reports.
template <class Owner, class Special>
void read_fields(const Json& object, Fields<Owner> fields, Owner& owner, Special special) {
    for_each_member(object, [&](const Json& member) {
        if (special(member)) return;
        if constexpr (requires { owner.properties; }) {
            if (member.key == "properties") {
                owner.properties = read_properties(member);
                return;
            }
        }
        const Field<Owner>* field = find_field(fields, member.key);
        if (std::optional<Value> value = field ? read_value(*field, member) : std::nullopt) {
            field->set(owner, std::move(*value));
        } else {
            owner.extras.push_back({member.key, json_text(member)});
        }
    });
    sort_extras(owner.extras);
}

template <class Owner>
Owner read_fields(const Json& object, Fields<Owner> fields) {
    Owner owner;
    read_fields(object, fields, owner, [](const Json&) { return false; });
    return owner;
}

/// Adds the fields that differ from `defaults`, and those for which `keep(key)` holds. The caller adds the extras.
template <class Owner, class Keep>
void write_fields(JsonObject& object, Fields<Owner> fields, const Owner& owner, const Owner& defaults, Keep keep) {
    for (const Field<Owner>& field : fields) {
        if (std::ranges::any_of(owner.extras, [&](const Extra& extra) { return extra.key == field.key; })) continue;
        const Value value = field.get(owner);
        if (field.always || keep(field.key) || value != field.get(defaults))
            object.add(field.key, write_value(field, value));
    }
}

template <class Owner>
void write_fields(JsonObject& object, Fields<Owner> fields, const Owner& owner, const Owner& defaults) {
    write_fields(object, fields, owner, defaults, [](std::string_view) { return false; });
}

/// A whole object, on one line.
template <class Owner>
std::string write_fields(Fields<Owner> fields, const Owner& owner) {
    JsonObject object;
    write_fields(object, fields, owner, Owner{});
    if constexpr (requires { owner.properties; }) {
        if (!owner.properties.empty()) object.add("properties", write_properties(owner.properties));
    }
    return object.add(owner.extras).line();
}

}  // namespace apsis
