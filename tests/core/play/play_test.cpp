#include "core/play/play.h"

#include "apsis/apsis.h"
#include "core/format/level_file.h"
#include "core/math/noise.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Each shape's sort, place, size and colour, in drawing order, so that two scenes can be compared.
struct SceneNumbers {
    explicit SceneNumbers(const Scene& scene) {
        for (const auto& part : scene.parts) {
            for (const Shape& shape : *part) {
                add(static_cast<double>(shape.index()));
                std::visit([&](const auto& each) { add(each); }, shape);
            }
        }
    }

    void add(double number) { numbers.push_back(number); }
    void add(Vec2 point) { add_all(point.x, point.y); }
    void add(Color color) { add_all(color.r, color.g, color.b, color.a); }
    void add(const TurnedBox& box) { add_all(box.pose.position, box.pose.turn, box.half); }
    void add(const Disc& disc) { add_all(disc.centre, disc.radius, disc.color); }
    void add(const Ring& ring) { add_all(ring.centre, ring.radius, ring.pen.color); }
    void add(const RoundBox& box) { add_all(box.box, box.corner, box.color); }
    void add(const Line& line) { add_all(line.points, line.pen.color); }
    void add(const Fill& fill) { add_all(*fill.rings, fill.color); }
    void add(const Picture& picture) { add_all(picture.frame, picture.tint); }
    void add(const Text& text) { add_all(text.pose.position, text.color); }
    void add(const Label& label) { add_all(label.at, label.color); }
    void add(const Backdrop& backdrop) { add(backdrop.colors); }

    template <class T>
    void add(const std::vector<T>& list) {
        for (const T& each : list) add(each);
    }

    template <class... T>
    void add_all(const T&... values) {
        (add(values), ...);
    }

    std::vector<double> numbers;
};

Controls random_controls(Noise& noise) {
    Controls controls;
    controls.stick.x = noise.between(-1, 1);
    controls.stick.y = noise.between(-1, 1);
    controls.jump = noise.between(0, 1) < 0.4;
    controls.grab = noise.between(0, 1) < 0.2;
    controls.fire = noise.between(0, 1) < 0.2;
    controls.swap = noise.between(0, 1) < 0.1;
    return controls;
}

std::size_t shapes_in(const Scene& scene) {
    std::size_t count = 0;
    for (const auto& part : scene.parts) count += part->size();
    return count;
}

Level empty_hall() {
    return flat({spawn_at(), floor_block(), {"g", Goal{}, {600, -24}}});
}

void play_frames(Play& play, int frames) {
    for (int frame = 0; frame < frames; ++frame) play.advance(tick_seconds, {});
}

}  // namespace

TEST_CASE("the editor's run and a pilot give the same ticks, camera and scene for the same controls") {
    for (const std::string name : {"first-orbit", "heavy-lifting", "moon-freight"}) {
        for (const bool camera_turns : {false, true}) {
            CAPTURE(name);
            CAPTURE(camera_turns);
            const std::string path = source_path("samples/levels") + "/" + name + ".level.json";
            Simulation simulation = *Simulation::load(path);
            Pilot pilot({800, 600});
            pilot.camera_turns = camera_turns;
            Play play(load_level(path)->level, std::nullopt, pilot.camera);
            Stage stage;
            stage.show(play.compiled().level);

            Noise noise(7);
            for (int turn = 0; turn < 20; ++turn) {
                const Controls controls = random_controls(noise);
                const Vec2 mouse{noise.between(0, 800), 200};
                pilot.control(simulation, controls);
                pilot.point(mouse, false);
                play.control(controls);
                play.point(mouse, false);
                for (int frame = 0; frame < 12; ++frame) {
                    const double seconds = noise.between(0.002, 0.04);
                    pilot.advance(simulation, seconds);
                    play.advance(seconds, {.camera_turns = camera_turns});
                }
                REQUIRE(play.camera == pilot.camera);
                REQUIRE(SceneNumbers(play.compose(stage, {})).numbers == SceneNumbers(pilot.draw(simulation)).numbers);
            }
            CHECK(simulation.tick() > 250);
            CHECK(run_replay(play.compiled(), play.recording()).hash.text() == simulation.hash());
        }
    }
}

TEST_CASE("a long frame runs a tenth of a second at most, and a bad one nothing") {
    Play play(empty_hall(), std::nullopt, {});
    play.advance(-1, {});
    play.advance(std::nan(""), {});
    CHECK(play.state().tick == 0);
    play.advance(0.001, {});
    play.advance(5, {});
    CHECK(play.state().tick == 6);
}

TEST_CASE("a paused run waits, steps, and can be rewound, even from a win") {
    Play play(empty_hall(), std::nullopt, {});
    play.control({.stick = {1, 0}});
    play_frames(play, 30);
    play.step_once({});
    play_frames(play, 30);
    CHECK(play.state().tick == 31);
    play.rewinding = true;
    play_frames(play, 10);
    CHECK(play.state().tick == 21);

    play.rewinding = false;
    play.paused = false;
    play_frames(play, 400);
    REQUIRE(play.state().won);
    const int winning_tick = play.state().tick;
    play.rewinding = true;
    play_frames(play, 50);
    CHECK(play.state().tick == winning_tick - 44 - 2 * 6);
}

TEST_CASE("the trail shows while a run is paused, and each overlay when it is asked for") {
    Play play(empty_hall(), std::nullopt, {});
    Stage stage;
    stage.show(play.compiled().level);
    play.control({.stick = {1, 0}, .jump = true});
    play_frames(play, 60);
    const std::size_t plain = shapes_in(play.compose(stage, {}));
    CHECK(shapes_in(play.compose(stage, {.gravity = true})) > plain);
    CHECK(shapes_in(play.compose(stage, {.debug = true})) > plain);
    play.paused = true;
    CHECK(shapes_in(play.compose(stage, {})) > plain);
}

TEST_CASE("a player who cannot be killed blinks, and is otherwise solid") {
    const CompiledLevel compiled(empty_hall());
    const auto opacity_with_grace = [&](int ticks_left) {
        State state = initial_state(compiled);
        state.player.grace.ticks_left = ticks_left;
        return int{std::get<RoundBox>(draw_still_player({compiled, state, state}).back()).color.a};
    };
    CHECK(opacity_with_grace(0) == 255);
    CHECK(opacity_with_grace(5) < 128);
    CHECK(opacity_with_grace(15) == 255);
}
