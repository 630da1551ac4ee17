#include "core/base/overloaded.h"
#include "core/scene/noise.h"
#include "editor/cli/commands.h"
#include "editor/workspace/view.h"
#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level workshop() {
    return flat({spawn_at({-500, -17}), floor_block(), {"b", Button{}, {0, -3}}, {"d", Door{}, {304, -48}}});
}

/// Presses and drags so that the tool has something to commit.
void begin_gesture(Desk& desk, const Tool& tool) {
    desk.work.canvas.choose(desk.work.editing(), tool);
    const bool from_button = tool.id == "select" || tool.id == "wire";
    desk.press(from_button ? Vec2{0, -3} : Vec2{128, -200});
    if (tool.id == "solid") {
        desk.release({128, -200});
        desk.click({192, -200});
        desk.click({192, -128});
    }
    desk.move(tool.id == "wire" ? Vec2{304, -48} : Vec2{192, -40});
}

}  // namespace

TEST_CASE("with every tool, a gesture is one step, and Esc, undo, Delete and play end one cleanly") {
    for (const Tool& tool : all_tools()) {
        CAPTURE(std::string(tool.id));
        for (const char* interruption : {"Esc", "Ctrl+Z", "Delete", "F5"}) {
            Desk desk(workshop());
            begin_gesture(desk, tool);
            desk.key(interruption);
            desk.release({192, -40});
            CHECK(desk.level() == workshop());
            CHECK_FALSE(desk.work.canvas.busy());
        }
        Desk desk(workshop());
        begin_gesture(desk, tool);
        desk.release(tool.id == "wire" ? Vec2{304, -48} : Vec2{192, -40});
        desk.key("Enter");
        const Level after = desk.level();
        CHECK_FALSE(after == workshop());
        CHECK_FALSE(has_errors(check_level(after)));
        desk.key("Ctrl+Z");
        CHECK(desk.level() == workshop());
        desk.key("Ctrl+Y");
        CHECK(desk.level() == after);
    }
}

TEST_CASE("a planet or a line well plays well at once: a running jump lands on it again, in any level") {
    const Entities rivals{spawn_at({-900, -17}),
                          floor_block(),
                          {"z", GravityZone{{4000, 4000}, {900, 0}, 5}},
                          {"w", Well{{9000, 300}}, {300, -900}}};
    for (const Jump& jumping : {Jump{}, Jump{.height = 300}, Jump{.mode = JumpMode::impulse, .speed = 900}}) {
        for (const char* tool : {"planet", "line_well"}) {
            for (const double size : {24, 200}) {
                Desk desk(flat(rivals, {.jump = jumping}));
                desk.use(tool);
                desk.drag({0, -1504}, {size, -1504});
                const Entity placed = desk.selected();
                Level level = desk.level();
                level.put(spawn_at({0, -1504 - pull_of(placed)->radius - tall}));
                const Run run(level, {{5, right}, {200, jump_right}});
                CHECK_MESSAGE(run.ticks_of(EventType::landed).size() == 1, desk.text());
                for (const State& state : run.states)
                    REQUIRE(run.world->gravity.entity_of(state.player.source)->id == placed.id);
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
    Desk desk(workshop());
    desk.use("wire");
    desk.click({0, -3});
    desk.click({304, -48});
    CHECK(desk.selected().is<Wire>());
    desk.use("line_well");
    desk.click({0, -400});
    desk.click({96, -400});
    CHECK(desk.selected().as<LineWell>()->right_checker == Vec2{48, 0});
    CHECK(desk.level().entities().size() == 6);
}

TEST_CASE("the Well tool places a plain inverse-square well, whose rings can be dragged") {
    Desk desk(workshop());
    desk.use("well");
    desk.click({3, -403});
    CHECK(desk.selected().position == Vec2{0, -400});
    CHECK(*pull_of(desk.selected()) == Pull{});
    desk.drag(desk.handle("range"), {320, -400});
    desk.drag({0, -500}, {0, -560});
    CHECK(pull_of(desk.selected())->radius == 160);
    CHECK(pull_of(desk.selected())->range == 380);
    desk.work.canvas.right_click(desk.work.editing(), {desk.handle("range")});
    CHECK_FALSE(pull_of(desk.selected())->range.has_value());
}

TEST_CASE("a line well is shaped by its checkers, bends and wave handles") {
    Desk desk(workshop());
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
    const Shapes shapes = desk.work.canvas.overlay(desk.work.editing(), {{260, -50}}, true);
    CHECK(std::any_of(shapes.begin(), shapes.end(), [](const Shape& s) {
        return std::holds_alternative<Ring>(s) && std::get<Ring>(s).centre == Vec2{200, 0};
    }));
}

TEST_CASE("ground blocks join end to end, and a height line is edited for every block") {
    Desk desk;
    desk.use("ground");
    desk.work.tool_options.sprite = "slope_up";
    desk.click({460, -20});
    CHECK(desk.selected().position == Vec2{384, -80});
    desk.work.tool_options.sprite = "flat";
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
    CHECK((desk.selected().position == Vec2{148, 0} && desk.selected().angle == 90));
    desk.use("button");
    desk.click({0, 92});
    CHECK((desk.selected().position == Vec2{0, 103} && std::abs(desk.selected().angle) == 180));
    desk.use("select");
    desk.drag({0, 103}, {-108, 0});
    CHECK((desk.selected().position == Vec2{-103, 0} && desk.selected().angle == -90));
}

TEST_CASE("nothing stands on the buried side of a block") {
    Desk desk;
    desk.use("button");
    desk.click({128, 20});
    CHECK((desk.selected().position == Vec2{128, -3} && desk.selected().angle == 0));
}

TEST_CASE("dragging from a button to a door wires them, whichever of the likely tools is in hand") {
    for (const char* tool : {"wire", "select", "button", "door"}) {
        Desk desk(workshop());
        desk.use(tool);
        desk.drag({0, -3}, {304, -48});
        CHECK(*desk.selected().as<Wire>() == Wire{{"b"}, {"d"}});
        CHECK(desk.level().entities().find("b")->position == Vec2{0, -3});
    }
}

TEST_CASE("an outline that crosses itself cannot be ended") {
    Desk desk(workshop());
    desk.use("solid");
    for (const Vec2 point : {Vec2{0, -320}, {96, -320}, {0, -224}, {128, -224}}) desk.click(point);
    desk.key("Enter");
    CHECK(desk.work.canvas.busy());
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
    const Selection& selection = desk.work.document().selection();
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

TEST_CASE("after random use of every tool, each point in history saves to the bytes that it first did") {
    Noise noise(5);
    Desk desk;
    std::map<int, std::string> saved{{0, desk.text()}};
    const auto point = [&] { return Vec2{noise.between(-100, 500), noise.between(-300, 100)}; };
    for (int i = 0; i < 600; ++i) {
        const double roll = noise.between(0, 1);
        if (roll < 0.2) {
            desk.use(std::string(
                all_tools()[static_cast<std::size_t>(noise.between(0, 1) * static_cast<double>(all_tools().size()))]
                    .id));
        } else if (roll < 0.65) {
            desk.drag(point(), point(), {.shift = i % 5 == 0, .ctrl = i % 7 == 0});
        } else {
            desk.key(std::array{"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Delete", "Enter", "Ctrl+D",
                                "V"}[static_cast<std::size_t>(noise.between(0, 7))]);
        }
        if (i % 20 == 0) CHECK_FALSE(compose_view(desk.work, {point()}, true).parts.empty());
        const auto [entry, is_new] = saved.try_emplace(desk.work.document().history().current().revision, desk.text());
        REQUIRE(entry->second == desk.text());
    }
    CHECK(saved.size() > 100);
}
