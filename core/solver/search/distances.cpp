#include "core/solver/search/distances.h"

#include <algorithm>

#include "core/solver/carried.h"

namespace apsis {

double Distances::between(const Frames& frames, Vec2 from, const TargetPlace& target) {
    if (target.frame == no_frame) return fixed_.distance_between(from, target.rest);
    const Vec2 now = target.now(frames);
    return std::max({distance(from, now), round_fixed_ground(from, now), round_own_ground(frames, from, target)});
}

// A field has few targets, so one place stands in for all in a cell, and the target is taken to be on its near side.
double Distances::round_fixed_ground(Vec2 from, Vec2 moving_target) {
    constexpr double cell_size = 256;           // Px.
    constexpr std::size_t most_stand_ins = 48;  // Half of a field's targets.
    if (compiled_.terrain.bounds().empty()) return 0;
    const GridCell cell = GridCell::at(moving_target, cell_size);
    if (!stand_ins_.contains(cell) && stand_ins_.size() == most_stand_ins) return 0;
    const Vec2 stand_in = stand_ins_.try_emplace(cell, moving_target).first->second;
    return fixed_.distance_between(from, stand_in) - distance(stand_in, moving_target);
}

double Distances::round_own_ground(const Frames& frames, Vec2 from, const TargetPlace& target) {
    constexpr std::size_t most_fields = 16;  // Each may take as much time and memory as the fixed ground's.
    auto field = carried_.find(target.frame);
    if (field == carried_.end()) {
        const CarriedGround* ground = ground_carried_by(compiled_, target.frame);
        if (!ground || ground->terrain.bounds().empty() || carried_.size() == most_fields) return 0;
        field = carried_.emplace(target.frame, DistanceField(compiled_, *ground)).first;
    }
    return field->second.distance_between(frames.unmoved(target.frame, from), target.rest);
}

}  // namespace apsis
