#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <chrono>
#include <fstream>
#include <sstream>
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/sim/step.h"
#include "tests/bench/in_window.h"
#include "tests/support/big_levels.h"
#include "tests/support/programs.h"
#include "tests/support/succeed.h"

// Prints the table of what huge levels cost. It takes an empty folder to work in, and needs a display.
namespace apsis::test {
namespace {

struct Spent {
    double ms = 0;
    double mib = 0;
};

double ms_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// `until` reads the program's output, and the program is ended when that returns.
Spent spent_by(const Names& words, const std::function<void(std::FILE*)>& until = {}) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
    const auto start = std::chrono::steady_clock::now();
    const int process = start_program(words, [&] {
        dup2(ends[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    });
    close(ends[1]);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> output(fdopen(ends[0], "r"), std::fclose);
    if (until) until(output.get());
    const double until_ms = ms_since(start);
    if (until) kill(process, SIGKILL);
    int status = 0;
    rusage usage{};
    wait4(process, &status, 0, &usage);
    if (!until && status != 0) throw std::runtime_error(words.front() + " failed");
    return {until ? until_ms : ms_since(start), static_cast<double>(usage.ru_maxrss) / 1024};
}

std::optional<std::string> line_from(std::FILE* output) {
    std::string line;
    for (int c = std::fgetc(output); c != '\n'; c = std::fgetc(output)) {
        if (c == EOF) return std::nullopt;
        line += static_cast<char>(c);
    }
    return line;
}

std::string median_of(int runs, const std::function<Spent()>& run) {
    std::vector<Spent> all;
    all.reserve(runs);
    for (int i = 0; i < runs; ++i) all.push_back(run());
    std::ranges::sort(all, {}, &Spent::ms);
    return fmt::format("{:.2f} s, {:.0f} MiB", all[runs / 2].ms / 1000, all[runs / 2].mib);
}

/// The player runs to and fro near the spawn, so that it meets the same ground at every size. A shared machine's slow
/// spells outlast a run, so it gives the lowest decile.
void print_tick(const std::string& path) {
    const CompiledLevel compiled(load_level(path).value().level);
    std::vector<double> times;
    for (int run = 0; run < 2001; ++run) {
        State state = initial_state(compiled);
        const auto start = std::chrono::steady_clock::now();
        for (int tick = 0; tick < 1000; ++tick) step(compiled, state, {.move = tick % 8 < 4 ? 0.3 : -0.3});
        times.push_back(ms_since(start));
    }
    std::ranges::sort(times);
    fmt::print("A tick\t{:.2f} µs\n", times[times.size() / 10]);
}

void write_levels(const std::string& folder) {
    for (const int count : {1000, 10'000, 100'000}) {
        const Level level = mixed_level(count);
        succeed(save_level(level, fmt::format("{}/{}.level.json", folder, count)));
        succeed(files::write(fmt::format("{}/{}.tmx", folder, count), mixed_tmx(level)));
    }
    succeed(save_level(wells_level(1000), folder + "/wells.level.json"));
    succeed(save_level(blocks_level(10'000), folder + "/blocks.level.json"));
}

/// 100,000 entities, and a million tiles in four layers.
void write_level_for_trip(const std::string& path) {
    constexpr int side = 500;
    Level level = mixed_level(100'000);
    std::vector<PlacedTile> tiles;
    tiles.reserve(std::size_t{side} * side);
    for (int i = 0; i < side * side; ++i) tiles.push_back({{i / side, i % side}, i % 7 % 2});
    const TileMap map({{.color = "#805030"}, {.color = "#308050"}}, std::move(tiles));
    for (int i = 0; i < 4; ++i)
        level.put(
            {fmt::format("tiles{}", i), Tiles{.map = map}, scaled(Cell{i / 2, i % 2}.corner() * side, Tiles().cell)});
    succeed(save_level(level, path));
}

void print_trip_table(const std::string& self, const std::string& folder) {
    const std::string level = folder + "/trip.level.json";
    const std::string ours = folder + "/ours.tmj";
    spent_by({self, "--write-trip", level});
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    setenv("XDG_CONFIG_HOME", folder.c_str(), 1);
    fmt::print("| Step | Time and memory | File |\n|---|---|---|\n");
    const auto row = [](const std::string& name, const Names& words) {
        const std::string cost = median_of(1, [&] { return spent_by(words); });
        fmt::print("| {} | {} | {} MiB |\n", name, cost, files::size(words.back()) >> 20U);
    };
    row("Export", {APSIS_CLI, "export", level, "--to", "tiled", "--out", ours});
    row("Import that", {APSIS_CLI, "import", ours, "--out", ours + ".level.json"});
    for (const char* format : {"tmx", "json"}) {
        const std::string theirs = folder + "/theirs." + format;
        row(std::string("Tiled saves it as ") + format, {"tiled", "--export-map", format, ours, theirs});
        row("Import that", {APSIS_CLI, "import", theirs, "--out", theirs + ".level.json"});
    }
}

void print_table(const std::string& self, const std::string& folder) {
    // A child starts with its parent's memory, so the levels are made in another.
    spent_by({self, "--write", folder});
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"}) setenv(name, folder.c_str(), 1);
    std::vector<std::pair<std::string, Names>> rows;
    const Names levels{"1000", "10000", "100000", "wells", "blocks"};
    for (std::size_t column = 0; column < levels.size(); ++column) {
        const auto put = [&](const std::string& name, const std::string& figure) {
            auto row = std::ranges::find(rows, name, [](const auto& each) { return each.first; });
            if (row == rows.end()) row = rows.insert(row, {name, Names(levels.size())});
            row->second[column] = figure;
        };
        const std::string stem = folder + "/" + levels[column];
        const std::string level = stem + ".level.json";
        put("Load and save, headless", median_of(5, [&] {
                return spent_by({APSIS_CLI, "fmt", level, "--out", folder + "/out.level.json"});
            }));
        if (files::exists(stem + ".tmx")) {
            put("Tiled: the same, as TMX", median_of(5, [&] {
                    return spent_by({"tiled", "--export-map", "tmx", stem + ".tmx", folder + "/out.tmx"});
                }));
            spent_by({"tiled", "--export-map", "json", stem + ".tmx", stem + ".tmj"});
            put("Tiled: the same, as JSON", median_of(1, [&] {
                    return spent_by({"tiled", "--export-map", "json", stem + ".tmj", folder + "/out.tmj"});
                }));
            put("Tiled: load and draw all, 1,000 px wide", median_of(1, [&] {
                    return spent_by({"tmxrasterizer", "--size", "1000", stem + ".tmx", folder + "/out.png"});
                }));
        }
        put("Open in the editor", median_of(5, [&] {
                return spent_by({APSIS_EDITOR, "--report", level}, [&](std::FILE* output) {
                    while (line_from(output).value().find(R"("title": ")" + levels[column]) == std::string::npos) {
                    }
                });
            }));
        for (const char* part : {"--window", "--tick"}) {
            spent_by({self, part, level}, [&](std::FILE* output) {
                while (const std::optional<std::string> line = line_from(output))
                    put(line->substr(0, line->find('\t')), line->substr(line->find('\t') + 1));
            });
        }
    }
    fmt::print("| | 1,000 entities | 10,000 | 100,000 | 1,000 wells | 10,000 blocks |\n|---|---|---|---|---|---|\n");
    for (const auto& [name, figures] : rows) {
        fmt::print("| {} |", name);
        for (const std::string& figure : figures) fmt::print(" {} |", figure);
        fmt::print("\n");
    }
}

}  // namespace
}  // namespace apsis::test

int main(int argc, char** argv) {
    using namespace apsis::test;
    try {
        const apsis::Names words(argv, argv + argc);
        if (words.size() == 2) print_table(words[0], words[1]);
        if (words.at(1) == "--write") write_levels(words.at(2));
        if (words.at(1) == "--write-trip") write_level_for_trip(words.at(2));
        if (words.at(1) == "--trip") print_trip_table(words[0], words.at(2));
        if (words.at(1) == "--tick") print_tick(words.at(2));
        if (words.at(1) == "--window") print_window_costs(words.at(2));
        if (words.at(1) == "--prefabs") print_prefab_costs(words.at(2), std::stoi(words.at(3)));
        if (words.at(1) == "--playtests") print_playtest_costs(words.at(2), words.at(3));
        if (words.at(1) == "--slider") print_slider_costs(words.at(2), std::stoi(words.at(3)));
        return 0;
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs(error.what(), stderr));
        return 1;
    }
}
