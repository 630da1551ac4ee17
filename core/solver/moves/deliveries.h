#pragma once

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// A prop, and where it is to be left.
struct Delivery {
    PropIndex prop = no_prop;
    TargetPlace ground;     ///< The middle of a button's top, or the foot of a ledge.
    double half_width = 0;  ///< How far to either side of that it may lie, in px.
    int props_wanted = 1;   ///< There, in all. They go side by side as far as there is room, and then on top.
};

/// Whether the player can take a prop and hold it overhead. Any other must be pushed.
bool can_carry(const Player& tuning, const Prop& prop);

/// Walks to a prop and takes it, carries it over what is in the way, and sets it down so that it stays. This and the
/// next return whether the prop has come to its place.
bool carry_to_place(MoveRunner& runner, const Delivery& delivery);

/// Gets behind a prop and pushes it, again after each fall. It stops short of any other prop that is on the way.
bool push_to_place(MoveRunner& runner, const Delivery& delivery);

/// Sets down whatever is held.
void put_aside(MoveRunner& runner);

}  // namespace apsis
