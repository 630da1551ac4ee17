#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "core/format/level_file.h"
#include "core/project/defaults.h"
#include "core/project/new_project.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/move_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/search_commands.h"
#include "editor/controller/editor_controller.h"
#include "editor/controller/starting_state.h"
#include "tests/support/big_levels.h"
#include "tests/support/succeed.h"

/// What a large project costs the editor, with no window.
namespace apsis {
namespace {

constexpr int entities_in_level = 500;
constexpr int open_tabs = 10;
constexpr int cards_on_screen = 14;
constexpr int runs = 5;

std::string level_path(const Project& project, int number) {
    return project.resolve(fmt::format("levels/part-{}/level-{}.level.json", number / 20, number));
}

Project write_large_project(const std::string& folder, int levels) {
    Project project =
        make_project(folder, paths::join(APSIS_DATA, starter_sprites_file)).and_then(load_project).value();
    const Level level = with_project_files(test::mixed_level(entities_in_level), project);
    LevelList world;
    for (int number = 0; number < levels; ++number) {
        const std::string path = level_path(project, number);
        test::succeed(files::make_folder(paths::parent(path)).and_then([&] { return save_level(level, path); }));
        world.levels.push_back({std::to_string(number), paths::relative(path, folder)});
    }
    test::succeed(files::write(project.resolve(project.world), write_world(world)));
    return project;
}

double milliseconds_for(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void print_median(std::string_view what, const std::function<void()>& work) {
    std::array<double, runs> times{};
    for (double& time : times) time = milliseconds_for(work);
    std::ranges::sort(times);
    fmt::print("  {:<58}{:8.1f} ms\n", what, times[runs / 2]);
}

/// An editor that has started, opened the project with its tabs, and read the first screen of thumbnails.
struct OpenedProject {
    explicit OpenedProject(const Project& project) : state(starting_state({.data = APSIS_DATA})), editor(state) {
        state.preferences.auto_solve = false;
        RecentProject& recent = state.preferences.add_recent_project(project.resolve(project_file_name));
        for (int number = 0; number < open_tabs; ++number) recent.tabs.push_back({level_path(project, number)});
        editor.run([&](EditorState& now) { open_file(now, project.folder); });
        for (int number = 0; number < cards_on_screen; ++number) want_file(state.files, level_path(project, number));
        editor.finish_jobs();
        if (state.tabs.all.size() != open_tabs) throw std::runtime_error("The project's tabs did not open.");
    }

    EditorState state;
    EditorController editor;
};

void measure_project(const std::string& folder, int levels) {
    const Project project = write_large_project(folder, levels);
    fmt::print("A project of {} levels of {} entities, median of {}:\n", levels, entities_in_level, runs);
    print_median("Start, and open it with 10 tabs and 14 thumbnails' levels",
                 [&] { const OpenedProject opened(project); });

    OpenedProject opened(project);
    EditorController& editor = opened.editor;
    print_median("Look for changes on disk, as it does once a second", [&] { editor.look_at_disk(); });
    print_median("Search every level", [&] { editor.run([](EditorState& now) { find_words(now, "spawn"); }); });
    if (opened.state.project->results.value().hits.files < static_cast<std::size_t>(levels))
        throw std::runtime_error("The search missed some levels.");
    FileMove move{project.resolve("hero.player.json"), project.resolve("runner.player.json")};
    print_median("Rename the tuning that every level names", [&] {
        editor.run([&](EditorState& now) { move_file(now, move); });
        std::swap(move.from, move.to);
    });
    if (opened.state.project->moves.size() != runs) throw std::runtime_error("The tuning was not renamed.");
}

}  // namespace
}  // namespace apsis

int main() {
    using namespace apsis;
    const std::string folder = files::make_staging_folder(std::filesystem::temp_directory_path() / "project").value();
    for (const int levels : {200, 2000}) measure_project(fmt::format("{}/{}", folder, levels), levels);
    files::remove(folder);
}
