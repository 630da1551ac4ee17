#include "core/math/noise.h"
#include "tests/core/scene/terrain/dressed.h"

using namespace apsis;
using namespace apsis::test;
using dressed::in_style;
using dressed::SeenGround;

namespace {

/// In px: how far the floor's picture jumps at a point of it, beyond what the way past that point explains.
double jump_in_floor(const SeenGround& seen, Vec2 point) {
    constexpr Vec2 step{0.01, 0};
    const double repeats = seen.phase(dressed::floor, point + step) - seen.phase(dressed::floor, point - step);
    return std::abs(std::remainder(repeats, 1.0)) * dressed::repeat;
}

Entity random_block_on_grid(Noise& noise, const std::string& id) {
    const Vec2 corner{32.0 * noise.below(8), 32.0 * noise.below(6)};
    Entity entity = block(id, corner.x, corner.y, corner.x + 32 * (1 + noise.below(3)), corner.y + 32);
    Solid& solid = *entity.as<Solid>();
    const int sort = noise.below(12);
    if (sort == 0) solid.one_way = true;
    if (sort == 1) solid.crumbling.crumble_after = 1;
    if (sort == 2) solid.style = "none";
    if (sort == 3) entity.parent = "hub";
    if (sort == 4) entity.angle = 5;
    return sort == 5 ? planet(id, corner, 30) : entity;
}

}  // namespace

TEST_CASE("blocks that touch have no strip between them, and one floor across them") {
    const SeenGround seen(
        in_style(flat({block("a", 0, 0, 50, 64), block("b", 50, 0, 70, 90), block("c", 60, 0, 200, 40)}),
                 dressed::full_style()));
    CHECK(!seen.has(dressed::wall, {49, 30}));
    CHECK(!seen.has(dressed::wall, {51, 30}));
    CHECK(seen.has(dressed::wall, {51, 75}));
    CHECK(seen.of(dressed::cap).size() == 2);
    for (double x = 5.5; x < 195; x += 3) CHECK(seen.at(dressed::floor, {x, 1}).size() == 1);
    CHECK(jump_in_floor(seen, {50, 1}) < 0.05);
    CHECK(jump_in_floor(seen, {60, 1}) < 0.05);
    CHECK_NEAR(seen.phase(dressed::fill, {10, 30}), seen.phase(dressed::fill, {10 + 4 * 32, 30}), 1e-9);
}

TEST_CASE("a floor runs on from flat ground over a hill, and along a slanted row") {
    const Entity hill{"hill",
                      Solid{.points = {{100, 0}, {150, -5}, {230, -40}, {310, -5}, {360, 0}, {360, 50}, {100, 50}}}};
    const SeenGround seen(in_style(flat({block("a", 0, 0, 100, 50), hill, block("z", 360, 0, 500, 50)})));
    for (const Vec2 joint : {Vec2{100, 0}, {150, -5}, {230, -40}, {360, 0}}) CHECK(jump_in_floor(seen, joint) < 0.1);

    Entities row;
    for (int i = 0; i < 5; ++i) {
        row.push_back(block("b" + std::to_string(i), 20 * i, 0, 20 * i + 20, 20));
        row.back().angle = 35;
    }
    const SeenGround slanted(in_style(flat(row)));
    for (int i = 1; i < 5; ++i) CHECK(jump_in_floor(slanted, direction(35) * (20 * i)) < 0.1);
}

TEST_CASE("a floor of any length meets both its ends at the start of a repeat, with no jump between") {
    for (const double cut : {0.0, 45.0}) {
        for (double length = 90; length < 300; length += 23) {
            Entities blocks{block("b", cut, 0, length, 50)};
            if (cut > 0) blocks.push_back(block("a", 0, 0, cut, 50));
            const SeenGround seen(in_style(flat(blocks), dressed::full_style()));
            for (const double x : {4.01, length - 4.01})
                CHECK_NEAR(std::remainder(seen.phase(dressed::floor, {x, 1}), 1.0), 0, 1e-3);
            for (const Picture& piece : seen.of(dressed::floor)) {
                const double left_side = Box::of(piece.outline->front()).min.x;
                if (left_side > 4.01) CHECK(jump_in_floor(seen, {left_side, 1}) < 0.05);
            }
        }
    }
}

TEST_CASE("no fill is drawn over a neighbour's strip, and floors lie over walls") {
    const SeenGround seen(
        in_style(flat({block("a", 0, 0, 100, 50), block("b", 50, 5, 200, 80), planet("c", {200, 40}, 30)})));
    std::vector<int> coats;
    for (const Picture& picture : seen.pictures) {
        const int strip_coat = picture.path.ends_with(dressed::floor) ? 2 : 1;
        coats.push_back(picture.path.ends_with(dressed::fill) ? 0 : strip_coat);
    }
    CHECK(std::ranges::is_sorted(coats));
    CHECK(std::ranges::count(coats, 0) == 3);
}

TEST_CASE("pieces of different styles keep their own, and their joint stays bare") {
    Entity icy = block("b", 100, 0, 200, 64);
    icy.as<Solid>()->surface.grip = 0.2;
    TerrainStyle ice = dressed::plain_style();
    ice.floor = dressed::strip(dressed::plant);
    const SeenGround seen(in_style(flat({block("a", 0, 0, 100, 64), icy}),
                                   Art{.styles = {{"ground", dressed::plain_style()}, {"ice", ice}}}));
    CHECK(seen.has(dressed::floor, {99, 1}));
    CHECK(!seen.has(dressed::floor, {101, 1}));
    CHECK(seen.has(dressed::plant, {101, 1}));
    CHECK(!seen.has(dressed::wall, {99, 30}));
    CHECK(!seen.has(dressed::wall, {101, 30}));
}

TEST_CASE("what crumbles, moves apart, is unseen or is on another layer buries nothing") {
    const auto keeps_its_wall = [](const std::function<void(Entity&)>& change) {
        Entity neighbour = block("b", 100, 0, 200, 64);
        change(neighbour);
        Level level = flat({block("a", 0, 0, 100, 64), neighbour, {"hub", Mover{.spin = 10}}});
        Settings settings = level.settings();
        settings.layers = {{"main"}, {"front"}};
        level.set(settings);
        return SeenGround(in_style(level)).has(dressed::wall, {90, 30});
    };
    CHECK(!keeps_its_wall([](Entity&) {}));
    CHECK(!keeps_its_wall([](Entity& e) { e.as<Solid>()->style = "none"; }));
    CHECK(keeps_its_wall([](Entity& e) { e.as<Solid>()->crumbling.crumble_after = 1; }));
    CHECK(keeps_its_wall([](Entity& e) { e.as<Solid>()->unseen = true; }));
    CHECK(keeps_its_wall([](Entity& e) { e.as<Solid>()->one_way = true; }));
    CHECK(keeps_its_wall([](Entity& e) { e.parent = "hub"; }));
    CHECK(keeps_its_wall([](Entity& e) { e.layer = "front"; }));
}

TEST_CASE("a floor inside one-way ground is still a floor") {
    Entities entities{block("low", 0, 0, 100, 50), block("high", 0, -40, 100, 20)};
    entities[1].as<Solid>()->one_way = true;
    CHECK(SeenGround(in_style(flat(entities))).has(dressed::floor, {50, 1}));
    entities[0].as<Solid>()->one_way = true;
    CHECK(SeenGround(in_style(flat(entities))).has(dressed::floor, {50, 1}));
}

TEST_CASE("after any edits, a stage shows what a new one would") {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Noise noise(seed);
        Level level = flat({{"hub", Mover{.spin = 10}}});
        // So many that the index keeps its base across some edits.
        for (int i = 0; i < 64; ++i) level.put(block("far" + std::to_string(i), 1000 + 8 * i, 0, 1008 + 8 * i, 8));
        level = in_style(level, dressed::full_style());
        Stage stage;
        for (int edit = 0; edit < 40; ++edit) {
            const std::string id = "e" + std::to_string(noise.below(16));
            const int sort = noise.below(10);
            if (sort == 0) level.put({"zone", GravityZone{.size = {100, 100}}, {noise.between(0, 300), 100}});
            if (sort == 1) level.put({"hub", Mover{.spin = 10}, {noise.between(0, 300), 0}});
            if (sort == 2) level.erase({id});
            if (sort > 2) level.put(random_block_on_grid(noise, id));
            stage.show(level);
            CAPTURE(seed);
            CAPTURE(edit);
            const bool is_same = SeenGround(stage).points() == SeenGround(level).points();
            REQUIRE(is_same);
        }
    }
}

TEST_CASE("an edit dresses again only what is near it") {
    Level level = flat({});
    for (int i = 0; i < 400; ++i) level.put(block("b" + std::to_string(i), 32 * i, 0, 32 * i + 32, 32));
    level = in_style(level, dressed::full_style());
    Stage stage;
    stage.show(level);
    Scene before;
    stage.draw(before, dressed::everywhere);
    level.put(block("b200", 6400, -16, 6432, 32));
    level.put({"zone", GravityZone{}, {0, 5000}});
    stage.show(level);
    Scene after;
    stage.draw(after, dressed::everywhere);
    const std::set kept(before.parts.begin(), before.parts.end());
    const auto made = std::ranges::count_if(after.parts, [&](const auto& part) { return !kept.contains(part); });
    CHECK(made > 3);
    CHECK(made < 40);
}
