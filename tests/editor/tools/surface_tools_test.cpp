#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/kind_fields.h"
#include "editor/commands/pointer_commands.h"
#include "editor/commands/tile_commands.h"
#include "editor/document/grant_edits.h"
#include "editor/tools/picking.h"
#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level floored(Entities entities = {}) {
    entities.push_back(block("floor", -800, 0, 800, 96));
    entities.push_back(spawn_at({-700, -17}));
    return flat(std::move(entities));
}

Entity open_line() {
    return {"line", Solid{.points = {{0, 0}, {128, 0}, {128, -128}}, .open = true}, {0, -320}};
}

Box selected_box(const Desk& desk) {
    return bounds_of(desk.selected(), desk.level().settings());
}

const TileTrait& trait_called(std::string_view label) {
    return *std::ranges::find(tile_traits(), label, &TileTrait::label);
}

/// As a file gives it back.
Level saved_and_read(const Desk& desk) {
    return read_level(desk.text(), "").value().level;
}

}  // namespace

TEST_CASE("the first page of the palette has none of the tools for surfaces") {
    CHECK(std::ranges::count(all_tools(), Tool::Shelf::palette, &Tool::shelf) == 32);
    for (const char* id : {"ladder", "water", "ocean", "ice", "key", "camera_zone"})
        CHECK(find_tool(id).shelf == Tool::Shelf::more);
}

TEST_CASE("a ladder is dragged up from the ground or down from a ledge, and can be climbed") {
    Desk desk(floored({block("ledge", 128, -192, 320, -176)}));
    desk.use("ladder");
    desk.drag({-700, -6}, {-690, -160}, {});
    CHECK(selected_box(desk) == Box{{-720, -160}, {-688, 0}});
    const Run run(desk.level(), {{200, {.climb = 1}}});
    CHECK_NEAR(run.end().y, -160 - tall, 1);

    desk.drag({160, -195}, {160, -2});
    CHECK(selected_box(desk) == Box{{144, -192}, {176, 0}});
}

TEST_CASE("on a planet, a ladder stands against gravity and a pool's top faces away") {
    Desk desk(space({planet("world", {}, 200)}));
    desk.use("ladder");
    desk.drag({204, 0}, {320, 6});
    CHECK(desk.selected().position == Vec2{260, 0});
    CHECK(desk.selected().angle == 90);
    CHECK(desk.selected().as<Ladder>()->size == Vec2{32, 120});

    desk.use("water");
    desk.drag({-288, -64}, {-224, 64});
    CHECK(desk.selected().angle == -90);
    CHECK(desk.selected().as<Water>()->size == Vec2{128, 64});
}

TEST_CASE("a click gives a planet an ocean, whose sea level keeps its centre and whose corners pick nothing") {
    Desk desk(space({planet("world", {50, 30}, 100)}));
    desk.use("ocean");
    desk.click({80, 0});
    CHECK(desk.selected().as<Water>()->round);
    CHECK(selected_box(desk) == Box::around({50, 30}, 164));
    desk.drag(desk.handle("sea level"), {50, -170});
    CHECK(selected_box(desk) == Box::around({50, 30}, 200));
    CHECK(entities_at(desk.state.editing(), {{240, 220}}).empty());
    CHECK(entities_at(desk.state.editing(), {{80, 0}}).at(0).id == "world");
}

TEST_CASE("a surface's tool changes the ground that is clicked, and with Shift changes it back") {
    const std::vector<std::pair<std::string, bool (*)(const Entity&)>> tools{
        {"ice", is_ice}, {"conveyor", is_conveyor}, {"deadly", is_deadly}, {"crumbling", crumbles}};
    for (const auto& [tool, has_it] : tools) {
        CAPTURE(tool);
        Desk desk(floored());
        desk.use(tool);
        desk.click({300, 48});
        CHECK(has_it(desk.entity("floor")));
        desk.click({300, 48}, {.shift = true});
        CHECK(desk.level() == floored());

        desk.drag({0, -160}, {192, -160});
        CHECK(has_it(desk.selected()));
        CHECK(selected_box(desk) == Box{{0, -160}, {192, -144}});
        desk.click({-320, -320});
        CHECK(desk.level().entities().size() == 4);
    }
}

TEST_CASE("a conveyor runs the way that it is dragged, and its handle and a flip set its speed and way") {
    Desk desk(floored());
    const auto speed = [&] { return surface_of(desk.selected())->conveyor; };
    desk.use("conveyor");
    desk.drag({192, -160}, {0, -128});
    CHECK(speed() == -120);
    const Vec2 tip = desk.handle("conveyor's speed");
    CHECK(tip.x < 96);
    desk.drag(tip, {96 + 30 + 60, tip.y});
    CHECK(speed() == 200);
    desk.act("arrange.flip_x");
    CHECK(speed() == -200);
    desk.act("arrange.flip_y");
    CHECK(speed() == 200);
}

TEST_CASE("a line is drawn open, has no handle on a closing edge, and keeps at least two points") {
    Desk desk(floored());
    desk.use("open_solid");
    for (const Vec2 point : {Vec2{0, -320}, {128, -320}, {128, -448}}) desk.click(point);
    desk.key("Enter");
    const auto line = [&] { return line_of(desk.selected(), *desk.selected().as<Solid>()); };
    CHECK(line() == Points{{0, -320}, {128, -320}, {128, -448}});
    const Handles handles = handles_of(desk.selected(), desk.level(), 1);
    CHECK(handle_at(handles, {{64, -384}}) == nullptr);

    desk.drag({-40, -320}, {-96, -288});
    CHECK(line().front() == Vec2{-96, -288});
    for (int i = 0; i < 3; ++i) desk.state.toolbox.canvas.right_click(desk.state.editing(), {line().front()});
    CHECK(line().size() == 2);
}

TEST_CASE("a line is picked and snapped to along itself, and things stand on either side of it") {
    Desk desk(floored({open_line()}));
    CHECK(entities_at(desk.state.editing(), {{40, -322}}).size() == 1);
    CHECK(entities_at(desk.state.editing(), {{100, -350}}).empty());
    CHECK(Snap(desk.state.editing(), {}).point({125, -445}) == Vec2{128, -448});

    desk.use("pad");
    desk.click({48, -330});
    CHECK(desk.selected().position == Vec2{48, -324});
    for (const double side : {-1, 1}) {
        desk.select({});
        desk.click({128 + side * 3, -400 - side * 32});
        CHECK(desk.selected().position.x == 128 + side * 4);
    }
}

TEST_CASE("things stand on a ledge that crumbles, and on one-way tiles") {
    Entity ledge = block("ledge", 0, -320, 128, -304);
    crumbling_of(ledge)->crumble_after = 1;
    const Entity shelf{"t", Tiles{.solid = true, .map = TileMap({{.one_way = true}}, {{{-10, 10}}})}};
    Desk desk(floored({ledge, shelf}));
    desk.use("crate");
    for (const double x : {64, 336}) {
        desk.click({x, -326});
        CHECK(desk.selected().position == Vec2{x, -337});
    }
}

TEST_CASE("uniting and subtracting keep surfaces apart and whole, and leave lines alone") {
    Entity ice = block("ice", 0, -200, 100, -150);
    surface_of(ice)->grip = 0.2;
    Entity more_ice = block("more", 100, -200, 150, -150);
    surface_of(more_ice)->grip = 0.2;
    Entity line = open_line();
    line.position = {20, -170};
    Desk desk(floored({ice, more_ice, block("rock", -40, -200, 10, -150), line}));
    desk.select({{"ice"}, {"more"}, {"rock"}, {"line"}});
    desk.act("arrange.unite");
    CHECK(desk.level().entities().find("more") == nullptr);
    CHECK_FALSE(is_ice(desk.entity("rock")));

    desk.select({{"ice"}, {"rock"}, {"line"}});
    desk.act("arrange.subtract");
    CHECK(bounds_of(desk.entity("ice"), {}) == Box{{10, -200}, {150, -150}});
    CHECK(is_ice(desk.entity("ice")));
    CHECK(desk.entity("line") == line);
}

TEST_CASE("a key goes to the nearest door that has no wire, or to the one that it is dragged to") {
    Desk desk(floored({{"near", Door{}, {100, -48}}, {"far", Door{}, {600, -48}}}));
    desk.use("key");
    desk.click({0, -160});
    CHECK(desk.wires().at(0) == Wire{{desk.selected().id}, {"near"}});
    desk.click({-160, -160});
    CHECK(std::ranges::count(desk.wires(), Wire{{desk.selected().id}, {"far"}}) == 1);
    CHECK(desk.selected().name == "Key 2");
    desk.drag({-320, -160}, {590, -60});
    CHECK(desk.selected().position == Vec2{-320, -160});
    CHECK(desk.wires().size() == 2);

    Desk doorless(floored());
    doorless.use("key");
    press_in_view(doorless.state, {{0, -160}});
    doorless.release({0, -160});
    CHECK(doorless.level() == floored());
    CHECK(has(doorless.state.notice.text, "A key opens a door"));
}

TEST_CASE("a ledge is not buried in ground that cannot crumble, but may be dragged out from its rim") {
    const Level level = floored({{"planet", Well{{.radius = 96, .solid = true}}, {0, -400}}});
    Desk desk(level);
    desk.use("crumbling");
    press_in_view(desk.state, {{0, -400}});
    desk.release({0, -400});
    CHECK(desk.level() == level);
    CHECK(has(desk.state.notice.text, "cannot crumble"));
    desk.drag({94, -400}, {192, -384});
    CHECK(crumbles(desk.selected()));
}

TEST_CASE("a wire starts at a pickup or an enemy, with the Wire tool or by its plug") {
    Desk desk(floored({{"star", Pickup{}, {0, -160}}, {"slime", Enemy{}, {200, -13}}, {"door", Door{}, {600, -48}}}));
    desk.use("wire");
    desk.drag({0, -160}, {600, -48});
    desk.use("select");
    desk.select({{"slime"}});
    desk.drag(desk.handle("wire"), {600, -48});
    CHECK(desk.wires().at(0) == Wire{{"star", "slime"}, {"door"}});
}

TEST_CASE("each common grant improves the level's player, and reads back from a file as it was made") {
    for (const Player& player : {Player{}, Player{.air_jumps = 1, .dash_distance = 80, .jump = {JumpMode::impulse}}}) {
        for (const CommonGrant& grant : common_grants()) {
            CAPTURE(std::string(grant.label));
            const SharedValue<Grants> grants = with_common_grant({}, grant, player);
            REQUIRE(has_common_grant(grants, grant));
            CHECK(with_grants(player, *grants) != player);
            CHECK_FALSE(without_common_grant(grants, grant));
            const Desk desk(floored({{"up", Pickup{.grants = grants}, {0, -160}}}));
            CHECK(*saved_and_read(desk).entities().find("up") == desk.entity("up"));
        }
    }
}

TEST_CASE("a grant that is removed leaves nothing behind, even one that this version does not know") {
    const auto grants_of = [](const std::string& json) {
        const Level level = parsed(R"("entities": [{"id": "up", "kind": "pickup", "grants": )" + json + "}]");
        return level.entities().find("up")->as<Pickup>()->grants;
    };
    SharedValue<Grants> grants = grants_of(R"({"air_jumps": 2, "glide": 1, "run_speed": 300, "jump": {"spin": 1}})");
    for (const char* key : {"glide", "run_speed", "jump.spin"}) grants = without_grant(grants, key);
    CHECK(grants == grants_of(R"({"air_jumps": 2})"));
}

TEST_CASE("a power-up and a surface survive copying, and are overridden in one instance of a prefab") {
    Desk desk(floored());
    desk.use("power_up");
    desk.click({0, -160});
    const SharedValue<Grants> grants = desk.selected().as<Pickup>()->grants;
    CHECK(grants->values.air_jumps == 1);
    desk.key("Ctrl+C");
    desk.key("Ctrl+V");
    CHECK(desk.selected().as<Pickup>()->grants == grants);

    desk.scratch.write("bit.prefab.json", R"({"format": "apsis-prefab", "version": 1, "entities": [
        {"id": "up", "kind": "pickup", "grants": {"air_jumps": 1}},
        {"id": "slab", "kind": "solid", "points": [[0, 0], [90, 0], [90, 20]]}]})");
    const std::string path = desk.scratch.write(
        "one.level.json", level_text(R"("entities": [{"id": "a", "kind": "instance", "prefab": "bit.prefab.json"}])"));
    desk.open(path);
    desk.select({{"a/up"}});
    desk.set("grants", SharedValue<Grants>());
    desk.select({{"a/slab"}});
    desk.set("crumble_after", 0.25);
    desk.key("Ctrl+S");
    const Level saved = load_level(path).value().level;
    CHECK_FALSE(saved.entities().find("a/up")->as<Pickup>()->grants);
    CHECK(crumbles(*saved.entities().find("a/slab")));
}

TEST_CASE("tiles of each sort are painted with no picture, and a trait reaches every face in hand once") {
    Desk desk(floored());
    const auto faces = [&] { return desk.selected().as<Tiles>()->map.faces(); };
    double x = 0;
    for (const TileFace& face : plain_faces(true)) {
        choose_tiles(desk.state, TileStamp::of(face));
        desk.click({x += 32, -200});
    }
    CHECK(faces() == plain_faces(true));

    const TileFace first = faces()[0];
    choose_tiles(desk.state, {TileMap({first, faces()[1]}, {{{0, 0}, 0}, {{0, 1}, 0}, {{0, 2}, 1}}), {1, 3}});
    set_tile_trait(desk.state, trait_called("Conveyor"), true);
    change_tiles_in_hand(desk.state, [](TileFace& face) { face.surface.conveyor *= -2; });
    CHECK(faces()[0].surface.conveyor == -240);
    CHECK(faces()[1].surface.conveyor == -240);
    set_tile_trait(desk.state, trait_called("Ladder"), true);
    CHECK(faces()[1] == TileFace{.color = faces()[1].color, .ladder = true});
    set_tile_collision(desk.state, tile_collisions().front());
    CHECK(faces() == plain_faces(true));
}

TEST_CASE("a tile in hand takes a trait before there is a layer to paint it on") {
    Desk desk(floored());
    desk.use("tiles");
    set_tile_trait(desk.state, trait_called("One way"), true);
    desk.click({0, -200});
    CHECK(desk.selected().as<Tiles>()->map.faces().at(0).is_shelf());
}
