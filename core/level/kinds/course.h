#pragma once

#include <string>

#include "apsis/vec2.h"
#include "core/base/shared_value.h"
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

struct Grants;

struct Pickup {
    double radius = 10;
    SharedValue<Grants> grants;  ///< Nothing unless it is a power-up. See player.h.
    bool operator==(const Pickup&) const = default;
};

struct Ladder {
    Vec2 size{32, 128};
    bool operator==(const Ladder&) const = default;
};

struct Water {
    Vec2 size{256, 128};
    bool round = false;
    double drag = 4;
    double pace = 0.6;
    double sinking = 0.3;
    double stroke = 300;
    double buoyancy = 2;
    bool operator==(const Water&) const = default;
};

using CourseKinds = KindList<Spawn, Goal, Checkpoint, Hazard, Pickup, Ladder, Water>;

}  // namespace apsis
