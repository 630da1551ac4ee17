#include "rules/game.h"

#include "rules/rules.h"
#include "rules/saved_game.h"

namespace wick {
namespace {

constexpr double level_px_in_view = 450;  // From its top to its bottom, in a window of any size.
constexpr double notice_time = 8;         // In seconds.
constexpr double deaf_time = 0.7;         // In seconds. A late jump would otherwise dismiss the ending unseen.

}  // namespace

apsis::Loaded<Game> Game::open(const std::string& bundle, const std::filesystem::path& save_path) {
    const apsis::Loaded<apsis::Campaign> world = apsis::Campaign::open(bundle);
    if (!world) return {.error = world.error};
    const apsis::Loaded<Simulation> first = Simulation::load(world->levels.front().path);
    if (!first) return {.error = first.error};
    return {Game(*world, *first, save_path)};
}

Game::Game(apsis::Campaign world, Simulation first, std::filesystem::path save_path)
    : world_(std::move(world)), save_path_(std::move(save_path)), level_(std::move(first)) {
    std::error_code ignored;
    has_save_ = std::filesystem::exists(save_path_, ignored);
    pilot_.settle(level_);
    if (save_path_.empty()) play();
}

std::vector<Choice> Game::choices() const {
    using enum Choice;
    switch (screen_) {
        case Screen::title:
            return has_save_ ? std::vector{continue_saved, new_game, quit} : std::vector{new_game, quit};
        case Screen::paused: return {resume, try_again, to_title};
        case Screen::game_over: return {try_again, to_title};
        case Screen::ending: return {to_title};
        case Screen::playing: break;
    }
    return {};
}

void Game::press(Button button) {
    if (screen_ == Screen::playing) {
        if (button != Button::pause) return;
        save();
        return show(Screen::paused);
    }
    if (deaf_seconds_ > 0) return;
    const std::vector<Choice> menu = choices();
    if (button == Button::up) chosen_ = (chosen_ + menu.size() - 1) % menu.size();
    if (button == Button::down) chosen_ = (chosen_ + 1) % menu.size();
    if (button == Button::accept) choose(menu[chosen_]);
    if (button == Button::pause && screen_ == Screen::paused) show(Screen::playing);
}

void Game::control(const apsis::Controls& controls) {
    pilot_.control(level_, screen_ == Screen::playing ? controls : apsis::Controls{});
}

std::vector<Happening> Game::advance(double seconds, Vec2 view) {
    deaf_seconds_ -= seconds;
    notice_seconds_ -= seconds;
    if (notice_seconds_ <= 0) notice_.clear();
    if (view != pilot_.camera.size) {
        pilot_.camera.size = view;
        pilot_.zoom = view.y / level_px_in_view;
        pilot_.settle(level_);
    }
    if (screen_ != Screen::playing) return {};

    std::vector<Happening> happenings;
    bool should_save = false;
    pilot_.give_time(seconds);
    while (pilot_.step(level_)) {
        for (const apsis::EventDetail& event : level_.event_details()) {
            happenings.push_back({std::string(event.type), event.position});
            should_save |= event.type == "checkpoint";
        }
        apply_rules(level_);
    }
    if (level_.won()) {
        finish_level();
    } else if (lives_left(level_) <= 0) {
        show(Screen::game_over);
    } else if (should_save) {
        save();
    }
    return happenings;
}

bool Game::reload() {
    const apsis::Loaded<apsis::Reloaded> reloaded = level_.reload_if_changed();
    if (!reloaded) tell(reloaded.error);
    if (reloaded && reloaded->level) tell("The level has been reloaded.");
    return reloaded && reloaded->pictures;
}

void Game::quit() {
    if (screen_ == Screen::playing) save();
    has_ended_ = true;
}

int Game::embers() const {
    return earlier_embers_ + embers_taken(level_);
}

void Game::choose(Choice choice) {
    switch (choice) {
        case Choice::continue_saved: return continue_saved();
        case Choice::new_game: return begin(0, 0);
        case Choice::resume: return show(Screen::playing);
        case Choice::try_again: return begin(level_index_, earlier_embers_);
        case Choice::to_title: return show(Screen::title);
        case Choice::quit: return quit();
    }
}

void Game::show(Screen screen) {
    screen_ = screen;
    chosen_ = 0;
    deaf_seconds_ = screen == Screen::game_over || screen == Screen::ending ? deaf_time : 0;
}

void Game::tell(std::string notice) {
    notice_ = std::move(notice);
    notice_seconds_ = notice_time;
}

bool Game::load(std::size_t index) {
    apsis::Loaded<Simulation> loaded = Simulation::load(world_.levels[index].path);
    if (!loaded) {
        tell(loaded.error);
        show(Screen::title);
        return false;
    }
    level_ = std::move(*loaded);
    level_index_ = index;
    return true;
}

void Game::play() {
    apply_rules(level_);
    pilot_.settle(level_);
    show(Screen::playing);
}

void Game::begin(std::size_t index, int embers) {
    if (!load(index)) return;
    earlier_embers_ = embers;
    play();
    save();
}

void Game::continue_saved() {
    const apsis::Loaded<SavedGame> saved = read_saved_game(save_path_);
    if (!saved) return tell(saved.error);
    const std::optional<std::size_t> index = world_.find(saved->progress.level);
    if (!index) return tell("The saved game is of a level that the game no longer has.");
    if (!load(*index)) return;
    earlier_embers_ = saved->progress.embers;
    const apsis::Outcome restored = level_.restore(saved->state);
    if (!restored) tell(restored.error + " The level starts afresh.");
    play();
}

void Game::finish_level() {
    const std::optional<std::size_t> next = world_.after(level_index_, level_);
    if (next) return begin(*next, embers());
    std::error_code ignored;
    std::filesystem::remove(save_path_, ignored);
    has_save_ = false;
    show(Screen::ending);
}

void Game::save() {
    if (save_path_.empty()) return;
    const Progress progress{world_.levels[level_index_].id, earlier_embers_};
    const apsis::Outcome written = write_saved_game(save_path_, progress, level_);
    if (written) has_save_ = true;
    if (!written) tell(written.error);
}

}  // namespace wick
