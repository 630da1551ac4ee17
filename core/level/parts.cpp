#include "core/level/parts.h"

#include <algorithm>

#include "core/level/field_info.h"
#include "core/level/geometry.h"
#include "core/level/links.h"
#include "core/level/overrides.h"
#include "core/level/reshape.h"

namespace apsis {

std::string part_id(const std::string& instance, const std::string& id_in_prefab) {
    return instance + part_separator + id_in_prefab;
}

std::string instance_id_in(const std::string& id) {
    return id.substr(0, id.find(part_separator));
}

std::string id_in_prefab(const std::string& id) {
    const std::size_t separator = id.find(part_separator);
    return separator == std::string::npos ? "" : id.substr(separator + 1);
}

const Entity* instance_holding(const Level& level, const std::string& id) {
    if (id.find(part_separator) == std::string::npos) return nullptr;
    const Entity* holder = level.entities().find(instance_id_in(id));
    return holder && holder->is<Instance>() ? holder : nullptr;
}

std::vector<const Entity*> parts_of(const Level& level, const std::string& instance) {
    std::vector<const Entity*> parts = level.entities().with_prefix(instance + part_separator);
    std::erase_if(parts, [](const Entity* entity) { return !entity->is_part; });
    return parts;
}

bool can_have_parts(const Entity& instance) {
    return instance.twin == 0 && !instance.id.empty() && instance.id.find(part_separator) == std::string::npos;
}

bool may_exist(const Level& level, const std::string& id) {
    if (level.entities().find(id)) return true;
    const Entity* instance = instance_holding(level, id);
    const Prefab* prefab = instance ? prefab_of(*instance, level.settings()) : nullptr;
    return prefab && prefab->fault != Prefab::Fault::none;
}

PartMaker::PartMaker(const Entity& instance, const Settings& settings)
    : entity_(instance), instance_(*instance.as<Instance>()), settings_(settings) {
    const auto found = settings.prefabs.find(instance_.prefab);
    if (found != settings.prefabs.end() && can_have_parts(instance)) link_ = &found->second;
}

const Level& PartMaker::prefab() const {
    static const Level none;
    return link_ ? link_->prefab->level : none;
}

// An instance inside the prefab is there only through its own parts.
bool PartMaker::makes_part_of(const Entity& source) const {
    return !source.is<Instance>() && source.twin == 0 && !source.id.empty() &&
           std::ranges::count(instance_.removed, source.id) == 0;
}

std::optional<std::string> PartMaker::namesake_of_layer(const std::string& id) const {
    const std::vector<Layer>& theirs = prefab().settings().layers;
    const auto named = std::ranges::find(theirs, id, &Layer::id);
    if (named == theirs.end()) return std::nullopt;
    const auto namesake = std::ranges::find(settings_.layers, named->label(), &Layer::label);
    if (namesake == settings_.layers.end()) return std::nullopt;
    return namesake->id;
}

void PartMaker::rename_sprite_of(Entity& entity) const {
    auto* ground = entity.as<Ground>();
    if (ground && link_->sprite_names.contains(ground->sprite)) ground->sprite = link_->sprite_names.at(ground->sprite);
}

Entity PartMaker::inherited(const Entity& source) const {
    constexpr auto highest_order = static_cast<std::int64_t>(Range{}.max);
    const auto id_in_level = [&](const std::string& id) {
        const Entity* named = sources().find(id);
        return named && makes_part_of(*named) ? part_id(entity_.id, id) : "";
    };
    Entity part = has_references(source) ? with_references(source, id_in_level) : source;
    part.id = part_id(entity_.id, source.id);
    part.is_part = true;
    part.group.clear();
    if (part.parent.empty() && !source.parent.empty()) {
        // Its parent has been removed, or is an instance inside the prefab. What carries that carries it.
        const Entity* above = sources().find(source.parent);
        for (std::size_t steps = 0; above && !makes_part_of(*above) && steps < sources().size(); ++steps)
            above = sources().find(above->parent);
        if (above) part.parent = id_in_level(above->id);
    }
    if (part.parent.empty() && !entity_.parent.empty() && has_place(part)) part.parent = entity_.id;
    part.layer = namesake_of_layer(source.layer).value_or(entity_.layer);
    part.order =
        static_cast<int>(std::clamp(std::int64_t{source.order} + entity_.order, -highest_order, highest_order));
    if (!entity_.color.empty()) part.color = entity_.color;
    rename_sprite_of(part);
    change_overridden_values(part, [this](Entity& values) {
        if (!values.layer.empty()) values.layer = namesake_of_layer(values.layer).value_or("");
        rename_sprite_of(values);
    });
    return part;
}

std::optional<Entity> PartMaker::overridden(const Entity& source) const {
    if (!makes_part_of(source)) return std::nullopt;
    Entity part = inherited(source);
    const Override* changed = override_of(instance_, source.id);
    if (changed && fits(*changed, part)) part = with_override(std::move(part), *changed);
    if (is_loose_wire(part)) return std::nullopt;
    return part;
}

std::optional<Entity> PartMaker::part(const std::string& id) const {
    const Entity* source = sources().find(id);
    std::optional<Entity> made = source ? overridden(*source) : std::nullopt;
    if (!made) return std::nullopt;
    return placed(std::move(*made));
}

Entity PartMaker::placed(Entity entity) const {
    if (!has_place(entity)) return entity;
    if (instance_.flipped) flip_about(entity, {}, Axis::x, settings_);
    if (instance_.scale != 1 && instance_.scale > 0) scale_about(entity, {}, {instance_.scale, instance_.scale});
    if (entity_.angle != 0) turn_about(entity, {}, entity_.angle);
    entity.position = tidy(entity.position + entity_.position);
    return entity;
}

Entity PartMaker::unplaced(Entity entity) const {
    if (!has_place(entity)) return entity;
    entity.position = tidy(entity.position - entity_.position);
    if (entity_.angle != 0) turn_about(entity, {}, -entity_.angle);
    if (instance_.scale != 1 && instance_.scale > 0) scale_about(entity, {}, Vec2{1, 1} / instance_.scale);
    if (instance_.flipped) flip_about(entity, {}, Axis::x, settings_);
    return entity;
}

Box PartMaker::extent() const {
    if (!link_) return {};
    if (instance_.removed.empty() && instance_.overrides.empty()) return link_->prefab->extent;
    Box box;
    for (const Entity& source : sources()) {
        if (const std::optional<Entity> made = overridden(source)) box.add(bounds_of(*made, settings_));
    }
    return box;
}

}  // namespace apsis
