#pragma once

#include <string>
#include <vector>

#include "core/sim/compiled_level.h"

namespace apsis {

/// What a level asks of the player. Each index is a place in the CompiledLevel's landmarks.
struct Objectives {
    explicit Objectives(const CompiledLevel& compiled);

    std::vector<int> goals;
    std::vector<int> pickups;
    std::vector<int> power_ups;
    bool pickups_may_help = false;    ///< Some goal opens only once every pickup is taken.
    bool pickups_are_needed = false;  ///< Every goal does, and there is a goal.
};

/// Whether it is a pickup or an enemy.
inline bool is_key(const Switch& giver) {
    return giver.landmark >= 0 || giver.enemy >= 0;
}

/// Whether an event works its entity: it presses a button or a trigger, takes a pickup, kills an enemy, sets a
/// checkpoint or sends the player from a pad.
bool works(const Event& event);
/// Whether the state's last tick did so to an entity of its CompiledLevel.
bool has_just_worked(const State& state, const Entity& entity);

/// The landmark must be a power-up.
const Grants& grants_at(const CompiledLevel& compiled, int landmark);

/// Its name or its id in quotes; or if it has only a random id, its place, as in `at 400, -3`.
std::string label_for(const Entity& entity);
/// Its kind and that, as in `button "plate"`.
std::string noun_for(const Entity& entity);

/// An entity's name or id, and where it is, for a sentence that tells what is in the way.
std::string mention_of(const Entity& entity);

}  // namespace apsis
