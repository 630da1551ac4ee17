#include "core/audit/advice/advice.h"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "core/analysis/jump_fitting.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "tests/support/big_levels.h"

namespace apsis {
namespace {

struct Timed {
    std::vector<Advice> advice;
    std::int64_t steps = 0;
    double seconds = 0;  ///< Of one core.
};

Timed timed_advice(const std::string& name, const Level& level, const std::vector<Advice>& earlier = {}) {
    Budget budget({.steps = 10'000'000, .memory = std::size_t{512} << 20U, .threads = 1});
    const std::clock_t start = std::clock();
    Timed timed{advice_for(level, {}, earlier, budget), budget.spent()};
    timed.seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    fmt::print("{:<15} {:5.2f} s, {}k steps\n", name, timed.seconds, timed.steps / 1'000);
    for (const Advice& advice : timed.advice) fmt::print("    {}\n", advice.message);
    std::fflush(stdout);
    return timed;
}

Level with_weak_jump(Level level) {
    constexpr double gravity = 1500;
    Settings settings = level.settings();
    const double height = measure_figure(settings.player, gravity, JumpFigure::height);
    settings.player = with_figure(settings.player, gravity, JumpFigure::height, height / 3);
    level.set(std::move(settings));
    return level;
}

void advise_on_samples(const std::vector<std::string_view>& only) {
    std::vector<double> times;
    int advised = 0;
    const std::vector<ListedLevel> levels = list_levels(APSIS_SAMPLES "campaign.world.json").value();
    for (const ListedLevel& listed : levels) {
        if (!only.empty() && std::ranges::count(only, listed.id) == 0) continue;
        const Level level = with_weak_jump(load_level(listed.path).value().level);
        const Timed timed = timed_advice(listed.id, level);
        const bool is_unbroken = !timed.advice.empty() && timed.advice.front().level == level;
        if (is_unbroken) continue;
        times.push_back(timed.seconds);
        if (!timed.advice.empty()) ++advised;
    }
    if (times.empty()) return;
    std::ranges::sort(times);
    fmt::print(
        "With a third of their jump, {} samples have no route, and {} get advice: median {:.2f} s, slowest {:.2f} s\n",
        times.size(), advised, times[times.size() / 2], times.back());
}

/// A cliff that is too high, far above so many other things.
Level cliff_among(int count) {
    Level level = test::mixed_level(count);
    const EntityList entities = level.entities();
    for (const Entity* entity : entities.of(kinds_of<Spawn, Goal>)) level.erase(entity->key());
    const auto put_block = [&](const std::string& id, const Box& box) {
        level.put({id, Solid{TurnedBox{{box.centre()}, box.size() / 2}.outline()}, {-3000, -3000}});
    };
    put_block("yard", {{-200, 0}, {400, 64}});
    put_block("back", {{-220, -600}, {-200, 64}});
    put_block("cliff", {{400, -150}, {900, 64}});
    level.put({"first", Spawn{}, {-3000, -3017}});
    level.put({"last", Goal{}, {-2200, -3174}});
    return level;
}

void advise_on_cliffs() {
    const Level small = cliff_among(100);
    timed_advice("the same again", small, timed_advice("among 100", small).advice);
    for (const int count : {10'000, 100'000}) timed_advice(fmt::format("among {}", count), cliff_among(count));
}

}  // namespace
}  // namespace apsis

/// apsis-bench-advice [cliffs | ID...]: the advice for a cliff in levels of each size, and for each sample with a third
/// of its jump. The times are those of one core.
int main(int argc, char** argv) {
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    if (words.empty() || words[0] == "cliffs") apsis::advise_on_cliffs();
    apsis::advise_on_samples(words);
}
