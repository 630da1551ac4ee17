#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_set>

#include "core/solver/search/search.h"

namespace apsis::advising {

/// What checking and compiling a level cost, in the steps that take as long; and the same for making its Guide.
std::int64_t steps_to_compile(const Level& level);
constexpr std::int64_t steps_for_a_guide = 12'000;

/// The steps that it takes to try all that the player can do in one place, with some to spare.
std::int64_t steps_for_a_place(const CompiledLevel& compiled);

/// A search of a whole level from its spawn, which gives up as soon as the player gets to no new ground.
class Expedition {
public:
    Expedition(const Level& level, Budget& budget);
    Expedition(const Expedition&) = delete;
    Expedition& operator=(const Expedition&) = delete;

    /// Goes on from where it stopped, and from along each of the `leads`. `patience` is in places' worth of steps.
    /// Returns a route that wins in a fresh run.
    std::optional<Replay> search(std::span<const Replay> leads, int patience, Budget& budget);

    const CompiledLevel& compiled() const { return compiled_; }
    const Level& level() const { return compiled_.level; }
    Guide& guide() { return guide_; }
    const SearchTree& tree() const { return search_.tree(); }
    const Visits& visits() const { return search_.visits(); }

private:
    /// Looks at the nodes that have come since the last call.
    bool has_found_new_ground();

    const CompiledLevel compiled_;
    Guide guide_;
    Search search_;
    std::unordered_set<std::uint64_t> places_;
    std::size_t nodes_seen_ = 0;
};

/// The route up to where it wins in a fresh run, if it does.
std::optional<Replay> winning_part(const CompiledLevel& compiled, const Replay& route, Budget& budget);

}  // namespace apsis::advising
