#pragma once

#include "editor/convert/maps/foreign_map.h"

namespace apsis {

struct WorldMember {
    std::string path;
    Vec2 place;
};

/// The maps that a `.world` file lists, and then those in its folder that its patterns match.
std::vector<WorldMember> maps_of_tiled_world(const ForeignFile& world, Notes& dropped);

}  // namespace apsis
