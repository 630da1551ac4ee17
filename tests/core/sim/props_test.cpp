#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Entity crate(std::string id, Vec2 at, Prop prop = {}) {
    return {std::move(id), Crate{.prop = std::move(prop)}, at};
}

Input aiming(double aim, bool grab = false) {
    return {.aim = aim, .grab = grab};
}

std::string held(const Run& run) {
    const PropIndex prop = run.last().dynamic.held;
    return prop == no_prop ? "" : run.compiled->props[prop].entity->id;
}

}  // namespace

TEST_CASE("a stack stands still and sleeps, and its weight adds up on a button, at any angle") {
    for (const double angle : {0, 90, 143}) {
        const Run run(turned(flat({spawn_at(),
                                   floor_block(),
                                   {"b", Button{.min_mass = 2.5}, {200, -3}},
                                   crate("1", {200, -23}),
                                   crate("2", {201, -56}),
                                   crate("3", {199, -89}),
                                   {"light", Button{}, {400, -3}},
                                   {"ball", Ball{.prop = {.mass = 0.2}}, {400, -21}}}),
                             angle),
                      {{240}});
        CHECK(run.ticks_of(EventType::pressed).size() == 1);
        CHECK(run.button("b", 240).pressed);
        CHECK_FALSE(run.prop("3", 240).awake);
        CHECK(distance(unrotated(run.prop("3", 240).position, direction(angle)), {199, -81}) < 2);
    }
}

TEST_CASE("the player on a crate adds its weight, and a crate presses a button that is flush with the floor") {
    const Entities entities{floor_block(), {"b", Button{.min_mass = 1.5}, {200, 3}}, crate("c", {200, -17})};
    for (const double x : {0, 200}) {
        Level level = flat(entities);
        level.put(spawn_at({x, -50}));
        CHECK(Run(level, {{60}}).button("b", 60).pressed == (x == 200));
    }
}

TEST_CASE("crates come to rest all round a planet and a solid wave, and a ball rolls round") {
    const Run run(space({spawn_at({0, 2000}), planet("p", {}, 150), crate("a", {0, -260}), crate("b", {260, 0})}),
                  {{200}});
    for (const char* id : {"a", "b"}) CHECK_NEAR(length(run.prop(id, 200).position), 166, 1);
    const Run wave(
        space({spawn_at({0, 900}),
               {"l", LineWell{.pull = {.radius = 24, .falloff = Falloff::none, .solid = true}, .wave = Wave{20, 1}}},
               crate("a", {-100, -99})}),
        {{200}});
    CHECK_NEAR(wave.prop("a", 200).position.y, -60, 1);
    const Run rolling(
        space({spawn_at({0, 2000}), planet("p", {}, 100), {"ball", Ball{.prop = {.velocity = {300, 0}}}, {0, -114.5}}}),
        {{130}});
    CHECK_NEAR(length(rolling.prop("ball", 130).position), 114, 0.5);
    CHECK(rolling.prop("ball", 130).position.y > 80);
}

TEST_CASE("a pushed crate crosses seams and cells, goes onto a button, and stops at a wall, at any angle") {
    Entities entities{
        spawn_at(), crate("c", {60, -16.5}), block("wall", 700, -200, 720, 0), {"b", Button{}, {300, -3}}};
    for (int i = -2; i < 24; ++i) entities.push_back(block("t" + std::to_string(i), i * 32, 0, i * 32 + 32, 32));
    for (const double angle : {0, 31}) {
        const Run run(turned(flat(entities, {.accel_time = 0.2}), angle), {{420, right}});
        CHECK_NEAR(unrotated(run.prop("c", 420).position, direction(angle)).x, 684, 1);
        CHECK_NEAR(unrotated(run.end(), direction(angle)).x, 658, 1);
        CHECK_FALSE(run.ticks_of(EventType::pressed).empty());
    }
    entities[1] = crate("c", {60, -16.5}, {.mass = 5});
    CHECK(Run(flat(entities), {{120, right}}).prop("c", 120).position.x < 62);
}

TEST_CASE("the fastest prop passes through neither a thin wall nor the player, and does not push the player into one") {
    for (const Kind& kind : {Kind(Crate{.prop = {.mass = 1000, .velocity = {3840, 0}}}),
                             Kind(Ball{.prop = {.mass = 1000, .velocity = {3840, 0}}})}) {
        for (const double x : {-900, 289}) {
            const Run run(
                flat({spawn_at({x, -tall}), floor_block(), block("wall", 300, -900, 300.5, 0), {"p", kind, {0, -17}}}),
                {{60}});
            for (const State& state : run.states) REQUIRE(state.dynamic.props[0].position.x < 287);
            CHECK(run.extent().max.x < 290);
        }
    }
}

TEST_CASE("a sleeping crate wakes when its ledge retracts, or its gravity turns") {
    const Entities common{
        spawn_at(), floor_block(), {"b", Button{.mode = SwitchMode::once}, {100, -3}}, wire("w", {{"b"}, {"x"}})};
    Level ledge = flat(common);
    for (const Entity& entity : {Entity{"x", Door{{96, 16}, {-96, 0}}, {-300, -200}},
                                 block("stop", -400, -260, -330, -209), crate("c", {-300, -225})})
        ledge.put(entity);
    Level zone = flat(common);
    for (const Entity& entity : {Entity{"x", GravityZone{}, {-300, -100}}, crate("c", {-300, -17})}) zone.put(entity);
    for (const Level& level : {ledge, zone}) {
        const Run run(level, {{90}, {25, right}, {70}});
        CHECK_FALSE(run.prop("c", 90).awake);
        CHECK(std::abs(run.prop("c", 185).position.y - run.prop("c", 90).position.y) > 100);
    }
}

TEST_CASE("a door or a platform stalls on pinned props at any speed and angle, and pushes free ones") {
    for (const double speed : {160, 10'000}) {
        for (const Kind& press : {Kind(Door{.slide = {0, 200}, .speed = speed}),
                                  Kind(Platform{.size = {16, 96}, .path = {{0, 200}}, .speed = speed, .wait = 9})}) {
            const Run run(turned(flat({spawn_at(),
                                       floor_block(),
                                       {"b", Button{}, {-99, -3}},
                                       wire("w", {.from = {"b"}, .to = {"d"}, .invert = true}),
                                       {"d", press, {200, -248}},
                                       crate("1", {200, -16.5}),
                                       crate("2", {200, -48.5})}),
                                 50),
                          {{150}});
            CHECK_NEAR(length(run.last().dynamic.sliders[1].offset), 136, 1.5);
            CHECK_NEAR(unrotated(run.prop("1", 150).position, direction(50)).y, -16, 1);
        }
    }
    const Run run(flat({spawn_at(),
                        floor_block(),
                        {"p", Platform{.size = {16, 60}, .path = {{200, 0}}, .wait = 9}, {100, -31}},
                        crate("c", {150, -16.5})}),
                  {{180}});
    CHECK_NEAR(run.prop("c", 180).position.x, 326, 4);
}

TEST_CASE("one-way ground holds a crate from above, and lets one up through it") {
    Entity shelf = block("shelf", 100, -100, 300, -92);
    shelf.as<Solid>()->one_way = true;
    const Run run(flat({spawn_at(), floor_block(), shelf, crate("c", {200, -17}, {.velocity = {0, -700}})}), {{120}});
    CHECK_NEAR(run.prop("c", 120).position.y, -116, 1);
}

TEST_CASE("a prop that starts in the ground is moved out, and one that leaves the bounds is lost until a reset") {
    CHECK_NEAR(Run(flat({spawn_at(), floor_block(), crate("c", {200, 10})}), {{60}}).prop("c", 60).position.y, -16, 1);
    const Run run({{.gravity = down, .bounds = Rect{{-500, -500}, {1000, 700}}, .reset_on_death = true},
                   {spawn_at(), block("f", -50, 0, 50, 9), crate("c", {200, 0})}},
                  {{60}, {50, left}});
    CHECK(run.prop("c", 60).grip == PropState::Grip::lost);
    CHECK(run.prop("c", run.ticks_of(EventType::died).at(0)).position == Vec2{200, 0});
    CHECK(run.prop("c", 110).position.y > 1);
}

TEST_CASE("the grapple takes only the nearest thing, within its range, if the level allows it") {
    const auto grabbed = [](Entities things, Player player = {}) {
        things.insert(things.end(), {spawn_at(), floor_block()});
        return held(Run(turned(flat(things, std::move(player)), 120), {{20}, {5, aiming(120, true)}}));
    };
    const Entity far = crate("far", {180, -16.5});
    CHECK(grabbed({far, crate("near", {100, -16.5})}) == "near");
    CHECK(grabbed({far}) == "far");
    CHECK(grabbed({far, block("wall", 50, -99, 52, 0)}).empty());
    CHECK(grabbed({far, crate("near", {100, -16.5}, {.grabbable = false})}).empty());
    CHECK(grabbed({far}, {.grapple_range = 160}).empty());
    CHECK(grabbed({far}, {.grapple = false}).empty());
}

TEST_CASE("a held crate follows the aim all the way round, and drops") {
    std::vector<HeldInput> inputs{{1, aiming(0, true)}};
    for (int aim = 0; aim <= 360; aim += 60) inputs.push_back({30, aiming(aim)});
    const Run run(space({spawn_at({}), crate("c", {120, 0})}), inputs);
    for (int i = 0; i <= 6; ++i) CHECK(distance(run.prop("c", 31 + 30 * i).position, direction(60 * i) * 56) < 1);
    CHECK(run.end() == Vec2{});

    const Run dropped(flat({spawn_at(), floor_block(), crate("c", {120, -16.5})}),
                      {{1, aiming(0, true)}, {60, aiming(90)}, {60, aiming(-45)}, {1, aiming(-45, true)}, {60}});
    CHECK(dropped.prop("c", 61).position.y < -15);
    CHECK(held(dropped).empty());
    CHECK(dropped.prop("c", 182).grip == PropState::Grip::free);
}

TEST_CASE("on a planet, a crate is grappled onto a button, and holds a door open") {
    const auto standing = [](std::string id, Kind kind, double angle, double height) {
        return Entity{std::move(id), std::move(kind), direction(angle - 90) * (200 + height), angle};
    };
    const Run run(space({spawn_at({0, -200 - tall}), planet("p", {}, 200), standing("c", Crate{}, -20, 16.5),
                         standing("b", Button{}, 13, 3), standing("d", Door{}, 180, 48), wire("w", {{"b"}, {"d"}})}),
                  {{10}, {1, aiming(170, true)}, {30, aiming(-120)}, {40, aiming(-20)}, {1, aiming(-20, true)}, {120}});
    CHECK(run.ticks_of(EventType::pressed).size() == 1);
    CHECK(run.share("d", 80) == 0);
    CHECK(run.share("d", 202) == 1);
}

TEST_CASE("neither a held crate nor a dropped one is a flying carpet") {
    std::vector<HeldInput> inputs{{20}, {1, aiming(90, true)}};
    for (int i = 0; i < 60; ++i)
        inputs.push_back({i % 2 == 0 ? 2 : 9, {.jump = i % 2 == 1, .aim = 90, .grab = i % 4 == 1}});
    const Run run(flat({spawn_at({0, -50}), floor_block(), crate("c", {0, -16.5})}, {.hold_distance = 32}), inputs);
    CHECK(run.ticks_of(EventType::grabbed).size() > 2);
    CHECK(run.extent().min.y > -32 - tall - 97);
}
