#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/level/level.h"
#include "core/solver/quest.h"

namespace apsis::advising {

/// One obstacle gets at most one piece of advice of each.
enum class Sort {
    lower_ledge,
    close_gap,
    raise_roof,
    move_ground,
    shorten_hazard,
    move_thing,
    shorten_range,
    weaken_pull,
    lengthen_range,
    strengthen_pad,
    lighten_button,
    hold_longer,
    open_further,
    crumble_later,
    travel_further,
    jump_higher,
    run_faster,
    dash_further,
};

/// A level with one change.
struct Mend {
    Level level;
    std::string words;  ///< As "lower the ledge "cliff" by 31 px".
};

/// A change that can be made by any whole amount, in a unit of its own. More of it is taken to help more.
struct Remedy {
    Sort sort = Sort::lower_ledge;
    std::string key;  ///< The same for the same change of the same thing, in any version of the level.
    Level level;      ///< Without the change.
    /// Nothing if so much would spoil the thing's shape.
    std::function<std::optional<Mend>(int amount)> by;
    int most = 0;            ///< A generous amount.
    double size_of_one = 1;  ///< For ranking: the px by which ground would have to move to feel as large a change.
    Vec2 position;           ///< Where to look.
    /// It would undo a puzzle, and so is offered only if nothing else is.
    bool is_last_resort = false;

    // These tell how to try it out.

    /// How far one unit moves the landing, and the ground that the player starts from, at rest.
    Vec2 landing_shift;
    Vec2 stand_shift;
    /// Where the try starts, if not at the obstacle.
    std::optional<TargetPlace> starts_near;
    /// Whether a state is too late to start from, since what is changed is at work in it.
    Quest::Test is_at_work;

    /// It holds all through the level, and so may mend several obstacles.
    bool is_tuning() const {
        return sort == Sort::jump_higher || sort == Sort::run_faster || sort == Sort::dash_further;
    }
};

/// The change as an edit would make it, with its overrides recorded. Nothing if the level would have an error.
std::optional<Mend> mended(const Remedy& remedy, int amount);

/// The least amount in `(fails, works]` that passes a test, by bisection. It stops early once `can_go_on` is false.
int least_that_passes(int fails, int works, const std::function<bool(int)>& passes,
                      const std::function<bool()>& can_go_on = {});

}  // namespace apsis::advising
