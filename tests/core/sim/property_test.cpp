#include "core/math/noise.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Kind random_kind(Noise& noise, int which) {
    const auto some = [&](double low, double high) { return Vec2{noise.between(low, high), noise.between(low, high)}; };
    const Pull pull{noise.between(-500, 3000),
                    noise.between(10, 80),
                    Falloff::inverse_square,
                    noise.between(100, 400),
                    which % 2,
                    true};
    Solid solid;
    for (int angle = 0; angle < 360; angle += 60) solid.points.push_back(direction(angle) * noise.between(15, 110));
    switch (which % 13) {
        case 0: return Well{pull};
        case 1:
            return LineWell{.pull = {.radius = 14, .range = 120, .solid = true}, .wave = Wave{noise.between(0, 50), 2}};
        case 2: return GravityZone{some(50, 200), some(-2000, 2000)};
        case 3: return Door{some(8, 120), some(-200, 200), noise.between(50, 900)};
        case 4: return Button{};
        case 5:
            return Crate{some(8, 60),
                         {noise.between(0.1, 5), noise.between(0, 1), noise.between(0, 0.8), some(-900, 900)}};
        case 6: return Ball{noise.between(4, 30), {noise.between(0.1, 5), 0.6, noise.between(0, 1), some(-900, 900)}};
        case 7:
            return Platform{
                some(10, 100), {some(-200, 200), some(-200, 200)}, noise.between(20, 600), PathMode::loop, 0.2,
                which > 13};
        case 8:
            return Pad{.mode = static_cast<PadMode>(static_cast<int>(noise.between(0, 3))),
                       .target = which == 8 ? "e21" : "e8"};
        case 9: return Enemy{noise.between(5, 20), noise.between(0, 400), 1, which > 13};
        case 10: return Crate{};
        default: return solid;
    }
}

Level random_level(Noise& noise) {
    Entity walls = block("walls", -500, -500, 500, 500);
    walls.as<Solid>()->holes = {{{-350, -350}, {350, -350}, {350, 350}, {-350, 350}}};
    Entities entities{spawn_at({}), walls};
    Wire doors{.invert = true, .delay = 0.5};
    for (int i = 0; i < 26; ++i) {
        const Entity& entity = entities.emplace_back(Entity{"e" + std::to_string(i),
                                                            random_kind(noise, i),
                                                            {noise.between(-300, 300), noise.between(-300, 300)},
                                                            noise.between(0, 360)});
        if (gives_signal(entity)) doors.from.push_back(entity.id);
        if (entity.is<Door>()) doors.to.push_back(entity.id);
    }
    entities.push_back(wire("wire", doors));
    const double radius = noise.between(4, 14);
    return flat(entities, {.radius = radius,
                           .height = radius * noise.between(2, 6),
                           .run_speed = noise.between(100, 900),
                           .max_slope = noise.between(30, 85),
                           .step_height = noise.between(0, 16),
                           .jump = {static_cast<JumpMode>(static_cast<int>(noise.between(0, 3)))}});
}

std::vector<HeldInput> random_inputs(Noise& noise) {
    std::vector<HeldInput> inputs(30);
    for (HeldInput& held : inputs)
        held = {static_cast<int>(noise.between(1, 30)),
                {std::round(noise.between(-1.4, 1.4)), noise.between(0, 1) < 0.4, noise.between(-180, 180),
                 noise.between(0, 1) < 0.4, noise.between(0, 1) < 0.2}};
    return inputs;
}

/// How deep a hull lies in the fixed ground; `centre` tells whether it is wholly buried.
double depth_in_ground(const CompiledLevel& compiled, const Hull& hull, Vec2 centre) {
    double depth = compiled.terrain.contains(centre) ? Box::endless : 0;
    compiled.terrain.query(hull.bounds(),
                           [&](const Edge& edge) { depth = std::max(depth, -contact_between(hull, Hull(edge)).gap); });
    return depth;
}

void require_sound(const CompiledLevel& compiled, const State& state) {
    CAPTURE(state.tick);
    const auto require_clear = [&](const Walker& walker) {
        REQUIRE(std::isfinite(length(walker.body.centre + walker.velocity)));
        REQUIRE(depth_in_ground(compiled, hull_of(walker.body), walker.body.centre) < 0.01);
    };
    require_clear(state.player);
    for (const EnemyState& enemy : state.dynamic.enemies) require_clear(enemy);
    for (PropIndex i = 0; i < std::ssize(compiled.props); ++i) {
        const PropState& prop = state.dynamic.props[i];
        CAPTURE(compiled.props[i].entity->id);
        REQUIRE(std::isfinite(length(prop.position + prop.velocity) + prop.spin));
        // Rigid bodies sink in a little under load.
        REQUIRE(depth_in_ground(compiled, prop_hull(compiled, state.dynamic, i, 3.5), prop.position) < 3);
    }
}

std::uint64_t hash_of_tick(const State& state) {
    Hash hash;
    add_to_hash(hash, state);
    return hash.value();
}

}  // namespace

TEST_CASE("under random input on random levels, nothing is ever in the ground, and runs repeat and resume exactly") {
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        CAPTURE(seed);
        Noise noise(seed);
        const Level level = random_level(noise);
        std::vector<HeldInput> inputs = random_inputs(noise);
        inputs[inputs.size() / 2].input.resync = true;
        const Run run(level, inputs);
        for (const State& state : run.states) require_sound(*run.compiled, state);
        CHECK(hash_of_tick(Run(level, inputs).last()) == hash_of_tick(run.last()));

        const auto resynced = std::find_if(run.states.begin(), run.states.end(),
                                           [](const State& state) { return state.last_input.resync; });
        State copy = *(resynced - 1);
        while (copy.tick < run.last().tick) {
            Input input = run.states[copy.tick + 1].last_input;
            input.resync = false;
            step(*run.compiled, copy, input);
        }
        CHECK(hash_of_tick(copy) == hash_of_tick(run.last()));
    }
}

TEST_CASE("no level at the edges of the allowed ranges reaches one of Box2D's asserts") {
    for (const Vec2 origin : {Vec2{}, Vec2{990'000, -990'000}}) {
        for (const double size : {0.01, 2.0, 5000.0}) {
            Entities entities{
                spawn_at({0, -500}),
                floor_block(),
                block("sliver", 0, -0.001, 0.001, -90),
                planet("dot", {50, -9}, 0.01),
                {"door", Door{{size, size}}},
                {"button", Button{{size, size}}},
                {"lift", Platform{{size, size}, {{9, 9}}, 10'000}},
                {"shelf", Platform{.size = {size, size}, .one_way = true}},
                {"line", LineWell{.pull = {1e6, 0.01, Falloff::none, 99, 1, true}, .wave = Wave{0.01, 3}}},
                {"speck", Crate{{4, 4}, {0.01, 10, 1, {3840, 3840}}}},
                {"slab", Crate{{2000, 4}, {10'000, 0, 1}}},
                {"grain", Ball{2, {0.01}}},
                {"boulder", Ball{1000, {10'000}}}};
            for (Entity& entity : entities) entity.position += origin;
            entities.push_back({"a", Crate{}, {-990'000, 990'000}});
            const Run run(flat(entities, {.radius = 1, .height = 2.5}), {{30, {.move = 1, .aim = 90, .grab = true}}});
            for (const PropState& prop : run.last().dynamic.props)
                CHECK(std::isfinite(length(prop.position + prop.velocity)));
        }
    }
}
