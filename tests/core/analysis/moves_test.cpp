#include <random>

#include "core/analysis/chain_search.h"
#include "core/analysis/jump_fitting.h"
#include "core/analysis/jump_profile.h"
#include "core/analysis/move_figures.h"
#include "core/analysis/presets.h"
#include "core/analysis/proving_ground.h"
#include "core/analysis/tuning_groups.h"
#include "core/check/check.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Player preset_named(std::string_view name) {
    const std::vector<JumpPreset> presets = built_in_presets();
    return std::ranges::find(presets, name, &JumpPreset::name)->tuning;
}

std::vector<Player> tunings_to_chain() {
    return {starting_tuning(),      preset_named("Tight"),   preset_named("Weighty"),
            preset_named("Floaty"), {.air_acceleration = 0}, {.air_jumps = 1, .dash_distance = 120}};
}

/// Plays a chain with the whole step, and then runs on for a second. Returns where the player's sole ends.
Vec2 sole_after(const Level& level, const Takeoff& takeoff) {
    const CompiledLevel compiled(level);
    State state = initial_state(compiled, takeoff.at);
    state.player.speed = takeoff.chain.pace * compiled.player.run_speed;
    ChainPilot pilot(takeoff.chain, 1);
    const auto has_landed = [&] { return std::ranges::count(state.events, EventType::landed, &Event::type) > 0; };
    while (state.tick < 600 && !has_landed()) step(compiled, state, pilot.next(state.player, compiled.player));
    for (int tick = 0; tick < 60; ++tick) step(compiled, state, right);
    return state.player.body.centre + Vec2{0, tall};
}

/// How many of some players, who press and aim at random, get to stand on ground for which `is_beyond` holds. Half of
/// them only stray a little from a chain that is known to be good.
int random_successes(const Level& level, const Takeoff& good, const std::function<bool(Vec2)>& is_beyond) {
    std::mt19937 random(7);
    const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
    ArcTracer tracer(level);
    int successes = 0;
    for (int attempt = 0; attempt < 150; ++attempt) {
        Takeoff takeoff = good;
        std::vector<ChainLink>& links = takeoff.chain.links;
        const bool strays_far = attempt % 2 == 0;
        takeoff.at.x -= between(0, strays_far ? 40 : 4);
        if (strays_far && !links.empty()) std::shuffle(links.begin() + 1, links.end(), random);
        for (ChainLink& link : links) {
            link.wait = std::max(link.wait + (strays_far ? between(-12, 12) : between(-2, 2)), 0);
            if (link.dash && strays_far) link.dash = std::array{level_dash, slanted_dash, upward_dash}[between(0, 2)];
        }
        const Arc arc = tracer.flight(takeoff);
        if (arc.end == Arc::End::lands && is_beyond(arc.last.support->point)) ++successes;
    }
    return successes;
}

struct PublishedJump {
    double top = 0;
    double time_to_top = 0;
    double air_time = 0;
};

/// From the published player of 11 px to ours.
constexpr double published_scale = 32.0 / 11;

/// A published tuning, in its own px: it leaves at 105, keeps that speed while the button is held for up to 0.2 s, and
/// then slows at 900, or at half of that while the button is held and it is slower than 40. It falls at 160 at most.
PublishedJump published_jump(int ticks_held) {
    PublishedJump made;
    double rising = 105;
    double height = rising * tick_seconds;
    int tick = 1;
    for (; height > 0; ++tick) {
        if (height > made.top) made = {height, tick * tick_seconds};
        const bool is_held = tick < ticks_held;
        const double gravity = is_held && std::abs(rising) < 40 ? 450 : 900;
        rising = is_held && tick < ticks_in(0.2) ? 105 : std::max(rising - gravity * tick_seconds, -160.0);
        height += rising * tick_seconds;
    }
    return {made.top * published_scale, made.time_to_top, tick * tick_seconds};
}

/// It speeds up at 1,000 to 90.
double published_time_to_full_speed() {
    int ticks = 0;
    for (double speed = 0; speed < 90; speed += 1000 * tick_seconds) ++ticks;
    return ticks * tick_seconds;
}

}  // namespace

TEST_CASE("the widest gap is really crossed, and one that is clearly wider is not") {
    for (const Player& player : tunings_to_chain()) {
        const Feat gap = widest_gap(player, down.y);
        CAPTURE(gap.size);
        CHECK(gap.size > measure_jump(player, down.y).distance);
        const Vec2 sole = sole_after(gap_level(player, down.y, gap.size), gap.takeoff);
        CHECK(sole.x > gap.size);
        CHECK_NEAR(sole.y, 0, 0.1);

        const auto is_across = [](Vec2 point) { return point.x > 1; };
        CHECK(random_successes(gap_level(player, down.y, gap.size * 0.9), gap.takeoff, is_across) > 0);
        CHECK(random_successes(gap_level(player, down.y, gap.size * 1.04), gap.takeoff, is_across) == 0);
    }
}

TEST_CASE("the highest ledge is really climbed, and one that is clearly higher is not") {
    for (const Player& player : tunings_to_chain()) {
        const Feat ledge = highest_ledge(player, down.y);
        CAPTURE(ledge.size);
        CHECK(ledge.size >= std::floor(measure_jump(player, down.y).top));
        CHECK_NEAR(sole_after(ledge_level(player, down.y, ledge.size), ledge.takeoff).y, -ledge.size, 0.1);

        const auto is_on_top = [](Vec2 point) { return point.y < -1; };
        CHECK(random_successes(ledge_level(player, down.y, ledge.size * 0.9), ledge.takeoff, is_on_top) > 0);
        CHECK(random_successes(ledge_level(player, down.y, ledge.size * 1.04), ledge.takeoff, is_on_top) == 0);
    }
}

TEST_CASE("each move that is switched on adds to the gap and the ledge, and has its own figures") {
    const MoveFigures plain = measure_moves({}, down.y);
    CHECK_FALSE(plain.air_jump_height.has_value());
    CHECK_FALSE(plain.dash.has_value());
    CHECK_FALSE(plain.widest_shaft.has_value());
    CHECK_FALSE(plain.may_do_better);

    const MoveFigures jumping = measure_moves({.air_jumps = 1}, down.y);
    CHECK_NEAR(jumping.air_jump_height.value(), 96, 1);
    CHECK_NEAR(jumping.highest_ledge, plain.highest_ledge + 96, 2);
    CHECK(jumping.widest_gap > plain.widest_gap + 150);

    const MoveFigures dashing = measure_moves({.dash_distance = 120}, down.y);
    CHECK_NEAR(dashing.dash.value().distance, 120, 0.01);
    CHECK_NEAR(dashing.dash.value().seconds, 0.15, 1e-6);
    CHECK(dashing.widest_gap > plain.widest_gap + 120);
    CHECK(dashing.highest_ledge > plain.highest_ledge + 120);
    const MoveFigures in_drag = measure_moves_quickly({.dash_distance = 200}, down.y, dashing);
    CHECK_NEAR(in_drag.dash.value().distance, 200, 0.01);
    CHECK(in_drag.chains_are_stale);

    const MoveFigures falling = measure_moves({.air_drag = 600, .terminal_speed = 400, .fast_fall_speed = 800}, down.y);
    CHECK_NEAR(falling.long_fall, 1000.0 / 400 + 400 / (2 * down.y), 0.02);
    CHECK_NEAR(falling.fast_long_fall.value(), 1000.0 / 800 + 800 / (2 * down.y), 0.02);
    CHECK_NEAR(falling.drift.value(), 240.0 * 240 / (2 * 600), 5);
    CHECK_NEAR(measure_moves({.jump = {.run_bonus = 0.5}}, down.y).standing_height.value(), 96, 0.1);
    CHECK_NEAR(plain.ladder_time, MoveFigures::ladder_px / 120, 0.02);
    CHECK_NEAR(plain.coyote_reach, 240 * 0.1, 8);
    CHECK(measure_moves({.air_jumps = 1000}, down.y).may_do_better);
}

TEST_CASE("starting, stopping and turning take the times that were set, and the distances that follow") {
    const MoveFigures figures = measure_moves({.accel_time = 0.5, .stop_time = 0.25, .turn_time = 0.1}, down.y);
    CHECK_NEAR(figures.start.seconds, 0.5, 1e-6);
    CHECK_NEAR(figures.start.distance, 240 * 0.5 / 2, 2.1);
    CHECK_NEAR(figures.stop.seconds, 0.25, 1e-6);
    CHECK_NEAR(figures.stop.distance, 240 * 0.25 / 2, 2.1);
    CHECK_NEAR(figures.turn.seconds, 0.6, 1e-6);
    CHECK_NEAR(figures.turn.distance, 240 * 0.1 / 2, 2.1);
}

TEST_CASE("one wall is climbed only where the figure says so, and a shaft only up to the widest") {
    // Whoever is beside a wall and no longer rising jumps, and the result is the greatest height in eight seconds.
    const auto height_got = [](const Player& player, double shaft, WallUse use) {
        const Level level = proving_ground(
            player, down.y,
            {long_floor(), slab("a", {{0, -9000}, {50, 0}}), slab("b", {{-shaft - 50, -9000}, {-shaft, 0}})});
        const Takeoff takeoff{{-12, -tall}, 1, JumpKind::highest, {.links = {ChainLink{}}, .walls = use}};
        return ArcTracer(level).flight(takeoff).height;
    };
    const Player nimble{.air_acceleration = 3000, .wall_jump_push = 200, .wall_jump_lock = 0.05};
    CHECK(measure_moves(nimble, down.y).climbs_any_wall());
    CHECK(height_got(nimble, 5000, WallUse::jump_and_return) > 1000);

    const Player tight = preset_named("Tight");
    const MoveFigures figures = measure_moves(tight, down.y);
    const double two_jumps = 2 * measure_jump(tight, down.y).top + 1;
    CHECK_FALSE(figures.climbs_any_wall());
    CHECK(height_got(tight, 5000, WallUse::jump_and_return) < two_jumps);
    CHECK(height_got(tight, figures.widest_shaft.value(), WallUse::jump_away) > two_jumps + 5);
    CHECK(height_got(tight, figures.widest_shaft.value() + 8, WallUse::jump_away) < two_jumps);
    CHECK_NEAR(figures.wall_jump_reach.value() + 2 * tight.radius, figures.widest_shaft.value(), 15);
}

TEST_CASE("a tuning at the ends of its ranges is still measured") {
    for (const Player& player : {Player{.run_speed = 0},
                                 {.jump = {.height = 0}},
                                 {.terminal_speed = 1, .wall_slide_speed = 0, .wall_jump_push = 1},
                                 {.dash_distance = 10'000, .dash_time = 0.01, .dash_cooldown = 60}}) {
        REQUIRE(check_player(player).empty());
        const MoveFigures figures = measure_moves(player, down.y);
        CHECK(figures.widest_gap >= 0);
        CHECK(std::isfinite(figures.highest_ledge + figures.turn.distance + figures.long_fall));
    }
}

TEST_CASE("the tight preset is within 5% of a published tuning") {
    const Player tight = preset_named("Tight");
    const JumpProfile full = measure_jump(tight, down.y);
    const MoveFigures figures = measure_moves(tight, down.y);
    const PublishedJump published = published_jump(1000);
    for (const auto& [ours, theirs] : {std::pair(full.top, published.top),
                                       {full.time_to_top, published.time_to_top},
                                       {full.air_time, published.air_time},
                                       {measure_jump(tight, down.y, true).top, published_jump(1).top},
                                       {figures.start.seconds, published_time_to_full_speed()},
                                       {figures.dash.value().distance, 240 * 0.15 * published_scale}}) {
        CHECK_NEAR(ours, theirs, 0.05 * theirs);
    }
}

TEST_CASE("a preset leaves no move behind, and leaves the body, the equipment and the camera alone") {
    const Player own{.radius = 7, .height = 20, .mass = 3, .grapple = false, .guns = {}, .camera_look_ahead = 90};
    Player busy = own;
    busy.turn_time = 1;
    busy.climb_speed = 33;
    for (const TuningField& field : tuning_fields()) {
        if (const OptionalMove* move = move_switched_by(field.key)) busy = move->switched(busy, true);
    }
    for (const JumpPreset& preset : built_in_presets()) {
        CAPTURE(preset.name);
        CHECK(preset.tuning.jump.release == JumpRelease::cut);
        const Player applied = with_feel_of(busy, preset.tuning);
        CHECK(applied == with_feel_of(own, preset.tuning));
        CHECK(with_feel_of({}, applied) == preset.tuning);
        CHECK(with_feel_of(applied, own) == own);
    }
}

TEST_CASE("switching a move on gives a tuning with no errors, and switching it off leaves no trace") {
    for (const Player& player : {Player{}, {.run_speed = 0, .air_acceleration = 0, .terminal_speed = 10'000}}) {
        for (const TuningField& field : tuning_fields()) {
            const OptionalMove* move = move_switched_by(field.key);
            if (!move) continue;
            CAPTURE(field.key);
            const Player with = move->switched(player, true);
            CHECK_FALSE(move->is_on(player));
            CHECK(move->is_on(with));
            CHECK_FALSE(has_errors(check_player(with)));
            CHECK(move->switched(with, false) == player);
        }
    }
}

TEST_CASE("a wanted figure is met with a run bonus, a cut release, a heavier fall and air drag") {
    for (const JumpMode mode : {JumpMode::curve, JumpMode::acceleration, JumpMode::impulse}) {
        const Player player{
            .air_drag = 900, .fall_gravity = 2, .jump = {.mode = mode, .release = JumpRelease::cut, .run_bonus = 0.3}};
        for (const auto& [figure, wanted, within] : {std::tuple(JumpFigure::height, 150.0, 0.5),
                                                     {JumpFigure::time_to_top, 0.6, 0.01},
                                                     {JumpFigure::hang_time, 0.4, 0.02},
                                                     {JumpFigure::air_time, 1.2, 0.01},
                                                     {JumpFigure::distance, 300, 2.1},
                                                     {JumpFigure::tap_height, 40, 0.5}})
            CHECK_NEAR(measure_figure(with_figure(player, down.y, figure, wanted), down.y, figure), wanted, within);
    }
}
