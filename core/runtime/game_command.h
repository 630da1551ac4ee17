#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "apsis/input.h"
#include "core/format/json.h"

namespace apsis {

/// Each is a method of Simulation, whose comments say what it does.
enum class Deed {
    set_position,
    set_velocity,
    push,
    tune,
    set_health,
    hurt,
    kill,
    respawn,
    set_signal,
    set_on,
    spawn,
    spawn_type,
    spawn_prefab,
    remove,
    take_over,
    take_over_kind,
    take_over_type,
    collect,
    win,
    add_walker,
    steer
};

constexpr std::array<std::string_view, 21> deed_names{
    "set_position", "set_velocity",   "push",           "tune",    "set_health", "hurt",         "kill",
    "respawn",      "set_signal",     "set_on",         "spawn",   "spawn_type", "spawn_prefab", "remove",
    "take_over",    "take_over_kind", "take_over_type", "collect", "win",        "add_walker",   "steer"};

/// What a game does to a run between two ticks. A deed uses only the members that it needs.
struct GameCommand {
    Deed deed = Deed::set_position;
    std::string id;     ///< Of the entity that it is done to; empty for the player.
    std::string name;   ///< Of a kind, a type or a prefab.
    Vec2 vector;        ///< A position or a velocity.
    double amount = 0;  ///< Of hit points.
    double most = 0;
    double seconds = 0;
    std::optional<bool> on;
    Input input;
    std::string fields;  ///< A JSON object, or empty.

    bool operator==(const GameCommand&) const = default;
};

/// What has come of a command that could be done.
struct Obeyed {
    bool has_changed = true;  ///< False if things were so already, so that a replay has no need of the command.
    std::string spawned;      ///< The id of what it has made.
};

struct TimedCommand {
    int tick = 0;  ///< It comes before the step from this tick.
    GameCommand command;

    bool operator==(const TimedCommand&) const = default;
};

/// It throws a BadValue for one that it cannot use, as a run would go wrong without it.
TimedCommand read_command(const Json& object);
std::string write_command(const TimedCommand& timed);

}  // namespace apsis
