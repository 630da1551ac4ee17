#pragma once

#include "core/level/player.h"

/// What a tuning comes to. Each figure is measured by making the move, in the real simulation.
namespace apsis {

/// How long something takes, and how far the player goes in that time.
struct Stint {
    double seconds = 0;
    double distance = 0;
};

/// Lengths are in px, and times in seconds. The figures of a move that is off are absent.
struct MoveFigures {
    double widest_gap = 0;
    double highest_ledge = 0;
    /// The player has more air moves than were chained, or they last too long to follow, so it may do better.
    bool may_do_better = false;
    bool chains_are_stale = false;  ///< The gap and the ledge are those of an earlier tuning.

    Stint start;  ///< From rest to full speed.
    Stint stop;   ///< From full speed to rest, with the stick let go.
    Stint turn;   ///< From full speed to the same the other way. Its distance is how far it goes on first.

    std::optional<double> standing_height;  ///< Of a jump that has none of the run bonus.
    std::optional<double> drift;            ///< How far a running jump goes with the stick let go, under air drag.
    std::optional<double> air_jump_height;  ///< What one adds, at the top of a jump.
    double long_fall = 0;                   ///< The time to fall `long_fall_px` from rest.
    std::optional<double> fast_long_fall;   ///< The same with down held.

    std::optional<double> wall_jump_reach;  ///< From the wall, when it is back at the height that it left.
    std::optional<double> wall_gain;        ///< As `gain_on_one_wall`.
    std::optional<double> widest_shaft;

    std::optional<Stint> dash;
    double ladder_time = 0;   ///< To climb `ladder_px`.
    double coyote_reach = 0;  ///< How far past an edge a runner can still jump.

    static constexpr double long_fall_px = 1000;
    static constexpr double ladder_px = 320;

    bool climbs_any_wall() const { return wall_gain > 0; }
};

/// The tuning must have no errors.
MoveFigures measure_moves(const Player& player, double gravity);
/// The same for a tuning that is being dragged. If it has moves to chain, the search for its gap and its ledge would
/// take several frames, so those are kept from the earlier figures.
MoveFigures measure_moves_quickly(const Player& player, double gravity, const MoveFigures& earlier);

}  // namespace apsis
