#include "core/analysis/posed_trail.h"

#include <algorithm>

namespace apsis {
namespace {

/// Gathers a trail's points into stretches.
class StretchMaker {
public:
    explicit StretchMaker(double shortest_segment) : shortest_segment_(shortest_segment) {}

    /// `carrier` is null for the world.
    void add(Vec2 point, const Shift* carrier) {
        if (carrier != carrier_ && !stretch_.empty()) {
            posed_.handovers.push_back({last_, point});
            end_stretch();
        }
        carrier_ = carrier;
        last_ = point;
        if (stretch_.empty() || distance(stretch_.back(), point) > shortest_segment_) stretch_.push_back(point);
    }

    void end_stretch() {
        if (stretch_.empty()) return;
        if (stretch_.back() != last_) stretch_.push_back(last_);
        posed_.stretches.push_back(std::exchange(stretch_, {}));
    }

    PosedTrail finish() {
        end_stretch();
        return std::move(posed_);
    }

private:
    double shortest_segment_;
    PosedTrail posed_;
    Points stretch_;
    Vec2 last_;
    const Shift* carrier_ = nullptr;
};

}  // namespace

const Shift* FramePoses::find(const FrameName& name) const {
    if (name.id.empty()) return nullptr;
    const auto [entry, is_new] = found_.try_emplace(name);
    if (is_new) {
        const auto has_name = [&](const Frame& frame) {
            return frame.sort == name.sort && frame.entity->id == name.id;
        };
        entry->second = static_cast<int>(std::ranges::find_if(frames_, has_name) - frames_.begin());
    }
    return entry->second < std::ssize(shifts_) ? &shifts_[entry->second] : nullptr;
}

Vec2 FramePoses::place_of(const Trail::Mark& mark) const {
    const Shift* shift = find(mark.carrier);
    return shift ? shift->moved(mark.at_rest) : mark.at;
}

PosedTrail posed_trail(const Trail& trail, const FramePoses& poses, double shortest_segment) {
    StretchMaker maker(shortest_segment);
    auto mark = trail.marks.begin();
    auto ride = trail.rides.begin();
    const Shift* carrier = nullptr;
    for (int tick = 0; tick <= trail.last_tick(); ++tick) {
        for (; mark != trail.marks.end() && mark->tick == tick; ++mark) {
            if (moves_at_once(mark->type)) maker.end_stretch();
        }
        if (ride != trail.rides.end() && tick == ride->end_tick()) {
            ++ride;
            carrier = nullptr;
        }
        if (ride != trail.rides.end() && tick == ride->first_tick) carrier = poses.find(ride->carrier);
        maker.add(carrier ? carrier->moved(ride->at_rest[tick - ride->first_tick]) : trail.positions[tick], carrier);
    }
    return maker.finish();
}

}  // namespace apsis
