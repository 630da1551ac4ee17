#include "core/level/geometry.h"
#include "core/math/polygon.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string source_at(const GravityField& field, Vec2 point, SourceIndex kept = no_source) {
    const Entity* source = field.entity_of(field.at(point, {}, kept).source);
    return source ? source->id : "";
}

bool pulls(const GravityField& field, Vec2 point, Vec2 want) {
    return distance(field.at(point).pull, want) < 1e-6;
}

}  // namespace

TEST_CASE("wells sum by the inverse square, hold their strength inside, and are zero at the centre") {
    const GravityField field(space({{"a", Well{}}, {"b", Well{{.strength = -400, .radius = 50}}, {200, 100}}}));
    CHECK(pulls(field, {200, 0}, {-375, -100}));
    CHECK(source_at(field, {200, 0}) == "a");

    CHECK(source_at(field, {200, 110}) == "b");
    const GravityField alone(space({{"a", Well{}}}));
    CHECK(pulls(alone, {0, 5}, {0, -1500}));
    CHECK(pulls(alone, {}, {}));
    CHECK(alone.at({}).source == no_source);
}

TEST_CASE("only the highest priority that reaches a point counts") {
    const GravityField field(
        flat({{"w", Well{{.strength = 700, .falloff = Falloff::none, .range = 300, .priority = 1}}, {1000, 0}},
              {"z", GravityZone{{100, 100}, {0, -500}, 2}, {1200, 0}, 90},
              {"low", Well{{.priority = -1}}}}));
    CHECK(pulls(field, {690, 0}, down));
    CHECK(pulls(field, {750, 0}, {700, 0}));
    CHECK(pulls(field, {1200, 0}, {500, 0}));
    CHECK(source_at(field, {1200, 0}) == "z");
}

TEST_CASE("a source is kept until another is 15% stronger, or it stops counting") {
    const GravityField field(space({{"a", Well{{.range = 700}}}, {"b", Well{}, {1000, 0}}}));
    const SourceIndex a = field.find("a");
    // The pulls are in the ratio 1.15 at x = 517.46.
    CHECK(source_at(field, {517, 0}, a) == "a");
    CHECK(source_at(field, {518, 0}, a) == "b");
    CHECK(source_at(field, {517, 0}) == "b");
    CHECK(source_at(field, {-701, 0}, a) == "b");
}

TEST_CASE("a line well sits on the nearest point between its checkers, at any angle") {
    for (const double angle : {0, 37, 90, 200}) {
        const Vec2 turn = direction(angle);
        const GravityField field(space({{"l", LineWell{}, {}, angle}}));
        for (const double x : {-200, 0, 150}) CHECK(pulls(field, rotated({x, -48}, turn), rotated({0, 375}, turn)));
        CHECK(pulls(field, rotated({248, 0}, turn), rotated({-375, 0}, turn)));
    }
}

TEST_CASE("a bent or a waved line well follows its path") {
    const GravityField bent(
        space({{"l", LineWell{.left_checker = {-200, 0}, .right_checker = {0, -200}, .points = {{0, 0}}}}}));
    CHECK(pulls(bent, {48, -100}, {-375, 0}));
    const GravityField wave(space({{"l", LineWell{.wave = Wave{40, 1}}}}));
    CHECK(distance(wave.at({-100, -88}).pull, {0, 375}) < 1);
    CHECK(distance(wave.at({100, 88}).pull, {0, -375}) < 1);
}

TEST_CASE("a circular orbit stays circular") {
    const double speed = std::sqrt(1500.0 * 100 * 100 / 300);
    const Run run(space({spawn_at({0, -300}, {speed, 0}), planet("p", {}, 100)}), {{ticks_in(3 * tau * 300 / speed)}});
    for (const State& state : run.states) REQUIRE(std::abs(length(state.player.body.centre) - 300) < 1);
    CHECK_NEAR(run.laps({}), 3, 0.01);
}

TEST_CASE("where nothing pulls, the player keeps its up and its velocity") {
    const Run run(space({spawn_at({0, 0}, {0, 300}), {"z", GravityZone{{50, 50}, {100, 0}}}}), {{60}});
    CHECK(run.last().player.source == no_source);
    CHECK(run.last().player.body.up == Vec2{-1, 0});
    CHECK(run.player(30).velocity == run.player(60).velocity);
}
