#include "core/analysis/local_tracer.h"
#include "core/analysis/reach.h"
#include "core/math/polygon.h"
#include "tests/support/motion.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const Entity jetty = block("jetty", -100, 0, 20, 64);

Arc arc_at_moment(const Level& level, int tick, Vec2 near = {}, JumpKind kind = JumpKind::running,
                  Forecast::Wires wires = Forecast::Wires::as_they_start) {
    LocalTracer local;
    local.follow(level);
    local.set_moment(tick, wires);
    return local.run(near, false, [&](ArcTracer& tracer) {
        return tracer.trace({tracer.standing_place(near, 30).value(), 1, kind});
    });
}

/// It is under the jetty's running jump from about two seconds to three.
Entity ferry() {
    return {"ferry", Platform{.size = {120, 16}, .path = {{-330, 0}}, .speed = 100}, {500, 8}};
}

}  // namespace

TEST_CASE("a jump onto a platform depends on its moment, and says where that will be and where its landing is now") {
    const Level level = flat({jetty, ferry()});
    CHECK(arc_at_moment(level, 0).end == Arc::End::falls);
    const Arc arc = arc_at_moment(level, 140);
    REQUIRE(arc.end == Arc::End::lands);
    CHECK(arc.hop.empty());
    const double air_time = static_cast<double>(arc.path.size() - 1) / 60;
    const Vec2 landing = arc.last.support->point;
    CHECK_NEAR(arc.end_to_now.moved(landing).x, landing.x + 100 * air_time, 1e-6);
    REQUIRE(arc.met.size() == 1);
    const Box ghost = Box::of(arc.met.front());
    CHECK_NEAR(ghost.centre().x, 500 - 100 * (140.0 / 60 + air_time), 1e-6);
    CHECK_NEAR(arc.margin, std::min(landing.x - ghost.min.x, ghost.max.x - landing.x), 12);
}

TEST_CASE("a jump from a moon back to it is seen as the hop that it is on a still one, with the same figures") {
    const Entity spikes = child_of("moon", {"spikes", Hazard{{20, 16}}, {500, 88}, 180});
    const Level still = space(moon_on_arm({}, {spikes}));
    const Level orbiting = space(moon_on_arm({.spin = 90}, {spikes}));
    const Shift after_a_second = Shift::about({}, 90);
    for (const JumpKind kind : {JumpKind::running, JumpKind::tapped}) {
        const Arc wanted = arc_at_moment(still, 0, {500, -80}, kind);
        const Arc arc = arc_at_moment(orbiting, 60, after_a_second.moved(Vec2{500, -80}), kind);
        REQUIRE(arc.hop.size() == wanted.path.size());
        for (std::size_t i = 0; i < arc.hop.size(); ++i)
            CHECK(distance(arc.hop[i], after_a_second.moved(wanted.path[i])) < 1e-3);
        CHECK(distance(arc.path.back(), arc.hop.back()) > 100);
        CHECK(arc.met.empty());
        CHECK_NEAR(arc.height, wanted.height, 1e-3);
        CHECK_NEAR(arc.travel.x, wanted.travel.x, 1e-3);
        CHECK_NEAR(arc.margin, wanted.margin, 1e-3);
    }
}

TEST_CASE("an arc is what a player plays who has stood on a moon since the start") {
    const Level level = space(moon_on_arm({.spin = 50, .ellipse = {90, 40}}));
    constexpr int moment = 200;
    const Takeoff takeoff{Run(level, {{moment, {}}}).end(), 1, JumpKind::standing};
    ArcTracer tracer(level);
    tracer.set_moment(moment);
    const Arc arc = tracer.flight(takeoff);
    std::vector<HeldInput> inputs{{moment, {}}};
    for (int tick = 0; tick + 1 < std::ssize(arc.path); ++tick) inputs.push_back({1, takeoff.input(tick)});
    const Run played(level, inputs);
    CHECK(arc.path.size() > 20);
    for (int tick = 0; tick < std::ssize(arc.path); ++tick)
        REQUIRE(distance(played.at(moment + tick), arc.path[tick]) < 1e-6);
}

TEST_CASE("the reach from a moon lies round that moon") {
    ArcTracer tracer(space(moon_on_arm({.spin = 180}), {.air_jumps = 1}));
    const FlownChains chains = onward_chains(tracer, tracer.standing_place({500, -80}, 30).value(), 1);
    const PointLists envelope = envelope_of(chains, tracer.compiled().player);
    REQUIRE_FALSE(envelope.empty());
    for (const Vec2 point : envelope.front()) REQUIRE(distance(point, {500, 0}) < 340);
}

TEST_CASE("an arc dies on a hazard, is crushed, or finds a ladder, only at the moments when those come by") {
    const auto with_passing = [](Entity entity) {
        return flat({floor_block(), gliding("belt", {-300, 0}), child_of("belt", std::move(entity))});
    };
    const Level saw = with_passing({"saw", Hazard{{32, 32}}, {700, -110}});
    CHECK(arc_at_moment(saw, 0).end == Arc::End::lands);
    const Arc sawn = arc_at_moment(saw, 100);
    CHECK(sawn.end == Arc::End::dies);
    REQUIRE(sawn.met.size() == 1);
    CHECK(distance(Box::of(sawn.met.front()).centre(), sawn.path.back()) < 50);

    const Level rope = with_passing({"rope", Ladder{{32, 300}}, {700, -200}});
    CHECK_FALSE(arc_at_moment(rope, 0).ladder.has_value());
    CHECK(arc_at_moment(rope, 100).ladder.has_value());

    const Level vice = flat({floor_block(), block("wall", 40, -400, 100, 0), gliding("ram", {300, 0}),
                             child_of("ram", block("jaw", -400, -400, -300, -1))});
    CHECK(arc_at_moment(vice, 0).end == Arc::End::lands);
    CHECK(arc_at_moment(vice, 50).end == Arc::End::crushed);
}

TEST_CASE("a door is in an arc's way until its wire has opened it") {
    const Level level = flat({floor_block(),
                              {"door", Door{.size = {16, 400}, .slide = {0, -400}, .speed = 200}, {60, -200}},
                              {"switch", Trigger{}, {-3000, -500}},
                              wire("w", {.from = {"switch"}, .to = {"door"}})});
    CHECK(arc_at_moment(level, 120).travel.x < 60);
    CHECK(arc_at_moment(level, 0, {}, JumpKind::running, Forecast::Wires::all_on).travel.x < 150);
    CHECK(arc_at_moment(level, 120, {}, JumpKind::running, Forecast::Wires::all_on).travel.x > 150);
}

TEST_CASE("a crate goes with its parent, and an arc lands on it there") {
    const Level level = flat({jetty, ferry(), child_of("ferry", {"box", Crate{.size = {100, 20}}, {500, -10}})});
    const Arc arc = arc_at_moment(level, 150);
    REQUIRE(arc.end == Arc::End::lands);
    CHECK_NEAR(arc.last.support->point.y, -20, 0.5);
    CHECK(arc.met.size() == 1);
}

TEST_CASE("a target is a place on what was landed on, and a landing beside it on other ground misses") {
    const Level level = flat({jetty, ferry(), block("bank", 100, 40, 700, 64)});
    ArcTracer tracer(level);
    const Takeoff takeoff{tracer.standing_place({}, 30).value()};
    tracer.set_moment(140);
    const Spot deck = tracer.landing_of(takeoff).value();
    CHECK(deck.entity == "ferry");
    CHECK(tracer.arrival(takeoff, deck) == Arrival::on_target);
    tracer.set_moment(160);
    CHECK(tracer.arrival(takeoff, deck) == Arrival::on_target);
    tracer.set_moment(0);
    CHECK(tracer.arrival(takeoff, deck) == Arrival::elsewhere);
    CHECK(tracer.arrival({takeoff.at - Vec2{80, 0}, -1}, deck) == Arrival::fails);

    LocalTracer local;
    local.follow(level);
    local.set_moment(60, Forecast::Wires::as_they_start);
    CHECK_NEAR(local.place_of(deck).x, deck.in(level).x - 100, 1e-6);
}
