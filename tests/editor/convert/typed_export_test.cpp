#include "apsis/apsis.h"
#include "core/analysis/replay.h"
#include "core/base/paths.h"
#include "editor/convert/bundle.h"
#include "editor/convert/maps/building/build_level.h"
#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/read_game.h"
#include "editor/convert/maps/trip/tiled_export.h"
#include "tests/support/check.h"
#include "tests/support/typed_cave.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level imported_typed_map(const std::string& text, const std::string& path) {
    const ForeignGame map = read_game(text, path).value();
    return build_level(map, guess_choices(map)).value().level;
}

}  // namespace

TEST_CASE("a bundle holds every value resolved, and the types with their pictures") {
    const Scratch scratch;
    const std::string bundle = scratch.path("bundle");
    const std::vector<BundledLevel> levels{{"cave", typed_cave()}};
    REQUIRE(export_bundle(levels, bundle).has_value());

    const Loaded<Simulation> cave = Simulation::load(bundle);
    REQUIRE(cave.error == "");
    CHECK(cave->types().back().image == files::absolute(bundle) + "/assets/slime.png");
    CHECK(cave->field("plain-chest", "note") == FieldItems{files::absolute(bundle) + "/assets/note.txt"});
    CHECK(level_hash(load_level(bundle).value().level) == level_hash(typed_cave()));

    // A game that reads the JSON for itself needs no types.
    const files::Reader nothing = [](const std::string&) -> Result<std::string> { return fail("It is not read."); };
    const Level alone =
        read_level(scratch.read("bundle/levels/cave.level.json"), "alone", level_format, nothing).value().level;
    CHECK(alone.entities().find("slime")->as<Enemy>()->speed == 30);
    CHECK(alone.entities().find("vault/guard")->as<Enemy>()->speed == 30);
    CHECK(items_of(alone, "plain-chest", "gold") == FieldItems{10.0});
    CHECK(items_of(alone, "vault/chest", "lock") == texts({"iron"}));
}

TEST_CASE("a changed default changes the level's hash") {
    const Scratch scratch;
    const std::string path = copy_typed_cave(scratch);
    std::string types = scratch.read("game.types.json");
    types.replace(types.find(R"("speed": 30)"), 11, R"("speed": 31)");
    scratch.write("game.types.json", types);
    CHECK(level_hash(load_level(path).value().level) != level_hash(typed_cave()));
}

TEST_CASE("a Tiled map has the values resolved, and what comes back follows its types again") {
    const Scratch scratch;
    const Level level = load_level(copy_typed_cave(scratch)).value().level;
    REQUIRE(export_tiled(level, scratch.path("cave.tmj")).has_value());
    std::string map = scratch.read("cave.tmj");
    CHECK(has(map, R"({"name": "sight", "type": "float", "value": 96})"));
    CHECK(has(map, R"({"name": "type", "type": "string", "value": "Slime"})"));

    const Level back = imported_typed_map(map, scratch.path("cave.tmj"));
    for (const std::string id : {"slime", "quick-slime", "plain-chest"})
        CHECK(write_entity(*back.entities().find(id)) == write_entity(*level.entities().find(id)));
    CHECK(items_of(back, "rich-chest", "guards") == texts({"slime", "quick-slime"}));

    const std::string route = R"([[32, 0], [96, -16]]}"})";
    map.replace(map.find(route), route.size(), R"([[8, 8]]}"})");
    CHECK(items_of(imported_typed_map(map, scratch.path("cave.tmj")), "quick-slime", "route") ==
          FieldItems{Vec2{8, 8}});
}
