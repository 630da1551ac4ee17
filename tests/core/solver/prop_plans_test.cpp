#include <algorithm>

#include "core/math/noise.h"
#include "core/sim/step.h"
#include "core/solver/search/assignment.h"
#include "core/solver/search/search.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/support/trials.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::solving;

namespace {

/// The search's own route, since tidying a long one takes far longer than finding it. It must win in a fresh run.
Replay planned_route(const Level& level, std::int64_t steps, int threads = 1) {
    REQUIRE_FALSE(has_errors(check_level(level)));
    const CompiledLevel compiled(level);
    Guide guide(compiled);
    Search search(guide, initial_state(compiled));
    Budget budget({.steps = steps, .memory = SolveOptions{}.memory, .threads = threads});
    Replay route = search.run(budget, steps).value_or(Replay{});
    CHECK(run_replay(compiled, route).state.won);
    return route;
}

/// Named by their numbers, from 0, and spaced along the floor.
Entities row_of(const std::string& name, const Kind& kind, int count, Vec2 first, double spacing) {
    Entities row;
    for (int i = 0; i < count; ++i) row.push_back({name + std::to_string(i), kind, first + Vec2{spacing * i, 0}});
    return row;
}

Level puzzle_hall(Names buttons, const Entities& parts, Player player = {}) {
    return flat(with(gated_hall({std::move(buttons), {}, Logic::all}, 300), parts), std::move(player));
}

PropPlan plan_at_start(const Level& level) {
    const CompiledLevel compiled(level);
    Guide guide(compiled);
    State state = initial_state(compiled);
    for (int tick = 0; tick < ticks_per_second; ++tick) step(compiled, state, {});
    return prop_planners(guide).front().plan_for(state);
}

}  // namespace

TEST_CASE("five crates go onto five buttons within two million steps, at any angle and with any tuning") {
    for (int seed = 1; seed <= 6; ++seed) {
        CAPTURE(seed);
        planned_route(trial_level("props: five crates", seed).level, 2'000'000);
    }
}

TEST_CASE("each sort of puzzle with props is planned, and not stumbled on") {
    for (const std::string_view name : trial_names()) {
        if (!name.starts_with("props")) continue;
        CAPTURE(name);
        planned_route(trial_level(name, 5).level, 200'000);
    }
}

TEST_CASE("a plan with props is the same on any number of threads") {
    const Level level = trial_level("props: heavy", 3).level;
    CHECK(planned_route(level, 200'000, 1) == planned_route(level, 200'000, 3));
}

TEST_CASE("too few crates for all the buttons go to those that the way on needs") {
    const Entities decoys{{"cupboard", Door{}, {-880, -250}},
                          wire("x", {{"b0", "b2", "b5"}, {"cupboard"}, Logic::all})};
    const Entities parts = with(row_of("b", Button{}, 7, {-820, -3}, 120), row_of("c", Crate{}, 4, {80, -17}, 100));
    planned_route(puzzle_hall({"b1", "b3", "b4", "b6"}, with(parts, decoys)), 200'000);
}

TEST_CASE("crates are carried up a ladder to their buttons") {
    const Entities loft{block("loft", -900, -180, -300, -160), {"ladder", Ladder{{40, 180}}, {-280, -90}}};
    const Entities parts = with(row_of("b", Button{}, 4, {-800, -183}, 120), row_of("c", Crate{}, 4, {80, -17}, 100));
    planned_route(puzzle_hall({"b0", "b1", "b2", "b3"}, with(parts, loft)), 50'000);
}

TEST_CASE("a crate that has been pushed past its button is brought back in few steps") {
    for (const double x : {195, 400, 540}) {
        CAPTURE(x);
        planned_route(puzzle_hall({"b"}, {{"b", Button{}, {150, -3}}, {"c", Crate{}, {x, -17}}}, {.grapple = false}),
                      10'000);
    }
}

TEST_CASE("a crate stays on its button, unless it is in the way of one that must be pushed") {
    const Entities parts{{"far", Button{}, {-600, -3}},
                         {"near", Button{}, {-300, -3}},
                         {"on", Crate{}, {-300, -23}},
                         {"spare", Crate{}, {200, -17}}};
    const PropPlan carried = plan_at_start(puzzle_hall({"far", "near"}, parts));
    CHECK(carried.buttons_left == 1);
    REQUIRE(carried.jobs.size() == 1);
    CHECK(carried.jobs[0].prop == 1);

    const PropPlan pushed = plan_at_start(puzzle_hall({"far", "near"}, parts, {.grapple = false}));
    CHECK(pushed.buttons_left == 2);
    REQUIRE(pushed.jobs.size() == 2);
    CHECK(pushed.jobs[0].prop == 0);
    CHECK(pushed.jobs[0].hindrances == 0);
    CHECK(pushed.jobs[1].hindrances == 0);
}

TEST_CASE("a heavy prop is kept for the button that needs it, even from one that it lies on") {
    const Loading loading{.needs = {0.5, 3}, .masses = {3, 1}, .costs = {{0, 900}, {500, 100}}};
    CHECK(assign_props(loading) == std::vector{1, 0});
}

TEST_CASE("an assignment gives each button enough or nothing, and no prop that it could do without") {
    Noise noise(17);
    for (int round = 0; round < 200; ++round) {
        CAPTURE(round);
        Loading loading;
        const int buttons = 1 + noise.below(6);
        const int props = noise.below(12);
        for (int i = 0; i < buttons; ++i) loading.needs.push_back(1 + noise.below(3));
        for (int i = 0; i < props; ++i) {
            loading.masses.push_back(1 + noise.below(3));
            std::vector<double>& costs = loading.costs.emplace_back();
            for (int button = 0; button < buttons; ++button) costs.push_back(1 + noise.below(1000));
        }

        const std::vector<int> button_of = assign_props(loading);
        std::vector<double> loads(loading.needs.size());
        for (int prop = 0; prop < props; ++prop) {
            if (button_of[prop] != spare_prop) loads[button_of[prop]] += loading.masses[prop];
        }
        for (int prop = 0; prop < props; ++prop) {
            const int button = button_of[prop];
            if (button == spare_prop) continue;
            CHECK(loads[button] >= loading.needs[button]);
            CHECK(loads[button] - loading.masses[prop] < loading.needs[button]);
        }
    }
}
