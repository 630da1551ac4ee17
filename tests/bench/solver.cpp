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

namespace apsis {
namespace {

struct Timed {
    Solution solution;
    double seconds = 0;
};

Timed solve_within(const Level& level, double limit) {
    const auto start = std::chrono::steady_clock::now();
    const auto elapsed = [&] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    Solution solution = solve(level, {.steps = std::numeric_limits<std::int64_t>::max(), .seconds = limit});
    return {std::move(solution), elapsed()};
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
        const auto [solution, seconds] = solve_within(load_level(APSIS_SAMPLES + entry.name).value().level, 30);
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

void time_generated(int first, int count) {
    std::vector<double> times;
    std::map<Verdict, int> verdicts;
    for (int seed = first; seed < first + count; ++seed) {
        const auto [solution, seconds] = solve_within(test::solvable_level(seed).level, 10);
        ++verdicts[solution.verdict];
        times.push_back(seconds);
        if (solution.verdict != Verdict::solved || seconds > 5)
            fmt::print("Seed {}: {} after {:.1f} s, {:.0f} px short\n", seed, name_of(solution.verdict), seconds,
                       solution.distance);
    }
    fmt::print("Of {} generated levels, {} solved within 10 s, {} unknown, {} called impossible; median {:.2f} s\n",
               count, verdicts[Verdict::solved], verdicts[Verdict::unknown], verdicts[Verdict::impossible],
               median_of(times));
}

}  // namespace
}  // namespace apsis

/// The solver's time on each sample, with no replay to help it, and on COUNT generated levels from seed FIRST. With
/// --keys, its verdict on each sample without its key mechanism, at ten times the editor's budget.
int main(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "--keys") {
        apsis::try_without_keys();
        return 0;
    }
    const auto argument = [&](int index, double usual) {
        return static_cast<int>(index < argc ? apsis::parse_number(argv[index]).value_or(usual) : usual);
    };
    apsis::time_samples();
    if (argument(1, 200) > 0) apsis::time_generated(argument(2, 1), argument(1, 200));
}
