#include "core/sim/actors/moves.h"

#include "core/format/level_file.h"
#include "core/math/noise.h"
#include "core/play/play.h"
#include "core/scene/play_overlays.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// It has a wall, a ladder, a ledge that crumbles, a key, water, and a power-up that gives a dash and a larger body.
Level gym() {
    return load_level(source_path("tests/fixtures/moves/gym.level.json"))->level;
}

Replay gym_replay() {
    return *load_replay(source_path("tests/fixtures/moves/gym.replay.json"));
}

/// The tick of that replay at which the player is half way up the ladder, and one in its dash.
constexpr int on_gym_ladder = 80;
constexpr int in_gym_dash = 150;

std::string hash_of_one(const State& state) {
    Hash hash;
    add_to_hash(hash, state);
    return hash.text();
}

Input random_moves(Noise& noise) {
    const auto axis = [&] { return std::floor(noise.between(-1, 2)); };
    return {.move = axis(), .jump = noise.between(0, 1) < 0.4, .climb = axis(), .dash = noise.between(0, 1) < 0.3};
}

void play_ticks(Play& play, const Controls& controls, int ticks) {
    play.control(controls);
    for (int tick = 0; tick < ticks; ++tick) play.step_once({});
}

Shapes posed_player(const Play& play) {
    return draw_still_player({play.compiled(), play.state(), play.state()});
}

}  // namespace

TEST_CASE("with every move on, a run that is rewound and played on still replays exactly") {
    const CompiledLevel compiled(gym());
    std::set<EventType> seen;
    for (int seed = 1; seed <= 8; ++seed) {
        Noise noise(seed);
        Recording run(compiled, std::nullopt, Recording::usual_bytes, seed);
        for (int turn = 0; turn < 150 && !run.state().won; ++turn) {
            if (turn % 10 == 9) run.seek(compiled, run.state().tick - static_cast<int>(noise.between(1, 40)));
            const Input input = random_moves(noise);
            for (int tick = 0; tick < 8 && !run.state().won; ++tick) run.step(compiled, input);
        }
        for (const Trail::Mark& mark : run.trail().marks) seen.insert(mark.type);

        const Replay saved = *read_replay(write_replay(run.replay()), "saved");
        Recording ghost(compiled, std::nullopt);
        ghost.follow(compiled, saved, saved.ticks());
        CHECK(ghost.trail() == run.trail());
        run_replay(compiled, saved, std::nullopt, [&](const State& state) {
            run.seek(compiled, state.tick);
            REQUIRE(hash_of_one(run.state()) == hash_of_one(state));
            REQUIRE(moves_in(compiled, run.state()) == moves_in(compiled, state));
        });
    }
    for (const EventType type : {EventType::dashed, EventType::wall_jumped, EventType::crumbled})
        CHECK_MESSAGE(seen.contains(type), name_of(type));
}

TEST_CASE("an edit far away leaves every move as it was") {
    const Level level = gym();
    Level edited = level;
    edited.put({"a-star", Pickup{}, {900, -300}});
    const CompiledLevel from(level);
    const CompiledLevel to(edited);
    for (int seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        Noise noise(seed);
        Recording run(from, std::nullopt);
        run.follow(from, gym_replay(), 4 * seed);
        Input input = random_moves(noise);
        if (input.dash) input.jump = false;  // An edit forgets a press that waits for the end of a dash.
        for (int tick = 0; tick < 5; ++tick) run.step(from, input);

        Recording carried = run;
        carried.carry_over(from, to);
        CHECK(moves_in(to, carried.state()) == moves_in(from, run.state()));
        for (int tick = 0; tick < 10; ++tick) {
            run.step(from, {.move = input.move, .climb = input.climb});
            carried.step(to, {.move = input.move, .climb = input.climb});
        }
        CHECK_NEAR(distance(carried.state().player.body.centre, run.state().player.body.centre), 0, 1);
    }
}

TEST_CASE("a run that is taken over on a ladder or in a dash goes on from there") {
    Play climbing(gym(), std::nullopt, {});
    climbing.follow(gym_replay(), on_gym_ladder);
    const Vec2 hanging_at = climbing.state().player.body.centre;
    play_ticks(climbing, {}, 20);
    CHECK(climbing.state().player.body.centre == hanging_at);

    Play dashing(gym(), std::nullopt, {});
    dashing.follow(gym_replay(), in_gym_dash);
    play_ticks(dashing, {}, 1);
    CHECK(dashing.state().player.dash.active());
}

TEST_CASE("a power-up lies over a tuning that is changed in play, after a rewind too") {
    Play play(gym(), std::nullopt, {});
    play.follow(gym_replay(), on_gym_ladder);
    Player tuning = play.compiled().player;
    tuning.climb_speed = 60;
    play.retune(tuning);
    for (const int tick : {on_gym_ladder, on_gym_ladder - 20}) {
        play.seek(tick);
        const double y = play.state().player.body.centre.y;
        play_ticks(play, {.stick = {0, -1}}, 10);
        CHECK_NEAR(y - play.state().player.body.centre.y, 10, 0.01);
        CHECK(play.tuning().has_dash());
    }
    play.seek(0);
    CHECK(!play.tuning().has_dash());
}

TEST_CASE("the creature has its granted size, a streak in a dash, and hands on a ladder") {
    Play play(gym(), std::nullopt, {});
    const std::size_t plain_parts = posed_player(play).size();
    play.follow(gym_replay(), gym_replay().ticks());

    play.seek(on_gym_ladder);
    CHECK(posed_player(play).size() == plain_parts + 2);
    double widest = 0;
    for (const Shape& part : posed_player(play)) widest = std::max(widest, std::get<RoundBox>(part).box.half.x);
    CHECK_NEAR(widest, 12, 0.5);

    play.seek(in_gym_dash);
    const Points streak = std::get<Line>(posed_player(play).front()).points;
    CHECK(streak.back().x < streak.front().x - 30);
}

TEST_CASE("the debug overlay tells of the moves") {
    Play play(gym(), std::nullopt, {});
    play_ticks(play, {.stick = {-1, 0}}, 60);
    play_ticks(play, {.stick = {-1, 0}, .jump = true}, 35);
    CHECK(std::get<Label>(draw_debug(play.moment(), 1).back()).text == "sliding on its left · air jumps 1");
}
