#include <random>

#include "core/api/reload_watch.h"
#include "core/format/level_file.h"
#include "tests/support/archive.h"
#include "tests/support/prefabs.h"
#include "tests/support/sample_project.h"

using namespace apsis;
using namespace apsis::test;
using namespace std::chrono_literals;

namespace {

std::string yard_text(double door_x, const std::string& name = "") {
    Level level = flat({spawn_at(), floor_block(), {"star", Pickup{}, {40, -16}}, {"door", Door{}, {door_x, -48}}});
    Settings settings = level.settings();
    settings.name = name;
    level.set(settings);
    return write_level(level);
}

/// What a second's frames find. Each failure is an entry, and so is each reload.
Names news_of_frames(Simulation& run) {
    Names news;
    for (int frame = 0; frame < 60; ++frame) {
        const Loaded<Reloaded> reloaded = run.reload_if_changed();
        if (!reloaded) {
            news.push_back(reloaded.error);
        } else if (reloaded->level) {
            news.emplace_back(reloaded->pictures ? "level and pictures" : "level");
        }
    }
    return news;
}

/// A watch on the sample project's first level, with a clock of its own.
struct WatchedProject {
    explicit WatchedProject(bool has_stamps) {
        const Scratch scratch;
        archive.add_folder(write_sample_project(scratch), "");
        files->source = {has_stamps ? archive.reader() : archive.reader_without_stamps(), "levels/one.level.json"};
        REQUIRE(read_sound_level(*files).has_value());
        REQUIRE_FALSE(has_news_within(1));
    }

    bool has_news_within(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            now += 16'667us;
            if (watch.has_news(files, now)) return true;
        }
        return false;
    }

    Archive archive;
    std::shared_ptr<LevelFiles> files = std::make_shared<LevelFiles>();
    ReloadWatch watch;
    ReloadWatch::Clock::time_point now;
};

}  // namespace

TEST_CASE("a reload keeps the player and what the edit has left alone, and a copy keeps the old level") {
    const Scratch scratch;
    const std::string path = scratch.write("a.level.json", yard_text(300, "Old"));
    Simulation run = *Simulation::load(path);
    Pilot pilot({1280, 720}, 1);
    pilot.settle(run);
    for (int tick = 0; tick < 30; ++tick) run.step(right);
    const Simulation before = run;
    REQUIRE(run.pickups_left() == 0);
    CHECK(news_of_frames(run).empty());

    REQUIRE(files::write(path, yard_text(400, "New")).has_value());
    CHECK(news_of_frames(run) == Names{"level"});
    CHECK(run.entity(*run.find("door")).position.x == 400);
    CHECK(run.player().position == before.player().position);
    CHECK(run.player().velocity == before.player().velocity);
    CHECK(run.pickups_left() == 0);
    CHECK(before.name() == "Old");
    pilot.advance(run, 0.05);
    CHECK(run.tick() > before.tick());
    CHECK_FALSE(pilot.draw(run).parts.empty());

    REQUIRE(files::write(path, yard_text(400, "New")).has_value());
    CHECK_MESSAGE(news_of_frames(run).empty(), "The bytes are the same.");
    CHECK(run.reload()->level);
}

TEST_CASE("a broken level is reported once, leaves the run alone, and is taken when it is mended") {
    Archive archive;
    archive.put("a.level.json", yard_text(300));
    Simulation run = *Simulation::load_with(archive.reader(), "a.level.json");
    Simulation undisturbed = run;
    for (const std::string& broken : {std::string("{"), level_text(R"("entities": [])")}) {
        archive.put("a.level.json", broken);
        const Names news = news_of_frames(run);
        REQUIRE(news.size() == 1);
        CHECK(has(news[0], "a.level.json: "));
        CHECK_FALSE(run.reload());
        run.restart();
        CHECK(news_of_frames(run).empty());
    }
    run.step(right);
    undisturbed.step(right);
    CHECK(run.hash() == undisturbed.hash());
    archive.put("a.level.json", yard_text(300));
    CHECK(news_of_frames(run) == Names{"level"});
}

TEST_CASE("a level that names a missing file is taken when that comes") {
    Archive archive;
    archive.put("a.level.json", yard_text(300));
    Simulation run = *Simulation::load_with(archive.reader(), "a.level.json");
    archive.put("a.level.json",
                level_text(R"("player": {"base": "hero.player.json"}, "entities": [{"id": "s", "kind": "spawn"}])"));
    CHECK(has(news_of_frames(run).at(0), "hero.player.json"));
    archive.put("hero.player.json", file_text("player", R"("radius": 7)"));
    CHECK(news_of_frames(run) == Names{"level"});
    CHECK(run.player().radius == 7);
}

TEST_CASE("each shared file and each picture is watched, and only a picture calls for new textures") {
    const Scratch scratch;
    const std::string folder = write_sample_project(scratch);
    Simulation run = *Simulation::load(folder + "/levels/one.level.json");
    const auto news_of_changing = [&](const std::string& name) {
        const std::string path = folder + "/" + name;
        REQUIRE(files::write(path, files::read(path).value() + " ").has_value());
        return news_of_frames(run);
    };
    for (const char* name :
         {"hero.player.json", "art/ground.sprites.json", "game.types.json", "prefabs/grove.prefab.json"})
        CHECK(news_of_changing(name) == Names{"level"});
    for (const char* name : {"art/flat.png", "art/slime.png"})
        CHECK(news_of_changing(name) == Names{"level and pictures"});
    CHECK(news_of_changing("levels/two.level.json").empty());
}

TEST_CASE("a new text stands for the level's file from then on, unless it is refused") {
    Archive archive;
    archive.put("a.level.json", yard_text(300, "File"));
    Simulation run = *Simulation::load_with(archive.reader(), "a.level.json");
    CHECK_FALSE(run.reload_from_text("{"));
    CHECK(run.reload()->level);
    CHECK(run.name() == "File");
    CHECK(run.reload_from_text(yard_text(300, "Text"))->level);
    archive.put("a.level.json", yard_text(300, "Other"));
    CHECK(news_of_frames(run).empty());
    CHECK(run.reload()->level);
    CHECK(run.name() == "Text");
}

TEST_CASE("with stamps no file is read until one changes, and without them each is read twice a second") {
    WatchedProject stamped(true);
    stamped.archive.asked.clear();
    CHECK_FALSE(stamped.has_news_within(60));
    CHECK(stamped.archive.asked.empty());

    WatchedProject plain(false);
    plain.archive.asked.clear();
    CHECK_FALSE(plain.has_news_within(60));
    CHECK(plain.archive.asked.size() == 2 * plain.files->versions.size());
    for (const auto& [path, version] : plain.files->versions) {
        plain.archive.bytes.at(path) += " ";
        CHECK(plain.has_news_within(31));
    }
}

TEST_CASE("a file that is gone for a moment is no news, and one that stays gone is") {
    WatchedProject project(true);
    const std::string text = project.archive.bytes.at("levels/one.level.json");
    project.archive.erase("levels/one.level.json");
    CHECK_FALSE(project.has_news_within(6));
    project.archive.put("levels/one.level.json", text);
    CHECK_FALSE(project.has_news_within(60));
    project.archive.erase("levels/one.level.json");
    CHECK(project.has_news_within(15));
    CHECK_FALSE(project.has_news_within(60));
}

TEST_CASE("a bundle that is swapped at any moment of a reload loses no change, and gives no error") {
    constexpr int trials = 200;
    std::mt19937 random(7);
    Archive archive;
    int version = 0;
    int calls_until_swap = -1;
    int calls_of_gap = 0;
    const auto put_version = [&] {
        ++version;
        archive.put("hero.player.json", file_text("player", R"("radius": )" + std::to_string(4 + version % 8)));
        archive.put("a.level.json", level_text(R"("name": ")" + std::to_string(version) + R"(",
            "player": {"base": "hero.player.json"}, "entities": [{"id": "s", "kind": "spawn"}])"));
    };
    const auto pass_a_moment = [&] {
        if (calls_until_swap == 0) {
            archive.erase("a.level.json");
            archive.erase("hero.player.json");
        }
        if (calls_until_swap == -calls_of_gap) put_version();
        --calls_until_swap;
    };
    const FileReader plain = archive.reader();
    const FileReader swapping{[&](const std::string& path) {
                                  pass_a_moment();
                                  return plain.read(path);
                              },
                              [&](const std::string& path) {
                                  pass_a_moment();
                                  return plain.stamp(path);
                              }};
    put_version();
    Simulation run = *Simulation::load_with(swapping, "a.level.json");
    for (int trial = 0; trial < trials; ++trial) {
        put_version();
        calls_until_swap = static_cast<int>(random() % 16);
        calls_of_gap = static_cast<int>(random() % 10);
        CAPTURE(trial);
        for (const std::string& news : news_of_frames(run)) CHECK(news == "level");
        CHECK(run.name() == std::to_string(version));
        CHECK(run.player().radius == 4 + version % 8);
    }
}

TEST_CASE("a prefab that is spawned from an archive has its pictures, and is watched from then on") {
    const Scratch scratch;
    Archive archive;
    archive.add_folder(write_sample_project(scratch), "game");
    const auto put_rock = [&](const std::string& id) {
        archive.put("game/prefabs/rock.prefab.json",
                    prefab_text(R"({"id": ")" + id + R"(", "kind": "ground", "sprite": "flat"})",
                                R"("sprite_libraries": ["../art/ground.sprites.json"], )"));
    };
    const auto draws_rock = [](const Simulation& run) {
        return std::ranges::count(pictures_drawn_by(run), "game/art/flat.png", &Picture::path) > 0;
    };
    put_rock("old");
    Simulation run = *Simulation::load_with(archive.reader(), "game/levels/two.level.json");
    Simulation restored = run;
    CHECK_FALSE(draws_rock(run));
    const std::string id = *run.spawn_prefab("rock", {100, 0});
    CHECK(draws_rock(run));
    CHECK(news_of_frames(run).empty());
    REQUIRE(restored.restore(run.save()));
    CHECK(draws_rock(restored));

    put_rock("new");
    CHECK(news_of_frames(run) == Names{"level"});
    CHECK(run.find(id + "/new").has_value());
    CHECK(draws_rock(run));
    archive.put("game/prefabs/rock.prefab.json", "{");
    CHECK(has(news_of_frames(run).at(0), "rock.prefab.json"));
    put_rock("mended");
    CHECK(news_of_frames(run) == Names{"level"});
}
