#include "core/playtest/track.h"

#include <algorithm>

namespace apsis::playtest {
namespace {

/// In px. A file holds whole px, which alone can put a point 0.71 px out.
constexpr double parting_distance = 2;

bool is_named(const Frame* frame, const FrameName& name) {
    if (!frame) return name.id.empty();
    return frame->sort == name.sort && frame->entity->id == name.id;
}

Spot spot_on(const Leg& leg, std::size_t point) {
    return {.tick = leg.tick_of(point), .at = leg.points[point], .carrier = leg.carrier, .at_rest = leg.points[point]};
}

/// How many of their first points agree.
std::size_t points_in_common(const Leg& leg, const Leg& other) {
    const std::size_t most = std::min(leg.points.size(), other.points.size());
    for (std::size_t i = 0; i < most; ++i) {
        const bool is_same_tick = leg.tick_of(i) == other.tick_of(i);
        if (!is_same_tick || distance(leg.points[i], other.points[i]) > parting_distance) return i;
    }
    return most;
}

}  // namespace

int Leg::tick_of(std::size_t point) const {
    return std::min(first_tick + static_cast<int>(point) * ticks_between_points, last_tick);
}

std::size_t Leg::points_needed() const {
    return 1 + static_cast<std::size_t>(last_tick - first_tick + ticks_between_points - 1) / ticks_between_points;
}

void Track::add(const CompiledLevel& compiled, const State& state) {
    bool has_leapt = false;
    for (const Event& event : state.events) {
        if (event.prop || !moves_at_once(event.type)) continue;
        has_leapt = true;
        if (event.type != EventType::died) continue;
        // By the end of its tick, the player is back at its checkpoint.
        deaths.push_back(end);
        deaths.back().type = EventType::died;
    }

    const FrameIndex index = state.player.carrier;
    const Frame* carrier = index == no_frame ? nullptr : &compiled.frame_tree.frames()[index];
    if (legs.empty() || has_leapt || !is_named(carrier, legs.back().carrier)) {
        end.carrier = carrier ? name_of(*carrier) : FrameName{};
        legs.push_back({.first_tick = state.tick, .carrier = end.carrier, .follows_leap = has_leapt});
    }
    end.tick = state.tick;
    end.at = state.player.body.centre;
    end.at_rest = carrier ? state.dynamic.frames.unmoved(index, end.at) : end.at;

    Leg& leg = legs.back();
    leg.last_tick = state.tick;
    leg.points.resize(leg.points_needed());
    leg.points.back() = end.at_rest;
}

Spot spot_at(const Track& track, int tick) {
    tick = std::clamp(tick, 0, track.end.tick);
    const Leg& leg = *std::prev(std::ranges::upper_bound(track.legs, tick, {}, &Leg::first_tick));
    const auto before = static_cast<std::size_t>((tick - leg.first_tick) / Leg::ticks_between_points);
    Spot spot = spot_on(leg, before);
    if (spot.tick == tick) return spot;
    const double share = static_cast<double>(tick - spot.tick) / (leg.tick_of(before + 1) - spot.tick);
    spot.tick = tick;
    spot.at = spot.at_rest = lerp(leg.points[before], leg.points[before + 1], share);
    return spot;
}

std::optional<Spot> parting_of(const Track& track, const Track& other) {
    Spot last_in_common = spot_on(track.legs.front(), 0);
    for (std::size_t i = 0; i < std::min(track.legs.size(), other.legs.size()); ++i) {
        const Leg& leg = track.legs[i];
        const std::size_t common = points_in_common(leg, other.legs[i]);
        if (common > 0) last_in_common = spot_on(leg, common - 1);
        if (common < std::max(leg.points.size(), other.legs[i].points.size())) return last_in_common;
    }
    if (track.legs.size() != other.legs.size()) return last_in_common;
    return std::nullopt;
}

PosedTrail posed_track(const Track& track, const FramePoses& poses) {
    PosedTrail posed;
    for (const Leg& leg : track.legs) {
        Points stretch = leg.points;
        const Shift* shift = poses.find(leg.carrier);
        if (shift) std::ranges::transform(stretch, stretch.begin(), [&](Vec2 point) { return shift->moved(point); });
        if (!posed.stretches.empty() && !leg.follows_leap)
            posed.handovers.push_back({posed.stretches.back().back(), stretch.front()});
        posed.stretches.push_back(std::move(stretch));
    }
    return posed;
}

}  // namespace apsis::playtest
