#pragma once

#include <string>

#include "apsis/vec2.h"
#include "core/level/kinds/kind_list.h"

/// Where a run starts and ends, and what it meets on the way.
namespace apsis {

struct Spawn {
    Vec2 velocity;
    bool operator==(const Spawn&) const = default;
};

struct Goal {
    Vec2 size{48, 48};
    bool needs_pickups = false;
    std::string next;
    bool operator==(const Goal&) const = default;
};

struct Checkpoint {
    Vec2 size{48, 48};
    bool operator==(const Checkpoint&) const = default;
};

struct Hazard {
    Vec2 size{48, 48};
    bool operator==(const Hazard&) const = default;
};

struct Pickup {
    double radius = 10;
    bool operator==(const Pickup&) const = default;
};

using CourseKinds = KindList<Spawn, Goal, Checkpoint, Hazard, Pickup>;

}  // namespace apsis
