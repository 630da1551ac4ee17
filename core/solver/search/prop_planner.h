#pragma once

#include <optional>
#include <vector>

#include "core/solver/moves/errand.h"
#include "core/solver/search/guide.h"

namespace apsis {

/// A prop that has yet to be brought to a button.
struct PropJob {
    int button = 0;  ///< A place in the CompiledLevel's switches.
    PropIndex prop = no_prop;
    int props_wanted = 1;  ///< On the button, in all.
    double way = 0;        ///< How far the prop has to go, in px.
    int hindrances = 0;    ///< The shut doors on that way, and the other props if it must be pushed.
};

/// Which props are to weigh down which buttons, as things lie.
struct PropPlan {
    /// Each button counts by the share of its mass that is yet to come, and once more if there is no prop for it.
    double buttons_left = 0;
    std::vector<PropJob> jobs;     ///< At most one for each button, in the buttons' order.
    std::vector<PropIndex> spare;  ///< Those that no button needs.
    std::vector<PropIndex> loose;  ///< Those, and those that are yet to be brought to their buttons.
    std::vector<PropIndex> all;    ///< In a level with very many, only the nearest.
};

/// Plans with the props of one level. It only orders the search, so a plan need not be possible.
class PropPlanner {
public:
    /// The buttons are places in the CompiledLevel's switches, in order.
    PropPlanner(Guide& guide, std::vector<int> buttons)
        : compiled_(guide.compiled), distances_(guide.distances), buttons_(std::move(buttons)) {}

    const std::vector<int>& buttons() const { return buttons_; }

    /// It is good until the next call.
    const PropPlan& plan_for(const State& state);

    /// The plan's job for the button, or else for the next that has one. One that is hindered comes last.
    std::optional<PropJob> job_from(const State& state, int button);
    /// The plan's job for the button, or else the easiest with any prop, wherever that is needed.
    std::optional<PropJob> job_at(const State& state, int button);
    /// The same job with another of the loose props: that with the `rank`th shortest way, counted round and round.
    PropJob with_other_prop(const State& state, const PropJob& job, int rank);

    /// In px: how much walking, carrying or pushing is left of a job.
    double distance_of(const State& state, const PropJob& job) const;
    Delivery delivery_of(const PropJob& job) const;

private:
    void make_plan(const State& state);
    /// Adds its job to the plan, and counts it.
    void note_button(const State& state, int button, const std::vector<PropIndex>& assigned,
                     const std::vector<PropIndex>& lying);
    PropJob job_with(const State& state, int button, PropIndex prop, int props_wanted);
    double way_of(const State& state, const PropJob& job);
    /// For choosing among the props.
    double cost_of(const State& state, const PropJob& job);
    Vec2 button_place(const State& state, int button) const;
    int doors_between(Vec2 from, Vec2 to) const;
    /// Whether the prop must be pushed, and a wall leaves no room to get behind it.
    bool is_cornered(const State& state, const PropJob& job) const;
    bool is_out_of_reach(const State& state, const PropJob& job) const;

    const CompiledLevel& compiled_;
    Distances& distances_;
    std::vector<int> buttons_;

    // Of the last plan. Most moves leave the props alone, so it is often asked for again.
    std::optional<std::uint64_t> planned_for_;
    PropPlan plan_;
    std::vector<Segment> shut_doors_;
};

/// The first plans for all the buttons that are to be weighed down. There may be too few props for all, or some may be
/// decoys, so each of the others plans for those that one wire needs together.
std::vector<PropPlanner> prop_planners(Guide& guide);

/// Where the player's centre is when it presses a switch: standing on a button, or in a trigger or a pickup.
TargetPlace pressing_place(const Switch& button, const Player& player);

}  // namespace apsis
