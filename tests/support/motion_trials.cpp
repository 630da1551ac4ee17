#include "tests/support/trial_parts.h"

namespace apsis::test {
namespace {

double either_way(Trial& trial, double low, double high) {
    const double amount = trial.any(low, high);
    return trial.coin() ? amount : -amount;
}

void leap(Scripted& run, double way) {
    run.rise(way);
    run.land(way);
}

void board(Scripted& run, double way) {
    run.time([&] {
        leap(run, way);
        return run.is_riding();
    });
}

/// Onto fixed ground that lies beyond `x`.
void alight(Scripted& run, double way, double x) {
    run.time([&] {
        leap(run, way);
        return !run.is_riding() && run.at().x > x;
    });
}

/// A moon goes round between two planets.
Script passing_moon(Trial& trial) {
    trial.is_in_space = true;
    const double radius = trial.any(80, 150);
    const double moon_radius = trial.any(60, 100);
    const double orbit = trial.any(300, 500);
    const double to_middle = radius + 100 + 100 * trial.hardness + moon_radius + orbit;
    const auto add_planet = [&](Vec2 centre, double size) {
        trial.entities.push_back(planet("e" + std::to_string(trial.entities.size()), centre, size));
        trial.entities.back().as<Well>()->pull.strength = 3000;
    };
    const Vec2 middle{to_middle - radius - tall - 1, 0};
    trial.entities.front().position = {};
    add_planet(middle - Vec2{to_middle, 0}, radius);
    add_planet(middle + Vec2{to_middle, 0}, radius);
    trial.add(Goal{}, middle + Vec2{to_middle + radius + 24, 0});
    const std::string arm = trial.add(Mover{.spin = either_way(trial, 13, 28)}, middle);
    add_planet(middle + direction(trial.any(-110, 110)) * orbit, moon_radius);
    trial.carry_on(arm);
    return [=](Scripted& run) {
        board(run, 0);
        alight(run, 0, middle.x);
        run.hold(right, 10 * ticks_per_second);
    };
}

Script pendulum_seat(Trial& trial) {
    const double rope = trial.any(400, 600);
    const double degrees = trial.any(25, 40);
    const Vec2 end = Vec2{direction(degrees).y, direction(degrees).x} * rope;
    const double middle = 100 + 80 + 120 * trial.hardness + end.x;
    trial.add_floor(-200, 100);
    trial.add_floor(2 * middle - 100, 2 * middle + 300);
    trial.add_goal({2 * middle + 250, 0});
    const Vec2 pivot{middle, 8 - end.y};
    const std::string pendulum = trial.add(
        Mover{.swing = either_way(trial, 2 * degrees, 2 * degrees), .period = trial.any(4, 8), .phase = 0.25}, pivot);
    trial.add(Platform{.size = {trial.any(64, 128), 16}}, pivot + Vec2{0, rope});
    trial.carry_on(pendulum, true);
    return [=](Scripted& run) {
        run.run_to(70);
        board(run, 1);
        alight(run, 1, middle);
        run.run_to(2 * middle + 250);
    };
}

/// A wheel lifts the player to a high ledge.
Script gondolas(Trial& trial) {
    const double radius = trial.any(200, 320);
    const Vec2 hub{0, -radius - 50};
    const Vec2 ledge{radius + 40 + 80 * trial.hardness, hub.y - radius / 3};
    trial.add_floor(-500, 500);
    trial.add_floor(ledge.x, ledge.x + 400, ledge.y);
    trial.add_goal(ledge + Vec2{350, 0});
    const std::string wheel = trial.add(Mover{.spin = trial.any(15, 35)}, hub);
    const int count = 1 + trial.noise.below(5);
    const double first = trial.any(0, 359);
    for (int i = 0; i < count; ++i) {
        trial.add(Platform{.size = {80, 12}, .one_way = true}, hub + direction(first + 360.0 * i / count) * radius);
        trial.carry_on(wheel, true);
    }
    return [=](Scripted& run) {
        board(run, 0);
        run.time([&] {
            leap(run, 1);
            return !run.is_riding() && run.at().y < ledge.y;
        });
        run.run_to(ledge.x + 350);
    };
}

/// Blades sweep a low hall, each rotor at its own rate.
Script rotors(Trial& trial) {
    constexpr int count = 3;
    constexpr double spacing = 400;
    trial.add_hall(-100, (count + 1) * spacing, 64);
    trial.add_goal({count * spacing + 300, 0});
    for (int i = 1; i <= count; ++i) {
        const Vec2 hub{i * spacing, -70};
        const double spin = either_way(trial, 80, 120) * (0.3 + trial.hardness);
        const std::string rotor = trial.add(Mover{.spin = spin}, hub);
        trial.add(Hazard{{240, 12}}, hub);
        trial.carry_on(rotor);
    }
    return [](Scripted& run) {
        for (int i = 1; i <= count; ++i) {
            run.run_to(i * spacing - 180);
            run.time([&] {
                run.run_to(i * spacing + 140);
                return true;
            });
        }
        run.run_to(count * spacing + 300);
    };
}

/// Its button is the other way, and holds it down for only so long.
Script drawbridge(Trial& trial) {
    const double gap = trial.any(420, 600);
    const double button_x = -trial.any(100, 300);
    trial.add_floor(-400, 100);
    trial.add_floor(104 + gap, gap + 500);
    trial.add_goal({gap + 450, 0});
    const Vec2 hinge{94 + gap, 6};
    const Mover lowering{.swing = -90, .period = trial.any(4, 10), .drive = Drive::shuttle};
    const std::string mover = trial.add(lowering, hinge);
    trial.add_block({hinge - Vec2{6, gap - 10}, hinge + Vec2{6, 6}});
    trial.carry_on(mover);
    const std::string button =
        trial.add(Button{.mode = SwitchMode::timed, .time = 6 - 5 * trial.hardness}, {button_x, -3});
    trial.add(Wire{{button}, {mover}}, {});
    return [=](Scripted& run) {
        run.run_to(button_x + 12);
        run.hold({}, ticks_in(lowering.period / 2));
        run.run_to(gap + 450);
    };
}

/// A key on an ellipse and a goal on a smooth path each dip within a jump of the floor.
Script carried_key(Trial& trial) {
    const double lowest = -60 - 80 * trial.hardness;
    trial.add_hall(-600, 1400, 900);
    const std::string door = trial.add_door(400, 900);
    const Mover round{.ellipse = {trial.any(200, 300), trial.any(200, 300)}, .period = trial.any(8, 16), .phase = 0.75};
    const Vec2 top{0, lowest - 2 * round.ellipse.y};
    const std::string orbit = trial.add(round, top);
    const std::string key = trial.add(Pickup{}, top);
    trial.carry_on(orbit);
    trial.add(Wire{{key}, {door}}, {});
    const Mover dipping{
        .path = {{300, 500}, {600, 0}}, .speed = trial.any(100, 200), .smooth = true, .easing = Easing::both};
    const Vec2 start{600, lowest - 520};
    const std::string path = trial.add(dipping, start);
    trial.add(Goal{}, start);
    trial.carry_on(path);
    return [](Scripted& run) {
        run.time([&] {
            leap(run, 0);
            return run.dynamic().pickups_left == 0;
        });
        run.hold({}, 2 * ticks_per_second);
        run.run_to(890);
        run.time([&] {
            leap(run, 0);
            return false;
        });
    };
}

/// A stepping stone moves only while the player stands in a trigger, far from the gap in which it must be left.
Script crank(Trial& trial) {
    const double leap_length = 110 + 70 * trial.hardness;
    const double far = 700 + 2 * leap_length + 96;
    trial.add_floor(-200, 700);
    trial.add_floor(far, far + 300);
    trial.add_goal({far + 250, 0});
    const Vec2 start{700 + leap_length + 48, -trial.any(400, 700)};
    const std::string lift = trial.add(Mover{.path = {{0, 1200}}, .speed = trial.any(60, 120)}, start);
    trial.add(Platform{}, start);
    trial.carry_on(lift);
    const std::string trigger = trial.add(Trigger{}, {-130, -48});
    trial.add(Wire{{trigger}, {lift}}, {});
    return [=](Scripted& run) {
        run.run_to(-90);
        run.hold({}, [&] { return run.dynamic().frames.moved(0, start).y >= -8; });
        run.run_to(700);
        leap(run, 1);
        run.run_to(start.x + 48);
        leap(run, 1);
        run.run_to(far + 250);
    };
}

}  // namespace

std::vector<TrialSort> motion_trials() {
    return {{"moving moon", passing_moon}, {"moving seat", pendulum_seat}, {"moving gondolas", gondolas},
            {"moving blades", rotors},     {"moving bridge", drawbridge},  {"moving key", carried_key},
            {"moving by a crank", crank}};
}

}  // namespace apsis::test
