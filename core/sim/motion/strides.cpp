#include "core/sim/motion/strides.h"

#include "core/sim/tick.h"

namespace apsis {
namespace {

/// The furthest that any ground near the rider's way goes past it in a tick.
double fastest_passing(const CompiledLevel& compiled, const Frames& frames, const Rider& rider, double reach) {
    const Vec2 centre = rider.body.centre;
    double fastest = frames.passing(rider.carrier, no_frame, centre, reach);
    const Box way = Box::around(centre, reach + fastest);
    for (const CarriedIndex* index : compiled.ground_indexes()) {
        index->query_frames(way, [&](FrameIndex frame) {
            fastest = std::max(fastest, frames.passing(rider.carrier, frame, centre, reach));
        });
    }
    return fastest;
}

}  // namespace

RideStride next_stride(const CompiledLevel& compiled, const DynamicState& dynamic, const Rider& rider, int strides) {
    constexpr int most_strides = 10'000;  // So that an absurd speed cannot stall a tick.
    const Frames& frames = dynamic.frames;
    const double reach = rider.body.half_axis + rider.body.radius;
    const double share_left = 1 - frames.share;
    const double furthest = fastest_passing(compiled, frames, rider, reach) * share_left;
    RideStride stride;
    if (furthest < length_noise) return stride;

    double free_share = Box::endless;
    const Surroundings around = compiled.ground_near(dynamic, rider.body.centre, reach + furthest + rest_gap);
    for (const Edge& edge : around.edges()) {
        const double passing = frames.passing(rider.carrier, edge.frame, rider.body.centre, reach);
        if (passing < length_noise) continue;
        const double gap = std::max(contact_between(rider.body, edge).gap, 0.0);
        if (gap > passing * share_left + rest_gap) continue;
        const double share =
            (gap + (edge.one_way() ? std::min(one_way_shove, rider.deepest) : rider.deepest)) / passing;
        if (share >= free_share) continue;
        free_share = share;
        stride.meets = edge.frame;
    }
    if (free_share < share_left && strides < most_strides) stride.end = frames.share + free_share;
    return stride;
}

}  // namespace apsis
