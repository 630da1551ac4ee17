#pragma once

#include "core/runtime/level_changes.h"
#include "core/sim/game/orders.h"
#include "core/sim/members/state_members.h"

/// The tables of what only saving goes into.
namespace apsis::members {

// One member to a line.
// clang-format off

template <>
inline constexpr auto table<Pose> = std::tuple{
    member("position", &Pose::position),
    member("turn", &Pose::turn),
};

template <>
inline constexpr auto table<Shift> = std::tuple{
    member("pose", &Shift::pose),
    member("degrees", &Shift::degrees),
};

template <>
inline constexpr auto table<Frames::Move> = std::tuple{
    member("before", &Frames::Move::before),
    member("after", &Frames::Move::after),
};

template <>
inline constexpr auto table<Orders> = std::tuple{
    member("signals", &Orders::signals),
    member("switched", &Orders::switched),
    member("own_ids", &Orders::own_ids),
    member("own_types", &Orders::own_types),
    member("own_kinds", &Orders::own_kinds),
    member("tuning", &Orders::tuning),
};

template <>
inline constexpr auto table<LevelChanges> = std::tuple{
    member("added", &LevelChanges::added),
    member("prefab_names", &LevelChanges::prefab_names),
    member("removed", &LevelChanges::removed),
    member("shelved", &LevelChanges::shelved),
    member("clocked_movers", &LevelChanges::clocked_movers),
    member("spawn_count", &LevelChanges::spawn_count),
};

// clang-format on

}  // namespace apsis::members
