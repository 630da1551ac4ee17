#include "core/play/play.h"
#include "core/play/trail_look.h"
#include "tests/support/motion.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// A run that is watched at a rate that is not the ticks'.
struct Watched {
    explicit Watched(const Level& level, bool camera_turns = false)
        : play(level, std::nullopt, {.size = {1000, 600}}), options{.camera_turns = camera_turns} {
        hold({}, 4);
    }

    /// Returns the player's place on screen in each frame.
    Points hold(const Controls& controls, double seconds) {
        constexpr double frame_seconds = 1 / 144.0;
        Points on_screen;
        play.control(controls);
        for (long frame = 0; frame < std::lround(seconds / frame_seconds); ++frame) {
            play.advance(frame_seconds, options);
            on_screen.push_back(play.camera.to_screen(play.moment().player_position()));
            centres.push_back(play.camera.centre);
        }
        return on_screen;
    }

    Play play;
    PlayOptions options;
    Points centres;
};

/// A long floor, with its gravity and all else, on a mover.
Level train_of(const Mover& engine, Entities load = {}, const Player& player = {}) {
    load.insert(load.end(), {spawn_at(), block("floor", -3000, 0, 3000, 100)});
    load.push_back({"air", GravityZone{.size = {8000, 4000}, .gravity = down}});
    for (Entity& entity : load) entity.parent = "engine";
    load.push_back({"engine", engine});
    return space(load, player);
}

const Mover express{.path = {{80'000, -60'000}}, .speed = 900};

double furthest_apart(const Points& a, const Points& b) {
    double furthest = 0;
    for (std::size_t i = 0; i < a.size(); ++i) furthest = std::max(furthest, distance(a[i], b.at(i)));
    return furthest;
}

}  // namespace

TEST_CASE("the camera shows a level that is carried whole as it shows the same level at rest") {
    const Player tuned{.camera_dead_zone = {120, 80}, .camera_look_ahead = 90, .camera_holds_height = true};
    const Entity room{"room", Room{.size = {1300, 700}}, {100, -250}};
    const Entity zone{"zone", CameraZone{.size = {500, 400}, .pin = CameraPin::both}, {451.3, -100}};
    for (const bool spins : {false, true}) {
        for (const Entities& load : {Entities{}, Entities{room}, Entities{zone}}) {
            for (const Player& player : {Player{}, tuned}) {
                CAPTURE(spins);
                const std::string limit = load.empty() ? "none" : load[0].id;
                CAPTURE(limit);
                Mover engine = express;
                engine.spin = spins ? 40 : 0;
                Watched still(train_of({}, load, player), spins);
                Watched carried(train_of(engine, load, player), spins);
                for (const Controls& controls : {Controls{.stick = {1, 0}}, {.stick = {1, 0}, .jump = true}, {}})
                    CHECK(furthest_apart(carried.hold(controls, 0.8), still.hold(controls, 0.8)) < 1.5);
            }
        }
    }
}

TEST_CASE("a level view keeps a player who stands on a fast moon near its middle") {
    Watched watched(space(moon_on_arm({.spin = 120})));
    const Box on_screen = Box::of(watched.hold({}, 3));
    CHECK(distance(on_screen.centre(), {500, 300}) < 1);
    CHECK(on_screen.size().x < 50);
}

TEST_CASE("a pin that is not carried holds the camera while the player rides past") {
    Watched watched(flat({spawn_at(),
                          gliding("ferry", {40, 0}),
                          child_of("ferry", block("deck", -50, 0, 50, 20)),
                          {"zone", CameraZone{.size = {1000, 400}, .pin = CameraPin::both}, {200, 0}}}));
    watched.hold({}, 2);
    CHECK(distance(watched.play.camera.centre, {200, 0}) < 0.01);
}

TEST_CASE("the camera keeps its speed as the player jumps off moving ground and lands on it again") {
    Watched watched(flat({spawn_at(), gliding("ferry", {600, 0}), child_of("ferry", block("deck", -900, 0, 900, 20))}));
    watched.centres.clear();
    watched.hold({}, 0.2);
    watched.hold({.jump = true}, 1.5);
    REQUIRE(watched.play.trail().rides.size() == 2);
    double sharpest_change = 0;
    for (std::size_t i = 2; i < watched.centres.size(); ++i) {
        const Points& at = watched.centres;
        sharpest_change = std::max(sharpest_change, distance(at[i] - at[i - 1], at[i - 1] - at[i - 2]));
    }
    CHECK(sharpest_change < 0.3);  // The ferry goes 4 px in a frame.
}

TEST_CASE("a held key keeps its way as the planet turns, and a new press goes by the screen") {
    Watched watched(space(moon_on_arm({.spin = 45})));
    REQUIRE(watched.play.state().player.body.up.y > 0.99);
    watched.hold({.stick = {1, 0}}, 0.1);
    CHECK(watched.play.state().last_input.move == -1);
    for (int second = 0; second < 8; ++second) {
        watched.hold({.stick = {1, 0}}, 1);
        CHECK(watched.play.state().last_input.move == -1);
    }
}

TEST_CASE("a run goes on with its camera in an edit that takes its frames away") {
    Watched watched(train_of(express));
    const Vec2 place = watched.play.state().player.body.centre;
    watched.play.carry_over(
        flat({spawn_at(), block("floor", place.x - 900, place.y + tall, place.x + 900, place.y + 99)}));
    const Points on_screen = watched.hold({}, 4);
    CHECK(distance(on_screen.back(), {500, 324}) < 1);
    CHECK(!draw_plain_trail(watched.play.trail(), {}, 1, frame_poses_at(watched.play.moment())).empty());
}

TEST_CASE("a trail lies on what carried the player, wherever that is at the moment shown") {
    const CompiledLevel compiled(space(moon_on_arm({.spin = 90})));
    Recording run(compiled, std::nullopt);
    run.follow(compiled, {.inputs = {{40}, {80, jump}}}, 120);
    const Trail trail = run.trail();
    CHECK(length(Box::of(trail.positions).size()) > 500);
    for (const int tick : {0, 55, 120}) {
        run.seek(compiled, tick);
        const Moment moment{compiled, run.before(), run.state()};
        const FramePoses poses = frame_poses_at(moment);
        const PosedTrail posed = posed_trail(trail, poses, 0);
        REQUIRE(posed.stretches.size() == 1);
        const Shift back = moment.shift(0).undone();
        const Box on_moon = Box::of(back.pose.to_world(posed.stretches[0]));
        CHECK(on_moon.size().x < 0.01);
        CHECK(on_moon.size().y > 50);
        CHECK(distance(back.moved(poses.place_of(trail.marks.back())), {500, -80 - tall}) < 0.5);
        CHECK(distance(poses.place_of(trail.mark_at(tick)), moment.player_position()) < 1e-6);
    }
}

TEST_CASE("a trail is handed over between carriers, and is the same after a rewind as if played straight") {
    const CompiledLevel compiled(
        flat({spawn_at({0, -tall}), gliding("ferry", {100, 0}), child_of("ferry", block("deck", -900, 0, 900, 20))}));
    const Replay replay{.inputs = {{20}, {100, jump}}};
    Recording straight(compiled, std::nullopt);
    straight.follow(compiled, replay, 120);
    const PosedTrail posed =
        posed_trail(straight.trail(), frame_poses_at({compiled, straight.before(), straight.state()}), 0);
    CHECK(posed.handovers.size() == posed.stretches.size() - 1);
    CHECK(posed.handovers.size() >= 2);

    Recording rewound = straight;
    for (const int tick : {110, 40, 10}) {
        rewound.seek(compiled, tick);
        rewound.follow(compiled, replay, 120);
        CHECK(rewound.trail() == straight.trail());
    }
}

TEST_CASE("a state's size counts its frames") {
    Entities many{spawn_at(), floor_block()};
    const std::size_t plain = bytes_of(Run(flat(many), {}).last());
    for (int i = 0; i < 100; ++i) many.push_back({"mover-" + std::to_string(i), Mover{}});
    CHECK(bytes_of(Run(flat(many), {}).last()) - plain == 100 * sizeof(Frames::Move));
}
