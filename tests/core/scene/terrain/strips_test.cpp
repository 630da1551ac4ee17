#include "core/level/geometry.h"
#include "core/math/noise.h"
#include "tests/core/scene/terrain/dressed.h"

using namespace apsis;
using namespace apsis::test;
using dressed::in_style;
using dressed::SeenGround;

namespace {

/// It has spikes, clefts, thin parts and very short edges.
Entity jagged_rock(Noise& noise) {
    Points points;
    for (double degrees = 0; degrees < 345; degrees += noise.below(3) == 0 ? 1 : noise.between(5, 30))
        points.push_back(direction(degrees) * (noise.below(2) == 0 ? 60 : noise.between(8, 120)));
    return {"rock", Solid{.points = points, .smooth = noise.below(3) == 0}};
}

bool has_any_strip(const SeenGround& seen, Vec2 point) {
    return seen.has(dressed::floor, point) || seen.has(dressed::wall, point) || seen.has(dressed::ceiling, point);
}

Points plant_places(const Level& level, double right_end) {
    Points places;
    for (const Picture& plant : SeenGround(in_style(level, dressed::full_style())).of(dressed::plant)) {
        const Vec2 place = plant.frame.pose.position;
        if (place.x < right_end) places.push_back({std::round(place.x * 1000), std::round(place.y * 1000)});
    }
    std::ranges::sort(places, {}, &Vec2::x);
    return places;
}

}  // namespace

TEST_CASE("strips cover every edge of any outline, and never stray far from it") {
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        CAPTURE(seed);
        Noise noise(seed);
        const Entity rock = jagged_rock(noise);
        const Points ring = rings_of(rock, *rock.as<Solid>()).front();
        const SeenGround seen(in_style(flat({rock})));
        int bare = 0;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Segment edge{ring[i], ring[(i + 1) % ring.size()]};
            const Vec2 spot = edge.at(noise.between(0.1, 0.9)) + right_of(normalized(edge.b - edge.a)) * 0.02;
            bare += has_any_strip(seen, spot) ? 0 : 1;
        }
        CHECK(bare == 0);

        double furthest = 0;
        for (const Picture& picture : seen.pictures) {
            if (picture.repeats_y) continue;
            CHECK_NEAR(2 * picture.frame.half.x, dressed::repeat, 0.16 * dressed::repeat);
            for (const Vec2 corner : picture.outline->front()) {
                if (!ring_contains(ring, corner))
                    furthest = std::max(furthest, distance(corner, nearest_on_path(ring, true, corner).point));
            }
        }
        CHECK(furthest < dressed::below);
    }
}

TEST_CASE("round a tight corner, each spot has one piece of the strip") {
    Points points{{0, 100}, {0, 4}};
    for (int degrees = 195; degrees < 270; degrees += 15) points.push_back(Vec2{4, 4} + direction(degrees) * 4);
    points.insert(points.end(), {{4, 0}, {100, 0}, {100, 100}});
    const SeenGround seen(in_style(space({{"rock", Solid{.points = points}}})));
    for (double x = 0.37; x < 11; ++x) {
        for (double y = 0.21; y < 30; ++y) CHECK(seen.at(dressed::wall, {x, y}).size() == 1);
    }
}

TEST_CASE("a strip stops at the far side of thin ground, and only where it is thin") {
    const Solid table{.points = {{0, 0}, {200, 0}, {200, 6}, {120, 6}, {120, 80}, {80, 80}, {80, 6}, {0, 6}}};
    const SeenGround seen(in_style(flat({{"table", table}})));
    CHECK(seen.has(dressed::floor, {40, 5}));
    CHECK(!seen.has(dressed::floor, {40, 7}));
    CHECK(seen.has(dressed::floor, {100, dressed::below - 1}));
    CHECK(seen.has(dressed::ceiling, {40, 4}));
    CHECK(!seen.has(dressed::ceiling, {40, 2}));
}

TEST_CASE("two floors share thin ground between them") {
    const Entity rod{"rod", LineWell{.pull = {.radius = 6, .solid = true}}};
    const SeenGround seen(in_style(space({rod})));
    for (const double y : {-5.0, -1.0, 1.0, 5.0}) {
        const std::vector<Picture> found = seen.at(dressed::floor, {3, y});
        REQUIRE(found.size() == 1);
        CHECK(found[0].frame.pose.up().y * y > 0);
    }
}

TEST_CASE("a floor's end is mirrored for its other, and overhangs by what the strip says") {
    TerrainStyle style = dressed::full_style();
    const Level level = flat({block("b", 0, 0, 100, 50)});
    const std::vector<Picture> caps = SeenGround(in_style(level, style)).of(dressed::cap);
    REQUIRE(caps.size() == 2);
    CHECK(caps[0].frame.bounds() == Box{{-4, -4}, {4, 12}});
    CHECK(caps[1].frame.bounds() == Box{{96, -4}, {104, 12}});
    CHECK(!caps[0].flip_x);
    CHECK(caps[1].flip_x);
    style.floor.value().overhang = 0;
    CHECK(SeenGround(in_style(level, style)).of(dressed::cap).at(0).frame.bounds().min.x == 0);
    CHECK(SeenGround(in_style(flat({block("b", 0, 0, 3, 50)}), style)).of(dressed::floor).empty());
}

TEST_CASE("corners go on sharp bends within a strip") {
    TerrainStyle style = dressed::plain_style();
    style.wall.value().outer_corner = dressed::cutout(dressed::cap, {8, 8});
    style.wall.value().inner_corner = dressed::cutout(dressed::plant, {8, 8});
    const Solid ell{.points = {{0, 0}, {50, 0}, {50, 50}, {100, 50}, {100, 100}, {0, 100}}};
    const SeenGround seen(in_style(space({{"ell", ell}}), style));
    CHECK(seen.of(dressed::cap).size() == 5);
    REQUIRE(seen.of(dressed::plant).size() == 1);
    CHECK(seen.of(dressed::plant)[0].frame.pose.position == Vec2{50, 50});
}

TEST_CASE("upright pixel art keeps to the fill's grid, wherever the ground lies") {
    TerrainStyle style = dressed::full_style();
    style.scale = 2;
    const Art art{.options = ArtOptions{.pixel_art = true}, .styles = {{"ground", style}}};
    const SeenGround seen(in_style(flat({block("a", 3.3, 1.2, 250.9, 81), block("b", 250.9, 1.2, 377, 55.5)}), art));
    CHECK(!seen.of(dressed::plant).empty());
    for (const Picture& picture : seen.pictures) {
        CHECK(picture.crisp);
        CHECK(picture.frame.half == picture.region.size());
        CHECK_NEAR(std::remainder(picture.frame.bounds().min.x, 2), 0, 1e-9);
        CHECK_NEAR(std::remainder(picture.frame.bounds().min.y, 2), 0, 1e-9);
    }
}

TEST_CASE("a line has its floor on top, and a body where it is steep") {
    const SeenGround seen(in_style(flat({{"line", Solid{.points = {{0, 0}, {100, 0}, {100, -100}}, .open = true}}})));
    CHECK(seen.has(dressed::floor, {50, dressed::below - 1}));
    CHECK(!seen.has(dressed::fill, {50, -1}));
    CHECK(seen.has(dressed::fill, {99, -50}));
    CHECK(seen.has(dressed::fill, {101, -50}));
}

TEST_CASE("scatter stays where it is, whatever is edited far away or however the floor is cut up") {
    const Points whole = plant_places(flat({block("a", 0, 0, 1000, 50)}), 600);
    CHECK(whole.size() > 8);
    const Entity edited{"a", Solid{.points = {{0, 0}, {700, 0}, {830, -61}, {1000, 50}, {0, 50}}}};
    CHECK(plant_places(flat({edited}), 600) == whole);
    Entities row;
    for (int i = 0; i < 40; ++i) row.push_back(block("b" + std::to_string(i), 25 * i, 0, 25 * i + 25, 50));
    CHECK(plant_places(flat(row), 600) == whole);
}

TEST_CASE("scatter follows its seed, and keeps out of other ground") {
    const Level level = flat({block("a", 0, 0, 1000, 50)});
    TerrainStyle reseeded = dressed::full_style();
    reseeded.scatter.value().seed = 7;
    const bool is_same =
        SeenGround(in_style(level, reseeded)).points() == SeenGround(in_style(level, dressed::full_style())).points();
    CHECK(!is_same);
    for (const Vec2 place : plant_places(flat({block("a", 0, 0, 1000, 50), block("roof", 0, -60, 1000, -8)}), 1000))
        CHECK(place.y < -60'000);
}

TEST_CASE("a faulty style or a vast outline floods nothing") {
    TerrainStyle style = dressed::full_style();
    style.scale = 0;
    style.scatter.value().spacing = 0;
    style.wall.value().image = "/no/such/picture.png";
    style.ceiling.value().line = 1e9;
    const SeenGround seen(in_style(flat({block("a", -1e6, 0, 1e6, 50), block("flat", 0, -90, 50, -90)}), style));
    CHECK(seen.of(dressed::wall).empty());
    CHECK(seen.has(dressed::floor, {0, 0.01}));
    CHECK(seen.pictures.size() < 51'000);
}
