// Times a large level whose entities all have types. The number of entities may be given.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "core/format/level_file.h"
#include "core/level/settle.h"

using namespace apsis;

namespace {

constexpr int usual_entities = 100'000;
constexpr int runs = 3;

/// Two types with four fields each. The slime's speed is given.
files::Reader types_with_speed(int speed) {
    const std::string fields = R"("fields": [{"name": "health", "type": "int", "default": 3},
        {"name": "mood", "type": "enum", "values": ["calm", "cross"]},
        {"name": "home", "type": "point"}, {"name": "loot", "type": "text", "list": true}])";
    const std::string text = fmt::format(
        R"({{"format": "apsis-types", "version": 1, "types": [{{"name": "Chest", {0}}},
            {{"name": "Slime", "extends": "enemy", "defaults": {{"speed": {1}}}, {0}}}]}})",
        fields, speed);
    return [text](const std::string&) { return Result<std::string>(text); };
}

/// One in ten is a slime, and the rest are chests. Each has one value of its own.
std::string typed_level_text(int count) {
    constexpr int in_a_row = 500;
    std::string text = R"({"format": "apsis-level", "version": 1, "types": "game.types.json", "entities": [)";
    for (int i = 0; i < count; ++i) {
        const bool is_slime = i % 10 == 0;
        text += fmt::format(
            R"({}{{"id": "e{:07}", "kind": "{}", "type": "{}", "position": [{}, {}], "properties": {{"mood": "cross"}}}})",
            i == 0 ? "" : ",\n", i, is_slime ? "enemy" : "marker", is_slime ? "Slime" : "Chest", i % in_a_row * 64,
            i / in_a_row * 64);
    }
    return text + "]}";
}

void time_of(std::string_view title, const std::function<void()>& work) {
    std::vector<double> milliseconds;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(milliseconds);
    fmt::print("  {}: {:.2f} ms\n", title, milliseconds[runs / 2]);
}

}  // namespace

int main(int argc, char** argv) {
    const int count = argc > 1 ? std::stoi(argv[1]) : usual_entities;
    const std::string text = typed_level_text(count);
    const auto read = [&] { return read_level(text, "typed", level_format, types_with_speed(30)).value().level; };
    const Level level = read();

    fmt::print("{} entities with types, in time of the processor, median of {}:\n", count, runs);
    time_of("read", read);
    time_of("write", [&] { write_level(level); });
    time_of("change a default that a tenth of them follow",
            [&] { with_shared_files_read(level, types_with_speed(45)); });
    time_of("change one entity's value", [&] {
        Entity slime = *level.entities().begin();
        slime.as<Enemy>()->speed = 5;
        Level edited = level;
        edited.put(slime);
        settled(level, edited);
    });
}
