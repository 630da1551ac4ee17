#include <random>

#include "editor/commands/time_commands.h"
#include "editor/view/heat_map.h"
#include "editor/view/trail_plot.h"
#include "tests/editor/playtest_desk.h"
#include "tests/support/motion.h"

namespace apsis::test {
namespace {

Color picture_color_at(const Shapes& part, const Camera& camera, Vec2 world) {
    const auto& picture = std::get<Backdrop>(part.at(0));
    const Vec2 pixel = camera.to_screen(world) * (picture.columns / camera.size.x);
    return picture.colors.at(static_cast<std::size_t>(pixel.y) * picture.columns + static_cast<std::size_t>(pixel.x));
}

/// Attempts of one leg each, through those points.
PlaytestListing listing_of_lines(const PointLists& lines) {
    TestedLevel level{.colors = {{"anna", rgb(0x00ff00)}}};
    for (const Points& points : lines) {
        playtest::Attempt attempt{.track = {.legs = {{.points = points}}, .end = {.at = points.back()}}};
        level.attempts.push_back({std::make_shared<const playtest::Attempt>(std::move(attempt)), "anna"});
    }
    return listing_of(std::make_shared<const TestedLevel>(std::move(level)), nullptr, {});
}

}  // namespace

TEST_CASE("the heat map tells its sorts apart, and is hotter where more happened") {
    PlaytestListing listing = listing_of_lines({{{200, 0}}});
    listing.mishaps[playtest::Mishap::death] = {std::vector<playtest::Spot>(20, {.at = {-200, 0}}), 20};
    listing.mishaps[playtest::Mishap::death].spots.push_back({.at = {0, 0}});
    const Camera camera;
    const auto heat = heat_map(listing, all_mishaps, {}, camera, 1);
    const Color many = picture_color_at(*heat, camera, {-200, 0});
    const Color one = picture_color_at(*heat, camera, {0, 0});
    const Color gave_up = picture_color_at(*heat, camera, {200, 0});
    CHECK(many.a > one.a);
    CHECK(many.g > one.g);
    CHECK(one.r > one.b);
    CHECK(gave_up.b > gave_up.r);
    CHECK(picture_color_at(*heat, camera, {100, 0}).a == 0);
    CHECK(heat_map(listing, all_mishaps, {}, {.centre = {9000, 0}}, 1) == nullptr);
}

TEST_CASE("a crowd of trails is plotted over some frames, each trail once") {
    PointLists lines;
    for (int row = 0; row < 150; ++row) {
        const double y = 4 * row - 299.5;
        lines.emplace_back();
        for (int pass = 0; pass < 9; ++pass) lines.back().push_back({pass % 2 == 0 ? -1e6 : 1e6, y});
    }
    const PlaytestListing listing = listing_of_lines(lines);
    const Camera camera;
    TrailPlot plot(listing, camera, 1);
    plot.go_on({});
    CHECK(plot.plotted() < lines.size());
    while (plot.plotted() < lines.size()) plot.go_on({});
    const Color first = picture_color_at(*plot.picture(), camera, {0, lines[0][0].y});
    CHECK(first.a > 0);
    for (const Points& line : lines) CHECK(picture_color_at(*plot.picture(), camera, {0, line[0].y}) == first);
    CHECK(picture_color_at(*plot.picture(), camera, {0, lines[0][0].y + 2}).a == 0);
}

TEST_CASE("at any zoom and size of view, a trail and its heat lie where the camera puts them") {
    std::mt19937 random(7);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    for (int round = 0; round < 60; ++round) {
        const Camera camera{.centre = {between(-1e5, 1e5), between(-1e5, 1e5)},
                            .zoom = std::exp(between(std::log(Camera::least_zoom), std::log(Camera::most_zoom))),
                            .size = {2 * std::round(between(40, 200)), 2 * std::round(between(40, 200))}};
        const Vec2 end = camera.to_world(scaled(camera.size, {between(0.1, 0.9), between(0.1, 0.9)}));
        const Vec2 far = direction(between(0, 360)) * between(500, 5000) / camera.zoom;
        const PlaytestListing listing = listing_of_lines({{end + far, end - far, end}});
        TrailPlot plot(listing, camera, 1);
        plot.go_on({});
        CHECK(picture_color_at(*plot.picture(), camera, end).a > 0);
        CHECK(picture_color_at(*heat_map(listing, all_mishaps, {}, camera, 1), camera, end).a > 30);
    }
}

TEST_CASE("notes and heat ride on a moon as the time slider moves it, and each can be switched off") {
    const Level level = space(moon_on_arm({.spin = 90}));
    playtest::Attempt attempt = attempt_at(CompiledLevel(level), "hall", {{{100, {}}}}, "1");
    attempt.notes.assign(2, {attempt.track.end, "Dizzy"});
    PlaytestDesk desk;
    desk.open_hall(level);
    desk.drop(playtest::Playtest{"anna", {attempt}});
    const Camera& camera = desk.state.tab().camera = {.size = {1400, 1400}};
    const auto heat_at = [&](Vec2 place) {
        for (const auto& part : desk.editor.compose({}).scene.parts) {
            const auto* picture = part->empty() ? nullptr : std::get_if<Backdrop>(&part->front());
            if (picture && picture->columns == 700) return static_cast<int>(picture_color_at(*part, camera, place).a);
        }
        return 0;
    };
    const Vec2 at_rest = desk.attempt(0)->track.end.at_rest;
    const Vec2 turned = rotated(at_rest, direction(90));
    CHECK(heat_at(at_rest) > 0);

    desk.run([](EditorState& state) { pose_at(state.tab(), 60); });
    const std::vector<NotePin> pins = desk.editor.compose({}).playtests.pins;
    REQUIRE(pins.size() == 1);
    CHECK(pins[0].notes.size() == 2);
    CHECK_NEAR(distance(pins[0].at, turned), 0, 1);
    CHECK(heat_at(at_rest) == 0);
    CHECK(heat_at(turned) > 0);

    desk.act("playtests.notes");
    desk.act("playtests.give_ups");
    CHECK(desk.editor.compose({}).playtests.pins.empty());
    CHECK(heat_at(turned) == 0);
}

}  // namespace apsis::test
