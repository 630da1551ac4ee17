#include "core/check/seams.h"
#include <algorithm>
#include <set>
#include "core/level/geometry.h"
#include "core/math/box_tree.h"

namespace apsis {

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
    const Vec2 reach{std::clamp(2 * player.radius, 1.0, 64.0), std::clamp(player.height / 2, 1.0, 64.0)};
    std::vector<Box> left_ends;
    for (const BlockEnds& ends : blocks) left_ends.push_back(Box::around(ends.left, 0));
    const BoxTree index(left_ends);
    std::vector<Seam> seams;
    std::set<const Entity*> met;
    for (const BlockEnds& ends : blocks) {
        const Vec2 turn = ends.block->pose().turn;
        Seam best{.miss = {Box::endless, Box::endless}};
        int candidates = 0;
        index.query(Box::around(ends.right, length(reach)), [&](int index_of_other) {
            const Entity* other = blocks[index_of_other].block;
            const Vec2 miss = blocks[index_of_other].left - ends.right;
            const bool near = other != ends.block && Box{-reach, reach}.contains(unrotated(miss, turn)) &&
                              dot(turn, other->pose().turn) > 0.7;
            if (near && (length(miss) < length(best.miss) ||
                         (length(miss) == length(best.miss) && other->key() < best.right->key())))
                best = {ends.block, other, miss};
            return ++candidates < 200;
        });
        if (best.left) seams.push_back(best);
        if (best.is_closed()) met.insert(best.right);
    }
    std::erase_if(seams, [&](const Seam& seam) { return !seam.is_closed() && met.contains(seam.right); });
    return seams;
}

}  // namespace apsis
