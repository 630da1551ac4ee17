#include "core/solver/moves.h"
#include "core/sim/actors/shots.h"
#include "core/sim/props/grapple.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

constexpr int longest_move = 150;
constexpr int held_throughout = 1000;

/// A run-up, a jump or a fall, and the steering until it comes down.
struct Leap {
    int lead = 0;
    double lead_move = 0;
    int hold = 0;  ///< For how many ticks the button is down.
    /// The move from each tick of the flight on.
    std::array<std::pair<int, double>, 3> steering{{{0, 0}, {held_throughout, 0}, {held_throughout, 0}}};
    double carry_tilt = 0;

    void operator()(Runner& runner) const {
        const PlayerState& player = runner.state.player;
        runner.carry_tilt = carry_tilt;
        const bool must_let_go = hold > 0 && player.grounded() && runner.state.last_input.jump;
        if (!runner.repeat(std::max(lead, must_let_go ? 1 : 0), {.move = lead_move})) return;
        for (int tick = 0; tick < longest_move; ++tick) {
            double move = 0;
            for (const auto& [from, way] : steering) move = tick >= from ? way : move;
            const bool rises =
                player.jump.active && (player.jump.mode == JumpMode::curve || dot(player.velocity, player.body.up) > 0);
            const SourceIndex source = player.source;
            if (!runner.tick({.move = move, .jump = tick < hold && (tick == 0 || rises)}) || player.grounded()) return;
            // Where something new takes over, there is a new choice to make.
            if (tick >= 3 &&
                (player.source != source || runner.has(EventType::bounced) || runner.has(EventType::teleported)))
                return;
        }
    }
};

Leap leap(double move, int hold, int then_at = held_throughout, double then = 0) {
    return {0, move, hold, {{{0, move}, {then_at, then}, {held_throughout, 0}}}};
}

Leap after(int lead, Leap move) {
    move.lead = lead;
    return move;
}

int rise_ticks(const CompiledLevel& compiled, const PlayerState& player) {
    const Jump& jump = compiled.player.jump;
    const double slowing = jump.mode == JumpMode::acceleration ? jump.deceleration : std::max(player.weight, 100.0);
    return std::clamp(ticks_in(jump.mode == JumpMode::curve ? jump.duration : jump.speed / slowing), 4, 90);
}

/// Holds the input until something has come of it, for some ticks at the least.
void keep_on(Runner& runner, const Input& input, int least, int most) {
    const std::uint64_t before = likeness_of(runner.compiled, runner.state);
    while (runner.ticks() < most && runner.tick(input) && runner.state.player.grounded()) {
        if (runner.ticks() >= least && runner.ticks() % 2 == 0 && likeness_of(runner.compiled, runner.state) != before)
            return;
    }
}

bool is_changing(const CompiledLevel& compiled, const DynamicState& dynamic) {
    const auto runs = [&](const Slider& slider) {
        return slider.route.size() > 1 && dynamic.sliders_on[&slider - compiled.sliders.data()];
    };
    return !dynamic.pulses.empty() || std::ranges::any_of(compiled.sliders, runs) ||
           std::ranges::any_of(dynamic.sliders, [](const SliderState& s) { return s.velocity != Vec2{}; }) ||
           std::ranges::any_of(dynamic.switches, [](const SwitchState& s) { return s.pressed || s.ticks_left > 0; }) ||
           std::ranges::any_of(dynamic.enemies, [](const EnemyState& e) { return !e.dead; }) ||
           std::ranges::any_of(dynamic.props, &PropState::awake);
}

double aim_at(const State& state, Vec2 point) {
    return std::round(angle_of(point - state.player.body.centre));
}

void set_down(Runner& runner, double aim) {
    const auto settled = [&, prop = runner.state.dynamic.held] {
        return runner.state.dynamic.props[prop].still_ticks > 4;
    };
    if (!runner.repeat(16, {.aim = aim}, true) || runner.state.dynamic.held == no_prop ||
        !runner.tick({.aim = aim, .grab = true}, true))
        return;
    for (int i = 0; i < 60 && !settled() && runner.tick({});) ++i;
}

void try_grapple(const CompiledLevel& compiled, const State& from, const Attempt& attempt) {
    const Capsule& body = from.player.body;
    if (from.dynamic.held == no_prop) {
        for (PropIndex i = 0; i < std::ssize(compiled.props); ++i) {
            const Vec2 at = from.dynamic.props[i].position;
            if (distance(at, body.centre) > compiled.player.grapple_range + compiled.props[i].reach()) continue;
            // Its near or upper edge may show where its middle does not.
            for (const double lift : {0.0, 0.8}) {
                const double aim = aim_at(from, at + body.up * (lift * compiled.props[i].half.y));
                if (grapple_sight(compiled, from, aim).prop != i) continue;
                attempt([aim](Runner& r) { r.tick({.aim = aim, .grab = true}, true) && r.repeat(24, {}); });
                break;
            }
        }
        return;
    }
    for (const double side : {-85, 85})
        attempt([aim = std::round(angle_of(body.up) + side)](Runner& r) { set_down(r, aim); });
}

void try_guns(const CompiledLevel& compiled, const State& from, const Attempt& attempt) {
    for (std::size_t i = 0; i < compiled.enemies.size(); ++i) {
        const EnemyState& enemy = from.dynamic.enemies[i];
        const Gun gun = compiled.enemies[i].entity->as<Enemy>()->weak_to;
        const double away = distance(enemy.body.centre, from.player.body.centre);
        if (enemy.dead || away > 320 || !compiled.player.has_gun(gun)) continue;
        const double aim = aim_at(from, enemy.body.centre + enemy.velocity * (away / shot_speed));
        attempt([=](Runner& r) {
            r.tick({.aim = aim, .fire = true, .gun = gun}, true) && r.repeat(ticks_in(away / shot_speed) + 2, {});
        });
    }
}

void try_from_ground(const CompiledLevel& compiled, const State& from, double way, const Attempt& attempt) {
    const int stride = std::clamp(ticks_in(16 / std::max(compiled.player.run_speed, 1.0)), 1, 30);
    const int rise = rise_ticks(compiled, from.player);
    bool falls = false;
    const int walked = attempt([&](Runner& r) {
        keep_on(r, {.move = way}, stride, 3 * stride + 12);
        falls = !r.state.player.grounded();
    });
    if (falls) {
        attempt(after(walked, leap(way, 0)));
        attempt(after(walked, leap(way, 0, 0, -way)));
        attempt(after(walked, leap(way, 0, 14, -way)));
        attempt(after(walked + std::max(ticks_in(compiled.player.coyote_time) - 1, -1), leap(way, held_throughout)));
    } else {
        attempt([&](Runner& r) { keep_on(r, {.move = way}, 6 * stride, 6 * stride); });
    }
    attempt(leap(way, held_throughout));
    attempt(leap(way, 1));
    attempt(leap(way, held_throughout, rise * 2 / 3, -way));
    attempt(leap(0, held_throughout, rise / 3, way));
}

}  // namespace

bool Runner::tick(Input input, bool aimed) {
    if (state.deaths > 0 || state.won) return false;
    if (state.dynamic.held != no_prop && !aimed)
        input.aim = std::round((angle_of(state.player.body.up) + carry_tilt) / 15) * 15;
    // The state is a copy, so the replay must rebuild the props' physics here too.
    input.resync = ticks() == 0 && !compiled.props.empty();
    step(compiled, state, input);
    inputs.append(input);
    if (state.deaths == 0) visits_.note(state);
    return state.deaths == 0 && !state.won;
}

bool Runner::repeat(int ticks, const Input& input, bool aimed) {
    for (int i = 0; i < ticks; ++i) {
        if (!tick(input, aimed)) return false;
    }
    return true;
}

bool Runner::has(EventType type) const {
    return std::ranges::any_of(state.events, [&](const Event& event) { return event.type == type && !event.prop; });
}

std::uint64_t likeness_of(const CompiledLevel& compiled, const State& state) {
    Hash hash;
    const auto add = [&](Vec2 v, double cell) {
        hash.add(std::floor(v.x / cell) + 0.5);
        hash.add(std::floor(v.y / cell) + 0.5);
    };
    const PlayerState& player = state.player;
    const DynamicState& dynamic = state.dynamic;
    const Vec2 at = player.body.centre;
    add(at, player.grounded() ? 14 : 32);
    hash.add_word(player.grounded() ? 0 : 1 + static_cast<std::uint64_t>(player.source + 1));
    if (!player.grounded()) add(player.velocity, 160);
    if (player.grounded() && (compiled.player.accel_time > 0.02 || compiled.player.stop_time > 0.02))
        add({player.speed + compiled.player.run_speed / 6, 0}, std::max(compiled.player.run_speed / 3, 1.0));

    for (const SwitchState& button : dynamic.switches) hash.add_word(button.on ? 1 : 0);
    for (const WireState& wire : dynamic.wires) hash.add_word(wire.on ? 1 : 0);
    hash.add_word(static_cast<std::uint64_t>(dynamic.held) + 1);
    // What is far off makes no difference yet, and can be waited for when it is near.
    compiled.slider_index.query(Box::around(at, 200), [&](SliderIndex i) {
        const SliderState& slider = dynamic.sliders[i];
        add(slider.offset, compiled.sliders[i].entity->is<Button>() ? 2 : 24);
        if (compiled.sliders[i].route.size() > 1)
            add({static_cast<double>(slider.progress.leg), slider.progress.resting * 2}, 1);
    });
    for (const EnemyState& enemy : dynamic.enemies) {
        hash.add_word(enemy.dead ? 1 : 0);
        if (!enemy.dead && length_squared(enemy.body.centre - at) < 160 * 160) add(enemy.body.centre, 48);
    }
    for (PropIndex i = 0; i < std::ssize(dynamic.props); ++i) {
        if (i != dynamic.held)
            add(dynamic.props[i].position, length_squared(dynamic.props[i].position - at) < 96 * 96 ? 20 : 64);
    }
    return hash.value();
}

void try_usual_moves(const CompiledLevel& compiled, const State& from, const Attempt& attempt) {
    if (!from.player.grounded()) {
        for (const double way : {0, 1, -1}) attempt(leap(way, from.last_input.jump ? held_throughout : 0));
        for (const double way : {1, -1}) attempt(leap(0, from.last_input.jump ? held_throughout : 0, 20, way));
        return;
    }
    for (const double way : {1, -1}) try_from_ground(compiled, from, way, attempt);
    attempt(leap(0, held_throughout));
    if (is_changing(compiled, from.dynamic))
        attempt([](Runner& r) { keep_on(r, {}, 8, r.state.dynamic.pulses.empty() ? 90 : 3600); });
    if (compiled.player.grapple) try_grapple(compiled, from, attempt);
    try_guns(compiled, from, attempt);
}

void try_odd_moves(const CompiledLevel& compiled, const State& from, Noise& noise, const Attempt& attempt) {
    const int rise = rise_ticks(compiled, from.player);
    const auto any_way = [&] { return static_cast<double>(noise.below(3) - 1); };
    for (int i = 0; i < 6; ++i) {
        const double way = noise.below(2) == 0 ? -1 : 1;
        const int first = noise.below(3 * rise);
        Leap odd{noise.below(14),
                 noise.below(5) == 0 ? any_way() : way,
                 std::array{0, 1 + noise.below(rise), held_throughout, held_throughout}[noise.below(4)],
                 {{{0, noise.below(4) == 0 ? any_way() : way},
                   {first, any_way()},
                   {first + 1 + noise.below(2 * rise), any_way()}}},
                 90 * any_way() * noise.below(2)};
        if (!from.player.grounded()) odd.lead = 0;
        const int pause = from.player.grounded() && noise.below(3) == 0 && is_changing(compiled, from.dynamic)
                              ? noise.below(noise.below(4) == 0 ? 400 : 40)
                              : 0;
        attempt([=](Runner& r) {
            if (r.repeat(pause, {})) odd(r);
        });
    }
    if (from.dynamic.held != no_prop) attempt([aim = 15.0 * noise.below(24)](Runner& r) { set_down(r, aim); });
}

}  // namespace apsis
