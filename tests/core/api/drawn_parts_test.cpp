#include "apsis/apsis.h"
#include "core/base/overloaded.h"
#include "core/math/noise.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr Box endless_area{{-Box::endless, -Box::endless}, {Box::endless, Box::endless}};

Simulation level_to_draw(const std::string& stem) {
    return *Simulation::load(source_path(stem + ".level.json"));
}

Drawing whole_drawing_of(const Simulation& run) {
    Camera camera;
    camera.frame(run.extent(), 1);
    return *run.draw_parts(camera);
}

/// Tells one shape from another by its sort and its place.
using ShapeMark = std::pair<std::size_t, std::pair<double, double>>;

void mark_shapes(std::vector<ShapeMark>& marks, const Shapes& shapes) {
    const Overloaded place_of{
        [](const Disc& disc) { return disc.centre; },
        [](const RoundBox& box) { return box.box.pose.position; },
        [](const Line& line) { return line.points.empty() ? Vec2{} : line.points.front(); },
        [](const Picture& picture) { return picture.frame.pose.position; },
        [](const auto&) { return Vec2{}; },
    };
    for (const Shape& shape : shapes) {
        const Vec2 place = std::visit(place_of, shape);
        marks.push_back({shape.index(), {place.x, place.y}});
    }
}

std::vector<ShapeMark> marks_of_scene(const Scene& scene) {
    std::vector<ShapeMark> marks;
    for (const auto& part : scene.parts) mark_shapes(marks, *part);
    return marks;
}

std::vector<ShapeMark> marks_of_drawing(const Drawing& drawing) {
    std::vector<ShapeMark> marks;
    for (const DrawnPart& part : drawing.parts) mark_shapes(marks, *part.shapes);
    return marks;
}

/// With repeats left out.
std::vector<std::string> listed_of_parts(const Drawing& drawing, std::string DrawnPart::*member) {
    std::vector<std::string> names;
    for (const DrawnPart& part : drawing.parts) {
        if (std::ranges::count(names, part.*member) == 0) names.push_back(part.*member);
    }
    return names;
}

std::vector<std::string> gaps_of(const Batcher& batcher) {
    std::vector<std::string> gaps;
    for (const TriangleBatch& batch : batcher.batches()) {
        if (batch.kind == TriangleBatch::Kind::gap) gaps.push_back(batch.role + ":" + batch.entity);
    }
    return gaps;
}

/// The batches tile the vertices, and every vertex is one that an engine can take.
void check_batches_are_sound(const Batcher& batcher) {
    int next = 0;
    int faults = 0;
    for (const TriangleBatch& batch : batcher.batches()) {
        if (batch.first != next || batch.count % 3 != 0) ++faults;
        next += batch.count;
    }
    for (const TriangleVertex& vertex : batcher.vertices()) {
        const bool is_sound = Box::around({}, 40'000).contains({vertex.x, vertex.y}) &&
                              Box{{}, {1, 1}}.grown(1e-6).contains({vertex.u, vertex.v});
        if (!is_sound) ++faults;
    }
    CHECK(next == std::ssize(batcher.vertices()));
    CHECK(faults == 0);
}

}  // namespace

TEST_CASE("parts hold the shapes of the scene, and name the entities that they lie at") {
    for (const std::string stem : {"samples/levels/evergreen", "samples/levels/apsis", "samples/levels/waterworks",
                                   "tests/fixtures/motion/fair", "tests/fixtures/v1/everything"}) {
        CAPTURE(stem);
        Simulation run = level_to_draw(stem);
        Pilot pilot({1280, 720}, 0.5);
        pilot.control(run, {.stick = {1, 0}, .fire = true});
        for (int frame = 0; frame < 20; ++frame) pilot.advance(run, 0.04);

        const Drawing all = *run.draw_parts_in(endless_area, 0.5);
        CHECK(marks_of_drawing(all) == marks_of_scene(run.draw(endless_area, 0.5)));
        // The wires' casings lie under each wire, and not under them all.
        const Drawing seen = *pilot.draw_parts(run);
        CHECK(std::ranges::is_permutation(marks_of_drawing(seen), marks_of_scene(pilot.draw(run))));
        CHECK(std::ranges::is_sorted(seen.parts, {}, &DrawnPart::depth));

        for (const DrawnPart& part : all.parts) {
            if (part.role != "entity") continue;
            CAPTURE(part.entity);
            const EntityView entity = run.entity(run.find(part.entity).value_or(run.entity_count()));
            CHECK(part.kind == entity.kind);
            CHECK(part.layer == run.layers().at(part.depth));
            const auto* disc = std::get_if<Disc>(&part.shapes->front());
            if (disc && part.kind == "pickup") CHECK(distance(disc->centre, entity.position) < 20);
        }
    }
}

TEST_CASE("styled ground, tiles, wires and the player each have parts of their own") {
    const Drawing drawing = whole_drawing_of(level_to_draw("tests/fixtures/art/glade"));
    const std::vector<std::string> ids = listed_of_parts(drawing, &DrawnPart::entity);
    for (const char* id : {"box", "button", "door", "fire", "flag", "floor", "ledge", "moss"})
        CHECK(std::ranges::count(ids, id) == 1);
    CHECK(drawing.parts.front().role == "backdrop");
    CHECK(drawing.parts.back().role == "player");

    // The two are dressed together, a coat at a time.
    for (const DrawnPart& part : drawing.parts) {
        const auto* picture = std::get_if<Picture>(&part.shapes->front());
        if (!picture || !picture->outline || part.kind != "solid") continue;
        const bool is_high = Box::of(picture->outline->front()).centre().y < -100;
        CHECK(part.entity == (is_high ? "ledge" : "floor"));
    }

    const Drawing halls = whole_drawing_of(level_to_draw("tests/fixtures/instances/halls"));
    const auto wire = std::ranges::find(halls.parts, "through", &DrawnPart::entity);
    REQUIRE(wire != halls.parts.end());
    CHECK(wire->role == "wire");
    CHECK(wire->depth == 1);
}

TEST_CASE("the aim and the shots are apart from the player, and layers come in order") {
    Simulation run = level_to_draw("samples/levels/apsis");
    for (int tick = 0; tick < 3; ++tick) run.step({.aim = -60, .fire = true});
    const Drawing drawing = whole_drawing_of(run);
    CHECK(listed_of_parts(drawing, &DrawnPart::role) ==
          std::vector<std::string>{"sky", "entity", "wire", "equipment", "shot", "player"});
    CHECK(listed_of_parts(drawing, &DrawnPart::layer) == std::vector<std::string>{"", "far", "main"});
    CHECK(run.layers() == std::vector<std::string_view>{"far", "main"});
    CHECK(drawing.parts.back().depth == 2);
    CHECK(run.sky_color() == rgb(0x12142b));
    CHECK(level_to_draw("samples/levels/evergreen").sky_color() != run.sky_color());
}

TEST_CASE("a batcher leaves out what is hidden, and puts one gap in its place") {
    using By = Batcher::By;
    struct Case {
        std::string stem;
        By by;
        std::string DrawnPart::*member;
        std::string name;
        std::vector<std::string> gaps;
    };
    for (const Case& each :
         std::vector<Case>{{"tests/fixtures/art/glade", By::role, &DrawnPart::role, "player", {"player:"}},
                           {"tests/fixtures/art/glade", By::entity, &DrawnPart::entity, "floor", {"entity:floor"}},
                           {"tests/fixtures/art/glade", By::kind, &DrawnPart::kind, "crate", {"entity:box"}},
                           {"tests/fixtures/types/cave",
                            By::type,
                            &DrawnPart::type,
                            "Slime",
                            {"entity:quick-slime", "entity:slime", "entity:vault/guard"}}}) {
        CAPTURE(each.name);
        Drawing drawing = whole_drawing_of(level_to_draw(each.stem));
        Batcher batcher;
        REQUIRE(batcher.build(drawing));
        const std::size_t whole = batcher.vertices().size();
        REQUIRE(batcher.hide(each.by, each.name));
        REQUIRE(batcher.build(drawing));
        const std::size_t rest = batcher.vertices().size();
        CHECK(rest < whole);
        CHECK(gaps_of(batcher) == each.gaps);
        check_batches_are_sound(batcher);

        REQUIRE(batcher.hide(each.by, each.name, false));
        REQUIRE(batcher.build(drawing));
        CHECK(batcher.vertices().size() == whole);
        std::erase_if(drawing.parts, [&](const DrawnPart& part) { return part.*each.member == each.name; });
        REQUIRE(batcher.build(drawing));
        CHECK(batcher.vertices().size() == rest);
    }
}

TEST_CASE("hiding an instance hides its parts, and hiding a layer leaves one gap") {
    Batcher batcher;
    REQUIRE(batcher.hide(Batcher::By::entity, "hall/west"));
    REQUIRE(batcher.hide(Batcher::By::entity, "hall/eas"));
    REQUIRE(batcher.build(whole_drawing_of(level_to_draw("tests/fixtures/instances/halls"))));
    CHECK(gaps_of(batcher).size() >= 2);
    for (const std::string& gap : gaps_of(batcher)) CHECK(has(gap, ":hall/west/"));

    REQUIRE(batcher.hide(Batcher::By::layer, "far"));
    REQUIRE(batcher.build(whole_drawing_of(level_to_draw("samples/levels/apsis"))));
    CHECK(std::ranges::count(batcher.batches(), 0, &TriangleBatch::depth) == 1);
    CHECK(gaps_of(batcher).size() == 1);
}

TEST_CASE("neighbours with one picture are one batch, and text comes between them in order") {
    const std::string hill = source_path("samples/sprites/hill.png");
    const Picture picture{.path = hill, .frame = {{}, {20, 20}}};
    const Disc disc{{}, 5, rgb(0xff0000)};
    Drawing drawing = whole_drawing_of(level_to_draw("tests/fixtures/art/glade"));
    drawing.camera = Camera{.zoom = 2, .turn = direction(30)};
    const auto shared = [](Shapes shapes) { return std::make_shared<const Shapes>(std::move(shapes)); };
    drawing.parts = {
        {.shapes = shared({disc, disc, picture})},
        {.entity = "sign", .shapes = shared({picture, Text{{}, "Hello", 10}, picture})},
        {.depth = 1, .shapes = shared({picture, Label{{}, "Tag", {}, true}, Text{{{9000, 0}}, "Far", 10}})}};
    Batcher batcher;
    REQUIRE(batcher.build(drawing));
    const std::span<const TriangleBatch> batches = batcher.batches();
    REQUIRE(batches.size() == 6);
    CHECK(batches[0].texture == -1);
    CHECK(batches[1].picture == hill);
    CHECK(batches[1].count == 12);
    CHECK(batches[2].text == "Hello");
    CHECK(batches[2].entity == "sign");
    CHECK(batches[2].centre == Vec2{640, 360});
    CHECK(batches[2].line_height == 20);
    CHECK(batches[2].angle == doctest::Approx(-30));
    CHECK(batches[3].texture == batches[1].texture);
    CHECK(batches[4].depth == 1);
    CHECK(batches[5].framed);
}

TEST_CASE("a bad camera, blend, area or name is refused, and changes nothing") {
    const Simulation run = level_to_draw("tests/fixtures/art/glade");
    const double nan = std::nan("");
    CHECK(has(run.draw_parts({.centre = {nan, 0}}).error, "centre"));
    CHECK(has(run.draw_parts({.zoom = 0}).error, "zoom"));
    CHECK(has(run.draw_parts({.turn = {}}).error, "turn"));
    CHECK(has(run.draw_parts({.size = {1e9, 10}}).error, "size"));
    CHECK(has(run.draw_parts({}, nan).error, "blend"));
    CHECK(has(run.draw_parts_in({{nan, 0}, {1, 1}}).error, "area"));
    CHECK(has(Pilot({0, 0}).draw_parts(run).error, "size"));

    Batcher batcher;
    REQUIRE(batcher.build(whole_drawing_of(run)));
    const std::size_t before = batcher.vertices().size();
    CHECK(has(batcher.build(*run.draw_parts_in(endless_area)).error, "no camera"));
    CHECK(has(batcher.build({.camera = Camera{.zoom = nan}}).error, "zoom"));
    CHECK(has(batcher.hide(Batcher::By::layer, "").error, "empty"));
    CHECK(batcher.vertices().size() == before);
}

TEST_CASE("shapes with wild numbers give sound triangles, and not too many") {
    Noise noise(3);
    const std::array wild{0.0, -1.0, 1e-300, 1e-9, 1e9, 1e18, -1e18, 1e300, Box::endless, std::nan("")};
    const auto number = [&] { return noise.below(4) == 0 ? wild.at(noise.below(wild.size())) : noise.between(0, 90); };
    const auto point = [&] { return Vec2{number(), number()}; };
    Drawing drawing = whole_drawing_of(level_to_draw("tests/fixtures/art/glade"));
    drawing.camera = Camera{.turn = direction(20), .size = {320, 200}};
    Batcher batcher;
    for (int trial = 0; trial < 150; ++trial) {
        CAPTURE(trial);
        const Points points{point(), point(), point(), point()};
        const auto rings = std::make_shared<const PointLists>(1, points);
        const TurnedBox box{{point(), direction(noise.between(0, 360))}, point()};
        const Pen pen{rgb(0), number(), number(), number()};
        const Picture picture{.path = source_path("samples/sprites/hill.png"),
                              .frame = box,
                              .region = {point(), point() * 2},
                              .outline = trial % 4 == 0 ? nullptr : rings,
                              .repeats_x = trial % 2 == 0,
                              .repeats_y = trial % 3 == 0};
        const Shapes shapes{Disc{point(), number(), rgb(0), static_cast<Disc::Shading>(trial % 3)},
                            Ring{point(), number(), pen},
                            RoundBox{box, number(), rgb(0)},
                            Line{points, pen},
                            Fill{rings, rgb(0)},
                            Fill{},
                            Backdrop{trial % 3 - 1, {rgb(0), rgb(0)}},
                            picture};
        drawing.parts = {{}, {.shapes = std::make_shared<const Shapes>(shapes)}};
        REQUIRE(batcher.build(drawing));
        CHECK(batcher.vertices().size() < 200'000);
        check_batches_are_sound(batcher);
    }
}
