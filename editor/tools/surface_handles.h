#pragma once

#include "editor/tools/handles.h"

namespace apsis {

/// An arrow along the top of a conveyor, whose length is its speed.
void add_conveyor_handles(Handles& handles, const Entity& entity, const Settings& settings, double pixel);
/// Whether it is water that is a circle. That has a radius to drag, in place of a box's handles.
bool is_circle_of_water(const Entity& entity);
Handle sea_level_handle(const Entity& entity);

}  // namespace apsis
