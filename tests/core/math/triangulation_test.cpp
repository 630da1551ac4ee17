#include "core/math/triangulation.h"

#include "core/math/noise.h"
#include "core/math/polygon.h"
#include "tests/support/check.h"

using namespace apsis;

namespace {

int triangles_holding(const Points& triangles, Vec2 point) {
    int count = 0;
    for (std::size_t i = 0; i < triangles.size(); i += 3) {
        if (ring_contains(std::span(triangles).subspan(i, 3), point)) ++count;
    }
    return count;
}

}  // namespace

TEST_CASE("swept triangles cover each point once that rings enclose an odd number of times, and no other") {
    Noise noise(7);
    for (int trial = 0; trial < 200; ++trial) {
        CAPTURE(trial);
        // On a coarse grid, edges overlap, touch and lie level, and points repeat.
        const bool is_on_grid = trial % 2 == 0;
        const auto any_place = [&] { return is_on_grid ? 20.0 * noise.below(6) : noise.between(0, 100); };
        PointLists rings(1 + noise.below(3));
        for (Points& ring : rings) {
            for (int points = 3 + noise.below(8); points > 0; --points) ring.push_back({any_place(), any_place()});
        }
        const Points triangles = swept_triangles(rings);
        int wrong = 0;
        for (int probe = 0; probe < 60; ++probe) {
            const Vec2 point{noise.between(0, 100), noise.between(0, 100)};
            const auto holds = [&](const Points& ring) { return ring_contains(ring, point); };
            if (triangles_holding(triangles, point) != std::ranges::count_if(rings, holds) % 2) ++wrong;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("no corner of a swept triangle lies in the middle of another's level side") {
    const Points triangles = swept_triangles({{{0, 0}, {100, 5}, {90, 100}, {50, 60}, {5, 95}},
                                              {{20, 20}, {15, 40}, {40, 35}},
                                              {{60, 20}, {70, 20}, {66, 45}}});
    int splits = 0;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const Vec2 from = triangles[i];
        const Vec2 to = triangles[i / 3 * 3 + (i + 1) % 3];
        for (const Vec2 corner : triangles) {
            if (from.y == to.y && corner.y == from.y && (corner.x - from.x) * (corner.x - to.x) < 0) ++splits;
        }
    }
    CHECK(triangles.size() > 30);
    CHECK(splits == 0);
}

TEST_CASE("a rough outline gives a few swept triangles a point, and one that is no outline gives none") {
    Noise noise(1);
    Points rough;
    for (int i = 0; i < 2000; ++i) rough.push_back(direction(0.18 * i) * noise.between(4950, 5050));
    CHECK(swept_triangles({rough}).size() / 3 < 3 * rough.size());
    CHECK(swept_triangles({}).empty());
    CHECK(swept_triangles({{}, {{1, 2}}, {{1, 2}, {3, 4}}}).empty());
    CHECK(swept_triangles({{{0, 0}, {9, 0}, {std::nan(""), 9}}}).empty());
}
