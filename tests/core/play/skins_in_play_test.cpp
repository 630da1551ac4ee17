#include <random>

#include "apsis/simulation.h"
#include "core/format/level_file.h"
#include "core/play/play_scene.h"
#include "tests/support/levels.h"
#include "tests/support/tagged_art.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// To the right lie a coin, a button and a hazard, and all but the hazard wear skins.
struct SkinnedCourse {
    Scratch scratch;
    std::string hero = tagged_file(scratch, "hero.aseprite", {16, 32}, {"idle", "run", "jump", "fall", "die"});
    std::string coin = tagged_file(scratch, "coin.aseprite", {8, 8}, {"idle", "taken"});
    std::string plate = tagged_file(scratch, "plate.aseprite", {8, 8}, {"up", "down"});
    Level bare = flat({spawn_at(),
                       floor_block(),
                       {"coin", Pickup{}, {100, -16}},
                       {"plate", Button{.mode = SwitchMode::once}, {200, -3}},
                       {"spikes", Hazard{}, {400, -24}}});
    Level level = wearing(bare, {.skins = {{"player", {hero}}, {"pickup", {coin}}, {"button", {plate}}}});
    CompiledLevel compiled{level};
    Recording run{compiled, std::nullopt};
    Stage stage;

    SkinnedCourse() { stage.show(level); }

    Scene scene() const {
        const Moment moment{
            .compiled = compiled, .before = run.state(), .after = run.state(), .blend = 0, .cues = &run.cues()};
        Scene drawn;
        stage.draw(drawn, Box::around({}, 1000), &moment);
        drawn.add(draw_still_player(moment, stage.player_wear()));
        return drawn;
    }
    std::vector<int> frames(const std::string& file) const { return frame_numbers_of(file, scene()); }
    void hold(const Input& input, int ticks) {
        for (int i = 0; i < ticks; ++i) run.step(compiled, input);
    }
    void run_until(EventType type) {
        constexpr int most_ticks = 600;
        const auto has_happened = [&] { return std::ranges::count(run.state().events, type, &Event::type) > 0; };
        while (!has_happened() && run.state().tick < most_ticks) hold(right, 1);
        REQUIRE(has_happened());
    }
};

std::vector<int> all_course_frames(const SkinnedCourse& course, const Scene& scene) {
    return frame_numbers_of(course.scratch.folder(), scene);
}

}  // namespace

TEST_CASE("the player's skin follows its moves, and each state starts at its first frame") {
    SkinnedCourse course;
    course.hold({}, 45);
    CHECK(course.frames(course.hero).at(0) < 2);
    course.hold(jump, 2);
    CHECK(course.frames(course.hero) == std::vector{4});
    course.hold(jump, 12);
    CHECK(course.frames(course.hero) == std::vector{5});
    while (player_skin_state(course.compiled, course.run.state()) == SkinState::rising) course.hold(jump, 1);
    CHECK(course.frames(course.hero) == std::vector{6});
    course.hold({}, 90);
    course.hold(left, 3);
    CHECK(course.frames(course.hero) == std::vector{2});
    CHECK(frames_of(course.hero, course.scene()).at(0).flip_x);
}

TEST_CASE("running is paced by speed") {
    const auto seconds_played = [](double move) {
        SkinnedCourse course;
        course.hold({}, 20);
        course.hold({.move = move}, 60);
        return course.run.cues().player_at(80).value_or(PlayerCue{}).seconds;
    };
    CHECK_NEAR(seconds_played(-1), 0.95, 0.07);
    CHECK_NEAR(seconds_played(-0.5), 0.5, 0.05);
}

TEST_CASE("being taken and dying play once where they happened, and a press stays at its last frame") {
    SkinnedCourse course;
    CHECK(course.frames(course.plate) == std::vector{1});
    course.run_until(EventType::collected);
    CHECK(course.frames(course.coin) == std::vector{2});
    course.hold(right, 7);
    CHECK(course.frames(course.coin) == std::vector{3});
    course.hold(right, 6);
    CHECK(course.frames(course.coin).empty());

    course.run_until(EventType::pressed);
    CHECK(course.frames(course.plate) == std::vector{2});
    course.hold(right, 13);
    CHECK(course.frames(course.plate) == std::vector{3});

    course.run_until(EventType::died);
    const std::vector<Picture> both = frames_of(course.hero, course.scene());
    REQUIRE(both.size() == 2);
    CHECK(course.frames(course.hero).at(0) == 8);
    CHECK_NEAR(both[0].frame.pose.position.x, 365, 8);
    CHECK_NEAR(both[1].frame.pose.position.x, 0, 1);
    course.hold({}, 13);
    CHECK(course.frames(course.hero).size() == 1);
    std::set<int> opacities;
    for (int i = 0; i < 20; ++i) {
        opacities.insert(frames_of(course.hero, course.scene()).at(0).tint.a);
        course.hold({}, 1);
    }
    CHECK(opacities.size() == 2);
}

TEST_CASE("a run shows the same frames however it is rewound, and the runtime shows them too, with the same hash") {
    SkinnedCourse course;
    std::mt19937 random(3);
    std::vector<Input> inputs;
    std::vector<std::vector<int>> shown{all_course_frames(course, course.scene())};
    for (int round = 0; round < 40; ++round) {
        const Input input{.move = random() % 5 == 0 ? 0.0 : 1.0, .jump = random() % 5 == 0};
        for (int i = 0; i < 15; ++i) {
            course.hold(input, 1);
            inputs.push_back(input);
            shown.push_back(all_course_frames(course, course.scene()));
        }
        inputs.resize(inputs.size() - random() % 10);
        shown.resize(inputs.size() + 1);
        course.run.seek(course.compiled, static_cast<int>(inputs.size()));
        CHECK(all_course_frames(course, course.scene()) == shown.back());
    }
    CHECK(course.run.state().deaths > 0);

    const auto loaded = [&](const Level& level) {
        return *Simulation::load(course.scratch.write("a.level.json", write_level(level))).value;
    };
    Simulation dressed = loaded(course.level);
    Simulation bare = loaded(course.bare);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        dressed.step(inputs[i]);
        bare.step(inputs[i]);
        CHECK(all_course_frames(course, dressed.draw(Box::around({}, 1000))) == shown[i + 1]);
    }
    CHECK(dressed.hash() == bare.hash());
}

TEST_CASE("a skin in water is drawn again in the water's colour, where it is wet") {
    const Scratch scratch;
    const std::string hero = tagged_file(scratch, "hero.aseprite", {16, 32});
    const Level level = wearing(flat({spawn_at(), floor_block(), {"pool", Water{.size = {100, 20}}, {0, 0}}}),
                                {.skins = {{"player", {hero}}}});
    const Run run(level, {{30, {}}});
    Stage stage;
    stage.show(level);
    Scene scene;
    scene.add(draw_still_player({*run.compiled, run.last(), run.last()}, stage.player_wear()));
    const std::vector<Picture> pictures = frames_of(hero, scene);
    REQUIRE(pictures.size() == 2);
    CHECK_NEAR(Box::of(pictures[1].outline->front()).min.y, -10, 0.02);
    CHECK(pictures[1].tint.b > pictures[1].tint.r);
}
