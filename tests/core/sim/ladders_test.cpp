#include "tests/support/upright.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr Input climb_up{.climb = 1};
constexpr Input climb_down{.climb = -1};

Entity ladder_between(double top, double bottom, std::string id = "ladder") {
    return {std::move(id), Ladder{{32, bottom - top}}, {0, (top + bottom) / 2}};
}

Entity ladder_of_tiles(int count) {
    std::vector<PlacedTile> placed;
    for (int row = -count; row < 0; ++row) placed.push_back({{row, 0}});
    return {"tiles", Tiles{.map = TileMap({{.ladder = true}}, placed)}, {-16, 0}};
}

}  // namespace

TEST_CASE("a ladder is climbed, hung on, stood on and climbed down, whatever it is made of") {
    const std::vector<Entities> ladders{{ladder_between(-192, 0)},
                                        {ladder_between(-192, -100), ladder_between(-100, 0, "lower")},
                                        {ladder_of_tiles(6)}};
    for (Entities entities : ladders) {
        entities.insert(entities.end(), {spawn_at(), floor_block()});
        const UprightRun run(flat(entities), {{10}, {60, climb_up}, {30}, {60, climb_up}, {20}, {120, climb_down}});
        CHECK_NEAR(run.height(70), 120, 0.05);
        CHECK(run.at(100) == run.at(70));
        CHECK_NEAR(run.top(), 192, 0.1);
        CHECK(run.player(180).grounded());
        CHECK_NEAR(run.height(240), 72, 0.05);
        CHECK_NEAR(run.height(300), 0, 0.05);
        CHECK(run.ticks_of(EventType::landed).size() == 3);

        const UprightRun jumping(flat(entities), {{10}, {80, jump}});
        CHECK_NEAR(jumping.height(90), 0, 0.05);
    }
}

TEST_CASE("a ladder is walked past, and down is no hindrance at its foot") {
    const Level level = flat({spawn_at({-50, -tall}), floor_block(), ladder_between(-200, 30)});
    CHECK_NEAR(UprightRun(level, {{30, {.move = 1, .climb = -1}}}).x(30), 70, 0.01);
}

TEST_CASE("a fall is caught on a ladder, whose lower end lets go") {
    const UprightRun run(flat({spawn_at({0, -500}), floor_block(), ladder_between(-600, -300)}),
                         {{20}, {1, climb_up}, {20}, {150, climb_down}});
    CHECK(run.at(41) == run.at(21));
    CHECK_NEAR(run.height(191), 0, 0.05);
}

TEST_CASE("a jump from a ladder is a whole one, though up is still held") {
    const UprightRun run(flat({spawn_at(), floor_block(), ladder_between(-600, 0)}),
                         {{30, climb_up}, {30, {.jump = true, .climb = 1}}});
    CHECK_NEAR(run.height(54) - run.height(30), 96, 0.01);
    CHECK(run.last().player.on_ladder());
}

TEST_CASE("steering shifts the player on a ladder, and takes it off only at a floor") {
    const Level level = flat({spawn_at(), floor_block(), ladder_between(-600, 0)});
    const UprightRun high(level, {{5}, {30, climb_up}, {30, right}});
    CHECK(high.last().player.on_ladder());
    CHECK_NEAR(high.x(65), 15, 1.01);
    CHECK(UprightRun(level, {{5}, {2, climb_up}, {30, right}}).x(37) > 50);
}

TEST_CASE("one who runs at a ladder with up held gets past the ledge beside its top") {
    for (const double gap : {0.0, 3.0}) {
        const Level level = flat({spawn_at({-50, -tall}), floor_block(), ladder_between(-200, 0),
                                  block("ledge", 16 + gap, -200, 900, -150)});
        const UprightRun run(level, {{180, {.move = 1, .climb = 1}}});
        CHECK_NEAR(run.height(180), 200, 0.05);
        CHECK(run.x(180) > 100);
    }
}

TEST_CASE("a ladder leads through one-way ground and a narrow shaft, and ends on a one-way floor") {
    Entity shelf = block("shelf", -100, -100, 100, -90);
    Entity floor = floor_block();
    shelf.as<Solid>()->one_way = true;
    floor.as<Solid>()->one_way = true;
    const Level level = flat({spawn_at({11, -200 - tall}), floor, shelf, ladder_between(-200, 1),
                              block("left", -100, -200, -16, -170), block("right", 16, -200, 100, -170)});
    const UprightRun run(level, {{5}, {150, climb_down}, {150, climb_up}});
    CHECK_NEAR(run.height(155), 0, 0.05);
    CHECK(run.player(155).grounded());
    CHECK_NEAR(run.height(305), 200, 0.05);
}

TEST_CASE("a ladder's top is the end that gravity says") {
    const Entity lying{"ladder", Ladder{{200, 32}}, {100, 0}};
    const Level level({.gravity = {-1500, 0}}, {spawn_at({17, 0}), block("floor", -64, -99, 0, 99), lying});
    const Run run(level, {{150, climb_up}, {30}});
    CHECK_NEAR(run.end().x, 200 + tall, 0.05);
    CHECK(run.last().player.grounded());
}

TEST_CASE("a long ladder on a small planet is climbed to its top from near its side") {
    const Level level = space({spawn_at({12, -76}), planet("p", {}, 60, Falloff::none), ladder_between(-500, -55)});
    const Run run(level, {{10}, {260, climb_up}, {30}});
    CHECK_NEAR(run.end().y, -500 - tall, 0.1);
    CHECK(run.last().player.grounded());
}

TEST_CASE("enemies and crates cross a ladder's top") {
    const Level level = flat({spawn_at({-300, -tall}),
                              block("left", -400, 0, -16, 64),
                              block("right", 16, 0, 400, 64),
                              ladder_between(0, 200),
                              {"enemy", Enemy{}, {-60, -13}},
                              {"crate", Crate{{16, 16}}, {0, -30}}});
    const Run run(level, {{40}});
    CHECK_NEAR(run.prop("crate", 40).position.y, -8, 0.5);
    Level without_crate = level;
    without_crate.erase({"crate"});
    CHECK(Run(without_crate, {{120}}).last().dynamic.enemies[0].body.centre.x > 50);
}
