#include "tests/support/check.h"

#include "core/check/check.h"
#include "core/level/geometry.h"
#include "core/sim/props/stacks.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Entity tiles_of(const TileFace& face, int side, int stacked = 1) {
    std::vector<PlacedTile> tiles(static_cast<std::size_t>(side) * side * stacked);
    for (int i = 0; i < std::ssize(tiles); ++i) tiles[i].cell = {i / stacked / side, i / stacked % side};
    Tiles layer;
    layer.solid = true;
    layer.cell = {32, 32};
    layer.map = TileMap({face}, tiles);
    return {"tiles", layer};
}

bool reports(const Entity& entity, const std::string& code) {
    return std::ranges::count(check_level(flat({spawn_at({0, -5000}), entity})), code, &Problem::code) > 0;
}

}  // namespace

TEST_CASE("solid tiles that would take too long to merge are refused") {
    const TileFace slope{.collision = {{{0, 1}, {1, 0}, {1, 1}}}};
    CHECK(reports(tiles_of({.size = {64, 64}}, 100), "too_complex"));
    CHECK(reports(tiles_of(slope, 1, 10'000), "too_complex"));
    CHECK_FALSE(reports(tiles_of({.size = {2, 2}}, 100), "too_complex"));
    CHECK_FALSE(reports(tiles_of(slope, 300, 2), "too_complex"));
}

TEST_CASE("a tile's collision that sticks out of it is within its layer's bounds") {
    const Entity layer = tiles_of({.collision = {{{0, 0}, {60, 0}, {60, 1}, {0, 1}}}}, 1);
    CHECK(bounds_of(layer, {}) == Box{{0, 0}, {1920, 32}});
}

TEST_CASE("a hole in a hole is an error, and two holes side by side are none") {
    const auto square = [](double x, double half) { return TurnedBox{{{x, 0}}, {half, half}}.outline(); };
    CHECK(reports({"s", Solid{square(0, 100), {square(0, 50), square(0, 10)}}}, "stray_hole"));
    CHECK_FALSE(reports({"s", Solid{square(0, 100), {square(-40, 10), square(40, 10)}}}, "stray_hole"));
}

TEST_CASE("every crate of a large pile rides the platform under it, and no other does") {
    Entities entities{
        spawn_at({0, -5000}), {"lift", Platform{.size = {4000, 16}}, {0, 8}}, {"apart", Crate{}, {0, -900}}};
    const Vec2 size = Crate{}.size;
    for (int i = 0; i < 240; ++i) {
        const int row = i / 80;
        entities.push_back({"c" + std::to_string(i), Crate{}, {(i % 80 - 40) * (size.x + 4), -size.y * (row + 0.5)}});
    }
    const Run run(flat(entities), {{1, {}}});
    CHECK(props_riding(*run.compiled, run.last().dynamic, 0).size() == 240);
}
