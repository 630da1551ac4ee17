#include "core/audit/difficulty/difficulty.h"
#include "core/solver/search/guide.h"

#include "core/audit/difficulty/moments.h"
#include "core/math/noise.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/support/motion.h"
#include "tests/support/trials.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::solving;

namespace {

Solution forgiven(const Level& level, const Solution& first, std::int64_t steps = 5'000'000, int threads = 1) {
    REQUIRE(first.verdict == Verdict::solved);
    const CompiledLevel compiled(level);
    Guide guide(compiled);
    Budget budget({.steps = steps, .memory = std::size_t{256} << 20U, .threads = threads});
    Solution solution = most_forgiving(guide, first, budget);
    CHECK(Quest().is_met(run_replay(compiled, solution.replay).state));
    CHECK(budget.spent() < steps + 60'000);
    return solution;
}

Difficulty rated(const Level& level) {
    return difficulty_of(forgiven(level, solved(level)));
}

Difficulty rated_from(const Level& level, const Replay& route) {
    return difficulty_of(forgiven(level, solve(level, {.steps = 0, .known = {route}})));
}

int window_of(const Difficulty& difficulty) {
    return tightest_window(difficulty.moments);
}

/// For how many ticks in a row a way of playing wins, when it is tried at each.
int winning_ticks(const Level& level, int tries, const std::function<Replay(int)>& route_at) {
    const CompiledLevel compiled(level);
    int most = 0;
    int in_a_row = 0;
    for (int tick = 0; tick < tries; ++tick) {
        in_a_row = Quest().is_met(run_replay(compiled, route_at(tick)).state) ? in_a_row + 1 : 0;
        most = std::max(most, in_a_row);
    }
    return most;
}

Entities chasm_of(double width) {
    return {spawn_at({-200, -17}), block("near", -300, 0, 0, 64), block("far", width, 0, width + 600, 64),
            goal_at({width + 500, -24})};
}

/// Too low to jump in.
Entities tunnel() {
    return hall(40);
}

Level race_to_door(double seconds, Player player = {}) {
    return flat(
        with(gated_hall({{"plate"}}, 40), {{"plate", Trigger{{16, 40}, SwitchMode::timed, seconds}, {100, -20}}}),
        std::move(player));
}

}  // namespace

TEST_CASE("a walk is easy, and has no tight moment") {
    const Difficulty difficulty = rated(flat(hall()));
    CHECK(difficulty.rating == 1);
    CHECK(difficulty.moments.empty());
    CHECK(difficulty_of({}).rating == 0);
}

TEST_CASE("a gap's window is that of its best jump, at any angle, and the route takes off in the middle of it") {
    Noise noise(8);
    for (int seed = 0; seed < 5; ++seed) {
        const double width = noise.between(160, 212);
        CAPTURE(width);
        const Level level = turned(gap_level(width), noise.between(0, 360));
        const int best = winning_ticks(level, 80, [](int tick) { return Replay{{{tick, right}, {300, jump_right}}}; });
        const Difficulty difficulty = rated(level);
        REQUIRE(difficulty.moments.size() == 1);
        const Leeway& jump_made = difficulty.moments.front();
        CHECK_NEAR(jump_made.window(), best, 1);
        CHECK_NEAR(jump_made.early, jump_made.late, 3);
    }
}

TEST_CASE("a wider gap is never easier, and the gaps span the ratings") {
    std::vector<int> ratings;
    for (const double width : {100, 165, 185, 200, 212}) ratings.push_back(rated(gap_level(width)).rating);
    CHECK(ratings == std::vector{1, 2, 3, 4, 5});
}

TEST_CASE("a tight jump is made easy by an air jump, a stepping stone or a long way round") {
    const Replay leap{{{56, right}, {300, jump_right}}};
    const Entities chasm = chasm_of(205);
    CHECK(rated_from(flat(chasm), leap).rating >= 4);
    CHECK(rated_from(flat(chasm, {.air_jumps = 1}), leap).rating == 1);
    CHECK(rated_from(flat(with(chasm, {block("stone", 50, 30, 160, 64)})), leap).rating == 1);

    const Entities stairs{block("back", -900, 0, -300, 64), block("step1", -900, -60, -500, 0),
                          block("step2", -900, -120, -700, -60), block("bridge", -620, -180, 400, -170)};
    CHECK(rated_from(flat(with(chasm, stairs)), leap).rating == 1);
}

TEST_CASE("a timed door is as tight as the time that it leaves") {
    const auto spare_ticks = [](const Level& level) {
        return winning_ticks(level, 60, [](int pause) { return Replay{{{60, right}, {pause}, {200, right}}}; });
    };
    for (const double seconds : {2.1, 2.2, 2.3}) {
        CAPTURE(seconds);
        const Level level = race_to_door(seconds);
        const Difficulty difficulty = rated(level);
        REQUIRE(difficulty.tightest.has_value());
        CHECK(difficulty.moments.front().type == Leeway::Type::run);
        CHECK_NEAR(window_of(difficulty), spare_ticks(level), 1);
    }
    CHECK(rated(race_to_door(4)).rating == 1);
    CHECK(rated(race_to_door(2.1, {.dash_distance = 120})).rating == 1);
}

TEST_CASE("a rotor's gap is as tight as its widest window, whenever the route happens to come to it") {
    for (const double spin : {60, 150, 170}) {
        CAPTURE(spin);
        const Level level = flat(with(tunnel(), {{"hub", Mover{.spin = -spin}, {300, -70}},
                                                 child_of("hub", {"blade", Hazard{{240, 12}}, {300, -70}})}));
        const auto route_at = [](int pause) { return Replay{{{pause}, {220, right}}}; };
        const int widest = std::min(winning_ticks(level, 400, route_at), 2 * Leeway::widest + 1);
        const int window = window_of(rated(level));
        CHECK_NEAR(std::min(window, Difficulty::easy_window), std::min(widest, Difficulty::easy_window), 2);
    }
}

TEST_CASE("ledges that crumble sooner are tighter, with no jump at all") {
    const auto window_over = [](double seconds) {
        Entities entities{
            spawn_at({-100, -17}),         block("near", -200, 0, 0, 64),       block("ledge", 0, 0, 200, 16),
            block("far", 200, 0, 500, 64), block("roof", -220, -100, 520, -36), goal_at({400, -18})};
        entities[2].as<Solid>()->crumbling.crumble_after = seconds;
        return window_of(rated(flat(entities)));
    };
    CHECK(window_over(3) == 2 * Leeway::widest + 1);
    const int tight = window_over(0.8);
    CHECK(tight < 11);
    CHECK_NEAR(window_over(0.9), tight + 6, 1);
}

TEST_CASE("the most forgiving route is the same on any number of threads, and keeps to a small budget") {
    Entities course{spawn_at({-100, -17}), goal_at({3'900, -24})};
    for (int i = 0; i < 9; ++i)
        course.push_back(block("isle" + std::to_string(i), 500 * i - 200, 0, 500 * i + 120, 64));
    const Level level = flat(course);
    const Solution first = solved(level);
    const Solution alone = forgiven(level, first);
    CHECK(alone.jumps.size() == 8);
    CHECK(forgiven(level, first, 5'000'000, 3).replay == alone.replay);
    for (const std::int64_t steps : {0, 1'000, 30'000}) CHECK(forgiven(level, first, steps).jumps.size() == 8);
}

TEST_CASE("a moment is put into words") {
    CHECK(words_for({.early = 2, .late = 2}) == "a jump that works for 5 ticks");
    CHECK(words_for({.type = Leeway::Type::dash}) == "a dash that works for 1 tick");
    CHECK(words_for({.early = Leeway::widest, .late = 7}) == "a jump that works for 20 ticks or more");
    CHECK(words_for({.late = Leeway::widest, .type = Leeway::Type::run}) == "a timed run that works for 13 ticks");
}

TEST_CASE("a trial gets about the same rating from its script's route as from the search's") {
    for (const std::string_view name : {"moving blades", "moving seat", "moving moon"}) {
        CAPTURE(name);
        const Solvable trial = trial_level(name, 1);
        CHECK_NEAR(rated(trial.level).rating, rated_from(trial.level, trial.witness).rating, 1);
    }
}
