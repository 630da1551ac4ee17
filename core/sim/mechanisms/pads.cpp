#include "core/sim/mechanisms/pads.h"

#include "core/sim/tick.h"

namespace apsis {
namespace {

/// The face is taken to lie this many px out, so that a pad flush with the floor is met before the floor.
constexpr double face_lift = 0.6;
/// Slower than this, in px/s, a body settles on a pad and does not bounce for ever.
constexpr double least_impact = 20;

std::optional<double> share_to_face(const TurnedBox& pad, const Capsule& body, Vec2 move) {
    const Vec2 up = pad.pose.up();
    if (dot(move, up) > -least_impact * tick_seconds) return std::nullopt;
    const auto corners = pad.corners();
    const Edge face{{corners[0] + up * face_lift, corners[1] + up * face_lift}, 0, up};
    const std::optional<Hit> hit = sweep_edge(body, move, face);
    return hit ? std::optional(hit->share) : std::nullopt;
}

/// How far along its move a body that rests on the ground first overlaps a launch pad.
std::optional<double> share_to_walk_on(const TurnedBox& box, const Pad& pad, const Capsule& body, Vec2 move) {
    const bool is_launched_already = dot(move, box.pose.up()) >= pad.speed * tick_seconds / 2;
    if (pad.mode != PadMode::launch || is_launched_already) return std::nullopt;
    const TurnedBox lifted{box.pose, box.half + Vec2{0, face_lift}};
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        if (overlaps(body.moved(move * share), lifted)) return share;
    }
    return std::nullopt;
}

}  // namespace

std::optional<PadEntry> enter_pad(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& body,
                                  Vec2 move, bool resting) {
    if (compiled.pads.empty()) return std::nullopt;
    constexpr double margin = 1;  // In px: more than a face is lifted.
    const double reach = length(move) + body.half_axis + body.radius + margin;
    std::optional<PadEntry> first;
    compiled.pad_index.query(Box::around(body.centre, reach), [&](int index) {
        if (dynamic.pads_off[index]) return;
        const TurnedBox& box = compiled.pads[index].box;
        const Pad& pad = *compiled.pads[index].entity->as<Pad>();
        std::optional<double> share = share_to_face(box, body, move);
        if (!share && resting) share = share_to_walk_on(box, pad, body, move);
        if (!share) return;
        const bool is_sooner = !first || std::pair(*share, index) < std::pair(first->share, first->pad);
        if (is_sooner) first = {index, *share};
    });
    if (!first) return std::nullopt;
    const bool ground_is_in_the_way =
        compiled.ground_near(dynamic, body.centre, reach).sweep(body, move * first->share).has_value();
    return ground_is_in_the_way ? std::nullopt : first;
}

PadExit leave_pad(const CompiledLevel& compiled, const PadEntry& entry, const Capsule& body, Vec2 impact) {
    const Pad& pad = *compiled.pads[entry.pad].entity->as<Pad>();
    const Vec2 up = compiled.pads[entry.pad].box.pose.up();
    if (pad.mode == PadMode::bounce) return {body.centre, impact - up * (2 * std::min(dot(impact, up), 0.0))};
    if (pad.mode == PadMode::launch) return {body.centre, without(impact, up) + up * pad.speed};

    const TurnedBox& target = compiled.pads[index_of(compiled.pads, pad.target)].box;
    const Vec2 out = target.pose.up();
    const double depth = body.radius + body.half_axis * std::abs(dot(body.up, out));
    return {target.pose.position + out * (target.half.y + face_lift + depth + 2 * skin), out * length(impact), true};
}

}  // namespace apsis
