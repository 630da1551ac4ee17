#include <random>
#include "core/level/art/level_art.h"
#include "core/level/art/skin_choice.h"
#include "core/level/kind_fields.h"
#include "editor/convert/maps/meaning/words.h"
#include "tests/editor/convert/drawn_maps.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string role_guessed(const ForeignGame& game, const std::string& name) {
    const ImportChoices choices = guess_choices(game);
    const auto found = std::ranges::find(choices.tiles, name, &TileChoice::name);
    return found == choices.tiles.end() ? "absent" : std::string(name_of(found->role));
}

std::string kind_of_object(const Level& level, int id) {
    return std::string(kind_key(*level.entities().find("object" + std::to_string(id))));
}

/// The same cells over a floor: as a layer with that name, and as tiles with that class or those properties.
std::vector<Level> said_three_ways(const std::string& word, const Names& rows) {
    const std::string things = drawn_objects(drawn_object(1, "player", 1));
    Names among_ground = rows;
    among_ground.back() = "11111111";
    const std::string ground = drawn_layer("Ground", among_ground) + things;
    return {drawn_import(drawn_floor() + drawn_layer(word, rows) + things).level,
            drawn_import(ground, R"(<tile id="1" type=")" + word + R"("/>)").level,
            drawn_import(ground, R"(<tile id="1">)" + drawn_properties({{word, "true"}}) + "</tile>").level};
}

double height_gained(const Level& level, const std::vector<HeldInput>& inputs) {
    std::vector<HeldInput> all{{20, {}}};
    all.insert(all.end(), inputs.begin(), inputs.end());
    const Run run(level, all);
    return run.at(20).y - run.end().y;
}

}  // namespace

TEST_CASE("names say what things are, by their last noun") {
    const std::vector<std::pair<std::string, Names>> named{
        {"spawn", {"Player", "hero", "PlayerStart", "spawn point", "StartDoor", "entrance", "player_1"}},
        {"goal",
         {"Exit", "End", "LevelEnd", "end_of_level", "exit door", "FinishLine", "flag", "NextLevel", "goal trigger"}},
        {"checkpoint", {"Check Point", "respawn", "checkpoint_flag"}},
        {"hazard", {"Spikes", "Player Death Zones", "killzone", "spike ball", "LavaBlock"}},
        {"pickup", {"coin_gold", "DoorKey", "exit key", "CoinSpawn"}},
        {"door", {"KeyDoor", "Vertical_Gate", "boss door"}},
        {"enemy", {"EnemySpawn", "slimes"}},
        {"platform", {"MovingPlatform", "elevator"}},
        {"one_way", {"one-way platform", "JumpThru", "semisolid"}},
        {"automatic",
         {"legend", "path_end", "ExitSign", "CameraStart", "FireStarter", "EnemyWall", "stone way", "WallText", ""}}};
    for (const auto& [kind, names] : named) {
        for (const std::string& name : names) CHECK_MESSAGE(kind_named(name).kind == kind, name);
    }
    CHECK(role_named("Background walls") == TileRole::art);
    CHECK(role_named("no collision") == TileRole::art);
    CHECK(role_named("stopFire") == TileRole::art);
    CHECK(role_named("decor collision") == TileRole::solid);
    CHECK(role_named("fg") == std::nullopt);
}

TEST_CASE("a name means the same in any case and compound") {
    const std::vector<std::pair<Names, std::string>> phrases{
        {{"player", "start"}, "spawn"},           {{"level", "exit"}, "goal"},   {{"end", "point"}, "goal"},
        {{"one", "way", "platforms"}, "one_way"}, {{"death", "zone"}, "hazard"}, {{"moving", "platform"}, "platform"}};
    std::mt19937 random(19);
    for (int trial = 0; trial < 300; ++trial) {
        const auto& [words, kind] = phrases[random() % phrases.size()];
        const std::string gap = Names{"", " ", "_", "-", "."}[random() % 5];
        const std::size_t capitals = std::array<std::size_t, 3>{0, 1, 99}[random() % 3];
        std::string name;
        for (std::string word : words) {
            for (std::size_t i = 0; i < std::min(capitals, word.size()); ++i)
                word[i] = static_cast<char>(word[i] - 'a' + 'A');
            name += (name.empty() ? "" : gap) + word;
        }
        if (random() % 2 == 0) name += std::to_string(random() % 100);
        CHECK_MESSAGE(kind_named(name).kind == kind, name);
    }
}

TEST_CASE("one-way, deadly, ladder, water and ice tiles play so, however the map says it") {
    for (const Level& level : said_three_ways("one_way", {"2222....", "........", "........"}))
        CHECK(height_gained(level, {{70, {.jump = true}}}) == doctest::Approx(64).epsilon(0.01));
    for (const Level& level : said_three_ways("Spikes", {"....2...", "........"}))
        CHECK(Run(level, {{40, right}}).ticks_of(EventType::died).size() == 1);
    for (const Level& level : said_three_ways("ladder", {".2......", ".2......", ".2......", ".2......", "........"}))
        CHECK(height_gained(level, {{150, {.climb = 1}}, {20, {}}}) == doctest::Approx(128).epsilon(0.01));
    for (const Level& level : said_three_ways("water", {"...2222.", "...22...", "........"})) {
        const std::vector<const Entity*> pools = level.entities().of(kinds_of<Water>);
        REQUIRE(pools.size() == 2);
        CHECK(pools[0]->as<Water>()->size == Vec2{64, 64});
        CHECK(pools[1]->as<Water>()->size == Vec2{64, 32});
    }
    for (const Level& level : said_three_ways("slippery", {"....2...", "........"})) {
        const std::vector<const Entity*> layers = level.entities().of(kinds_of<Tiles>);
        const auto is_ice = [](const TileFace& face) { return face.is_block() && face.surface.grip < 1; };
        CHECK(std::ranges::count_if(layers.back()->as<Tiles>()->map.faces(), is_ice) == 1);
    }
}

TEST_CASE("a ladder leads through a floor that it crosses or ends under, but not through a thick ceiling") {
    const std::string start = drawn_objects(drawn_object(1, "player", 1));
    const std::string ladder = ".2......";
    const std::string floor = "11111111";
    const std::string air = "........";
    const auto climbed = [&](const Names& ground, const Names& ladders) {
        const Level level = drawn_import(drawn_layer("Ground", ground) + drawn_layer("Ladders", ladders) + start).level;
        return height_gained(level, {{150, {.climb = 1}}, {20, {}}});
    };
    CHECK(climbed({floor, air, air, floor}, {ladder, ladder, air}) == doctest::Approx(96).epsilon(0.01));
    CHECK(climbed({floor, floor, air, air, floor}, Names(5, ladder)) == doctest::Approx(128).epsilon(0.01));
    CHECK(climbed({floor, floor, air, air, floor}, {ladder, ladder, air}) < 64);

    const std::string on_ledge =
        drawn_layer("One way", {floor, air, air, air}) + drawn_objects(drawn_object(1, "player", 1, 1));
    const Level level = drawn_import(drawn_floor() + drawn_layer("Ladders", {ladder, ladder, air}) + on_ledge).level;
    CHECK(height_gained(level, {{100, {.climb = -1}}}) == doctest::Approx(-96).epsilon(0.01));
}

TEST_CASE("a shape of ground is hidden only where pictures draw it, or the map hides it") {
    const std::string shapes =
        R"(<object id="3" x="0" y="160" width="256" height="32"/><object id="4" x="96" y="32" width="64" height="16"/>)";
    const Level level =
        drawn_import(drawn_floor("Background") + drawn_objects(shapes, "Collision") + drawn_ends()).level;
    CHECK(level.entities().find("object3")->as<Solid>()->unseen);
    CHECK_FALSE(level.entities().find("object4")->as<Solid>()->unseen);
    const std::string hidden = R"(<objectgroup name="Walls" visible="0">)" + shapes + "</objectgroup>";
    CHECK(drawn_import(drawn_floor() + hidden).level.entities().find("object4")->as<Solid>()->unseen);
}

TEST_CASE("tiles that are called coins or the player become those things, and wear their pictures") {
    const Level level = drawn_import(drawn_floor() + drawn_layer("Coins", {"..2.2...", "........"}) +
                                     drawn_layer("Start", {"1.......", "........"}))
                            .level;
    CHECK(level.entities().of(kinds_of<Tiles>).size() == 1);
    const std::vector<const Entity*> coins = level.entities().of(kinds_of<Pickup>);
    REQUIRE(coins.size() == 2);
    CHECK(coins[0]->position == Vec2{80, 144});
    CHECK(skin_of(*coins[0], level.settings()).skin->states.at("idle").region == Rect{{16, 0}, {16, 16}});
    CHECK(art_of(level.settings()).skins.at("player").scale == 2);
    CHECK_MESSAGE(Run(level, {{60, right}}).last().won, "With no exit, taking them all wins.");
}

TEST_CASE("where only some tiles say that they collide, the rest do not, and what is not used is named") {
    const std::string tiles =
        R"(<tile id="0">)" + drawn_properties({{"collides", "true"}, {"sound", "step"}}) + "</tile>";
    const std::string layers = drawn_layer("World", {"...2....", "11111111"}) + drawn_ends();
    const Imported imported = drawn_import(layers, tiles);
    CHECK(Run(imported.level, {{90, right}}).last().won);
    CHECK(all_lines(imported.dropped) == R"(The property "sound" of tiles in the layer "World")");
}

TEST_CASE("where names say nothing, what the start stands on is the ground") {
    const std::string full = drawn_layer("Tile Layer 1", Names(6, "22222222"));
    const ForeignGame game =
        drawn_game(full + drawn_floor("fg") + drawn_layer("Tile Layer 3", {"2.2.....", "........"}) + drawn_ends());
    CHECK(role_guessed(game, "Tile Layer 1") == "art");
    CHECK(role_guessed(game, "fg") == "solid");
    CHECK(role_guessed(game, "Tile Layer 3") == "art");

    const std::string slab = R"(<object id="5" x="0" y="160" width="256" height="32"/>)";
    CHECK(role_guessed(drawn_game(full + drawn_objects(slab, "Object Layer 1") + drawn_ends()), "Object Layer 1") ==
          "solid");
    const std::string on_bridge =
        drawn_layer("Bridge", {"2222....", "........", "........"}) + drawn_objects(drawn_object(1, "player", 0, 2));
    CHECK(role_guessed(drawn_game(drawn_floor() + on_bridge), "Bridge") == "solid");
}

TEST_CASE("lines and outlines are ground, whichever way they were drawn") {
    for (const std::string shape :
         {R"(<polyline points="0,160 128,160 256,128"/>)", R"(<polyline points="256,128 128,160 0,160"/>)",
          R"(<polygon points="-8,160 128,160 256,128 256,0 -8,0"/>)"}) {
        const std::string ends = drawn_objects(drawn_object(1, "player", 0) + drawn_object(2, "exit", 7, 3));
        for (const char* name : {"Collision", "OneWay"}) {
            if (shape.starts_with("<polygon") && name == std::string("OneWay")) continue;
            const Imported imported =
                drawn_import(drawn_objects(R"(<object id="3" x="0" y="0">)" + shape + "</object>", name) + ends);
            CHECK_MESSAGE(Run(imported.level, {{90, right}}).last().won, name, shape);
            CHECK(imported.warnings.empty());
        }
    }
}

TEST_CASE("a line that a slip of the mouse has left with no length is a marker") {
    const std::string dot = R"(<object id="3" x="9" y="9"><polyline points="0,0 0,0"/></object>)";
    CHECK(kind_of_object(drawn_import(drawn_floor() + drawn_objects(dot, "Walls") + drawn_ends()).level, 3) ==
          "marker");
}

TEST_CASE("a picture with a class keeps its collision, and one with only a name goes by that") {
    const std::string shaped =
        R"(<tile id="1"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile>)";
    const std::string things = R"(<object id="1" name="player" gid="1" x="0" y="160" width="32" height="32"/>
        <object id="2" name="flag" gid="1" x="224" y="160" width="32" height="32"/>
        <object id="3" type="Statue" gid="2" x="96" y="160" width="32" height="32"/>)";
    const Level level = drawn_import(drawn_floor() + drawn_objects(things), shaped).level;
    CHECK(kind_of_object(level, 1) == "spawn");
    CHECK(kind_of_object(level, 2) == "goal");
    CHECK(Run(level, {{90, right}}).end().x == doctest::Approx(86).epsilon(0.01));
}

TEST_CASE("the likeliest thing is the exit") {
    const auto imported_with = [](const std::string& objects) {
        return drawn_import(drawn_floor() + drawn_objects(drawn_object(1, "Start", 0) + objects)).level;
    };
    CHECK(kind_of_object(imported_with(drawn_object(2, "Door", 7)), 2) == "goal");
    CHECK(kind_of_object(imported_with(drawn_object(2, "Flag", 4) + drawn_object(3, "Exit", 7)), 2) == "marker");
    const Level with_way_in = imported_with(drawn_object(2, "Door", 0) + drawn_object(3, "Door", 7));
    CHECK(kind_of_object(with_way_in, 2) == "door");
    CHECK(kind_of_object(with_way_in, 3) == "goal");
}

TEST_CASE("a door opens by what shares its value, or else as the player comes near") {
    const std::string red = drawn_properties({{"needs", "RedCard"}});
    const std::string things = drawn_object(3, "Item", 1, 4, drawn_properties({{"sort", "redcard"}})) +
                               drawn_object(4, "Door", 3, 4, red) + drawn_object(5, "Door", 5);
    const Level level = drawn_import(drawn_floor() + drawn_ends() + drawn_objects(things)).level;
    CHECK(level.entities().find("wire-object4")->as<Wire>()->from == Names{"object3"});
    CHECK(level.entities().find("wire-object5")->as<Wire>()->from == Names{"near-object5"});
    CHECK(Run(level, {{150, right}}).last().won);
}

TEST_CASE("a moving platform takes its path from a line, a reference or its properties") {
    const auto path_with = [](const std::string& inside, const std::string& others) {
        const Level level = drawn_import(drawn_floor() + drawn_ends() +
                                         drawn_objects(drawn_object(3, "MovingPlatform", 2, 1, inside) + others))
                                .level;
        return level.entities().find("object3")->as<Platform>()->path;
    };
    const std::string line = R"(<object id="4" name="rail" x="80" y="48"><polyline points="0,0 64,0 64,32"/></object>)";
    const Points along{{64, 0}, {64, 32}};
    CHECK(path_with("", line) == along);
    CHECK(path_with(drawn_properties({{"path", "#4"}}), line) == along);
    CHECK(path_with(drawn_properties({{"follows", "rail"}}), line) == along);
    CHECK(path_with(drawn_properties({{"to", "#4"}}), R"(<object id="4" x="200" y="50"><point/></object>)") ==
          Points{{120, 0}});
    CHECK(path_with(drawn_properties({{"Move Y", "-40"}}), "") == Points{{0, -40}});
    CHECK(path_with(drawn_properties({{"min_x", "32"}, {"max_x", "192"}}), "") == Points{{96, 0}, {-32, 0}});
    const std::string coin = R"(<object id="4" type="coin" x="200" y="50"><point/></object>)";
    CHECK_MESSAGE(path_with(drawn_properties({{"carries", "#4"}}), coin).empty(), "A thing is no waypoint.");
    const std::string raft = R"(<object id="3" type="Raft" x="64" y="40" width="48" height="16">)" +
                             drawn_properties({{"route", "#4"}}) + "</object>";
    CHECK(kind_of_object(drawn_import(drawn_floor() + drawn_objects(raft + line)).level, 3) == "platform");
    CHECK(has(all_lines(drawn_import(drawn_floor() + drawn_objects(drawn_object(3, "Lift", 2))).dropped),
              "stands still"));
}

TEST_CASE("hidden text stays hidden, and keeps its words") {
    const Level level =
        drawn_import(
            drawn_floor() +
            R"(<objectgroup name="Notes" visible="0"><object id="3"><text>Later</text></object></objectgroup>)")
            .level;
    CHECK(kind_of_object(level, 3) == "marker");
    CHECK(text_property(level.entities().find("object3")->properties, "text") == "Later");
}

TEST_CASE("the player is no larger than the game's own") {
    const Level level =
        drawn_import(drawn_floor() +
                     drawn_objects(R"(<object id="1" type="player" x="0" y="144" width="16" height="16"/>)"))
            .level;
    CHECK(level.settings().player.height == 14);
    CHECK(level.settings().player.radius == 7);
}
