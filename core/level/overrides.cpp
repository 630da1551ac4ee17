#include "core/level/overrides.h"

#include <algorithm>

#include "core/level/kind_fields.h"

namespace apsis {
namespace {

const std::string& id_of_override(const Override& changed) {
    return changed.values->id;
}

void insert_sorted(Names& names, const std::string& name) {
    const auto place = std::ranges::lower_bound(names, name);
    if (place == names.end() || *place != name) names.insert(place, name);
}

// Properties and extras are both lists that are sorted by one member, their `name`.

/// Null if there is none.
template <class T>
const T* find_named(const std::vector<T>& list, std::string T::*name, const std::string& wanted) {
    const auto place = std::ranges::lower_bound(list, wanted, {}, name);
    return place != list.end() && (*place).*name == wanted ? &*place : nullptr;
}

template <class T>
void copy_named(const std::vector<T>& from, std::vector<T>& to, std::string T::*name, const std::string& wanted) {
    std::erase_if(to, [&](const T& each) { return each.*name == wanted; });
    if (const T* found = find_named(from, name, wanted))
        to.insert(std::ranges::lower_bound(to, wanted, {}, name), *found);
}

/// The names of what only one of the lists has, or they have with different values.
template <class T>
Names differing_names(const std::vector<T>& first, const std::vector<T>& second, std::string T::*name) {
    Names names;
    for (const T& each : first) {
        const T* other = find_named(second, name, each.*name);
        if (!other || *other != each) names.push_back(each.*name);
    }
    for (const T& each : second) {
        if (!find_named(first, name, each.*name)) names.push_back(each.*name);
    }
    return names;
}

std::optional<std::string> property_in(const std::string& difference) {
    if (!difference.starts_with(property_prefix)) return std::nullopt;
    return difference.substr(property_prefix.size());
}

std::string difference_for(const std::string& property) {
    return std::string(property_prefix) + property;
}

}  // namespace

const Override* override_of(const Instance& instance, const std::string& id) {
    const auto found = std::ranges::lower_bound(instance.overrides, id, {}, id_of_override);
    return found != instance.overrides.end() && id_of_override(*found) == id ? &*found : nullptr;
}

void put_override(Instance& instance, Override changed) {
    const std::string id = id_of_override(changed);
    std::erase_if(instance.overrides, [&](const Override& each) { return id_of_override(each) == id; });
    if (differences_of(changed).empty()) return;
    instance.overrides.insert(std::ranges::lower_bound(instance.overrides, id, {}, id_of_override), std::move(changed));
}

Override blank_override(const std::string& id, const Entity& part) {
    Entity values = blank_of_kind(std::string(kind_key(part)));
    values.id = id;
    return {SharedValue<Entity>::of(std::move(values))};
}

bool fits(const Override& changed, const Entity& part) {
    return kind_key(*changed.values) == kind_key(part);
}

bool is_stale(const Override& changed, const EntityList& sources) {
    const Entity* source = sources.find(changed.values->id);
    return !source || source->is<Instance>() || !fits(changed, *source);
}

Entity with_override(Entity part, const Override& changed) {
    for (const std::string& difference : differences_of(changed)) copy_difference(difference, *changed.values, part);
    return part;
}

void change_overridden_values(Entity& entity, const std::function<void(Entity&)>& change) {
    auto* instance = entity.as<Instance>();
    if (!instance) return;
    for (Override& changed : instance->overrides) {
        Entity values = *changed.values;
        change(values);
        changed.values = SharedValue<Entity>::of(std::move(values));
    }
}

Names differences_of(const Override& changed) {
    Names all = changed.keys;
    for (const Extra& extra : changed.values->extras) insert_sorted(all, extra.key);
    for (const Property& property : changed.values->properties) insert_sorted(all, difference_for(property.name));
    for (const std::string& name : changed.without_properties) insert_sorted(all, difference_for(name));
    return all;
}

Names differences_between(const Entity& first, const Entity& second) {
    Names all;
    for (const Field<Entity>& field : fields_of(first)) {
        if (field.get(first) != field.get(second)) insert_sorted(all, std::string(field.key));
    }
    for (const std::string& key : differing_names(first.extras, second.extras, &Extra::key)) insert_sorted(all, key);
    for (const std::string& name : differing_names(first.properties, second.properties, &Property::name))
        insert_sorted(all, difference_for(name));
    return all;
}

void copy_difference(const std::string& difference, const Entity& from, Entity& to) {
    if (const Field<Entity>* field = find_field(fields_of(to), difference)) field->set(to, field->get(from));
    copy_named(from.extras, to.extras, &Extra::key, difference);
    if (const std::optional<std::string> name = property_in(difference))
        copy_named(from.properties, to.properties, &Property::name, *name);
}

void add_difference(Override& changed, const std::string& difference, const Entity& part) {
    drop_difference(changed, difference);
    Entity values = *changed.values;
    copy_difference(difference, part, values);
    changed.values = SharedValue<Entity>::of(std::move(values));

    if (find_field(fields_of(part), difference)) insert_sorted(changed.keys, difference);
    const std::optional<std::string> name = property_in(difference);
    if (name && !find_named(part.properties, &Property::name, *name)) insert_sorted(changed.without_properties, *name);
}

void drop_difference(Override& changed, const std::string& difference) {
    Entity values = *changed.values;
    copy_difference(difference, info_of(values.kind).blank, values);
    changed.values = SharedValue<Entity>::of(std::move(values));

    std::erase(changed.keys, difference);
    if (const std::optional<std::string> name = property_in(difference)) std::erase(changed.without_properties, *name);
}

}  // namespace apsis
