#include "core/format/override_json.h"

#include "core/format/field_json.h"
#include "core/level/kind_fields.h"
#include "core/level/overrides.h"

namespace apsis {
namespace {

Override read_override(const Json& object) {
    Entity values = blank_of_kind(as_text(required_member(object, "kind")));
    values.id = as_text(required_member(object, "id"));
    const Fields<Entity> fields = fields_of(values);
    Override changed;
    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (key == "without_properties") {
            changed.without_properties = as_names(json);
        } else if (key != "id" && key != "kind") {
            read_field(key, json, fields, values);
            if (find_field(fields, key)) changed.keys.emplace_back(key);
        }
    });
    sort_extras(values.extras);
    std::ranges::sort(changed.keys);
    std::ranges::sort(changed.without_properties);
    changed.values = SharedValue<Entity>::of(std::move(values));
    return changed;
}

std::string write_override(const Override& changed) {
    const Entity& values = *changed.values;
    JsonObject object;
    object.add_text("id", values.id).add_text("kind", kind_key(values));
    for (const Field<Entity>& field : fields_of(values)) {
        const bool is_among_extras = std::ranges::count(values.extras, field.key, &Extra::key) > 0;
        if (std::ranges::count(changed.keys, field.key) > 0 && !is_among_extras)
            object.add(field.key, write_value(field, field.get(values)));
    }
    if (!values.properties.empty()) object.add("properties", write_properties(values.properties));
    if (!changed.without_properties.empty())
        object.add("without_properties", json_line(changed.without_properties, json_string));
    return object.add(values.extras).line();
}

}  // namespace

std::vector<Override> read_overrides(const Json& json) {
    Instance instance;
    for_each_element(json, [&](const Json& element) {
        Override changed = read_override(element);
        if (override_of(instance, changed.values->id))
            throw BadValue(element, "the part " + in_quotes(changed.values->id) + " is overridden twice.");
        put_override(instance, std::move(changed));
    });
    return std::move(instance.overrides);
}

std::string write_overrides(const std::vector<Override>& overrides) {
    return json_line(overrides, write_override);
}

}  // namespace apsis
