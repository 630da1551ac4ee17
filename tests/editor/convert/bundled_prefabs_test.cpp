#include "core/api/level_files.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/format/prefab_names.h"
#include "core/level/typing.h"
#include "editor/convert/bundle.h"
#include "tests/support/archive.h"
#include "tests/support/prefabs.h"
#include "tests/support/sample_project.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level with_prefab_spawned(Level level, const std::string& name, const files::Reader& reader) {
    level.put({"new", Instance{.prefab = prefab_named(name, level, reader).value()}, {64, 0}});
    return with_prefabs_read(level, reader);
}

Level level_with_spawn_in(const Scratch& scratch, const std::string& name) {
    return load_level(scratch.write(name, level_text(R"("entities": [{"id": "s", "kind": "spawn"}])")))->level;
}

}  // namespace

TEST_CASE("each look's bundle is drawn from a game's archive as from its folder, after that has been deleted") {
    const std::vector<files::Entry> looks = files::list(source_path("samples/art")).value();
    int drawn = 0;
    int aseprite_frames = 0;
    for (const files::Entry& look : looks) {
        const std::string art = source_path("samples/art/" + look.name + "/" + look.name + ".art.json");
        if (!files::is_file(art)) continue;
        const Scratch scratch;
        std::string text = files::read(source_path("samples/levels/heavy-lifting.level.json")).value();
        text.insert(text.find("\"entities\""), R"("art": {"base": ")" + art + "\"}, ");
        const Level level = read_level(text, source_path("samples/levels/a.level.json"))->level;
        REQUIRE(export_bundle(level, "one", scratch.path("assets/levels")).has_value());
        const std::vector<Picture> expected = pictures_drawn_by(*Simulation::load(scratch.path("assets/levels")));
        Archive archive;
        archive.add_folder(scratch.path("assets"), "assets");
        files::remove(scratch.path("assets"));

        const Simulation run = *Simulation::load_with(archive.reader(), "assets/levels");
        archive.asked.clear();
        const std::vector<Picture> pictures = pictures_drawn_by(run);
        CHECK(archive.asked.empty());
        REQUIRE(pictures.size() == expected.size());
        for (std::size_t i = 0; i < pictures.size(); ++i) {
            CHECK(scratch.path(pictures[i].path) == expected[i].path);
            CHECK(pictures[i].region == expected[i].region);
            CHECK(pictures[i].frame.half == expected[i].frame.half);
            CHECK(archive.bytes.contains(pictures[i].path));
            if (has(pictures[i].path, ".aseprite.frames/")) ++aseprite_frames;
        }
        ++drawn;
    }
    CHECK(drawn >= 2);
    CHECK(aseprite_frames > 0);
}

TEST_CASE("a bundle carries its project's prefabs, which spawn by the same names with all that they need") {
    const Scratch scratch;
    const std::string folder = write_sample_project(scratch);
    scratch.write("game/prefabs/gate.prefab.json", gate_text());
    scratch.write("game/prefabs/hall.prefab.json", hall_text());
    scratch.write(
        "game/prefabs/foes/nest.prefab.json",
        prefab_text(R"({"id": "rock", "kind": "ground", "sprite": "flat"},
                                 {"id": "slime", "kind": "marker", "type": "Slime"})",
                    R"("sprite_libraries": ["../../art/ground.sprites.json"], "types": "../../game.types.json", )"));
    const Level source = load_level(folder + "/levels/two.level.json")->level;
    std::map<std::string, Level> expected;
    for (const char* name : {"gate", "hall", "grove", "foes/nest"})
        expected[name] = with_prefab_spawned(source, name, {});
    REQUIRE(export_bundle(source, "two", scratch.path("out")).has_value());
    CHECK(load_manifest(scratch.path("out"))->prefabs.size() == expected.size());
    Archive archive;
    archive.add_folder(scratch.path("out"), "assets");
    files::remove(scratch.path("out"));

    auto read = std::make_shared<LevelFiles>(LevelFiles{{archive.reader(), "assets/levels/two.level.json"}});
    const Level bundled = read_sound_level(*read).value();
    for (const auto& [name, from_source] : expected) {
        const Level spawned = with_prefab_spawned(bundled, name, read->source.reader());
        for (const Entity& entity : from_source.entities()) {
            if (entity.is<Instance>()) continue;
            const Entity* same = spawned.entities().find(entity.id);
            REQUIRE_MESSAGE(same != nullptr, entity.id);
            CHECK(same->position == entity.position);
            if (!entity.is<Decor>()) CHECK(same->kind == entity.kind);
        }
    }
    const Level nest = with_prefab_spawned(bundled, "foes/nest", read->source.reader());
    CHECK(type_of(*nest.entities().find("new/slime"))->image == "assets/assets/slime.png");
    CHECK(nest.settings().find_sprite("flat")->image == "assets/assets/flat.png");
    const PicturesOnDisk pictures = pictures_among(with_files_of_prefabs(read, nest));
    CHECK(pictures.has("assets/assets/slime.png"));
    CHECK(pictures.has("assets/assets/flat.png"));
    CHECK(has(prefab_named("bat", bundled, read->source.reader()).error().message, "in the bundle"));
}

TEST_CASE("a bundled level keeps the types that it does not use, with their pictures and skins") {
    const Scratch scratch;
    const std::string folder = write_sample_project(scratch);
    scratch.write("game/game.types.json",
                  file_text("types", R"("types": [{"name": "Slime", "extends": "enemy", "image": "art/slime.png"}])"));
    const std::string path = scratch.write("game/levels/bare.level.json", level_text(R"("types": "../game.types.json",
        "art": {"skins": {"Slime": {"image": "../art/tree.png"}}}, "entities": [{"id": "s", "kind": "spawn"}])"));
    REQUIRE(export_bundle(load_level(path)->level, "bare", scratch.path("out")).has_value());
    files::remove(folder);
    std::string text = scratch.read("out/levels/bare.level.json");
    text.insert(text.find(R"({"id": "s")"), R"({"id": "m", "kind": "enemy", "type": "Slime"}, )");
    const Simulation run = *Simulation::from_text(text, scratch.path("out/levels/bare.level.json"));
    CHECK(files::is_file(std::string(run.types().at(0).image)));
    CHECK(pictures_drawn_by(run).at(0).path == scratch.path("out/assets/tree.png"));
    CHECK(files::is_file(scratch.path("out/assets/tree.png")));
}

TEST_CASE("a prefab that is broken, or whose name is taken, is warned of and stops no export") {
    const Scratch scratch;
    scratch.write("a/bat.prefab.json", gate_text());
    scratch.write("a/bad.prefab.json", "{");
    scratch.write("b/bat.prefab.json", gate_text());
    const std::array levels{BundledLevel{"a", level_with_spawn_in(scratch, "a/a.level.json")},
                            BundledLevel{"b", level_with_spawn_in(scratch, "b/b.level.json")}};
    const SpawnablePrefabs prefabs = spawnable_prefabs(levels);
    REQUIRE(prefabs.warnings.size() == 2);
    CHECK(has(prefabs.warnings[0], "\"bad\" is left out"));
    CHECK(has(prefabs.warnings[1], "as \"bat-2\""));
    REQUIRE(export_bundle(levels, prefabs, scratch.path("out")).has_value());
    CHECK(load_manifest(scratch.path("out"))->prefabs.at("bat-2") == "prefabs/bat-2.prefab.json");

    REQUIRE(export_bundle(level_with_spawn_in(scratch, "c/c.level.json"), "c", scratch.path("out")).has_value());
    CHECK_FALSE(has(scratch.read("out/bundle.json"), "prefabs"));
    CHECK_FALSE(files::exists(scratch.path("out/prefabs")));
}
