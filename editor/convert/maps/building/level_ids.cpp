#include "editor/convert/maps/building/level_ids.h"

#include <fmt/core.h>
#include <algorithm>
#include "core/base/text.h"
#include "core/level/parts.h"
#include "editor/convert/maps/meaning/choices.h"
#include "editor/convert/maps/trip/returning.h"

namespace apsis {
namespace {

/// A longer id is one of LDtk's, which stands alone. Tiled's are numbers, and get a word before them.
constexpr std::size_t longest_numeric_id = 10;

std::string wanted_id(const std::string& foreign_id, const std::string& prefix) {
    return as_entity_id(foreign_id.size() > longest_numeric_id ? foreign_id : prefix + "object" + foreign_id);
}

}  // namespace

std::string as_entity_id(std::string id) {
    std::ranges::replace(id, part_separator, '-');
    return id;
}

std::string LevelIds::unused(const std::string& wanted) {
    std::string id = wanted;
    while (taken_.contains(id)) {
        ++repeats_[wanted];
        id = fmt::format("{}-{}", wanted, repeats_[wanted] + 1);
    }
    taken_.insert(id);
    return id;
}

void LevelIds::add(const ForeignMap& map, const std::string& prefix) {
    std::vector<const ForeignObject*> objects;
    for (const ForeignLayer& layer : map.layers) {
        for (const ForeignObject& object : layer.objects) objects.push_back(&object);
    }
    // Of objects that were copied in Tiled, the oldest keeps the id. Sorting by length first puts numbers in order.
    std::ranges::stable_sort(objects, {},
                             [](const ForeignObject* o) { return std::pair(o->id.size(), std::string_view(o->id)); });
    const bool is_returning = is_own_export(map);
    for (const ForeignObject* object : objects) {
        const std::string carried = is_returning ? Returning::id_in(object->properties) : "";
        const std::string wanted = wanted_id(object->id, prefix);
        ids_[object] = unused(carried.empty() ? wanted : carried);
        by_foreign_id_.try_emplace(wanted, ids_[object]);
    }
}

Properties LevelIds::with_level_ids(Properties properties, const std::string& prefix, Notes& dropped) const {
    for (Property& property : properties) {
        if (!holds(property, ValueType::entity)) continue;
        PropertyValue value = unpacked(property).value_or(PropertyValue{ValueType::entity, true});
        for (FieldItem& item : value.items) {
            auto& id = std::get<std::string>(item);
            if (id.empty()) continue;
            const auto found = by_foreign_id_.find(wanted_id(id, prefix));
            id = found == by_foreign_id_.end() ? "" : found->second;
            if (id.empty())
                dropped.add("The reference " + in_quotes(property.name) +
                            " to an object that is not in the same level");
        }
        if (value.is_list) std::erase(value.items, FieldItem(std::string()));
        property = packed(property.name, value);
    }
    return properties;
}

}  // namespace apsis
