#pragma once

#include <vector>

#include "core/audit/advice/patches.h"

namespace apsis::advising {

/// A step that the player has never made: from a stand onto new ground, or to something that it wants.
struct Obstacle {
    NodeIndex stand = no_node;
    Landing landing;
    const Entity* thing = nullptr;  ///< What is to be touched there, in place of standing.
    /// The thing lies on ground that was never reached, and the way to that ground is the likelier fault.
    bool is_on_new_ground = false;
    /// The player is held by a well, and the landing is not.
    bool leaves_well = false;

    // The rest is in the world, at the stand's moment.
    Vec2 from;  ///< Under the player.
    Vec2 to;
    Vec2 up;

    double rise() const { return dot(to - from, up); }
    double across() const { return std::abs(cross(up, to - from)); }
    /// The level way toward the landing.
    Vec2 onward() const { return normalized(without(to - from, up), right_of(up)); }
    /// Whether the landing is too high or too far to walk to, whatever else is in the way.
    bool takes_a_leap() const;
};

/// The few that are likeliest to be what stops the player, in that order.
std::vector<Obstacle> obstacles_of(const Territory& territory);

}  // namespace apsis::advising
