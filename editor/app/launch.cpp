#include "editor/app/launch.h"

#include <iostream>

#include "core/base/paths.h"
#include "core/display/window.h"
#include "core/platform/places.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/recovery_commands.h"
#include "editor/controller/editor_controller.h"
#include "editor/controller/game_process.h"
#include "editor/controller/starting_state.h"

namespace apsis {
namespace {

Folders system_folders() {
    return {.data = platform::data_folder(),
            .config = platform::user_folder(platform::UserFolder::config),
            .home = platform::home_folder(),
            .start = files::absolute("."),
            .state = platform::user_folder(platform::UserFolder::state)};
}

/// `apsis-play` lies beside the editor.
void let_host_start_games(Host& host, const Folders& folders) {
    const auto game = std::make_shared<GameProcess>(paths::join(folders.state, "run-in-game.log"));
    host.start_game = [game](const Names& arguments) {
        return game->start({arguments, paths::join(platform::program_folder(), "apsis-play")});
    };
    host.start_command = [game](const StartGame& command) { return game->start(command); };
    host.take_game_end = [game] { return game->take_end(); };
}

void open_first_sample(EditorController& controller) {
    const Names& samples = controller.state().files.samples;
    if (!samples.empty()) controller.run([path = samples.front()](EditorState& state) { open_file(state, path); });
    controller.run([](EditorState& state) { state.tab().is_stand_in = true; });
}

/// A picture is of these files or of nothing, so the first failure ends it.
Result<> open_for_screenshot(EditorController& controller, const Names& files) {
    Result<> opened;
    for (const std::string& file : files) {
        controller.run([&](EditorState& state) {
            open_file(state, file, [&](EditorState&, const Error& error) { opened = fail(error); });
        });
        if (!opened) break;
    }
    return opened;
}

void open_for_editing(EditorController& controller, const Names& files) {
    // The last file is waited for only so long, in seconds, and is then read while the window opens.
    constexpr double patience_for_last = 0.05;
    const OnFailure failed = [](EditorState& state, const Error& error) {
        std::cerr << "apsis-editor: " << error.message << '\n';
        show_error(state.dialogs, "Could not open", error);
    };
    for (const std::string& file : files) {
        if (&file == &files.back()) controller.patience = patience_for_last;
        controller.run([&](EditorState& state) { open_file(state, file, failed); });
    }
    controller.patience = EditorController::usual_patience;
    controller.run([&](EditorState& state) {
        if (files.empty() && state.preferences.show_welcome) state.dialogs.overlay = Overlay::welcome;
        offer_recovery(state);
    });
}

}  // namespace

Result<> launch_editor(const LaunchOptions& options) {
    EditorState state = starting_state(system_folders());
    EditorController controller(state);
    let_host_start_games(controller.host, state.folders);
    Names files = options.files;
    const Names playtests = take_out_playtests(files);
    const bool resumes_project =
        files.empty() && !options.shell.screenshot && files::is_file(state.preferences.project);
    if (files.empty() && !resumes_project) open_first_sample(controller);
    if (resumes_project) {
        open_for_editing(controller, {state.preferences.project});
    } else if (options.shell.screenshot) {
        Result<> opened = open_for_screenshot(controller, files);
        if (!opened) return opened;
    } else {
        open_for_editing(controller, files);
    }
    controller.run([&](EditorState& now) { open_playtests(now, playtests); });
    const auto window = Window::open("Apsis", state.preferences.window_size, options.scale);
    if (!window) return fail(window.error());
    return run_shell(**window, controller, options.shell);
}

}  // namespace apsis
