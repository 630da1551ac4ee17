#include "core/analysis/jump_fitting.h"
#include "core/analysis/jump_profile.h"
#include "core/analysis/presets.h"
#include "core/analysis/recording.h"
#include "core/check/check.h"
#include "core/sim/carry_over.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level islands(Player player = {}, double far_shore = 150) {
    return flat({spawn_at({-300, -tall - 1}), block("near", -400, 0, 0, 64), block("far", far_shore, 0, 600, 64)},
                std::move(player));
}

Level busy_yard() {
    return flat({spawn_at(),
                 floor_block(),
                 {"a", Crate{}, {80, -17}},
                 {"b", Crate{}, {84, -50}},
                 {"c", Ball{}, {200, -100}},
                 {"e", Enemy{}, {900, -13}},
                 {"lift", Platform{.path = {{0, -100}}}, {-200, -40}}});
}

Input restless(int tick) {
    return {.move = tick % 200 < 150 ? 1.0 : -1.0, .jump = tick % 70 > 50};
}

std::uint64_t hash_of(const State& state) {
    Hash hash;
    add_to_hash(hash, state);
    return hash.value();
}

/// Plays on with restless inputs, and returns the hash of the state at that tick.
std::uint64_t play_to(const CompiledLevel& compiled, Recording& run, int last) {
    while (run.state().tick < last) run.step(compiled, restless(run.state().tick));
    return hash_of(run.state());
}

constexpr int run_up = 40;
constexpr std::array each_jump_mode{JumpMode::curve, JumpMode::acceleration, JumpMode::impulse};
/// For a recording: room for every tick's state, and for only a few.
constexpr std::array recording_sizes{std::size_t{1} << 26U, std::size_t{20'000}};

HeldInput run_up_for(JumpKind kind) {
    return {run_up, kind == JumpKind::standing ? Input{} : right};
}

void check_arc_against_play(const Level& level, JumpKind kind, Arc::End expected_end) {
    std::vector<HeldInput> inputs{run_up_for(kind)};
    const Takeoff takeoff{Run(level, inputs).end(), 1, kind};
    const Arc arc = ArcTracer(level).trace(takeoff);
    CHECK(arc.end == expected_end);
    CHECK(arc.path.size() > 15);

    for (int tick = 0; tick + 1 < std::ssize(arc.path); ++tick) inputs.push_back({1, takeoff.input(tick)});
    const Run played(level, inputs);
    for (int tick = 0; tick < std::ssize(arc.path); ++tick) {
        REQUIRE(distance(played.at(run_up + tick), arc.path[tick]) < 1e-6);
    }
    CHECK(played.last().player.grounded() == (expected_end == Arc::End::lands));
}

}  // namespace

TEST_CASE("an arc equals real play tick for tick, in each mode and of each kind: on a floor, a planet and a brink") {
    for (const JumpMode mode : each_jump_mode) {
        for (const JumpKind kind : {JumpKind::standing, JumpKind::running, JumpKind::tapped}) {
            CAPTURE(mode);
            CAPTURE(kind);
            const Player player{.accel_time = 0.2, .jump = {.mode = mode}};
            const Level floor = flat({spawn_at(), floor_block()}, player);
            check_arc_against_play(floor, kind, Arc::End::lands);

            const Level globe = space({spawn_at({0, -217}), planet("p", {}, 200, Falloff::none)}, player);
            check_arc_against_play(globe, kind, Arc::End::lands);

            const double edge = Run(floor, {run_up_for(kind)}).end().x + 12;
            const Level brink = flat({spawn_at(), block("ledge", -100, 0, edge, 64)}, player);
            check_arc_against_play(brink, kind, Arc::End::falls);
        }
    }
}

TEST_CASE("the measured jump equals real play tick for tick, in each mode, full or tapped") {
    for (const JumpMode mode : each_jump_mode) {
        for (const JumpKind kind : {JumpKind::running, JumpKind::tapped}) {
            CAPTURE(mode);
            CAPTURE(kind);
            const Player player{.accel_time = 0.2, .jump = {.mode = mode}};
            const JumpProfile profile = measure_jump(player, down.y, kind == JumpKind::tapped);
            const int ticks = ticks_in(profile.air_time);
            std::vector<HeldInput> inputs{run_up_for(kind)};
            for (int tick = 0; tick < ticks; ++tick) inputs.push_back({1, Takeoff{.kind = kind}.input(tick)});
            const Run played(flat({spawn_at(), floor_block()}, player), inputs);

            for (int tick = 0; tick <= ticks; ++tick) {
                CHECK_NEAR(profile.heights.at(tick).y, played.at(run_up).y - played.at(run_up + tick).y, 1e-6);
            }
            CHECK_NEAR(profile.distance, played.end().x - played.at(run_up).x, 1e-6);
            CHECK(played.ticks_of(EventType::landed).back() == run_up + ticks);
        }
    }
}

TEST_CASE("for an arc, a platform goes on its way, and an enemy is not there") {
    const Level level = flat({spawn_at(),
                              block("ledge", -100, 0, 20, 64),
                              {"lift", Platform{.size = {200, 16}, .path = {{0, 600}}, .speed = 60}, {170, 8}},
                              {"guard", Enemy{}, {170, -13}}});
    ArcTracer tracer(level);
    const Arc arc = tracer.trace({tracer.standing_place({0, 0}, 30).value()});
    CHECK(arc.end == Arc::End::lands);
    const double px_sunk = static_cast<double>(arc.path.size()) - 1;
    CHECK_NEAR(arc.path.back().y, px_sunk - tall, 1);
    CHECK_NEAR(arc.path.back().x, 190, 20);
}

TEST_CASE("an arc says where it lands and its margin, or that it falls, dies, orbits or escapes") {
    const auto from = [](const Level& level, Vec2 near) {
        ArcTracer tracer(level);
        return tracer.trace({tracer.standing_place(near, 30).value()});
    };
    const Arc across = from(islands(), {-10, 5});
    CHECK_NEAR(across.height, 96, 0.1);
    CHECK_NEAR(across.margin, across.path.back().x - 150, 5);
    CHECK(from(islands(), {-390, 0}).margin == Arc::wide_margin);
    CHECK(from(islands({}, 400), {-10, 0}).end == Arc::End::falls);
    CHECK(from(flat({floor_block(), {"h", Hazard{}, {170, -10}}}), {}).end == Arc::End::dies);
    const Player thrown{.air_acceleration = 0, .jump = {.mode = JumpMode::impulse, .speed = 400}};
    CHECK(from(space({{"p", Well{{.strength = 300, .radius = 60, .solid = true}}}}, thrown), {0, -60}).end ==
          Arc::End::escapes);
    CHECK(from(space({{"p", Well{{.strength = 400, .radius = 20, .falloff = Falloff::none, .solid = true}}}},
                     {.run_speed = 500}),
               {0, -20})
              .end == Arc::End::orbits);
    CHECK_FALSE(ArcTracer(islands()).standing_place({-200, 70}, 20).has_value());
}

TEST_CASE("a wanted figure is met in every mode") {
    for (const JumpMode mode : each_jump_mode) {
        const Player player{.jump = {.mode = mode}};
        for (const auto& [figure, wanted, within] : {std::tuple(JumpFigure::height, 150.0, 0.5),
                                                     {JumpFigure::time_to_top, 0.6, 0.01},
                                                     {JumpFigure::hang_time, 0.4, 0.02},
                                                     {JumpFigure::air_time, 1.2, 0.01},
                                                     {JumpFigure::distance, 300, 2.1},
                                                     {JumpFigure::tap_height, 40, 0.5}})
            CHECK_NEAR(measure_figure(with_figure(player, 1500, figure, wanted), 1500, figure), wanted, within);
    }
    CHECK(with_figure({}, 1500, JumpFigure::time_to_top, 0.6).jump.duration == 0.6);
}

TEST_CASE("a new time keeps the height, but for an impulse, whose height goes with the square of its time") {
    const auto in_air_for = [](JumpMode mode, double seconds) {
        return measure_jump(with_figure({.jump = {.mode = mode}}, 1500, JumpFigure::air_time, seconds), 1500);
    };
    for (const JumpMode mode : {JumpMode::curve, JumpMode::acceleration}) {
        CHECK_NEAR(in_air_for(mode, 1.2).top, measure_jump({.jump = {.mode = mode}}, 1500).top, 0.5);
    }
    CHECK_NEAR(in_air_for(JumpMode::impulse, 1.0).top / in_air_for(JumpMode::impulse, 0.5).top, 4, 0.3);
}

TEST_CASE("the presets have no errors, and differ as their names say") {
    std::map<std::string, JumpProfile> measured;
    for (const JumpPreset& preset : built_in_presets()) {
        CHECK(check_player(preset.tuning).empty());
        measured[preset.name] = measure_jump(preset.tuning, 1500);
    }
    CHECK(measured["Floaty"].air_time > 2 * measured["Snappy"].air_time);
    CHECK(measured["Long hang"].hang_time > 1.5 * measured["Default"].hang_time);
    CHECK(measured["Heavy"].top < measured["Ballistic"].top);
}

TEST_CASE("with no props, rewinding and playing the same inputs gives the same state") {
    const CompiledLevel compiled(islands());
    for (const std::size_t bytes : recording_sizes) {
        Recording run(compiled, std::nullopt, bytes);
        const std::uint64_t first = play_to(compiled, run, 400);
        run.seek(compiled, 133);
        CHECK(play_to(compiled, run, 400) == first);
    }
}

TEST_CASE("with props, rewinding gives the run that rebuilds their physics at that tick") {
    const CompiledLevel compiled(busy_yard());
    Replay expected;
    for (int tick = 0; tick < 400; ++tick) {
        Input input = restless(tick);
        input.resync = tick == 133;
        expected.append(input);
    }
    Recording run(compiled, std::nullopt);
    play_to(compiled, run, 400);
    run.seek(compiled, 133);
    CHECK(play_to(compiled, run, 400) == hash_of(run_replay(compiled, expected).state));
    CHECK(run.replay().inputs == expected.inputs);
}

TEST_CASE("each rewind to one tick gives the same run, and the recording replays exactly, with props too") {
    for (const Level& level : {islands(), busy_yard()}) {
        for (const std::size_t bytes : recording_sizes) {
            const CompiledLevel compiled(level);
            Recording run(compiled, std::nullopt, bytes);
            play_to(compiled, run, 400);
            run.seek(compiled, 133);
            const std::uint64_t after_one_rewind = play_to(compiled, run, 400);
            run.seek(compiled, 20);
            run.seek(compiled, 133);
            CHECK(play_to(compiled, run, 400) == after_one_rewind);

            run.seek(compiled, 301);
            play_to(compiled, run, 500);
            Trail replayed;
            const RunResult again = run_replay(compiled, *read_replay(write_replay(run.replay()), "r"), std::nullopt,
                                               [&](const State& state) { replayed.add(compiled, state); });
            CHECK(hash_of(again.state) == hash_of(run.state()));
            CHECK(replayed == run.trail());
        }
    }
}

TEST_CASE("a run is carried into an edited level: what was left alone goes on, and what was changed starts afresh") {
    Level level = busy_yard();
    level.put({"star", Pickup{}, {30, -16}});
    const Run run(level, {{60, right}, {10, jump_right}});
    level.put({"0-first", Crate{}, {-900, -17}});
    level.put({"c", Ball{}, {700, -100}});
    const CompiledLevel edited(level);
    State state = carried_over(*run.compiled, run.last(), edited);
    CHECK(state.player.body.centre == run.end());
    CHECK(state.dynamic.pickups_left == 0);
    CHECK(state.dynamic.props[index_of(edited.props, "a")].position == run.prop("a", 70).position);
    CHECK(state.dynamic.props[index_of(edited.props, "c")].position == Vec2{700, -100});
    for (int i = 0; i < 10; ++i) step(edited, state, jump_right);
    CHECK_NEAR(distance(state.player.body.centre, Run(run.compiled->level, {{60, right}, {20, jump_right}}).end()), 0,
               1e-6);
}
