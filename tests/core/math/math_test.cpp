#include <algorithm>
#include <set>

#include "core/math/noise.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "core/math/segment.h"
#include "tests/support/levels.h"

using namespace apsis;

namespace {

Vec2 random_point(Noise& noise) {
    return {noise.between(-100, 100), noise.between(-100, 100)};
}

bool crosses(const Points& ring) {
    return rings_cross({&ring, 1});
}

}  // namespace

TEST_CASE("a curve is a Hermite between keys, and holds its ends") {
    const CurveKeys keys = Jump{}.keys;
    CHECK(curve_value(keys, -1) == 0);
    CHECK(curve_value(keys, 2) == 1);
    CHECK_NEAR(curve_value(keys, 0.5), 0.5 + 2.5 / 8, 1e-12);
    CHECK(curve_slope(keys, 1) == 0);
    CHECK_NEAR(curve_slope(keys, 0.3), (curve_value(keys, 0.3001) - curve_value(keys, 0.2999)) / 0.0002, 1e-5);
}

TEST_CASE("weights make a Bézier solved for time, and a step holds") {
    CurveKeys keys{{.time = 0, .value = 0, .out = 2, .out_weight = 0.8}, {.time = 1, .value = 1, .in_weight = 0.1}};
    // Half way along the Bézier: time is 3/8 (0.8 + 0.9) + 1/8, and value is 3/8 (1.6 + 1) + 1/8.
    CHECK_NEAR(curve_value(keys, 0.7625), 1.1, 1e-9);
    keys[0].step = true;
    CHECK(curve_value(keys, 0.99) == 0);
    CHECK(curve_value(keys, 1) == 1);
}

TEST_CASE("the nearest points of two segments are no further apart than any others") {
    Noise noise(1);
    for (int i = 0; i < 300; ++i) {
        const Segment a{random_point(noise), random_point(noise)};
        const Vec2 start = random_point(noise);
        const Segment b{start, i % 3 == 0 ? start + (a.b - a.a) * (i % 2) : random_point(noise)};
        const NearestPair pair = nearest_pair(a, b);
        double least = Box::endless;
        for (int n = 0; n <= 50; ++n) least = std::min(least, distance(a.at(n / 50.0), b.nearest(a.at(n / 50.0))));
        CHECK(distance(a.at(pair.first), b.at(pair.second)) <= least + 1e-9);
    }
}

TEST_CASE("the index finds what a search of every box finds") {
    Noise noise(2);
    std::vector<Box> boxes(300);
    for (Box& box : boxes) box = Box::around(random_point(noise), noise.between(0, 8));
    const BoxTree tree(boxes);
    for (int i = 0; i < 30; ++i) {
        const Box area = Box::around(random_point(noise), 20);
        const auto away = [&](int n) { return length_squared(boxes[n].centre() - area.centre()); };
        std::set<int> found;
        std::set<int> wanted;
        int nearest = 0;
        tree.query(area, [&](int n) { found.insert(n); });
        for (int n = 0; n < 300; ++n) {
            if (boxes[n].overlaps(area)) wanted.insert(n);
            if (away(n) < away(nearest)) nearest = n;
        }
        CHECK(found == wanted);
        CHECK(tree.nearest(area.centre(), away) == nearest);
    }
}

TEST_CASE("a ring crosses itself in mid-edge or through a corner, but not by touching") {
    CHECK_FALSE(crosses({{0, 0}, {10, 0}, {5, 3}, {10, 10}, {0, 10}}));
    CHECK(crosses({{0, 0}, {10, 10}, {10, 0}, {0, 10}}));
    CHECK(crosses({{0, 0}, {5, 5}, {10, 10}, {10, 0}, {0, 10}}));
    CHECK(crosses({{0, 0}, {5, 5}, {10, 10}, {10, 0}, {5, 5}, {0, 10}}));
    CHECK_FALSE(crosses({{0, 0}, {5, 5}, {10, 0}, {10, 10}, {5, 5}, {0, 10}}));
}

TEST_CASE("paths are simplified, smoothed and outlined") {
    const Points path{{0, 0}, {5, 0.2}, {10, 0}, {10, 10}};
    CHECK(simplified(path, 0.5) == Points{{0, 0}, {10, 0}, {10, 10}});
    const Points square{{0, 0}, {60, 0}, {60, 60}, {0, 60}};
    // A parabola cuts a third of the 450 px² triangle off each corner.
    CHECK_NEAR(signed_area(smoothed(square)), 3000, 15);
    const Points line{{0, 0}, {100, 0}};
    CHECK_NEAR(std::abs(signed_area(outline_around(line, 10).at(0))), 2000 + 50 * tau, 6);
}

TEST_CASE("right angles are exact") {
    CHECK(direction(90) == Vec2{0, 1});
    CHECK(direction(-450) == Vec2{0, -1});
    CHECK(direction(180) == Vec2{-1, 0});
}
