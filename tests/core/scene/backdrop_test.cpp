#include "core/scene/art/backdrop.h"

#include "core/level/colors.h"
#include "core/math/noise.h"
#include "core/scene/casing.h"
#include "core/scene/stage.h"
#include "tests/support/check.h"
#include "tests/support/glade.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr Vec2 glade_spawn{0, -17};

Scene backdrop_scene(const Level& level, const Camera& camera) {
    Scene scene;
    scene.add(draw_backdrop(level, {}, camera));
    return scene;
}

/// Where the glade's hills are on screen, from the view's middle.
Box hills_on_screen(const Level& level, const Camera& camera) {
    const Picture hills = shapes_of_sort<Picture>(backdrop_scene(level, camera)).at(0);
    Box box;
    for (const Vec2 corner : hills.frame.corners()) box.add(camera.to_screen(corner) - camera.size / 2);
    return box;
}

Level with_hills_changed(const std::function<void(BackdropPicture&)>& change) {
    return with_art_changed(glade_level(), [&](Art& art) { change(art.backdrop.value().pictures.at(0)); });
}

}  // namespace

TEST_CASE("the sky fades from its colour to the horizon's, and has stars only without one") {
    const Camera camera{{0, -5000}};
    const Scene scene = backdrop_scene(glade_level(), camera);
    const std::vector<RoundBox> bands = shapes_of_sort<RoundBox>(scene);
    CHECK(bands.front().color == rgb(0x80c0f0));
    CHECK(bands.back().color == rgb(0xf0f8f0));
    CHECK(shapes_of_sort<Disc>(scene).empty());

    const Level starry = with_art_changed(glade_level(), [](Art& art) { art.backdrop.value().sky.clear(); });
    CHECK_FALSE(shapes_of_sort<Disc>(backdrop_scene(starry, {})).empty());
    CHECK(shapes_of_sort<Picture>(backdrop_scene(starry, {})).size() == 1);
    CHECK(draw_own_backdrop(flat({spawn_at()}), {}, camera).empty());
}

TEST_CASE("a far picture lies at its offset from the spawn, and passes by its share of the camera's way") {
    const Level level = glade_level();
    CHECK(hills_on_screen(level, {glade_spawn}).centre() == Vec2{0, 100});
    CHECK(hills_on_screen(level, {glade_spawn}).size() == Vec2{256, 128});
    CHECK(hills_on_screen(level, {glade_spawn + Vec2{160, -160}}).centre() == Vec2{-40, 120});
    CHECK(hills_on_screen(level, {glade_spawn, 2}).size() == Vec2{512, 256});
}

TEST_CASE("a far picture keeps its size in a view of a huge level, and stays upright as the camera turns") {
    const Level level = glade_level();
    const Box far_out = hills_on_screen(level, {glade_spawn, 0.01});
    CHECK_NEAR(far_out.size().x, 256, 1e-6);
    CHECK_NEAR(far_out.centre().y, 100, 1e-6);

    const Vec2 away = glade_spawn + Vec2{160, -160};
    const Box on_its_side = hills_on_screen(level, {away, 1, direction(70)});
    CHECK_NEAR(distance(on_its_side.min, hills_on_screen(level, {away}).min), 0, 1e-6);
    CHECK_NEAR(distance(on_its_side.max, hills_on_screen(level, {away}).max), 0, 1e-6);
}

TEST_CASE("a picture with no parallax is fixed to the level") {
    const Level level = with_hills_changed([](BackdropPicture& hills) {
        hills.parallax = {1, 1};
        hills.repeats_across = false;
    });
    const Picture hills = shapes_of_sort<Picture>(backdrop_scene(level, {{50, 70}, 0.3, direction(40)})).at(0);
    CHECK_NEAR(distance(hills.frame.pose.position, glade_spawn + Vec2{0, 100}), 0, 1e-6);
    CHECK_NEAR(distance(hills.frame.pose.turn, {1, 0}), 0, 1e-9);
    CHECK_NEAR(hills.frame.half.x, 128, 1e-6);
}

TEST_CASE("in any view the sky covers all, and what repeats reaches across, in few shapes") {
    const Level level = with_hills_changed([](BackdropPicture& hills) { hills.repeats_down = true; });
    Noise noise(7);
    for (int round = 0; round < 100; ++round) {
        const Camera camera{{noise.between(-1e6, 1e6), noise.between(-1e6, 1e6)},
                            std::exp2(noise.between(-9, 5)),
                            direction(noise.between(0, 360)),
                            {noise.between(100, 8000), noise.between(100, 8000)}};
        const Scene scene = backdrop_scene(level, camera);
        const Vec2 point = camera.to_world(scaled(camera.size, {noise.between(0, 1), noise.between(0, 1)}));
        const auto covers = [&](const RoundBox& band) { return band.box.contains(point); };
        CHECK(std::ranges::any_of(shapes_of_sort<RoundBox>(scene), covers));
        Box reached;
        const Picture hills = shapes_of_sort<Picture>(scene).at(0);
        for (const Vec2 corner : hills.outline->at(0)) reached.add(camera.to_screen(corner));
        CHECK(reached.contains({}));
        CHECK(reached.contains(camera.size));
        CHECK(scene.parts.front()->size() < 140);
    }
}

TEST_CASE("a backdrop picture that is missing, or of no size, is left out") {
    const std::vector<std::function<void(BackdropPicture&)>> faults{
        [](BackdropPicture& hills) { hills.image = "gone.png"; }, [](BackdropPicture& hills) { hills.scale = 0; },
        [](BackdropPicture& hills) { hills.scale = -3; }, [](BackdropPicture& hills) { hills.scale = 1e-9; }};
    for (const auto& fault : faults)
        CHECK(shapes_of_sort<Picture>(backdrop_scene(with_hills_changed(fault), {})).empty());
}

TEST_CASE("guides go over a far layer's decor, and under the level") {
    const Level level = parsed(R"("layers": [{"id": "far", "parallax": [0.5, 0.5]}, {"id": "main"}], "entities": [
        {"id": "a", "kind": "decor", "image": "tree.png"}, {"id": "b", "kind": "decor", "image": "sky.png", "layer": "far"}])");
    Stage stage;
    stage.show(level);
    Scene guides;
    guides.add({Picture{.path = "guides"}});
    Scene scene;
    stage.draw(scene, Camera{}, nullptr, {}, guides);
    Names order;
    for (const Picture& picture : shapes_of_sort<Picture>(scene)) order.push_back(paths::stem(picture.path));
    CHECK(order == Names{"sky", "guides", "tree"});
    CHECK(needs_casing(level.settings()));
}

TEST_CASE("gravity's arrows are dark under a light sky, and have a casing under any other") {
    const Shapes arrows{Line{{{0, 0}, {0, 10}}, {palette::white.faded(0.5), 0, 1}}};
    Settings settings;
    set_art(settings, {}, {.backdrop = BackdropArt{.sky = "#aaddff"}});
    const Shapes dark = readable_arrows(settings, arrows);
    REQUIRE(dark.size() == 1);
    CHECK(std::get<Line>(dark[0]).pen.color.g < 128);
    set_art(settings, {}, {.backdrop = BackdropArt{.sky = "#102040"}});
    CHECK(readable_arrows(settings, arrows).size() == 2);
}

TEST_CASE("a guide gets a dark casing only in a level whose art may be light") {
    const Shapes guides{Line{{{0, 0}, {9, 9}}, {palette::white, 0, 1.5}}, Label{{}, "here", palette::white}};
    CHECK(cased_for(flat({}).settings(), guides).size() == 2);

    const Shapes cased = cased_for(glade_level().settings(), guides);
    REQUIRE(cased.size() == 3);
    CHECK(std::get<Line>(cased[0]).pen.pixels > 1.5);
    CHECK(std::get<Line>(cased[0]).pen.color.r == palette::night.r);
    CHECK(std::get<Line>(cased[1]).pen.color == palette::white);
    CHECK(std::get<Label>(cased[2]).framed);
}
