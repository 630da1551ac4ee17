#include "core/solver/visits.h"

#include <algorithm>

#include "core/sim/surfaces/ladders.h"
#include "core/solver/grid_cell.h"
#include "core/solver/objectives.h"

namespace apsis {
namespace {

/// In px. A running player crosses one in two ticks, and so leaves no gaps.
constexpr double footprint_size = 8;

std::vector<Visits::Approach> approaches_to(const CompiledLevel& compiled, const std::vector<int>& landmarks) {
    constexpr std::size_t most_targets = 16;  // Each is measured in every tick.
    std::vector<Visits::Approach> approaches;
    for (const int landmark : landmarks) {
        if (approaches.size() == most_targets) break;
        approaches.push_back({&compiled.landmarks[landmark], compiled.spawn.position});
    }
    return approaches;
}

void update_approaches(std::vector<Visits::Approach>& approaches, const State& state) {
    for (Visits::Approach& approach : approaches) {
        const Vec2 position = state.dynamic.frames.unmoved(approach.target->frame, state.player.body.centre);
        const double away = approach.target->rest.distance_to(position);
        if (away < approach.distance) approach = {approach.target, position, away};
    }
}

void keep_nearer(std::vector<Visits::Approach>& approaches, const std::vector<Visits::Approach>& others) {
    for (std::size_t i = 0; i < approaches.size(); ++i) {
        if (others[i].distance < approaches[i].distance) approaches[i] = others[i];
    }
}

}  // namespace

Visits::Visits(const CompiledLevel& compiled, bool maps_ground) : compiled_(compiled), maps_ground_(maps_ground) {
    const Objectives objectives(compiled);
    goals_ = approaches_to(compiled, objectives.goals);
    if (objectives.pickups_are_needed) needed_pickups_ = approaches_to(compiled, objectives.pickups);
}

void Visits::note(const State& state) {
    const PlayerState& player = state.player;
    // A fall into a pit may pass near the goal, but is no place that the player has got to.
    const bool is_falling = !player.is_held_up() && player.weight != 0 && dot(player.velocity, player.body.up) < 0;
    if (!is_falling) {
        update_approaches(goals_, state);
        update_approaches(needed_pickups_, state);
    }
    for (const Event& event : state.events) {
        if (works(event)) touched_.insert(event.entity);
    }
    if (!maps_ground_) return;
    if (player.support) {
        const FrameIndex frame = player.support->frame;
        const Vec2 at_rest = state.dynamic.frames.unmoved(frame, player.support->point);
        footprints_[frame].insert(GridCell::at(at_rest, footprint_size).key());
    }
    if (player.on_ladder()) ladders_climbed_.insert(ladder_at(compiled_, state.dynamic.frames, player.body.centre));
}

void Visits::add(const Visits& other) {
    keep_nearer(goals_, other.goals_);
    keep_nearer(needed_pickups_, other.needed_pickups_);
    touched_.insert(other.touched_.begin(), other.touched_.end());
    for (const auto& [frame, cells] : other.footprints_) footprints_[frame].insert(cells.begin(), cells.end());
    ladders_climbed_.insert(other.ladders_climbed_.begin(), other.ladders_climbed_.end());
}

Visits::Approach Visits::nearest() const {
    for (const Approach& pickup : needed_pickups_) {
        if (!has_touched(*pickup.target->entity)) return pickup;
    }
    if (goals_.empty()) return {nullptr, compiled_.spawn.position, 0};
    return std::ranges::min(goals_, {}, &Approach::distance);
}

bool Visits::has_climbed_at(Vec2 point) const {
    const Landmark* ladder = ladder_at(compiled_, {}, point);
    return ladder && ladders_climbed_.contains(ladder);
}

bool Visits::has_stood_near(FrameIndex frame, Vec2 point) const {
    const auto on_frame = footprints_.find(frame);
    if (on_frame == footprints_.end()) return false;
    const GridCell middle = GridCell::at(point, footprint_size);
    for (const int across : {-1, 0, 1}) {
        for (const int down : {-1, 0, 1}) {
            const GridCell cell{middle.column + across, middle.row + down};
            if (on_frame->second.contains(cell.key())) return true;
        }
    }
    return false;
}

}  // namespace apsis
