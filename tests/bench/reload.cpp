// Times hot reload, on a level with a number of pictures and ten times as many entities.

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <thread>

#include "apsis/apsis.h"
#include "core/base/files.h"
#include "tests/support/archive.h"
#include "tests/support/succeed.h"

using namespace apsis;
using namespace apsis::test;

namespace {

using Clock = std::chrono::steady_clock;

void write_level_with_pictures(const std::string& folder, int pictures) {
    const std::string picture = files::read(APSIS_SAMPLES "../sprites/flat.png").value();
    std::string text = R"({"format": "apsis-level", "version": 1, "entities": [{"id": "spawn", "kind": "spawn"})";
    for (int i = 0; i < pictures; ++i) succeed(files::write(fmt::format("{}/{}.png", folder, i), picture));
    for (int i = 0; i < 10 * pictures; ++i) {
        text += fmt::format(R"(, {{"id": "d{}", "kind": "decor", "image": "{}.png", "position": [{}, 0]}})", i,
                            i % pictures, 20 * i);
    }
    succeed(files::write(folder + "/a.level.json", text + "]}"));
}

double microseconds_of(const std::function<void()>& work) {
    const Clock::time_point start = Clock::now();
    work();
    return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

/// At 60 frames a second, since how many files a call looks at follows from the time since the last.
void time_reloading(std::string_view title, Simulation run) {
    constexpr int frames = 61;
    constexpr std::chrono::microseconds frame{16'667};
    std::vector<double> idle;
    for (int i = 0; i < frames; ++i) {
        std::this_thread::sleep_for(frame);
        idle.push_back(microseconds_of([&] { run.reload_if_changed(); }));
    }
    std::ranges::sort(idle);
    const double reload = microseconds_of([&] { run.reload(); });
    fmt::print("  {}: {:.1f} µs a frame with no change, and {:.1f} ms to reload\n", title, idle[frames / 2],
               reload / 1000);
}

}  // namespace

int main() {
    const std::string folder =
        files::make_staging_folder((std::filesystem::temp_directory_path() / "apsis-bench").string()).value();
    for (const int pictures : {30, 300}) {
        write_level_with_pictures(folder, pictures);
        Archive archive;
        archive.add_folder(folder, "");
        fmt::print("{} pictures and {} entities\n", pictures, 10 * pictures);
        time_reloading("the disk", *Simulation::load(folder + "/a.level.json"));
        time_reloading("a reader with stamps", *Simulation::load_with(archive.reader(), "a.level.json"));
        time_reloading("a reader without", *Simulation::load_with(archive.reader_without_stamps(), "a.level.json"));
    }
    files::remove(folder);
}
