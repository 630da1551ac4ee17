// Times how soon the editor's verdict is back after one thing in a sample is nudged: from the request to the first
// verdict, through the real job.

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "editor/document/edits.h"
#include "editor/jobs/solver_job.h"

using namespace apsis;

namespace {

constexpr std::size_t nudges_a_level = 5;
constexpr Vec2 nudge_by{4, -3};

/// In ms.
double time_to_verdict(SolverJob& job, const Level& level) {
    constexpr std::chrono::microseconds between_looks(200);
    const auto start = std::chrono::steady_clock::now();
    for (;;) {
        const SolverFinding finding = job.follow({"sample", level}, [] { return std::vector<Replay>{}; });
        if (finding.answer && (finding.answer->is_solved() || finding.answer->is_final)) break;
        std::this_thread::sleep_for(between_looks);
    }
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Leaves the job as it is when the user has stopped to look.
void settle_on(SolverJob& job, const Level& level) {
    time_to_verdict(job, level);
    job.wait();
    time_to_verdict(job, level);
}

/// Some of its things, spread evenly through its list.
std::vector<EntityKey> things_to_nudge(const Level& level) {
    std::vector<EntityKey> all;
    for (const Entity& entity : level.entities()) {
        if (has_place(entity) && !entity.is_part && !is_art(entity)) all.push_back(entity.key());
    }
    const std::size_t count = std::min(nudges_a_level, all.size());
    std::vector<EntityKey> some(count);
    for (std::size_t i = 0; i < count; ++i) some[i] = all[i * all.size() / count];
    return some;
}

double share_point(std::vector<double> times, double share) {
    std::ranges::sort(times);
    return times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
}

}  // namespace

int main() {
    std::vector<double> all;
    const std::vector<ListedLevel> levels = list_levels(APSIS_SAMPLES "campaign.world.json").value();
    for (const ListedLevel& listed : levels) {
        const Level level = load_level(listed.path).value().level;
        SolverJob job;
        std::vector<double> times;
        for (const EntityKey& key : things_to_nudge(level)) {
            settle_on(job, level);
            Edit edit{level, {key}};
            move_selection(edit, nudge_by);
            times.push_back(time_to_verdict(job, edit.level));
        }
        fmt::print("{:<24} median {:7.1f} ms, slowest {:7.1f} ms\n", listed.id, share_point(times, 0.5),
                   share_point(times, 1));
        all.insert(all.end(), times.begin(), times.end());
    }
    fmt::print("The verdict after each of {} nudges: median {:.1f} ms, nine in ten within {:.0f} ms\n", all.size(),
               share_point(all, 0.5), share_point(all, 0.9));
}
