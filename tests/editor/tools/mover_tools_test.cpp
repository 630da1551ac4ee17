#include "core/level/motion/family.h"
#include "editor/tools/picking.h"
#include "editor/view/motion_paths.h"
#include "tests/editor/posing.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level sun_and_moon() {
    return space({spawn_at({-900, -900}), planet("sun", {0, 0}, 96, Falloff::none),
                  planet("moon", {400, 0}, 48, Falloff::none), child_of("moon", {"star", Pickup{}, {400, -64}})});
}

const Entity& mover_above(const Desk& desk, const std::string& id) {
    return desk.entity(desk.entity(id).parent);
}

const Mover& motion_above(const Desk& desk, const std::string& id) {
    return *mover_above(desk, id).as<Mover>();
}

std::size_t movers_on(const Desk& desk) {
    return desk.level().entities().of(kinds_of<Mover>).size();
}

void send_moon_round(Desk& desk, Vec2 centre) {
    desk.select({{"moon"}});
    desk.act("motion.orbit");
    desk.move(centre + Vec2{40, 40});
    desk.click(centre);
}

Vec2 orbit_centre_of_moon(const Desk& desk) {
    return Timetable(mover_above(desk, "moon")).ellipse_centre();
}

}  // namespace

TEST_CASE("making a thing spin gives it one mover of its own, and stopping it takes that away") {
    Desk desk(sun_and_moon());
    desk.select({{"star"}});
    desk.act("motion.spin");
    desk.act("motion.swing");
    desk.act("motion.path");
    CHECK(movers_on(desk) == 1);
    CHECK(mover_above(desk, "star").position == Vec2{400, -64});
    CHECK(mover_above(desk, "star").parent == "moon");
    CHECK(motion_above(desk, "star") == Mover{.spin = 30, .path = {{192, 0}}, .swing = 60, .phase = 0.25});
    CHECK(desk.selected().id == "star");
    desk.act("motion.stop");
    CHECK(desk.level() == sun_and_moon());
    CHECK_FALSE(is_available(desk.state, find_action("motion.stop")));
}

TEST_CASE("several things share a mover, and their children keep their parents") {
    Desk desk(sun_and_moon());
    desk.select({{"sun"}, {"moon"}, {"star"}});
    desk.act("motion.spin");
    desk.act("motion.swing");
    CHECK(movers_on(desk) == 1);
    CHECK(desk.entity("sun").parent == desk.entity("moon").parent);
    CHECK(desk.entity("star").parent == "moon");
    desk.act("motion.stop");
    CHECK(desk.level() == sun_and_moon());
}

TEST_CASE("an orbit goes with its planet, and not with the planet's spin") {
    Desk desk(sun_and_moon());
    send_moon_round(desk, {30, 20});
    CHECK(desk.state.document().step_count() == 1);
    CHECK(motion_above(desk, "moon").ellipse == Vec2{400, 400});
    desk.select({{"sun"}});
    desk.act("motion.spin");
    desk.act("motion.path");
    pose_after(desk, motion_above(desk, "moon").period / 4);
    const Vec2 sun = shown_entity(desk, "sun").position;
    CHECK(sun != Vec2{});
    CHECK(shown_from(desk, "moon", sun + Vec2{0, 400}) < posing_slack);
    CHECK(shown_from(desk, "star", sun + Vec2{0, 336}) < posing_slack);
    CHECK_FALSE(has_errors(desk.problems()));

    desk.select({{"sun"}, {"moon"}});
    desk.act("motion.stop");
    desk.select({{"moon"}});
    desk.act("motion.stop");
    CHECK(desk.level() == sun_and_moon());
}

TEST_CASE("an orbit that is made while posed passes through where the thing is seen") {
    Desk desk(sun_and_moon());
    desk.select({{"sun"}});
    desk.act("motion.path");
    desk.select({{"moon"}});
    desk.act("motion.spin");
    pose_after(desk, 2);
    const Vec2 star = shown_entity(desk, "star").position;
    send_moon_round(desk, {160, 10});
    CHECK(shown_from(desk, "moon", {400, 0}) < posing_slack);
    CHECK(shown_from(desk, "star", star) < posing_slack);
    CHECK_NEAR(length(desk.entity("moon").position), 240, posing_slack);
    CHECK(Family(desk.level()).own_movers_of(desk.entity("moon")).size() == 1);
}

TEST_CASE("a point can be orbited, but not the thing itself, and Esc leaves the question") {
    Desk desk(sun_and_moon());
    desk.select({{"moon"}});
    desk.act("motion.orbit");
    desk.move({0, 0});
    desk.key("Esc");
    CHECK(desk.level() == sun_and_moon());
    send_moon_round(desk, {400, 0});
    CHECK(desk.level() == sun_and_moon());
    send_moon_round(desk, {0, 0});
    send_moon_round(desk, {400, 320});
    CHECK(distance(orbit_centre_of_moon(desk), {400, 320}) < posing_slack);
    CHECK(movers_on(desk) == 1);
}

TEST_CASE("an orbit's handles and fields keep its centre, and take the moon's children along") {
    Desk desk(sun_and_moon());
    send_moon_round(desk, {0, 0});
    desk.drag(desk.handle("orbit's radius"), {-480, 0});
    CHECK(motion_above(desk, "moon").ellipse == Vec2{480, 480});
    CHECK(desk.entity("star").position == Vec2{480, -64});
    desk.drag(desk.handle("orbit's second radius"), {0, 240});
    CHECK(motion_above(desk, "moon").ellipse == Vec2{480, 240});
    desk.drag(desk.handle("phase"), {0, 340});
    CHECK(motion_above(desk, "moon").phase == 0.25);
    CHECK(desk.entity("moon").position == Vec2{0, 240});
    CHECK(desk.entity("star").position == Vec2{0, 176});

    const double period = motion_above(desk, "moon").period;
    desk.drag(desk.handle("speed"), {300, 240});
    CHECK(motion_above(desk, "moon").period < period);
    CHECK(motion_above(desk, "moon").ellipse == Vec2{480, -240});
    CHECK(desk.entity("moon").position == Vec2{0, 240});
    desk.drag(desk.handle("orbit's centre"), {0, -320});
    CHECK(desk.entity("moon").position == Vec2{0, -80});

    desk.select({{desk.entity("moon").parent}});
    desk.set("phase", 0.5);
    CHECK(desk.entity("star").position == Vec2{-480, -384});
    CHECK(distance(orbit_centre_of_moon(desk), {0, -320}) < posing_slack);
}

TEST_CASE("a speed that is changed while posed leaves the start as it was") {
    Desk desk(space(moon_on_arm({.spin = 90})));
    pose_after(desk, 1);
    desk.select({{"moon"}});
    const Vec2 handle = desk.handle("spin");
    CHECK_NEAR(handle.y, 500, posing_slack);
    desk.drag(handle, handle + Vec2{45, 0});
    CHECK(desk.level() == space(moon_on_arm({.spin = 60})));
}

TEST_CASE("a swing becomes a pendulum by its pivot, and its phase keeps a gondola level") {
    Desk desk(space({spawn_at({-900, -900}),
                     {"bob", Hazard{.size = {32, 32}}, {0, 320}},
                     child_of("bob", {"seat", Pickup{}, {0, 400}}, true)}));
    desk.select({{"bob"}});
    desk.act("motion.swing");
    desk.drag(desk.handle("pivot"), {0, 0});
    CHECK(mover_above(desk, "bob").position == Vec2{});
    desk.drag(desk.handle("swing"), {-380, 0});
    CHECK(motion_above(desk, "bob").swing == 180);
    CHECK(desk.entity("bob").position == Vec2{0, 320});

    desk.select({{desk.entity("bob").parent}});
    desk.set("phase", 0.5);
    CHECK(desk.entity("bob").position == Vec2{-320, 0});
    CHECK(desk.entity("bob").angle == 90);
    CHECK(desk.entity("seat").position == Vec2{-400, 0});
    CHECK(desk.entity("seat").angle == 0);
}

TEST_CASE("a moon that is dragged or duplicated stays in orbit round its planet, at any moment") {
    for (const int moment : {0, 200}) {
        Desk desk(sun_and_moon());
        send_moon_round(desk, {});
        desk.state.document().set_moment(moment);
        const auto seen = [&](const std::string& id) {
            return desk.state.document().shown().entities().find(id)->position;
        };
        desk.drag(seen("moon") + Vec2{0, 20}, {-256, 212});
        CHECK_NEAR(distance(seen("moon"), {-256, 192}), 0, 0.05);
        CHECK_NEAR(motion_above(desk, "moon").ellipse.x, 320, 0.05);
        CHECK_NEAR(length(orbit_centre_of_moon(desk)), 0, 0.05);

        desk.act("edit.duplicate");
        const std::string copy = desk.selected().id;
        CHECK_NEAR(distance(seen(copy), {-192, -256}), 0, 0.05);
        CHECK_NEAR(length(Timetable(mover_above(desk, copy)).ellipse_centre()), 0, 0.05);
    }
}

TEST_CASE("a drawbridge is hinged at its end, and stands up while its wire is on") {
    Desk desk(flat({spawn_at({-900, -900}), {"plank", Solid{TurnedBox{{}, {96, 8}}.outline()}, {96, 8}}}));
    desk.select({{"plank"}});
    desk.act("motion.drawbridge");
    CHECK(mover_above(desk, "plank").position == Vec2{8, 8});
    CHECK(Timetable(mover_above(desk, "plank")).at(9).moved(Vec2{96, 8}) == Vec2{8, -80});
    CHECK(desk.handle("pivot") == Vec2{8, 8});
}

TEST_CASE("a path keeps its start when its phase or its points change") {
    Desk desk(sun_and_moon());
    desk.select({{"moon"}});
    desk.act("motion.path");
    desk.drag(desk.handle("phase"), desk.handle("phase") + Vec2{96, 0});
    CHECK(desk.entity("moon").position == Vec2{496, 0});
    desk.drag({592, 0}, {400, 320});
    CHECK(motion_above(desk, "moon").path == Points{{0, 320}});
    CHECK(desk.entity("moon").position == Vec2{400, 160});
}

TEST_CASE("a mover is placed by its tool, is picked after what it moves, and takes a wire") {
    Desk desk(flat({spawn_at({-900, -17}), {"t", Trigger{}, {-400, 0}}, block("rock", 0, 0, 200, 64)}));
    desk.use("mover");
    desk.drag({0, -320}, {160, -320});
    CHECK(*desk.selected().as<Mover>() == Mover{.path = {{160, 0}}});

    desk.select({{"rock"}});
    desk.act("motion.spin");
    const Entity mover = mover_above(desk, "rock");
    CHECK(entities_at(desk.state.editing(), {mover.position}) == std::vector<EntityKey>{{"rock"}, {mover.id}});
    desk.use("wire");
    desk.drag({-400, 0}, {150, 50});
    CHECK(desk.wires() == std::vector<Wire>{{{"t"}, {mover.id}}});
}

TEST_CASE("an arm's orbit is drawn with marks at equal times, and more clearly when its moon is selected") {
    Desk desk(space(moon_on_arm({.spin = 30})));
    const auto marks = [&](const Box& view) {
        std::vector<Disc> discs;
        for (const Shape& shape : draw_motion_paths(desk.state.editing(), view, 1)) {
            if (const auto* disc = std::get_if<Disc>(&shape)) discs.push_back(*disc);
        }
        return discs;
    };
    const std::vector<Disc> faint = marks(Box::around({}, 600));
    REQUIRE(faint.size() == 24);
    CHECK(distance(faint[6].centre, {0, 500}) < posing_slack);
    CHECK(marks(Box::around({5000, 0}, 600)).empty());
    desk.select({{"moon"}});
    CHECK(marks(Box::around({}, 600)).front().color.a > faint.front().color.a);
}
