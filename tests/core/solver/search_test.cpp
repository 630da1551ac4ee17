#include "core/solver/search/search.h"
#include "core/base/parallel.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/support/solvable.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::solving;

TEST_CASE("work in parallel is done once for each index, and its failure is the caller's") {
    std::vector<int> times(100);
    for_each_in_parallel(times.size(), 4, [&](std::size_t index) { ++times[index]; });
    CHECK(std::ranges::count(times, 1) == 100);
    const auto fail_at_seven = [](std::size_t index) {
        if (index == 7) throw std::runtime_error("seven");
    };
    CHECK_THROWS_AS(for_each_in_parallel(100, 4, fail_at_seven), std::runtime_error);
}

TEST_CASE("a share of a budget is charged to the whole") {
    Budget whole({.steps = 1'000, .memory = 500});
    whole.spend(200);
    Budget share = whole.share(0.25);
    CHECK(share.steps_left() == 200);
    Budget part = share.beside(600);
    CHECK(part.memory() == 0);
    part.spend(250);
    CHECK(share.is_spent());
    CHECK(whole.steps_left() == 550);
}

TEST_CASE("a search is the same on any number of threads") {
    const Entities crated = with(gated_hall({{"b"}}), {{"b", Button{}, {-300, -3}}, {"c", Crate{}, {200, -16.5}}});
    for (const Level& level : {solvable_level_with_moves(3).level, flat(crated), gap_level(320)}) {
        const Solution alone = solve(level, {.steps = 400'000, .threads = 1});
        const Solution shared = solve(level, {.steps = 400'000, .threads = 7});
        CHECK(shared.steps == alone.steps);
        CHECK(shared.states == alone.states);
        CHECK(shared.replay == alone.replay);
        CHECK(shared.nearest == alone.nearest);
    }
}

TEST_CASE("a search keeps within a state of its cap on memory, on any number of threads") {
    constexpr std::size_t cap = 60'000;
    constexpr std::size_t one_state = 3'000;
    const CompiledLevel compiled(gap_level(320));
    Guide guide(compiled);
    Budget budget({.steps = 10'000'000, .memory = cap, .threads = 8});
    Search search(guide, initial_state(compiled));
    CHECK_FALSE(search.run(budget, budget.steps_left()).has_value());
    CHECK(search.is_out_of_memory(budget));
    CHECK(search.bytes() < cap + one_state);
}

TEST_CASE("a route after a replay starts with it, and dies if that is the only way on") {
    const Entities pit{spawn_at(), block("near", -200, 0, 100, 600), block("bottom", 100, 300, 220, 600),
                       block("far", 220, 0, 600, 600), goal_at({500, -24})};
    const Replay into_pit{.inputs = {{36, right}, {90, {}}}};
    CHECK(solve(flat(pit), {.steps = 100'000, .after = into_pit}).verdict == Verdict::unknown);

    const Level spiked = flat(with(pit, {{"spikes", Hazard{{16, 16}}, {210, 292}}}));
    const Solution solution = solve(spiked, {.steps = 500'000, .after = into_pit});
    REQUIRE(solution.verdict == Verdict::solved);
    CHECK(solution.replay.between(0, into_pit.ticks()) == into_pit.between(0, into_pit.ticks()));
    const State end = run_replay(CompiledLevel(spiked), solution.replay).state;
    CHECK(end.won);
    CHECK(end.deaths == 1);
    CHECK(solve(spiked, {.steps = 0, .after = solution.replay}).replay.inputs == solution.replay.inputs);
}

TEST_CASE("a route that an edit has broken is mended from where it breaks") {
    const auto hall_with_wall_at = [](double x) {
        return flat(
            {spawn_at(), block("floor", -100, 0, 9'000, 64), block("wall", x, -60, x + 20, 0), goal_at({8'900, -24})});
    };
    const Solution before = solved(hall_with_wall_at(8'400));
    const Solution after = solve(hall_with_wall_at(8'700), {.known = {before.replay}});
    CHECK(after.verdict == Verdict::solved);
    CHECK(after.steps > 0);
    CHECK(after.steps < before.steps / 3);
}

TEST_CASE("a route is told of before it is measured") {
    std::vector<Solution> told;
    const Solution solution =
        solve(gap_level(150), {.progress = [&](const Solution& so_far) { told.push_back(so_far); }});
    CHECK(told.back().verdict == Verdict::solved);
    CHECK(told.back().jumps.empty());
    CHECK_FALSE(solution.jumps.empty());
}
