#pragma once

#include "core/level/prefab_links.h"

/// An instance's parts are its prefab's entities, in the level as `INSTANCE/ID`. They are ordinary entities to all but
/// the writer, which leaves them out.
namespace apsis {

constexpr char part_separator = '/';

std::string part_id(const std::string& instance, const std::string& id_in_prefab);
/// These two take a part's id apart.
std::string instance_id_in(const std::string& id);
std::string id_in_prefab(const std::string& id);

/// The instance that a part with this id would belong to, or null.
const Entity* instance_holding(const Level& level, const std::string& id);

/// In order of id.
std::vector<const Entity*> parts_of(const Level& level, const std::string& instance);

/// Whether it has an id of its own that parts' ids can start with.
bool can_have_parts(const Entity& instance);

/// Whether there is an entity with the id, or may be once a faulty prefab is mended.
bool may_exist(const Level& level, const std::string& id);

/// Makes the parts of one instance: each is inherited, then overridden, and then placed.
class PartMaker {
public:
    /// It keeps both references.
    PartMaker(const Entity& instance, const Settings& settings);

    /// The prefab's entities.
    const EntityList& sources() const { return prefab().entities(); }

    /// One of those with the ids, layer and sprite that it has in this level, but still in the prefab's space.
    Entity inherited(const Entity& source) const;
    /// The same with its override. Nothing if the instance has no such part.
    std::optional<Entity> overridden(const Entity& source) const;
    /// The same in the level's space. `id` is the part's in the prefab.
    std::optional<Entity> part(const std::string& id) const;

    /// From the prefab's space into the level's, and back.
    Entity placed(Entity entity) const;
    Entity unplaced(Entity entity) const;

    /// Of all its parts, in the prefab's space.
    Box extent() const;

private:
    const Level& prefab() const;
    bool makes_part_of(const Entity& source) const;
    /// The level's layer that has the same label as one of the prefab's.
    std::optional<std::string> namesake_of_layer(const std::string& id) const;
    void rename_sprite_of(Entity& entity) const;

    const Entity& entity_;
    const Instance& instance_;
    const Settings& settings_;
    const PrefabLink* link_ = nullptr;
};

}  // namespace apsis
