#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// How far it is from anywhere to a target, round the ground and through teleports, as a bird would fly. It only steers
/// the search, and so need not be right.
class Guide {
public:
    explicit Guide(const CompiledLevel& compiled);

    /// In px. The way to each target is worked out when it is first asked for.
    double distance(Vec2 from, Vec2 target);

private:
    int cell_at(Vec2 point) const;
    std::vector<float> flood_from(int start) const;

    Box area_;
    double size_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<std::uint8_t> costs_;       ///< Of crossing each cell.
    std::multimap<int, int> teleports_to_;  ///< From the cell that a teleport ends in, to the one that it starts in.
    std::map<int, std::vector<float>> floods_;
};

}  // namespace apsis
