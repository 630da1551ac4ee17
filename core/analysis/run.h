#pragma once

#include <functional>

#include "core/analysis/replay.h"
#include "core/check/problem.h"
#include "core/sim/game/changed_level.h"
#include "core/sim/step.h"

namespace apsis {

struct RunResult {
    State state;  ///< The last. Its events point into the CompiledLevel.
    Hash hash;    ///< Of every state.
    /// The first tick of the replay's trail at which the player was somewhere else.
    std::optional<int> parted_at;
    std::string refusal;  ///< Why the first of the replay's commands that could not be done was not.
};

/// Plays the replay to its end or until the level is won. With `ticks`, it plays that many instead, with no input past
/// the replay's end. `watch` sees each state, from tick 0. `should_stop` is asked now and then, and ends the run early.
/// If the replay has commands, a state may be of a changed level; see `level_in`.
RunResult run_replay(const CompiledLevel& compiled, const Replay& replay, std::optional<int> ticks = std::nullopt,
                     const std::function<void(const State&)>& watch = {},
                     const std::function<bool()>& should_stop = {});

/// Call after each tick of a run that is being recorded.
void add_to_trail(std::vector<TrailPoint>& trail, const State& state);

/// The replay as a recording of itself on this level: with the simulation's version, the level's hash and a trail.
Replay recorded(const CompiledLevel& compiled, Replay replay);

/// Where a level keeps its own replay: `NAME.replay.json`, beside it.
std::string replay_path_of(const std::string& level_path);

/// A warning if the recording beside a level that has no errors does not win. It says where the run parts from it.
std::optional<Problem> check_own_replay(const Level& level, const std::string& level_path,
                                        const std::function<bool()>& should_stop = {});

}  // namespace apsis
