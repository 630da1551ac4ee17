#pragma once

#include "core/check/check.h"
#include "core/solver/solve.h"
#include "tests/support/levels.h"

/// What the solver's tests share.
namespace apsis::test::solving {

inline Entity goal_at(Vec2 position, bool needs_pickups = false) {
    return {"goal", Goal{.needs_pickups = needs_pickups}, position};
}

inline Entity power_up(std::string id, Vec2 position, Names keys, Player values) {
    return {std::move(id), Pickup{.grants = SharedValue<Grants>::of({std::move(values), std::move(keys)})}, position};
}

inline Entities with(Entities entities, const Entities& more) {
    entities.insert(entities.end(), more.begin(), more.end());
    return entities;
}

/// Shut in, with the spawn in the middle and the goal at the right end.
inline Entities hall(double height = 96) {
    return {spawn_at(),
            block("floor", -900, 0, 900, 64),
            block("roof", -900, -height - 64, 900, -height),
            block("west", -920, -height, -900, 0),
            block("east", 900, -height, 920, 0),
            goal_at({800, -24})};
}

inline Entities gated_hall(Wire wiring, double height = 96) {
    wiring.to = {"gate"};
    return with(hall(height),
                {{"gate", Door{{16, height}, {0, -height}, 600}, {600, -height / 2}}, wire("w", std::move(wiring))});
}

inline Level gap_level(double width, Player player = {}) {
    return flat({spawn_at({-200, -17}), block("near", -300, 0, 0, 64), block("far", width, 0, width + 600, 64),
                 goal_at({width + 500, -24})},
                std::move(player));
}

/// Requires a route, and checks that it wins once it has been written and read.
inline Solution solved(const Level& level, std::int64_t steps = 3'000'000) {
    REQUIRE_FALSE(has_errors(check_level(level)));
    Solution solution = solve(level, {.steps = steps});
    REQUIRE_MESSAGE(solution.verdict == Verdict::solved, solution.reason, " It came within ", solution.distance);
    const State end = run_replay(CompiledLevel(level), *read_replay(write_replay(solution.replay), "route")).state;
    CHECK(end.won);
    CHECK(end.deaths == 0);
    return solution;
}

inline std::size_t times_of(EventType type, const Level& level, const Solution& solution) {
    return Run(level, solution.replay.inputs).ticks_of(type).size();
}

}  // namespace apsis::test::solving
