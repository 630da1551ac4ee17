#include "core/check/check.h"
#include "core/scene/noise.h"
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
    switch (which % 7) {
        case 0: return Well{pull};
        case 1:
            return LineWell{.pull = {.radius = 14, .range = 120, .solid = true}, .wave = Wave{noise.between(0, 50), 2}};
        case 2: return GravityZone{some(50, 200), some(-2000, 2000)};
        case 3: return Door{some(8, 120), some(-200, 200), noise.between(50, 900)};
        case 4: return Button{};
        default: return solid;
    }
}

Level random_level(Noise& noise) {
    Entity walls = block("walls", -500, -500, 500, 500);
    walls.as<Solid>()->holes = {{{-350, -350}, {350, -350}, {350, 350}, {-350, 350}}};
    Entities entities{spawn_at({}), walls};
    Wire doors{.invert = true, .delay = 0.5};
    for (int i = 0; i < 14; ++i) {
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
                {std::round(noise.between(-1.4, 1.4)), noise.between(0, 1) < 0.4}};
    return inputs;
}

double depth_in_ground(const World& world, const State& state) {
    const Capsule& body = state.player.body;
    double depth = world.terrain.contains(body.centre) ? body.radius : 0;
    world.surroundings(state.things, body.centre, world.gait.reach()).touching(body, 0, [&](const Contact& contact) {
        depth = std::max(depth, -contact.gap);
    });
    return depth;
}

std::uint64_t hash_of(const State& state) {
    Hash hash;
    add_to_hash(hash, state);
    return hash.value();
}

}  // namespace

TEST_CASE(
    "under random input on random levels, the player is never in the ground, and runs repeat and resume exactly") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Noise noise(seed);
        const Level level = random_level(noise);
        const std::vector<HeldInput> inputs = random_inputs(noise);
        const Run run(level, inputs);
        for (const State& state : run.states) {
            CAPTURE(state.tick);
            REQUIRE(std::isfinite(length(state.player.body.centre + state.player.velocity)));
            REQUIRE(depth_in_ground(*run.world, state) < 0.01);
        }
        CHECK(hash_of(Run(level, inputs).last()) == hash_of(run.last()));
        State copy = run.states[run.states.size() / 2];
        while (copy.tick < run.last().tick) step(*run.world, copy, run.states[copy.tick + 1].last_input);
        CHECK(hash_of(copy) == hash_of(run.last()));
    }
}
