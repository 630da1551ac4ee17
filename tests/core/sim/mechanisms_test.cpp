#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Entity plate(Button button = {}, double y = -3) {
    return {"b", button, {100, y}};
}

Entity gate(std::string id = "d", double x = 300, Door door = {}) {
    return {std::move(id), door, {x, -48}};
}

/// Onto a button at x = 100 and back, twice. It is stood on at ticks 80 and 280, and clear at 195 and 395.
std::vector<HeldInput> on_and_off() {
    return {{25, right}, {60}, {25, left}, {90}, {25, right}, {60}, {25, left}, {90}};
}

}  // namespace

TEST_CASE("a button holds its door open, at any angle") {
    for (const double angle : {0, 90, 217}) {
        const Run run(turned(flat({spawn_at(), floor_block(), plate(), gate(), wire("w", {{"b"}, {"d"}})}), angle),
                      on_and_off());
        const std::vector<int> presses = run.ticks_of(EventType::pressed);
        REQUIRE(presses.size() == 2);
        CHECK(run.ticks_of(EventType::released).size() == 2);
        CHECK_NEAR(run.share("d", presses[0] + 17), 0.5, 1e-9);
        CHECK(run.share("d", 80) == 1);
        CHECK(run.share("d", 195) == 0);
        CHECK(run.airborne_ticks(5) == 0);
    }
}

TEST_CASE("a door with no wire stays shut, and blocks") {
    CHECK_NEAR(Run(flat({spawn_at(), floor_block(), gate()}), {{120, right}}).end().x, 282, 0.1);
}

TEST_CASE("a button's signal follows its mode") {
    using Signals = std::array<bool, 5>;
    const auto signals = [](SwitchMode mode) {
        const Run run(flat({spawn_at(), floor_block(), plate({.mode = mode, .time = 1})}), on_and_off());
        return Signals{run.button("b", 80).on, run.button("b", 135).on, run.button("b", 195).on,
                       run.button("b", 280).on, run.button("b", 395).on};
    };
    CHECK(signals(SwitchMode::hold) == Signals{true, false, false, true, false});
    CHECK(signals(SwitchMode::toggle) == Signals{true, true, true, false, false});
    CHECK(signals(SwitchMode::once) == Signals{true, true, true, true, true});
    CHECK(signals(SwitchMode::timed) == Signals{true, true, false, true, false});
}

TEST_CASE("a button works flush with the floor, and not under too light a load") {
    const Run flush(flat({spawn_at(), floor_block(), plate({}, 3)}), on_and_off());
    CHECK(flush.ticks_of(EventType::pressed).size() == 2);
    CHECK(flush.share("b", 80) == 1);
    CHECK(Run(flat({spawn_at(), floor_block(), plate({.min_mass = 1.5})}), on_and_off()).share("b", 80) == 0);
}

TEST_CASE("standing anywhere on a button's edge never makes it chatter") {
    for (int x = 62; x < 80; ++x) {
        const Run run(flat({spawn_at({x + 0.5, -30}), floor_block(), plate()}), {{90}});
        CHECK(run.ticks_of(EventType::released).empty());
        CHECK(run.at(60) == run.end());
    }
}

TEST_CASE("a jump from a sinking button is as high as any other") {
    const Run run(flat({spawn_at({100, -6 - tall}), floor_block(), plate()}), {{2}, {40, jump}});
    CHECK_NEAR(run.at(2).y - run.extent().min.y, 96, 0.01);
}

TEST_CASE("wires combine, invert and delay, and any wire is enough for a target") {
    const Door fast{.speed = 6000};
    const Run run(flat({spawn_at(),
                        floor_block(),
                        plate({.mode = SwitchMode::once}),
                        {"c", Button{}, {400, -3}},
                        gate("any", -100, fast),
                        gate("all", -150, fast),
                        gate("not", -200, fast),
                        gate("late", -250, fast),
                        gate("either", -300, fast),
                        wire("1", {{"b", "c"}, {"any"}}),
                        wire("2", {{"b", "c"}, {"all", "either"}, Logic::all}),
                        wire("3", {{"b"}, {"not", "either"}, Logic::any, true}),
                        wire("4", {{"b"}, {"late"}, Logic::any, false, 1.5})}),
                  {{25, right}, {40}, {77, right}, {30}});
    const auto open = [&](int tick) {
        std::string doors;
        for (const char* id : {"any", "all", "not", "late", "either"}) doors += run.share(id, tick) > 0.5 ? '1' : '0';
        return doors;
    };
    const int pressed = run.ticks_of(EventType::pressed).at(0);
    CHECK(open(5) == "00101");
    CHECK(open(pressed + 89) == "10000");
    CHECK(open(pressed + 90) == "10010");
    CHECK(open(172) == "11011");
}

TEST_CASE("a pulse shorter than the delay still arrives") {
    const Run run(flat({spawn_at(), floor_block(), plate(), gate("d", -100, {.speed = 6000}),
                        wire("w", {.from = {"b"}, .to = {"d"}, .delay = 2})}),
                  {{200, right}});
    CHECK(run.share("d", run.ticks_of(EventType::pressed).at(0) + 121) == 1);
    CHECK(run.share("d", 200) == 0);
}

TEST_CASE("a closing door stalls on the player at any speed, and goes on when it leaves") {
    for (const double speed : {160, 10'000}) {
        const Run run(flat({spawn_at({100, -25}), floor_block(), plate({.mode = SwitchMode::timed, .time = 1}),
                            gate("d", 200, {.speed = speed}), wire("w", {{"b"}, {"d"}})}),
                      {{60}, {25, right}, {120}, {40, right}});
        CHECK_NEAR(run.at(205).y, -tall, 0.05);
        CHECK_NEAR(run.share("d", 205) * 96, 32, 0.2);
        CHECK(run.share("d", 245) == 0);
        CHECK(run.last().deaths == 0);
    }
}

TEST_CASE("a door carries its rider without drift, and a jump takes its velocity") {
    const Level level = flat({spawn_at({0, -8 - tall}),
                              {"d", Door{{96, 16}, {600, -300}, 150}},
                              {"b", Button{}, {-500, 0}},
                              wire("w", {.from = {"b"}, .to = {"d"}, .invert = true})});
    const Run run(level, {{60}, {70, jump}});
    const auto lead = [&](int tick) { return run.at(tick) - run.states[tick].dynamic.sliders[1].offset; };
    CHECK(distance(lead(0), lead(60)) < 1e-6);
    CHECK_NEAR(lead(84).y - lead(60).y, -96, 1e-6);
    CHECK(distance(lead(0), lead(130)) < 2.5);
}

TEST_CASE("a wired well or zone works only while its wire is on") {
    for (const Kind& source :
         {Kind(GravityZone{{2000, 2000}}), Kind(Well{{.falloff = Falloff::none, .priority = 1}})}) {
        const Run run(flat({spawn_at(),
                            floor_block(),
                            plate({.mode = SwitchMode::once}),
                            {"z", source, {100, -600}},
                            wire("w", {{"b"}, {"z"}})}),
                      {{25, right}, {40}});
        CHECK(run.compiled->gravity.entity_of(run.player(10).source) == nullptr);
        CHECK(run.end().y < -200);
    }
}
