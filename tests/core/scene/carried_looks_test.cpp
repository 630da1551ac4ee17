#include "core/play/play_scene.h"
#include "core/scene/moved_shapes.h"
#include "core/scene/submerged.h"
#include "core/scene/wires.h"
#include "tests/support/motion.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Every point that the shapes are drawn by.
Points points_drawn_in(const Scene& scene) {
    Points points;
    const auto add = [&](const auto& shape) {
        if constexpr (requires { shape.centre; }) points.push_back(shape.centre);
        if constexpr (requires { shape.box; }) std::ranges::copy(shape.box.corners(), std::back_inserter(points));
        if constexpr (requires { shape.frame; }) std::ranges::copy(shape.frame.corners(), std::back_inserter(points));
        if constexpr (requires { shape.pose; }) points.push_back(shape.pose.to_world(Vec2{1, 1}));
        if constexpr (requires { shape.points; }) std::ranges::copy(shape.points, std::back_inserter(points));
        if constexpr (requires { shape.rings; }) std::ranges::copy(shape.rings->front(), std::back_inserter(points));
    };
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) std::visit(add, shape);
    }
    return points;
}

Points points_on_stage(const Moment& moment, const Box& area) {
    Stage stage;
    stage.show(moment.compiled.level);
    Scene scene;
    stage.draw(scene, area, &moment);
    stage.draw_wires(scene, area, &moment);
    return points_drawn_in(scene);
}

Level carousel_with(const Entities& riders, double spin) {
    Entities all{spawn_at({5000, -tall - 1}), block("stand", 4900, 0, 5100, 50), {"hub", Mover{.spin = spin}}};
    for (const Entity& rider : riders) all.push_back(rider.is<Wire>() ? rider : child_of("hub", rider));
    return space(all);
}

Entity one_tile_layer() {
    Tiles tiles;
    tiles.map = TileMap({TileFace{.color = "#808080"}}, {PlacedTile{}});
    return {"tiles", tiles, {600, 0}};
}

}  // namespace

TEST_CASE("between two ticks, whatever is carried is drawn as at rest, moved along its arc") {
    constexpr double spin = 600;
    const std::vector<Entities> loads{
        {block("solid", 560, -40, 640, 40)},
        {one_tile_layer()},
        {{"line", LineWell{.points = {{0, 0}, {60, 20}}}, {600, 0}}},
        {{"water", Water{}, {600, 0}}},
        {{"ladder", Ladder{}, {600, 0}}},
        {{"sign", Sign{.text = "Hi"}, {600, 0}}},
        {{"decor", Decor{}, {600, 0}}},
        {{"lift", Platform{.path = {{0, 50}}}, {600, 0}}},
        {{"button", Button{}, {560, 0}}, {"door", Door{}, {640, 30}}, wire("w", {{"button"}, {"door"}})},
        {{"in", Pad{.mode = PadMode::teleport, .target = "out"}, {560, 0}}, {"out", Pad{}, {640, 0}}}};
    for (const Entities& load : loads) {
        CAPTURE(load.front().id);
        const Run still(carousel_with(load, 0), {{11}});
        const Run spun(carousel_with(load, spin), {{11}});
        const Shift shift = Shift::about({}, spin * 10.5 * tick_seconds);
        const Points at_rest =
            points_on_stage({*still.compiled, still.states[10], still.states[11], 0.5}, Box::around({600, 0}, 200));
        const Moment moment{*spun.compiled, spun.states[10], spun.states[11], 0.5};
        const Points moved = points_on_stage(moment, Box::around(shift.moved(Vec2{600, 0}), 200));
        REQUIRE(!at_rest.empty());
        REQUIRE(moved.size() == at_rest.size());
        double furthest_off = 0;
        for (std::size_t i = 0; i < moved.size(); ++i)
            furthest_off = std::max(furthest_off, distance(moved[i], shift.moved(at_rest[i])));
        CHECK(furthest_off < 1e-6);
        if (!load.front().is<Pad>()) CHECK(points_on_stage(moment, Box::around({600, 0}, 200)).empty());
    }
}

TEST_CASE("a carried look is moved from the one that is kept, in a stage of an equal level too") {
    const Entities load{block("solid", 560, -40, 640, 40)};
    const Run run(carousel_with(load, 60), {{20}});
    Stage stage;
    stage.show(carousel_with(load, 60));
    std::vector<std::shared_ptr<const PointLists>> rings_at_rest;
    for (const int tick : {10, 20}) {
        const Moment moment{*run.compiled, run.states[tick], run.states[tick]};
        Scene scene;
        stage.draw(scene, Box::around({}, 1000), &moment);
        const RingsAtRest* rest = rest_of(std::get<Fill>(scene.parts.at(0)->at(0)).rings);
        REQUIRE(rest);
        CHECK_NEAR(rest->shift.degrees, tick, 1e-9);
        rings_at_rest.push_back(rest->rings);
    }
    CHECK(rings_at_rest[0].get() == rings_at_rest[1].get());
}

TEST_CASE("between ticks, the player, a prop and an enemy keep their places on a moon that is swung round fast") {
    const Run run(space(moon_on_arm({.spin = 600}, {child_of("moon", {"crate", Crate{}, {500, 97}}),
                                                    child_of("moon", {"enemy", Enemy{.speed = 0}, {594, 0}, 90})})),
                  {{121}});
    const Entity& moon = *run.compiled->level.entities().find("moon");
    const Entity& enemy = *run.compiled->level.entities().find("enemy");
    const auto on_moon = [&](double blend) {
        const Moment moment{*run.compiled, run.states[120], run.states[121], blend};
        const Pose enemy_pose = moment.condition_of(enemy).pose.value_or(Pose{});
        return moment.shift_of(moon).undone().pose.to_world(
            {moment.player_position(), moment.prop_pose(0).to_world(Vec2{16, 16}), enemy_pose.to_world(Vec2{9, 9})});
    };
    for (const double blend : {0.0, 0.3, 0.5}) {
        for (const int body : {0, 1, 2}) CHECK(distance(on_moon(blend)[body], on_moon(1)[body]) < 0.01);
    }
}

TEST_CASE("nothing sweeps across the level in the tick of a death that resets it") {
    Level level = flat({spawn_at(),
                        floor_block(),
                        {"spikes", Hazard{}, {400, -8}},
                        {"lift", Platform{.path = {{0, -900}}}, {-300, -100}},
                        child_of("lift", {"star", Pickup{}, {-300, -130}}),
                        {"enemy", Enemy{.direction = -1}, {-100, -13}}});
    Settings settings = level.settings();
    settings.reset_on_death = true;
    level.set(settings);
    const Run run(level, {{200, right}});
    const int tick = run.ticks_of(EventType::died).at(0);
    const Moment moment{*run.compiled, run.states[tick - 1], run.states[tick], 0.1};
    const auto entity = [&](const char* id) -> const Entity& { return *level.entities().find(id); };
    CHECK(length(moment.condition_of(entity("lift")).offset) < 2);
    CHECK(length(moment.shift_of(entity("star")).pose.position) < 2);
    CHECK(distance(moment.condition_of(entity("enemy")).pose.value_or(Pose{}).position, {-100, -13}) < 2);
    CHECK(moment.player_position() == run.at(tick));
}

TEST_CASE("a player is wet in a pool that has been carried to it") {
    const Run run(flat({spawn_at(), floor_block(), gliding("cloud", {-300, 0}),
                        child_of("cloud", {"pool", Water{.size = {100, 100}}, {300, -50}})}),
                  {{60}});
    for (const int tick : {0, 60}) {
        Shapes shapes;
        draw_wet_player(shapes, {*run.compiled, run.states[tick], run.states[tick]});
        CHECK(shapes.empty() == (tick == 0));
    }
}

TEST_CASE("a creature that stands or hangs on something that moves keeps still, and stays upright on it") {
    const Level ladder =
        flat({spawn_at(), gliding("crane", {200, -100}), child_of("crane", {"ladder", Ladder{}, {0, -20}})});
    for (const Run& run : {Run(space(moon_on_arm({.spin = 120})), {{100}}), Run(ladder, {{3, {.climb = 1}}, {97}})}) {
        Creature creature(run.player(0).body.up);
        std::vector<Points> seen_from_carrier;
        for (int tick = 1; tick <= 100; ++tick) {
            creature.follow_tick(*run.compiled, run.states[tick]);
            if (tick < 90) continue;
            const Moment moment{*run.compiled, run.states[tick - 1], run.states[tick], (100 - tick) / 10.0};
            Scene scene;
            scene.add(draw_player(moment, {creature}));
            seen_from_carrier.push_back(
                moment.shift(run.player(tick).carrier).undone().pose.to_world(points_drawn_in(scene)));
        }
        REQUIRE(run.player(100).carrier != no_frame);
        CHECK(distance(creature.up(), run.player(100).body.up) < 1e-3);
        double furthest_off = 0;
        for (const Points& seen : seen_from_carrier) {
            for (std::size_t i = 0; i < seen.size(); ++i)
                furthest_off = std::max(furthest_off, distance(seen[i], seen_from_carrier[0].at(i)));
        }
        CHECK(furthest_off < 0.01);
    }
}

TEST_CASE("a prop that moving ground has crushed is no longer drawn") {
    const Run run(flat({spawn_at({-300, -tall - 1}),
                        floor_block(),
                        {"crate", Crate{}, {0, -16}},
                        gliding("press", {0, 100}),
                        child_of("press", block("ram", -60, -120, 60, -80))}),
                  {{90}});
    const int tick = run.ticks_of(EventType::killed).at(0);
    const Entity& crate = *run.compiled->props[0].entity;
    CHECK(!Moment{*run.compiled, run.states[tick - 2], run.states[tick - 1], 0.5}.condition_of(crate).gone);
    CHECK(Moment{*run.compiled, run.states[tick - 1], run.states[tick], 0.5}.condition_of(crate).gone);
}
