#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "core/scene/rims.h"
#include "core/scene/stage.h"
#include "core/scene/submerged.h"
#include "core/scene/tile_looks.h"
#include "core/scene/wires.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

template <class S>
std::vector<S> all_of_shape(const Shapes& shapes) {
    std::vector<S> found;
    for (const Shape& shape : shapes) {
        if (const auto* one = std::get_if<S>(&shape)) found.push_back(*one);
    }
    return found;
}

Shapes staged(Stage& stage, const Level& level, const Moment* moment = nullptr) {
    stage.show(level);
    Scene scene;
    stage.draw(scene, Box::around({}, 5000), moment);
    Shapes shapes;
    for (const auto& part : scene.parts) shapes.insert(shapes.end(), part->begin(), part->end());
    return shapes;
}

Shapes staged(const Level& level) {
    Stage stage;
    return staged(stage, level);
}

Entity ground_with(Entity entity, const Surface& surface) {
    *surface_of(entity) = surface;
    return entity;
}

/// Each as its tip, and the way that it points.
std::vector<Pose> chevrons_in(const Shapes& shapes) {
    std::vector<Pose> chevrons;
    for (const Line& line : all_of_shape<Line>(shapes)) {
        if (line.pen.color != palette::gold || line.points.size() != 3) continue;
        chevrons.push_back({line.points[1], normalized(line.points[1] - lerp(line.points[0], line.points[2], 0.5))});
    }
    return chevrons;
}

/// The middle of the bright line of the level's one pool.
Vec2 water_surface_in(Stage& stage, const Level& level) {
    return Box::of(all_of_shape<Line>(staged(stage, level)).at(0).points).centre();
}

Box filled_area(const Shapes& shapes) {
    Box box;
    for (const Fill& fill : all_of_shape<Fill>(shapes)) box.add(Box::of(fill.rings->front()));
    return box;
}

Entity tile_row(const TileFace& face, bool solid = true, Flips flips = {}) {
    return {"t", Tiles{.solid = solid, .map = TileMap({face}, {{{0, 0}, 0, flips}, {{0, 1}, 0, flips}})}};
}

}  // namespace

TEST_CASE("every sort of ground has a look of its own for each surface, and is named by it") {
    Settings settings;
    settings.sprites["flat"] = {"", {256, 96}, {{{0, 16}, {256, 16}}}};
    const Entity line{"g", Solid{.points = {{0, 0}, {200, 0}}, .open = true}};
    const Entities grounds{block("g", 0, 0, 200, 50), line,
                           planet("g", {}, 80),       {"g", LineWell{{.radius = 24, .solid = true}}},
                           {"g", Ground{"flat"}},     {"g", Platform{}}};
    for (const Entity& plain : grounds) {
        CAPTURE(std::string(kind_label(plain)));
        for (const Surface& surface : {Surface{.grip = 0.2}, Surface{.conveyor = 90}, Surface{.deadly = true}})
            CHECK(look_of(ground_with(plain, surface), settings).size() > look_of(plain, settings).size() + 4);
    }
    CHECK(kind_label(ground_with(grounds[0], {.grip = 0.2})) == "Ice");
    CHECK(kind_label(ground_with(grounds[0], {.conveyor = -5})) == "Conveyor");
    CHECK(kind_label(line) == "Line");
    CHECK(color_of(ground_with(grounds[0], {.grip = 0.2, .deadly = true})) == palette::coral);
}

TEST_CASE("a conveyor's chevrons point clockwise round any outline, and against that for a negative speed") {
    Entity backward = block("g", -100, -50, 100, 50);
    std::ranges::reverse(backward.as<Solid>()->points);
    const Entity rail{"g", LineWell{{.radius = 24, .solid = true}}};
    for (const Entity& ground : {block("g", -100, -50, 100, 50), backward, planet("g", {}, 80), rail}) {
        for (const double speed : {60, -60}) {
            const std::vector<Pose> chevrons = chevrons_in(look_of(ground_with(ground, {.conveyor = speed}), {}));
            REQUIRE(chevrons.size() > 10);
            for (const Pose& chevron : chevrons) CHECK(cross(chevron.position, chevron.turn) * speed > 0);
        }
    }
}

TEST_CASE("the top of a line or a block that is a conveyor runs right, however it was drawn or flipped") {
    Settings settings;
    settings.sprites["flat"] = {"", {256, 96}, {{{0, 16}, {256, 16}}}};
    const Entities grounds{{"g", Solid{.points = {{200, 0}, {0, 0}}, .open = true}}, {"g", Ground{"flat", true}}};
    for (const Entity& ground : grounds)
        CHECK_NEAR(chevrons_in(look_of(ground_with(ground, {.conveyor = 60}), settings)).at(0).turn.x, 1, 1e-9);
}

TEST_CASE("chevrons go at the belt's speed in play, on tiles too, and stand still in the editor") {
    const Entity belt = ground_with(block("belt", 0, 0, 320, 64), {.conveyor = 60});
    for (const Entity& ground : {belt, tile_row({.color = "#556677", .surface = {.conveyor = 60}})}) {
        const Run run(flat({spawn_at({0, -500}), ground}), {{4}});
        Stage stage;
        const auto first_chevron = [&](int tick) {
            const Moment moment{*run.compiled, run.states[tick], run.states[tick], 0};
            return chevrons_in(staged(stage, run.compiled->level, &moment)).at(0).position;
        };
        CHECK_NEAR(first_chevron(3).x - first_chevron(0).x, 3, 1e-6);
        CHECK(chevrons_in(staged(stage, run.compiled->level)).at(0).position == first_chevron(0));
    }
}

TEST_CASE("a rim of any length gets a bounded number of marks, and one of none gets none") {
    CHECK(places_along({{{0, 0}, {1e6, 0}, {1e6, 1e6}}, true}, 10).size() <= 2003);
    CHECK(places_along({{{5, 5}, {5, 5}}}, 10).empty());
    CHECK(places_along({{}, true}, 10).empty());
}

TEST_CASE("water's surface faces against gravity, and follows a change of it") {
    const Entity pool{"pool", Water{{200, 100}}};
    Stage stage;
    CHECK_NEAR(water_surface_in(stage, flat({pool})).y, -49, 1e-6);
    CHECK_NEAR(water_surface_in(stage, Level({.gravity = {0, -900}}, {pool})).y, 49, 1e-6);

    Level level = space({pool, planet("sun", {6000, 0}, 50)});
    CHECK_NEAR(water_surface_in(stage, level).x, -99, 1e-6);
    level.put(planet("sun", {-6000, 0}, 50));
    CHECK_NEAR(water_surface_in(stage, level).x, 99, 1e-6);
}

TEST_CASE("a ladder's rungs lie across gravity") {
    const Entity ladder{"ladder", Ladder{{96, 96}}};
    for (const Vec2 gravity : {Vec2{0, 900}, Vec2{900, 0}}) {
        const TurnedBox rung = all_of_shape<RoundBox>(staged(Level({.gravity = gravity}, {ladder}))).at(0).box;
        const Vec2 size = rung.bounds().size();
        CHECK(dot(size, normalized(gravity)) < 4);
    }
}

TEST_CASE("a crate and the player are tinted as far as they are under water") {
    const Entity pool{"pool", Water{{400, 100}}, {0, 50}};
    const Box wet = filled_area(staged(flat({pool, {"in", Crate{}, {0, 6}}, {"out", Crate{}, {100, -40}}})));
    CHECK(wet == Box{{-16, 0}, {16, 22}});

    const Run run(flat({pool, spawn_at({0, 4})}), {});
    Shapes shapes;
    draw_wet_player(shapes, {*run.compiled, run.last(), run.last()});
    CHECK(filled_area(shapes).min.y == 0);
    CHECK_NEAR(filled_area(shapes).max.y, 20, 0.2);
}

TEST_CASE("a pickup looks like a key, and its door has a lock, for as long as a wire joins them") {
    Level level = flat({{"p", Pickup{}}, {"d", Door{}, {200, 0}}});
    Stage stage;
    const auto rings = [&] { return all_of_shape<Ring>(staged(stage, level)).size(); };
    CHECK(rings() == 0);
    level.put(wire("w", {{"p"}, {"d"}}));
    CHECK(rings() == 2);
    level.erase({"w"});
    CHECK(rings() == 0);
    level.put(wire("w", {{"p"}, {"d"}}));
    level.put({"p", Button{}});
    CHECK(rings() == 0);
}

TEST_CASE("a wire is labelled with its logic only if it has several sources") {
    const Level level = flat({{"a", Button{}}, {"b", Button{}, {99, 0}}, {"d", Door{}, {200, 0}}});
    const auto labels = [&](Names from) {
        Shapes shapes;
        draw_wire(shapes, wire("w", {std::move(from), {"d"}}), level, false, true);
        return all_of_shape<Label>(shapes).size();
    };
    CHECK(labels({"a"}) == 0);
    CHECK(labels({"a", "b"}) == 1);
}

TEST_CASE("a ledge shakes while it is cracked, and leaves an outline only if it will return") {
    const Entity platform{"ledge", Platform{}, {0, 8}};
    for (Entity ledge : {block("ledge", -48, 0, 48, 16), platform}) {
        for (const bool returns : {true, false}) {
            *crumbling_of(ledge) = {0.5, returns ? std::optional(5.0) : std::nullopt};
            const Run run(flat({spawn_at(), ledge, block("floor", -500, 200, 500, 300)}), {{60}});
            const auto condition_at = [&](int tick) {
                return Moment{*run.compiled, run.states[tick], run.states[tick]}.condition_of(ledge);
            };
            CHECK(condition_at(0).offset == Vec2{});
            CHECK(condition_at(20).offset != condition_at(21).offset);
            CHECK(condition_at(25).cracked > condition_at(10).cracked);
            CHECK(condition_at(60).gone);
            CHECK(look_of(ledge, {}, condition_at(60)).size() == (returns ? 1 : 0));
        }
    }
}

TEST_CASE("plain tiles show what they collide as, on their open sides and turned with the tile") {
    const std::string color = "#556677";
    CHECK(look_of(tile_row({.color = color}), {}).size() == 2);
    // Three teeth on each of the six open sides.
    CHECK(all_of_shape<Fill>(look_of(tile_row({.color = color, .surface = {.deadly = true}}), {})).size() == 18);
    CHECK(all_of_shape<Fill>(look_of(tile_row({.color = color, .surface = {.deadly = true}}, false), {})).size() == 4);
    CHECK(look_of(tile_row({.color = color, .surface = {.grip = 0.1}}, false), {}).size() == 2);

    const auto plank_height = [&](Flips flips) {
        const Shapes shapes = look_of(tile_row({.color = color, .one_way = true}, true, flips), {});
        return all_of_shape<RoundBox>(shapes).back().box.pose.position.y;
    };
    CHECK(plank_height({}) < 8);
    CHECK(plank_height({.y = true}) > 24);
}

TEST_CASE("a tile that is unseen shows what it collides as only to the editor") {
    const Entity unseen = tile_row({.ladder = true});
    const Box everywhere = Box::around({}, 500);
    CHECK(look_of(unseen, {}).empty());
    CHECK_FALSE(draw_hidden_tile_marks(unseen, {}, everywhere, {}).empty());
    CHECK(draw_hidden_tile_marks(tile_row({.color = "#556677", .ladder = true}), {}, everywhere, {}).empty());
}
