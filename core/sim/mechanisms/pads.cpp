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

/// A game may have removed the pad that it teleports to.
bool leads_nowhere(const CompiledLevel& compiled, const Pad& pad) {
    return pad.mode == PadMode::teleport && index_of(compiled.pads, pad.target) < 0;
}

}  // namespace

std::optional<PadEntry> enter_pad(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& body,
                                  Vec2 move, FrameIndex frame, bool resting) {
    if (compiled.pads.empty()) return std::nullopt;
    constexpr double margin = 1;  // In px: more than a face is lifted.
    const Frames& frames = dynamic.frames;
    const auto move_past = [&](FrameIndex other) {
        return other == frame ? move : move + frames.converted({}, frame, other, body.centre) * tick_seconds;
    };
    const auto reach_past = [&](FrameIndex other) {
        return length(move_past(other)) + body.half_axis + body.radius + margin;
    };
    double reach = reach_past(no_frame);
    compiled.pad_index.query_frames(Box::around(body.centre, reach),
                                    [&](FrameIndex other) { reach = std::max(reach, reach_past(other)); });

    std::optional<PadEntry> first;
    compiled.pad_index.query(frames, Box::around(body.centre, reach), [&](int index) {
        if (dynamic.pads_off[index]) return;
        const Landmark& pad = compiled.pads[index];
        const TurnedBox box = pad.box(frames);
        const Vec2 past_pad = move_past(pad.frame);
        std::optional<double> share = share_to_face(box, body, past_pad);
        if (!share && resting) share = share_to_walk_on(box, *pad.entity->as<Pad>(), body, past_pad);
        if (!share || leads_nowhere(compiled, *pad.entity->as<Pad>())) return;
        const bool is_sooner = !first || std::pair(*share, index) < std::pair(first->share, first->pad);
        if (is_sooner) first = {index, *share, past_pad * *share};
    });
    if (!first) return std::nullopt;
    const bool ground_is_in_the_way =
        compiled.ground_near(dynamic, body.centre, reach).sweep(body, first->travel).has_value();
    return ground_is_in_the_way ? std::nullopt : first;
}

PadExit leave_pad(const CompiledLevel& compiled, const Frames& frames, const PadEntry& entry, const Capsule& body,
                  Vec2 impact, FrameIndex frame) {
    const Landmark& entered = compiled.pads[entry.pad];
    const Pad& pad = *entered.entity->as<Pad>();
    const Vec2 up = entered.box(frames).pose.up();
    const Vec2 met = frames.converted(impact, frame, entered.frame, body.centre);
    if (pad.mode == PadMode::bounce) return {body.centre, met - up * (2 * std::min(dot(met, up), 0.0)), entered.frame};
    if (pad.mode == PadMode::launch) return {body.centre, without(met, up) + up * pad.speed, entered.frame};

    const Landmark& target = compiled.pads[index_of(compiled.pads, pad.target)];
    const TurnedBox box = target.box(frames);
    const Vec2 out = box.pose.up();
    const double depth = body.radius + body.half_axis * std::abs(dot(body.up, out));
    return {box.pose.position + out * (box.half.y + face_lift + depth + 2 * rest_gap), out * length(met), target.frame,
            true};
}

Event pad_event(const CompiledLevel& compiled, const PadEntry& entry, const PadExit& exit, const Entity* prop) {
    return {.type = exit.teleported ? EventType::teleported : EventType::bounced,
            .entity = compiled.pads[entry.pad].entity,
            .prop = prop,
            .position = exit.position,
            .normal = normalized(exit.velocity),
            .strength = length(exit.velocity)};
}

}  // namespace apsis
