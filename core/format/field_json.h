#pragma once

#include <algorithm>
#include <optional>

#include "core/format/reading.h"
#include "core/level/field.h"
#include "core/level/player.h"

/// JSON in and out for anything that has a field table.
namespace apsis {

/// Nothing if the value is of the right type but is none of the field's choices.
std::optional<Value> read_value(const FieldInfo& field, const Json& json);
/// The same from JSON text. Nothing, too, if that is no value of the field.
std::optional<Value> parse_value(const FieldInfo& field, std::string_view json);
std::string write_value(const FieldInfo& field, const Value& value);

Properties read_properties(const Json& json);
std::string write_properties(const Properties& properties);

/// Lays the object's fields over `player`, and returns their keys. It passes over the keys that `is_no_field`.
Names read_tuning(const Json& object, Player& player, bool (*is_no_field)(std::string_view key));
/// Adds the player's fields that differ from the base's, and those that it lists as overridden.
JsonObject& add_tuning(JsonObject& object, const Player& player, const PlayerBase& base);

void sort_extras(Extras& extras);

template <class Owner>
concept HasProperties = requires(Owner owner) { owner.properties; };

/// Reads one member of an object into `owner`. One that the table does not know goes into the owner's extras, and so
/// does an unknown choice, which `check` reports. Call `sort_extras` after the last.
template <class Owner>
void read_field(std::string_view key, const Json& json, Fields<Owner> fields, Owner& owner) {
    if constexpr (HasProperties<Owner>) {
        if (key == "properties") {
            owner.properties = read_properties(json);
            return;
        }
    }
    const Field<Owner>* field = find_field(fields, key);
    std::optional<Value> value = field ? read_value(*field, json) : std::nullopt;
    if (value) {
        field->set(owner, std::move(*value));
    } else {
        owner.extras.push_back(extra_of(key, json));
    }
}

/// Reads a whole object.
template <class Owner>
Owner read_fields(const Json& object, Fields<Owner> fields) {
    Owner owner;
    for_each_member(object, [&](std::string_view key, const Json& json) { read_field(key, json, fields, owner); });
    sort_extras(owner.extras);
    return owner;
}

/// Adds the fields that differ from `defaults`, and those for which `keep(key)` holds. The caller adds the extras.
template <class Owner, class Keep>
void write_fields(JsonObject& object, Fields<Owner> fields, const Owner& owner, const Owner& defaults, Keep keep) {
    for (const Field<Owner>& field : fields) {
        const bool is_among_extras = std::ranges::find(owner.extras, field.key, &Extra::key) != owner.extras.end();
        if (is_among_extras) continue;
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
    if constexpr (HasProperties<Owner>) {
        if (!owner.properties.empty()) object.add("properties", write_properties(owner.properties));
    }
    return object.add(owner.extras).line();
}

}  // namespace apsis
