#include "tests/support/playtests.h"

#include <random>
#include "core/analysis/run.h"
#include "core/sim/tick.h"

namespace apsis::test {

Replay restless_inputs(unsigned seed, int ticks) {
    std::mt19937 random(seed);
    Replay replay;
    for (int given = 0; given < ticks; given += replay.inputs.back().ticks) {
        HeldInput held{4 + static_cast<int>(random() % 28)};
        held.input.move = std::array{1.0, 1.0, -1.0, 0.0}[random() % 4];
        held.input.jump = random() % 3 == 0;
        replay.inputs.push_back(held);
    }
    replay.truncate(ticks);
    return replay;
}

playtest::Attempt attempt_at(const CompiledLevel& compiled, const std::string& level_id, Replay inputs,
                             const std::string& id) {
    playtest::Attempt attempt{.id = id, .level = level_id, .replay = std::move(inputs)};
    const auto follow = [&](const State& state) { attempt.track.add(compiled, state); };
    if (run_replay(compiled, attempt.replay, std::nullopt, follow).state.won) attempt.ending = playtest::Ending::won;
    attempt.replay.truncate(attempt.ticks());
    attempt.replay.trail.clear();
    attempt.replay.level_hash = level_hash(compiled.level);
    attempt.replay.simulation = simulation_version;
    return attempt;
}

}  // namespace apsis::test
