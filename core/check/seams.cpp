#include "core/check/seams.h"

#include <algorithm>
#include <set>

#include "core/level/geometry.h"
#include "core/math/box_tree.h"

namespace apsis {
namespace {

/// Of two that miss by as much, the one with the lower key wins, so that the order of the blocks does not matter.
bool is_tighter(const Seam& seam, const Seam& other) {
    if (length(seam.miss) != length(other.miss)) return length(seam.miss) < length(other.miss);
    return seam.right->key() < other.right->key();
}

/// The tightest seam at a block's right end. `left_ends` indexes the blocks.
std::optional<Seam> seam_after(const BlockEnds& ends, std::span<const BlockEnds> blocks, const BoxTree& left_ends,
                               Vec2 reach) {
    constexpr double least_alignment = 0.7;  // The cosine of about 45°, past which two blocks make a corner.
    constexpr int most_candidates = 200;     // A heap of blocks in one place must not be compared in pairs.
    const Vec2 turn = ends.block->pose().turn;
    std::optional<Seam> best;
    int candidates = 0;
    left_ends.query(Box::around(ends.right, length(reach)), [&](int index) {
        const Seam seam{ends.block, blocks[index].block, blocks[index].left - ends.right};
        const bool is_near = Box{-reach, reach}.contains(unrotated(seam.miss, turn));
        const bool counts = seam.right != seam.left && is_near && dot(turn, seam.right->pose().turn) > least_alignment;
        if (counts && (!best || is_tighter(seam, *best))) best = seam;
        ++candidates;
        return candidates < most_candidates;
    });
    return best;
}

}  // namespace

std::optional<BlockEnds> block_ends(const Entity& entity, const Settings& settings) {
    const std::optional<GroundEnds> ends = ends_of(entity, settings);
    if (!ends) return std::nullopt;
    return BlockEnds{&entity, entity.pose().to_world((*ends)[0]), entity.pose().to_world((*ends)[1])};
}

std::vector<Seam> seams_of(const Level& level) {
    std::vector<BlockEnds> blocks;
    for (const Entity* entity : level.entities().of(kinds_of<Ground>)) {
        if (const std::optional<BlockEnds> ends = block_ends(*entity, level.settings())) blocks.push_back(*ends);
    }
    return seams_among(blocks, level.settings().player);
}

std::vector<Seam> seams_among(std::span<const BlockEnds> blocks, const Player& player) {
    constexpr double most_reach = 64;  // px; see widest_seam.
    const Vec2 reach{std::clamp(2 * player.radius, 1.0, most_reach), std::clamp(player.height / 2, 1.0, most_reach)};
    std::vector<Box> left_ends;
    for (const BlockEnds& ends : blocks) left_ends.push_back(Box::around(ends.left, 0));
    const BoxTree index(left_ends);
    std::vector<Seam> seams;
    std::set<const Entity*> met;
    for (const BlockEnds& ends : blocks) {
        const std::optional<Seam> seam = seam_after(ends, blocks, index, reach);
        if (!seam) continue;
        seams.push_back(*seam);
        if (seam->is_closed()) met.insert(seam->right);
    }
    std::erase_if(seams, [&](const Seam& seam) { return !seam.is_closed() && met.contains(seam.right); });
    return seams;
}

}  // namespace apsis
