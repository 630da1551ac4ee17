#include "core/check/seams.h"
#include <algorithm>
#include <set>
#include "core/level/geometry.h"
#include "core/math/box_tree.h"

namespace apsis {

std::vector<Seam> seams_of(const Level& level) {
    const Player& player = level.settings().player;
    const Vec2 reach{std::clamp(2 * player.radius, 1.0, 64.0), std::clamp(player.height / 2, 1.0, 64.0)};
    std::vector<const Entity*> blocks;
    std::vector<Box> left_ends;
    Points right_ends;
    for (const Entity& entity : level.entities()) {
        const std::optional<GroundEnds> ends = ends_of(entity, level.settings());
        if (!ends) continue;
        blocks.push_back(&entity);
        left_ends.push_back(Box::around(entity.pose().to_world((*ends)[0]), 0));
        right_ends.push_back(entity.pose().to_world((*ends)[1]));
    }

    const BoxTree index(left_ends);
    std::vector<Seam> seams;
    std::set<const Entity*> met;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const Vec2 turn = blocks[i]->pose().turn;
        Seam best{.miss = {Box::endless, Box::endless}};
        index.query(Box::around(right_ends[i], length(reach)), [&](int other) {
            const Vec2 miss = left_ends[other].min - right_ends[i];
            const bool near =
                Box{-reach, reach}.contains(unrotated(miss, turn)) && dot(turn, blocks[other]->pose().turn) > 0.7;
            if (near && blocks[other] != blocks[i] && length(miss) < length(best.miss))
                best = {blocks[i], blocks[other], miss};
        });
        if (best.left) seams.push_back(best);
        if (best.is_closed()) met.insert(best.right);
    }
    std::erase_if(seams, [&](const Seam& seam) { return !seam.is_closed() && met.contains(seam.right); });
    return seams;
}

}  // namespace apsis
