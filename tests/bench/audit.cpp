#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <map>

#include "core/analysis/run.h"
#include "core/audit/audit.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "tests/support/planted_traps.h"

namespace apsis {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

double middle_of(std::vector<double> times) {
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

/// Prints each stage's time and steps, and returns the whole time.
double time_audit(const std::string& id, const Level& level, int threads) {
    constexpr std::array<std::string_view, 6> stage_names{"route", "difficulty", "skips",
                                                          "traps", "advice",     "unreached"};
    const Clock::time_point start = Clock::now();
    Clock::time_point stage_start = start;
    Audit before;
    std::string stages;
    AuditOptions options{.threads = threads};
    options.progress = [&](const Audit& now) {
        if (now.stage == before.stage) return;
        stages += fmt::format(" {} {:.2f} s/{}k;", stage_names.at(static_cast<std::size_t>(before.stage)),
                              seconds_since(stage_start), (now.steps - before.steps) / 1'000);
        stage_start = Clock::now();
        before = now;
    };
    const Audit found = audit(level, options);
    const double seconds = seconds_since(start);
    fmt::print("{:<15} {:5.2f} s, {:<10} {} traps, {} skips, {} unreached:{}\n", id, seconds,
               found.is_complete ? "complete," : "partial,", found.traps.size(), found.skips.size(),
               found.unreached.size(), stages);
    std::fflush(stdout);
    return seconds;
}

void time_sample_audits(int threads, std::string_view only) {
    std::vector<double> times;
    const std::vector<ListedLevel> levels = list_levels(APSIS_SAMPLES "campaign.world.json").value();
    for (const ListedLevel& listed : levels) {
        if (only.empty() || listed.id == only)
            times.push_back(time_audit(listed.id, load_level(listed.path).value().level, threads));
    }
    if (times.empty()) return;
    fmt::print("The samples' median audit, on {}: {:.2f} s; the slowest: {:.2f} s\n",
               counted(static_cast<std::size_t>(threads), "thread"), middle_of(times), std::ranges::max(times));
}

void audit_planted(int first, int count) {
    std::map<std::string, int> outcomes;
    std::vector<double> times;
    for (int seed = first; seed < first + count; ++seed) {
        const test::Planted planted = test::planted_level(seed);
        const Clock::time_point start = Clock::now();
        const Audit found = audit(planted.level);
        times.push_back(seconds_since(start));

        const std::size_t places = planted.trap == Trap::Cause::prop ? 2 : 1;  // A crate has two corners.
        const auto is_planted = [&](const Trap& trap) { return trap.cause == planted.trap; };
        const bool is_blamed_rightly = found.traps.size() <= places && std::ranges::all_of(found.traps, is_planted);
        std::string outcome = found.traps.empty() ? "rightly cleared" : "WRONGLY ACCUSED";
        if (planted.trap) outcome = is_blamed_rightly ? "rightly found" : "found, but twice or with another cause";
        if (planted.trap && found.traps.empty()) outcome = "MISSED";
        if (found.solution.verdict != Verdict::solved) outcome = "NOT SOLVED";
        ++outcomes[outcome];
        if (outcome.starts_with("rightly")) continue;
        fmt::print("Seed {}, {}: {}, after {} steps\n", seed, planted.sort, outcome, found.steps);
        for (const Trap& trap : found.traps)
            fmt::print("  At {:.0f}, {:.0f}: {}\n", trap.position.x, trap.position.y, trap.reason);
        std::fflush(stdout);
    }
    for (const auto& [outcome, levels] : outcomes) fmt::print("{:>4} {}\n", levels, outcome);
    fmt::print("Their median audit: {:.2f} s; the slowest: {:.2f} s\n", middle_of(times), std::ranges::max(times));
}

}  // namespace
}  // namespace apsis

/// apsis-bench-audit samples [THREADS [ID]]: the time of each sample's audit, with no replay to help it.
/// apsis-bench-audit planted [COUNT [FIRST]]: how the audit does on generated levels, half of which have a trap.
int main(int argc, char** argv) {
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    const auto number = [&](std::size_t index, int usual) {
        return index < words.size() ? static_cast<int>(apsis::parse_number(words[index]).value_or(usual)) : usual;
    };
    if (words.empty() || words[0] == "samples")
        apsis::time_sample_audits(number(1, apsis::core_count()), words.size() > 2 ? words[2] : "");
    if (words.empty() || words[0] == "planted") apsis::audit_planted(number(2, 0), std::max(number(1, 200), 1));
}
