#include "core/play/camera_rig.h"

#include "core/format/level_file.h"
#include "core/math/noise.h"
#include "core/play/camera_guides.h"
#include "core/play/play.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr Controls run_right{.stick = {1, 0}};
/// Where the camera rests for a player who stands at y = 0.
constexpr double resting_y = -tall - 24;

Level long_hall(const Player& player, Entities more = {}) {
    more.insert(more.end(), {spawn_at({0, -tall}), block("floor", -4000, 0, 4000, 100)});
    return flat(std::move(more), player);
}

/// A run whose camera has come to rest on the player.
struct Filmed {
    explicit Filmed(const Level& level, double frames_a_second = 60)
        : play(level, std::nullopt, {.size = {1000, 600}}), frame_seconds(1 / frames_a_second) {
        hold({}, 4);
    }

    /// Returns all that the camera's centre went through.
    Box hold(const Controls& controls, double seconds) {
        Box centres;
        play.control(controls);
        for (long frame = 0; frame < std::lround(seconds / frame_seconds); ++frame) {
            const Vec2 before = centre();
            play.advance(frame_seconds, {});
            centres.add(centre());
            longest_step = std::max(longest_step, distance(before, centre()));
        }
        return centres;
    }

    Vec2 centre() const { return play.camera.centre; }
    Vec2 player() const { return play.moment().player_position(); }
    bool sees_player() const { return Box{{}, play.camera.size}.contains(play.camera.to_screen(player())); }

    Play play;
    double frame_seconds;
    double longest_step = 0;
};

}  // namespace

TEST_CASE("with nothing tuned, the rig moves a camera exactly as Camera::follow does") {
    for (const std::string name : {"moon-hop", "three-rooms"}) {
        const Level level = load_level(source_path("tests/fixtures/v1/samples/levels/" + name + ".level.json"))->level;
        Play play(level, std::nullopt, {});
        Camera plain;
        Noise noise(3);
        for (int frame = 0; frame < 900; ++frame) {
            if (frame % 20 == 0)
                play.control({.stick = {noise.between(-0.5, 1), 0}, .jump = noise.between(0, 1) < 0.5});
            const bool turns = frame > 450;
            const double seconds = noise.between(0.002, 0.05);
            play.advance(seconds, {.camera_turns = turns});
            const int index = play.state().player.room;
            const Box room = index < 0 ? Box{} : play.compiled().rooms[index].rest.bounds();
            const double zoom = room.empty() ? 1 : std::max(1.0, plain.zoom_within(room));
            plain.zoom += (zoom - plain.zoom) * eased(10, seconds);
            plain.follow(play.moment().player_position(), play.creature().up(), turns, seconds, room);
            REQUIRE(play.camera == plain);
        }
    }
}

TEST_CASE("inside the dead zone the camera stands still, look-ahead or not, and beyond it is dragged") {
    Filmed run(long_hall({.camera_dead_zone = {200, 240}, .camera_look_ahead = 100}));
    CHECK_NEAR(length(run.hold({.stick = {1, 0}, .jump = true}, 0.3).size()), 0, 0.01);
    run.hold(run_right, 2);
    run.hold({}, 4);
    CHECK_NEAR(run.player().x - run.centre().x, 100, 0.1);
}

TEST_CASE("look-ahead leads a player at full speed by its whole length, either way") {
    Filmed run(long_hall({.camera_look_ahead = 300, .camera_smoothing = 0}));
    run.hold(run_right, 3);
    CHECK_NEAR(run.centre().x - run.player().x, 300, 1);
    run.hold({.stick = {-0.5, 0}}, 3);
    CHECK_NEAR(run.centre().x - run.player().x, -150, 1);
}

TEST_CASE("smoothing is the time by which the camera lags") {
    Filmed run(long_hall({.camera_smoothing = 0.5}));
    run.hold(run_right, 5);
    CHECK_NEAR(run.player().x - run.centre().x, 240 * 0.5, 3);
}

TEST_CASE("a held height ignores a jump, and eases to a landing even with no smoothing") {
    Filmed run(long_hall({.camera_smoothing = 0, .camera_holds_height = true}, {block("step", 60, -64, 900, 0)}));
    CHECK_NEAR(run.hold({.jump = true}, 1).size().y, 0, 0.01);
    run.hold({}, 0.1);
    run.longest_step = 0;
    run.hold({.stick = {1, 0}, .jump = true}, 2);
    CHECK_NEAR(run.centre().y, resting_y - 64, 0.5);
    CHECK(run.longest_step < 16);
}

TEST_CASE("a held height still follows a ladder, a swim, wall jumps and a fall") {
    const Player player{.wall_jump_push = 240, .camera_holds_height = true};
    const auto lag_after = [&](const Entity& thing, Vec2 stick, bool taps_jump) {
        Filmed run(long_hall(player, {thing, block("wall", -100, -2000, -40, 0)}));
        for (int turn = 0; turn < 20; ++turn) {
            const double toward_wall = run.play.state().player.facing;
            run.hold({.stick = {stick.x * toward_wall, stick.y}, .jump = taps_jump}, 0.2);
            run.hold({.stick = {stick.x * toward_wall, stick.y}}, 0.05);
        }
        REQUIRE(run.player().y < -400);
        return run.centre().y - run.player().y;
    };
    CHECK(lag_after({"ladder", Ladder{{32, 2000}}, {0, -1000}}, {0, -1}, false) < 30);
    CHECK(lag_after({"pool", Water{{400, 4000}}, {0, -2000}}, {}, true) < 30);
    CHECK(lag_after(block("other-wall", 40, -2000, 100, 0), {1, 0}, true) < 100);

    Filmed fall(flat({spawn_at({0, -tall}), block("top", -40, 0, 40, 20), block("low", 0, 900, 2000, 950)}, player));
    fall.hold(run_right, 0.9);
    REQUIRE(!fall.play.state().player.grounded());
    CHECK(fall.play.camera_rig().held_point() == fall.player());
}

TEST_CASE("a held height goes round a planet") {
    Filmed run(space({spawn_at({0, -200 - tall}), planet("p", {}, 200)}, {.camera_holds_height = true}));
    for (int frame = 0; frame < 400; ++frame) {
        run.hold({.stick = {1, 0}, .jump = frame % 80 < 40}, tick_seconds);
        CHECK_NEAR(length(run.play.camera_rig().held_point()), 200 + tall, 1);
    }
}

TEST_CASE("the smallest zone rules, and its pin and zoom are eased in and out") {
    const Entity wide{"wide", CameraZone{{1200, 600}, 0.5, CameraPin::height}, {800, -200}};
    const Entity small{"xs", CameraZone{{200, 300}, 1.5, CameraPin::both}, {800, -100}};
    Filmed run(long_hall({.camera_smoothing = 0}, {wide, small}));
    run.longest_step = 0;
    const auto run_to = [&](double x) {
        while (run.player().x < x) run.hold(run_right, tick_seconds);
        run.hold({}, 4);
    };
    run_to(400);
    CHECK_NEAR(distance(run.centre(), {run.player().x, -200}), 0, 0.1);
    CHECK_NEAR(run.play.camera.zoom, 0.5, 0.001);
    run_to(760);
    CHECK_NEAR(distance(run.centre(), small.position), 0, 0.1);
    CHECK_NEAR(run.play.camera.zoom, 1.5, 0.001);
    run_to(1500);
    CHECK_NEAR(distance(run.centre(), {run.player().x, resting_y}), 0, 0.1);
    CHECK_NEAR(run.play.camera.zoom, 1, 0.001);
    CHECK(run.longest_step < 16);
}

TEST_CASE("a room holds the view in, whatever a zone asks") {
    const Box room{{-600, -700}, {600, 20}};
    const Filmed run(long_hall({}, {{"room", Room{room.size()}, room.centre()},
                                    {"zone", CameraZone{{900, 400}, 0.2, CameraPin::both}, {300, 0}}}));
    CHECK(room.grown(0.1).contains(run.play.camera.visible().min));
    CHECK(room.grown(0.1).contains(run.play.camera.visible().max));
    CHECK_NEAR(run.play.camera.zoom, 1000.0 / 1200, 0.001);
}

TEST_CASE("the camera goes the same way at any frame rate") {
    const Player player{.camera_dead_zone = {80, 40}, .camera_look_ahead = 120, .camera_holds_height = true};
    const auto centre_at = [&](double frames_a_second) {
        Filmed run(long_hall(player, {block("step", 100, -48, 900, 0)}), frames_a_second);
        run.hold({.stick = {1, 0}, .jump = true}, 1.5);
        return run.centre();
    };
    CHECK_NEAR(distance(centre_at(240), centre_at(60)), 0, 6);
    CHECK_NEAR(distance(centre_at(20), centre_at(60)), 0, 10);
}

TEST_CASE("no tuning loses the player, through jumps, deaths, zones, a room and rewinding") {
    Noise noise(11);
    for (int round = 0; round < 12; ++round) {
        Player player{.camera_dead_zone = {noise.between(0, 2000), noise.between(0, 2000)},
                      .camera_look_ahead = noise.between(0, 2000),
                      .camera_smoothing = noise.between(0, 3),
                      .camera_holds_height = true};
        player.jump.height = 900;
        Entities things{{"spikes", Hazard{{48, 2000}}, {900, -1000}},
                        {"zone", CameraZone{{3000, 900}, noise.between(0.5, 3), CameraPin::both}, {1700, -300}}};
        if (round % 2 == 0) things.push_back({"room", Room{{7000, 5000}}, {0, -2000}});
        Filmed run(long_hall(player, things), noise.between(10, 150));
        for (int frame = 0; frame < 900; ++frame) {
            run.play.rewinding = frame % 300 > 250;
            run.hold({.stick = {noise.between(0, 3), 0}, .jump = frame % 70 < 30}, run.frame_seconds);
            REQUIRE(run.sees_player());
        }
    }
}

TEST_CASE("the guides show only what is in use, and follow the tuning while paused") {
    Filmed run(long_hall({}));
    const auto guides = [&] {
        return draw_camera_guides(run.play.camera_rig(), run.play.camera, run.play.moment(), 1);
    };
    CHECK(guides().empty());
    run.play.paused = true;
    run.play.retune({.camera_dead_zone = {200, 80}});
    run.hold({}, 0.1);
    const Box drawn = Box::of(std::get<Line>(guides().front()).points);
    CHECK_NEAR(distance(drawn.size(), {200, 80}), 0, 1e-6);
    CHECK(drawn.contains(run.player()));
}
