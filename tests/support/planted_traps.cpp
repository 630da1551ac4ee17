#include "tests/support/planted_traps.h"

#include <array>

#include "tests/support/trial_parts.h"

namespace apsis::test {
namespace {

/// A hall as it is built from west to east. Its floor is at zero, but after a drop.
struct Course : Trial {
    /// In px: more than the player can rise, with every move that it has.
    double out_of_reach() const { return 190.0 * (1 + player.air_jumps) + 2 * player.dash_distance + 40; }

    void add_ground(double length) {
        add_block({{east, floor}, {east + length, bottom}});
        east += length;
    }
    /// Returns the middle of its floor.
    Vec2 add_pit(double depth) {
        const double width = any(60, 76);
        add_block({{east, floor + depth}, {east + width, bottom}});
        east += width;
        return {east - width / 2, floor + depth};
    }
    void add_spikes(Vec2 foot) { add(Hazard{{16, 16}}, foot - Vec2{0, 8}); }
    /// On the ground that was added last.
    Vec2 behind(double length) const { return {east - length, floor}; }

    void add_harmless_things() {
        const int count = noise.below(4);
        for (int i = 0; i < count; ++i) {
            const int sort = noise.below(4);
            if (sort == 0) add_pit(any(20, 45));
            if (sort == 1) add_spikes(add_pit(out_of_reach()));
            add_ground(any(200, 300));
            if (sort == 2) add_block({behind(120) - Vec2{0, 36}, behind(90)});
            if (sort == 3) add(Checkpoint{}, behind(100) - Vec2{0, 24});
        }
    }

    /// A door under a wall, which nothing gets over.
    std::string add_gate(double x) {
        add_block({{x - 8, roof}, {x + 8, -64}});
        return add(Door{{16, 64}, {0, -64}, 600}, {x, -32});
    }

    void finish() {
        add_ground(400);
        add(Goal{.needs_pickups = needs_pickups}, behind(80) - Vec2{0, 24});
        add_block({{west - 40, roof}, {west, bottom}});
        add_block({{east, roof}, {east + 40, bottom}});
        add_block({{west - 40, roof - 40}, {east + 40, roof}});
    }

    static constexpr double west = -400;
    static constexpr double roof = -2'600;
    static constexpr double bottom = 1'400;
    double east = west;
    double floor = 0;
    bool needs_pickups = false;
    bool has_trap = false;
};

void plant_pit(Course& course) {
    course.add_harmless_things();
    const double depth = course.out_of_reach() + course.any(0, 100);
    const Vec2 foot = course.add_pit(depth);
    const int way_out = course.has_trap ? -1 : course.noise.below(5);
    const Vec2 middle = foot - Vec2{0, depth / 2};
    if (way_out == 0) course.add_spikes(foot);
    if (way_out == 1) course.add(Ladder{{32, depth}}, middle);
    if (way_out == 2) course.add(Water{{80, depth}}, middle);
    if (way_out == 3) {
        const std::string exit = course.add(Pad{.mode = PadMode::launch, .speed = 100}, {-300, -4});
        course.add(Pad{{24, 8}, PadMode::teleport, 900, exit}, foot - Vec2{0, 4});
    }
    // A slow lift, which is seldom there when the player falls in.
    if (way_out == 4)
        course.add(Platform{.size = {48, 8}, .path = {{0, depth - 24}}, .speed = 40, .one_way = true},
                   foot - Vec2{0, depth - 4});
}

/// Its pull starts just over the player's head. Returns its centre.
Vec2 add_greedy_planet(Course& course) {
    constexpr double radius = 70;
    course.add_harmless_things();
    course.add_ground(900);
    const double range = radius + course.out_of_reach() + 100;  // Jumps round a planet can gather speed.
    const Vec2 centre = course.behind(450) - Vec2{0, range + 56};
    course.add(Well{{8'000, radius, Falloff::none, range, 1, true}}, centre);
    return centre;
}

void plant_planet(Course& course) {
    course.player.air_jumps = 0;  // So that the pull does not reach over the walls.
    const Vec2 centre = add_greedy_planet(course);
    if (!course.has_trap) course.add_spikes(centre - Vec2{0, 70});
}

void plant_spinning_planet(Course& course) {
    course.player.air_jumps = 0;
    const Vec2 centre = add_greedy_planet(course);
    const std::size_t planet = course.entities.size() - 1;
    const std::string mover = course.add(Mover{.spin = course.any(15, 40)}, centre);
    course.entities[planet].parent = mover;
    if (course.has_trap) return;
    course.add_spikes(centre - Vec2{0, 70});
    course.carry_on(mover);
}

void plant_drop(Course& course) {
    course.add_harmless_things();
    course.needs_pickups = true;
    const double depth = course.out_of_reach();
    const int way_out = course.has_trap ? -1 : course.noise.below(3);
    if (way_out == 0) course.add(Ladder{{32, depth}}, {course.east + 16, depth / 2});
    course.floor = depth;
    course.add_ground(400);
    if (way_out == 1) course.add_spikes(course.behind(100));
    course.add(Pickup{}, way_out == 2 ? course.behind(100) - Vec2{0, 16} : Vec2{-course.any(150, 350), -16});
}

void plant_crate(Course& course) {
    course.player.grapple = !course.has_trap;
    course.add(Crate{}, {-course.any(80, 200), -16.5});
    course.add_ground(600);
    const std::string button = course.add(Button{}, {course.any(100, 200), -3});
    course.add(Wire{{button}, {course.add_gate(course.east - 40)}}, {});
}

void plant_door(Course& course) {
    course.add_harmless_things();
    const Trigger once{{40, 64}, SwitchMode::once};
    const Trigger timed{{40, 64}, SwitchMode::timed, course.any(3, 15)};
    const std::string trigger = course.add(course.has_trap ? once : timed, {Course::west + 30, -32});
    course.add(Wire{.from = {trigger}, .to = {course.add_gate(-80)}, .invert = true}, {});
}

void plant_checkpoint(Course& course) {
    course.add_harmless_things();
    const Vec2 foot = course.add_pit(course.out_of_reach());
    course.add(Hazard{{8, 16}}, foot + Vec2{26, -8});
    // The harmless one is on the rim.
    course.add(Checkpoint{{16, 24}}, course.has_trap ? foot - Vec2{18, 16} : Vec2{foot.x - 90, -16});
}

void plant_bridge(Course& course) {
    course.player.air_jumps = 0;
    course.add_harmless_things();
    const double length = 700 + 3 * course.player.dash_distance;
    Crumbling crumbling{.crumble_after = length / course.player.run_speed + 1};
    if (!course.has_trap) crumbling.returns_after = course.any(2, 12);
    course.add_block({{course.east, 0}, {course.east + length, 16}}, {}, crumbling);
    course.add(Hazard{{length, 40}}, {course.east + length / 2, 200});
    course.east += length;
}

void plant_power_up(Course& course) {
    course.player.air_jumps = 0;
    course.player.dash_distance = 0;
    course.player.jump.mode = JumpMode::curve;
    Player changed;
    changed.jump.height = course.has_trap ? 12 : 150;
    course.add_power_up({-course.any(150, 350), -16}, {"jump.height"}, changed);
    course.add_ground(300);
    course.add_block({course.behind(120) - Vec2{0, 56}, course.behind(60)});
    course.add_harmless_things();
}

struct TrapSort {
    std::string_view name;
    void (*plant)(Course&);
    Trap::Cause cause;
};

constexpr std::array<TrapSort, 10> trap_sorts{{{"pit", plant_pit, Trap::Cause::place},
                                               {"planet", plant_planet, Trap::Cause::planet},
                                               {"drop", plant_drop, Trap::Cause::pickup},
                                               {"crate", plant_crate, Trap::Cause::prop},
                                               {"door", plant_door, Trap::Cause::signal},
                                               {"pit", plant_pit, Trap::Cause::place},  // It has the most ways out.
                                               {"checkpoint", plant_checkpoint, Trap::Cause::checkpoint},
                                               {"bridge", plant_bridge, Trap::Cause::ledge},
                                               {"power-up", plant_power_up, Trap::Cause::power_up},
                                               {"spinning planet", plant_spinning_planet, Trap::Cause::planet}}};

}  // namespace

int seeds_for_all_planted() {
    return 2 * static_cast<int>(trap_sorts.size());
}

Planted planted_level(int seed) {
    constexpr std::uint64_t a_prime = 7'919;  // Seeds that are near each other start alike.
    const TrapSort& sort = trap_sorts.at(static_cast<std::size_t>(seed / 2) % trap_sorts.size());
    Course course{{Noise(static_cast<std::uint64_t>(seed) * a_prime)}};
    course.has_trap = seed % 2 == 0;
    const double angle = course.any(0, 359);
    course.vary_tuning();
    const bool has_air_moves = course.noise.below(3) == 0;
    if (has_air_moves) course.give_air_moves();

    course.add_ground(600);
    sort.plant(course);
    course.finish();
    Planted planted{std::string(sort.name), turned(flat(course.entities, course.player), angle)};
    if (course.has_trap) planted.trap = sort.cause;
    return planted;
}

}  // namespace apsis::test
