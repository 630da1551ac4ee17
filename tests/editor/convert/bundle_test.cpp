#include "editor/convert/bundle.h"

#include "core/base/files.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level source_in(const Scratch& scratch) {
    scratch.write("source/hero.player.json", R"({"format": "apsis-player", "version": 1, "run_speed": 300})");
    scratch.write("source/art/set.sprites.json", R"({"format": "apsis-sprites", "version": 1, "sprites": {
        "used": {"image": "tile.png", "size": [9, 9], "height_lines": [[[0, 0], [9, 0]]]},
        "spare": {"image": "spare.png", "size": [9, 9], "height_lines": [[[0, 0], [9, 0]]]}}})");
    scratch.write("source/art/tile.png", std::string(5000, 'a'));
    scratch.write("source/art/spare.png", "b");
    scratch.write("source/other/TILE.png", "c");
    return load_level(
               scratch.write(
                   "source/one.level.json",
                   level_text(R"("player": {"base": "hero.player.json"}, "sprite_libraries": ["art/set.sprites.json"],
        "gravity": [0, 9], "properties": {"map": {"type": "file", "value": "other/TILE.png"}},
        "entities": [{"id": "s", "kind": "spawn", "position": [0, -20]}, {"id": "e", "kind": "goal"}, {"id": "g", "kind": "ground", "sprite": "used"}])")))
        ->level;
}

}  // namespace

TEST_CASE("a bundle stands alone, with each file that the level needs and no other") {
    const Scratch scratch;
    const Level source = source_in(scratch);
    REQUIRE(export_bundle(source, "one", scratch.path("out/")).has_value());
    files::remove(scratch.path("source"));
    const Level level = load_level(scratch.path("out"))->level;
    CHECK(check_level(level).empty());
    CHECK(level.settings().player.run_speed == 300);
    CHECK(level_hash(level) == level_hash(source));
    CHECK(scratch.read("out/assets/2-TILE.png") == "c");
    CHECK(files::list(scratch.path("out/assets"))->size() == 2);
}

TEST_CASE("exporting again replaces the last export, and keeps what others put there") {
    const Scratch scratch;
    REQUIRE(export_bundle(source_in(scratch), "one", scratch.path("out")).has_value());
    scratch.write("out/levels/mine.replay.json", "mine");
    REQUIRE(export_bundle(flat({spawn_at()}), "two", scratch.path("out")).has_value());
    CHECK(scratch.read("out/levels/mine.replay.json") == "mine");
    CHECK_FALSE(files::exists(scratch.path("out/levels/one.level.json")));
    CHECK_FALSE(files::exists(scratch.path("out/assets")));
}

TEST_CASE("a failed export leaves the last one whole, and no litter") {
    const Scratch scratch;
    const Level source = source_in(scratch);
    REQUIRE(export_bundle(flat({spawn_at()}), "old", scratch.path("out")).has_value());
    Result<> exported;
    {
        const FullDisk full(2000);
        exported = export_bundle(source, "one", scratch.path("out"));
    }
    CHECK(has(exported.error().message, "out/assets/tile.png"));
    CHECK(load_level(scratch.path("out"))->level.entities().size() == 1);
    CHECK(files::list(scratch.folder())->size() == 2);
}

TEST_CASE("a folder that is not a bundle, and a level with errors, are refused") {
    const Scratch scratch;
    CHECK(has(export_bundle(source_in(scratch), "one", scratch.path("source")).error().message, "not empty"));
    CHECK(has(export_bundle(Level(), "one", scratch.path("out")).error().message, "no spawn"));
    CHECK_FALSE(files::exists(scratch.path("out")));
}

TEST_CASE("exporting again writes only the files that differ") {
    const Scratch scratch;
    const Level source = source_in(scratch);
    const auto identity_of = [&](const std::string& name) { return platform::status_of(scratch.path(name)).identity; };
    REQUIRE(export_bundle(source, "one", scratch.path("out")).has_value());
    const platform::FileIdentity tile = identity_of("out/assets/tile.png");
    scratch.write("source/other/TILE.png", "d");
    REQUIRE(export_bundle(source, "one", scratch.path("out")).has_value());
    CHECK(identity_of("out/assets/tile.png").number == tile.number);
    CHECK(scratch.read("out/assets/tile.png") == std::string(5000, 'a'));
    CHECK(scratch.read("out/assets/2-TILE.png") == "d");
}
