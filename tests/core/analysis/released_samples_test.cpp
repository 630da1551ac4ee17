#include <map>

#include "core/format/level_file.h"
#include "tests/support/motion.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("the first release's samples are won by its replays, and each run has its pinned hash") {
    // A change here means that runs have changed. Mean it, and raise `simulation_version` with it.
    const std::map<std::string, std::string> pinned_hashes{
        {"apsis", "cd683c396f046390"},          {"borrowed-time", "bea86568daabe035"},
        {"crater-country", "f48e814ff124fcb1"}, {"ferry", "cef49e20e9ecdc06"},
        {"first-orbit", "a639e702b0ecd540"},    {"first-steps", "4b1915e5f3cdcfef"},
        {"heavy-lifting", "a94284ac0c3f6f98"},  {"hollow", "99612c022e727785"},
        {"long-breath", "e299080be0e5fc52"},    {"lookout", "a7369d83fda27640"},
        {"moon-freight", "5664b4071914a4af"},   {"moon-hop", "36925bed81250262"},
        {"odd-moons", "a80d3b6f2aaa5e40"},      {"pest-control", "f77724b53151a07a"},
        {"rolling-hills", "f35e50b355e7a2e0"},  {"shove", "c5b4dcdb8fbcb9c6"},
        {"small-world", "77cdf31c9b56930a"},    {"springboard", "553f95be8d5ef947"},
        {"swell", "675bdd400c051d6a"},          {"switchback", "6f97f21d73a840d5"},
        {"three-rooms", "51b83e325c42c389"},    {"tightrope", "3957064f7daebc53"},
    };
    REQUIRE(pinned_hashes.size() == 22);
    for (const auto& pinned : pinned_hashes) {
        CAPTURE(pinned.first);
        const std::string stem = source_path("tests/fixtures/v1/samples/levels/" + pinned.first);
        const CompiledLevel compiled(load_level(stem + ".level.json").value().level);
        const RunResult run = run_replay(compiled, load_replay(stem + ".replay.json").value());
        CHECK(run.state.won);
        CHECK(run.state.deaths == 0);
        CHECK(run.hash.text() == pinned.second);

        // The sample that ships may have been mended since.
        const CompiledLevel shipped(
            load_level(source_path("samples/levels/" + pinned.first + ".level.json")).value().level);
        CHECK(run_replay(shipped, load_replay(stem + ".replay.json").value()).state.won);
    }
}

TEST_CASE("a released sample plays the same when the whole of it is carried round and spun") {
    // The four whose replays aim are left out, since an aim is an angle in the world.
    for (const std::string name : {"borrowed-time", "crater-country", "ferry", "first-orbit", "first-steps", "hollow",
                                   "long-breath", "lookout", "moon-hop", "odd-moons", "rolling-hills", "shove",
                                   "small-world", "springboard", "swell", "switchback", "three-rooms", "tightrope"}) {
        CAPTURE(name);
        const std::string stem = source_path("tests/fixtures/v1/samples/levels/" + name);
        const Level level = load_level(stem + ".level.json").value().level;
        Settings settings = level.settings();
        // The level's own gravity cannot be carried, so a zone stands in for it. Where there is none, a faint one does.
        const bool has_gravity = settings.gravity != Vec2{};
        const GravityZone air{{90'000, 90'000}, has_gravity ? settings.gravity : Vec2{0, 1e-11}, has_gravity ? 0 : -1};
        Entities entities{{"carousel", Mover{.spin = 70, .ellipse = {900, 300}}}, child_of("carousel", {"air", air})};
        for (const Entity& entity : level.entities()) entities.push_back(child_of("carousel", entity));
        settings.gravity = {};
        settings.bounds.reset();

        const Replay replay = load_replay(stem + ".replay.json").value();
        const RunResult still = run_replay(CompiledLevel(level), replay);
        const RunResult carried = run_replay(CompiledLevel(Level(settings, entities)), replay);
        CHECK(carried.state.won);
        CHECK(carried.state.tick == still.state.tick);
    }
}
