#pragma once

#include <set>

#include "core/level/motion/frame_tree.h"

namespace apsis {

/// Where a level's things are at any moment of a run in which the player does nothing. It needs no simulation, and the
/// level may be faulty. Props, enemies and the spawn go with their parents, and nothing stalls.
class Forecast {
public:
    /// What is taken to happen to the targets of wires.
    enum class Wires { as_they_start, all_on };

    Forecast() = default;
    explicit Forecast(const Level& level, Wires wires = Wires::as_they_start);

    const FrameTree& tree() const { return tree_; }
    /// All that is carried, and the platforms and doors that go by themselves, in order of id.
    const std::vector<const Entity*>& moving() const { return moving_; }

    /// Whether an entity follows its own timetable from the start.
    bool runs(const Entity& entity) const;

    /// Beside the tree's frames.
    std::vector<Shift> shifts_at(double seconds) const;
    /// Of one entity, with a platform's or a door's own slide. `shifts` are those of the same moment.
    Shift shift_of(const Entity& entity, const std::vector<Shift>& shifts, double seconds) const;

    /// The level with each position and angle as it is at that moment. It is for showing and picking: paths and phases
    /// are left as they are, so it does not play on from there.
    Level posed(double seconds) const;

private:
    Level level_;
    FrameTree tree_;
    std::set<std::string> wired_;
    std::set<std::string> switched_on_;
    std::vector<bool> frames_run_;
    std::unordered_map<const Entity*, Timetable> slides_;  ///< Of each platform and door that runs.
    std::vector<const Entity*> moving_;
};

}  // namespace apsis
