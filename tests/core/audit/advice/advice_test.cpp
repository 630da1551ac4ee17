#include "core/analysis/jump_fitting.h"
#include "core/analysis/move_figures.h"
#include "core/audit/audit.h"
#include "core/math/noise.h"
#include "tests/core/audit/advice/advice_helpers.h"
#include "tests/support/motion.h"
#include "tests/support/scratch.h"
#include "tests/support/upright.h"

namespace apsis::test::advised {
namespace {

/// The door is 600 px from the middle of the hall.
Level timed_gate(double button_x, double seconds) {
    const Entity plate{"plate", Button{.mode = SwitchMode::timed, .time = seconds}, {button_x, -3}};
    return flat(with(solving::gated_hall({.from = {"plate"}}), {plate}));
}

Entity moon_at(std::string id, Vec2 centre, double range) {
    const Pull pull{
        .strength = 2000, .radius = 80, .falloff = Falloff::none, .range = range, .priority = 1, .solid = true};
    return {std::move(id), Well{pull}, centre};
}

Names messages_of(const std::vector<Advice>& all) {
    Names messages;
    for (const Advice& advice : all) messages.push_back(advice.message);
    return messages;
}

}  // namespace

TEST_CASE("a door that shuts too soon is held for about the time of the run to it") {
    Noise noise(3);
    for (int i = 0; i < 3; ++i) {
        const double button_x = std::round(noise.between(-600, -100));
        CAPTURE(button_x);
        const std::vector<Advice> all = advice_on(timed_gate(button_x, 1.5));
        const Piece hold(
            all, R"(Hold the door "gate" ([\d.]+) s longer, by keeping the button "plate" on for ([\d.]+) s\.)");
        // From the button's edge to the door.
        CHECK_NEAR(hold.numbers[1], (600 - button_x - 32) / 240, 0.25);
        CHECK_NEAR(hold.numbers[1] - hold.numbers[0], 1.5, 1e-9);
        CHECK(hold.entity("plate").as<Button>()->time == hold.numbers[1]);
        CHECK(hold.advice.message == all.front().message);
    }
}

TEST_CASE("a button that is too heavy is lightened only as far as the heaviest load") {
    const auto gate_with = [](const Entities& more) {
        const Entity plate{"plate", Button{.min_mass = 5, .mode = SwitchMode::once}, {300, -3}};
        return flat(with(with(solving::gated_hall({.from = {"plate"}}), {plate}), more));
    };
    const std::string pattern = R"(Let a mass of ([\d.]+) press the button "plate", in place of 5\.)";
    CHECK(Piece(advice_on(gate_with({})), pattern).number() == 1);
    const double with_crate =
        Piece(advice_on(gate_with({{"crate", Crate{.prop = {.mass = 2}}, {150, -16.5}}})), pattern).number();
    CHECK(with_crate >= 2);
    CHECK(with_crate <= 3);
}

TEST_CASE("a door that opens too little is opened further") {
    const Level level = flat(with(solving::hall(), {{"gate", Door{{16, 96}, {0, -20}}, {600, -48}},
                                                    {"plate", Button{.mode = SwitchMode::once}, {300, -3}},
                                                    wire("w", {{"plate"}, {"gate"}})}));
    CHECK_NEAR(Piece(advice_on(level), R"(Open the door "gate" (\d+) px further\.)").number(), 12, 2);
}

TEST_CASE("a door that nothing opens is moved only for want of anything better") {
    const Level level = flat(with(solving::hall(), {{"gate", Door{}, {600, -48}}}));
    CHECK_NEAR(Piece(advice_on(level), R"(Raise "gate" by (\d+) px\.)").number(), 32, 2);
}

TEST_CASE("a button on a ledge that is too high gets the ledge lowered, and leaves its door alone") {
    const Level level =
        flat(with(solving::gated_hall({.from = {"plate"}}, 300),
                  {block("cliff", -900, -140, -600, 0), {"plate", Button{.mode = SwitchMode::once}, {-800, -143}}}));
    const Piece lower(advice_on(level), R"(Lower the ledge "cliff" by (\d+) px\.)");
    CHECK(lower.advice.changed == Names{"cliff", "plate"});
}

TEST_CASE("a goal or a needed pickup that hangs too high is moved down to the top of a jump") {
    const Entities room = with(walls(-200, 900), {spawn_at(), block("floor", -200, 0, 900, 64)});
    // The player's head gets 96 + 32 px high.
    const Piece goal(advice_on(flat(with(room, {goal_at({500, -200})}))), R"(Move the goal "goal" (\d+) px down\.)");
    CHECK_NEAR(goal.number(), 200 - 24 - 128, 2);

    const Level level = flat(with(room, {goal_at({800, -24}, true), {"star", Pickup{}, {300, -170}}}));
    const Piece star(advice_on(turned(level, 90)), R"(Move the pickup "star" (\d+) px to the left\.)");
    CHECK_NEAR(star.number(), 170 - 10 - 128, 2);
}

TEST_CASE("a planet that is too far is moved nearer with what stands on it, or given a longer range") {
    const Level level = flat(with(walls(-200, 900), {spawn_at(), block("floor", -200, 0, 900, 64),
                                                     moon_at("moon", {500, -350}, 200), goal_at({500, -454})}));
    const std::vector<Advice> all = advice_on(level);
    // The player's centre gets 96 + 16 px high.
    const Piece move(all, R"(Move the planet "moon" (\d+) px down\.)");
    CHECK_NEAR(move.number(), 350 - 200 - 112, 3);
    CHECK(move.entity("goal").position == Vec2{500, -454 + move.number()});
    CHECK_NEAR(Piece(all, R"(Lengthen the range of the planet "moon" by (\d+) px.*)").number(), 350 - 200 - 112, 3);
}

TEST_CASE("a planet that cannot be left has its range shortened") {
    const Level level = flat(with(walls(-200, 1200), {spawn_at({500, -697}), block("floor", -200, 0, 1200, 64),
                                                      moon_at("moon", {500, -600}, 230), goal_at({1100, -24})}));
    const Piece shorten(advice_on(level), R"(Shorten the range of the planet "moon" by \d+ px, to (\d+) px\.)");
    CHECK(shorten.number() >= 80 + 112 - 3);
    CHECK(shorten.number() < 230);
}

TEST_CASE("a moon that spins is moved with its mover") {
    const Level level = flat(with(walls(-200, 900), {spawn_at(),
                                                     block("floor", -200, 0, 900, 64),
                                                     {"spin", Mover{.spin = 20}, {500, -350}},
                                                     child_of("spin", moon_at("moon", {500, -350}, 200)),
                                                     child_of("spin", goal_at({500, -454}))}));
    const Piece move(advice_on(level), R"(Move the planet "moon" (\d+) px down\.)");
    CHECK(move.entity("spin").position == move.entity("moon").position);
    CHECK(move.advice.changed == Names{"goal", "moon", "spin"});
}

TEST_CASE("a weak pad is given the speed that the height takes") {
    const Level level = flat(with(cliff(300), {{"pad", Pad{.mode = PadMode::launch, .speed = 800}, {340, -4}}}));
    const Piece faster(advice_on(level), R"(Make the launch pad "pad" launch \d+ px/s faster, at (\d+) px/s\.)");
    CHECK_NEAR(faster.number(), std::sqrt(2 * 1500 * 292.0), 20);
}

TEST_CASE("a bridge that crumbles too soon lasts until the last jump from it") {
    const Level level =
        flat({spawn_at({-200, -17}), block("near", -300, 0, 0, 64), crumbling(block("bridge", 0, 0, 900, 16), 0.5),
              block("far", 900, 0, 1300, 64), goal_at({1200, -24})});
    const Piece last(advice_on(level), R"(Let the ledge "bridge" last ([\d.]+) s longer\.)");
    // It jumps onto the bridge, and off it.
    const double run = 900 - 2 * measure_moves({}, 1500).widest_gap;
    CHECK_NEAR(last.number(), run / 240 - 0.5, 0.4);
}

TEST_CASE("a lift that stops short goes further") {
    const Level level =
        flat(with(cliff(400), {{"lift", Platform{.path = {{0, -180}}, .speed = 120, .wait = 0.5}, {350, -8}}}));
    const Piece further(advice_on(level), R"(Make the platform "lift" go (\d+) px further up\.)");
    CHECK(further.number() <= 400 - 196 - 96);
    CHECK(further.entity("lift").as<Platform>()->path == Points{{0, -180 - further.number()}});
}

TEST_CASE("a ferry that never comes near enough is brought nearer, on a platform's path or a mover's") {
    const Entities shores{spawn_at({-200, -17}), block("near", -300, 0, 0, 64), block("far", 900, 0, 1200, 64),
                          goal_at({1100, -24})};
    const double too_far = 302 - measure_moves({}, 1500).widest_gap;
    SUBCASE("a platform") {
        const Entity ferry{"ferry", Platform{.path = {{450, 0}}, .speed = 150, .wait = 1}, {350, 8}};
        const Piece nearer(advice_on(flat(with(shores, {ferry}))),
                           R"(Make the platform "ferry" go (\d+) px further to the left\.)");
        CHECK_NEAR(nearer.number(), too_far, 8);
        CHECK(nearer.entity("ferry").position.x + nearer.entity("ferry").as<Platform>()->path.back().x == 800);
    }
    SUBCASE("a mover") {
        const Entities ferry{{"tug", Mover{.path = {{450, 0}}, .speed = 150, .wait = 1}, {350, 8}},
                             child_of("tug", block("raft", 302, 0, 398, 16))};
        const Piece nearer(advice_on(flat(with(shores, ferry))),
                           R"(Make the mover "tug" go (\d+) px further to the left\.)");
        CHECK_NEAR(nearer.number(), too_far, 8);
        CHECK(nearer.entity("raft").position.x == -nearer.number());
    }
}

TEST_CASE("a button that must be held, with nothing to hold it, is made a timed one") {
    const Level level = flat(with(solving::gated_hall({.from = {"plate"}}), {{"plate", Button{}, {200, -3}}}));
    const Piece hold(advice_on(level), R"(Hold the door "gate" ([\d.]+) s longer.*)");
    CHECK_NEAR(hold.number(), (400 - 32) / 240.0, 0.25);
    CHECK(hold.entity("plate").as<Button>()->mode == SwitchMode::timed);
}

TEST_CASE("a door that a trigger shuts too soon has its wire delayed") {
    const Entity alarm{"alarm", Trigger{.mode = SwitchMode::once}, {100, -48}};
    const Level level = flat(with(solving::gated_hall({.from = {"alarm"}, .invert = true, .delay = 1}), {alarm}));
    const Piece delay(advice_on(level), R"(Delay the wire "w" [\d.]+ s longer, for ([\d.]+) s\.)");
    CHECK_NEAR(delay.number(), (600 - 42) / 240.0, 0.25);
}

TEST_CASE("a bridge of many pieces that all crumble too soon is mended as one") {
    Entities entities{spawn_at({-200, -17}), block("near", -300, 0, 0, 64), block("far", 1200, 0, 1500, 64),
                      block("roof", -300, -100, 1500, -36), goal_at({1400, -24})};
    for (int i = 0; i < 6; ++i)
        entities.push_back(crumbling(block("piece-" + std::to_string(i), 200 * i, 0, 200 * (i + 1), 16), 0.2));
    const Piece last(advice_on(flat(entities)),
                     R"(Let the ledge "piece-\d" and 5 more like it last ([\d.]+) s longer\.)");
    CHECK_NEAR(last.number(), 200 / 240.0 - 0.2, 0.3);
}

TEST_CASE("a dash that is too short is lengthened, in the power-up that gives it") {
    const Player dasher{.dash_distance = 80};
    const double width = std::round(measure_moves(dasher, 1500).widest_gap) + 40;
    Level level = solving::gap_level(width);
    level.put(solving::power_up("boots", {-150, -16}, {"dash_distance"}, dasher));
    const Piece dash(advice_on(level, 6'000'000), R"(Dash (\d+) px, in place of 80, with the power-up "boots"\.)");
    CHECK(dash.advice.changed == Names{"boots"});
    CHECK(dash.advice.level.settings() == level.settings());
    CHECK(dash.number() < 140);
}

TEST_CASE("a jump's height is said as it is measured, in each mode") {
    for (const JumpMode mode : {JumpMode::acceleration, JumpMode::impulse}) {
        const Player player{.jump = {.mode = mode, .speed = 500}};
        const Piece higher(advice_on(flat(cliff(130), player)), R"(Jump (\d+) px high, in place of (\d+)\.)");
        CHECK_NEAR(higher.numbers[0], measure_figure(higher.advice.level.settings().player, 1500, JumpFigure::height),
                   0.5);
        CHECK_NEAR(higher.numbers[1], measure_figure(player, 1500, JumpFigure::height), 0.5);
        CHECK_NEAR(higher.numbers[0], 127, 5);
    }
}

TEST_CASE("a shared tuning is overridden in the level, and is itself left alone") {
    const Scratch scratch;
    scratch.write("shared.player.json", R"({"format": "apsis-player", "version": 1, "run_speed": 200})");
    const std::string path =
        scratch.write("a.level.json", level_text(R"("gravity": [0, 1500], "player": {"base": "shared.player.json"})"));
    const Level level(load_level(path)->level.settings(), cliff(130));
    const Piece higher(advice_on(level), "Jump .*");
    const PlayerBase& base = higher.advice.level.settings().player_base;
    CHECK(base.overridden == Names{"jump.height"});
    CHECK(base.tuning == level.settings().player_base.tuning);
}

TEST_CASE("earlier advice makes the same again cheaper, and is not kept once less will do") {
    const Level level = flat(cliff(150));
    Budget first = budget_of(3'000'000);
    const std::vector<Advice> earlier = advice_for(level, {}, {}, first);
    REQUIRE(earlier.size() == 4);

    Budget again = budget_of(3'000'000);
    CHECK(messages_of(advice_for(level, {}, earlier, again)) == messages_of(earlier));
    CHECK(again.spent() < first.spent());

    const std::string pattern = R"(Lower the ledge "cliff" by (\d+) px\.)";
    for (const double height : {130.0, 170.0}) {
        Budget edited = budget_of(3'000'000);
        const Piece lower(advice_for(flat(cliff(height)), {}, earlier, edited), pattern);
        CHECK_NEAR(lower.number(), Piece(earlier, pattern).number() + height - 150, 2);
    }
}

TEST_CASE("advice is the same on any number of threads") {
    const Level level = solving::gap_level(260);
    Budget one = budget_of(2'000'000, 1);
    Budget three = budget_of(2'000'000, 3);
    const std::vector<Advice> alone = advice_for(level, {}, {}, one);
    const std::vector<Advice> shared = advice_for(level, {}, {}, three);
    REQUIRE_FALSE(alone.empty());
    REQUIRE(messages_of(shared) == messages_of(alone));
    CHECK(shared.front().replay == alone.front().replay);
    CHECK(three.spent() == one.spent());
}

TEST_CASE("advice keeps to its budget, and stops when it is no longer wanted") {
    const Level level = flat(cliff(150));
    for (const std::int64_t steps : {0, 1000, 100'000, 300'000}) {
        Budget budget = budget_of(steps);
        advice_for(level, {}, {}, budget);
        CHECK(budget.spent() <= steps + 60'000);
    }

    int calls = 0;
    const auto interrupt = [&] { return ++calls > 20 ? std::optional<std::string>("Stopped.") : std::nullopt; };
    Budget budget({.steps = 10'000'000, .memory = std::size_t{256} << 20U, .threads = 1, .interrupt = interrupt});
    CHECK(advice_for(level, {}, {}, budget).empty());
    CHECK(budget.spent() < 200'000);
}

TEST_CASE("a level with no goal, or no ground, gets no advice that does not hold") {
    CHECK(advice_on(flat({spawn_at(), floor_block()})).empty());
    CHECK(advice_on(flat({spawn_at(), goal_at({5000, -5000})}), 500'000).empty());
}

TEST_CASE("a level that has a route after all is said to need no change") {
    const Level level = flat(cliff(60));
    Budget budget = budget_of(1'000'000);
    const std::vector<Advice> all = advice_for(level, {}, {}, budget);
    REQUIRE(all.size() == 1);
    CHECK(all.front().level == level);
    CHECK(run_replay(CompiledLevel(level), all.front().replay).state.won);
}

TEST_CASE("the least change is followed by one that a person can play, and a random id gives way to a place") {
    const Entity cliff = block("x7k2mq9a", 400, -160, 900, 64);
    const std::vector<Advice> all =
        advice_on(flat({spawn_at(), block("floor", -200, 0, 400, 64), cliff, goal_at({800, -184})}));
    const Piece least(all, R"(Lower the ledge at 0, 0 by (\d+) px\.)");
    const Piece roomy(all, R"(Lower the ledge at 0, 0 by (\d+) px, to leave some room\.)");
    CHECK(roomy.number() > least.number());
    CHECK(audit(least.advice.level, {.steps = 2'000'000}).difficulty.rating >= 3);
    CHECK(audit(roomy.advice.level, {.steps = 2'000'000}).difficulty.rating <= 2);
}

}  // namespace apsis::test::advised
