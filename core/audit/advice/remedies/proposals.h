#pragma once

#include "core/audit/advice/remedies/site.h"

/// Each adds the remedies of one family to a site.
namespace apsis::advising {

/// Lowering a ledge, closing a gap, raising a roof and shortening a hazard.
void propose_for_ground(Site& site);
/// Moving a goal, a pickup or a planet, and changing a well's range or pull.
void propose_for_distance(Site& site);
/// Holding a switch, and making a ledge last.
void propose_for_timing(Site& site);
/// Pads, buttons, doors, and the paths of platforms and movers.
void propose_for_mechanisms(Site& site);
/// The jump, the run and the dash. It comes after the timing, since a faster player wins the same races.
void propose_for_tuning(Site& site);

}  // namespace apsis::advising
