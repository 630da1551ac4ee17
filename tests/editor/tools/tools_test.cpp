#include "core/base/overloaded.h"
#include "core/math/noise.h"
#include "editor/cli/commands.h"
#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level yard() {
    return flat({spawn_at({-500, -17}), floor_block(), {"b", Button{}, {0, -3}}, {"d", Door{}, {304, -48}}});
}

}  // namespace

TEST_CASE("a planet or a line well plays well at once: it holds a player who runs and hops, in any level") {
    const Entities rivals{spawn_at({-900, -17}),
                          floor_block(),
                          {"z", GravityZone{{4000, 4000}, {900, 0}, 5}},
                          {"w", Well{{9000, 300}}, {300, -900}}};
    for (Jump jumping : {Jump{}, Jump{.height = 300}, Jump{.mode = JumpMode::impulse, .speed = 900}}) {
        jumping.release = JumpRelease::cut;
        for (const char* tool : {"planet", "line_well"}) {
            for (const double size : {24, 200}) {
                Desk desk(flat(rivals, {.jump = jumping}));
                desk.use(tool);
                desk.drag({0, -1504}, {size, -1504});
                const Entity placed = desk.selected();
                Level level = desk.level();
                level.put(spawn_at({0, -1504 - pull_of(placed)->radius - tall}));
                const Run run(level, {{5, right}, {1, jump_right}, {200, right}});
                CHECK_MESSAGE(run.ticks_of(EventType::landed).size() == 1, desk.text());
                for (const State& state : run.states)
                    REQUIRE(run.compiled->gravity.entity_of(state.player.source)->id == placed.id);
            }
        }
    }
}

TEST_CASE("a planet that is made small pulls harder, so that it is not orbited") {
    Desk desk(space({spawn_at({0, -200})}));
    desk.use("planet");
    desk.click({});
    desk.drag(desk.handle("radius"), {24, 0});
    Level level = desk.level();
    level.put(spawn_at({0, -24 - tall}));
    CHECK(Run(level, {{5, right}, {90, jump_right}}).ticks_of(EventType::landed).size() == 1);
}

TEST_CASE("a wire and a line well can be made with two clicks") {
    Desk desk(yard());
    desk.use("wire");
    desk.click({0, -3});
    desk.click({304, -48});
    CHECK(desk.selected().is<Wire>());
    desk.use("line_well");
    desk.click({0, -400});
    desk.click({96, -400});
    desk.key("Enter");
    CHECK(desk.selected().as<LineWell>()->right_checker == Vec2{48, 0});
    CHECK(desk.level().entities().size() == 6);
}

TEST_CASE("the Well tool places a plain inverse-square well, whose rings can be dragged") {
    Desk desk(yard());
    desk.use("well");
    desk.click({3, -403});
    CHECK(desk.selected().position == Vec2{0, -400});
    CHECK(*pull_of(desk.selected()) == Pull{});
    desk.drag(desk.handle("range"), {320, -400});
    desk.drag({0, -500}, {0, -560});
    CHECK(pull_of(desk.selected())->radius == 160);
    CHECK(pull_of(desk.selected())->range == 380);
    desk.state.toolbox.canvas.right_click(desk.state.editing(), {desk.handle("range")});
    CHECK_FALSE(pull_of(desk.selected())->range.has_value());
}

TEST_CASE("a line well is shaped by its checkers, bends and wave handles") {
    Desk desk(yard());
    desk.use("line_well");
    desk.drag({0, -400}, {384, -400});
    const auto well = [&] { return *desk.selected().as<LineWell>(); };
    desk.drag(desk.handle("left checker"), {-16, -400});
    CHECK(well().left_checker == Vec2{-208, 0});
    desk.drag(desk.handle("bend"), {192, -480});
    CHECK(well().points == Points{{0, -80}});
    desk.key("Ctrl+Z");
    desk.drag(desk.handle("wave's height"), desk.handle("wave's height") - Vec2{0, 32});
    desk.drag(desk.handle("wave's length"), {84, -400});
    CHECK(well().wave == Wave{32, 2});
}

TEST_CASE("hovering near a line well shows where it sits") {
    Desk desk(space({{"l", LineWell{}}}));
    const Shapes shapes = desk.state.toolbox.canvas.overlay(desk.state.editing(), {{260, -50}}, true);
    CHECK(std::any_of(shapes.begin(), shapes.end(), [](const Shape& s) {
        return std::holds_alternative<Ring>(s) && std::get<Ring>(s).centre == Vec2{200, 0};
    }));
}

TEST_CASE("ground blocks join end to end, and a height line is edited for every block") {
    Desk desk;
    desk.use("ground");
    desk.state.toolbox.options.sprite = "slope_up";
    desk.click({460, -20});
    CHECK(desk.selected().position == Vec2{384, -80});
    desk.state.toolbox.options.sprite = "flat";
    desk.click({560, -50});
    CHECK(desk.selected().position == Vec2{512, -80});

    desk.use("select");
    desk.drag({576, -64}, {570, -74});
    desk.drag({570, -74}, {900, -40});
    CHECK(desk.level().settings().sprites.at("flat").height_lines[0] == Points{{0, 16}, {128, 40}, {128, 16}});
}

TEST_CASE("buttons and doors stand upright on the surface under the cursor") {
    Desk desk(space({planet("p", {}, 100)}));
    desk.use("door");
    desk.click({110, 0});
    CHECK(desk.selected().position == Vec2{148, 0});
    CHECK(desk.selected().angle == 90);
    desk.use("button");
    desk.click({0, 92});
    CHECK(desk.selected().position == Vec2{0, 103});
    CHECK(std::abs(desk.selected().angle) == 180);
    desk.use("select");
    desk.drag({0, 103}, {-108, 0});
    CHECK(desk.selected().position == Vec2{-103, 0});
    CHECK(desk.selected().angle == -90);
}

TEST_CASE("nothing stands on the buried side of a block") {
    Desk desk;
    desk.use("button");
    desk.click({128, 20});
    CHECK(desk.selected().position == Vec2{128, -3});
    CHECK(desk.selected().angle == 0);
}

TEST_CASE("dragging from a button to a door wires them, whichever of the likely tools is in hand") {
    for (const char* tool : {"wire", "select", "button", "door"}) {
        Desk desk(yard());
        desk.use(tool);
        desk.drag({0, -3}, {304, -48});
        CHECK(*desk.selected().as<Wire>() == Wire{{"b"}, {"d"}});
        CHECK(desk.level().entities().find("b")->position == Vec2{0, -3});
    }
}

TEST_CASE("an outline that crosses itself cannot be ended") {
    Desk desk(yard());
    desk.use("solid");
    for (const Vec2 point : {Vec2{0, -320}, {96, -320}, {0, -224}, {128, -224}}) desk.click(point);
    desk.key("Enter");
    CHECK(desk.state.toolbox.canvas.busy());
    desk.key("Backspace");
    desk.click({2, -318});
    CHECK(desk.selected().as<Solid>()->points.size() == 3);
    desk.use("select");
    desk.press({20, -320}, {.clicks = 2});
    CHECK(desk.selected().as<Solid>()->points.size() == 4);
}

TEST_CASE("selection goes by click, Shift, Alt, box and group") {
    Desk desk(space({{"a", Goal{}},
                     {.id = "over", .kind = Goal{}, .order = 1},
                     {.id = "g1", .kind = Goal{}, .position = {200, 0}, .group = "g"},
                     {.id = "g2", .kind = Goal{}, .position = {400, 0}, .group = "g"}}));
    const Selection& selection = desk.state.document().selection();
    desk.click({});
    CHECK(selection == Selection{{"over"}});
    desk.click({}, {.alt = true});
    CHECK(selection == Selection{{"a"}});
    desk.click({200, 0}, {.shift = true});
    CHECK(selection == Selection{{"a"}, {"g1"}, {"g2"}});
    desk.drag({200, 0}, {263, 12}, {.shift = true});
    CHECK(desk.level().entities().find("a")->position == Vec2{56, 0});
    desk.drag({-99, -99}, {99, 99});
    CHECK(selection == Selection{{"a"}, {"over"}});
}

TEST_CASE("the handles of what one tool has placed take no click from the next tool") {
    Desk desk(yard());
    desk.use("planet");
    desk.click({0, -400});
    desk.use("goal");
    desk.click({96, -400});
    CHECK(desk.selected().is<Goal>());
}

TEST_CASE("a box round things leaves out the ground that it only touches") {
    Desk desk(yard());
    desk.drag({-60, -200}, {400, 30});
    CHECK(desk.state.document().selection() == Selection{{"b"}, {"d"}});
    desk.drag({500, -200}, {600, 30});
    CHECK(desk.selected().is<Solid>());
}
