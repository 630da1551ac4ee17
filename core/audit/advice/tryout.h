#pragma once

#include <memory>
#include <optional>

#include "core/audit/advice/obstacles.h"
#include "core/audit/advice/remedy.h"

namespace apsis::advising {

/// Tries an obstacle with one amount of a remedy after another. Each try starts from the same state, just before the
/// obstacle, which is carried over to the changed level.
class Tryout {
public:
    /// The territory's level has the amount `made` already.
    Tryout(const Territory& territory, const Obstacle& obstacle, const Remedy& remedy, int made, Budget& budget);

    /// By the last route that crossed, or else by a small search.
    bool crosses_with(int amount);
    /// By that route, with one of its inputs held a little longer or shorter. It finds timings that a search is too
    /// coarse for.
    bool crosses_by_nudging(int amount);

    /// The last that crossed, from the spawn.
    Replay whole_route() const;

private:
    /// One amount, made ready to play.
    struct Take {
        CompiledLevel compiled;
        State start;
        Quest quest;
        int wait_ticks = 0;  ///< For which the player has stood still to come to that start.
    };

    /// A node on the way to a stand that leaves room for a run-up.
    NodeIndex start_before(NodeIndex stand) const;
    /// Null if so much would spoil the level.
    std::unique_ptr<Take> take_with(int amount);
    /// Puts the start off until shortly before the platform that is to be landed on comes nearest.
    void wait_for_platform(Take& take);
    Quest quest_on(const CompiledLevel& compiled, int amount) const;
    /// `swept` is where the change has taken the landing.
    bool has_landed(const State& state, const Segment& swept) const;
    // Each keeps its route if that crosses.
    bool plays(const Take& take, const Replay& route);
    bool searches(const Take& take);

    std::int64_t steps_for_a_search(const Take& take) const;

    const Territory& territory_;
    const Obstacle& obstacle_;
    const Remedy& remedy_;
    const int made_;
    Budget& budget_;
    NodeIndex start_ = no_node;
    int last_wait_ticks_ = 0;  ///< Before the last route.
    Replay run_up_;            ///< From the start to the stand.
    Replay last_route_;        ///< From the start.
};

}  // namespace apsis::advising
