#pragma once

#include "apsis/apsis.h"
#include "samples/game/canvas.h"
#include "samples/game/frame.h"
#include "samples/game/host.h"
#include "samples/game/progress.h"
#include "samples/game/saved_playtest.h"

namespace apsis::game {

class Game;

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual std::string_view name() const = 0;
    virtual void update(Game& game, const Frame& frame) = 0;
    virtual void present(const Game& game, Canvas& canvas) const = 0;
};

/// The level that is being played. The play, pause and level complete screens share it.
struct Attempt {
    std::size_t level = 0;
    Simulation simulation;
    Pilot pilot;
    int stars_in_level = 0;
    int reloads = 0;

    int stars() const { return stars_in_level - simulation.pickups_left(); }
};

/// Runs one screen at a time, and holds what outlasts them. It needs no window.
class Game {
public:
    /// `scenery` runs behind the title. A trial is of one level, for the editor: leaving it ends the game.
    Game(Campaign levels, SavedGame saved, std::optional<Simulation> scenery, bool trial = false);

    void update(const Frame& frame);
    std::vector<Canvas::Layer> present(Vec2 view) const;
    std::string_view screen() const { return (next_ ? next_ : screen_)->name(); }

    /// It takes over once the present screen's update has returned.
    void go_to(std::unique_ptr<Screen> screen) { next_ = std::move(screen); }
    /// The same for a screen that ends with `go_back`, which returns to the present one as it was left.
    void go_aside(std::unique_ptr<Screen> screen);
    void go_back();
    /// Goes to the play screen; or says why the level cannot be loaded, and returns false.
    bool play(std::size_t level);
    /// Ends the attempt, and begins another at the same level.
    void start_again();
    /// Adds the attempt to the playtest as far as it has come. It is done whenever play stops.
    void keep_attempt();

    /// How much of the window, from its top, shows the level. An upright phone keeps the rest for thumbs.
    Vec2 level_view(Vec2 window) const;

    /// A level is open once it is won, or while it is among the first three that are not.
    bool is_open(std::size_t level) const;
    std::size_t first_unwon() const;
    bool is_all_won() const { return record_of(first_unwon()).has_value(); }
    std::optional<Record> record_of(std::size_t level) const { return progress.of(campaign.levels[level].id); }

    void run_scenery(const Frame& frame);
    void present_sky(Canvas& canvas) const;
    /// The sky, and the planet in front of it.
    void present_scenery(Canvas& canvas) const;

    const Campaign campaign;
    const bool is_trial;
    std::string title = "Apsis";
    std::string subtitle = "Down is wherever you stand";
    std::string name = "campaign";  ///< It starts the name of a playtest's file.
    Host host = desktop_host();
    SavedGame progress;
    SavedPlaytest playtest;
    std::optional<Attempt> attempt;
    std::string complaint;  ///< Shown until the next key.
    bool is_played_by_touch = false;
    bool finished = false;
    bool has_stale_pictures = false;  ///< Whoever draws it is to read them again, and clear this.

private:
    /// Takes up the level that is being played, if its files have changed.
    void follow_files();
    void take_next_screen();
    /// Whose camera looks at the scenery.
    Pilot onlooker() const;

    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Screen> next_;
    bool next_is_aside_ = false;
    std::vector<std::unique_ptr<Screen>> waiting_;  ///< For `go_back`.
    std::optional<Simulation> scenery_;
    double scenery_ticks_ = 0;
    Vec2 view_{1280, 720};
};

std::unique_ptr<Screen> splash_screen();
std::unique_ptr<Screen> title_screen(const Game& game);
std::unique_ptr<Screen> help_screen(bool from_pause);
std::unique_ptr<Screen> select_screen(const Game& game, std::size_t level);
std::unique_ptr<Screen> ending_screen(const Game& game);
std::unique_ptr<Screen> play_screen();
std::unique_ptr<Screen> pause_screen(const Game& game);
/// These two are for `go_aside`.
std::unique_ptr<Screen> note_screen(const Game& game);
std::unique_ptr<Screen> playtest_screen(bool is_in_level);

/// How much of the level is hidden behind a menu.
constexpr double menu_veil = 0.88;
void fit_to_window(Game& game, const Frame& frame);
/// `veil` darkens it, from 0 to 1.
void present_level(const Attempt& attempt, Canvas& canvas, double veil);

/// A level's own name, or else its id.
std::string title_of(const Simulation& level, const Campaign::Entry& entry);
/// The zoom at which about 1,100 by 620 px of a level fill the window, whichever way up that is.
inline double play_zoom(Vec2 view) {
    return std::max(std::max(view.x, view.y) / 1100, std::min(view.x, view.y) / 620);
}

}  // namespace apsis::game
