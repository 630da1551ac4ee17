#include "tests/support/trials.h"

#include "core/level/geometry.h"
#include "tests/support/trial_parts.h"

namespace apsis::test {
namespace {

Script chained_gap(Trial& trial) {
    trial.give_air_moves();
    const double far = 300 + 900 * trial.hardness;
    const double top = trial.any(-60, 60);
    trial.add_floor(-200, 200);
    trial.add_floor(far, far + 300, top);
    trial.add_goal({far + 250, top});
    const Vec2 stick{1, trial.any(0, 1)};
    const int falling_ticks = 8 + trial.noise.below(14);
    return [=](Scripted& run) {
        run.hold(right, [&] { return run.at().x > 200 && !run.player().grounded(); });
        run.fly(1, stick, falling_ticks);
        run.run_to(far + 250);
    };
}

Script high_ledge(Trial& trial) {
    trial.give_air_moves();
    const double top = -100 - 520 * trial.hardness;
    trial.add_floor(-200, 300);
    trial.add_block({{300, top}, {600, 40}});
    trial.add_goal({550, top});
    return [](Scripted& run) {
        run.run_to(285);
        run.fly(1, {0, 1}, 0);
        run.run_to(550);
    };
}

/// Low gaps over deadly ground, which only a dash crosses.
Script dash_tunnel(Trial& trial) {
    trial.give_dash();
    constexpr int pits = 4;
    constexpr double island = 160;
    const double pit = 60 + 200 * trial.hardness;
    trial.add_floor(-100, 100);
    for (int i = 0; i < pits; ++i) {
        const double edge = 100 + i * (pit + island);
        trial.add_floor(edge, edge + pit, 24, {.deadly = true});
        trial.add_floor(edge + pit, edge + pit + island);
    }
    const double end = 100 + pits * (pit + island);
    trial.add_floor(-100, end, -trial.any(80, 90), {.deadly = true});
    trial.add_goal({end - 30, 0});
    return [=](Scripted& run) {
        for (int i = 0; i < pits; ++i) {
            run.run_to(95 + i * (pit + island));
            run.dash({1, 0});
            if (!run.player().grounded()) run.land(1);
        }
        run.run_to(end);
    };
}

/// Jumps from each wall at the top of the last jump. `way_of` gives the steering from the wall's side.
void climb_walls(Scripted& run, double top, const std::function<double(int)>& way_of) {
    double way = 1;
    for (int jumps = 0; jumps < 80 && run.at().y > top - tall; ++jumps) {
        run.rise(way);
        run.hold({.move = way}, [&] { return run.player().wall.ticks_left > 0 || run.player().grounded(); });
        way = way_of(run.player().wall.side);
    }
}

Script shaft(Trial& trial) {
    trial.player.wall_jump_push = trial.any(180, 380);
    if (trial.coin()) trial.player.wall_slide_speed = trial.any(60, 160);
    const double top = -trial.any(400, 1000);
    const double west = 340 - 260 * trial.hardness;
    trial.add_floor(-200, 400);
    trial.add_block({{west - 40, top}, {west, -60}});
    trial.add_block({{400, top}, {700, 40}});
    trial.add(Goal{{700, 48}}, {350, top - 24});
    return [=](Scripted& run) {
        run.run_to(385);
        climb_walls(run, top, [](int side) { return -side; });
    };
}

Script single_wall(Trial& trial) {
    trial.player.wall_jump_push = 100 + 300 * trial.hardness;
    trial.player.wall_jump_lock = trial.any(5, 15) / 100;
    trial.player.air_acceleration = trial.any(1500, 3000);
    const double top = -trial.any(350, 600);
    trial.add_floor(-200, 400);
    trial.add_block({{400, top}, {700, 40}});
    trial.add_goal({600, top});
    return [=](Scripted& run) {
        run.run_to(385);
        climb_walls(run, top, [](int) { return 1; });
        run.run_to(600);
    };
}

/// Up a ladder that is far from the goal, and back over a row of others that hang in the air.
Script ladders(Trial& trial) {
    constexpr int hanging = 4;
    const double width = trial.any(10, 40);
    const double spacing = 60 + 260 * trial.hardness;
    const double first = -hanging * spacing - 100;
    trial.add_floor(first - 100, 400);
    trial.add(Ladder{{width, 600}}, {first, -300});
    for (int i = 1; i <= hanging; ++i) trial.add(Ladder{{width, 200}}, {first + i * spacing, -500});
    trial.add_floor(first - 100, 400, -760);
    trial.add_floor(0, 200, -540);
    trial.add_goal({150, -540});
    return [=](Scripted& run) {
        run.run_to(first + 2);
        for (int i = 1; i <= hanging + 1; ++i) {
            run.hold({.climb = 1}, [&] { return run.at().y < -560; });
            run.hold(jump_right, [&] { return run.at().x > first + i * spacing - width / 2; });
        }
        run.run_to(150);
    };
}

/// Down a ladder of tiles through one-way tiles, and off its side into a low passage over deadly tiles.
Script ladder_tiles(Trial& trial) {
    enum Face { rock, rungs, shelf, spikes };
    const int depth = 8 + trial.noise.below(10);
    const int shaft_column = 4 + trial.noise.below(20);
    std::vector<PlacedTile> tiles;
    for (int column = -2; column <= shaft_column + 2; ++column) {
        tiles.push_back({{0, column}, column == shaft_column ? shelf : rock});
        if (column < shaft_column) tiles.push_back({{depth, column}, rock});
    }
    for (int row = 0; row <= depth + 2; ++row) tiles.push_back({{row, shaft_column}, rungs});
    for (int row = 1; row < depth - 2; ++row) tiles.push_back({{row, shaft_column - 1}, rock});
    tiles.push_back({{depth + 3, shaft_column}, spikes});
    for (int row = -12; row < 0; ++row) {
        for (const int column : {-2, shaft_column + 2}) tiles.push_back({{row, column}, rock});
    }
    const std::vector<TileFace> faces{
        {}, {.ladder = true}, {.one_way = true}, {.solid = false, .surface = {.deadly = true}}};
    trial.add(Tiles{.solid = true, .map = TileMap(faces, tiles)}, {});
    trial.add_goal({0, 32.0 * depth});
    return [=](Scripted& run) {
        run.run_to(32.0 * shaft_column + 4);
        run.hold({.climb = -1}, [&] { return run.at().y > 32.0 * depth - 22; });
        run.run_to(0);
    };
}

/// Under a wall, over a deadly bed, and up and out at a high bank.
Script flooded_sump(Trial& trial) {
    const double depth = trial.any(300, 500);
    const double east = trial.any(600, 1100);
    const double bank = -120 * trial.hardness;
    Water water{.size = {east - 100, depth}, .drag = trial.any(3, 6), .stroke = trial.any(240, 360)};
    trial.add(water, {(east + 100) / 2, depth / 2});
    trial.add_block({{-200, 0}, {100, depth}});
    trial.add_floor(100, east, depth, {.deadly = true});
    trial.add_block({{220, -600}, {east - 120, depth - 150}});
    trial.add_block({{east, bank}, {east + 200, depth}});
    trial.add_goal({east + 150, bank});
    return [=](Scripted& run) {
        run.hold(right, [&] { return run.at().y > depth - 60; });
        for (int strokes = 0; strokes < 40 && run.at().x < east - 60; ++strokes) {
            run.hold(jump_right, 10);
            run.hold(right, [&] { return run.at().y > depth - 60; });
        }
        run.swim(1, 4, [&] { return run.at().y < 30; });
        run.hold(right, [&] { return run.at().y < tall; });
        run.rise(1);
        run.run_to(east + 150);
    };
}

/// A gap that needs all the speed that a long run on ice gives, and all the run bonus.
Script icy_run_up(Trial& trial) {
    trial.player.air_acceleration = trial.any(0, 100);
    trial.player.air_drag = 0;
    if (trial.coin()) trial.player.jump.run_bonus = trial.any(20, 60) / 100;
    const double far = 140 + 400 * trial.hardness;
    const Surface ice{.grip = trial.any(3, 20) / 100};
    trial.add_floor(-900, 60, 0, ice);
    trial.add_floor(far, far + 400, 0, ice);
    trial.add_goal({far + 300, 0});
    return [=](Scripted& run) {
        run.run_to(-350);
        run.run_to(62);
        run.rise(1);
        run.run_to(far + 300);
    };
}

/// Against one belt under a low roof, and then over a gap with the speed of another.
Script conveyors(Trial& trial) {
    trial.player.air_drag = 0;
    const double far = 800 + 600 * trial.hardness;
    trial.add_floor(-100, 100);
    trial.add_floor(100, 400, 0, {.conveyor = -trial.player.run_speed * trial.any(50, 92) / 100});
    trial.add_block({{100, -500}, {400, -36}});
    trial.add_floor(400, 700, 0, {.conveyor = trial.any(100, 300)});
    trial.add_floor(far, far + 300);
    trial.add_goal({far + 250, 0});
    return [=](Scripted& run) {
        run.run_to(692);
        run.rise(1);
        run.run_to(far + 250);
    };
}

/// Over a bridge for a key, back when it has returned, and down through a lid behind the door.
Script crumbling_bridge(Trial& trial) {
    const int planks = 8 + trial.noise.below(16);
    const double island = 100 + 32.0 * planks;
    const Crumbling plank{0.6 - 0.55 * trial.hardness, trial.any(2, 8)};
    trial.add_block({{-300, 0}, {100, 200}});
    for (int i = 0; i < planks; ++i) trial.add_block({{100 + 32.0 * i, 0}, {132 + 32.0 * i, 16}}, {}, plank);
    trial.add_floor(island, island + 200);
    trial.add_block({{-500, -400}, {island + 200, -40}});
    trial.add(Wire{{trial.add(Pickup{}, {island + 60, -tall})}, {trial.add_door(-150, 40)}}, {});
    trial.add_block({{-420, 0}, {-300, 16}}, {}, {trial.any(1, 6)});
    trial.add_block({{-500, -40}, {-420, 200}});
    trial.add_floor(-500, -300, 200);
    trial.add_goal({-360, 200});
    return [=](Scripted& run) {
        run.run_to(island + 60);
        run.hold({}, 10 * ticks_per_second);
        run.run_to(-330);
        run.hold({}, 10 * ticks_per_second);
    };
}

/// Each key lies behind the door that the last one opens, at the other end. One may be an enemy.
Script key_chain(Trial& trial) {
    const int keys = 2 + trial.noise.below(6);
    const double room = trial.any(250, 600);
    const auto place_of = [=](int key) { return (key % 2 == 0 ? -1 : 1) * room * (std::floor(key / 2.0) + 1); };
    const int enemy = trial.noise.below(keys + 1);
    trial.add_hall(-room * 5, room * 5, 160);
    for (int key = 0; key < keys; ++key) {
        const Kind kind = key == enemy ? Kind(Enemy{.speed = 0}) : Kind(Pickup{});
        const std::string id = trial.add(kind, {place_of(key), -13});
        const double next = place_of(key + 1);
        trial.add(Wire{{id}, {trial.add_door(next - std::copysign(room / 2, next), 160)}}, {});
    }
    trial.add_goal({place_of(keys), 0});
    return [=](Scripted& run) {
        for (int key = 0; key <= keys; ++key) {
            if (key == enemy && key < keys) {
                run.run_to(place_of(key) - std::copysign(room / 3, place_of(key)));
                run.shoot_at({place_of(key), -12});
                run.hold({}, ticks_per_second);
            }
            run.run_to(place_of(key));
        }
    };
}

/// A door that needs every one of many keys, which hang over the floor on both sides.
Script many_keys(Trial& trial) {
    const int count = 6 + trial.noise.below(10);
    const double spacing = trial.any(200, 300);
    const double west = -spacing * count / 2 - 100;
    trial.add_hall(west - 200, 300 - west, 300);
    Wire wiring{.to = {trial.add_door(100 - west, 300)}, .logic = Logic::all};
    for (int i = 0; i < count; ++i) wiring.from.push_back(trial.add(Pickup{}, {west + i * spacing, -80}));
    trial.add(wiring, {});
    trial.add_goal({250 - west, 0});
    return [=](Scripted& run) {
        run.run_to(west - 100);
        for (int i = 0; i < count; ++i) {
            run.run_to(west + i * spacing - 50);
            run.rise(1);
            run.land(0);
        }
        run.run_to(250 - west);
    };
}

/// Far back for a smaller body, through a crawlway for an air jump, and back again to a cliff.
Script power_up_chain(Trial& trial) {
    const double west = -trial.any(1000, 3000);
    const double top = -100 - 200 * trial.hardness;
    trial.add_floor(west - 100, 1200);
    trial.add_power_up({west, -tall}, {"height", "radius"}, {.radius = 6, .height = 12});
    trial.add_block({{600, top}, {900, -16}});
    trial.add_block({{900, -900}, {940, -16}});
    trial.add_power_up({1100, -10}, {"air_jumps"}, {.air_jumps = 1});
    trial.add_goal({850, top});
    return [=](Scripted& run) {
        run.run_to(west);
        run.run_to(1100);
        run.run_to(560);
        run.fly(1, {}, 0);
        run.run_to(850);
    };
}

/// Past a pickup that takes the jump away, to a key; and past that again, and a key that shuts the door.
Script harmful_pickups(Trial& trial) {
    const double west = -trial.any(700, 1500);
    trial.add_hall(west - 100, 1400, 260);
    trial.add_power_up({-300, -tall}, {"jump.height", "jump.speed"}, {.jump = {.height = 10, .speed = 100}});
    trial.add(Wire{{trial.add(Pickup{}, {west, -tall})}, {trial.add_door(600, 260)}}, {});
    trial.add(Wire{.from = {trial.add(Pickup{}, {300, -tall})}, .to = {trial.add_door(1000, 260)}, .invert = true}, {});
    trial.add_block({{1200, -50}, {1400, 0}});
    trial.add_goal({1350, -50});
    return [=](Scripted& run) {
        for (const double x : {-300.0, west, -300.0, 300.0, 1220.0}) {
            const double way = x > run.at().x ? 1 : -1;
            run.run_to(x == west ? x : x - way * 70);
            if (x == west) continue;
            run.rise(way);
            run.land(way);
        }
        run.run_to(1350);
    };
}

/// A long drop to a door that a trigger at the top holds open only just long enough.
Script fast_fall(Trial& trial) {
    trial.player.terminal_speed = trial.any(250, 400);
    trial.player.fast_fall_speed = trial.any(700, 1100);
    trial.add_block({{-200, -1200}, {100, -1160}});
    trial.entities.front().position.y -= 1200;
    trial.add_block({{100, -1160}, {101, 0}});
    trial.add_block({{220, -1400}, {260, -60}});
    trial.add_floor(100, 500);
    const Trigger trigger{{120, 40}, SwitchMode::timed, 4 - 3.5 * trial.hardness};
    trial.add(Wire{{trial.add(trigger, {160, -1140})}, {trial.add_door(240, 60)}}, {});
    trial.add_goal({400, 0});
    return [](Scripted& run) {
        run.run_to(115);
        run.hold({.move = 1, .climb = -1}, [&] { return run.at().y > -20; });
        run.run_to(400);
    };
}

/// Round a planet for the moves, and then up to a moon that only all of them reach.
Script moon_shot(Trial& trial) {
    trial.is_in_space = true;
    const double radius = trial.any(150, 400);
    const double gap = 150 + 500 * trial.hardness;
    const Pull pull{.radius = radius, .falloff = Falloff::none, .range = radius + 1200, .solid = true};
    trial.add(Well{pull}, {0, radius});
    trial.add(Well{{.radius = 50, .falloff = Falloff::none, .range = 120, .priority = 1, .solid = true}},
              {0, -gap - 50});
    trial.add_power_up({0, 2 * radius + tall}, {"air_jumps", "dash_distance"},
                       {.air_jumps = 1, .dash_distance = trial.any(80, 160)});
    trial.add_goal({0, -gap - 100});
    return [=](Scripted& run) {
        run.hold(right, [&] { return run.at().x < -1; });
        run.hold(right, [&] { return run.at().x > -20 && run.at().y < 0; });
        run.hold({}, ticks_per_second / 2);
        run.fly(0, {0, 1}, 0);
        run.hold(right, 3 * ticks_per_second);
    };
}

constexpr std::array<TrialSort, 17> still_trials{{{"chained gap", chained_gap},
                                                  {"high ledge", high_ledge},
                                                  {"dash tunnel", dash_tunnel},
                                                  {"shaft", shaft},
                                                  {"single wall", single_wall},
                                                  {"ladders", ladders},
                                                  {"ladder tiles", ladder_tiles},
                                                  {"flooded sump", flooded_sump},
                                                  {"icy run-up", icy_run_up},
                                                  {"conveyors", conveyors},
                                                  {"crumbling bridge", crumbling_bridge},
                                                  {"key chain", key_chain},
                                                  {"many keys", many_keys},
                                                  {"power-up chain", power_up_chain},
                                                  {"harmful pickups", harmful_pickups},
                                                  {"fast fall", fast_fall},
                                                  {"moon shot", moon_shot}}};

std::vector<TrialSort> trial_sorts() {
    std::vector<TrialSort> sorts = motion_trials();
    sorts.insert(sorts.begin(), still_trials.begin(), still_trials.end());
    for (const TrialSort& sort : prop_trials()) sorts.push_back(sort);
    return sorts;
}

/// Nothing if the script loses.
std::optional<Solvable> played(const TrialSort& sort, Trial trial) {
    const double angle = trial.any(0, 359);
    trial.vary_tuning();
    const Script script = sort.build(trial);
    const Level upright = trial.is_in_space ? space(trial.entities, trial.player) : flat(trial.entities, trial.player);
    const Level level = turned(upright, angle);
    Scripted run(level, angle);
    script(run);
    if (!run.has_won()) return std::nullopt;
    return Solvable{level, run.replay()};
}

}  // namespace

std::vector<std::string_view> trial_names() {
    std::vector<std::string_view> names;
    const std::vector<TrialSort> sorts = trial_sorts();
    names.reserve(sorts.size());
    for (const TrialSort& sort : sorts) names.push_back(sort.name);
    return names;
}

Solvable trial_level(std::string_view name, int seed) {
    constexpr int steps_of_hardness = 50;
    constexpr int most_tunings = 100;
    const std::vector<TrialSort> sorts = trial_sorts();
    const TrialSort& sort = sorts.at(std::ranges::find(sorts, name, &TrialSort::name) - sorts.begin());
    // The script cannot win with some tunings, and then the next is tried.
    for (int tuning = 0; tuning < most_tunings; ++tuning) {
        const Noise noise(static_cast<std::uint64_t>(seed * most_tunings + tuning) * 7919);
        for (int eased = 0; eased <= (sort.has_hardness ? steps_of_hardness : 0); ++eased) {
            const double hardness = 1 - static_cast<double>(eased) / steps_of_hardness;
            const std::optional<Solvable> solvable = played(sort, {noise, hardness});
            if (solvable) return *solvable;
        }
    }
    throw std::logic_error("The script of the trial \"" + std::string(name) + "\" never wins.");
}

}  // namespace apsis::test
