#include "core/level/art/level_art.h"
#include "core/level/art/tile_baking.h"
#include "core/level/geometry.h"
#include "core/scene/art/tile_stills.h"
#include "core/scene/stage.h"
#include "core/scene/tile_looks.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/tile_sets.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string cavern_sheet() {
    return source_path("samples/art/cavern/tiles.png");
}

Settings settings_with_art(Art art) {
    Settings settings;
    set_art(settings, {}, std::move(art));
    return settings;
}

Settings settings_with_ground() {
    return settings_with_art({.tile_sets = {{"ground", set_laid_out("godot", cavern_sheet())}}});
}

std::vector<Picture> tile_pictures_of(const Entity& layer, const Settings& settings, double seconds = 0) {
    std::vector<Picture> pictures;
    for (const Shape& shape : look_of(layer, settings, {.seconds = seconds})) {
        if (const auto* picture = std::get_if<Picture>(&shape)) pictures.push_back(*picture);
    }
    return pictures;
}

Entity layer_of_one_face(TileFace face) {
    return {"t", Tiles{.solid = true, .map = TileMap({std::move(face)}, {{}})}};
}

/// For each of many points, the regions and flips of the pictures over it, from the back.
std::vector<Points> pictures_over_points(const Entity& layer, const Settings& settings) {
    const std::vector<Picture> pictures = tile_pictures_of(layer, settings);
    std::vector<Points> stacks;
    for (int i = 0; i < 30 * 30; ++i) {
        const Vec2 point = Cell{i / 30, i % 30}.corner() * 15.3 - Vec2{40.1, 40.1};
        stacks.emplace_back();
        for (const Picture& picture : pictures) {
            if (picture.frame.contains(point))
                stacks.back().push_back(picture.region.min + Vec2{picture.flip_x ? 0.5 : 0, 0});
        }
    }
    return stacks;
}

}  // namespace

TEST_CASE("painted terrain is drawn from its set, and in its colour where the art lacks that") {
    const Entity layer{"t", painted_layer({"##"}), {100, 200}};
    const std::vector<Picture> pictures = tile_pictures_of(layer, settings_with_ground());
    REQUIRE(pictures.size() == 2);
    CHECK(pictures[0].path == cavern_sheet());
    CHECK(pictures[0].region == Box{{16, 48}, {32, 64}});
    CHECK(pictures[0].frame.bounds() == Box{{100, 200}, {132, 232}});
    CHECK(look_of(layer, settings_with_ground()).size() == 2);

    const Settings missing = settings_with_art({.tile_sets = {{"ground", set_laid_out("godot", "/no/such.png")}}});
    for (const Settings& settings : {Settings{}, missing}) {
        const Shapes shapes = look_of(layer, settings);
        REQUIRE(shapes.size() == 2);
        CHECK(std::get<RoundBox>(shapes[0]).color == parse_color(tile_set_face("ground", {}).color));
    }
}

TEST_CASE("a turned layer has the same tiles, turned") {
    const Entity upright{"t", painted_layer({"# ", "##"})};
    Entity leaning = upright;
    leaning.angle = 30;
    const std::vector<Picture> before = tile_pictures_of(upright, settings_with_ground());
    const std::vector<Picture> after = tile_pictures_of(leaning, settings_with_ground());
    REQUIRE(after.size() == 3);
    for (std::size_t i = 0; i < after.size(); ++i) {
        CHECK(after[i].region == before[i].region);
        CHECK(after[i].frame.pose.turn == leaning.pose().turn);
        CHECK_NEAR(length(after[i].frame.pose.position - leaning.pose().to_world(before[i].frame.pose.position)), 0,
                   1e-9);
    }
}

TEST_CASE("what a rule draws past its layer is found by a view that holds none of the layer") {
    TileSet set{.image = cavern_sheet(), .tile = {16, 16}, .rules = {{.pattern = {{{0, 3}}}, .choices = {{{{0, 0}}}}}}};
    Stage stage;
    stage.show(Level(settings_with_art({.tile_sets = {{"ground", set}}}), {{"t", painted_layer({"#"})}}));
    Scene scene;
    stage.draw(scene, Box::around({16, -80}, 4));
    REQUIRE(scene.parts.size() == 1);
    CHECK(scene.parts[0]->size() == 1);
}

TEST_CASE("a plain slope shows ground cut to its shape, and a conveyor keeps its marks") {
    const std::vector<Picture> slope = tile_pictures_of(
        layer_of_one_face({.color = "#808080", .collision = {{{1, 0}, {1, 1}, {0, 1}}}}), settings_with_ground());
    REQUIRE(slope.size() == 1);
    CHECK(*slope[0].outline == PointLists{{{32, 0}, {32, 32}, {0, 32}}});
    const Shapes belt =
        look_of(layer_of_one_face({.color = "#808080", .surface = {.conveyor = 50}}), settings_with_ground());
    CHECK(std::holds_alternative<Picture>(belt.front()));
    CHECK(belt.size() > 1);
}

TEST_CASE("from far away a terrain has its set's colour") {
    TileSet set = set_laid_out("godot", cavern_sheet());
    set.color = "#123456";
    const Entity layer = layer_of_one_face({.color = "#808080"});
    CHECK(far_colors_of_faces(*layer.as<Tiles>(), settings_with_art({.tile_sets = {{"ground", set}}}), {})[0] ==
          rgb(0x123456));
    CHECK(far_colors_of_faces(*layer.as<Tiles>(), {}, {})[0] == rgb(0x808080));
}

TEST_CASE("a tile, a set's tile and a whole sheet each play an animation") {
    const Animation one_tile{.image = cavern_sheet(), .region = Rect{{0, 0}, {16, 16}}, .count = 3, .rate = 1};
    const Animation sheets{.image = cavern_sheet(), .region = Rect{{0, 0}, {64, 64}}, .count = 3, .rate = 1};
    Art art{.animations = {{"tile", one_tile}, {"sheets", sheets}},
            .tile_sets = {{"ground", set_laid_out("edges", cavern_sheet())}}};
    const auto region_at = [&](const Entity& layer, double seconds) {
        return tile_pictures_of(layer, settings_with_art(art), seconds).at(0).region;
    };
    const auto moves = [&](const Entity& layer) {
        return has_moving_tiles(*layer.as<Tiles>(), settings_with_art(art), {});
    };
    const Entity animated = layer_of_one_face({.animation = "tile"});
    CHECK(region_at(animated, 2.5) == Box{{32, 0}, {48, 16}});
    CHECK(region_at(animated, 3.5) == Box{{0, 0}, {16, 16}});
    CHECK(moves(animated));

    const Entity ground = layer_of_one_face(tile_set_face("ground", {}));
    CHECK_FALSE(moves(ground));
    TileSet& set = art.tile_sets.at("ground");
    set.animation = "sheets";
    CHECK(region_at(ground, 1.5) == Box{{64, 48}, {80, 64}});
    CHECK(moves(ground));
    std::ranges::find(set.tiles, 0, &JoiningTile::joins)->animation = "tile";
    CHECK(region_at(ground, 1.5) == Box{{16, 0}, {32, 16}});
}

TEST_CASE("an Aseprite picture plays by itself as a tile, unless it is told not to") {
    const std::string torch = source_path("samples/art/cavern/torch.aseprite");
    const double second_frame = read_picture_facts(torch).value().frame_seconds.at(0) + 0.001;
    CHECK(tile_pictures_of(layer_of_one_face({.image = torch}), {}, second_frame).at(0).path == frame_path(torch, 1));
    CHECK(tile_pictures_of(layer_of_one_face({.image = torch, .animation = "none"}), {}, second_frame).at(0).path ==
          frame_path(torch, 0));
}

TEST_CASE("a baked layer collides and looks as it did, in any art") {
    std::mt19937 random(4);
    TileSets sets = busy_tile_sets(cavern_sheet());
    // Baked tiles are drawn cell by cell, so only those that lie on the grid keep their order exactly.
    sets.at("ground").rules[0].jitter = {};
    sets.at("rock") = set_laid_out("edges", cavern_sheet());
    for (const TileSets& tried : {sets, TileSets{{"ground", set_laid_out("corners", cavern_sheet())}}}) {
        const Settings settings = settings_with_art({.tile_sets = tried});
        Names rows = random_terrain_rows(random, 12);
        for (std::string& row : rows) std::ranges::replace(row, 'o', tried.contains("rock") ? 'o' : ' ');
        const Entity layer{"t", painted_layer(rows)};
        Entity baked = layer;
        const Tiles& tiles = *layer.as<Tiles>();
        baked.as<Tiles>()->map = with_chosen_tiles_baked(tiles.map, terrains_of(tiles, settings, {})).value();
        CHECK(polygon_rings(baked, settings) == polygon_rings(layer, settings));
        CHECK(pictures_over_points(baked, settings) == pictures_over_points(layer, settings));
        CHECK(pictures_over_points(baked, {}) == pictures_over_points(layer, settings));
    }
}

TEST_CASE("a baked tile that lies in its own cell keeps that cell's surface") {
    const TileSets sets{{"ice", set_laid_out("godot")}};
    const Tiles tiles{.solid = true, .map = TileMap({tile_set_face("ice", {})}, {{}})};
    const TileMap baked = with_chosen_tiles_baked(tiles.map, terrains_with(tiles, sets)).value();
    REQUIRE(baked.tiles().size() == 1);
    CHECK(baked.faces()[0].surface == tiles.map.faces()[0].surface);
    CHECK(baked.faces()[0].region == Rect{{0, 48}, {16, 16}});
    CHECK(baked.faces()[0].tile_set.empty());
}
