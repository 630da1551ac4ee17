#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// A point of the ground that moves with what it is on, both as that is edited and as it is carried.
struct Spot {
    std::string entity;
    Vec2 local;
    Vec2 world;  ///< Where it is if the entity is gone.

    bool operator==(const Spot&) const = default;

    /// Where a walker stands.
    static Spot under(const CompiledLevel& compiled, const DynamicState& dynamic, const Contact& footing);
    /// At rest.
    Vec2 in(const Level& level) const;
    /// The same spot, which is found in a part of the level too, though that lack its entity.
    Spot for_parts_of(const Level& level) const { return {entity, local, in(level)}; }
};

}  // namespace apsis
