#include "core/playtest/rerun.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/run.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/playtest/summary.h"
#include "core/sim/tick.h"

namespace apsis::playtest {
namespace {

/// "The attempt was", "All 5 attempts were", "1 of 5 attempts was".
std::string attempts_were(std::size_t count, std::size_t total) {
    if (total == 1) return "The attempt was";
    if (count == 2 && total == 2) return "Both attempts were";
    if (count == total) return fmt::format("All {} attempts were", total);
    return fmt::format("{} of {} attempts {}", count, total, count == 1 ? "was" : "were");
}

std::string changes_sentence(std::span<const Rerun> reruns) {
    const auto count_of = [&](Change change) {
        return static_cast<std::size_t>(std::ranges::count(reruns, change, &Rerun::change));
    };
    const std::size_t changed = reruns.size() - count_of(Change::none);
    if (changed == 0) return "Run again on the level as it is now, every attempt goes the same way.";
    std::string sentence = fmt::format("Run again on the level as it is now, {} of {} would go otherwise", changed,
                                       counted(reruns.size(), "attempt"));
    const std::size_t lost = count_of(Change::no_longer_wins);
    const std::size_t gained = count_of(Change::now_wins);
    if (lost > 0) sentence += fmt::format("; {} would no longer win", lost);
    if (gained > 0) sentence += fmt::format("; {} would now win", gained);
    return sentence + ".";
}

}  // namespace

Rerun run_again(const CompiledLevel& compiled, const Attempt& attempt, const std::function<bool()>& should_stop) {
    Track track;
    const auto follow = [&](const State& state) { track.add(level_in(compiled, state), state); };
    const bool wins = run_replay(compiled, attempt.replay, std::nullopt, follow, should_stop).state.won;
    const bool won = attempt.ending == Ending::won;
    const std::optional<Spot> parting = parting_of(attempt.track, track);
    if (!parting && wins == won) return {};

    Change change = Change::other_way;
    if (wins != won) change = wins ? Change::now_wins : Change::no_longer_wins;
    return {change, parting.value_or(attempt.track.end), std::move(track)};
}

std::vector<Rerun> run_again(const CompiledLevel& compiled, std::span<const Returned> attempts, int threads,
                             const std::function<bool()>& should_stop) {
    std::vector<Rerun> reruns(attempts.size());
    // Only one thread at a time may be in Box2D, and two that wait for each other are slower than one.
    const int useful_threads = compiled.props.empty() ? threads : 1;
    for_each_in_parallel(attempts.size(), useful_threads, [&](std::size_t i) {
        if (should_stop && should_stop()) return;
        reruns[i] = run_again(compiled, *attempts[i].attempt, should_stop);
    });
    return reruns;
}

std::string change_text(const Attempt& attempt, const Rerun& rerun) {
    if (rerun.change == Change::none) return "";
    std::string outcome = "goes another way";
    if (rerun.change == Change::no_longer_wins) outcome = "no longer wins";
    if (rerun.change == Change::now_wins) outcome = "now wins";
    outcome += "; differs from " + time_text(rerun.parting.tick);
    const std::size_t deaths = rerun.track.deaths.size();
    const std::size_t deaths_before = attempt.track.deaths.size();
    if (deaths != deaths_before) outcome += fmt::format("; {}, not {}", counted(deaths, "death"), deaths_before);
    return outcome;
}

Names rerun_sentences(std::span<const Returned> attempts, std::span<const Rerun> reruns, const std::string& hash) {
    std::size_t on_other_level = 0;
    std::size_t on_other_simulation = 0;
    std::size_t unexplained = 0;
    for (std::size_t i = 0; i < attempts.size(); ++i) {
        const Replay& replay = attempts[i].attempt->replay;
        if (replay.level_hash != hash) {
            ++on_other_level;
        } else if (replay.simulation != simulation_version) {
            ++on_other_simulation;
        } else if (reruns[i].change != Change::none) {
            ++unexplained;
        }
    }
    Names sentences;
    const auto say = [&](std::size_t count, std::string_view how) {
        if (count > 0) sentences.push_back(fmt::format("{} {}", attempts_were(count, attempts.size()), how));
    };
    say(on_other_level, "played on another version of this level. Trails, deaths and notes lie where they were then.");
    say(on_other_simulation, "played with another version of the simulation.");
    say(unexplained, "played on this very level, and yet cannot be repeated here. Trails are as they really went.");
    sentences.push_back(changes_sentence(reruns));
    return sentences;
}

}  // namespace apsis::playtest
