#pragma once

#include <span>

#include "core/level/level.h"
#include "core/solver/solve.h"

/// One change of the tuning that several levels share, with which more of them can be beaten.
namespace apsis {

struct TuningOffer {
    Grants tuning;      ///< It is laid over each level's player.
    std::string words;  ///< As "Jump 131 px high".
    /// For each level, a route that has won it with that tuning in a fresh run, if one was found.
    std::vector<std::optional<Replay>> routes;

    std::size_t beaten() const;
};

/// Takes each level whose verdict is unknown in turn, and keeps the tuning that it needs if more levels are then beaten
/// in all. `on_offer` hears of each that is better than the last. If it comes on a route through a level as it is, it
/// changes that level's solution.
std::optional<TuningOffer> tuning_for(std::span<const Level> levels, std::span<Solution> solutions, Budget& budget,
                                      const std::function<void(const TuningOffer&)>& on_offer = {});

/// What the level's player has of the fields that `tuning` names, as "Jump 131 px high and run at 272 px/s".
std::string tuning_words(const Level& level, const Grants& tuning);

/// Both, with the later's value of a field that both have.
Grants with_later_grants(Grants earlier, const Grants& later);

}  // namespace apsis
