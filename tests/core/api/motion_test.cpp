#include "tests/support/motion.h"
#include "apsis/apsis.h"
#include "core/format/level_file.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const std::string fair_stem = source_path("tests/fixtures/motion/fair");

Simulation fair_after(int ticks) {
    Simulation run = *Simulation::load(fair_stem + ".level.json");
    const InputTrack track = *InputTrack::load(fair_stem + ".replay.json");
    while (run.tick() < std::min(ticks, track.ticks()) && !run.won()) run.step(track.at(run.tick()));
    return run;
}

Simulation loaded_copy_of(const Level& level) {
    const Scratch scratch;
    REQUIRE(save_level(level, scratch.path("a.level.json")).has_value());
    return *Simulation::load(scratch.path("a.level.json"));
}

EntityView view_of(const Simulation& run, const std::string& id) {
    return run.entity(run.find(id).value_or(run.entity_count()));
}

MotionView motion_of(const Simulation& run, const std::string& id) {
    return run.motion(run.find(id).value_or(run.entity_count()));
}

}  // namespace

TEST_CASE("the frozen level that moves is won by its replay, with no death") {
    const Simulation run = fair_after(1000);
    CHECK(run.won());
    CHECK(run.deaths() == 0);
}

TEST_CASE("a game sees each entity where it has been carried, and a mover on while it runs") {
    const Simulation run = fair_after(120);
    CHECK_NEAR(view_of(run, "wheel").angle, 90, 1e-9);
    CHECK(distance(view_of(run, "lantern").position, {0, -220}) < 1e-6);
    CHECK(view_of(run, "lantern").angle == 0);
    CHECK_NEAR(view_of(run, "drawbridge").angle, -90, 1e-6);
    CHECK(view_of(run, "goal").position == Vec2{720, -24});
    CHECK(motion_of(run, "lantern").parent == "gondola");
    CHECK(motion_of(run, "goal").parent.empty());
    CHECK(view_of(run, "wheel").on);
    CHECK(view_of(run, "hinge").on);
    CHECK(!view_of(fair_after(0), "hinge").on);
}

TEST_CASE("every velocity and spin that a game is told is the rate at which the pose changes in the world") {
    Simulation run = loaded_copy_of(
        space(moon_on_arm({.spin = 30}, {child_of("moon", {"crate", Crate{}, {500, 80 + 17}}),
                                         child_of("moon", {"enemy", Enemy{.speed = 0}, {594, 0}, 90}),
                                         child_of("moon", {"lift", Platform{.path = {{0, -900}}}, {300, 0}}),
                                         {"goal", Goal{}, {0, 2000}}})));
    for (int tick = 0; tick < 120; ++tick) run.step({});
    const Simulation before = run;
    run.step({});
    for (std::size_t i = 0; i < run.entity_count(); ++i) {
        CAPTURE(run.entity(i).id);
        const Vec2 moved = run.entity(i).position - before.entity(i).position;
        CHECK(distance(run.motion(i).velocity, moved * 60) < 3);
        CHECK_NEAR(run.motion(i).spin, std::remainder(run.entity(i).angle - before.entity(i).angle, 360.0) * 60, 0.5);
    }
    CHECK(length(motion_of(run, "crate").velocity) > 200);
    CHECK(distance(run.player().velocity, (run.player().position - before.player().position) * 60) < 3);
}

TEST_CASE("carried ground is left out of the fixed outlines, and its own are placed by their entity's motion") {
    const Simulation run = fair_after(100);
    CHECK(run.outlines().size() == 2);
    const std::vector<CarriedOutlines> carried = run.carried_outlines();
    Names ids;
    for (const CarriedOutlines& load : carried) ids.push_back(load.id);
    REQUIRE(ids == Names{"ferry", "gondola", "hinge", "orbit", "wheel"});
    CHECK(carried == fair_after(0).carried_outlines());
    CHECK(carried[1].outlines.at(0).type == Outline::Type::one_way);

    const auto placed = [&](const CarriedOutlines& load) {
        Box box;
        for (const Vec2 point : load.outlines.at(0).points) box.add(motion_of(run, load.id).moved(point));
        return box;
    };
    CHECK(distance(placed(carried[2]).centre(), {480, 6}) < 0.1);
    CHECK(distance(placed(carried[3]).centre(), view_of(run, "moon").position) < 0.2);
    CHECK(placed(carried[0]).grown(1).contains(run.player().position + Vec2{0, tall}));
}

TEST_CASE("an endless area shows all that is carried") {
    const Simulation run = fair_after(100);
    const Box endless = Box::around({}, Box::endless);
    CHECK(run.draw(endless, 0.5).parts.size() == run.draw(run.extent(), 0.5).parts.size());
}
