#include <random>
#include "core/level/art/art_names.h"
#include "core/math/polygon.h"
#include "tests/editor/convert/tiled_maps.h"
#include "tests/support/aseprite_bytes.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// In px.
Box drawn_box_of(const ForeignLayer& layer, const PlacedTile& tile) {
    const Box box = box_in_cells(tile, layer.faces[tile.face]);
    return {layer.corner + scaled(box.min, layer.cell), layer.corner + scaled(box.max, layer.cell)};
}

Box drawn_box_of(const ForeignLayer& layer) {
    Box all;
    for (const PlacedTile& tile : layer.tiles) all.add(drawn_box_of(layer, tile));
    return all;
}

/// Tile 1 with its axes swapped.
const std::string swapped_first_gid = "536870913";

}  // namespace

TEST_CASE("Tiled's tints multiply through groups, and opacity comes from tints, objects and hidden layers") {
    const Scratch scratch;
    scratch.write("faint.tx", R"(<template><object opacity="0.5" visible="0"/></template>)");
    const ForeignGame game = tiled::game_at(scratch.write(
        "a.tmx",
        tiled::tmx(
            tiled::tileset() + R"(<group tintcolor="#ffff80">)" + tiled::cells("1,0,0,0", R"(tintcolor="#3300ff80")") +
            "</group>" +
            tiled::objects(
                R"(<object gid="1" opacity="0.25"/><object template="faint.tx"/><object template="faint.tx" visible="1"/>)") +
            R"(<group visible="0">)" + tiled::objects("<object><text>Note</text></object>") + "</group>")));
    const std::vector<ForeignLayer>& layers = game.maps[0].layers;
    CHECK(layers[0].tint == "#00ff40");
    CHECK(layers[0].opacity == 0.2);
    CHECK(layers[1].objects[0].opacity == 0.25);
    CHECK(layers[1].objects[1].opacity == 0);
    CHECK(layers[1].objects[2].opacity == 0.5);
    CHECK(layers[2].opacity == 0);
}

TEST_CASE("a picture counts at its true size, and at the size that Tiled stored only where it is missing") {
    const Scratch scratch;
    const std::string map = scratch.write(
        "a.tmx",
        tiled::tmx(
            tiled::tileset("", R"(columns="4" tilecount="16")") +
            R"(<tileset firstgid="20"><tile id="0"><image source="sheet.png" width="16" height="16"/></tile></tileset>)" +
            tiled::cells("5,20,0,0") + R"(<imagelayer><image source="sheet.png" width="1" height="1"/></imagelayer>)"));
    CHECK(tiled::game_at(map).maps[0].layers[0].faces[0].region == Rect{{0, 16}, {16, 16}});
    tiled::write_picture(scratch, "sheet.png", 80, 32);
    const ForeignGame game = tiled::game_at(map);
    const std::vector<ForeignLayer>& layers = game.maps[0].layers;
    CHECK(layers[0].faces[0].region == Rect{{64, 0}, {16, 16}});
    CHECK(layers[0].faces[1].size == Vec2{5, 2});
    CHECK(layers[1].objects[0].size == Vec2{80, 32});
    CHECK(layers[1].is_scenery);
    tiled::write_picture(scratch, "sheet.png", 32, 32);
    CHECK(has(tiled::losses(tiled::game_at(map)), "past the end of the sheet"));
}

TEST_CASE("a turned tile in oblong cells lies as Tiled draws it") {
    const Scratch scratch;
    const ForeignGame game = tiled::game_at(scratch.write(
        "a.tmx",
        tiled::tmx(R"(<tileset firstgid="1" tilewidth="32" tileheight="16"><image source="sheet.png"/></tileset>)" +
                       tiled::cells("1,0,0," + swapped_first_gid),
                   R"(tilewidth="32")")));
    const ForeignLayer& layer = game.maps[0].layers[0];
    CHECK(drawn_box_of(layer, layer.tiles[0]) == Box{{0, 0}, {32, 16}});
    CHECK(drawn_box_of(layer, layer.tiles[1]) == Box{{32, 0}, {48, 32}});

    const std::string square =
        scratch.write("b.tmx", tiled::tmx(tiled::tileset() + tiled::cells("1,0,0," + swapped_first_gid)));
    CHECK(tiled::game_at(square).maps[0].layers[0].faces.size() == 1);
}

TEST_CASE("a tile that keeps its shape lies in the middle of its object or its cell, with its offset scaled") {
    const Scratch scratch;
    const ForeignGame game = tiled::game_at(scratch.write(
        "a.tmx",
        tiled::tmx(
            tiled::tileset(R"(<tileoffset x="2" y="0"/>)", R"(fillmode="preserve-aspect-fit" tilerendersize="grid")") +
                tiled::cells("1,0,0,0") + tiled::objects(R"(<object gid="1" x="100" y="100" width="96" height="32"/>)"),
            R"(tilewidth="64" tileheight="32")")));
    CHECK(drawn_box_of(game.maps[0].layers[0]) == Box{{20, 0}, {52, 32}});
    CHECK(game.maps[0].layers[1].objects[0].box().bounds() == Box{{136, 68}, {168, 100}});
    CHECK(tiled::losses(game) == "");
}

TEST_CASE("Tiled's animated tiles play in layers and as objects, under names that tell tilesets apart") {
    const Scratch scratch;
    const auto animated = [](const std::string& last_duration) {
        return tiled::tmx(
            tiled::tileset(R"(<tile id="1"><animation><frame tileid="1" duration="250"/><frame tileid="4" duration=")" +
                           last_duration + R"("/></animation></tile>)") +
            tiled::cells("2,1,0,0") + tiled::objects(R"(<object gid="2"/>)"));
    };
    scratch.write("a.tmx", animated("100"));
    scratch.write("b.tmx", animated("100"));
    scratch.write("c.tmx", animated("0"));
    const ForeignGame game = tiled::game_at(scratch.folder());
    CHECK(game.art.animations.size() == 2);
    CHECK(game.art.animations.at("cave 1") ==
          Animation{.image = scratch.path("sheet.png"),
                    .frames = {{.region = Rect{{16, 0}, {16, 16}}, .seconds = 0.25},
                               {.region = Rect{{0, 16}, {16, 16}}, .seconds = 0.1}}});
    CHECK(game.maps[1].layers[0].faces[0].animation == "cave 1");
    CHECK(game.maps[1].layers[0].faces[1].animation == "");
    CHECK(game.maps[1].layers[1].objects[0].face.animation == "cave 1");
    CHECK(game.art.animations.at(game.maps[2].layers[0].faces[0].animation).repeat == Repeat::once);
}

TEST_CASE("an Aseprite file is a tileset's picture, and stands still as it does in Tiled") {
    const Scratch scratch;
    scratch.write("sheet.aseprite", ase::flashing(32, {rgb(0xff0000), rgb(0x00ff00)}));
    const ForeignGame game = tiled::game_at(scratch.write(
        "a.tmx",
        tiled::tmx(
            R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.aseprite"/></tileset>)" +
            tiled::cells("4,0,0,0"))));
    CHECK(game.maps[0].layers[0].faces[0].region == Rect{{16, 16}, {16, 16}});
    CHECK(game.maps[0].layers[0].faces[0].animation == no_art);
}

TEST_CASE("a repeating image layer covers its map once over, in step with where it was placed") {
    const Scratch scratch;
    std::mt19937 random(3);
    for (int round = 0; round < 40; ++round) {
        const Cell size{static_cast<int>(3 + random() % 50), static_cast<int>(3 + random() % 50)};
        const Cell offset{static_cast<int>(random() % 400) - 200, static_cast<int>(random() % 400) - 200};
        const bool repeats_down = round % 2 == 0;
        tiled::write_picture(scratch, "sky.png", size.column, size.row);
        const ForeignGame game = tiled::game_at(scratch.write(
            "a.tmx", tiled::tmx(R"(<imagelayer repeatx="1" repeaty=")" + std::to_string(repeats_down ? 1 : 0) +
                                    R"(" offsetx=")" + std::to_string(offset.column) + R"(" offsety=")" +
                                    std::to_string(offset.row) + R"("><image source="sky.png"/></imagelayer>)",
                                R"(width="6" height="4")")));
        const ForeignLayer& layer = game.maps[0].layers[0];
        double area = 0;
        for (const PlacedTile& tile : layer.tiles) {
            const Box box = drawn_box_of(layer, tile);
            const Rect region = layer.faces[tile.face].region.value_or(Rect{});
            area += box.size().x * box.size().y;
            CHECK(distance(box.size(), region.size) < 1e-6);
            const Vec2 from_first = box.min - region.corner - offset.corner();
            CHECK(std::abs(std::remainder(from_first.x, size.column)) < 1e-6);
            CHECK(std::abs(std::remainder(from_first.y, size.row)) < 1e-6);
        }
        CHECK(area == doctest::Approx(96 * (repeats_down ? 64 : size.row)));
        CHECK(distance(drawn_box_of(layer).min, Vec2{0, repeats_down ? 0.0 : offset.row}) < 1e-6);
        CHECK(game.tiles == 0);
    }
}

TEST_CASE("a repeating layer with parallax reaches past every view, and one too fine to repeat is reported") {
    const Scratch scratch;
    tiled::write_picture(scratch, "sky.png", 256, 256);
    const std::string map = scratch.write(
        "a.tmx",
        tiled::tmx(
            R"(<imagelayer name="Sky" repeatx="1" repeaty="1" parallaxx="2" parallaxy="0"><image source="sky.png"/></imagelayer>)",
            R"(width="100" height="100" parallaxoriginx="400")"));
    const Box covered = drawn_box_of(tiled::game_at(map).maps[0].layers[0]);
    CHECK(covered.contains({-400 - 960, -540}));
    CHECK(covered.contains({2800 + 960, 540}));
    tiled::write_picture(scratch, "sky.png", 1, 1);
    const ForeignGame fine = tiled::game_at(map);
    CHECK(fine.maps[0].layers[0].objects.size() == 1);
    CHECK(has(tiled::losses(fine), "The repeating of the layer \"Sky\""));
}

TEST_CASE("a capsule keeps its straight sides, and a closed line on a tile collides") {
    const Scratch scratch;
    const ForeignGame game = tiled::game_at(scratch.write(
        "a.tmx",
        tiled::tmx(
            tiled::tileset(
                R"(<tile id="0"><objectgroup><object><polyline points="0,16 16,0 16,16 0,16"/></object></objectgroup></tile>)") +
            tiled::cells("1,0,0,0") +
            tiled::objects(
                R"(<object width="100" height="20"><capsule/></object><object width="20" height="100"><capsule/></object>)"))));
    CHECK(game.maps[0].layers[0].faces[0].collision.at(0).size() == 3);
    for (const ForeignObject& capsule : game.maps[0].layers[1].objects) {
        CHECK(distance(capsule.box().bounds().size(), capsule.size) < 1e-9);
        CHECK(signed_area(capsule.rings().at(0)) == doctest::Approx(1600 + 314).epsilon(0.01));
    }
}

TEST_CASE("a missing tileset stops a map only if a tile of it is placed") {
    const Scratch scratch;
    const std::string sets = tiled::tileset() + R"(<tileset firstgid="50" source="gone.tsx"/>)";
    CHECK(has(tiled::losses(tiled::game_at(scratch.write("a.tmx", tiled::tmx(sets + tiled::cells("1,0,0,0"))))),
              "gone.tsx"));
    CHECK(has(tiled::fault_at(scratch.write("b.tmx", tiled::tmx(sets + tiled::cells("50,0,0,0")))), "gone.tsx"));
}

TEST_CASE("what Tiled draws and we do not is named, with its layer or its tileset") {
    const Scratch scratch;
    const ForeignGame game = tiled::game_at(scratch.write(
        "a.tmx",
        tiled::tmx(
            R"(<tileset firstgid="1" name="big" tilewidth="32" tileheight="32"><image source="sheet.png" trans="ff00ff"/></tileset>)" +
                tiled::cells("1,0,0,0", R"(name="Glow" mode="add")") +
                tiled::objects(R"(<object><text italic="1">Hi</text></object>)"),
            R"(renderorder="left-up" backgroundcolor="#ffffff")")));
    for (const char* part :
         {"\"big\", the transparent colour", "blend mode of the layer \"Glow\"", "render order", "font"})
        CHECK(has(tiled::losses(game), part));
    CHECK(game.maps[0].layers[1].objects[0].color == "#000000");
}
