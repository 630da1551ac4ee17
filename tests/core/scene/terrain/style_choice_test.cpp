#include "core/scene/terrain/style_choice.h"

#include "core/level/typing.h"
#include "tests/core/scene/terrain/dressed.h"

using namespace apsis;
using namespace apsis::test;
using dressed::in_style;
using dressed::SeenGround;

namespace {

Art art_with_styles(const Names& names) {
    Art art;
    for (const std::string& name : names) art.styles[name] = dressed::plain_style();
    return art;
}

std::string style_chosen_for(const Entity& entity, const Art& art) {
    Settings settings;
    settings.sprites["painted"] = {dressed::cutout(dressed::fill, {}).image, {32, 32}, {{{0, 0}, {32, 0}}}};
    settings.sprites["bare"] = {"", {32, 32}, {{{0, 0}, {32, 0}}}};
    set_art(settings, {}, art);
    const std::string* name = chosen_style(entity, settings, {});
    return name ? *name : "-";
}

}  // namespace

TEST_CASE("ground takes its own style, then its type's, then that of what it is") {
    const Art art = art_with_styles({"ground", "ice", "deadly", "planet", "moss", "Old"});
    Entity solid = block("b", 0, 0, 10, 10);
    Solid& fields = *solid.as<Solid>();
    CHECK(style_chosen_for(solid, art) == "ground");
    CHECK(style_chosen_for(solid, art_with_styles({"ice"})) == "-");
    fields.surface.grip = 0.1;
    CHECK(style_chosen_for(solid, art) == "ice");
    fields.surface.deadly = true;
    CHECK(style_chosen_for(solid, art) == "deadly");
    solid.typing = SharedValue<Typing>::of({"New", SharedType::of({.name = "New", .formerly = {"Old"}})});
    CHECK(style_chosen_for(solid, art) == "Old");
    fields.image = "own.png";
    CHECK(style_chosen_for(solid, art) == "-");
    fields.style = "moss";
    CHECK(style_chosen_for(solid, art) == "moss");
    fields.image.clear();
    fields.style = "none";
    CHECK(style_chosen_for(solid, art) == "-");

    CHECK(style_chosen_for(planet("p", {}, 50), art) == "planet");
    CHECK(style_chosen_for({"bare", Well{}}, art) == "-");
}

TEST_CASE("a block keeps its sprite's picture, unless it names a style or the art dresses blocks") {
    Art art = art_with_styles({"ground"});
    CHECK(style_chosen_for({"g", Ground{"bare"}}, art) == "ground");
    CHECK(style_chosen_for({"g", Ground{"painted"}}, art) == "-");
    CHECK(style_chosen_for({"g", Ground{.sprite = "painted", .style = "ground"}}, art) == "ground");
    art.options = ArtOptions{.dress_blocks = true};
    CHECK(style_chosen_for({"g", Ground{"painted"}}, art) == "ground");
    CHECK(style_chosen_for({"g", Ground{"missing"}}, art) == "-");
}

TEST_CASE("a skin comes before any style but the entity's own") {
    Art art = art_with_styles({"ground"});
    CHECK(style_chosen_for({"p", Platform{}}, art) == "ground");
    art.skins["platform"];
    CHECK(style_chosen_for({"p", Platform{}}, art) == "-");
    CHECK(style_chosen_for({"p", Platform{.style = "ground"}}, art) == "ground");
}

TEST_CASE("marks show what the style does not tell") {
    Entity icy = block("b", 0, 0, 200, 50);
    icy.as<Solid>()->surface.grip = 0.1;
    CHECK(SeenGround(in_style(flat({icy}), art_with_styles({"ground"}))).other_shapes > 0);
    CHECK(SeenGround(in_style(flat({icy}), art_with_styles({"ice"}))).other_shapes == 0);
    icy.as<Solid>()->surface.conveyor = 50;
    CHECK(SeenGround(in_style(flat({icy}), art_with_styles({"ice"}))).other_shapes > 0);

    Entity shelf = block("b", 0, 0, 200, 50);
    shelf.as<Solid>()->one_way = true;
    CHECK(SeenGround(in_style(flat({shelf}), art_with_styles({"ground"}))).of(dressed::fill).at(0).tint.a < 255);
    CHECK(SeenGround(in_style(flat({shelf}), art_with_styles({"one_way"}))).of(dressed::fill).at(0).tint.a == 255);
}

TEST_CASE("colour tints a style, and a style with no fill has a colour of its own") {
    Entity solid = block("b", 0, 0, 200, 50);
    solid.color = "#ff8000";
    for (const Picture& picture : SeenGround(in_style(flat({solid}))).pictures) CHECK(picture.tint == rgb(0xff8000));
    const TerrainStyle half_tinted{.tint = 0.5, .fill = dressed::plain_style().fill};
    CHECK(SeenGround(in_style(flat({solid}), half_tinted)).pictures.at(0).tint == rgb(0xffbf7f));
    const SeenGround only_floor(in_style(flat({solid}), TerrainStyle{.floor = dressed::strip(dressed::floor)}));
    CHECK(only_floor.pictures.size() == 1);
    CHECK(only_floor.other_shapes == 1);
}

TEST_CASE("a platform's dress slides with it, and its rail stays") {
    const Level level = in_style(flat({spawn_at(), floor_block(), {"lift", Platform{.path = {{400, 0}}}, {0, -300}}}));
    const Run run(level, {{60, {}}});
    Stage stage;
    stage.show(level);
    const Moment moment = dressed::moment_of(run, 60);
    const Vec2 place = Vec2{0, -300} + run.last().dynamic.sliders.at(0).offset;
    const SeenGround seen(stage, &moment);
    CHECK(place.x > 30);
    CHECK_NEAR(seen.phase(dressed::fill, place + Vec2{5, 0}), SeenGround(level).phase(dressed::fill, {5, -300}), 1e-9);
    CHECK(seen.other_shapes > 0);
}
