#include "editor/document/apply_overrides.h"

#include <algorithm>

#include "core/level/overrides.h"
#include "core/level/parts.h"
#include "core/level/settle.h"
#include "editor/document/clip.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// The id of the prefab's layer that has the same label as one of the level's. It is added if there is none.
std::string layer_in_prefab(Level& prefab, const Settings& level, const std::string& id) {
    const auto layer = std::ranges::find(level.layers, id, &Layer::id);
    if (layer == level.layers.end()) return "";
    if (prefab.settings().layers.empty())
        change_settings(prefab, [](Settings& settings) { settings.layers.push_back({"main", "Main"}); });
    const std::vector<Layer>& layers = prefab.settings().layers;
    const auto namesake = std::ranges::find(layers, layer->label(), &Layer::label);
    if (namesake != layers.end()) return namesake->id;
    return add_layer(prefab, {"", layer->label(), layer->parallax}, layer->parallax.x < 1);
}

/// The override's values with absolute paths, and with the prefab's own ids. What lies outside is dropped.
Entity in_prefabs_terms(const Override& changed, const Entity& instance, const Settings& level) {
    Entity values = with_absolute_paths(*changed.values, level);
    values.order -= instance.order;
    return with_references(std::move(values), [&](const std::string& id) {
        return instance_id_in(id) == instance.id ? id_in_prefab(id) : "";
    });
}

/// The differences that name an entity outside the instance.
Names leading_outside(const Override& changed, const Entity& instance) {
    const Entity inward = with_references(*changed.values, [&](const std::string& id) {
        return instance_id_in(id) == instance.id && !id_in_prefab(id).empty() ? id : "";
    });
    return differences_between(*changed.values, inward);
}

/// Brings along the layer or the sprite that a difference names.
void bring_what_is_named(Level& prefab, const Settings& level, const std::string& difference, Entity& values) {
    if (difference == "layer") values.layer = layer_in_prefab(prefab, level, values.layer);
    auto* ground = difference == "sprite" ? values.as<Ground>() : nullptr;
    const Sprite* sprite = ground ? level.find_sprite(ground->sprite) : nullptr;
    if (!sprite) return;
    const Sprite absolute = with_absolute_paths(*sprite, level);
    ground->sprite = bring_sprite(prefab, ground->sprite, absolute);
}

}  // namespace

std::size_t apply_overrides(Level& level, const OverrideScope& scope, Level& prefab) {
    const std::size_t count_before = count_overrides(level, scope);
    if (count_before == 0) return 0;
    const Level before = level;
    const Level prefab_before = prefab;
    const Entity& instance = *before.entities().find(scope.instance);

    for (const Override& changed : instance.as<Instance>()->overrides) {
        const std::string& id = changed.values->id;
        if (is_stale(changed, prefab_before.entities())) continue;
        Entity values = in_prefabs_terms(changed, instance, before.settings());
        const Names staying = leading_outside(changed, instance);
        for (const std::string& difference : differences_of(changed)) {
            if (!scope.covers(id, difference) || std::ranges::count(staying, difference) > 0) continue;
            bring_what_is_named(prefab, before.settings(), difference, values);
            change_entity(prefab, {id}, [&](Entity& entity) { copy_difference(difference, values, entity); });
            revert_overrides(level, {scope.instance, id, difference});
        }
    }

    Edit removal{prefab};
    for (const std::string& id : instance.as<Instance>()->removed) {
        if (!scope.covers(id)) continue;
        removal.selection.insert({id});
        revert_overrides(level, {scope.instance, id});
    }
    if (!removal.selection.empty()) delete_selection(removal);
    prefab = settled(prefab_before, std::move(removal.level));
    return count_before - count_overrides(level, scope);
}

}  // namespace apsis
