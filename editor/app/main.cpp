#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cmath>
#include <csignal>
#include <iostream>

#include "core/display/window.h"
#include "editor/app/system.h"
#include "editor/ui/shell.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/safekeeping.h"

namespace {

using namespace apsis;

constexpr int failed = 2;

Result<> edit(std::vector<std::string> files, double scale, const ShellOptions& options) {
    Workspace workspace(system_folders());
    workspace.start_game = start_game;
    const bool has_files = !files.empty();
    const std::vector<std::string> samples = sample_levels(workspace.folders);
    if (!has_files && !samples.empty()) files = {samples.front()};
    // The last file is read while the window opens.
    for (const std::string& file : files) {
        if (&file == &files.back() && has_files && !options.screenshot) workspace.patience = 0.05;
        Result<> opened = open_now(workspace, file);
        workspace.patience = Box::endless;
        if (opened) continue;
        if (options.screenshot) return opened;
        std::cerr << "apsis-editor: " << opened.error().message << '\n';
        show_error(workspace, "Could not open", opened.error());
    }
    if (!has_files) workspace.tab().is_stand_in = true;
    if (!options.screenshot) {
        if (!has_files && workspace.preferences.show_welcome) workspace.overlay = Overlay::welcome;
        workspace.patience = Workspace::usual_patience;
        offer_recovery(workspace);
    }
    const auto window = Window::open("Apsis", workspace.preferences.window_size, scale);
    if (!window) return fail(window.error());
    return run_shell(**window, workspace, options);
}

int run(int argc, char** argv) {
    std::vector<std::string> files;
    double scale = 0;
    ShellOptions options;
    CLI::App app("Edits and plays Apsis levels.", "apsis-editor");
    app.set_version_flag("--version", "apsis-editor " APSIS_VERSION);
    app.add_option("FILE", files,
                   "Levels, bundles, a world, a replay or a map to import; by default, a copy of the first sample");
    app.add_option("--screenshot", options.screenshot, "Draw the window into a PNG, and exit")->type_name("PNG");
    app.add_option("--scale", scale, "The size of the interface; by default, the display's")
        ->check(CLI::Range(0.75, 4.0));
    app.add_flag("--report", options.report, "Print a line of JSON for each frame, for scripts that drive the window");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : failed;
    }
    if (std::isnan(scale)) scale = 0;
    const Result<> done = edit(files, scale, options);
    if (!done) std::cerr << "apsis-editor: " << done.error().message << '\n';
    return done ? 0 : failed;
}

}  // namespace

int main(int argc, char** argv) {
    // Past a limit on file size, a save should fail and say so, not end the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "apsis-editor: " << error.what() << '\n';
        return failed;
    }
}
