#pragma once

#include <functional>
#include <random>

#include "core/level/level.h"

/// Seeded edits of a level, for the tests of merging.
namespace apsis::test {

/// Pickups, a button that is wired to a door, two layers and a tile layer.
Level level_to_share();

/// Makes one person's edits. Each can be made to any version of the level.
class RandomEdits {
public:
    using Edit = std::function<void(Level&)>;

    /// Each of `authors` people keeps to their own things, fields and cells, though these lie side by side in the file.
    /// So with 2, the edits of authors 0 and 1 never conflict. With 1, those of two seeds often do.
    RandomEdits(unsigned seed, int author, int authors);

    /// Adds, moves, changes, gives a parent, deletes, wires or paints, a few times.
    Edit next();

private:
    int below(int limit);
    /// One of the numbers below the limit that are this author's.
    int own_below(int limit);
    std::string fresh_name();

    Edit adding();
    Edit moving();
    Edit setting_property();
    Edit parenting();
    Edit deleting();
    Edit wiring();
    Edit painting();

    std::mt19937 random_;
    int author_;
    int authors_;
};

/// The level's text, with each tile under its face and not its face's number, and each wire's ends in order. So it does
/// not show in which order two people's edits were made.
std::string content_of(const Level& level);

}  // namespace apsis::test
