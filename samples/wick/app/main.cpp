// Wick: a small game that is built on Apsis. This file has its command line and its frame loop.

#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include "app/devices.h"
#include "app/hud.h"
#include "app/scenery.h"
#include "app/window.h"

namespace wick {
namespace {

constexpr std::string_view usage = R"(Usage: apsis-wick [--try LEVEL]

Plays Wick. With --try, it goes straight into a level, a project or a bundle, and saves nothing.
)";

/// Takes a folder's path that SDL has allocated. It ends with a slash.
std::string folder_from(char* path) {
    if (!path) throw std::runtime_error(SDL_GetError());
    std::string folder = path;
    SDL_free(path);
    return folder;
}

void take_events(Game& game, Devices& devices, Window& window) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        const bool is_fresh_key = event.type == SDL_KEYDOWN && !event.key.repeat;
        if (event.type == SDL_QUIT) game.quit();
        const bool has_lost_focus = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        if (has_lost_focus && game.screen() == Screen::playing) game.press(Button::pause);
        if (is_fresh_key && event.key.keysym.scancode == SDL_SCANCODE_F11) window.toggle_full_screen();
        const std::optional<Button> button = devices.take(event);
        game.control(devices.controls());
        if (button) game.press(*button);
    }
}

void run(Game& game, Window& window) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds shortest_frame{4};  // For a display that does not pace the frames.
    Devices devices;
    Sparks sparks;
    Clock::time_point last_frame = Clock::now();
    while (!game.has_ended()) {
        std::this_thread::sleep_until(last_frame + shortest_frame);
        const Clock::time_point now = Clock::now();
        const double seconds = std::chrono::duration<double>(now - last_frame).count();
        last_frame = now;

        take_events(game, devices, window);
        const bool has_new_pictures = game.reload();
        if (has_new_pictures) window.drop_textures();
        sparks.advance(seconds);
        for (const Happening& happening : game.advance(seconds, window.size())) sparks.add(happening);

        window.clear(game.level().sky_color());
        window.draw(draw_scenery(game, sparks));
        window.draw(draw_hud(game, window.size()));
        window.present();
    }
}

/// An empty `trial` plays the game's own levels.
void play(const std::string& trial) {
    const std::string data = folder_from(SDL_GetBasePath()) + "../share/apsis-wick/";
    apsis::Loaded<Game> game =
        trial.empty() ? Game::open(data + "levels", folder_from(SDL_GetPrefPath("", "apsis-wick")) + "saved-game")
                      : Game::open(trial, {});
    if (!game) throw std::runtime_error(game.error);
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) < 0 || TTF_Init() < 0)
        throw std::runtime_error(SDL_GetError());
    std::atexit(SDL_Quit);
    Window window(data);
    run(*game, window);
}

}  // namespace
}  // namespace wick

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const bool is_trial = arguments.size() == 2 && arguments[0] == "--try";
    if (!arguments.empty() && !is_trial) {
        const bool wants_help = arguments[0] == "--help";
        (wants_help ? std::cout : std::cerr) << wick::usage;
        return wants_help ? 0 : 2;
    }
    try {
        wick::play(is_trial ? arguments[1] : "");
        return 0;
    } catch (const std::runtime_error& error) {
        std::cerr << "wick: " << error.what() << '\n';
        return 1;
    }
}
