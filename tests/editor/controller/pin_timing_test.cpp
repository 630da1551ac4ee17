#include "editor/tools/pin_timing.h"

#include "editor/commands/time_commands.h"
#include "editor/document/edits.h"
#include "editor/tools/shown_arcs.h"
#include "tests/editor/desk.h"
#include "tests/support/motion.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The ferry comes to the quay and goes back, once in 6.6 s.
Level harbour() {
    return flat({spawn_at(),
                 block("quay", -100, 0, 20, 64),
                 {"ferry", Platform{.size = {120, 16}, .path = {{-330, 0}}, .speed = 100}, {500, 8}}});
}

const TracedPin& latest_pin(Desk& desk) {
    return traced_pins(desk.state.editing()).back();
}

const PinTiming& finished_timing(Desk& desk) {
    desk.editor.catch_up();
    desk.editor.finish_jobs();
    const PinFinding& finding = desk.state.findings.pin;
    REQUIRE(finding.timing != nullptr);
    CHECK_FALSE(finding.is_stale);
    CHECK_FALSE(finding.timing->is_rough);
    return *finding.timing;
}

/// The pin has no target at first, so its ring is under its start.
void pin_at_the_ferry(Desk& desk) {
    desk.use("arcs");
    desk.click({0, 0});
    desk.drag({0, 0}, {500, 10});
}

}  // namespace

TEST_CASE("a pin is aimed by its ring at ground that it does not reach yet, and the strip says when it lands there") {
    Desk desk(harbour());
    pin_at_the_ferry(desk);
    REQUIRE(desk.state.tab().pins.size() == 1);
    CHECK(desk.state.tab().pins[0].target.value().entity == "ferry");
    CHECK(latest_pin(desk).broken);

    const PinTiming timing = finished_timing(desk);
    REQUIRE(timing.stretches.size() == 3);
    CHECK(timing.at(0).arrival == Arrival::fails);
    const PinTiming::Stretch window = *timing.window_from(0);
    CHECK(window.ticks > 30);
    for (const int tick : {window.first - 1, window.first, window.last(), window.last() + 1}) {
        CAPTURE(tick);
        pose_at(desk.state.tab(), tick);
        CHECK(latest_pin(desk).broken == !timing.at(tick).is_window());
    }
    pose_at(desk.state.tab(), 60);
    CHECK_NEAR(latest_pin(desk).target.value().x, 400, 1e-6);
}

TEST_CASE("the strip follows an edit and its undoing, and goes with its pin") {
    Desk desk(harbour());
    pin_at_the_ferry(desk);
    const PinTiming before = finished_timing(desk);
    desk.select({{"ferry"}});
    desk.set("size", Vec2{200, 16});
    CHECK(finished_timing(desk).window_from(0)->ticks > before.window_from(0)->ticks + 20);
    desk.key("Ctrl+Z");
    CHECK(finished_timing(desk).stretches == before.stretches);
    desk.act("jump.unpin");
    desk.editor.finish_jobs();
    CHECK(desk.state.findings.pin.timing == nullptr);
}

TEST_CASE("a window that is open at the slider's end keeps its whole length") {
    Desk desk(harbour());
    pin_at_the_ferry(desk);
    const PinTiming::Stretch whole = *finished_timing(desk).window_from(0);
    desk.state.tab().time_slider.chosen_span = whole.last() - 10;
    CHECK(*finished_timing(desk).window_from(0) == whole);
}

TEST_CASE("a cancelled drag leaves a pin's target, and a click on a ring makes its pin the strip's") {
    Desk desk(harbour());
    pin_at_the_ferry(desk);
    const PinnedArc aimed = desk.state.tab().pins[0];
    desk.press({500, 0});
    desk.move({-60, 0});
    desk.state.toolbox.canvas.cancel(desk.state.editing());
    CHECK(desk.state.tab().pins == Pins{aimed});
    desk.click({-70, 0});
    REQUIRE(desk.state.tab().pins.size() == 2);
    desk.click({500, 0});
    CHECK(desk.state.tab().pins.back() == aimed);
}

TEST_CASE("a pin that is made on a posed moon stays on that moon, and its top can be dragged there") {
    Desk desk(space(moon_on_arm({.spin = 90})));
    pose_at(desk.state.tab(), 60);
    desk.use("arcs");
    desk.click({80, 500});
    REQUIRE(desk.state.tab().pins.size() == 1);
    CHECK(desk.state.tab().pins[0].from.entity == "moon");
    CHECK(desk.state.tab().pins[0].target.value().entity == "moon");

    pose_at(desk.state.tab(), 120);
    CHECK(distance(latest_pin(desk).takeoff.at, {-500, 80 + tall}) < 0.1);
    CHECK_FALSE(latest_pin(desk).broken);
    const Arc arc = latest_pin(desk).arc.value();
    desk.drag(arc.seen()[arc.top], arc.seen()[arc.top] + arc.up_at_top * 30);
    CHECK_NEAR(latest_pin(desk).arc->height, arc.height + 30, 1.5);
    CHECK(desk.entity("moon").position == Vec2{500, 0});
}

TEST_CASE("a level in which nothing moves has no strip, and no ring to drag") {
    Desk desk(flat({spawn_at(), floor_block()}));
    desk.use("arcs");
    desk.click({0, 0});
    desk.click(latest_pin(desk).target.value() + Vec2{0, 2});
    desk.editor.finish_jobs();
    CHECK(desk.state.tab().pins.size() == 2);
    CHECK(desk.state.findings.pin.timing == nullptr);
}
