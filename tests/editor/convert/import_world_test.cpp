#include <random>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/level_list.h"
#include "core/format/project_file.h"
#include "core/level/settle.h"
#include "core/level/typing.h"
#include "editor/convert/maps/meaning/joining.h"
#include "editor/convert/maps/world/save_world.h"
#include "tests/editor/command.h"
#include "tests/editor/convert/drawn_maps.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// A folder of maps, and the world that it is imported as.
struct ImportedFolder : Scratch {
    std::string world = path("game.world.json");

    void draw(const std::string& name, const std::string& layers) const {
        write("maps/" + name + ".tmx", drawn_map(layers));
    }

    Called import(const Names& flags = {}) const {
        Names words{"import", path("maps"), "--out", world};
        words.insert(words.end(), flags.begin(), flags.end());
        Called called = apsis_command(words);
        REQUIRE_MESSAGE(called.status == 0, called.err);
        return called;
    }

    Level level(const std::string& name) const { return load_level(path(name + ".level.json")).value().level; }
    Names ids() const { return ids_of(load_world(world).value().levels); }

    void edit(const std::string& name, const std::function<void(Level&)>& change) const {
        const Level before = level(name);
        Level after = before;
        change(after);
        REQUIRE(save_level(settled(before, after), path(name + ".level.json")).has_value());
    }
};

/// How many levels some maps make that lie side by side.
std::size_t levels_side_by_side(const Names& maps, bool is_in_row = false) {
    ForeignGame game;
    for (const std::string& layers : maps) {
        ForeignMap map = drawn_game(layers).maps.front();
        map.place = {256.0 * static_cast<double>(game.maps.size()), 0};
        map.is_in_row = is_in_row;
        game.maps.push_back(std::move(map));
    }
    return levels_in(game, guess_choices(game)).size();
}

void move_entity(Level& level, const std::string& id, Vec2 position) {
    Entity entity = *level.entities().find(id);
    entity.position = position;
    level.put(entity);
}

}  // namespace

TEST_CASE("maps are rooms of one level where the player goes on from one into the next") {
    const std::string start = drawn_objects(drawn_object(1, "player", 2));
    const std::string walled =
        drawn_layer("Ground", {"11111111", "1......1", "1......1", "1......1", "1......1", "11111111"});
    const std::string with_doorways =
        drawn_layer("Ground", {"11111111", "1......1", "1......1", "1......1", "........", "11111111"});
    CHECK(levels_side_by_side({drawn_floor() + start, drawn_floor()}) == 1);
    CHECK(levels_side_by_side({drawn_floor() + start, drawn_floor() + start}) == 2);
    CHECK(levels_side_by_side({walled + start, walled + start}) == 2);
    CHECK(levels_side_by_side({walled + start, walled}) == 1);
    CHECK(levels_side_by_side({with_doorways + start, with_doorways + start}) == 1);
    CHECK(levels_side_by_side({with_doorways + drawn_ends(), with_doorways + drawn_ends()}) == 2);
    CHECK(levels_side_by_side({with_doorways + start, with_doorways + start}, true) == 2);
    CHECK(levels_side_by_side({drawn_floor() + start, drawn_floor()}, true) == 1);
    CHECK(levels_side_by_side({drawn_floor(), drawn_floor()}, true) == 2);
}

TEST_CASE("a folder of maps becomes a world whose levels play, share their files, and lead to each other") {
    const ImportedFolder folder;
    const std::string to_cave = drawn_object(2, "Exit", 7, 4, drawn_properties({{"to", "cave.tmx"}}));
    folder.draw("beach", drawn_floor() + drawn_objects(drawn_object(1, "player", 0) + to_cave));
    folder.draw("cave", drawn_floor() + drawn_ends());
    CHECK(has(folder.import().out, R"("levels": ["beach", "cave"])"));
    CHECK(apsis_command({"check", "--strict", folder.world}).status == 0);
    const Level beach = folder.level("beach");
    CHECK(Run(beach, {{90, right}}).last().won);
    CHECK(beach.settings().player_base.path == "game.player.json");
    const Entity& exit = *beach.entities().first_of(kinds_of<Goal>);
    CHECK(exit.as<Goal>()->next == "cave");
    CHECK(type_of(exit)->name == "Exit");
    CHECK(apsis_command({"fmt", "--check", folder.world}).status == 0);
}

TEST_CASE("LDtk's entities become types, with their points in their own frames") {
    const Scratch scratch;
    const std::string world = scratch.path("game.world.json");
    REQUIRE(apsis_command({"import", source_path("tests/fixtures/maps/project.ldtk"), "--out", world, "--rooms",
                           "together", "--scale", "2"})
                .status == 0);
    const Level level = load_level(scratch.path("project.level.json")).value().level;
    CHECK_FALSE(has_errors(check_level(level)));
    CHECK(type_of(*level.entities().find("gate-000000001"))->defaults.is<Door>());
}

TEST_CASE("a field with no name does not spoil the types file") {
    const Scratch scratch;
    ForeignGame game = drawn_game(drawn_floor() + drawn_ends());
    game.types.push_back({.id = "1", .example = {.type = "Chest"}, .fields = {{"a", ""}, {"b", "gold"}}});
    const ImportTarget target = import_target(scratch.path("game.world.json"), game.path).value();
    const Level level = build_world(game, guess_choices(game), target).value().levels.front().level;
    CHECK(level.settings().types->error == "");
    CHECK(level.settings().types->named("Chest")->fields.size() == 1);
}

TEST_CASE("templates become linked prefabs, and what an object changes is an override") {
    const ImportedFolder folder;
    const auto write_template = [&](int size) {
        folder.write("maps/gem.tx",
                     fmt::format(R"(<template><object type="gem" width="{0}" height="{0}">{1}</object></template>)",
                                 size, drawn_properties({{"worth", "5"}})));
    };
    write_template(16);
    const std::string gems =
        R"(<object id="3" template="gem.tx" x="64" y="140"/><object id="4" template="gem.tx" x="96" y="140">)" +
        drawn_properties({{"worth", "9"}}) + "</object>" +
        drawn_object(5, "door", 5, 4, drawn_properties({{"key", "#4"}}));
    folder.draw("cave", drawn_floor() + drawn_ends() + drawn_objects(gems));
    folder.import();
    const Level level = folder.level("maps");
    CHECK(level.entities().find("cave-object3")->as<Instance>()->overrides.empty());
    CHECK(level.entities().find("cave-object4")->as<Instance>()->overrides.size() == 1);
    CHECK(level.entities().find("cave-object3/object")->position == Vec2{72, 148});
    CHECK(std::get<double>(property_named(level.entities().find("cave-object4/object")->properties, "worth")->value) ==
          9);
    CHECK(level.entities().find("wire-cave-object5")->as<Wire>()->from == Names{"cave-object4/object"});
    CHECK(Run(level, {{150, right}}).last().won);

    write_template(24);
    folder.import();
    CHECK(folder.level("maps").entities().find("cave-object3/object")->as<Pickup>()->radius == 12);
}

TEST_CASE("importing again takes the source's changes, and keeps the choices and what was done here") {
    const ImportedFolder folder;
    folder.draw("a", drawn_floor() + drawn_ends() +
                         drawn_objects(drawn_object(3, "Chest", 3) + drawn_object(4, "Chest", 4), "More"));
    folder.draw("b", drawn_floor() + drawn_ends());
    folder.draw("c", drawn_floor() + drawn_ends());
    folder.import({"--kind", "chest=crate"});
    CHECK(has(folder.import().out, R"("written": [])"));
    folder.edit("a", [](Level& level) {
        level.put({"mine", Checkpoint{}, {50, 50}});
        move_entity(level, "a-object3", {100, 100});
    });
    folder.edit("c", [](Level& level) { level.put({"mine", Checkpoint{}}); });

    const std::string chests = drawn_object(3, "Chest", 5) + drawn_object(4, "Chest", 6) + drawn_object(5, "Chest", 2);
    folder.draw("a", drawn_layer("Ground", {"...1....", "11111111"}) + drawn_ends() + drawn_objects(chests, "More"));
    folder.draw("a2", drawn_floor() + drawn_ends());
    files::remove(folder.path("maps/b.tmx"));
    files::remove(folder.path("maps/c.tmx"));
    const Called again = apsis_command({"import", folder.world});
    REQUIRE_MESSAGE(again.status == 0, again.err);

    const Level level = folder.level("a");
    CHECK(level.entities().find("mine")->position == Vec2{50, 50});
    CHECK(level.entities().find("a-object3")->position == Vec2{100, 100});
    CHECK(has(again.err, "Your version is kept."));
    CHECK(level.entities().find("a-object4")->position == Vec2{208, 144});
    CHECK(level.entities().find("a-object5")->is<Crate>());
    CHECK(level.entities().first_of(kinds_of<Tiles>)->as<Tiles>()->map.tiles().size() == 9);
    CHECK(folder.ids() == Names{"a", "c", "a2"});
    CHECK(has(again.err, R"(no longer has the level "b", so it has left)"));
    CHECK(files::exists(folder.path("b.level.json")));
    CHECK(folder.import().err.empty());
    CHECK(folder.ids() == Names{"a", "c", "a2"});
}

TEST_CASE("whatever each side paints in its own cells, importing again has both") {
    std::mt19937 random(7);
    const ImportedFolder folder;
    Names rows(4, "........");
    rows.back() = "11111111";
    std::set<Cell> painted_here;
    for (int round = 0; round < 8; ++round) {
        rows[random() % 2][random() % 8] = ".12"[random() % 3];
        folder.draw("a", drawn_layer("Ground", rows) + drawn_ends());
        folder.import();
        const TileMap map = folder.level("maps").entities().first_of(kinds_of<Tiles>)->as<Tiles>()->map;
        std::size_t in_source = 0;
        for (const std::string& row : rows)
            in_source += row.size() - static_cast<std::size_t>(std::ranges::count(row, '.'));
        REQUIRE(map.tiles().size() == in_source + painted_here.size());

        const Cell cell{0, static_cast<int>(random() % 8)};
        painted_here.insert(cell);
        folder.edit("maps", [&](Level& level) {
            Entity entity = *level.entities().first_of(kinds_of<Tiles>);
            entity.as<Tiles>()->map =
                map.replaced(std::array{cell}, std::array{PlacedTile{cell, map.at({5, 0}).front().face}});
            level.put(entity);
        });
    }
}

TEST_CASE(
    "an import replaces no file that it did not write, and writes nothing if one cannot be merged or it is cancelled") {
    const ImportedFolder folder;
    folder.draw("a", drawn_floor() + drawn_ends());
    folder.draw("b", drawn_floor() + drawn_ends());
    folder.write("a.level.json", "mine");
    const ForeignGame game = read_game(folder.path("maps")).value();
    const ImportTarget target = import_target(folder.world, game.path).value();
    const ImportedWorld built = build_world(game, guess_choices(game), target).value();
    CHECK_THROWS_AS(save_world(built, {}, target, WorkProgress([](double share) { return share < 0.5; })).has_value(),
                    Cancelled);
    CHECK(files::list(folder.folder()).value().size() == 2);

    folder.import();
    CHECK(folder.read("a.level.json") == "mine");
    CHECK(folder.ids() == Names{"a-2", "b"});

    const std::string before = folder.read("a-2.level.json");
    folder.write("b.level.json", "{ broken");
    for (const char* name : {"a", "b"})
        folder.draw(name, drawn_layer("Ground", {"...1....", "11111111"}) + drawn_ends());
    CHECK(has(apsis_command({"import", folder.world}).err, "b.level.json"));
    CHECK(folder.read("a-2.level.json") == before);
}

TEST_CASE("a game can become a new project, which is imported again by its folder") {
    const ImportedFolder folder;
    folder.draw("a", drawn_floor() + drawn_ends());
    REQUIRE(
        apsis_command({"import", folder.path("maps/a.tmx"), "--out", folder.path("game/apsis.project.json")}).status ==
        0);
    const Project project = load_project(folder.path("game")).value();
    CHECK(project.world == "game.world.json");
    CHECK(project.tunings == Names{"a.player.json"});
    CHECK(apsis_command({"check", "--strict", folder.path("game")}).status == 0);
    folder.draw("a", drawn_floor() + drawn_ends() + drawn_objects(drawn_object(3, "coin", 3)));
    CHECK(has(apsis_command({"import", folder.path("game")}).out,
              R"("written": ["a.types.json", "levels/a.level.json"])"));
}

TEST_CASE("a frozen import of format 1 is imported again, with its choices") {
    const Scratch scratch;
    REQUIRE(files::copy(source_path("tests/fixtures/imported"), scratch.path("game")).has_value());
    std::string map = scratch.read("game/maps/cave.tmx");
    map.replace(map.find(R"(x="96")"), 6, R"(x="64")");
    scratch.write("game/maps/cave.tmx", map);
    const Called again = apsis_command({"import", scratch.path("game/game.world.json")});
    CHECK(again.err == "");
    const Level level = load_level(scratch.path("game/cave.level.json")).value().level;
    CHECK(level.entities().first_of(kinds_of<Pickup>)->position == Vec2{80, 80});
    CHECK(level.entities().size() == 5);
}

TEST_CASE("a world cannot have an import's copies written anywhere else than among copies") {
    const ImportedFolder folder;
    folder.draw("a", drawn_floor() + drawn_ends());
    folder.import();
    LevelList world = load_world(folder.world).value();
    world.imports.front().copies = ".imported/../maps";
    folder.write("game.world.json", write_world(world));
    CHECK(has(apsis_command({"import", folder.world}).err, "must lie in a folder called .imported"));
}

TEST_CASE("kept choices that have been mistyped are refused for their cause") {
    const ImportedFolder folder;
    folder.draw("a", drawn_floor() + drawn_ends());
    folder.import();
    std::string text = folder.read("game.world.json");
    text.replace(text.find(R"("solid")"), 7, R"("hard")");
    folder.write("game.world.json", text);
    CHECK(has(apsis_command({"import", folder.world}).err, R"(not the text "hard")"));
}
