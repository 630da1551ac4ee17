#pragma once

#include "editor/tools/arc_cache.h"
#include "editor/tools/editing.h"

/// The arcs of the level as it is shown, in mid-drag too, from the time slider's moment.
namespace apsis {

/// Null while the level has errors.
ArcCache* arcs_of(const Editing& editing);
/// The same for another version of the level.
ArcCache* arcs_of(const Editing& editing, const Level& at_rest);
/// Whether arcs are to be shown with the level's power-ups taken.
bool wants_power_ups(const Editing& editing, const Pointer& pointer);

/// Where the player would stand on the surface near the pointer. Nothing if there is none, or the level has errors.
std::optional<Vec2> takeoff_near(const Editing& editing, const Pointer& pointer);

/// One for each pin; none while the level has errors.
const std::vector<TracedPin>& traced_pins(const Editing& editing);

}  // namespace apsis
