#include <random>

#include "core/format/level_file.h"
#include "core/level/geometry.h"
#include "editor/commands/clip_commands.h"
#include "editor/document/edits.h"
#include "editor/tools/picking.h"
#include "tests/editor/posing.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// After a second, all that the wheel carries has turned a quarter clockwise about the origin.
Level quarter_wheel(Entities more = {}) {
    more.push_back(spawn_at({-900, -900}));
    more.push_back({"wheel", Mover{.spin = 90}});
    more.push_back(child_of("wheel", planet("moon", {400, 0}, 64, Falloff::none)));
    more.push_back(child_of("wheel", {"box", Hazard{.size = {64, 64}}, {-400.123, 0}}));
    return space(std::move(more));
}

}  // namespace

TEST_CASE("the time slider shows only where something can move, and spans the slowest cycle") {
    CHECK_FALSE(Desk(flat({spawn_at(), {"d", Door{}}, {"still", Mover{}}})).state.has_time_slider());
    CHECK(Desk(flat({spawn_at(), {"slow", Mover{.spin = 0.1}}})).state.tab().time_span() == ticks_in(60));

    Desk desk(quarter_wheel({{"lift", Platform{.path = {{240, 0}}}}}));
    Tab& tab = desk.state.tab();
    CHECK(tab.time_span() == ticks_in(6));
    CHECK(type_moment(tab, "5*2 s"));
    CHECK(tab.document.moment() == 600);
    CHECK(tab.time_span() == 600);
    CHECK_FALSE(type_moment(tab, "-1"));
    CHECK_FALSE(type_span(tab, "soon"));
    CHECK(type_span(tab, ""));
    CHECK(tab.document.moment() == ticks_in(6));
    desk.key("Alt+,");
    desk.key("Ctrl+.");
    CHECK(tab.document.moment() == 346);
    desk.key("Alt+K");
    CHECK(tab.document.moment() == 0);
    CHECK_FALSE(tab.document.unsaved());
}

TEST_CASE("the preview runs round its span, waits for a drag, and ends when nothing moves") {
    Desk desk(quarter_wheel());
    desk.key("Shift+K");
    desk.editor.advance(1);
    CHECK(shown_from(desk, "moon", {0, 400}) < posing_slack);
    desk.press({0, 400});
    desk.editor.advance(1);
    desk.release({0, 400});
    CHECK(desk.state.document().moment() == 60);
    desk.editor.advance(3.5);
    CHECK(desk.state.document().moment() == 30);

    desk.select({{"wheel"}});
    desk.set("spin", 0.0);
    desk.editor.advance(1);
    CHECK(desk.state.document().moment() == 0);
    CHECK_FALSE(desk.state.shows_motion());
}

TEST_CASE("a level with only a wired door has a slider once it is posed with every wire on") {
    Desk desk(flat({spawn_at(), {"d", Door{}}, {"t", Trigger{}, {300, 0}}, wire("w", {{"t"}, {"d"}})}));
    CHECK_FALSE(desk.state.has_time_slider());
    desk.act("time.wires_on");
    pose_after(desk, 2);
    CHECK(shown_entity(desk, "d").position == Vec2{0, -96});
    CHECK(desk.entity("d").position == Vec2{});
}

TEST_CASE("picking and gravity follow the pose, and the file, the checks and play do not") {
    Desk desk(quarter_wheel());
    const std::string text = desk.text();
    pose_after(desk, 1);
    CHECK(entities_at(desk.state.editing(), {{400, 0}}).empty());
    desk.click({0, 400});
    CHECK(desk.selected().id == "moon");
    desk.state.screen.cursor = Vec2{0, 300};
    CHECK(has(describe_cursor(desk.state), "from Planet"));
    CHECK(desk.text() == text);
    CHECK(desk.state.document().step_count() == 0);
    desk.key("F5");
    CHECK(desk.state.play()->compiled().level == quarter_wheel());
}

TEST_CASE("a drag while posed lands where it is seen, and changes nothing else") {
    Desk desk(quarter_wheel());
    pose_after(desk, 1);
    desk.drag({0, 400}, {96, 400});
    CHECK(desk.entity("moon").position == Vec2{400, -96});
    CHECK(desk.entity("moon").angle == 0);
    CHECK(desk.entity("box") == *quarter_wheel().entities().find("box"));
    desk.key("Left");
    CHECK(desk.entity("moon").position == Vec2{400, -95});
    desk.key("Ctrl+Z");
    desk.key("Ctrl+Z");
    CHECK(desk.level() == quarter_wheel());
    CHECK(desk.state.document().moment() == 60);
}

TEST_CASE("handles and turns work on a posed thing as it is seen") {
    Desk desk(quarter_wheel({child_of("wheel", {"rock", Solid{{{0, 0}, {64, 0}, {0, 64}}}, {0, 208}})}));
    pose_after(desk, 1);
    desk.select({{"rock"}});
    desk.drag({-208, 64}, {-208, 128});
    CHECK(desk.entity("rock").as<Solid>()->points == Points{{0, 0}, {128, 0}, {0, 64}});
    CHECK(desk.entity("rock").position == Vec2{0, 208});

    desk.select({{"box"}});
    desk.drag(desk.handle("angle"), {0, -600});
    CHECK_NEAR(shown_entity(desk, "box").angle, 0, 0.01);
    CHECK(desk.entity("box").angle == -90);
    CHECK(desk.entity("box").position == Vec2{-400.123, 0});
}

TEST_CASE("tiles are painted, and things pasted and placed, where they are seen") {
    Desk desk(quarter_wheel({child_of("wheel", {"tiles", Tiles{.cell = {16, 16}}, {0, 0}})}));
    pose_after(desk, 1);
    desk.select({{"tiles"}});
    desk.use("tiles");
    desk.click({-8, 168});
    CHECK_FALSE(desk.entity("tiles").as<Tiles>()->map.at({.row = 0, .column = 10}).empty());
    CHECK(desk.entity("tiles").angle == 0);

    desk.use("select");
    desk.select({{"moon"}});
    desk.key("Ctrl+C");
    desk.editor.run([](EditorState& state) { paste_clipboard(state, Vec2{640, 640}); });
    CHECK(shown_from(desk, desk.selected().id, {640, 640}) < posing_slack);

    desk.use("pickup");
    desk.click({-320, 640});
    CHECK(shown_from(desk, desk.selected().id, {-320, 640}) < posing_slack);
}

TEST_CASE("a platform's path stays where it is drawn while the platform goes along it") {
    Desk desk(flat({spawn_at(), {"wheel", Mover{.spin = 90}}}));
    pose_after(desk, 1);
    desk.use("platform");
    desk.drag({800, 800}, {992, 800});
    const std::string id = desk.selected().id;
    CHECK(desk.entity(id).position == Vec2{800, 800});
    CHECK(shown_from(desk, id, {880, 800}) < posing_slack);
    desk.drag({992, 800}, {800, 992});
    CHECK(desk.entity(id).position == Vec2{800, 800});
    CHECK(desk.entity(id).as<Platform>()->path == Points{{0, 192}});
}

TEST_CASE("any posed edit is seen as it was made, whatever the chain of frames and the new parents") {
    std::mt19937 random(15);
    const auto number = [&](int most) { return static_cast<double>(static_cast<int>(random() % (2 * most)) - most); };
    const auto name = [](std::size_t index) { return "e" + std::to_string(index); };
    constexpr std::size_t count = 8;
    for (int round = 0; round < 40; ++round) {
        CAPTURE(round);
        Entities entities;
        for (std::size_t i = 0; i < count; ++i) {
            const std::array<Kind, 4> kinds{
                Mover{.spin = number(90), .ellipse = {number(200), number(200)}, .phase = 0.3},
                Mover{.path = {{number(200), 50}}, .swing = number(90), .phase = 0.1},
                Platform{.path = {{100, number(99)}}}, Pickup{}};
            entities.push_back({.id = name(i),
                                .kind = kinds.at(random() % kinds.size()),
                                .position = {number(300), number(300)},
                                .angle = number(170),
                                .parent = i == 0 ? "" : name(random() % i),
                                .keeps_angle = random() % 4 == 0});
        }
        Document document({.level = space(entities)});
        document.set_moment(1 + static_cast<int>(random() % 600));
        Edit edit = document.posed_draft();
        const std::size_t changed = 1 + random() % (count - 1);
        change_entity(edit.level, {name(changed)}, [&](Entity& entity) {
            entity.position += {number(100), 7};
            entity.angle += number(90);
            entity.parent = name(random() % changed);
        });
        document.commit("Change", edit);
        for (const Entity& wanted : edit.level.entities()) {
            const Entity& seen = *document.shown().entities().find(wanted.id);
            CHECK(distance(seen.position, wanted.position) < 0.2);
            CHECK_NEAR(std::remainder(seen.angle - wanted.angle, 360.0), 0, 0.02);
        }
        for (std::size_t i = 0; i < changed; ++i) CHECK(*document.level().entities().find(name(i)) == entities[i]);
    }
}

TEST_CASE("while posed, an orbiting moon takes its mover and its children along, and adopts what is stood on it") {
    const Mover orbit{.spin = 90, .ellipse = {400, 400}, .period = 4};
    Desk desk(space({spawn_at({-900, -900}),
                     {"orbit", orbit, {400, 0}},
                     child_of("orbit", planet("moon", {400, 0}, 64, Falloff::none)),
                     child_of("moon", {"star", Pickup{}, {400, -96}})}));
    pose_after(desk, 1);
    desk.drag({0, 400}, {160, 400});
    CHECK(desk.entity("orbit").position == Vec2{560, 0});
    CHECK(desk.entity("moon").position == Vec2{560, 0});
    CHECK(desk.entity("star").position == Vec2{560, -96});

    desk.key("]");
    CHECK(shown_from(desk, "moon", {160, 400}) < posing_slack);
    CHECK(shown_from(desk, "star", {160, 496}) < posing_slack);
    CHECK(desk.entity("orbit").position == desk.entity("moon").position);
    desk.key("Ctrl+Z");

    desk.use("hazard");
    desk.click({160, 330});
    CHECK(desk.selected().parent == "moon");
    CHECK_NEAR(shown_entity(desk, desk.selected().id).angle, 0, 0.01);
    CHECK_NEAR(desk.selected().position.y, 0, posing_slack);
    CHECK(desk.selected().position.x < 560 - 64);

    desk.use("select");
    desk.select({{"moon"}});
    desk.key("Ctrl+D");
    CHECK(desk.level().entities().of(kinds_of<Mover>).size() == 2);
    for (const Entity* moon : desk.state.document().shown().entities().of(kinds_of<Well>))
        CHECK_NEAR(moon->position.y, 400, posing_slack);
}
