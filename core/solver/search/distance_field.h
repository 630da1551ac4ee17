#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "core/sim/compiled_level.h"

namespace apsis {

/// The search's heuristic: how far it is from anywhere to a target, round the fixed ground and deadly tiles, and
/// through ledges and teleports, for something that flies. It only orders the search, so it need not be right, and no
/// verdict rests on it.
class DistanceField {
public:
    explicit DistanceField(const CompiledLevel& compiled);
    /// The same round the ground that one frame carries, and for points as they are when that is at rest.
    DistanceField(const CompiledLevel& compiled, const CarriedGround& ground);

    /// In px. The distances to a target are worked out when it is first asked about.
    double distance_between(Vec2 from, Vec2 target);

private:
    /// For each cell, in px.
    using CellDistances = std::vector<float>;

    void lay_out_cells();
    /// `weight_at` is given each cell's centre.
    void weigh_cells(const std::function<std::uint8_t(Vec2)>& weight_at);
    void link_teleports(const CompiledLevel& compiled, FrameIndex frame);
    /// Cells are numbered row by row. A point outside the area is in the nearest cell.
    int cell_at(Vec2 point) const;
    CellDistances distances_to(int target) const;

    Box area_;
    double cell_size_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<std::uint8_t> cell_weights_;      ///< How many times its length a step into each cell counts.
    std::multimap<int, int> teleport_entrances_;  ///< By the cell that they lead to.
    std::map<int, CellDistances> distances_;      ///< By the target's cell.
};

}  // namespace apsis
