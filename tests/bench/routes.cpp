#include <fmt/core.h>
#include <algorithm>
#include <ctime>
#include "core/analysis/run.h"
#include "core/audit/difficulty/difficulty.h"
#include "core/base/files.h"
#include "core/format/level_file.h"
#include "core/solver/search/guide.h"

namespace apsis {
namespace {

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::string summary_of(const Solution& solution) {
    const Difficulty difficulty = difficulty_of(solution);
    const int window = difficulty.tightest ? difficulty.tightest->window() : 2 * Leeway::widest + 1;
    const bool is_run = difficulty.tightest && difficulty.tightest->type == Leeway::Type::run;
    return fmt::format("{} {:>2}{} {:>3}", difficulty.rating, window, is_run ? 'r' : ' ',
                       solution.jumps.size() + solution.dashes.size());
}

/// Prints the route before and after, and returns the seconds that it took.
double time_forgiving(const Level& level, const SolveOptions& options) {
    const Solution first = solve(level, options);
    if (first.verdict != Verdict::solved) return 0;
    const CompiledLevel compiled(level);
    Guide guide(compiled);
    Budget budget({.steps = options.steps, .memory = options.memory, .threads = 1});
    const double start = processor_seconds();
    const Solution kindest = most_forgiving(guide, first, budget);
    const double seconds = processor_seconds() - start;
    fmt::print(" | {} -> {} {:5.2f} s {:>8} steps", summary_of(first), summary_of(kindest), seconds, budget.spent());
    return seconds;
}

}  // namespace
}  // namespace apsis

/// apsis-bench-routes [NAME...]: each sample's rating, tightest window and presses, before and after `most_forgiving`,
/// from the search's route and from the replay beside it. An `r` marks a timed run. Times are of one core.
int main(int argc, char** argv) {
    using namespace apsis;
    const std::vector<std::string> names(argv + 1, argv + argc);
    std::vector<double> times;
    const std::vector<files::Entry> entries = files::list(APSIS_SAMPLES).value();
    for (const files::Entry& entry : entries) {
        const std::string name = entry.name.substr(0, entry.name.find('.'));
        const bool is_wanted = names.empty() || std::ranges::find(names, name) != names.end();
        if (!entry.name.ends_with(".level.json") || !is_wanted) continue;
        const std::string path = APSIS_SAMPLES + entry.name;
        const Level level = load_level(path).value().level;
        fmt::print("{:<16}", name);
        times.push_back(time_forgiving(level, {.threads = 1}));
        time_forgiving(level, {.known = {load_replay(replay_path_of(path)).value()}});
        fmt::print("\n");
        std::fflush(stdout);
    }
    std::ranges::sort(times);
    if (!times.empty()) fmt::print("The median: {:.2f} s\n", times[times.size() / 2]);
}
