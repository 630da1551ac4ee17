#include "tests/core/solver/solver_helpers.h"
#include "tests/support/trials.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::solving;

namespace {

Entity block_with(Entity entity, Surface surface, Crumbling crumbling = {}) {
    entity.as<Solid>()->surface = surface;
    entity.as<Solid>()->crumbling = crumbling;
    return entity;
}

}  // namespace

TEST_CASE("the solver beats a trial of each move, surface, pickup and mover, at a random angle") {
    for (const std::string_view name : trial_names()) {
        if (name.starts_with("props")) continue;  // Their routes are long, and they have tests of their own.
        CAPTURE(name);
        solved(trial_level(name, 1).level);
    }
}

TEST_CASE("a single wall is climbed though some of the jumps lose height") {
    for (const int seed : {7, 8}) {
        CAPTURE(seed);
        solved(trial_level("single wall", seed).level, 100'000);
    }
}

TEST_CASE("generated levels with all the moves are solved, and the same way each time") {
    for (int seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        solved(solvable_level_with_moves(seed).level);
    }
    const Level level = solvable_level_with_moves(5).level;
    CHECK(solved(level).replay == solved(level).replay);
}

TEST_CASE("a gap that needs a jump, an air jump and a dash has a route with each, and each has its leeway") {
    const Level level = gap_level(520, {.air_jumps = 1, .dash_distance = 120});
    const Solution solution = solved(level);
    CHECK(solution.jumps.size() >= 2);
    CHECK(solution.jumps.size() == times_of(EventType::jumped, level, solution));
    CHECK(solution.dashes.size() >= 1);
    CHECK(solution.dashes.size() == times_of(EventType::dashed, level, solution));
    CHECK(solve(gap_level(520, {.air_jumps = 1}), {.steps = 100'000}).verdict == Verdict::unknown);
}

TEST_CASE("the leeway of an air jump and of a dash is that of real play") {
    for (const Input press : {jump_right, Input{.move = 1, .dash = true}}) {
        const Level level = gap_level(press.dash ? 310 : 360, {.air_jumps = 1, .dash_distance = 120});
        const auto route = [&](int shift) {
            return Replay{{{53, right}, {24, jump_right}, {16 + shift, right}, {24, press}, {300, right}}};
        };
        const auto gets_over = [&](int shift) {
            const Run run(level, route(shift).inputs);
            return run.last().won && run.last().deaths == 0;
        };
        const Solution solution = solve(level, {.steps = 0, .known = {route(0)}});
        REQUIRE(solution.verdict == Verdict::solved);
        const Leeway leeway = press.dash ? solution.dashes.at(0) : solution.jumps.at(1);
        CAPTURE(press.dash);
        CHECK(leeway.tick == 93);
        CHECK(leeway.window() < 2 * Leeway::widest + 1);
        for (int shift = -leeway.early; shift <= leeway.late; ++shift) CHECK(gets_over(shift));
        // An air jump can be too early for the gap, and a dash too late.
        CHECK_FALSE(gets_over(press.dash ? leeway.late + 1 : -leeway.early - 1));
    }
}

TEST_CASE("wall jumps count as jumps, and strokes in water do not") {
    const Level shaft = trial_level("shaft", 2).level;
    const Solution climbed = solved(shaft);
    const std::size_t wall_jumps = times_of(EventType::wall_jumped, shaft, climbed);
    CHECK(wall_jumps >= 3);
    CHECK(climbed.jumps.size() == wall_jumps + times_of(EventType::jumped, shaft, climbed));
    CHECK(std::ranges::count_if(climbed.jumps, [](const Leeway& leeway) { return leeway.window() > 3; }) >= 3);

    const Level pool = flat({spawn_at(), floor_block(), {"pool", Water{{400, 800}}, {0, -400}}, goal_at({0, -400})});
    const Solution swum = solved(pool);
    CHECK(times_of(EventType::jumped, pool, swum) >= 3);
    CHECK(swum.jumps.empty());
}

TEST_CASE("a route up a ladder is tidy") {
    const Level level = flat({spawn_at(), floor_block(), {"ladder", Ladder{{32, 600}}, {0, -300}}, goal_at({0, -560})},
                             {.jump = {.height = 4}});
    const Replay route = solved(level).replay;
    REQUIRE(route.inputs.size() == 1);
    CHECK(route.inputs[0].input.climb == 1);
}

TEST_CASE("the solver takes a gun and the grapple from power-ups, and shoots a key that it cannot get near") {
    const Entities armoury =
        with(gated_hall({{"e"}}, 200), {{"e", Enemy{}, {400, -13}}, power_up("gun", {-850, -16}, {"guns"}, {})});
    solved(flat(armoury, {.guns = {}}));
    const Entities store = with(gated_hall({{"b"}}, 300), {{"b", Button{}, {-400, -3}},
                                                           block("perch", 200, -200, 240, -190),
                                                           {"c", Crate{}, {220, -217}},
                                                           power_up("hook", {-850, -16}, {"grapple"}, {})});
    solved(flat(store, {.grapple = false}));
    const Entities range = with(gated_hall({{"e"}}, 200), {block("sill", -220, -70, -200, 0),
                                                           block("lintel", -220, -200, -200, -86),
                                                           block("perch", -860, -66, -780, 0),
                                                           {"e", Enemy{.speed = 0}, {-820, -79}}});
    solved(flat(range));
}

TEST_CASE("the solver waits for a key to walk to its death, and leaves alone a key that opens a trapdoor") {
    const Entities lemming = with(gated_hall({{"e"}}), {{"e", Enemy{.turn_at_ledges = false}, {400, -173}}});
    solved(flat(lemming, {.guns = {}}));

    const Level trap = flat({spawn_at(),
                             block("near", -200, 0, 400, 64),
                             {"bridge", Door{{600, 16}, {0, 900}, 3000}, {700, 8}},
                             block("far", 1000, 0, 1200, 64),
                             {"key", Pickup{}, {200, -16}},
                             wire("w", {{"key"}, {"bridge"}}),
                             goal_at({1150, -24})});
    CHECK(times_of(EventType::collected, trap, solved(trap)) == 0);
}

TEST_CASE("the reach has ledges and ladders, no deadly ground, and only the enemies that are keys") {
    const Level level = flat({spawn_at(),
                              block("floor", -200, 0, 200, 64),
                              block_with(block("lava", 200, 0, 400, 64), {.deadly = true}),
                              block_with(block("ledge", -300, 0, -200, 16), {}, {1}),
                              {"low", Ladder{{32, 200}}, {100, -100}},
                              {"high", Ladder{{32, 100}}, {0, -650}},
                              block("cloud", 1000, -900, 1200, -880),
                              {"key", Enemy{}, {1050, -913}},
                              {"pest", Enemy{}, {1150, -913}},
                              {"gate", Door{}, {1300, -900}},
                              wire("w", {{"key"}, {"gate"}}),
                              goal_at({1100, -1000})},
                             {.guns = {}});
    const Reach reach = solve(level, {.steps = 60'000, .maps_reach = true}).reach;
    const auto spots_in = [&](const Box& box, bool reached) {
        return std::ranges::count_if(reach.surfaces, [&](const Reach::Spot& spot) {
            return box.contains(spot.point) && spot.reached == reached;
        });
    };
    const Box lava{{201, -1}, {400, 1}};
    CHECK(spots_in(lava, true) + spots_in(lava, false) == 0);
    CHECK(spots_in({{-300, -1}, {-201, 1}}, true) == 10);
    CHECK(spots_in({{99, -199}, {101, -1}}, true) == 20);
    CHECK(spots_in({{-1, -699}, {1, -601}}, false) == 10);
    CHECK(reach.untouched == Names{"key"});
}
