#pragma once

#include <set>
#include "editor/convert/maps/meaning/labels.h"

/// Where a map's moving platforms go. All is in the map's px.
namespace apsis {

struct ForeignRoute {
    Points offsets;  ///< From where it is placed, after an implied 0, 0.
    bool loops = false;
    std::optional<double> speed;  ///< In px/s.
    double wait = 0;              ///< In seconds.
};

/// Whether its own properties say where it goes, or name something that may.
bool tells_of_route(const ForeignObject& object);

/// The routes of one map, which must outlast it.
class Routes {
public:
    Routes(const ForeignMap& map, const Meanings& meanings);

    /// Null if it has none.
    const ForeignRoute* of(const ForeignObject& object) const;
    /// Whether it is only there to show where another goes.
    bool is_path(const ForeignObject& object) const { return paths_.contains(&object); }

private:
    /// The lines and points that a property refers to, by id or by name.
    std::vector<const ForeignObject*> paths_named_in(const Property& property) const;
    /// Those of an object's properties, and for a point those of its own in turn.
    std::vector<const ForeignObject*> paths_named_by(const ForeignObject& object) const;
    /// A line that starts or ends in the box. Null if there is none.
    const ForeignObject* line_from(const Box& box) const;
    ForeignRoute route_for(const ForeignObject& object, bool is_platform);

    const ForeignMap& map_;
    std::map<std::string, const ForeignObject*> by_id_;
    std::map<std::string, const ForeignObject*> by_name_;
    std::vector<const ForeignObject*> free_lines_;  ///< Those that are no ground.
    std::map<const ForeignObject*, ForeignRoute> routes_;
    std::set<const ForeignObject*> paths_;
};

}  // namespace apsis
