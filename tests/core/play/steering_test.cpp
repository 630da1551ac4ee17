#include "core/play/steering.h"

#include "core/play/play.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr Vec2 key_right{1, 0};
constexpr Vec2 key_up{0, -1};
constexpr Vec2 key_down{0, 1};

Vec2 up_turned_by(double degrees) {
    return rotated(screen_up, direction(degrees));
}

/// As `move` and `climb`, so that a failure prints them.
Vec2 steered(Steering& steering, Vec2 stick, Vec2 up, ClimbUse use = ClimbUse::aim) {
    const Steer steer = steering.steer(stick, up, use);
    return {steer.move, steer.climb};
}

Vec2 freshly(Vec2 stick, Vec2 up, ClimbUse use = ClimbUse::aim) {
    Steering steering;
    return steered(steering, stick, up, use);
}

void hold_for(Play& play, const Controls& controls, int ticks, const PlayOptions& options = {}) {
    play.control(controls);
    for (int tick = 0; tick < ticks; ++tick) play.step_once(options);
}

Level hall_with_dash() {
    return flat({spawn_at({0, -tall}), floor_block()}, {.dash_distance = 120});
}

}  // namespace

TEST_CASE("keys follow the screen, and a held key keeps its sense") {
    Steering steering;
    for (int angle = 0; angle < 720; angle += 10)
        CHECK(steered(steering, key_right, up_turned_by(angle), ClimbUse::none) == Vec2{1, 0});
    CHECK(steered(steering, {}, key_down, ClimbUse::none) == Vec2{});
    CHECK(steered(steering, key_right, key_down, ClimbUse::none) == Vec2{-1, 0});
    CHECK(freshly(key_up, key_right, ClimbUse::none) == Vec2{-1, 0});
    CHECK(freshly(key_up, screen_up, ClimbUse::none) == Vec2{});
    CHECK(freshly({0.5, 0}, key_right, ClimbUse::none) == Vec2{0.5, 0});
}

TEST_CASE("the key that points along the player's up climbs, whichever way up it is") {
    for (const ClimbUse use : {ClimbUse::aim, ClimbUse::ladder}) {
        for (const double quarter : {0, 90, 180, 270}) {
            for (const double lean : {-25, 0, 25}) {
                const Vec2 key = up_turned_by(quarter);
                const Vec2 up = up_turned_by(quarter + lean);
                CHECK(freshly(key, up, use) == Vec2{0, 1});
                CHECK(freshly(-key, up, use) == Vec2{0, -1});
                CHECK(freshly(right_of(key), up, use) == Vec2{1, 0});
            }
        }
    }
}

TEST_CASE("at a ladder of any slant, some key climbs it") {
    for (int angle = 0; angle < 360; ++angle) {
        const Vec2 nearest_key = up_turned_by(90 * std::round(angle / 90.0));
        CHECK(freshly(nearest_key, up_turned_by(angle), ClimbUse::ladder) == Vec2{0, 1});
    }
}

TEST_CASE("where climbing would do nothing, a key that points out of the ground still runs") {
    CHECK(freshly(key_right, key_right, ClimbUse::later) == Vec2{1, 0});
    CHECK(freshly(key_up, screen_up, ClimbUse::later) == Vec2{0, 1});
}

TEST_CASE("a held key or a stick that rolls round runs laps, and never climbs") {
    for (const ClimbUse use : {ClimbUse::later, ClimbUse::aim, ClimbUse::ladder}) {
        Steering key;
        Steering stick;
        for (int angle = 0; angle < 720; angle += 3) {
            CHECK(steered(key, key_right, up_turned_by(angle), use) == Vec2{1, 0});
            CHECK(steered(stick, direction(angle), up_turned_by(angle), use).y == 0);
        }
    }
}

TEST_CASE("a diagonal runs and climbs in full, and each of its keys can be let go") {
    Steering steering;
    CHECK(steered(steering, {1, -1}, screen_up) == Vec2{1, 1});
    CHECK(steered(steering, key_up, screen_up) == Vec2{0, 1});
    CHECK(steered(steering, {-1, -1}, screen_up) == Vec2{-1, 1});
    CHECK(steered(steering, -key_right, screen_up) == Vec2{-1, 0});
    CHECK(freshly({1, -1}, key_down) == Vec2{-1, -1});
    CHECK(freshly({1, 1}, key_right) == Vec2{1, 1});
    CHECK(freshly({1, -1}, screen_up, ClimbUse::none) == Vec2{1, 0});
}

TEST_CASE("a key that is added in the middle of a lap is read by the screen") {
    const auto after_running_to = [](double angle, Vec2 added) {
        Steering steering;
        steered(steering, key_right, screen_up);
        return steered(steering, key_right + added, up_turned_by(angle));
    };
    CHECK(after_running_to(180, key_down) == Vec2{1, 1});
    CHECK(after_running_to(180, key_up) == Vec2{1, -1});
    CHECK(after_running_to(90, key_down) == Vec2{1, 0});
}

TEST_CASE("a stick that is barely tilted, or a little off level, does not climb") {
    for (const Vec2 stick : {Vec2{0, -0.3}, Vec2{0.9, 0.4}}) {
        CHECK(freshly(stick, screen_up, ClimbUse::ladder).y == 0);
        CHECK(steer_in_own_frame(stick, ClimbUse::ladder).climb == 0);
    }
    CHECK(freshly({0.1, -0.8}, screen_up, ClimbUse::ladder).y > 0.8);
}

TEST_CASE("upside down, a ladder is climbed by the screen, or by the player's own up if that is chosen") {
    const Level level = turned(flat({spawn_at({0, -tall}), floor_block(), {"l", Ladder{{32, 200}}, {0, -100}}}), 180);
    const auto climbed = [&](Vec2 key, const PlayOptions& options) {
        Play play(level, std::nullopt, {});
        hold_for(play, {.stick = key}, 30, options);
        return play.state().player.body.centre.y - tall;
    };
    CHECK_NEAR(climbed(key_down, {}), 60, 1);
    CHECK_NEAR(climbed(key_up, {}), 0, 1);
    CHECK_NEAR(climbed(key_up, {.keys_follow_screen = false}), 60, 1);
    CHECK_NEAR(climbed(key_up, {.camera_turns = true}), 60, 1);
}

TEST_CASE("a tap of dash between two ticks counts, and a diagonal one goes at 45°") {
    Play play(hall_with_dash(), std::nullopt, {});
    const Vec2 start = play.state().player.body.centre;
    play.control({.stick = {1, -1}, .dash = true});
    hold_for(play, {.stick = {1, -1}}, 9);
    CHECK_NEAR(distance(play.state().player.body.centre - start, direction(-45) * 120), 0, 0.01);
}

TEST_CASE("a run records climbing and dashing only once it has a use for them") {
    const Pickup boots{.grants = SharedValue<Grants>::of({{.dash_distance = 120}, {"dash_distance"}})};
    Play play(flat({spawn_at({0, -tall}), floor_block(), {"boots", boots, {200, -tall}}}), std::nullopt, {});
    hold_for(play, {.stick = {1, -1}}, 10);
    hold_for(play, {.stick = {1, 1}, .dash = true}, 10);
    CHECK(play.recording().inputs == std::vector<HeldInput>{{20, right}});
    hold_for(play, {.stick = key_right}, 40);
    hold_for(play, {.stick = {1, -1}, .dash = true}, 1);
    CHECK(play.recording().inputs.back().input == Input{.move = 1, .climb = 1, .dash = true});
}
