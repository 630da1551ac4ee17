#include "core/format/level_file.h"
#include "core/format/prefab_names.h"
#include "tests/support/archive.h"
#include "tests/support/prefabs.h"
#include "tests/support/sample_project.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string hash_of_running_right(Simulation run) {
    for (int tick = 0; tick < 90; ++tick) run.step(right);
    return run.hash();
}

std::string standing_level_text(const std::string& settings = "") {
    return level_text(settings + R"("gravity": [0, 900], "entities": [{"id": "spawn", "kind": "spawn"}])");
}

Level with_spawned_instance(Level level, const std::string& id, const std::string& path, const files::Reader& reader) {
    level.put({id, Instance{.prefab = path}});
    return with_prefabs_read(level, reader);
}

}  // namespace

TEST_CASE("a project plays from a game's archive as from the disk, wherever in the archive it lies") {
    for (const std::string root : {"", "assets/my game", "/data"}) {
        CAPTURE(root);
        const Scratch scratch;
        const std::string folder = write_sample_project(scratch);
        const Simulation from_disk = *Simulation::load(folder + "/levels/one.level.json");
        const std::vector<Picture> expected = pictures_drawn_by(from_disk);
        Archive archive;
        archive.add_folder(folder, root);
        files::remove(folder);

        const Campaign campaign = *Campaign::open_with(archive.reader(), root);
        REQUIRE(campaign.levels.at(1).path == paths::join(root, "levels/one.level.json"));
        const Simulation run = *Simulation::load_with(archive.reader(), campaign.levels[1].path);
        CHECK(hash_of_running_right(run) == hash_of_running_right(from_disk));
        CHECK(std::get<std::string>(run.properties()[0].value) == paths::join(root, "sounds/cave.ogg"));
        CHECK(run.types().at(0).image == paths::join(root, "art/slime.png"));
        CHECK(std::ranges::count(archive.asked, paths::join(root, "sounds/cave.ogg")) == 0);
        CHECK(std::ranges::count(archive.asked, paths::join(root, "art/flat.png")) == 1);
        CHECK(InputTrack::load_with(archive.reader(), paths::join(root, "levels/one.replay.json"))->ticks() == 3);

        archive.asked.clear();
        const std::vector<Picture> pictures = pictures_drawn_by(run);
        CHECK(archive.asked.empty());
        REQUIRE(pictures.size() == expected.size());
        CHECK(pictures.size() >= 2);
        for (std::size_t i = 0; i < pictures.size(); ++i)
            CHECK(pictures[i].path == paths::join(root, paths::relative(expected[i].path, folder)));
    }
}

TEST_CASE("a game's reader is never helped out by the disk") {
    const std::string path = source_path("tests/fixtures/art/glade.level.json");
    Archive archive;
    CHECK(has(Simulation::load_with(archive.reader(), path).error, "not among the game's files"));
    CHECK(has(Campaign::open_with(archive.reader(), path).error, "not among the game's files"));
    CHECK(has(InputTrack::load_with(archive.reader(), path).error, "not among the game's files"));
    archive.add_folder(paths::parent(path), paths::parent(path));
    const std::size_t with_pictures = pictures_drawn_by(*Simulation::load_with(archive.reader(), path)).size();
    std::erase_if(archive.bytes, [](const auto& file) { return file.first.ends_with(".png"); });
    CHECK(pictures_drawn_by(*Simulation::load_with(archive.reader(), path)).size() < with_pictures);
}

TEST_CASE("what a game's reader cannot do is refused with the cause") {
    Archive archive;
    archive.put("game/apsis.project.json", file_text("project", ""));
    CHECK(has(Campaign::open_with(archive.reader(), "game").error, "names no world"));
    CHECK(has(Simulation::load_with(archive.reader(), "res://game").error, "no scheme"));
    const FileReader throwing{[](const std::string&) -> std::string { throw std::runtime_error("the zip is bad."); }};
    CHECK(has(Simulation::load_with(throwing, "a.level.json").error, "a.level.json: cannot be read: the zip is bad."));
}

TEST_CASE("a level, a campaign and a replay load from text") {
    const Scratch scratch;
    const std::string tuning = scratch.write("hero.player.json", file_text("player", R"("radius": 7)"));
    const std::string tuned = standing_level_text(R"("player": {"base": ")" + tuning + R"("}, )");
    CHECK(Simulation::from_text(standing_level_text())->entity_count() == 1);
    CHECK(has(Simulation::from_text("{").error, "level: "));
    CHECK(has(Simulation::from_text(level_text(R"("entities": [])")).error, "spawn"));
    CHECK(has(Simulation::from_text(tuned).error, "hero.player.json"));
    CHECK(Simulation::from_text(tuned, scratch.path("a.level.json"))->player().radius == 7);

    const std::string world = file_text("world", R"("levels": [{"id": "a", "path": "../a.level.json"}])");
    CHECK(Campaign::from_text(world, "assets/worlds/w.world.json")->levels.at(0).path == "assets/a.level.json");
    CHECK(has(Campaign::from_text(world, "w.txt").error, ".world.json"));
    CHECK(InputTrack::from_text(file_text("replay", R"("inputs": [{"ticks": 5, "move": 1}])"))->at(4).move == 1);
    CHECK(has(InputTrack::from_text("[").error, "replay: "));
}

TEST_CASE("a name means a prefab of the project's, then one beside the level, then one that it uses") {
    const Scratch scratch;
    scratch.write("game/apsis.project.json", file_text("project", R"("prefabs": ["kit", "more"])"));
    for (const std::string name : {"kit/bat", "more/bat", "more/foes/rat", "maps/bat", "maps/near", "far/used"})
        scratch.write("game/" + name + ".prefab.json", gate_text());
    const std::string path = scratch.write(
        "game/maps/a.level.json",
        level_text(R"("entities": [{"id": "i", "kind": "instance", "prefab": "../far/used.prefab.json"}])"));
    const Level level = load_level(path)->level;
    Archive archive;
    archive.add_folder(scratch.path("game"), "game");
    const files::Reader archived = files::Reader::of_archive(
        [&](const std::string& file) -> Result<std::string> {
            if (!archive.bytes.contains(file)) return fail("It is not there.");
            return archive.bytes.at(file);
        },
        "game/maps");
    const Level archived_level =
        read_level(files::read(path).value(), "game/maps/a.level.json", level_format, archived)->level;

    const std::map<std::string, std::string> meant{
        {"bat", "kit/bat"}, {"foes/rat", "more/foes/rat"}, {"near", "maps/near"}, {"used", "far/used"}};
    CHECK(named_prefabs(level).size() == meant.size());
    for (const auto& [name, stem] : meant) {
        const std::string file = "game/" + stem + ".prefab.json";
        CHECK(prefab_named(name, level, {}).value() == scratch.path(file));
        CHECK(named_prefabs(level).at(name) == scratch.path(file));
        CHECK(prefab_named(name, archived_level, archived).value() == file);
        CHECK(with_spawned_instance(archived_level, "new", file, archived).entities().find("new/door") != nullptr);
    }
    for (const std::string name : {"", "rat", "../far/used", "/bat", "foes/../bat"})
        CHECK(has(prefab_named(name, level, {}).error().message, "No prefab is named"));
}

TEST_CASE("only the prefabs that a level lacks are read for it") {
    const Scratch scratch;
    const std::string gate = scratch.write("gate.prefab.json", gate_text());
    const std::string hall = scratch.write("hall.prefab.json", hall_text());
    Names read;
    const files::Reader counting = [&](const std::string& path) {
        read.push_back(paths::file_name(path));
        return files::read(path);
    };
    Level level = with_spawned_instance(flat({spawn_at()}), "a", gate, counting);
    level = with_spawned_instance(level, "b", gate, counting);
    level = with_spawned_instance(level, "c", hall, counting);
    CHECK(read == Names{"gate.prefab.json", "hall.prefab.json"});
    for (const char* id : {"a/door", "b/door", "c/east/door"}) CHECK(level.entities().find(id) != nullptr);
}
