#pragma once

#include <map>

#include "core/level/level.h"
#include "core/level/per_chunk.h"
#include "core/math/box_tree.h"

namespace apsis {

/// Follows a level from edit to edit, and cuts small levels out of it. Within its area, the player moves in each just
/// as in the whole.
class Neighbourhoods {
public:
    /// Catches up by the chunks that have changed.
    void follow(const Level& level);

    const Level& level() const { return level_; }
    /// What the player could meet or be pulled by in the area, and the wires and pads that those depend on.
    Level around(const Box& area) const;
    /// As `death_bounds`.
    Box bounds() const;
    /// The tuning once every power-up is taken, in order of id. Nothing if the level has none.
    std::optional<Player> powered_tuning() const;

private:
    /// What is kept for a chunk. It points into that.
    struct Part {
        Box extent;
        std::vector<const Entity*> placed;
        BoxTree index;  ///< Of where each of those acts.
        std::vector<const Entity*> acting_everywhere;
        std::multimap<std::string_view, const Entity*> wires_by_target;
        std::vector<const Grants*> power_ups;
    };

    Part part_for(const EntityList::Chunk& chunk) const;
    void add_acting_in(const Box& area, std::vector<const Entity*>& found) const;
    void add_wires_to(const Entity& target, std::vector<const Entity*>& found) const;

    Level level_;
    PerChunk<Part> parts_;
};

}  // namespace apsis
