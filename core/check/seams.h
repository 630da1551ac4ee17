#pragma once

#include "core/level/level.h"

namespace apsis {

/// Ends that miss each other by no more px than this are taken to meet.
constexpr double seam_tolerance = 0.25;

/// Where the right end of one ground block's height line lies at or near the left end of another's.
struct Seam {
    const Entity* left = nullptr;
    const Entity* right = nullptr;
    Vec2 miss;  ///< From the left block's end to the right block's, in the world.

    bool is_closed() const { return length(miss) <= seam_tolerance; }
};

/// A ground block's outer ends, in the world.
struct BlockEnds {
    const Entity* block = nullptr;
    Vec2 left;
    Vec2 right;
};

std::optional<BlockEnds> block_ends(const Entity& entity, const Settings& settings);

/// No seam's ends are more px apart than this: it is the diagonal of the 64 px that they may be on each axis.
constexpr double widest_seam = 91;

/// Ends that are further apart than the player is wide, or than half its height, are taken as meant, and make no seam.
/// Nor does an end that meets another make an open seam too. The seams last as long as the level.
std::vector<Seam> seams_of(const Level& level);
std::vector<Seam> seams_among(std::span<const BlockEnds> blocks, const Player& player);

}  // namespace apsis
