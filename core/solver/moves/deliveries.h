#pragma once

#include "core/solver/moves/errand.h"

/// Each returns whether the prop has come to its place.
namespace apsis {

/// Walks to a prop and takes it, carries it over what is in the way, and sets it down so that it stays.
bool carry_to_place(MoveRunner& runner, const Delivery& delivery);

/// Gets behind a prop and pushes it, again after each fall. It stops short of any other prop that is on the way.
bool push_to_place(MoveRunner& runner, const Delivery& delivery);

/// Sets down whatever is held.
void put_aside(MoveRunner& runner);

}  // namespace apsis
