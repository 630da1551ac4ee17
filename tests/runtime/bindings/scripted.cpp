// The C++ program of same_run_test.py.

#include <apsis/apsis.h>

#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>

namespace {

using apsis::Simulation;
using apsis::the_player;

constexpr int half_time = 120;
constexpr int full_time = 240;
constexpr std::string_view friend_id = "zoë";

template <class Result>
Result must(Result result) {
    if (!result) throw std::runtime_error(result.error);
    return result;
}

void give_timed_commands(Simulation& sim) {
    switch (sim.tick()) {
        case 0:
            must(sim.set_health(the_player, 5, 5));
            must(sim.take_over_kind("enemy"));
            must(sim.take_over_type("Slime"));
            must(sim.tune(the_player, R"({"run_speed":200.5})"));
            must(sim.spawn("marker", {60, -17}, R"({"id":"zoë"})"));
            must(sim.add_walker(friend_id, R"({"run_speed":120})", true));
            break;
        case 10:
            must(sim.spawn("door", {850, -48}, R"({"id":"door","size":[20,96]})"));
            must(sim.spawn("button", {-100, -3}, R"({"id":"button"})"));
            must(sim.spawn("crate", {-50, -200}, R"({"id":"crate"})"));
            must(sim.spawn("pickup", {0, -300}, R"({"id":"coin"})"));
            must(sim.spawn_type("Slime", {500, -16}));
            must(sim.spawn_prefab("vault", {750, 0}));
            break;
        case 20:
            must(sim.set_on("door", true));
            must(sim.set_signal("button", false));
            must(sim.take_over("quick-slime", false));
            must(sim.push("crate", {-50, -100}));
            must(sim.set_velocity(friend_id, {10, -300}));
            must(sim.collect("coin"));
            must(sim.kill("quick-slime"));
            break;
        case 150:
            must(sim.set_on("door", std::nullopt));
            must(sim.respawn("quick-slime"));
            must(sim.remove("spawned-1"));
            must(sim.set_position("crate", {100, -100}));
            must(sim.spawn("pickup", {0, -200}));
            break;
        case full_time - 1: must(sim.win("flag")); break;
        default: break;
    }
}

void play_until(Simulation& sim, int last_tick) {
    while (sim.tick() < last_tick && !sim.won()) {
        give_timed_commands(sim);
        const apsis::Vec2 hero = sim.player().position;
        const apsis::Vec2 follower = sim.walker(friend_id).value_or(apsis::WalkerView{}).body.position;
        must(sim.steer(friend_id, {.move = follower.x < hero.x ? 1.0 : -1.0}));
        const apsis::CastHit ahead = sim.cast_ray(hero, {400, 0}, {.categories = apsis::category::enemy});
        sim.step({.move = 0.5 + ahead.fraction / 2, .jump = sim.tick() % 200 < 5, .resync = sim.tick() == half_time});
        for (const apsis::EventDetail& event : sim.event_details()) {
            if (event.type != "touched" || sim.won()) continue;
            must(sim.hurt(event.walker, 0.25, {event.normal.x * 200, -200}, 0.5));
        }
    }
}

void run(const std::vector<std::string>& arguments) {
    Simulation sim = std::move(*must(Simulation::load(arguments.at(1))));
    if (arguments[0] == "replay") {
        const apsis::InputTrack replay = *must(apsis::InputTrack::load(arguments.at(2)));
        sim.restart(replay.start());
        while (sim.tick() < replay.ticks() && !sim.won()) must(replay.step(sim));
    } else if (arguments[0] == "script") {
        must(sim.start_recording());
        play_until(sim, half_time);
        std::ofstream(arguments.at(3), std::ios::binary) << sim.save();
        play_until(sim, full_time);
        std::ofstream(arguments.at(2), std::ios::binary) << *must(sim.replay());
    } else {
        std::ostringstream bytes;
        bytes << std::ifstream(arguments.at(2), std::ios::binary).rdbuf();
        must(sim.restore(bytes.str()));
        play_until(sim, full_time);
    }
    std::cout << sim.hash() << '\n';
}

}  // namespace

int main(int count, char** arguments) {
    try {
        run({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
