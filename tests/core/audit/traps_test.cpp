#include "core/audit/traps/dead_end.h"
#include "core/solver/search/search.h"
#include "tests/core/audit/audit_helpers.h"
#include "tests/support/planted_traps.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::auditing;

TEST_CASE("each sort of planted trap is found once, and its twin is not accused") {
    for (int seed = 0; seed < seeds_for_all_planted(); ++seed) {
        const Planted planted = planted_level(seed);
        CAPTURE(seed);
        CAPTURE(planted.sort);
        const Audit found = audited(planted.level, {.steps = planted.sort == "crate" ? 2'000'000 : 4'000'000});
        CHECK(found.passes() == !planted.trap);
        CHECK(found.traps.empty() == !planted.trap);
        if (!planted.trap || found.traps.empty()) continue;

        const Trap& trap = found.traps.front();
        CHECK(trap.cause == *planted.trap);
        // A crate has two corners.
        CHECK(found.traps.size() <= (trap.cause == Trap::Cause::prop ? 2 : 1));
        CHECK_FALSE(trap.area.empty());
        const Replay way_in = *read_replay(write_replay(trap.replay), "way in");
        CHECK(run_replay(CompiledLevel(planted.level), way_in).state.player.body.centre == trap.position);
        CHECK(solve(planted.level, {.steps = 30'000, .after = way_in}).verdict == Verdict::unknown);
    }
}

TEST_CASE("a pit's way in ends at rest on its floor, with no detour, and a small level is mapped whole") {
    const Level level = flat(pit_hall(300));
    const Audit found = audited(level);
    REQUIRE(found.traps.size() == 1);
    const Trap& trap = found.traps.front();
    CHECK_NEAR(trap.position.x, 460, 60);
    CHECK_NEAR(trap.position.y, 300 - tall, 1);
    CHECK(trap.entity.empty());
    CHECK(trap.replay.ticks() < 4 * ticks_per_second);
    CHECK(found.is_complete);
    for (const TargetPlace& patch : trap.area) CHECK_NEAR(patch.rest.x, 460, 60 + Trap::patch_size / 2);
}

TEST_CASE("two pits are two traps") {
    Entities entities = pit_hall(300);
    std::erase_if(entities, [](const Entity& entity) { return entity.id == "near"; });
    const Entities pitted{block("a", -200, 0, 100, 600), block("b", 100, 300, 200, 600), block("c", 200, 0, 400, 600)};
    CHECK(audited(flat(with(entities, pitted))).traps.size() == 2);
}

TEST_CASE("a player who can only bounce for ever is trapped") {
    const Entity pad{"pad", Pad{{120, 8}, PadMode::launch, 300}, {460, 396}};
    CHECK(audited(flat(with(pit_hall(400), {pad}))).traps.size() == 1);
}

TEST_CASE("a trap that is meant is not reported, and a mark elsewhere hides nothing") {
    const Level level = flat(pit_hall(300));
    CHECK(audited(marked(level, "bottom", Intent::trap)).passes());
    const auto with_marker_at = [](Vec2 position) {
        return flat(with(pit_hall(300), {meant_as(Intent::trap, {"m", Marker{.size = {120, 100}}, position})}));
    };
    CHECK(audited(with_marker_at({460, 250})).passes());
    CHECK(audited(with_marker_at({0, -50})).traps.size() == 1);
}

TEST_CASE("a budget that is too small to settle a suspect accuses nothing") {
    const Level level = flat(pit_hall(60));
    const std::vector<Replay> known{solving::solved(level).replay};
    for (const std::int64_t steps : {0, 2'000, 20'000, 100'000}) {
        const Audit found = audited(level, {.steps = steps, .known = known});
        CHECK(found.traps.empty());
        CHECK(found.steps <= steps + 100'000);
    }
    CHECK_FALSE(audited(level, {.steps = 2'000, .known = known}).is_complete);
    CHECK(audited(level, {.memory = 1'000, .known = known}).traps.empty());
}

TEST_CASE("an audit is the same on any number of threads") {
    const Level level = planted_level(4).level;
    const Audit alone = audited(level, {.steps = 4'000'000, .threads = 1});
    const Audit shared = audited(level, {.steps = 4'000'000, .threads = 5});
    CHECK(shared.steps == alone.steps);
    CHECK(shared.solution.replay == alone.solution.replay);
    REQUIRE(shared.traps.size() == 1);
    CHECK(shared.traps.front().replay == alone.traps.at(0).replay);
}

TEST_CASE("after an edit, an earlier trap is kept only if it still holds") {
    const auto earlier = std::make_shared<const Audit>(audited(flat(pit_hall(300))));
    const Audit deeper = audited(flat(pit_hall(320)), {.earlier = earlier});
    CHECK(deeper.solution.steps == 0);
    CHECK(deeper.traps.size() == 1);
    CHECK(audited(flat(pit_hall(60)), {.earlier = earlier}).traps.empty());
}

TEST_CASE("an audit tells of each trap as it goes, and stops when it is interrupted") {
    std::optional<std::int64_t> steps_at_trap;
    AuditOptions options;
    options.progress = [&](const Audit& so_far) {
        if (!so_far.traps.empty() && !steps_at_trap) steps_at_trap = so_far.steps;
    };
    options.interrupt = [&] { return steps_at_trap ? std::optional<std::string>("Enough.") : std::nullopt; };
    const Entity out_of_reach{"star", Pickup{}, {0, -280}};
    const Audit found = audited(flat(with(pit_hall(300), {out_of_reach})), options);
    CHECK(found.steps == steps_at_trap);
}

TEST_CASE("an audit does not take the word of a shorter search that there is no route") {
    const Level level = flat(pit_hall(300));
    const Solution hasty = solve(level, {.steps = 1});
    REQUIRE(hasty.verdict == Verdict::unknown);
    const Audit found = audited(level, {.steps = 4'000'000, .solution = hasty});
    CHECK(found.advice.empty());
    CHECK(found.traps.size() == 1);
}

TEST_CASE("a crate that is still falling into a corner is to blame, and not the place") {
    const Level level =
        flat(with(solving::gated_hall({{"b"}}, 200), {{"b", Button{}, {300, -3}}, {"c", Crate{}, {-200, -16.5}}}),
             {.grapple = false});
    const CompiledLevel compiled(level);
    Guide guide(compiled);
    Survey survey(guide);
    survey.follow(solving::solved(level).replay);
    Budget budget({.steps = 100'000, .memory = std::size_t{64} << 20U});
    survey.explore(budget, 100'000);

    State falling = initial_state(compiled);
    falling.dynamic.props.front().position = {-884, -80};
    falling.dynamic.props.front().velocity = {0, 200};
    Search search(guide, falling, {.may_die = true});
    Budget more({.steps = 100'000, .memory = std::size_t{64} << 20U});
    REQUIRE_FALSE(search.run(more, 10'000).has_value());
    const DeadEnd dead_end(guide, survey, search.tree());
    CHECK(dead_end.cause == Trap::Cause::prop);
    CHECK_FALSE(dead_end.is_confined);
}
