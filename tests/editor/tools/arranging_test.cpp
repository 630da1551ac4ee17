#include "core/check/seams.h"
#include "core/level/geometry.h"
#include "core/math/noise.h"
#include "core/math/polygon.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/selection_commands.h"
#include "editor/commands/sprite_commands.h"
#include "editor/document/edits.h"
#include "editor/document/transforms.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Points corners_of(const Entity& solid) {
    Points corners = rings_of(solid, *solid.as<Solid>()).at(0);
    for (Vec2& corner : corners) corner = tidy(corner);
    std::ranges::sort(corners, {}, [](Vec2 p) { return std::pair(p.x, p.y); });
    return corners;
}

double solid_area(const Level& level) {
    double area = 0;
    for (const Entity& entity : level.entities()) {
        for (const Points& ring : entity.is<Solid>() ? rings_of(entity, *entity.as<Solid>()) : PointLists{})
            area += signed_area(ring);
    }
    return area;
}

/// It uses slopes, a wave, a platform, a door, a zone and an enemy, all of which have a left and a right.
Level lopsided_level() {
    Level level = flat(
        {spawn_at({20, -17}, {30, 0}),
         {"g", Ground{"ramp", false, {1.5, 1}}, {0, -64}},
         block("far", 192, -64, 900, 32),
         {"wave", LineWell{{.strength = 300, .radius = 8}, {-100, 0}, {120, 10}, {}, Wave{20, 1.5}}, {300, -400}, 10},
         {"odd", LineWell{{.strength = 200, .radius = 8}, {-100, 0}, {120, 10}, {}, Wave{20, 1.3}}, {100, -500}},
         {"lift", Platform{.path = {{64, -32}}}, {420, -72}},
         {"zone", GravityZone{{64, 400}, {300, 1200}}, {320, -100}},
         {"e", Enemy{}, {800, -77}}});
    change_settings(level, [](Settings& settings) {
        settings.sprites["ramp"] = {"", {128, 96}, {{{0, 64}, {40, 64}, {128, 0}}}};
    });
    return level;
}

}  // namespace

TEST_CASE("a mirrored level plays as the mirror image, and two flips give the level back") {
    for (const char* flip : {"Shift+H", "Shift+V"}) {
        const bool across = std::string(flip) == "Shift+H";
        Desk desk(lopsided_level());
        desk.key("Ctrl+A");
        const Vec2 middle = bounds_of(desk.level(), desk.state.document().selection()).centre();
        desk.key(flip);
        Level mirrored = desk.level();
        if (!across) change_settings(mirrored, [](Settings& settings) { settings.gravity = -settings.gravity; });
        const Run first(lopsided_level(), {{70, right}, {30, jump_right}});
        const Run second(mirrored, {{70, left}, {30, {.move = -1, .jump = true}}});
        CHECK(first.end().x > 300);
        CHECK_NEAR(distance(second.end(), middle + scaled(first.end() - middle, across ? Vec2{-1, 1} : Vec2{1, -1})), 0,
                   0.5);
        CHECK_NEAR(std::abs(second.last().dynamic.enemies[0].body.centre.x - middle.x),
                   std::abs(first.last().dynamic.enemies[0].body.centre.x - middle.x), 0.5);
        desk.key(flip);
        const Level original = lopsided_level();
        for (const Entity& entity : original.entities()) {
            CHECK(desk.entity(entity.id).kind == entity.kind);
            CHECK_NEAR(distance(desk.entity(entity.id).position, entity.position), 0, 0.03);
        }
    }
}

TEST_CASE("the frame scales from the side opposite, and turns about the middle") {
    Desk desk(space({block("a", 0, 0, 64, 64), planet("p", {160, 32}, 32)}));
    desk.key("Ctrl+A");
    desk.drag({202, 74}, {394, 100});
    CHECK(corners_of(desk.entity("a")) == Points{{0, 0}, {0, 128}, {128, 0}, {128, 128}});
    CHECK(desk.entity("p").position == Vec2{320, 64});
    CHECK(pull_of(desk.entity("p"))->radius == 64);
    desk.drag(desk.handle("angle"), {500, 70}, {.shift = true});
    CHECK(desk.entity("p").position == Vec2{192, 192});
    CHECK(desk.entity("p").angle == 90);
    CHECK(desk.state.document().history().current().label == "Rotate");
}

TEST_CASE("a turned solid is stretched along the world's axis, and sizes stay within their ranges") {
    Edit edit{space({{"s", Solid{{{0, 0}, {10, 0}, {0, 20}}}, {}, 90}, {"c", Crate{}}}), {{"s"}, {"c"}}};
    scale_selection(edit, {}, {100, 1});
    CHECK(corners_of(*edit.level.entities().find("s")) == Points{{-2000, 0}, {0, 0}, {0, 10}});
    CHECK(edit.level.entities().find("c")->as<Crate>()->size == Vec2{2000, 32});
}

TEST_CASE("align and distribute go by bounds, and treat a group as one thing") {
    Desk desk(space({{"a", Hazard{{20, 20}}, {0, 0}},
                     {.id = "b1", .kind = Hazard{{20, 20}}, .position = {30, 50}, .group = "g"},
                     {.id = "b2", .kind = Hazard{{20, 20}}, .position = {50, 70}, .group = "g"},
                     {"c", Hazard{{60, 60}}, {280, 200}}}));
    desk.key("Ctrl+A");
    desk.act("arrange.align_top");
    desk.act("arrange.distribute_x");
    CHECK(desk.entity("a").position == Vec2{0, 0});
    CHECK(desk.entity("b1").position == Vec2{120, 0});
    CHECK(desk.entity("b2").position == Vec2{140, 20});
    CHECK(desk.entity("c").position == Vec2{280, 20});
}

TEST_CASE("carving makes a cave, a tunnel and then two solids; uniting joins them again") {
    Desk desk(flat({spawn_at({-99, 0}), block("rock", 0, 0, 320, 160)}));
    desk.use("carve");
    desk.drag({96, 48}, {224, 112});
    CHECK(desk.entity("rock").as<Solid>()->holes.size() == 1);
    CHECK(solid_area(desk.level()) == 320 * 160 - 128 * 64);
    CHECK_FALSE(Terrain(desk.level()).contains({160, 80}));
    desk.drag({144, -32}, {176, 192});
    CHECK(desk.state.document().selection().size() == 2);
    desk.use("solid");
    desk.drag({80, 0}, {240, 160});
    desk.key("Ctrl+A");
    desk.key("Ctrl+U");
    CHECK(corners_of(desk.selected()) == Points{{0, 0}, {0, 160}, {320, 0}, {320, 160}});
    CHECK_FALSE(has_errors(check_level(desk.level())));
}

TEST_CASE("subtraction cuts the smaller solids out of the largest") {
    Desk desk(flat({block("a", 90, 90, 110, 110), block("z", 0, 0, 100, 100)}));
    desk.key("Ctrl+A");
    desk.key("Ctrl+Shift+U");
    CHECK(desk.selected().id == "z");
    CHECK(desk.level().entities().size() == 1);
    CHECK(solid_area(desk.level()) == 9900);
}

TEST_CASE("random carving of a turned solid never leaves an error") {
    Noise noise(3);
    for (int round = 0; round < 100; ++round) {
        Desk desk(turned(flat({spawn_at({-900, 0}), block("rock", -200, -200, 200, 200)}), round % 2 * 33));
        desk.use("carve");
        for (int cut = 0; cut < 12; ++cut) {
            for (int i = 0; i < 3; ++i) desk.click({noise.between(-220, 220), noise.between(-220, 220)});
            desk.key("Enter");
            cancel_gesture(desk.state);
            REQUIRE_MESSAGE(!has_errors(check_level(desk.level())), describe(check_level(desk.level()).front()),
                            desk.text());
        }
    }
}

TEST_CASE("what is drawn or moved snaps to other things' corners, then their edges, unless Ctrl is held") {
    Desk desk(space({block("fixed", 5, 5, 105, 105), block("moved", 300, 300, 340, 340)}));
    desk.drag({320, 320}, {128, 23});
    CHECK(corners_of(desk.entity("moved")).front() == Vec2{105, 5});
    desk.key("Ctrl+Z");
    desk.drag({320, 320}, {128, 23}, {.ctrl = true});
    CHECK(corners_of(desk.entity("moved")).front() == Vec2{108, 3});
    desk.key("Ctrl+Z");
    desk.use("solid");
    desk.drag({3, 103}, {-64, 192});
    CHECK(corners_of(desk.selected())[2] == Vec2{5, 105});
    desk.drag({107, 50}, {192, 80});
    CHECK(corners_of(desk.selected()).front() == Vec2{105, 48});
}

TEST_CASE("a path is drawn click by click, and Backspace drops a point") {
    Desk desk;
    desk.use("platform");
    for (const Vec2 point : {Vec2{0, -320}, {96, -320}, {96, -400}, {500, -500}}) desk.click(point);
    desk.key("Backspace");
    desk.key("Enter");
    CHECK(desk.selected().as<Platform>()->path == Points{{96, 0}, {96, -80}});
    desk.use("line_well");
    for (const Vec2 point : {Vec2{0, -800}, {96, -896}, {192, -800}, {192, -800}}) desk.click(point);
    CHECK(desk.selected().as<LineWell>()->points == Points{{0, -96}});
}

TEST_CASE("the brush lays blocks whose ends meet, either way, and turns a slope toward the cursor") {
    for (const Vec2 to : {Vec2{1000, -400}, {1000, 300}, {-600, -400}}) {
        Desk desk;
        desk.use("brush");
        choose_sprite(desk.state, "slope_up");
        desk.drag(to.x > 0 ? Vec2{448, -32} : Vec2{-64, 32}, to);
        CHECK(desk.state.document().selection().size() == 5);
        const std::vector<Seam> seams = seams_of(desk.level());
        CHECK(std::ranges::count_if(seams, &Seam::is_closed) == 7);
        const Box run = bounds_of(desk.level(), desk.state.document().selection());
        if (to.y < 0) {
            CHECK(run.min.y < -180);
        } else {
            CHECK(run.max.y > 250);
        }
    }
}

TEST_CASE("the ruler shows a length, a slope and a time") {
    Desk desk(space({}));
    desk.use("ruler");
    desk.drag({0, 0}, {192, -144});
    const Shapes shapes = desk.state.toolbox.canvas.overlay(desk.state.editing(), {}, false);
    CHECK(std::get<Label>(shapes.back()).text == "240 px · 36.9° · 1 s to run");
}

TEST_CASE("uniting and subtracting leave alone the solids that take no part") {
    Entity ice = block("ice", 300, 0, 340, 40);
    ice.properties = {{"material", {}, "ice"}};
    for (const char* shortcut : {"Ctrl+U", "Ctrl+Shift+U"}) {
        Desk desk(flat({block("rock", 0, 0, 100, 100), block("chip", 90, 0, 110, 20), ice}));
        desk.key("Ctrl+A");
        desk.key(shortcut);
        CHECK(desk.level().entities().size() == 2);
        CHECK(desk.entity("ice") == ice);
        const Level once = desk.level();
        desk.key(shortcut);
        CHECK(desk.level() == once);
        CHECK(has(desk.state.notice.text, "None of"));
    }
}

TEST_CASE("a drag that starts just above a button wires it, and places nothing") {
    Desk desk(flat({spawn_at(), floor_block(), {"b", Button{}, {200, -3}}, {"d", Door{}, {400, -48}}}));
    desk.use("door");
    desk.drag({200, -13}, {400, -48});
    CHECK(desk.wires().size() == 1);
    CHECK(desk.level().entities().of(kinds_of<Door>).size() == 1);
}

TEST_CASE("an entity that is found from far out is zoomed to") {
    Desk desk(flat({spawn_at(), {"coin", Pickup{}, {5000, 0}}}));
    desk.state.tab().camera.zoom = 0.02;
    reveal(desk.state, {"coin"});
    CHECK(desk.state.tab().camera.zoom == 1);
    CHECK(desk.state.tab().camera.centre == Vec2{5000, 0});
}
