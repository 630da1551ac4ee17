// Times the loading of returned playtests, and running them again. With a folder, it also leaves the files there.
// apsis-bench-playtests [ATTEMPTS [FOLDER [LEVEL...]]]

#include "tests/support/playtests.h"

#include <fmt/core.h>

#include <chrono>
#include <ctime>

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/playtest/playtest_file.h"
#include "core/playtest/rerun.h"

namespace {

using namespace apsis;
using Clock = std::chrono::steady_clock;

constexpr int a_minute = 3600;
constexpr int attempts_in_file = 20;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// With no goal, each attempt lasts its whole minute.
Level without_goals(const Level& level) {
    std::vector<Entity> entities;
    for (const Entity& entity : level.entities()) {
        if (!entity.as<Goal>()) entities.push_back(entity);
    }
    return Level(level.settings(), std::move(entities));
}

Names files_of_attempts(const CompiledLevel& compiled, const std::string& id, int attempts) {
    Names texts(static_cast<std::size_t>(attempts / attempts_in_file));
    for_each_in_parallel(texts.size(), core_count(), [&](std::size_t file) {
        playtest::Playtest playtest{fmt::format("{}{}", id, file)};
        for (int i = 0; i < attempts_in_file; ++i) {
            const auto seed = static_cast<unsigned>(file * attempts_in_file + i);
            playtest.attempts.push_back(
                test::attempt_at(compiled, id, test::restless_inputs(seed, a_minute), std::to_string(seed)));
        }
        texts[file] = playtest::write_playtest(playtest);
    });
    return texts;
}

void measure(const std::string& id, int attempts, const std::string& folder) {
    const Level level = without_goals(load_level(APSIS_SAMPLES + id + paths::level_ending).value().level);
    const Names texts = files_of_attempts(CompiledLevel(level), id, attempts);
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        bytes += texts[i].size();
        if (folder.empty()) continue;
        const Result<> written = files::write(fmt::format("{}/{}-{}.playtest.json", folder, id, i), texts[i]);
        if (!written) throw std::runtime_error(written.error().message);
    }

    const Clock::time_point start = Clock::now();
    const std::clock_t processor_start = std::clock();
    playtest::Returns returns;
    for (const std::string& text : texts) returns.add(playtest::read_playtest(text, id).value(), "tester");
    const double loading = seconds_since(start);
    const auto reruns = playtest::run_again(CompiledLevel(level), returns.attempts(), core_count());
    const auto same = std::ranges::count(reruns, playtest::Change::none, &playtest::Rerun::change);
    fmt::print("| {} | {:.1f} MB | {:.2f} s | {:.2f} s | {:.2f} s | {} of {} |\n", id, static_cast<double>(bytes) / 1e6,
               loading, seconds_since(start), static_cast<double>(std::clock() - processor_start) / CLOCKS_PER_SEC,
               same, reruns.size());
    static_cast<void>(std::fflush(stdout));
}

}  // namespace

int main(int argc, char** argv) {
    const Names arguments(argv + 1, argv + argc);
    const int attempts = arguments.empty() ? 1000 : std::stoi(arguments[0]);
    Names ids = ids_of(list_levels(APSIS_SAMPLES "campaign.world.json").value());
    if (arguments.size() > 2) ids.assign(arguments.begin() + 2, arguments.end());
    fmt::print("| Level | Files | Load | Load and run again | The processor's time | The same run |\n");
    for (const std::string& id : ids) measure(id, attempts, arguments.size() > 1 ? arguments[1] : "");
}
