#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cmath>
#include <iostream>

#include "core/platform/process.h"
#include "editor/app/launch.h"

namespace {

using namespace apsis;

constexpr int failed = 2;

int run(int argc, char** argv) {
    LaunchOptions options;
    CLI::App app("Edits and plays Apsis levels.", "apsis-editor");
    app.allow_windows_style_options(false);  // A path may begin with a slash there too.
    app.set_version_flag("--version", "apsis-editor " APSIS_VERSION);
    app.add_option(
        "FILE", options.files,
        "A project, levels, bundles, a world, a replay, playtests or a map to import; by default, the last project");
    app.add_option("--screenshot", options.shell.screenshot, "Draw the window into a PNG, and exit")->type_name("PNG");
    app.add_option("--scale", options.scale, "The size of the interface; by default, the display's")
        ->check(CLI::Range(0.75, 4.0));
    app.add_flag("--report", options.shell.report,
                 "Print a line of JSON for each frame, for scripts that drive the window");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : failed;
    }
    if (std::isnan(options.scale)) options.scale = 0;
    const Result<> done = launch_editor(options);
    if (!done) std::cerr << "apsis-editor: " << done.error().message << '\n';
    return done ? 0 : failed;
}

}  // namespace

int main(int argc, char** argv) {
    platform::prepare_process();
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "apsis-editor: " << error.what() << '\n';
        return failed;
    }
}
