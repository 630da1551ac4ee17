#include "core/sim/surfaces/ladders.h"

namespace apsis {

const Landmark* ladder_at(const CompiledLevel& compiled, const Frames& frames, Vec2 point) {
    const Landmark* found = nullptr;
    compiled.ladder_index.query(frames, Box::around(point, 0), [&](int index) {
        if (compiled.ladders[index].box(frames).contains(point)) found = &compiled.ladders[index];
    });
    return found;
}

Vec2 side_toward(const TurnedBox& box, Vec2 way) {
    const Vec2 own = unrotated(way, box.pose.turn);
    if (std::abs(own.x) > std::abs(own.y)) return box.pose.turn * std::copysign(1, own.x);
    return right_of(box.pose.turn) * std::copysign(1, own.y);
}

std::optional<Edge> top_of_ladder(const CompiledLevel& compiled, const Landmark& ladder) {
    constexpr double widest_seam = 1;  // In px. A ladder that starts this near above another goes on from it.
    const TurnedBox& box = ladder.rest;
    const Vec2 up = side_toward(box, normalized(-compiled.gravity.at(box.pose.position).source_pull, box.pose.up()));
    const auto half_along = [&](Vec2 side) { return length(scaled(unrotated(side, box.pose.turn), box.half)); };
    const Vec2 middle = box.pose.position + up * half_along(up);
    if (ladder_at(compiled, {}, middle + up * widest_seam)) return std::nullopt;
    const Vec2 to_end = right_of(up) * half_along(right_of(up));
    return Edge{.line = {middle - to_end, middle + to_end}, .one_way_up = up, .frame = ladder.frame};
}

}  // namespace apsis
