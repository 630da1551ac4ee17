#pragma once

#include <optional>
#include <string>
#include <vector>

#include "apsis/input.h"
#include "core/base/result.h"
#include "core/level/level.h"
#include "core/runtime/game_command.h"

namespace apsis {

struct HeldInput {
    int ticks = 0;
    Input input;
    bool operator==(const HeldInput&) const = default;
};

struct TrailPoint {
    int tick = 0;
    Vec2 position;
    bool operator==(const TrailPoint&) const = default;
};

/// The inputs of a run and, if it was recorded, enough to tell when it has gone stale.
struct Replay {
    static constexpr int max_ticks = 100'000'000;
    /// The most that is played without being asked for by name, or is shown.
    static constexpr int an_hour = 216'000;

    std::vector<HeldInput> inputs;
    std::optional<Vec2> start;  ///< Where the player starts, if not at the spawn.
    int simulation = 0;         ///< The simulation's version; 0 if not recorded.
    std::string level_hash;
    std::vector<TrailPoint> trail;
    std::vector<std::string> warnings;   ///< From reading. They are not saved.
    std::vector<TimedCommand> commands;  ///< A game's, in order.

    bool operator==(const Replay&) const = default;

    /// Adds one tick.
    void append(const Input& input);
    int ticks() const;
    /// One input for each tick from `first` up to `last`. Tick 0's leads from the start to tick 1.
    std::vector<Input> between(int first, int last) const;
    /// Keeps only the first ticks, and the commands that lead to them.
    void truncate(int kept);
};

Result<Replay> load_replay(const std::string& path);
Result<Replay> read_replay(std::string bytes, const std::string& name);
std::string write_replay(const Replay& replay);

/// Tells levels apart by their content, wherever their files lie: a level and its bundle have the same hash.
std::string level_hash(const Level& level);

}  // namespace apsis
