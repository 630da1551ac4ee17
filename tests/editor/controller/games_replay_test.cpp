#include "core/base/files.h"
#include "core/format/level_file.h"
#include "editor/commands/play_commands.h"
#include "editor/commands/playback_commands.h"
#include "editor/commands/replay_commands.h"
#include "editor/view/view.h"
#include "tests/editor/command.h"
#include "tests/editor/desk.h"
#include "tests/support/simulations.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr const char* cave_level = "tests/fixtures/types/cave.level.json";
constexpr const char* cave_games_replay = "tests/fixtures/runtime/cave.replay.json";

Simulation after_games_replay(const std::string& level) {
    Simulation run = *Simulation::load(level);
    const InputTrack track = *InputTrack::load(source_path(cave_games_replay));
    while (run.tick() < track.ticks()) REQUIRE(track.step(run).error == "");
    return run;
}

}  // namespace

TEST_CASE("the command line repeats a game's replay, on its level and on its bundle") {
    const Scratch scratch;
    const std::string level = source_path(cave_level);
    const std::string replay = source_path(cave_games_replay);
    const std::string bundle = scratch.path("bundle");
    REQUIRE(apsis_command({"export", level, "--to", "bundle", "--out", bundle}).status == 0);
    for (const std::string& source : {level, bundle}) {
        const Called called = apsis_command({"simulate", source, "--replay", replay, "--trace"});
        CHECK(called.err == "");
        CHECK(has(called.out, after_games_replay(level).hash()));
        CHECK(has(called.out, R"("pal": {"position")"));
    }
    CHECK(apsis_command({"check", replay, "--strict"}).status == 0);
    CHECK(apsis_command({"export", level, "--to", "svg", "--replay", replay, "--out", scratch.path("a.svg")}).status ==
          0);
    CHECK(has(apsis_command({"solve", level, "--after", replay}).err, "a game's commands"));
    CHECK(has(apsis_command({"simulate", source_path("samples/levels/ferry.level.json"), "--replay", replay}).err,
              "\"take_over_type\" at tick 0 was refused"));
}

TEST_CASE("a level and its bundle take the same commands for an instance, and each other's saved states") {
    const Scratch scratch;
    const std::string bundle = scratch.path("bundle");
    REQUIRE(apsis_command({"export", source_path(cave_level), "--to", "bundle", "--out", bundle}).status == 0);
    std::vector runs{after_games_replay(source_path(cave_level)), after_games_replay(bundle)};
    for (Simulation& run : runs) {
        CHECK_DONE(run.set_on("vault", false));
        CHECK(entity_in(run, "vault/chest").gone);
        CHECK_DONE(run.set_on("vault", true));
        CHECK_DONE(run.remove("vault/chest"));
        CHECK_DONE(run.remove("spawned-2/chest"));
    }
    const std::string from_level = runs[0].save();
    const std::string from_bundle = runs[1].save();
    for (Simulation& run : runs) run.restart();
    CHECK_DONE(runs[0].restore(from_bundle));
    CHECK_DONE(runs[1].restore(from_level));
    for (Simulation& run : runs) {
        CHECK(!run.find("vault/chest"));
        CHECK(!run.find("spawned-2/chest"));
        CHECK(run.find("spawned-2"));
        play_for(run, 30, right);
    }
    CHECK(runs[0].hash() == runs[1].hash());
}

TEST_CASE("the Timeline shows a game's replay at every tick, with what it has spawned") {
    Desk desk;
    desk.open(source_path(cave_level));
    REQUIRE(open_replay(desk.state, source_path(cave_games_replay)).has_value());
    desk.editor.catch_up();
    desk.editor.finish_jobs();
    const auto slimes_shown = [&] {
        int count = 0;
        for (const auto& part : compose_view(desk.state, desk.state.editing(), {}).scene.parts) {
            for (const Shape& shape : *part) {
                const auto* picture = std::get_if<Picture>(&shape);
                if (picture && picture->path.ends_with("slime.png") && picture->frame.pose.position.x < 200) ++count;
            }
        }
        return count;
    };
    desk.state.tab().camera = {.centre = {300, 0}};
    CHECK(slimes_shown() == 0);
    for (int tick = 1; tick <= 60; ++tick) {
        desk.editor.run([&](EditorState& state) { seek_to(state, tick); });
        desk.editor.catch_up();
        CAPTURE(tick);
        CHECK(slimes_shown() == 1);
    }
    desk.editor.run(play_from_playhead);
    CHECK(desk.state.play() == nullptr);
}

TEST_CASE("the Marker tool drags out an area for a game, and a click still gives a point") {
    Desk desk(flat({spawn_at(), floor_block()}));
    desk.use("marker");
    desk.drag({160, -160}, {256, -96});
    CHECK(desk.selected().position == Vec2{208, -128});
    CHECK(desk.selected().as<Marker>()->size == Vec2{96, 64});
    desk.use("marker");
    desk.click({-160, -160});
    CHECK(desk.selected().as<Marker>()->size == Vec2{});
}
