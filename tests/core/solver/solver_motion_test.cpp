#include "core/math/noise.h"
#include "core/sim/likeness.h"
#include "core/sim/step.h"
#include "core/solver/proof/proof.h"
#include "core/solver/tidy.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/support/motion.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::solving;

namespace {

bool has_proof(const Entities& entities, const Player& player = {}) {
    const Level level = flat(entities, player);
    REQUIRE_FALSE(has_errors(check_level(level)));
    return prove_impossible(CompiledLevel(level)).has_value();
}

Entity to_and_fro(std::string id, Vec2 way, double speed = 200) {
    return {std::move(id), Mover{.path = {way}, .speed = speed}};
}

Entities walled_hall() {
    return with(hall(), {block("wall", 590, -96, 610, 0)});
}

/// The same entities, of which one has been given a parent.
Entities carrying(Entities entities, const std::string& id, const Entity& mover) {
    std::ranges::find(entities, id, &Entity::id)->parent = mover.id;
    entities.push_back(mover);
    return entities;
}

/// The goal goes round high above the spawn, and comes within a jump of it once in each round.
Level goal_on_wheel(double spin) {
    return flat({spawn_at(),
                 block("stump", -12, 0, 12, 64),
                 {"wheel", Mover{.spin = spin}, {0, -520}},
                 child_of("wheel", goal_at({0, -900}))});
}

/// A wall, which may have a crack, parts two cells. Things are carried about in them, at any speed.
Level random_clockwork_vault(Noise& noise) {
    const double crack = noise.below(2) == 0 ? 0 : noise.between(1, 12);
    const Solid line{.points = {{0, -120}, {0, -crack}}, .open = true};
    Entities entities{spawn_at(),
                      block("floor", -200, 0, 400, 40),
                      block("roof", -200, -160, 400, -120),
                      block("west", -220, -160, -200, 40),
                      block("east", 400, -160, 420, 40),
                      noise.below(2) == 0 ? Entity{"wall", line, {120, 0}} : block("wall", 118, -120, 122, -crack),
                      goal_at({200, -24})};
    const auto any_mover = [&](const std::string& id, Vec2 pivot, double furthest) {
        const double pace = noise.below(2) == 0 ? 1 : 20;
        Mover mover{.path = {{noise.between(-furthest, furthest), 0}}};
        mover.speed = pace * noise.between(50, 400);
        if (noise.below(3) == 0) mover.spin = pace * noise.between(-150, 150);
        return Entity{id, mover, pivot};
    };
    const std::array<Entity, 3> loads{block("load", -120, -60, -100, -2), block("load", -100, -6, 60, -1),
                                      Entity{"load", GravityZone{{300, 200}, {0, 1500}}, {0, -40}}};
    entities.push_back(loads.at(static_cast<std::size_t>(noise.below(3))));
    entities = carrying(entities, "load", any_mover("pusher", {-60, -40}, 600));
    if (noise.below(3) == 0) entities = carrying(entities, "goal", any_mover("courier", {200, -24}, 200));
    if (noise.below(6) == 0) entities = carrying(entities, "wall", any_mover("shutter", {120, -60}, 200));
    return turned(flat(entities), noise.between(0, 360));
}

}  // namespace

TEST_CASE("states are alike while nothing that moves is near, and differ as it goes by") {
    const CompiledLevel compiled(goal_on_wheel(30));
    State state = initial_state(compiled);
    const auto key_at = [&](int tick) {
        while (state.tick < tick) step(compiled, state, {});
        return likeness_key(compiled, state);
    };
    const std::uint64_t far_off = key_at(30);
    CHECK(key_at(120) == far_off);
    const std::uint64_t coming = key_at(330);
    const std::uint64_t going = key_at(390);
    CHECK(coming != far_off);
    CHECK(going != coming);
    CHECK(key_at(600) == far_off);
}

TEST_CASE("a slow goal is waited for, with one wait and one jump, in its first round") {
    const Solution solution = solved(goal_on_wheel(4));
    CHECK(solution.steps < 100'000);
    CHECK(solution.jumps.size() == 1);
    CHECK(solution.replay.inputs.size() <= 6);
    CHECK(solution.replay.ticks() < 46 * ticks_per_second);
}

TEST_CASE("a jump's leeway is as long as its window") {
    const auto window_at = [](double spin) {
        const Level level = goal_on_wheel(spin);
        const CompiledLevel compiled(level);
        const int overhead = ticks_in(180 / spin);
        Replay route{.inputs = {{overhead - 22}, {40, jump}}};
        route.truncate(Run(level, route.inputs).ticks_of(EventType::won).at(0));
        return leeway_of(compiled, route, [] { return false; }).jumps.at(0).window();
    };
    CHECK(window_at(5) == 2 * Leeway::widest + 1);
    CHECK(window_at(170) < 2 * Leeway::widest + 1);
}

TEST_CASE("a jump on a fast moon has the leeway that it has on a still one") {
    const auto window_on = [](const Mover& arm) {
        const Level level = space(moon_on_arm(arm, {child_of("moon", goal_at({500, 104}))}));
        Replay route{.inputs = {{20}, {10, jump}, {60}, {200, right}}};
        route.truncate(Run(level, route.inputs).ticks_of(EventType::won).at(0));
        return leeway_of(CompiledLevel(level), route, [] { return false; }).jumps.at(0).window();
    };
    CHECK(window_on({.spin = 90}) == window_on({}));
}

TEST_CASE("tidying turns pacing into a wait, and drops a round that was let go by") {
    const Level level = flat(
        {spawn_at(), floor_block(), {"wheel", Mover{.spin = 60}, {0, -500}}, child_of("wheel", goal_at({0, -880}))});
    Replay route;
    for (int i = 0; i < 13; ++i) route.inputs.insert(route.inputs.end(), {{20, right}, {20, left}});
    route.inputs.push_back({40, jump});
    REQUIRE(Run(level, route.inputs).last().won);
    const Replay tidy = tidied(CompiledLevel(level), route, [] { return false; });
    CHECK(Run(level, tidy.inputs).last().won);
    CHECK(tidy.inputs.size() <= 4);
    CHECK(tidy.ticks() < 200);
}

TEST_CASE("a proof counts on fixed ground beside what moves, and never on ground or a door that is carried") {
    const Entity piston = block("piston", -300, -90, -280, -2);
    CHECK(has_proof(carrying(with(walled_hall(), {piston}), "piston", to_and_fro("m", {1100, 0}))));
    CHECK_FALSE(has_proof(carrying(walled_hall(), "wall", to_and_fro("m", {0, -200}))));

    const Entities gated = with(gated_hall({{"key"}}), {{"key", Pickup{}, {700, -16}}});
    CHECK(has_proof(with(gated, {to_and_fro("m", {0, -200})})));
    CHECK_FALSE(has_proof(carrying(gated, "gate", to_and_fro("m", {0, -200}))));
}

TEST_CASE("to a proof, what is carried is wherever it ever gets to") {
    const auto is_proved_only_if_it_stays = [](const Entities& entities, const std::string& id, const Player& player) {
        CAPTURE(id);
        CHECK(has_proof(carrying(entities, id, to_and_fro("m", {30, 0})), player));
        CHECK_FALSE(has_proof(carrying(entities, id, to_and_fro("m", {-400, 0})), player));
    };
    is_proved_only_if_it_stays(walled_hall(), "goal", {});
    for (const Kind& key : {Kind(Pickup{}), Kind(Trigger{{32, 32}}), Kind(Button{})})
        is_proved_only_if_it_stays(with(gated_hall({{"key"}}), {{"key", key, {700, -16}}}), "key", {});

    const Entity shrinker = power_up("small", {700, -16}, {"height", "radius"}, {.radius = 3, .height = 6});
    is_proved_only_if_it_stays(with(hall(), {block("wall", 590, -96, 610, -7), shrinker}), "small", {});

    const Entities pads{{"in", Pad{.mode = PadMode::teleport, .target = "out"}, {700, -4}}, {"out", Pad{}, {850, -4}}};
    is_proved_only_if_it_stays(with(walled_hall(), pads), "in", {});
}

TEST_CASE("an enemy is not safe in a pen that carried ground or gravity gets into") {
    const Entities penned = with(gated_hall({{"key"}}), {{"key", Enemy{}, {700, -13}}});
    for (const Entity& load : {block("load", 650, -6400, 880, -6300), Entity{"load", GravityZone{}, {700, -6300}}}) {
        CHECK(has_proof(carrying(with(penned, {load}), "load", to_and_fro("m", {0, 100}))));
        CHECK_FALSE(has_proof(carrying(with(penned, {load}), "load", to_and_fro("m", {0, 6400}))));
    }
}

TEST_CASE("the search wins no clockwork vault that is proved to be shut") {
    Noise noise(15);
    int proved = 0;
    int won = 0;
    for (int vault = 0; vault < 40; ++vault) {
        CAPTURE(vault);
        const Level level = random_clockwork_vault(noise);
        const bool is_shut = prove_impossible(CompiledLevel(level)).has_value();
        // Mapping the reach makes it search on after a proof.
        const bool is_won = solve(level, {.steps = 8'000, .maps_reach = true}).verdict == Verdict::solved;
        if (is_shut) CHECK_FALSE(is_won);
        proved += is_shut ? 1 : 0;
        won += is_won ? 1 : 0;
    }
    CHECK(proved >= 15);
    CHECK(won >= 2);
}

TEST_CASE("Reach marks carried ground where it rests, and the nearest approach beside the goal at rest") {
    const Entities far_moon{child_of("arm", planet("other", {-500, 0}, 80, Falloff::none)),
                            child_of("other", goal_at({-500, -104}))};
    Entities entities = moon_on_arm({.spin = 40}, far_moon);
    for (Entity& entity : entities) {
        if (auto* well = entity.as<Well>()) well->pull.range = 400;
    }
    const Solution solution = solve(space(entities), {.steps = 40'000, .maps_reach = true});
    REQUIRE(solution.verdict == Verdict::unknown);
    REQUIRE(solution.reach.surfaces.size() > 80);
    for (const Reach::Spot& spot : solution.reach.surfaces) CHECK(spot.reached == (spot.point.x > 0));
    CHECK_NEAR(distance(solution.nearest, {500, 0}), 80 + tall + 96, 10);
    CHECK_NEAR(distance(solution.nearest, {-476, -80}), solution.distance, 1);
}

TEST_CASE("asking about a place leaves in motion what a goal carries") {
    const Level level =
        flat(carrying({spawn_at(), floor_block(), goal_at({0, -300}), child_of("goal", block("b", 0, -270, 50, -260))},
                      "goal", to_and_fro("m", {100, 0})));
    const Level asked = with_goal_at(level, {200, -16});
    CHECK_FALSE(has_errors(check_level(asked)));
    CHECK(FrameTree(asked).frame_of(*asked.entities().find("b")) != no_frame);
}
