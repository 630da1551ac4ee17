#pragma once

#include <map>

#include "core/solver/grid_cell.h"
#include "core/solver/quest.h"
#include "core/solver/search/distance_field.h"

namespace apsis {

/// How far it is to a target at one moment: round the fixed ground, and round the ground that is carried with it.
class Distances {
public:
    explicit Distances(const CompiledLevel& compiled) : compiled_(compiled), fixed_(compiled) {}

    /// In px.
    double between(const Frames& frames, Vec2 from, const TargetPlace& target);

private:
    double round_fixed_ground(Vec2 from, Vec2 moving_target);
    double round_own_ground(const Frames& frames, Vec2 from, const TargetPlace& target);

    const CompiledLevel& compiled_;
    DistanceField fixed_;
    std::map<FrameIndex, DistanceField> carried_;  ///< Each is made when it is first needed.
    std::map<GridCell, Vec2> stand_ins_;           ///< The first place in each cell at which a carried target was seen.
};

}  // namespace apsis
