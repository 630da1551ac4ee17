#include "apsis/apsis.h"
#include "tests/support/check.h"

using namespace apsis;

TEST_CASE("a pilot says where it draws each thing, between the last two ticks") {
    Simulation sim =
        *Simulation::from_text(R"({"format": "apsis-level", "version": 1, "gravity": [0, 900], "entities": [
        {"id": "start", "kind": "spawn"}, {"id": "pet", "kind": "marker", "position": [90, 0]},
        {"id": "wheel", "kind": "mover", "position": [900, 0], "spin": 60},
        {"id": "lamp", "kind": "trigger", "position": [1000, 0], "parent": "wheel"},
        {"id": "lift", "kind": "platform", "position": [-300, 0], "path": [[0, 500]]}]})");
    REQUIRE(sim.add_walker("pet").error == "");
    const auto position_of = [](const Simulation& run, std::string_view id) {
        return id == the_player ? run.player().position : run.entity(*run.find(id)).position;
    };
    Pilot pilot({640, 360});
    pilot.advance(sim, 4.5 / Simulation::ticks_per_second);
    const Simulation before = sim;
    pilot.advance(sim, 1.0 / Simulation::ticks_per_second);

    for (const std::string_view id : {"", "pet", "lamp", "lift"}) {
        CAPTURE(id);
        const Vec2 was = position_of(before, id);
        const Vec2 now = position_of(sim, id);
        CHECK(distance(was, now) > 1);
        CHECK(distance(pilot.drawn_pose(sim, id)->position, lerp(was, now, 0.5)) < 0.01);
    }
    CHECK(angle_of(pilot.drawn_pose(sim, "lamp")->turn) == doctest::Approx(4.5));
    CHECK(pilot.drawn_pose(sim, "ghost").error == "There is no entity \"ghost\".");
}
