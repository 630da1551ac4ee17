// Times the merge of a large level, from three texts to one. The number of entities may be given.

#include "core/merge/merge.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ctime>

#include "core/format/level_file.h"
#include "tests/support/big_levels.h"

using namespace apsis;

namespace {

constexpr int usual_entities = 100'000;
constexpr int runs = 3;

/// The text of the level with every `step`th entity changed.
std::string with_changes(const Level& level, int step, void (*change)(Entity&)) {
    std::vector<Entity> entities(level.entities().begin(), level.entities().end());
    for (std::size_t i = 0; i < entities.size(); i += step) change(entities[i]);
    return write_level(Level(level.settings(), std::move(entities)));
}

void move_entity(Entity& entity) {
    entity.position.x += 8;
}

void turn_entity(Entity& entity) {
    entity.angle += 90;
}

void time_merge(std::string_view title, const Versions& versions) {
    std::vector<std::pair<double, double>> seconds;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t processor_start = std::clock();
        const auto start = std::chrono::steady_clock::now();
        const Merged merged = merge_texts(versions, Side::ours, "large").value();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        if (!merged.conflicts.empty()) throw std::runtime_error(merged.conflicts.front());
        seconds.emplace_back(taken.count(), static_cast<double>(std::clock() - processor_start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(seconds);
    const auto [by_clock, of_processor] = seconds[runs / 2];
    fmt::print("  {}: {:.2f} s ({:.2f} s of the processor)\n", title, by_clock, of_processor);
}

}  // namespace

int main(int argc, char** argv) {
    const int count = argc > 1 ? std::stoi(argv[1]) : usual_entities;
    const Level level = test::mixed_level(count);
    const std::string base = write_level(level);
    fmt::print("Merging {} entities, median of {}:\n", count, runs);
    time_merge("each side changes one in a hundred",
               {base, with_changes(level, 100, move_entity), with_changes(level, 101, turn_entity)});
    time_merge("theirs moves them all",
               {base, with_changes(level, 100, turn_entity), with_changes(level, 1, move_entity)});
    time_merge("both sides change them all",
               {base, with_changes(level, 1, turn_entity), with_changes(level, 1, move_entity)});
}
