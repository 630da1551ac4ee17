#pragma once

#include <unordered_set>

#include "core/level/level.h"
#include "core/math/box_tree.h"

namespace apsis {

/// Whether it is dressed as one with the ground that it touches. What crumbles or slides is dressed alone.
bool joins_other_ground(const Entity& entity);

/// Finds such ground by where it is. It indexes a level once, and then only what differs from that, so an edit costs
/// what has changed.
class GroundIndex {
public:
    /// The levels have the same sprites.
    void follow(const Level& level);

    /// In no order, and no more than `most`. They equal the level's own, and last until it follows another.
    std::vector<const Entity*> near(const Box& area, std::size_t most) const;

private:
    struct Indexed {
        EntityList holder;
        std::vector<const Entity*> entities;
        BoxTree tree;

        Indexed() = default;
        Indexed(const Level& level, std::vector<const Entity*> ground);
    };

    Indexed base_;
    Indexed added_;
    std::unordered_set<const Entity*> removed_;  ///< Of the base's.
};

}  // namespace apsis
