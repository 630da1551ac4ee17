#pragma once

#include <set>
#include "editor/convert/maps/foreign_map.h"

namespace apsis {

/// Gives the entities of one level their ids. Those follow from the source's own, so that a later import of the same
/// thing gives the same id.
class LevelIds {
public:
    std::string unused(const std::string& wanted);

    /// Gives each of the map's objects one. `prefix` tells this map's from those of the level's other maps.
    void add(const ForeignMap& map, const std::string& prefix);
    const std::string& of(const ForeignObject& object) const { return ids_.at(&object); }

    /// With each reference leading to an entity's id. One that leads out of the level is emptied.
    Properties with_level_ids(Properties properties, const std::string& prefix, Notes& dropped) const;

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
    std::map<const ForeignObject*, std::string> ids_;
    std::map<std::string, std::string> by_foreign_id_;
};

/// With no character that would make it the id of an instance's part.
std::string as_entity_id(std::string id);

}  // namespace apsis
