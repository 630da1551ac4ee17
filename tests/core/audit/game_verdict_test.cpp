#include "core/audit/game_verdict.h"

#include "core/level/tuning.h"
#include "core/math/noise.h"
#include "core/solver/first_route.h"
#include "tests/core/audit/advice/advice_helpers.h"

namespace apsis::test::advised {
namespace {

Level level_with_step(double height) {
    return flat({spawn_at(), block("floor", -100, 0, 200, 64), block("step", 200, -height, 400, 64),
                 goal_at({350, -height - 24})});
}

Level level_with_walled_goal() {
    return flat(with(solving::hall(), {block("wall", 400, -96, 464, 0)}));
}

void check_offered_routes(const std::vector<Level>& levels, const TuningOffer& offer) {
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::optional<Replay>& route = offer.routes[i];
        if (!route) continue;
        Level level = levels[i];
        Settings settings = level.settings();
        settings.player = with_grants(settings.player, offer.tuning);
        level.set(settings);
        const State end = run_replay(CompiledLevel(level), *route).state;
        CHECK(end.won);
        CHECK(end.deaths == 0);
    }
}

}  // namespace

TEST_CASE("one tuning is offered for several levels, and a replay proves it of each") {
    Noise noise(5);
    const double highest = std::round(noise.between(140, 160));
    const std::vector<Level> levels{level_with_step(64), level_with_step(120), level_with_walled_goal(),
                                    level_with_step(highest)};
    std::vector<Solution> solutions;
    solutions.reserve(levels.size());
    for (const Level& level : levels) solutions.push_back(first_route(level, {.steps = 100'000}));
    CHECK(std::ranges::count(solutions, Verdict::solved, &Solution::verdict) == 1);
    Budget budget = budget_of(steps_for_a_game(levels.size()));
    const TuningOffer offer = tuning_for(levels, solutions, budget).value_or(TuningOffer{});
    REQUIRE(offer.beaten() == 3);
    CHECK_FALSE(offer.routes[2].has_value());
    CHECK(offer.tuning.keys == Names{"jump.height"});
    CHECK_MESSAGE(offer.tuning.values.jump.height > highest + 4, "A plain jump clears it, with no corner to catch.");
    CHECK(offer.tuning.values.jump.height < highest + 48);
    CHECK(std::regex_match(offer.words, std::regex(R"(Jump 1\d\d px high)")));
    check_offered_routes(levels, offer);
}

TEST_CASE("levels with no goal, a walled-in goal or an error take no search, and get no tuning") {
    const std::vector<Level> levels{flat({spawn_at(), floor_block()}), level_with_walled_goal(),
                                    flat({floor_block(), goal_at({0, -24})})};
    Budget budget = budget_of(steps_for_a_game(levels.size()));
    const GameVerdict verdict = verdict_on_game(levels, {}, budget);
    CHECK(budget.spent() == 0);
    CHECK_FALSE(verdict.offer.has_value());
    const Names starts{"The level has no goal", "The goal is sealed off", "It has an error"};
    for (std::size_t i = 0; i < levels.size(); ++i)
        CHECK(verdict.solutions[i].value_or(Solution{}).reason.starts_with(starts[i]));
}

TEST_CASE("a game's known routes take no search, and a verdict that is stopped claims nothing") {
    const std::vector<Level> levels{level_with_step(64)};
    const Replay route = solving::solved(levels.front()).replay;
    Budget budget = budget_of(steps_for_a_game(1));
    CHECK(verdict_on_game(levels, {.known = {{route}}}, budget).beaten() == 1);
    CHECK(budget.spent() == 0);

    Budget stopped = Budget::until([] { return true; });
    CHECK_FALSE(verdict_on_game(levels, {}, stopped).solutions[0].has_value());
}

TEST_CASE("a later tuning is laid over an earlier one") {
    const Grants both = with_later_grants({{.run_speed = 300, .jump = {.height = 100}}, {"jump.height", "run_speed"}},
                                          {{.jump = {.height = 120}}, {"jump.height"}});
    CHECK(both.keys == Names{"jump.height", "run_speed"});
    CHECK(tuning_words(flat({}, with_grants({}, both)), both) == "Jump 120 px high and run at 300 px/s");
}

}  // namespace apsis::test::advised
