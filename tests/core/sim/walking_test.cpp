#include "core/level/geometry.h"
#include "core/math/polygon.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The furthest that the foot is from touching the outline, from a tick on.
double worst_gap(const Run& run, const Points& outline, bool closed, int since, double thickness = 0) {
    double worst = 0;
    for (int tick = since; tick <= run.last().tick; ++tick) {
        const Vec2 foot = run.player(tick).body.foot();
        worst =
            std::max(worst, std::abs(distance(nearest_on_path(outline, closed, foot).point, foot) - 10 - thickness));
    }
    return worst;
}

Level with_sprite(Entities entities, PointLists lines, Player player = {}) {
    return {{.gravity = down, .player = std::move(player), .sprites = {{"s", {"", {256, 128}, std::move(lines)}}}},
            std::move(entities)};
}

Entity ramp(double degrees) {
    const Vec2 top = direction(-degrees) * 2000;
    return {"ramp", Solid{{{0, 0}, top, {top.x, 0}}}, {100, 0}};
}

}  // namespace

TEST_CASE("the centre laps a planet at run speed, either way") {
    for (const double radius : {12, 30, 250}) {
        const Run run(space({spawn_at({0, -radius - tall}), planet("p", {}, radius)}),
                      {{300, radius > 100 ? left : right}});
        CHECK(run.airborne_ticks(0) == 0);
        CHECK_NEAR(std::abs(run.laps({})) * tau * (radius + tall), 1200, 15);
        CHECK((run.laps({}) < 0) == (radius > 100));
    }
}

TEST_CASE("walking hugs a turned square, and a smooth shape with its well off centre") {
    Entity square = block("s", -120, -120, 120, 120);
    square.angle = 25;
    const Entity blob{
        "s", Solid{.points = {{-200, -90}, {0, -170}, {220, -100}, {150, 140}, {0, 110}, {-170, 160}}, .smooth = true}};
    for (const Entity& shape : {square, blob}) {
        const Run run(space({spawn_at({0, -200}), shape, {"w", Well{{.falloff = Falloff::none}}, {10, 12}}}),
                      {{40}, {420, right}});
        CHECK(run.airborne_ticks(40) == 0);
        CHECK(worst_gap(run, rings_of(shape, *shape.as<Solid>())[0], true, 40) < 0.1);
        CHECK(run.laps({}) > 1.3);
    }
}

TEST_CASE("walking goes all round a solid wave, and round both sides of a bend") {
    const Pull solid{.radius = 24, .solid = true};
    for (const LineWell& well :
         {LineWell{.pull = solid, .wave = Wave{25, 1.5}}, LineWell{solid, {-200, 0}, {0, -200}, {{0, 0}}}}) {
        const Entity entity{"l", well};
        const Run run(space({spawn_at({-200, -50}), entity}), {{30}, {330, right}});
        CHECK(run.airborne_ticks(30) == 0);
        CHECK(worst_gap(run, path_of(entity, well), false, 30, 24) < 0.1);
        CHECK(run.laps({-190, 0}) > 0.95);
    }
}

TEST_CASE("a walker inside a hole goes round its wall, under a well that repels") {
    Entity shell = block("s", -300, -300, 300, 300);
    shell.as<Solid>()->holes.emplace_back();
    for (int angle = 0; angle < 360; angle += 15) shell.as<Solid>()->holes[0].push_back(direction(angle) * 200);
    const Run run(space({spawn_at({0, 180}), shell, {"w", Well{{.strength = -1500, .falloff = Falloff::none}}}}),
                  {{20}, {320, right}});
    CHECK(run.airborne_ticks(20) == 0);
    CHECK(run.laps({}) < -1);
}

TEST_CASE("slopes are walked at full speed up to the limit, and stood on without creep") {
    for (const double degrees : {20, 45, 65}) {
        const Run run(flat({spawn_at(), floor_block(), ramp(degrees)}), {{70, right}, {60}});
        CHECK_NEAR(distance(run.at(50), run.at(70)), 80, 0.05);
        CHECK(run.at(70) == run.end());
        CHECK(run.airborne_ticks(5) == 0);
    }
    CHECK(Run(flat({spawn_at(), floor_block(), ramp(67)}), {{90, right}}).extent().min.y > -tall - 1.1);
}

TEST_CASE("tiled hills have no seam, flipped or not, at negative x too") {
    Entities entities{spawn_at({10, 63})};
    for (int i = -6; i < 2; ++i) entities.push_back({"g" + std::to_string(i), Ground{"s", i % 2 == 0}, {i * 256.0, 0}});
    const Run run(
        with_sprite(entities, {{{0, 80}, {40, 80}, {100, 20}, {120, 20}, {180, 80}, {256, 80}}}, {.run_speed = 420}),
        {{10}, {200, left}});
    CHECK(run.airborne_ticks(10) == 0);
    for (int tick = 11; tick <= 210; ++tick) REQUIRE(distance(run.at(tick - 1), run.at(tick)) > 0.9 * 7);
}

TEST_CASE("a pit holds the player, and a gap drops it") {
    const Entities entities{spawn_at({140, 40}), {"g", Ground{"s"}}};
    const Run pit(with_sprite(entities, {{{0, 10}, {100, 10}, {100, 90}, {180, 90}, {181, 10}, {256, 10}}}),
                  {{60, right}, {60, left}});
    CHECK_NEAR(pit.at(60).x, 170, 0.3);
    CHECK_NEAR(pit.end().x, 110, 0.1);
    CHECK(Run(with_sprite(entities, {{{0, 10}, {100, 10}}, {{180, 10}, {256, 10}}}), {{40}}).end().y > 200);
}

TEST_CASE("a step of step_height is walked up and down, and a higher one is a wall, at any angle") {
    for (const double angle : {0, 133}) {
        for (const double step : {0, 3, 8, 20}) {
            CAPTURE(step);
            const auto run_at = [&](double height) {
                return Run(
                    turned(flat({spawn_at(), floor_block(), block("s", 100, -height, 200, 1)}, {.step_height = step}),
                           angle),
                    {{5}, {80, right}});
            };
            const Run over = run_at(step);
            CHECK(over.airborne_ticks(5) == 0);
            CHECK(unrotated(over.end(), direction(angle)).x > 280);
            CHECK(unrotated(run_at(step + 1).end(), direction(angle)).x < 100);
        }
    }
}

TEST_CASE("running off a ledge keeps the height and the speed") {
    const Run run(flat({spawn_at({-50, -tall}), block("ledge", -100, 0, 0, 200)}), {{20, right}});
    const int off = 21 - run.airborne_ticks(0);
    CHECK(run.at(off).x < 5);
    CHECK_NEAR(run.at(off).y, -tall, 0.1);
    CHECK(run.last().player.velocity.x == 240);
}

TEST_CASE("a slow walker tips over a ledge, and falls") {
    const Run run(flat({spawn_at({-5, -tall}), block("ledge", -100, 0, 0, 200)}), {{90, {.move = 0.1}}});
    CHECK(run.end().y > 50);
    CHECK(run.ticks_of(EventType::landed).empty());
}

TEST_CASE("speeding up and stopping take the times that are set") {
    const Run run(flat({spawn_at({0, -tall}), floor_block()}, {.accel_time = 0.5, .stop_time = 0.25}),
                  {{40, right}, {20}});
    CHECK_NEAR(run.player(15).velocity.x, 120, 1e-6);
    CHECK_NEAR(run.player(30).velocity.x, 240, 1e-6);
    CHECK(run.player(54).velocity.x > 1);
    CHECK_NEAR(run.player(55).velocity.x, 0, 1e-6);
}

TEST_CASE("a fast landing slides for landing_slide, and no further") {
    for (const double slide : {0.0, 0.25}) {
        const Run run(flat({spawn_at({0, -100}, {700, 0}), floor_block()}, {.landing_slide = slide}), {{70}});
        const int landed = run.ticks_of(EventType::landed).at(0);
        CHECK_NEAR(run.end().x - run.at(landed).x, 700 * slide * 2 / 3, 7);
        CHECK(run.at(landed + 15) == run.end());
    }
}

TEST_CASE("no speed passes through a thin wall") {
    for (const double speed : {2000, 10'000}) {
        const Run run(flat({spawn_at({0, -400}, {speed, 0}), floor_block(), block("wall", 300, -900, 300.1, 0)}),
                      {{60}});
        CHECK_NEAR(run.extent().max.x, 290, 0.05);
    }
}

TEST_CASE("one-way ground catches only from above, and lets a walker through its side") {
    const auto shelf = [](double top) {
        Entity entity = block("shelf", -50, top, 50, top + 8);
        entity.as<Solid>()->one_way = true;
        return entity;
    };
    CHECK_NEAR(Run(flat({spawn_at(), floor_block(), shelf(-70)}), {{5}, {90, jump}}).end().y, -70 - tall, 0.1);
    CHECK_NEAR(Run(flat({spawn_at(), floor_block(), shelf(-100)}), {{5}, {90, jump}}).end().y, -tall, 0.1);
    CHECK_NEAR(Run(flat({spawn_at({-100, -tall}), floor_block(), shelf(-20)}), {{50, right}}).end().x, 100, 0.1);
}

TEST_CASE("where up turns with no room to turn, the body draws in and stays out of the ground") {
    const Run run(flat({spawn_at({0, -300}),
                        block("a", -60, -200, -12, 200),
                        block("b", 12, -200, 60, 200),
                        {"z", GravityZone{{200, 200}, {1500, 0}}}}),
                  {{45}});
    CHECK(run.extent().max.x <= 2);
    CHECK(run.extent().min.x >= -2);
    CHECK(std::any_of(run.states.begin(), run.states.end(), [](const State& s) {
        return s.player.body.up == Vec2{-1, 0} && s.player.body.half_axis <= 2;
    }));
}
