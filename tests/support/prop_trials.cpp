#include <algorithm>

#include "tests/support/trial_parts.h"

namespace apsis::test {
namespace {

constexpr double hall_height = 300;
constexpr double door_height = 96;

/// Of the trial's last entity.
Vec2 last_position(const Trial& trial) {
    return trial.entities.back().position;
}

/// A prop that a script is to move, and where to.
struct Chore {
    std::string prop;
    Vec2 place;  ///< Of its middle, as it is let go.
};

/// A door under a lintel, which opens while all the buttons are on.
void add_gate(Trial& trial, double x, Names buttons) {
    trial.add_block({{x - 8, -hall_height}, {x + 8, -door_height}});
    trial.add(Wire{std::move(buttons), {trial.add_door(x, door_height)}, Logic::all}, {});
}

/// A hall with its gate and its goal at the end that `way` leads to.
void add_gated_hall(Trial& trial, double half_length, double way, Names buttons) {
    trial.add_hall(-half_length - 300, half_length + 300, hall_height);
    add_gate(trial, way * half_length, std::move(buttons));
    trial.add_goal({way * (half_length + 200), 0});
}

/// So many places along the floor, on both sides of the spawn, in a random order.
std::vector<double> shuffled_places(Trial& trial, int count, double spacing) {
    std::vector<double> places;
    places.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) places.push_back((i % 2 == 0 ? 1 : -1) * (std::floor(i / 2.0) + 1) * spacing);
    for (int i = count - 1; i > 0; --i) std::swap(places[i], places[trial.noise.below(i + 1)]);
    return places;
}

/// Walks to within a few px, and jumps over the props and the walls that are on the way.
void hop_to(Scripted& run, double x) {
    constexpr double near_enough = 6;
    for (int tries = 0; tries < 60 && std::abs(run.at().x - x) > near_enough; ++tries) {
        const double way = x > run.at().x ? 1 : -1;
        const auto is_there = [&] { return way * (x - run.at().x) < near_enough; };
        const bool is_near = std::abs(run.at().x - x) < 60;
        run.hold({.move = is_near ? way / 3 : way},
                 [&] { return is_there() || run.is_blocked(way) || (!is_near && std::abs(run.at().x - x) < 60); });
        if (run.is_blocked(way) && !is_there()) {
            run.hold({});
            run.hold({.jump = true}, 8);
            run.hold({.move = way, .jump = true}, 12);
        }
        run.hold({}, [&] { return run.player().grounded() && run.player().speed == 0; });
    }
}

void carry(Scripted& run, const Chore& chore) {
    const double from = run.prop_at(chore.prop).x;
    hop_to(run, from + (run.at().x > from ? 50 : -50));
    run.grab_at(run.prop_at(chore.prop));
    run.hold({}, 20);
    hop_to(run, chore.place.x + (run.at().x > chore.place.x ? 45 : -45));
    run.set_down_over(chore.place);
}

void shove(Scripted& run, const Chore& chore) {
    const double from = run.prop_at(chore.prop).x;
    const double way = chore.place.x > from ? 1 : -1;
    hop_to(run, from - way * 45);
    const auto is_within = [&](double px) { return way * (chore.place.x - run.prop_at(chore.prop).x) < px; };
    run.hold({.move = way}, [&] { return is_within(60); });
    run.hold({.move = way / 3}, [&] { return is_within(2); });
    run.hold({}, 30);
}

Script doing(const std::vector<Chore>& chores, void (*move)(Scripted&, const Chore&), double goal) {
    return [=](Scripted& run) {
        for (const Chore& chore : chores) move(run, chore);
        hop_to(run, goal);
    };
}

/// Props and buttons in any order along a hall, with some props to spare. Some may be balls.
Script carried_props(Trial& trial, int count, bool has_balls) {
    const int spare = trial.noise.below(3);
    const double spacing = trial.any(130, 170);
    const std::vector<double> places = shuffled_places(trial, 2 * count + spare, spacing);
    Names buttons;
    std::vector<Chore> chores;
    for (int i = 0; i < count + spare; ++i) {
        const bool is_ball = has_balls && trial.coin();
        const std::string prop = trial.add(is_ball ? Kind(Ball{}) : Kind(Crate{}), {places[count + i], -16.5});
        if (i >= count) continue;
        buttons.push_back(trial.add(Button{}, {places[i], -3}));
        chores.push_back({prop, last_position(trial)});
    }
    const double way = trial.coin() ? 1 : -1;
    const double half_length = (count + 3) * spacing;
    add_gated_hall(trial, half_length, way, buttons);
    return doing(chores, carry, way * (half_length + 200));
}

/// With no grapple, a row of crates and then a row of buttons, so that the farthest button must be filled first.
Script pushed_crates(Trial& trial) {
    trial.player.grapple = false;
    const int count = 3 + trial.noise.below(3);
    const double way = trial.coin() ? 1 : -1;
    const double spacing = trial.any(130, 170);
    const double middle = (trial.any(-count, count) + 0.5) * spacing;
    Names buttons;
    std::vector<Chore> chores;
    for (int i = 0; i < count; ++i) {
        const std::string crate = trial.add(Crate{}, {middle - way * i * spacing, -16.5});
        buttons.push_back(trial.add(Button{}, {middle + way * (count - i) * spacing, -3}));
        chores.push_back({crate, last_position(trial)});
    }
    const double exit_way = trial.coin() ? 1 : -1;
    const double half_length = (2 * count + 2) * spacing;
    add_gated_hall(trial, half_length, exit_way, buttons);
    return doing(chores, shove, exit_way * (half_length + 200));
}

/// One button needs the one heavy crate, one needs two light ones, and two need any.
Script heavy_buttons(Trial& trial) {
    const double spacing = trial.any(140, 170);
    const std::vector<double> places = shuffled_places(trial, 9, spacing);
    const std::array<double, 4> needs{4, 2, 0.5, 0.5};
    const std::array<int, 5> button_of_crate{0, 1, 1, 2, 3};
    Names buttons;
    for (std::size_t i = 0; i < needs.size(); ++i)
        buttons.push_back(trial.add(Button{.min_mass = needs[i]}, {places[i], -3}));
    std::vector<Chore> chores;
    for (std::size_t i = 0; i < button_of_crate.size(); ++i) {
        const std::string crate = trial.add(Crate{.prop = {.mass = i == 0 ? 4.0 : 1.0}}, {places[4 + i], -16.5});
        chores.push_back({crate, {places[button_of_crate[i]], -3}});
    }
    add_gated_hall(trial, 7 * spacing, 1, buttons);
    return doing(chores, carry, 7 * spacing + 200);
}

/// Each room's button is on a ledge, and opens the next room. Its crate may lie in any room so far.
Script rooms_of_buttons(Trial& trial) {
    constexpr int rooms = 5;
    constexpr double room = 900;
    trial.add_hall(-100, rooms * room + 300, hall_height);
    std::vector<Chore> chores;
    for (int i = 0; i < rooms; ++i) {
        const double west = i * room;
        const double top = -trial.any(20, 60);
        const std::string crate = trial.add(Crate{}, {trial.noise.below(i + 1) * room + 100 + 100 * i, -16.5});
        trial.add_block({{west + 620, top}, {west + 820, 0}});
        const std::string button = trial.add(Button{}, {west + 720, top - 3});
        chores.push_back({crate, last_position(trial)});
        trial.add_block({{west + room - 8, -hall_height}, {west + room + 8, -160}});
        trial.add(Wire{{button}, {trial.add_door(west + room, 160)}}, {});
    }
    trial.add_goal({rooms * room + 200, 0});
    return doing(chores, carry, rooms * room + 200);
}

/// A cliff that is too high without a crate under it, or two where the grapple can pile them.
Script crate_steps(Trial& trial) {
    trial.player.grapple = trial.coin();
    const int count = trial.player.grapple ? 2 : 1;
    const double top = -80 - 140 * trial.hardness;
    trial.add_hall(-900, 900, 500);
    trial.add_block({{500, top}, {900, 0}});
    trial.add_goal({800, top});
    std::vector<Chore> chores;
    chores.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        chores.push_back({trial.add(Crate{}, {-trial.any(200, 350) * (1 + i), -16.5}), {480, 0}});
    return [=](Scripted& run) {
        for (const Chore& chore : chores) (run.tuning().grapple ? carry : shove)(run, chore);
        hop_to(run, 480);
        run.rise(1);
        run.run_to(800);
    };
}

/// Round a planet, with the goal in a hut that has a door at each side.
Script crates_on_a_planet(Trial& trial) {
    constexpr int count = 5;
    trial.is_in_space = true;
    const double radius = trial.any(350, 500);
    const Vec2 centre{0, radius};
    trial.add(Well{{.radius = radius, .falloff = Falloff::none, .range = radius + 600, .solid = true}}, centre);
    const auto stand = [&](Kind kind, double degrees, double height) {
        std::string id = trial.add(std::move(kind), centre + direction(degrees - 90) * (radius + height));
        trial.entities.back().angle = degrees;
        return id;
    };
    const std::vector<double> places = shuffled_places(trial, 2 * count, 26);
    Wire wiring{.logic = Logic::all};
    std::vector<Chore> chores;
    for (int i = 0; i < count; ++i) {
        wiring.from.push_back(stand(Button{}, places[i], 2));
        const Vec2 place = last_position(trial);
        chores.push_back({stand(Crate{}, places[count + i], 16.5), place});
    }
    for (const double degrees : {170, 190}) wiring.to.push_back(stand(Door{{16, 100}, {0, 104}, 600}, degrees, 48));
    stand(Solid{.points = TurnedBox{{}, {radius * 0.28, 10}}.outline()}, 180, 96);
    stand(Goal{}, 180, 24);
    trial.add(wiring, {});
    return [=](Scripted& run) {
        run.unroll(radius);
        for (const Chore& chore : chores) carry(run, {chore.prop, run.unrolled(chore.place)});
        hop_to(run, radius * radians(179));
    };
}

}  // namespace

std::vector<TrialSort> prop_trials() {
    return {{"props: five crates", [](Trial& trial) { return carried_props(trial, 5, false); }, false},
            {"props: ten of both", [](Trial& trial) { return carried_props(trial, 10, true); }, false},
            {"props: pushed", pushed_crates, false},
            {"props: heavy", heavy_buttons, false},
            {"props: rooms", rooms_of_buttons, false},
            {"props: steps", crate_steps},
            {"props: planet", crates_on_a_planet, false}};
}

}  // namespace apsis::test
