#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/solver/grid_cell.h"
#include "core/solver/proof/prospects.h"

namespace apsis {

/// A flood fill of all the space that the player's centre could get through, whatever its jump and the gravity.
///
/// The centre keeps nearly the player's radius from all solid ground, and moves along an unbroken path but through a
/// teleport. A cell is blocked only if the centre can be in no part of it, so the flood errs toward too much space. Its
/// walls are the fixed terrain, the fixed doors that are not open, and the bounds of a level that has no frame: nothing
/// that moves, crumbles or is one-way is a wall. What carries or pushes the player at a wall crushes it, and never
/// takes it through. The player is taken to be as thin, and to reach as far, as its prospects allow.
class Flood {
public:
    enum class Side { inside, outside };

    Flood(const CompiledLevel& compiled, const Prospects& prospects);

    /// Floods from the sources, or with the player outside, from wherever it could touch one. Returns whether they are
    /// sealed off from the targets: false if a player in the flood could touch one, or the flood grows too large.
    bool fill(std::span<const TurnedBox> sources, std::span<const TurnedBox> targets, Side players_side);

    /// After a fill that was sealed: whether a player on that side of the seal might come within `margin` px of a box.
    bool might_touch(const TurnedBox& box, double margin, Side side) const;

private:
    bool is_blocked(GridCell cell) const;
    /// Those whose centres are within `margin` px of the box; nothing if they are too many.
    std::optional<std::vector<GridCell>> cells_near(const TurnedBox& box, double margin) const;

    const CompiledLevel& compiled_;
    const Prospects& prospects_;
    PlayerLimits limits_;
    double clearance_;    ///< In px: the nearest that the player's centre can come to a wall.
    double cell_size_;    ///< Its diagonal is the clearance.
    double touch_range_;  ///< From a cell's centre to the furthest that a player in that cell touches.
    /// Each cell that has been looked at, by its key: whether it is flooded, or else blocked.
    std::unordered_map<std::uint64_t, bool> is_flooded_;
};

}  // namespace apsis
