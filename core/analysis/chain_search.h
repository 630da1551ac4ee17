#pragma once

#include "core/analysis/arc.h"

/// The most that a player can do with all its moves chained, found by trying chains on small levels that are built for
/// the purpose. The tuning must have no errors.
namespace apsis {

/// A size of gap, ledge or shaft that the player has really got past, and how. The size is in whole px.
struct Feat {
    double size = 0;
    Takeoff takeoff;
};

/// A floor that ends at x = 0, and another as high that starts a gap further on. Both are thin, so there is no wall to
/// climb.
Level gap_level(const Player& player, double gravity, double gap);
/// A floor, and from x = 0 on, a block that stands so much higher.
Level ledge_level(const Player& player, double gravity, double height);

/// With the coyote time or a jump off the near edge's face, and then every air jump and every dash.
Feat widest_gap(const Player& player, double gravity);
/// With every air jump and every dash, and with jumps off the ledge's own face unless those alone would climb it.
Feat highest_ledge(const Player& player, double gravity);

/// In px: how much higher than one jump the air jumps and dashes can take the player, in the open.
double rise_of_air_moves(const Player& player, double gravity);

/// In px: how much higher each jump off one wall starts than the last, with no other move. If that is more than
/// nothing, any wall can be climbed. Nothing if the player does not get back to the wall.
std::optional<double> gain_on_one_wall(const Player& player, double gravity);
/// The widest shaft in which jumps from side to side, and no other move, take the player up.
double widest_shaft(const Player& player, double gravity);

}  // namespace apsis
