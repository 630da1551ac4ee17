#include "core/sim/step.h"
#include "core/solver/moves/errand.h"
#include "core/solver/moves/push_moves.h"
#include "tests/core/solver/solver_helpers.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::solving;

namespace {

/// A level in which all has come to rest, and moves from there.
struct PropYard {
    explicit PropYard(const Level& level) : compiled(level), start(initial_state(compiled)) {
        for (int tick = 0; tick < ticks_per_second; ++tick) step(compiled, start, {});
    }

    State after(const Move& move) const {
        const Quest quest;
        Visits visits(compiled, false);
        const MoveRunner::Arrive no_forks = [](const State&, const std::vector<HeldInput>&) {};
        MoveRunner runner(compiled, quest, start, visits, no_forks);
        move(runner);
        return runner.state();
    }

    std::vector<State> pushes() const {
        std::vector<State> ends;
        try_pushing(compiled, start, [&](const Move& move) { ends.push_back(after(move)); });
        return ends;
    }

    CompiledLevel compiled;
    State start;
};

}  // namespace

TEST_CASE("a push takes the prop that is just ahead as far as it goes, at any angle") {
    for (const double angle : {0, 37, 180}) {
        CAPTURE(angle);
        const Entities crates{{"near", Crate{}, {-45, -17}}, {"out of reach", Crate{}, {200, -17}}};
        const std::vector<State> ends = PropYard(turned(flat(with(hall(), crates)), angle)).pushes();
        REQUIRE(ends.size() == 1);
        CHECK_NEAR(unrotated(ends[0].dynamic.props[0].position, direction(angle)).x, -884, 2);
    }
}

TEST_CASE("a push ends when the prop falls, with the player still on the ledge") {
    const PropYard yard(flat({spawn_at(),
                              block("ledge", -100, 0, 300, 200),
                              block("below", 300, 200, 900, 264),
                              {"c", Crate{}, {45, -17}}}));
    const std::vector<State> ends = yard.pushes();
    REQUIRE(ends.size() == 1);
    CHECK_NEAR(ends[0].dynamic.props[0].position.y, 184, 2);
    CHECK_NEAR(ends[0].player.body.centre.y, -tall, 8);
}

TEST_CASE("an errand carries a crate over a prop, a wall, a pit and spikes, and under a lintel, in one move") {
    const Entities course{spawn_at(),
                          block("near", -100, 0, 600, 64),
                          block("far", 700, 0, 1600, 64),
                          block("wall", 400, -60, 440, 0),
                          block("lintel", 1200, -300, 1240, -60),
                          {"spikes", Hazard{{60, 16}}, {950, -8}},
                          {"a", Crate{}, {-60, -17}},
                          {"b", Crate{}, {200, -17}}};
    for (const double angle : {0, 200}) {
        CAPTURE(angle);
        const Vec2 turn = direction(angle);
        const State end =
            PropYard(turned(flat(course), angle)).after(Errand{.weight = Delivery{0, {rotated({1450, 0}, turn)}}});
        CHECK(end.deaths == 0);
        CHECK(end.dynamic.held == no_prop);
        CHECK_NEAR(distance(unrotated(end.dynamic.props[0].position, turn), {1450, -16}), 0, 3);
        CHECK_NEAR(unrotated(end.dynamic.props[1].position, turn).x, 200, 1);
    }
}

TEST_CASE("an errand gets behind a crate or a ball, and pushes it onto a button so that it stays") {
    for (const Kind& kind : {Kind(Crate{}), Kind(Ball{})}) {
        const Entities parts{{"b", Button{}, {-400, -3}}, {"c", kind, {150, -17}}};
        const PropYard yard(flat(with(hall(300), parts), {.grapple = false}));
        State end = yard.after(Errand{.weight = Delivery{0, {{-400, -6}}, 24}});
        for (int tick = 0; tick < 5 * ticks_per_second; ++tick) step(yard.compiled, end, {});
        CHECK_NEAR(end.dynamic.props[0].position.x, -400, 12);
    }
}
