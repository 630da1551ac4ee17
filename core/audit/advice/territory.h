#pragma once

#include <unordered_set>
#include <vector>

#include "core/audit/advice/expedition.h"

namespace apsis::advising {

/// Something that the player has yet to get to.
struct Want {
    const Entity* entity = nullptr;
    TargetPlace place;
    bool is_needed = false;  ///< A goal, or a pickup that the goal needs. Any other only might help.
    double distance = 0;     ///< From the nearest stand, round the ground.
};

/// Where an expedition that found no route has had the player, and what that leaves out. Where each pickup that counts
/// has been taken in some run, only the runs that took the most are heeded: what stops those is what needs mending.
class Territory {
public:
    explicit Territory(Expedition& expedition);

    Expedition& expedition() const { return expedition_; }
    const CompiledLevel& compiled() const { return expedition_.compiled(); }
    const State& state_of(NodeIndex node) const { return expedition_.tree()[node].state; }

    /// Nodes in which ground, a ladder or water bears the player: for each spot, the one that is best equipped.
    const std::vector<NodeIndex>& stands() const { return stands_; }
    /// There must be some stand.
    NodeIndex stand_nearest(const TargetPlace& place) const;
    /// Whether a run has taken enough to count.
    bool heeds(const State& state) const { return prizes_in(state) >= least_prizes_; }
    /// Whether the player has stood near a point of that frame's ground, at rest. Several threads may ask at once.
    bool covers(FrameIndex frame, Vec2 point) const;

    const std::vector<Want>& wants() const { return wants_; }
    /// Round the ground, as the level starts.
    double distance_to(const Want& want, const TargetPlace& from) const;
    /// Whether the player has got one of the wants of another version of the level, or has come nearer to one.
    bool is_beyond(const std::vector<Want>& earlier) const;

private:
    int prizes_in(const State& state) const;
    void choose_stands();
    void list_wants(const State* best_run);
    void add_nearest_wants(std::vector<Want> wants);

    Expedition& expedition_;
    std::vector<int> prizes_;  ///< The landmarks of the pickups that a goal needs or a wire starts at.
    int least_prizes_ = 0;
    std::vector<NodeIndex> stands_;
    std::unordered_set<std::uint64_t> footprints_;  ///< Of the best runs.
    std::vector<Want> wants_;
};

/// The point under the player.
Vec2 sole_of(const State& state);

}  // namespace apsis::advising
