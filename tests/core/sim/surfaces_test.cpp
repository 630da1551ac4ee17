#include "core/sim/terrain/outlines.h"
#include "tests/support/upright.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// A row of tiles whose tops are at y = `top`, from x = -320 to 320.
Entity row_of(const TileFace& face, double top, bool solid = true) {
    std::vector<PlacedTile> placed;
    for (int column = -10; column < 10; ++column) placed.push_back({{0, column}});
    return {"row", Tiles{.solid = solid, .map = TileMap({face}, placed)}, {0, top}};
}

/// Each kind of ground that has a surface, with its top at y = 0 from x = -300 to 300 at least.
std::vector<Level> floors_with(const Surface& surface, const Entities& others) {
    const Entities floors{
        with_surface(floor_block(), surface),
        with_surface({"line", Solid{.points = {{300, 0}, {-300, 0}}, .open = true}}, surface),
        with_surface({"platform", Platform{{600, 16}}, {0, 8}}, surface),
        with_surface({"bar", LineWell{{.strength = 0, .radius = 20, .solid = true}, {-400, 0}, {400, 0}}, {0, 20}},
                     surface),
        with_surface({"block", Ground{"flat"}, {-300, 0}}, surface),
        row_of({.surface = surface}, 0),
        row_of({.one_way = true, .surface = surface}, 0),
    };
    std::vector<Level> levels;
    for (const Entity& floor : floors) {
        Entities entities = others;
        entities.push_back(floor);
        levels.emplace_back(Settings{.gravity = down, .sprites = {{"flat", {"", {600, 64}, {{{0, 0}, {600, 0}}}}}}},
                            entities);
    }
    return levels;
}

}  // namespace

TEST_CASE("a conveyor of any kind carries the player, an enemy and a crate") {
    const Entities riders{spawn_at(), {"enemy", Enemy{.speed = 0}, {-200, -13}}, {"crate", Crate{}, {-100, -17}}};
    for (const Level& level : floors_with({.conveyor = 90}, riders)) {
        const UprightRun run(level, {{90}});
        const auto carried = [&](Vec2 from, Vec2 to) { return UprightRun::upright(to - from).x; };
        CHECK_NEAR(carried(run.at(30), run.at(90)), 90, 0.01);
        CHECK_NEAR(carried(run.states[30].dynamic.enemies[0].body.centre, run.last().dynamic.enemies[0].body.centre),
                   90, 0.01);
        CHECK_NEAR(carried(run.prop("crate", 30).position, run.prop("crate", 90).position), 90, 0.5);
    }
}

TEST_CASE("a conveyor that is laid flush into a floor counts, whichever comes first") {
    for (const char* id : {"a", "z"}) {
        const Entity belt = with_surface(block(id, -300, 0, 300, 8), {.conveyor = 90});
        const UprightRun run(flat({spawn_at(), floor_block(), belt, {"crate", Crate{}, {-100, -17}}}), {{60}});
        CHECK_NEAR(run.x(60) - run.x(30), 45, 0.01);
        CHECK_NEAR(UprightRun::upright(run.prop("crate", 60).velocity).x, 90, 1);
    }
}

TEST_CASE("running and jumping add to a conveyor's speed, and a landing on one does not slide") {
    const Level level = flat({spawn_at(), with_surface(floor_block(), {.conveyor = -100})});
    CHECK_NEAR(UprightRun(level, {{20, right}}).speed(20).x, 140, 0.01);
    const UprightRun hop(level, {{10}, {70, jump}});
    for (const int tick : {10, 30, 80}) CHECK_NEAR(hop.speed(tick).x, -100, 0.01);
}

TEST_CASE("a conveyor goes clockwise round a planet") {
    const Entity belt = with_surface(planet("p", {}, 100), {.conveyor = 116});
    const Run run(space({spawn_at({0, -116}), belt, {"crate", Crate{}, {0, 117}}}), {{180}});
    CHECK_NEAR(run.laps({}) * 2 * std::numbers::pi, 3, 0.05);
    CHECK(run.prop("crate", 60).position.x < -60);
}

TEST_CASE("a player who is slow to start can still walk out of the corner that a conveyor has carried it into") {
    const Level level =
        flat({spawn_at(), with_surface(floor_block(), {.conveyor = 100}), block("wall", 30, -200, 60, 0)},
             {.accel_time = 0.5});
    CHECK_NEAR(UprightRun(level, {{30}, {60, left}}).speed(90).x, -140, 0.01);
}

TEST_CASE("on ice of any kind, starts and stops take longer, and a crate slides further") {
    const Entities entities{spawn_at({-280, -tall}), {"crate", Crate{.prop = {.velocity = {150, 0}}}, {50, -16}}};
    for (const Level& level : floors_with({.grip = 0.1}, entities)) {
        const UprightRun run(level, {{60, right}, {60}});
        CHECK_NEAR(run.speed(27).x, 120, 5);
        CHECK_NEAR(run.x(120) - run.x(60), 240 * 0.9 / 2, 2.1);
        CHECK_NEAR(UprightRun::upright(run.prop("crate", 120).position).x - 50, 150.0 * 150 / (2 * 0.06 * 1500), 5);
    }
}

TEST_CASE("deadly ground of any kind kills at a touch, and is named") {
    for (const Level& level : floors_with({.deadly = true}, {spawn_at({0, -300})})) {
        const UprightRun run(level, {{45}});
        const std::vector<int> deaths = run.ticks_of(EventType::died);
        REQUIRE(deaths == std::vector{37});
        CHECK(run.states[37].events.back().entity != nullptr);
    }
}

TEST_CASE("only the deadly faces of a layer kill, and not through the tiles that cover them") {
    std::vector<PlacedTile> placed;
    for (int column = -1; column < 8; ++column)
        placed.insert(placed.end(), {{{0, column}, column < 5 ? 0 : 1}, {{1, column}, 1}});
    const Entity layer{"layer", Tiles{.solid = true, .map = TileMap({{}, {.surface = {.deadly = true}}}, placed)}};
    const UprightRun run(flat({spawn_at({0, -tall}), layer}), {{45, right}});
    CHECK(run.ticks_of(EventType::died) == std::vector{40});
}

TEST_CASE("deadly tiles that are not solid kill at any speed, and by their own shape") {
    const TileFace spikes{.collision = {{{0, 1}, {0, 0.75}, {1, 0.75}, {1, 1}}}, .surface = {.deadly = true}};
    const Level level = flat({spawn_at({0, -100}, {0, 9000}), row_of(spikes, 0, false)}, {.terminal_speed = 10'000});
    CHECK(Run(level, {{1}}).last().deaths == 1);
    CHECK(Run(space({spawn_at({0, 7}), row_of(spikes, 0, false)}), {{1}}).last().deaths == 0);

    const Entity lake{"lake", Tiles{.cell = {400, 400}, .map = TileMap({{.surface = {.deadly = true}}}, {{{0, 0}}})}};
    CHECK(Run(space({spawn_at({200, 200}), lake}), {{1}}).last().deaths == 1);
}

TEST_CASE("a player who comes back on deadly ground has time to leave it") {
    const Run run(flat({spawn_at(), with_surface(floor_block(), {.deadly = true})}), {{100}});
    CHECK(run.last().deaths == 1);
}

TEST_CASE("one-way tiles are jumped through, stood on and run along, and turn with the tile") {
    const UprightRun run(flat({spawn_at(), floor_block(), row_of({.one_way = true}, -80)}),
                         {{5}, {55, jump}, {60, right}});
    CHECK_NEAR(run.height(60), 80, 0.05);
    CHECK(run.airborne_ticks(60) == 0);
    CHECK_NEAR(run.x(120), 240, 0.01);

    const Entity flipped{
        "tile", Tiles{.solid = true, .map = TileMap({{.one_way = true}}, {{{0, 0}, 0, {.y = true}}})}, {-16, -100}};
    CHECK_NEAR(UprightRun(flat({spawn_at(), floor_block(), flipped}), {{5}, {55, jump}}).top(), 68 - 32, 0.05);
    CHECK_NEAR(UprightRun(flat({spawn_at({0, -200}), floor_block(), flipped}), {{60}}).height(60), 0, 0.05);
}

TEST_CASE("an open solid is ground on both sides, and has no inside") {
    const Entity roof{"roof", Solid{.points = {{-200, 0}, {-200, -80}, {200, -80}, {200, 0}}, .open = true}};
    const UprightRun under(flat({spawn_at(), floor_block(), roof}), {{5}, {90, jump_right}});
    CHECK_NEAR(under.top(), 80 - 32, 0.05);
    CHECK_NEAR(under.x(95), 190, 0.05);
    const UprightRun over(flat({spawn_at({0, -200}), floor_block(), roof, {"crate", Crate{}, {100, -200}}}), {{90}});
    CHECK_NEAR(over.height(90), 80, 0.05);
    CHECK_NEAR(UprightRun::upright(over.prop("crate", 90).position).y, -96, 0.6);
}

TEST_CASE("a one-way line holds from above, whichever way it was drawn") {
    for (const double way : {-1, 1}) {
        const Entity line{"line", Solid{.points = {{-99 * way, -70}, {99 * way, -70}}, .one_way = true, .open = true}};
        CHECK_NEAR(UprightRun(flat({spawn_at(), floor_block(), line}), {{5}, {55, jump}}).height(60), 70, 0.05);
    }
}

TEST_CASE("outlines have lines and one-way tiles, and nothing that crumbles") {
    const Entity line{"line", Solid{.points = {{0, 100}, {50, 100}}, .open = true}};
    const Outlines outlines =
        collision_outlines(flat({line, row_of({.one_way = true}, 0), crumbling(floor_block(), 1)}));
    REQUIRE(outlines.size() == 21);
    CHECK_NEAR(Box::of(outlines[0].points).size().y, 0.5, 0.05);
    CHECK(outlines[1] == Outline{Outline::Type::one_way, {{-320, 0}, {-288, 0}}});
}
