#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/display/renderer.h"
#include "core/display/window.h"
#include "core/platform/places.h"
#include "core/platform/process.h"
#include "samples/game/game.h"
#include "samples/game/painting.h"

namespace {

using namespace apsis;
using namespace apsis::game;

struct Options {
    std::string file;
    std::optional<std::string> level;
    std::string playtest_folder;
    bool trial = false;
    bool report = false;
};

constexpr int failed_status = 2;
constexpr Vec2 first_window_size{1280, 720};

int failure(const std::string& message) {
    std::cerr << "apsis-play: " << message << '\n';
    return failed_status;
}

/// The built-in campaign's files have a fixed name, so that they outlast a move of the program. Any other's go by its
/// path.
std::string saved_path(const Options& options, std::string_view ending) {
    const std::string folder = platform::user_folder(platform::UserFolder::data);
    if (options.trial || folder.empty()) return "";
    if (options.file.empty()) return fmt::format("{}/campaign{}", folder, ending);
    constexpr std::uint64_t multiplier = 1'000'003;  // Any other would lose players the progress that they have saved.
    std::uint64_t hash = 0;
    for (const char c : files::real_path(options.file)) hash = hash * multiplier + static_cast<unsigned char>(c);
    return fmt::format("{}/{:016x}{}", folder, hash, ending);
}

void run_frames(Game& game, Window& window, Renderer& renderer, bool report) {
    constexpr double shortest_frame = 1.0 / 250;  // In seconds, for a display that does not hold frames back.
    Devices devices;
    std::string reported;
    double last = Window::seconds();
    while (!game.finished) {
        window.poll(last + shortest_frame - Window::seconds());
        const std::vector<WindowEvent> events(window.events().begin(), window.events().end());
        window.events().clear();
        const double now = Window::seconds();
        const Vec2 view = window.size();
        game.update(devices.read(events, read_gamepad(), view, now - last));
        last = now;

        paint_game(game, renderer, view, window.density());
        window.present();
        const std::string line = fmt::format(R"({{"screen": "{}", "level": {}}})", game.screen(),
                                             game.attempt ? game.attempt->level + 1 : 0);
        if (report && line != reported) std::cout << line << '\n' << std::flush;
        reported = line;
    }
}

int play(const Options& options) {
    const Loaded<Campaign> campaign =
        Campaign::open(options.file.empty() ? platform::data_folder() + "/levels/campaign.world.json" : options.file);
    if (!campaign) return failure(campaign.error);
    Game game(*campaign, SavedGame(saved_path(options, ".progress.json")),
              Simulation::load(platform::data_folder() + "/game/title.level.json").value, options.trial);
    game.playtest = SavedPlaytest(saved_path(options, ".playtest.json"));
    game.host = desktop_host(options.playtest_folder);
    if (!options.file.empty()) {
        game.subtitle = paths::file_name(files::real_path(options.file));
        game.name = paths::stem(game.subtitle);
    }
    if (options.level || options.trial) {
        const std::optional<std::size_t> level = options.level ? campaign->find(*options.level) : 0;
        if (!level) return failure("No level has the id \"" + *options.level + "\".");
        const bool started = game.play(*level);
        if (!started) return failure(game.complaint);
    }
    const auto window = Window::open("Apsis: play", first_window_size, 0, "apsis-play");
    if (!window) return failure(window.error().message);
    const auto renderer = Renderer::create();
    if (!renderer) return failure(renderer.error().message);
    run_frames(game, **window, **renderer, options.report);
    return 0;
}

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Plays Apsis levels.", "apsis-play");
    app.allow_windows_style_options(false);  // A path may begin with a slash there too.
    app.set_version_flag("--version", std::string("apsis-play ") + version());
    app.add_option("FILE", options.file, "A bundle, a project, a world or a level; by default, the campaign");
    app.add_option("--level", options.level, "Start in this level, open or not")->type_name("ID");
    app.add_option("--playtests", options.playtest_folder, "Where to save a playtest; by default in Downloads")
        ->type_name("FOLDER");
    app.add_flag("--trial", options.trial, "Start in the level at once, keep no progress, and end on leaving it");
    app.add_flag("--report", options.report,
                 "Print a line of JSON at each change of screen, for scripts that drive the window");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : failed_status;
    }
    return play(options);
}

}  // namespace

int main(int argc, char** argv) {
    platform::prepare_process();
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        return failure(error.what());
    }
}
