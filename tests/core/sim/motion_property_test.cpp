#include "core/level/geometry.h"
#include "core/math/noise.h"
#include "core/sim/motion/carrying.h"
#include "tests/support/motion.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Of any kind of motion, up to `pace` of the fastest that the format allows.
Mover any_motion(Noise& noise, double pace) {
    const auto some = [&](double most) { return noise.below(3) == 0 ? 0 : noise.between(-most, most); };
    Mover mover{.spin = some(3600 * pace), .speed = noise.between(0, 10'000 * pace)};
    for (int i = noise.below(3); i > 0; --i) mover.path.push_back({some(300), some(300)});
    mover.smooth = noise.below(2) == 0;
    mover.swing = some(120);
    mover.ellipse = {some(150), some(150)};
    mover.period = Mover::least_period / pace;
    mover.phase = noise.between(0, 1);
    return mover;
}

double any_pace(Noise& noise) {
    constexpr std::array paces{0.005, 0.02, 0.1, 1.0};
    return paces[noise.below(paces.size())];
}

Input any_input(Noise& noise) {
    return {.move = noise.below(3) - 1.0, .jump = noise.below(3) == 0, .dash = noise.below(6) == 0};
}

/// A closed box whose walls have no thickness.
Solid thin_cage(double reach) {
    return {.points = {{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}, {-reach, -reach}},
            .open = true};
}

Shift shift_now(const CompiledLevel& compiled, const State& state, const std::string& id) {
    return state.dynamic.frames.shift(compiled.frame_tree.frame_of(*compiled.level.entities().find(id)));
}

/// Bars of their own frames sweep through a cage, which may move too. So may the gravity.
Level cage_with_bars(Noise& noise, int bars) {
    const double pace = any_pace(noise);
    Entities entities{{"cage-mover", noise.below(3) == 0 ? Mover{} : any_motion(noise, pace)},
                      child_of("cage-mover", {"cage", thin_cage(300)}),
                      child_of("cage", spawn_at({0, -250})),
                      child_of("cage", {"box", Crate{}, {-100, -250}}),
                      child_of("cage", {"ball", Ball{}, {-200, -250}}),
                      child_of("cage", {"enemy", Enemy{}, {200, -250}})};
    for (int i = 0; i < bars; ++i) {
        const std::string id = "bar" + std::to_string(i);
        const Vec2 centre{noise.between(-150, 150), noise.between(0, 150)};
        entities.push_back({id + "-mover", any_motion(noise, pace), centre});
        const Points outline = TurnedBox{{}, {noise.between(20, 120), noise.between(1, 30)}}.outline();
        entities.push_back(child_of(id + "-mover", {id, Solid{outline}, centre, noise.between(0, 180)}));
    }
    if (noise.below(2) == 0) entities.push_back(child_of("cage", {"zone", GravityZone{{900, 900}, down}}));
    return flat(entities, {.air_jumps = 1, .wall_jump_push = 300, .dash_distance = 120});
}

void check_clear_of_ground(const CompiledLevel& compiled, const State& state, const Capsule& body) {
    const Surroundings around = compiled.ground_near(state.dynamic, body.centre, 40);
    for (const Edge& edge : around.edges()) REQUIRE(contact_between(body, edge).gap > -0.01);
    REQUIRE(!compiled.is_in_terrain(state.dynamic.frames, body.centre));
}

}  // namespace

TEST_CASE("No body passes through moving ground, and none of that passes through a body, at any allowed speed") {
    for (int seed = 1; seed <= 150; ++seed) {
        CAPTURE(seed);
        Noise noise(seed);
        const int bars = seed % 3;
        const CompiledLevel compiled(cage_with_bars(noise, bars));
        State state = initial_state(compiled);
        const auto is_caged = [&](Vec2 point) {
            return Box::around({}, 300).contains(shift_now(compiled, state, "cage").unmoved(point));
        };
        Input input;
        while (state.tick < 150) {
            if (state.tick % 10 == 0) input = any_input(noise);
            step(compiled, state, input);
            CAPTURE(state.tick);
            if (state.deaths > 0) break;
            REQUIRE(is_caged(state.player.body.centre));
            check_clear_of_ground(compiled, state, state.player.body);
            const EnemyState& enemy = state.dynamic.enemies[0];
            if (!enemy.dead) REQUIRE(is_caged(enemy.body.centre));
            for (const PropState& prop : state.dynamic.props) {
                if (prop.grip == PropState::Grip::lost) continue;
                REQUIRE(is_caged(prop.position));
                REQUIRE(!compiled.is_in_terrain(state.dynamic.frames, prop.position));
            }
        }
    }
}

TEST_CASE("A thin wall takes a walker with it, and never goes by") {
    Noise noise(2);
    for (int trial = 0; trial < 40; ++trial) {
        const Vec2 way = direction(noise.between(0, 360));
        const Solid wall{.points = {right_of(way) * 5000, right_of(way) * -5000}, .open = true};
        const Run run(space({spawn_at({}), gliding("m", way * noise.between(100, 10'000)),
                             child_of("m", {"wall", wall, way * -40})}),
                      {{30, {}}});
        CHECK(dot(player_on(run, "wall", 30), way) > -31);
    }
}

TEST_CASE("Ten minutes of standing on a moon's moon leave no drift") {
    for (int seed = 1; seed <= 3; ++seed) {
        Noise noise(seed);
        Entities entities = moon_on_arm(any_motion(noise, 0.05),
                                        {{"box", Crate{}, {500, 96}}, {"sun", any_motion(noise, 0.02), {-9000, 400}}});
        std::ranges::find(entities, "arm", &Entity::id)->parent = "sun";
        const CompiledLevel compiled(space(entities));
        State state = initial_state(compiled);
        const auto run_until = [&](int tick) {
            while (state.tick < tick) step(compiled, state, {});
            const Shift shift = shift_now(compiled, state, "moon");
            return std::pair(shift.unmoved(state.player.body.centre), shift.unmoved(state.dynamic.props[0].position));
        };
        const auto [player, box] = run_until(300);
        const auto [player_later, box_later] = run_until(300 + 10 * 60 * ticks_per_second);
        CHECK_NEAR(distance(player_later, player), 0, 0.001);
        CHECK_NEAR(distance(box_later, box), 0, 0.001);
    }
}

TEST_CASE("A copy of a state among movers goes on exactly") {
    for (int seed = 1; seed <= 12; ++seed) {
        Noise noise(seed);
        const CompiledLevel compiled(cage_with_bars(noise, 2));
        State state = initial_state(compiled);
        for (int ticks = noise.below(60); ticks > 0; --ticks) step(compiled, state, any_input(noise));
        State copy = state;
        Hash of_state;
        Hash of_copy;
        for (int tick = 0; tick < 60; ++tick) {
            Input input = any_input(noise);
            step(compiled, copy, input);
            input.resync = tick == 0;
            step(compiled, state, input);
            add_to_hash(of_state, state);
            add_to_hash(of_copy, copy);
        }
        CHECK(of_copy.text() == of_state.text());
    }
}
