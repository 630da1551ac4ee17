#pragma once

#include <optional>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/sim/compiled_level.h"
#include "core/solver/grid_cell.h"

namespace apsis {

/// The sliders that a flood takes as open. Only the doors among them matter.
using OpenDoors = std::set<SliderIndex>;

/// A flood fill of all the space that the player's centre could get through, whatever its jump and the gravity.
///
/// The centre keeps nearly the player's radius from all solid ground, and moves along an unbroken path but through a
/// teleport. A cell is blocked only if the centre can be in no part of it, so the flood errs toward too much space. Its
/// walls are the fixed terrain, the doors that are not open, and the level's bounds: nothing that moves is a wall.
class Flood {
public:
    enum class Side { inside, outside };

    Flood(const CompiledLevel& compiled, OpenDoors open_doors);

    /// Floods from all that is within `margin` px of the sources. Returns whether they are sealed off from the targets:
    /// false if a player in the flood could touch one, or if the flood grows too large to finish.
    bool fill(std::span<const TurnedBox> sources, double margin, std::span<const TurnedBox> targets);

    /// After a fill that was sealed: whether a player on that side of the seal might come within `margin` px of a box.
    bool might_touch(const TurnedBox& box, double margin, Side side) const;

    bool is_shut_door(SliderIndex index) const;

private:
    bool is_blocked(GridCell cell) const;
    /// Those whose centres are within `margin` px of the box; nothing if they are too many.
    std::optional<std::vector<GridCell>> cells_near(const TurnedBox& box, double margin) const;

    const CompiledLevel& compiled_;
    OpenDoors open_doors_;
    double clearance_;    ///< In px: the nearest that the player's centre can come to a wall.
    double cell_size_;    ///< Its diagonal is the clearance.
    double touch_range_;  ///< From a cell's centre to the furthest that a player in that cell touches.
    /// Each cell that has been looked at, by its key: whether it is flooded, or else blocked.
    std::unordered_map<std::uint64_t, bool> is_flooded_;
};

}  // namespace apsis
