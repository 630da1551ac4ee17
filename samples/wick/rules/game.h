#pragma once

#include <filesystem>

#include "rules/helpers.h"

namespace wick {

enum class Screen { title, playing, paused, game_over, ending };
enum class Choice { continue_saved, new_game, resume, try_again, to_title, quit };
enum class Button { up, down, accept, pause };

/// Something that has happened, for the window to make a show of.
struct Happening {
    std::string type;  ///< As in `apsis::EventDetail`.
    Vec2 position;
};

/// The whole game but for its window: the screens and their menus, the way through the levels, and the saved game.
class Game {
public:
    /// Starts at the title. With no `save_path` it starts in play and keeps nothing, which is for trying a level out.
    static apsis::Loaded<Game> open(const std::string& bundle, const std::filesystem::path& save_path);

    void press(Button button);
    void control(const apsis::Controls& controls);
    /// Lets one frame's time pass, in a view of this size.
    std::vector<Happening> advance(double seconds, Vec2 view);
    /// Takes a level that has been exported again. It is true if pictures have changed too.
    bool reload();
    /// Saves any level that is being played, and ends.
    void quit();

    Screen screen() const { return screen_; }
    std::vector<Choice> choices() const;
    std::size_t chosen() const { return chosen_; }
    /// What the player should be told; empty for nothing.
    const std::string& notice() const { return notice_; }
    const Simulation& level() const { return level_; }
    const apsis::Pilot& pilot() const { return pilot_; }
    int embers() const;
    bool has_ended() const { return has_ended_; }

private:
    Game(apsis::Campaign world, Simulation first, std::filesystem::path save_path);

    void choose(Choice choice);
    void show(Screen screen);
    void tell(std::string notice);
    bool load(std::size_t index);
    void play();
    void begin(std::size_t index, int embers);
    void continue_saved();
    void finish_level();
    void save();

    apsis::Campaign world_;
    std::filesystem::path save_path_;
    Simulation level_;
    std::size_t level_index_ = 0;
    apsis::Pilot pilot_{{1, 1}};  ///< The first frame gives it its size.
    int earlier_embers_ = 0;

    Screen screen_ = Screen::title;
    std::size_t chosen_ = 0;
    double deaf_seconds_ = 0;  ///< For how much longer the menu takes no press.
    std::string notice_;
    double notice_seconds_ = 0;
    bool has_save_ = false;
    bool has_ended_ = false;
};

}  // namespace wick
