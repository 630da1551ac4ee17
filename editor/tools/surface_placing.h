#pragma once

#include "editor/tools/placing.h"

/// What the tools on the palette's further page add to the level.
namespace apsis {

/// It stands on the surface at the press, and a drag sets how far it reaches, up or down.
void place_ladder(Edit& edit, const Placing& placing);
/// A pool whose top faces against gravity.
void place_water(Edit& edit, const Placing& placing);
/// Round water about the planet at the press, or else about the press itself. A drag sets its radius.
void place_ocean(Edit& edit, const Placing& placing);
/// An open solid.
void place_line(Edit& edit, const Placing& placing);

// Each of these four changes the ground that is clicked, and with Shift changes it back. A drag, or a click on
// nothing, makes a slab of that sort.
void place_ice(Edit& edit, const Placing& placing);
/// A slab's top runs the way that it was dragged. A click on a conveyor turns it round.
void place_conveyor(Edit& edit, const Placing& placing);
void place_deadly_ground(Edit& edit, const Placing& placing);
void place_crumbling_ledge(Edit& edit, const Placing& placing);
/// A press inside ground that cannot crumble would bury a new ledge in it.
std::string objection_to_crumbling(const Editing& editing, const Pointer& pointer);

/// A pickup at the press, wired to the door that is nearest to the pointer. A click prefers a door that has no wire.
void place_key(Edit& edit, const Placing& placing);
std::string objection_to_key(const Editing& editing, const Pointer& pointer);
/// A pickup that grants one more jump in the air.
void place_power_up(Edit& edit, const Placing& placing);

}  // namespace apsis
