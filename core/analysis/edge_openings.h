#pragma once

#include "core/analysis/chain.h"

/// The ways to leave an edge that get further than a jump from its brink. Each takes a chain that starts with a jump,
/// and gives it another opening. Waits are in ticks from the start of the run.
namespace apsis {

/// The player runs on, and jumps late.
Chain with_late_jump(Chain chain, int wait);
/// The same with a dash in place of the jump. A dash with footing uses up none of those in the air.
Chain with_late_dash(Chain chain, int wait);
/// The player dashes off the edge, and jumps as that ends.
Chain after_ground_dash(Chain chain, int wait);
/// In px: how far short of an edge a dash must start, if it is to end within the coyote time.
double run_up_of_ground_dash(const Player& tuning);
/// The player creeps over the edge, and jumps off its face in place of the ground, since that may be faster than a run.
Chain off_face_of_edge(Chain chain);

}  // namespace apsis
