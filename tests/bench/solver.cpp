#include <fmt/core.h>
#include <algorithm>
#include <chrono>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/sim/tick.h"
#include "core/solver/solve.h"
#include "tests/support/key_mechanism.h"
#include "tests/support/solvable.h"
#include "tests/support/trials.h"

namespace apsis {
namespace {

struct Timed {
    Solution solution;
    double seconds = 0;
};

/// With the usual budget.
Timed timed_solve(const Level& level) {
    const auto start = std::chrono::steady_clock::now();
    Solution solution = solve(level);
    return {std::move(solution), std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
}

double median_of(std::vector<double> times) {
    std::sort(times.begin(), times.end());
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

void time_samples() {
    std::vector<double> times;
    const std::vector<files::Entry> entries = files::list(APSIS_SAMPLES).value();
    for (const files::Entry& entry : entries) {
        if (!entry.name.ends_with(".level.json")) continue;
        const auto [solution, seconds] = timed_solve(load_level(APSIS_SAMPLES + entry.name).value().level);
        fmt::print("{:<24} {:<8} {:6.2f} s {:>10} steps; a route of {:.1f} s and {} jumps\n", paths::stem(entry.name),
                   name_of(solution.verdict), seconds, solution.steps, solution.replay.ticks() * tick_seconds,
                   solution.jumps.size());
        times.push_back(seconds);
    }
    fmt::print("The samples' median: {:.2f} s\n", median_of(times));
}

void try_without_keys() {
    constexpr std::int64_t steps = 40'000'000;
    const std::vector<ListedLevel> levels = list_levels(APSIS_SAMPLES "campaign.world.json").value();
    for (const ListedLevel& listed : levels) {
        if (const std::optional<Level> level = test::without_key_mechanism(load_level(listed.path).value().level)) {
            const Solution solution = solve(*level, {.steps = steps, .memory = std::size_t{2} << 30U});
            fmt::print("{:<24} without its key mechanism: {} after {} steps\n", listed.id, name_of(solution.verdict),
                       solution.steps);
        }
    }
}

using Generator = std::function<test::Solvable(int seed)>;

void time_generated(std::string_view name, const Generator& generate, int first, int count) {
    constexpr double editors_budget = 4'000'000;
    std::vector<double> times;
    std::vector<double> steps;
    std::map<Verdict, int> verdicts;
    for (int seed = first; seed < first + count; ++seed) {
        const auto [solution, seconds] = timed_solve(generate(seed).level);
        ++verdicts[solution.verdict];
        times.push_back(seconds);
        steps.push_back(static_cast<double>(solution.steps));
        if (solution.verdict != Verdict::solved || steps.back() > editors_budget) {
            fmt::print("  {}, seed {}: {} after {} steps, {:.0f} px short\n", name, seed, name_of(solution.verdict),
                       solution.steps, solution.distance);
        }
    }
    fmt::print("{:<18} {} of {} solved, {} called impossible; median {:.2f} s and {:.0f} steps; at most {:.0f} steps\n",
               name, verdicts[Verdict::solved], count, verdicts[Verdict::impossible], median_of(times),
               median_of(steps), std::ranges::max(steps));
    std::fflush(stdout);
}

/// Only the sorts whose names hold `part`.
void time_all_generated(int first, int count, std::string_view part) {
    constexpr int levels_per_trial = 10;  // There are many sorts of trial, and each varies less.
    const auto time_sort = [&](std::string_view name, const Generator& generate, int levels) {
        if (levels > 0 && name.find(part) != std::string_view::npos) time_generated(name, generate, first, levels);
    };
    time_sort("plain wandering", test::solvable_level, count);
    time_sort("with all moves", test::solvable_level_with_moves, count);
    for (const std::string_view name : test::trial_names()) {
        time_sort(
            name, [&](int seed) { return test::trial_level(name, seed); }, count / levels_per_trial);
    }
}

}  // namespace
}  // namespace apsis

/// apsis-bench-solver [COUNT [FIRST [SORT]]]: the solver's time on each sample, with no replay to help it, and on COUNT
/// generated levels from seed FIRST; or only on the generated ones of a SORT. With --keys, its verdict on each sample
/// without its key mechanism, at ten times the editor's budget.
int main(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "--keys") {
        apsis::try_without_keys();
        return 0;
    }
    const auto argument = [&](int index, double usual) {
        return static_cast<int>(index < argc ? apsis::parse_number(argv[index]).value_or(usual) : usual);
    };
    const bool names_a_sort = argc > 3;
    if (!names_a_sort) apsis::time_samples();
    apsis::time_all_generated(argument(2, 1), argument(1, 200), names_a_sort ? argv[3] : "");
}
