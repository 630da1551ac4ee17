#include "core/analysis/jump_profile.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/support/scratch.h"
#include "tests/support/solvable.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::solving;

namespace {

bool happens(const Level& level, const Solution& solution, EventType type) {
    return times_of(type, level, solution) > 0;
}

Solution briefly(const Level& level) {
    return solve(level, {.steps = 20'000});
}

}  // namespace

TEST_CASE("the solver clears a gap in each jump mode, and does not call a wider one impossible") {
    for (const JumpMode mode : {JumpMode::curve, JumpMode::acceleration, JumpMode::impulse}) {
        const Player player{
            .accel_time = 0.2, .coyote_time = mode == JumpMode::impulse ? 0 : 0.1, .jump = {.mode = mode}};
        solved(gap_level(measure_jump(player, 1500).distance - 4, player));
    }
    const Solution failed = solve(gap_level(500), {.steps = 100'000});
    CHECK(failed.verdict == Verdict::unknown);
    CHECK(has(failed.reason, "steps"));
    CHECK(failed.nearest.x > 50);
    CHECK(failed.nearest.y < 0);
    CHECK(failed.distance > 400);
}

TEST_CASE("the solver goes away from the goal for timed and combined buttons, and for pickups") {
    solved(flat(with(gated_hall({{"a", "b"}, {}, Logic::all, false, 0.5}),
                     {{"a", Button{.mode = SwitchMode::toggle}, {-800, -3}},
                      {"b", Button{.mode = SwitchMode::timed, .time = 3.6}, {-300, -3}}})));
    Entities stars = with(hall(300), {{"high", Pickup{}, {-400, -120}},
                                      {"far", Pickup{}, {-860, -16}},
                                      {"ledge", Pickup{}, {300, -200}},
                                      block("step", 250, -90, 350, -80)});
    stars[5] = goal_at({800, -24}, true);
    solved(flat(stars));
}

TEST_CASE("the solver climbs one-way ground, rides a lift, switches gravity, and uses pads") {
    Entities tower{spawn_at(), block("floor", -200, 0, 200, 64), goal_at({0, -504})};
    for (int i = 1; i <= 6; ++i)
        tower.push_back({"shelf" + std::to_string(i),
                         Solid{.points = {{-60, 0}, {60, 0}, {60, 8}, {-60, 8}}, .one_way = true},
                         {0, -80.0 * i}});
    solved(flat(tower));
    solved(flat({spawn_at(),
                 block("floor", -400, 0, 200, 64),
                 {"t", Trigger{.mode = SwitchMode::once}, {-350, -48}},
                 {"lift", Platform{.path = {{0, -600}}, .wait = 2}, {260, 8}},
                 wire("w", {{"t"}, {"lift"}}),
                 block("top", 400, -600, 600, -560),
                 goal_at({550, -624})}));
    Entities flipped = with(hall(600), {{"b", Button{.mode = SwitchMode::once}, {-700, -3}},
                                        {"up", GravityZone{{600, 600}}, {600, -300}},
                                        wire("w", {{"b"}, {"up"}})});
    flipped[5] = goal_at({800, -576});
    solved(flat(flipped));
    const Level portals = flat(with(hall(), {block("wall", 400, -96, 420, 0),
                                             {"in", Pad{.mode = PadMode::teleport, .target = "out"}, {-600, -4}},
                                             {"out", Pad{}, {600, -4}}}));
    CHECK(happens(portals, solved(portals), EventType::teleported));
}

TEST_CASE("the solver shoots an enemy that it cannot pass, and dodges one that it cannot shoot") {
    const Level tunnel = flat(with(hall(40), {{"e", Enemy{.radius = 18, .weak_to = Gun::blue}, {400, -19}}}));
    CHECK(happens(tunnel, solved(tunnel), EventType::killed));
    solved(
        flat(with(hall(200), {{"e", Enemy{}, {300, -13}}, {"f", Enemy{.direction = -1}, {600, -13}}}), {.guns = {}}));
}

TEST_CASE("the solver pushes a crate onto a button, carries two onto two, and uses one as a step") {
    solved(flat(with(gated_hall({{"b"}}, 200), {{"b", Button{}, {-400, -3}}, {"c", Crate{}, {100, -17}}}),
                {.grapple = false}));
    solved(flat(with(gated_hall({{"a", "b"}, {}, Logic::all}, 200), {{"a", Button{}, {-500, -3}},
                                                                     {"b", Button{}, {-100, -3}},
                                                                     block("perch", 200, -140, 300, -130),
                                                                     {"c", Crate{}, {210, -157}},
                                                                     {"d", Crate{}, {-800, -17}}})));
    Entities cliff = with(hall(400), {block("cliff", 500, -135, 900, 0),
                                      {"c", Crate{{48, 48}, {.mass = 2, .grabbable = false}}, {-300, -25}}});
    cliff[5] = goal_at({800, -159});
    solved(flat(cliff));
}

TEST_CASE("impossible comes with a proof: no goal, a sealed goal, spawn or pickup, or a door that nothing can open") {
    const auto reason = [](const Level& level) {
        const Solution solution = briefly(level);
        return solution.verdict == Verdict::impossible ? solution.reason : "";
    };
    const Entity vault{
        "vault",
        Solid{{{-90, -90}, {90, -90}, {90, 90}, {-90, 90}}, {{{-80, -80}, {80, -80}, {80, 80}, {-80, 80}}}},
        {400, -90}};
    CHECK(has(reason(flat({spawn_at(), floor_block()})), "no goal"));
    CHECK(has(reason(flat({spawn_at(), floor_block(), vault, goal_at({400, -90})})), "sealed"));
    CHECK(has(reason(flat({spawn_at({400, -90}), floor_block(), vault, goal_at({0, -24})})), "sealed"));
    CHECK(
        has(reason(flat({spawn_at(), floor_block(), vault, goal_at({90, -24}, true), {"star", Pickup{}, {400, -90}}})),
            "\"star\""));
    CHECK(has(reason(flat(with(hall(), {{"gate", Door{}, {600, -48}}}))), "door \"gate\""));
    CHECK(has(reason(flat(with(gated_hall({{"b"}}), {{"b", Button{}, {700, -3}}}))), "door \"gate\""));
}

TEST_CASE("nothing is called impossible that might open, be teleported past, or be touched through a thin wall") {
    const Entity behind{"b", Button{}, {700, -3}};
    const Entity thin = block("wall", 770, -96, 772, 0);
    for (const Entities& entities :
         {with(gated_hall({{"b"}, {}, Logic::any, true}), {behind}),
          with(gated_hall({{"b"}}), {behind, {"c", Crate{}, {700, -60}}}),
          with(gated_hall({{"b"}}), {{"b", Button{}, {-700, -3}}}), with(hall(), {block("wall", 800, -96, 802, 0)}),
          with(hall(), {{"wall", Solid{.points = {{0, 0}, {9, 0}, {9, 96}, {0, 96}}, .one_way = true}, {400, -96}}}),
          with(hall(),
               {thin, {"in", Pad{.mode = PadMode::teleport, .target = "out"}, {-600, -4}}, {"out", Pad{}, {860, -4}}})})
        CHECK(briefly(flat(entities)).verdict != Verdict::impossible);
}

TEST_CASE("the same level and steps give the same answer") {
    const Level level = solvable_level(3).level;
    const Solution first = solved(level);
    const Solution second = solved(level);
    CHECK(first.replay == second.replay);
    CHECK(first.steps == second.steps);
}

TEST_CASE("a known replay that wins is found however small the budget, unless the solver is interrupted") {
    const Level level = flat(hall());
    const std::vector<Replay> known{Replay{{{50, jump}}}, Replay{{{100, left}, {600, right}}}};
    for (SolveOptions options : {SolveOptions{.steps = 0}, SolveOptions{.memory = 0}, SolveOptions{.seconds = 0}}) {
        options.known = known;
        const Solution solution = solve(level, options);
        CHECK(solution.verdict == Verdict::solved);
        CHECK(solution.steps == 0);
    }
    const Solution interrupted = solve(level, {.known = known, .interrupt = [] { return "Stopped."; }});
    CHECK(interrupted.verdict == Verdict::unknown);
}

TEST_CASE("an interruption, the clock and the cap on memory each end the search, and say so") {
    int times_asked = 0;
    const auto stop_soon = [&]() -> std::optional<std::string> {
        ++times_asked;
        if (times_asked < 9) return std::nullopt;
        return "Stopped.";
    };
    CHECK(solve(gap_level(500), {.interrupt = stop_soon}).reason == "Stopped.");
    CHECK(solve(gap_level(500), {.seconds = 0}).reason == "No route was found in the time given.");
    CHECK(solve(gap_level(500), {.memory = 10'000}).reason == "No route was found within the cap on memory.");
}

TEST_CASE("a route is tidy, and its leeway is that of real play") {
    CHECK(solved(flat(hall())).replay.inputs.size() == 1);
    const Level level = gap_level(170);
    const Solution solution = solved(level);
    REQUIRE(solution.jumps.size() == 1);
    const Leeway leeway = solution.jumps[0];
    const auto gets_over = [&](int shift) {
        const Run run(level, {{leeway.tick + shift, right}, {300, jump_right}});
        return run.last().won && run.last().deaths == 0;
    };
    CHECK(gets_over(-leeway.early));
    CHECK(gets_over(leeway.late));
    CHECK(!gets_over(-leeway.early - 1));
    CHECK(!gets_over(leeway.late + 1));
    CHECK(solved(gap_level(100)).jumps.at(0).window() > leeway.window());
}

TEST_CASE("the reach says which ground and which things were got to, and any point can be asked about") {
    const Level level = flat({spawn_at(),
                              block("floor", -200, 0, 200, 64),
                              block("low", 60, -80, 160, -70),
                              block("high", -200, -400, -100, -390),
                              goal_at({-150, -424}),
                              {"near", Pickup{}, {-150, -60}},
                              {"far", Pickup{}, {0, -500}}});
    const Reach reach = solve(level, {.steps = 100'000, .maps_reach = true}).reach;
    CHECK(reach.surfaces.size() > 50);
    CHECK(reach.untouched == Names{"far"});
    for (const Reach::Spot& spot : reach.surfaces) CHECK(spot.reached == (spot.point.y > -100));
    solved(with_goal_at(level, {110, -96}));
    CHECK(briefly(with_goal_at(level, {0, -300})).verdict == Verdict::unknown);
}

TEST_CASE("generated levels that are solvable by construction are solved") {
    for (int seed = 1; seed <= 6; ++seed) {
        CAPTURE(seed);
        solved(solvable_level(seed).level);
    }
}

TEST_CASE("a press that is made just before a landing counts toward the next jump's leeway, and not the last one's") {
    const Level level = flat(hall(400));
    const Replay hops{{{20, right}, {24, jump_right}, {20, right}, {24, jump_right}, {400, right}}};
    const std::vector<Leeway> jumps = solve(level, {.known = {hops}}).jumps;
    REQUIRE(jumps.size() == 2);
    REQUIRE(jumps[1].tick > 64);
    for (const Leeway& jump_made : jumps) {
        CHECK(jump_made.early == Leeway::widest);
        CHECK(jump_made.late == Leeway::widest);
    }
}

TEST_CASE("a jump that only just makes a detour is not tight, unless the route does something there") {
    // The route clears an isle to land on the very end of a far block, and drops back to the isle and its goal.
    const Entities course{spawn_at({-200, -17}), block("near", -300, 0, 0, 64), block("isle", 20, 80, 150, 88),
                          block("far", 204, 0, 400, 64), goal_at({30, 56})};
    const Replay detour{{{57, right}, {50, jump_right}, {20, right}, {140, {.move = -1}}}};
    const auto ticks_early = [&](const Entities& entities) {
        const Level level = flat(entities);
        REQUIRE(Run(level, detour.inputs).last().won);
        return solve(level, {.known = {detour}}).jumps.at(0).early;
    };
    CHECK(ticks_early(course) == Leeway::widest);
    CHECK(ticks_early(with(course, {{"camp", Checkpoint{}, {280, -24}}})) == 1);
}

TEST_CASE("a jump that starts a long chain is not tight if there is ground to stop at on the way") {
    const Entities chasm{spawn_at({-200, -17}), block("near", -300, 0, 0, 64), block("far", 388, 0, 900, 64),
                         goal_at({600, -24})};
    const Replay chain{{{57, right}, {30, jump_right}, {15, right}, {120, jump_right}}};
    const auto first_window = [&](const Entities& entities) {
        const Level level = flat(entities, {.air_jumps = 1});
        REQUIRE(Run(level, chain.inputs).last().won);
        return solve(level, {.known = {chain}}).jumps.at(0).window();
    };
    CHECK(first_window(chasm) <= 6);
    CHECK(first_window(with(chasm, {block("stone", 100, 16, 230, 64)})) > Leeway::widest);
}

TEST_CASE("a needed pickup that is out of reach is named, and the nearest point is to it") {
    const Solution solution =
        briefly(flat({spawn_at(), floor_block(), goal_at({200, -24}, true), {"high", Pickup{}, {0, -400}}}));
    CHECK(solution.verdict == Verdict::unknown);
    CHECK(solution.obstacle == "high");
    CHECK(has(solution.reason, "\"high\" at 0, -400"));
    CHECK_NEAR(solution.distance, 400 - 10 - tall - 96, 3);
}
