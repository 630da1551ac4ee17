#include <fmt/core.h>

#include "core/display/textures.h"
#include "samples/game/game.h"
#include "samples/game/menu.h"

namespace apsis::game {
namespace {

/// Goes behind a line of text, which can then be read on any art. It is the colour of the usual sky.
void present_plate(Canvas& canvas, double left, double right, double y) {
    constexpr Vec2 padding{14, 20};
    canvas.box({Vec2{left, y} - padding, Vec2{right, y} + padding}, ink::night.faded(0.7));
}

Menu::Item leaving_item(const Game& game) {
    return {Choice::levels, game.is_trial ? "Back to the editor" : "Levels"};
}

void leave_level(Game& game) {
    game.finished = game.is_trial;
    game.go_to(select_screen(game, game.attempt->level));
}

class Complete final : public Screen {
public:
    /// `old_record` is the level's record until this win.
    Complete(const Game& game, std::optional<Record> old_record)
        : old_record_(old_record),
          next_level_(game.campaign.after(game.attempt->level, game.attempt->simulation)),
          menu_(make_menu(game)) {}

    std::string_view name() const override { return "level complete"; }

    void update(Game& game, const Frame& frame) override {
        fit_to_window(game, frame);
        game.attempt->pilot.advance(game.attempt->simulation, frame.seconds);

        // The jump or the dash that wins a level must not also work its menu, so each press puts the menu off a little.
        const bool was_shown = is_shown();
        const bool is_still_playing = frame.has(Command::confirm) || frame.has(Command::back);
        if (!was_shown && is_still_playing) shown_at_ = std::min(seconds_ + delay, longest_delay);
        seconds_ += frame.seconds;
        if (!was_shown) return;

        const std::optional<Choice> choice = menu_.update(frame);
        if (choice == Choice::ending) {
            game.go_to(ending_screen(game));
        } else if (choice == Choice::next_level) {
            game.play(*next_level_);
        } else if (choice == Choice::restart || frame.has(Command::restart)) {
            game.play(game.attempt->level);
        } else if (choice == Choice::playtest) {
            game.go_aside(playtest_screen(true));
        } else if (frame.has(Command::note)) {
            game.go_aside(note_screen(game));
        } else if (choice == Choice::levels || frame.has(Command::back)) {
            leave_level(game);
        }
    }

    void present(const Game& game, Canvas& canvas) const override {
        const Attempt& attempt = *game.attempt;
        present_level(attempt, canvas, menu_veil * std::min(seconds_ / delay, 1.0));
        if (!is_shown()) return;
        canvas.text({0, -250}, title_of(attempt.simulation, game.campaign.levels[attempt.level]), 28, ink::dim);
        canvas.text({0, -196}, "Level complete", 64, ink::text);
        canvas.text({0, -112}, clock_text(attempt.simulation.tick()), 56, ink::gold);
        canvas.text({0, -58}, summary_of(attempt.simulation), 24, ink::dim);
        present_stars(attempt, canvas);
        menu_.present(canvas);
        if (game.host.is_for_testers && !next_level_) {
            canvas.text({0, 310}, "Please save your playtest, and send it to the designer", 24, ink::gold,
                        Align::centre, canvas.window().grown(-20).size().x);
        }
    }

private:
    // In seconds, from the win until the menu shows.
    static constexpr double delay = 0.5;
    static constexpr double longest_delay = 1.2;

    bool is_shown() const { return seconds_ >= shown_at_; }

    /// Whether this win is the one that completes the campaign, or is of the last level of a complete one.
    bool ends_campaign(const Game& game) const {
        if (game.campaign.levels.size() == 1 || !game.is_all_won()) return false;
        return !old_record_ || !next_level_;
    }

    Menu make_menu(const Game& game) const {
        std::vector<Menu::Item> items;
        if (ends_campaign(game)) {
            items.push_back({Choice::ending, "The end"});
        } else if (next_level_) {
            items.push_back({Choice::next_level, "Next level"});
        }
        items.push_back({Choice::restart, "Play it again"});
        items.push_back(playtest_item());
        items.push_back(leaving_item(game));
        const bool has_row_of_stars = game.attempt->stars_in_level > 0;
        return Menu(std::move(items), Vec2{0, has_row_of_stars ? 80.0 : 30.0});
    }

    std::string summary_of(const Simulation& simulation) const {
        std::string deaths = fmt::format("{} deaths", simulation.deaths());
        if (simulation.deaths() == 0) deaths = "No deaths";
        if (simulation.deaths() == 1) deaths = "1 death";
        if (!old_record_) return deaths;
        const char* lead = simulation.tick() < old_record_->ticks ? "A new best! It was" : "Your best is";
        return fmt::format("{} {}  ·  {}", lead, clock_text(old_record_->ticks), deaths);
    }

    static void present_stars(const Attempt& attempt, Canvas& canvas) {
        constexpr int most_stars = 20;  // More would not fit across the page.
        constexpr double spacing = 52;
        constexpr Color missed = rgb(0x3a3f6b);
        if (attempt.stars_in_level > most_stars) return;
        const double left = -spacing * (attempt.stars_in_level - 1) / 2;
        for (int i = 0; i < attempt.stars_in_level; ++i) {
            canvas.star({left + spacing * i, 8}, 21, i < attempt.stars() ? ink::gold : missed);
        }
    }

    std::optional<Record> old_record_;
    std::optional<std::size_t> next_level_;
    Menu menu_;
    double seconds_ = 0;
    double shown_at_ = delay;
};

class Playing final : public Screen {
public:
    std::string_view name() const override { return "play"; }

    void update(Game& game, const Frame& frame) override {
        constexpr int opening_ticks = 30;        // A window may lose the focus for a moment as it opens.
        constexpr double flash_fade_rate = 2.5;  // A second.
        Attempt& attempt = *game.attempt;

        const bool has_looked_away = frame.left_window && attempt.simulation.tick() > opening_ticks;
        if (frame.has(Command::pause) || has_looked_away) {
            game.go_to(pause_screen(game));
            return;
        }
        if (frame.has(Command::note)) {
            // The key that closes the note is no jump, and nor is the click a shot.
            jump_is_stale_ = dash_is_stale_ = click_is_stale_ = true;
            game.go_aside(note_screen(game));
            return;
        }
        if (frame.has(Command::restart)) game.start_again();
        fit_to_window(game, frame);
        give_controls(attempt, frame);

        flash_ = std::max(flash_ - flash_fade_rate * frame.seconds, 0.0);
        const int deaths_before = attempt.simulation.deaths();
        const MovesView had = attempt.simulation.moves();
        const std::vector<EventView> events = attempt.pilot.advance(attempt.simulation, frame.seconds);
        for (const EventView& event : events) {
            if (event.type == "died") flash_ = 1;
        }
        const bool has_just_died_twice = deaths_before < 2 && attempt.simulation.deaths() >= 2;
        if (game.host.is_for_testers && has_just_died_twice)
            show_news(game.is_played_by_touch ? "Pause to leave the designer a note"
                                              : "N leaves the designer a note here");
        follow_news(had, attempt.simulation.moves(), game.is_played_by_touch, frame.seconds);
        if (attempt.simulation.won()) complete_level(game);
    }

    void present(const Game& game, Canvas& canvas) const override {
        constexpr double darkest_flash = 0.8;
        const Attempt& attempt = *game.attempt;
        present_level(attempt, canvas, flash_ * darkest_flash);

        const Box window = canvas.window().grown(-28);
        const double y = window.min.y + 8;
        const std::string number = game.is_trial ? "" : fmt::format("{}   ", attempt.level + 1);
        const std::string title = number + title_of(attempt.simulation, game.campaign.levels[attempt.level]);
        const std::string clock = clock_text(attempt.simulation.tick());
        const std::string stars = fmt::format("{}/{}", attempt.stars(), attempt.stars_in_level);
        const double counters_width =
            attempt.stars_in_level == 0 ? Canvas::figures_width(clock, 26) : 166 + Canvas::figures_width(stars, 26);
        constexpr double gap_between_plates = 40;
        const double title_room = std::min(700.0, window.size().x - counters_width - gap_between_plates);
        present_plate(canvas, window.min.x, window.min.x + std::min(text_width(title, 26), title_room), y);
        present_plate(canvas, window.max.x - counters_width, window.max.x, y);
        canvas.text({window.min.x, y}, title, 26, ink::text.faded(0.85), Align::left, title_room);
        canvas.figures({window.max.x, y}, clock, 26, ink::text.faded(0.85));
        if (news_seconds_left_ > 0) {
            const double foot = Canvas::page_camera(canvas.view()).to_world(attempt.pilot.camera.size).y;
            const Vec2 at{0, foot - 52};
            canvas.box({at - Vec2{330, 24}, at + Vec2{330, 24}}, ink::night.faded(0.85));
            canvas.text(at, news_, 24, ink::gold);
        }
        if (attempt.stars_in_level == 0) return;
        canvas.star({window.max.x - 146, y}, 11, ink::gold);
        canvas.figures({window.max.x - 166, y}, stars, 26, ink::gold);
    }

private:
    void follow_news(const MovesView& had, const MovesView& has, bool by_touch, double seconds) {
        news_seconds_left_ -= seconds;
        std::string news;
        if (has.can_fall_fast && !had.can_fall_fast)
            news = by_touch ? "Hold the stick down to fall fast" : "Hold Down to fall fast";
        if (has.can_dash && !had.can_dash)
            news = std::string(by_touch ? "The new button" : "X, Shift or the east button") +
                   " dashes the way that you point";
        if (!news.empty()) show_news(news);
    }

    void show_news(const std::string& news) {
        constexpr double reading_seconds = 6;
        news_ = news;
        news_seconds_left_ = reading_seconds;
    }

    void give_controls(Attempt& attempt, const Frame& frame) {
        for (Controls controls : frame.controls) {
            if (!controls.jump) jump_is_stale_ = false;
            if (jump_is_stale_) controls.jump = false;
            if (!controls.dash) dash_is_stale_ = false;
            if (dash_is_stale_) controls.dash = false;
            attempt.pilot.control(attempt.simulation, controls);
        }
        if (!frame.button_held) click_is_stale_ = false;
        const bool is_firing = frame.clicked || (frame.button_held && !click_is_stale_);
        if (frame.pointer) attempt.pilot.point(*frame.pointer, is_firing);
    }

    static void complete_level(Game& game) {
        const Attempt& attempt = *game.attempt;
        const std::optional<Record> old_record = game.record_of(attempt.level);
        game.progress.note_win(game.campaign.levels[attempt.level].id, {attempt.simulation.tick(), attempt.stars()});
        game.go_to(std::make_unique<Complete>(game, old_record));
    }

    // The press that chose "Play" is no jump, the one that left the pause menu no dash, and the click no shot. Each
    // counts only once it has been let go.
    bool jump_is_stale_ = true;
    bool dash_is_stale_ = true;
    bool click_is_stale_ = true;
    double flash_ = 0;  ///< From 1 at a death down to 0.
    std::string news_;  ///< How to use what a power-up has just given, or to leave a note.
    double news_seconds_left_ = 0;
};

class Pause final : public Screen {
public:
    explicit Pause(const Game& game)
        : menu_(with_quit({{Choice::resume, "Go on"},
                           {Choice::restart, "Start again"},
                           {Choice::toggle_camera, camera_label(game)},
                           playtest_item(),
                           {Choice::help, "How to play"},
                           leaving_item(game)},
                          game.host),
                Vec2{0, -110}),
          reloads_at_start_(game.attempt->reloads) {}

    std::string_view name() const override { return "pause"; }

    void update(Game& game, const Frame& frame) override {
        fit_to_window(game, frame);
        if (shows_new_level(game)) {
            if (!frame.commands.empty() || frame.clicked) game.go_to(play_screen());
            return;
        }
        const std::optional<Choice> choice = menu_.update(frame);
        const bool resumes = choice == Choice::resume || frame.has(Command::pause) || frame.has(Command::back);
        if (resumes) game.go_to(play_screen());
        if (choice == Choice::restart || frame.has(Command::restart)) {
            game.start_again();
            game.go_to(play_screen());
        }
        if (choice == Choice::playtest) game.go_aside(playtest_screen(true));
        if (frame.has(Command::note)) game.go_aside(note_screen(game));
        if (choice == Choice::toggle_camera) {
            game.progress.set_camera_turns(!game.progress.camera_turns());
            menu_.relabel(Choice::toggle_camera, camera_label(game));
        }
        if (choice == Choice::help) game.go_to(help_screen(true));
        if (choice == Choice::levels) leave_level(game);
        if (choice == Choice::quit) game.finished = true;
    }

    void present(const Game& game, Canvas& canvas) const override {
        if (shows_new_level(game)) return present_new_level(*game.attempt, canvas);
        present_level(*game.attempt, canvas, menu_veil);
        canvas.text({0, -210}, "Paused", 64, ink::text);
        menu_.present(canvas);
    }

private:
    /// Going to the editor pauses the game, so the menu makes way for what is saved there.
    bool shows_new_level(const Game& game) const { return game.attempt->reloads != reloads_at_start_; }

    static void present_new_level(const Attempt& attempt, Canvas& canvas) {
        const std::string words = "The level has changed. Click or press Enter to go on.";
        const double y = canvas.window().min.y + 36;
        const double half_width = text_width(words, 24) / 2;
        present_level(attempt, canvas, 0);
        present_plate(canvas, -half_width, half_width, y);
        canvas.text({0, y}, words, 24, ink::gold);
    }

    static std::string camera_label(const Game& game) {
        return game.progress.camera_turns() ? "Camera turns with you: yes" : "Camera turns with you: no";
    }

    Menu menu_;
    int reloads_at_start_;
};

}  // namespace

std::unique_ptr<Screen> play_screen() {
    return std::make_unique<Playing>();
}

std::unique_ptr<Screen> pause_screen(const Game& game) {
    return std::make_unique<Pause>(game);
}

}  // namespace apsis::game
