#include "core/analysis/jump_fitting.h"
#include "core/analysis/jump_profile.h"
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

}  // namespace

TEST_CASE("an arc equals real play tick for tick, in each mode and of each kind, on flat ground and round a planet") {
    for (const JumpMode mode : {JumpMode::curve, JumpMode::acceleration, JumpMode::impulse}) {
        const Player player{.accel_time = 0.2, .jump = {.mode = mode}};
        for (const Level& level :
             {islands(player), space({spawn_at({0, -217}), planet("p", {}, 200, Falloff::none)}, player)}) {
            for (const JumpKind kind : {JumpKind::standing, JumpKind::running, JumpKind::tapped}) {
                const int run_up = 40;
                std::vector<HeldInput> inputs{{run_up, kind == JumpKind::standing ? Input{} : right}};
                const Takeoff takeoff{Run(level, inputs).end(), 1, kind};
                const Arc arc = ArcTracer(level).trace(takeoff);
                REQUIRE((arc.end == Arc::End::lands || level.entities().find("far")));
                for (int tick = 0; tick + 1 < std::ssize(arc.path); ++tick) inputs.push_back({1, takeoff.input(tick)});
                const Run played(level, inputs);
                CHECK(arc.path.size() > 15);
                for (int tick = 0; tick < std::ssize(arc.path); ++tick)
                    REQUIRE(distance(played.at(run_up + tick), arc.path[tick]) < 1e-6);
                CHECK(played.last().player.grounded() == (arc.end == Arc::End::lands));
            }
        }
    }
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

TEST_CASE("a wanted figure is met in every mode, and a new time keeps the height") {
    for (const JumpMode mode : {JumpMode::curve, JumpMode::acceleration, JumpMode::impulse}) {
        const Player player{.jump = {.mode = mode}};
        for (const auto& [figure, wanted, within] : {std::tuple(JumpFigure::height, 150.0, 0.5),
                                                     {JumpFigure::time_to_top, 0.6, 0.01},
                                                     {JumpFigure::hang_time, 0.4, 0.02},
                                                     {JumpFigure::air_time, 1.2, 0.01},
                                                     {JumpFigure::distance, 300, 2.1},
                                                     {JumpFigure::tap_height, 40, 0.5}})
            CHECK_NEAR(measure_figure(with_figure(player, 1500, figure, wanted), 1500, figure), wanted, within);
        if (mode != JumpMode::impulse)
            CHECK_NEAR(measure_jump(with_figure(player, 1500, JumpFigure::air_time, 1.2), 1500).top,
                       measure_jump(player, 1500).top, 0.5);
    }
    CHECK(with_figure({}, 1500, JumpFigure::time_to_top, 0.6).jump.duration == 0.6);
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

TEST_CASE(
    "rewinding and playing the same inputs gives the same state, and the recording replays exactly, with props too") {
    for (const bool props : {false, true}) {
        for (const std::size_t bytes : {std::size_t{1} << 26U, std::size_t{20'000}}) {
            const CompiledLevel compiled(props ? busy_yard() : islands());
            Recording run(compiled, std::nullopt, bytes);
            const auto play_to = [&](int last) {
                while (run.state().tick < last) run.step(compiled, restless(run.state().tick));
                return hash_of(run.state());
            };
            const std::uint64_t first = play_to(400);
            run.seek(compiled, 133);
            const std::uint64_t second = play_to(400);
            // With props, going on from a copy builds their physics anew, so it is each rewind that gives the same run.
            CHECK((props || second == first));
            run.seek(compiled, 20);
            run.seek(compiled, 133);
            CHECK(play_to(400) == second);
            run.seek(compiled, 301);
            play_to(500);
            Trail replayed;
            const RunResult again = run_replay(compiled, *read_replay(write_replay(run.replay()), "r"), std::nullopt,
                                               [&](const State& state) { replayed.add(state); });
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
