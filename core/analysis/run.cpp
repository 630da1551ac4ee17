#include "core/analysis/run.h"

namespace apsis {

RunResult run_replay(const World& world, const Replay& replay, std::optional<int> ticks,
                     const std::function<void(const State&)>& watch) {
    RunResult run{initial_state(world, replay.start)};
    State& state = run.state;
    auto mark = replay.trail.begin();
    const auto observe = [&] {
        add_to_hash(run.hash, state);
        for (; mark != replay.trail.end() && mark->tick <= state.tick; ++mark) {
            const bool astray = mark->tick == state.tick && distance(mark->position, state.player.body.centre) > 1;
            if (astray && !run.parted_at) run.parted_at = state.tick;
        }
        if (watch) watch(state);
    };
    const int last = ticks.value_or(replay.ticks());
    const auto play = [&](HeldInput held) {
        for (int i = 0; i < held.ticks && state.tick < last && !state.won; ++i) {
            step(world, state, held.input);
            held.input.resync = false;
            observe();
        }
    };
    observe();
    for (const HeldInput& held : replay.inputs) play(held);
    play({last, {}});
    return run;
}

Replay recorded(const World& world, Replay replay) {
    constexpr int trail_interval = 30;
    const auto rounded = [](double n) { return std::round(n * 10) / 10; };
    std::vector<TrailPoint> trail;
    run_replay(world, replay, std::nullopt, [&](const State& state) {
        const Vec2 at = state.player.body.centre;
        if (state.tick % trail_interval == 0 || state.won)
            trail.push_back({state.tick, {rounded(at.x), rounded(at.y)}});
    });
    replay.simulation = simulation_version;
    replay.level_hash = level_hash(world.level);
    replay.trail = std::move(trail);
    return replay;
}

}  // namespace apsis
