#include "core/analysis/move_figures.h"
#include "core/level/geometry.h"
#include "core/math/noise.h"
#include "tests/core/audit/advice/advice_helpers.h"
#include "tests/support/motion.h"
#include "tests/support/prefabs.h"
#include "tests/support/scratch.h"

namespace apsis::test::advised {
namespace {

const std::string lower_cliff = R"(Lower the ledge "cliff" by (\d+) px\.)";

/// Each row of the picture is a row of 32 px cells, and the last but one has its top at y = 0.
Entity tile_layer(const std::vector<std::string>& rows) {
    std::vector<PlacedTile> tiles;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < std::ssize(rows[row]); ++column) {
            const char mark = rows[row][column];
            if (mark != ' ') tiles.push_back({{row + 2 - static_cast<int>(rows.size()), column}, mark == '#' ? 0 : 1});
        }
    }
    const TileMap map({{.color = "#775533"}, {.color = "#33aa33"}}, tiles);
    return {"tiles", Tiles{.solid = true, .map = map}, {-64, 0}};
}

Level with_flat_sprite(const Level& level) {
    Settings settings = level.settings();
    settings.sprites["flat"] = {.size = {256, 200}, .height_lines = {{{0, 0}, {256, 0}}}};
    return Level::of(settings, level.entities());
}

}  // namespace

TEST_CASE("a cliff is lowered, or the jump raised, by little more than it must be, at any angle") {
    const double most = measure_moves({}, 1500).highest_ledge;
    Noise noise(17);
    for (const double angle : {0.0, 90.0, 127.0, 213.0}) {
        const double height = std::round(noise.between(115, 190));
        CAPTURE(angle);
        CAPTURE(height);
        const std::vector<Advice> all = advice_on(turned(flat(cliff(height)), angle));
        CHECK(all.size() <= 4);

        const Piece lower(all, lower_cliff);
        CHECK_NEAR(lower.number(), height - most, 4);
        CHECK(lower.advice.message == all.front().message);
        CHECK(lower.advice.changed == Names{"cliff", "goal"});
        const Vec2 goal = unrotated(lower.entity("goal").position, direction(angle));
        CHECK_NEAR(goal.y, -height - 24 + lower.number(), 0.02);

        const Piece higher(all, R"(Jump (\d+) px high, in place of 96\.)");
        CHECK_NEAR(higher.number(), height - (most - 96), 4);
        CHECK_NEAR(higher.advice.level.settings().player.jump.height, higher.number(), 0.5);
        CHECK(higher.advice.changed.empty());
    }
}

TEST_CASE("a gap is closed by little more than it must be, and the far side stays where it is") {
    const double most = measure_moves({}, 1500).widest_gap;
    Noise noise(5);
    for (const double angle : {0.0, 270.0, 33.0}) {
        const double width = std::round(most + noise.between(15, 70));
        CAPTURE(width);
        const std::vector<Advice> all = advice_on(turned(solving::gap_level(width), angle));
        const Piece close(all, R"(Close the gap before "far" by (\d+) px\.)");
        CHECK_NEAR(close.number(), width - most, 6);
        CHECK(close.advice.changed == Names{"far"});
        CHECK_NEAR(Box::of(close.entity("far").as<Solid>()->points).max.x, width + 600, 0.02);

        const Piece faster(all, R"(Run at (\d+) px/s, in place of 240\.)");
        CHECK_NEAR(measure_moves(faster.advice.level.settings().player, 1500).widest_gap, width, 8);
    }
}

TEST_CASE("a thin ledge is moved down whole, with what is on it and its children") {
    const Level level = flat(with(walls(-200, 900), {spawn_at(),
                                                     block("floor", -200, 0, 900, 64),
                                                     block("cliff", 400, -150, 900, -134),
                                                     goal_at({800, -174}),
                                                     {"star", Pickup{}, {600, -190}},
                                                     {"under", Pickup{}, {600, -16}},
                                                     child_of("cliff", {"lamp", Marker{}, {700, -400}})}));
    const Piece lower(advice_on(level), lower_cliff);
    CHECK(lower.advice.changed == Names{"cliff", "goal", "lamp", "star"});
    CHECK(lower.entity("cliff").position == Vec2{0, lower.number()});
    CHECK(lower.entity("lamp").position == Vec2{700, -400 + lower.number()});
}

TEST_CASE("in a cave that is one hole in one solid, only the ledge's own points move") {
    const Points cave{{-200, -500}, {900, -500}, {900, -150}, {600, -150},
                      {410, -150},  {400, -140}, {400, 0},    {-200, 0}};
    const Entity rock{"cliff",
                      Solid{.points = {{-300, -600}, {1000, -600}, {1000, 100}, {-300, 100}}, .holes = {cave}}};
    const Piece lower(advice_on(flat({spawn_at(), rock, goal_at({800, -174})})), lower_cliff);
    const Points& hole = lower.entity("cliff").as<Solid>()->holes.front();
    CHECK(hole[2].y == -150 + lower.number());
    CHECK(hole[4].y == -150 + lower.number());
    CHECK(hole[6] == cave[6]);
    CHECK(hole[1] == cave[1]);
}

TEST_CASE("two cliffs are mended by one jump, or by lowering both") {
    const Level level =
        flat(with(walls(-200, 1200), {spawn_at(), block("floor", -200, 0, 400, 64), block("first", 400, -125, 800, 64),
                                      block("second", 800, -275, 1200, 64), goal_at({1100, -299})}));
    const double most = measure_moves({}, 1500).highest_ledge;
    const std::vector<Advice> all = advice_on(level);
    const Piece both(all, R"(Lower the ledge "first" by (\d+) px, and lower the ledge "second" by (\d+) px\.)");
    CHECK_NEAR(both.numbers[0], 125 - most, 4);
    CHECK_NEAR(both.numbers[1], 275 - 2 * most, 8);
    CHECK_NEAR(Piece(all, R"(Jump (\d+) px high.*)").number(), 150 - (most - 96), 4);
}

TEST_CASE("a ledge that leads nowhere is not what is mended") {
    const Level level = flat(with(cliff(160), {block("shelf", -200, -120, -100, -104)}));
    const std::vector<Advice> all = advice_on(level);
    CHECK(Piece(all, lower_cliff).advice.changed == Names{"cliff", "goal"});
}

TEST_CASE("a passage that is too low is raised to the player's height, and a wall is opened") {
    for (const double passage : {24.0, 0.0}) {
        CAPTURE(passage);
        const Level level = flat(with(solving::hall(200), {block("beam", 300, -200, 400, -passage)}));
        const Piece raise(advice_on(level), R"(Raise the underside of "beam" by (\d+) px\.)");
        CHECK_NEAR(raise.number(), 32 - passage, 2);
        CHECK(Box::of(raise.entity("beam").as<Solid>()->points).min.y == -200);
    }
}

TEST_CASE("tiles are moved by whole cells, and keep their top faces") {
    SUBCASE("a cliff") {
        const Entity layer =
            tile_layer({"#         =======", "#         #######", "#         #######", "#         #######",
                        "#         #######", "#=========#######", "#################"});
        const Level level = flat({spawn_at(), layer, goal_at({420, -184})});
        const Piece lower(advice_on(level), R"(Lower the ledge "tiles" at .* by 2 tiles \(64 px\)\.)");
        const TileMap& map = lower.entity("tiles").as<Tiles>()->map;
        CHECK(map.at({-4, 16}).empty());
        CHECK(map.at({-3, 16}).front().face == 1);
        CHECK(map.tiles().size() == layer.as<Tiles>()->map.tiles().size() - 14);
        CHECK(lower.entity("goal").position == Vec2{420, -120});
    }
    SUBCASE("a gap") {
        const Entity layer = tile_layer({"========        ======", "########        ######"});
        const Level level = turned(flat({spawn_at(), layer, goal_at({580, -24})}), 90);
        const Piece close(advice_on(level), R"(Close the gap before "tiles" at .* by (\d) tiles? .*)");
        const double too_wide = 256 - measure_moves({}, 1500).widest_gap;
        CHECK(close.number() == std::ceil(too_wide / 32));
        CHECK(close.entity("tiles").as<Tiles>()->map.at({0, 15}).front().face == 1);
        CHECK(close.entity("tiles").as<Tiles>()->map.at({1, 15}).front().face == 0);
    }
    SUBCASE("a wall") {
        const Entity layer = tile_layer({"##############", "#      ##    #", "#      ##    #", "#      ##    #",
                                         "##############", "##############"});
        const Piece raise(advice_on(flat({spawn_at(), layer, goal_at({320, -24})})),
                          R"(Raise the underside of "tiles" .*)");
        CHECK(raise.entity("tiles").as<Tiles>()->map.at({-1, 8}).empty());
        CHECK(raise.entity("tiles").as<Tiles>()->map.at({-3, 8}).size() == 1);
    }
}

TEST_CASE("height-line ground is moved down, or stretched toward a gap") {
    const auto level_with_block_at = [](Vec2 corner) {
        return with_flat_sprite(flat({spawn_at({-200, -17}),
                                      {"near", Ground{"flat"}, {-256, 0}},
                                      {"cliff", Ground{"flat"}, corner},
                                      goal_at(corner + Vec2{200, -24})}));
    };
    const Piece lower(advice_on(level_with_block_at({0, -140})), lower_cliff);
    CHECK(lower.entity("cliff").position == Vec2{0, -140 + lower.number()});

    const Piece close(advice_on(level_with_block_at({270, 0})), R"(Close the gap before "cliff" by (\d+) px\.)");
    const Box bounds = bounds_of(close.entity("cliff"), close.advice.level.settings());
    CHECK_NEAR(bounds.min.x, 270 - close.number(), 0.02);
    CHECK_NEAR(bounds.max.x, 270 + 256, 0.02);
}

TEST_CASE("a step within one block of height-line ground is flattened, and its foot stays") {
    Settings settings{.gravity = down};
    settings.sprites["step"] = {.size = {600, 200}, .height_lines = {{{0, 140}, {300, 140}, {300, 0}, {600, 0}}}};
    const Level level(settings, {spawn_at(), {"cliff", Ground{"step"}, {-100, -140}}, goal_at({400, -164})});
    const Piece lower(advice_on(level), lower_cliff);
    CHECK_NEAR(lower.number(), 140 - measure_moves({}, 1500).highest_ledge, 4);
    CHECK_NEAR(lower.entity("goal").position.y, -164 + lower.number(), 0.5);
    CHECK_NEAR(lower.entity("start").position.y, spawn_at().position.y, 0.5);
}

TEST_CASE("a name that several things have is followed by the id") {
    Entities entities = cliff(130);
    for (Entity& entity : entities) entity.name = "Rock";
    CHECK(Piece(advice_on(flat(entities)), R"(Lower the ledge "Rock" \(cliff\) by \d+ px\.)").advice.changed.size() ==
          2);
}

TEST_CASE("a prefab's part is changed by an override") {
    const Scratch scratch;
    scratch.write("step.prefab.json", prefab_text(R"(
        {"id": "cliff", "kind": "solid", "points": [[-250, -100], [0, -100], [0, 32], [-250, 32]]},
        {"id": "goal", "kind": "goal", "position": [-200, -124]})"));
    const std::string path = scratch.write("a.level.json", level_text(R"("gravity": [0, 1500], "entities": [
        {"id": "start", "kind": "spawn", "position": [0, -17]},
        {"id": "floor", "kind": "solid", "points": [[-200, 0], [400, 0], [400, 64], [-200, 64]]},
        {"id": "step", "kind": "instance", "prefab": "step.prefab.json", "position": [400, 0], "flipped": true,
         "scale": 1.5}])"));
    const Piece lower(advice_on(load_level(path)->level), R"(Lower the ledge "step/cliff" by (\d+) px\.)");
    CHECK_NEAR(lower.number(), 150 - measure_moves({}, 1500).highest_ledge, 4);
    CHECK(lower.entity("step").as<Instance>()->overrides.size() == 2);
}

TEST_CASE("a cliff that is carried is lowered as it lies at rest") {
    Entities entities{{"ship", Mover{.path = {{300, 0}}, .speed = 60}}};
    for (const Entity& entity : cliff(140)) entities.push_back(child_of("ship", entity));
    const Piece lower(advice_on(flat(entities)), lower_cliff);
    CHECK_NEAR(lower.number(), 140 - measure_moves({}, 1500).highest_ledge, 4);
    CHECK(lower.advice.changed == Names{"cliff", "goal"});
}

TEST_CASE("a pit that holds a needed pickup is given a way out") {
    const Level level = flat(with(walls(-200, 900), {spawn_at(),
                                                     block("near", -200, 0, 400, 300),
                                                     block("bottom", 400, 140, 520, 300),
                                                     block("cliff", 520, 0, 900, 300),
                                                     {"star", Pickup{}, {460, 124}},
                                                     goal_at({800, -24}, true)}));
    CHECK_NEAR(Piece(advice_on(level), lower_cliff).number(), 140 - measure_moves({}, 1500).highest_ledge, 4);
}

TEST_CASE("spikes that are too wide to jump are shortened") {
    const Level level = flat(with(solving::hall(300), {{"spikes", Hazard{{260, 16}}, {400, -8}}}));
    const Piece shorten(advice_on(level), R"(Shorten the hazard "spikes" by (\d+) px\.)");
    CHECK(shorten.entity("spikes").as<Hazard>()->size.x == 260 - shorten.number());
    CHECK(260 - shorten.number() > 130);
}

}  // namespace apsis::test::advised
