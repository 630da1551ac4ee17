#pragma once

#include <map>

#include "core/level/motion/forecast.h"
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
    /// What the player could ever meet or be pulled by in the area, and the forebears, wires and pads that those depend
    /// on. With `all_on`, its wires are made to start so.
    Level around(const Box& area, Forecast::Wires wires = Forecast::Wires::as_they_start) const;
    /// An entity of the level, with only what moves it.
    Level with_what_moves(const Entity& entity) const;
    /// As `death_bounds`.
    Box bounds() const;
    /// The tuning once every power-up is taken, in order of id. Nothing if the level has none.
    std::optional<Player> powered_tuning() const;

private:
    /// Where some entities can act.
    struct Spread {
        Box extent;
        std::vector<const Entity*> placed;
        BoxTree index;  ///< Of where each of those acts.
    };

    /// What is kept for a chunk. It points into that.
    struct Part {
        Spread parentless;
        std::vector<const Entity*> children;
        std::vector<const Entity*> acting_everywhere;
        std::multimap<std::string_view, const Entity*> wires_by_target;
        std::vector<const Grants*> power_ups;
    };

    /// Where a chunk's children are swept, which depends on other chunks too.
    struct Brood {
        Spread spread;
        std::vector<std::string> forebears;
    };

    Part part_for(const EntityList::Chunk& chunk) const;
    Brood brood_of(const Part& part) const;
    void follow_broods(const EntityList& before);
    void add_acting_in(const Box& area, std::vector<const Entity*>& found) const;
    /// These two leave each entity in the list once.
    void add_forebears(std::vector<const Entity*>& found) const;
    void add_wires(std::vector<const Entity*>& found) const;

    Level level_;
    PerChunk<Part> parts_;
    std::map<std::shared_ptr<const Part>, Brood> broods_;  ///< For each part that has children.
};

}  // namespace apsis
