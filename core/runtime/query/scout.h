#pragma once

#include "core/runtime/query/moving_forms.h"

namespace apsis {

/// Answers rays, sweeps and overlaps about one state, whose forms it is given. The numbers that it takes are finite. No
/// answer depends on the shape of an index: of two things that are hit at once, the first by id counts.
struct Scout {
    CastHit cast_ray(Vec2 from, Vec2 move, const QueryFilter& filter) const;
    CastHit sweep(const Probe& probe, Vec2 move, const QueryFilter& filter) const;
    /// Fills the list, in order of id.
    void find_overlaps(const Probe& probe, const QueryFilter& filter, std::vector<Overlap>& found) const;

    const State& state;
    const LevelForms& level_forms;
    const MovingForms& moving_forms;
};

}  // namespace apsis
