#include <fmt/core.h>
#include "samples/game/game.h"
#include "samples/game/menu.h"

namespace apsis::game {
namespace {

void fit_to_window(Game& game, const Frame& frame) {
    Pilot& pilot = game.attempt->pilot;
    pilot.camera.size = frame.view;
    pilot.zoom = play_zoom(frame.view);
    pilot.camera_turns = game.progress.camera_turns();
}

void present_level(const Attempt& attempt, Canvas& canvas, double veil) {
    canvas.scene(attempt.pilot.draw(attempt.simulation), attempt.pilot.camera);
    if (veil > 0) canvas.box(canvas.window().grown(2), ink::night.faded(veil), 0);
}

void leave_level(Game& game) {
    game.finished = game.is_trial;
    game.go_to(select_screen(game, game.attempt->level));
}

class Complete final : public Screen {
public:
    /// `before` is the level's record until this win.
    Complete(const Game& game, std::optional<Record> before)
        : before_(before),
          next_(game.campaign.after(game.attempt->level, game.attempt->simulation)),
          ends_(game.campaign.levels.size() > 1 && game.is_all_won() && (!before || !next_)),
          menu_(choices(game), {0, game.attempt->stars_in_level > 0 ? 90.0 : 30.0}) {}

    std::string_view name() const override { return "level complete"; }

    void update(Game& game, const Frame& frame) override {
        fit_to_window(game, frame);
        game.attempt->pilot.advance(game.attempt->simulation, frame.seconds);
        // The jump that wins a level must not also choose from its menu.
        if (seconds_ < shown_at_ && frame.has(Command::confirm)) shown_at_ = std::min(seconds_ + delay, longest_delay);
        if (std::exchange(seconds_, seconds_ + frame.seconds) < shown_at_) return;
        const std::optional<std::size_t> chosen = menu_.update(frame);
        const std::size_t again = next_ || ends_ ? 1 : 0;
        if (ends_ && chosen == 0U) {
            game.go_to(ending_screen(game));
        } else if (next_ && chosen == 0U) {
            game.play(*next_);
        } else if (chosen == again || frame.has(Command::restart)) {
            game.play(game.attempt->level);
        } else if (chosen || frame.has(Command::back)) {
            leave_level(game);
        }
    }

    void present(const Game& game, Canvas& canvas) const override {
        const Attempt& attempt = *game.attempt;
        present_level(attempt, canvas, 0.88 * std::min(seconds_ / delay, 1.0));
        if (seconds_ < shown_at_) return;
        const int ticks = attempt.simulation.tick();
        canvas.text({0, -250}, title_of(attempt.simulation, game.campaign.levels[attempt.level]), 28, ink::dim);
        canvas.text({0, -196}, "Level complete", 64, ink::text);
        canvas.text({0, -112}, clock_text(ticks), 56, ink::gold);
        std::string line = before_ ? (ticks < before_->ticks ? "A new best! It was " : "Your best is ") +
                                         clock_text(before_->ticks) + "  ·  "
                                   : "";
        const int deaths = attempt.simulation.deaths();
        canvas.text({0, -58},
                    line + (deaths == 0 ? "No deaths" : fmt::format("{} death{}", deaths, deaths == 1 ? "" : "s")), 24,
                    ink::dim);
        for (int i = 0; i < attempt.stars_in_level && attempt.stars_in_level <= 20; ++i)
            canvas.star({52 * (i - (attempt.stars_in_level - 1) / 2.0), 8}, 21,
                        i < attempt.stars() ? ink::gold : rgb(0x3a3f6b));
        menu_.present(canvas);
    }

private:
    static constexpr double delay = 0.5;
    static constexpr double longest_delay = 1.2;

    std::vector<std::string> choices(const Game& game) const {
        std::vector<std::string> items{"Play it again", game.is_trial ? "Back to the editor" : "Levels"};
        if (next_ || ends_) items.insert(items.begin(), ends_ ? "The end" : "Next level");
        return items;
    }

    std::optional<Record> before_;
    std::optional<std::size_t> next_;
    bool ends_;  ///< This win completes the campaign, or is of its last level.
    Menu menu_;
    double seconds_ = 0;
    double shown_at_ = delay;
};

class Playing final : public Screen {
public:
    std::string_view name() const override { return "play"; }

    void update(Game& game, const Frame& frame) override {
        Attempt& attempt = *game.attempt;
        // A window may lose the focus for a moment as it opens.
        if (frame.has(Command::pause) || (frame.left_window && attempt.simulation.tick() > 30))
            return game.go_to(pause_screen(game));
        if (frame.has(Command::restart)) {
            attempt.simulation.restart();
            attempt.pilot.settle(attempt.simulation);
        }
        fit_to_window(game, frame);
        // The press that chose "Play" is no jump, and the click no shot.
        click_is_stale_ = click_is_stale_ && frame.button_held;
        for (Controls controls : frame.controls) {
            jump_is_stale_ = jump_is_stale_ && controls.jump;
            controls.jump = controls.jump && !jump_is_stale_;
            attempt.pilot.control(attempt.simulation, controls);
        }
        if (frame.pointer)
            attempt.pilot.point(*frame.pointer, frame.clicked || (frame.button_held && !click_is_stale_));
        flash_ = std::max(flash_ - 2.5 * frame.seconds, 0.0);
        for (const EventView& event : attempt.pilot.advance(attempt.simulation, frame.seconds))
            flash_ = event.type == "died" ? 1 : flash_;
        if (!attempt.simulation.won()) return;
        const std::optional<Record> before = game.record_of(attempt.level);
        game.progress.note_win(game.campaign.levels[attempt.level].id, {attempt.simulation.tick(), attempt.stars()});
        game.go_to(std::make_unique<Complete>(game, before));
    }

    void present(const Game& game, Canvas& canvas) const override {
        const Attempt& attempt = *game.attempt;
        present_level(attempt, canvas, flash_ * 0.8);
        const Box window = canvas.window().grown(-28);
        const double y = window.min.y + 8;
        const std::string number = game.is_trial ? "" : fmt::format("{}   ", attempt.level + 1);
        canvas.text({window.min.x, y}, number + title_of(attempt.simulation, game.campaign.levels[attempt.level]), 26,
                    ink::text.faded(0.85), Align::left, 700);
        canvas.figures({window.max.x, y}, clock_text(attempt.simulation.tick()), 26, ink::text.faded(0.85));
        if (attempt.stars_in_level == 0) return;
        canvas.star({window.max.x - 146, y}, 11, ink::gold);
        canvas.figures({window.max.x - 166, y}, fmt::format("{}/{}", attempt.stars(), attempt.stars_in_level), 26,
                       ink::gold);
    }

private:
    bool jump_is_stale_ = true;
    bool click_is_stale_ = true;
    double flash_ = 0;  ///< From 1 at a death down to 0.
};

class Pause final : public Screen {
public:
    explicit Pause(const Game& game)
        : menu_({"Go on", "Start again", camera_choice(game), "How to play",
                 game.is_trial ? "Back to the editor" : "Levels", "Quit"},
                {0, -70}) {}

    std::string_view name() const override { return "pause"; }

    void update(Game& game, const Frame& frame) override {
        fit_to_window(game, frame);
        const std::optional<std::size_t> chosen = menu_.update(frame);
        if (chosen == 0U || frame.has(Command::pause) || frame.has(Command::back)) game.go_to(play_screen());
        if (chosen == 1U || frame.has(Command::restart)) game.play(game.attempt->level);
        if (chosen == 2U) game.progress.set_camera_turns(!game.progress.camera_turns());
        if (chosen == 3U) game.go_to(help_screen(true));
        if (chosen == 4U) leave_level(game);
        if (chosen == 5U) game.finished = true;
        menu_.rename(2, camera_choice(game));
    }

    void present(const Game& game, Canvas& canvas) const override {
        present_level(*game.attempt, canvas, 0.88);
        canvas.text({0, -180}, "Paused", 64, ink::text);
        menu_.present(canvas);
    }

private:
    static std::string camera_choice(const Game& game) {
        return game.progress.camera_turns() ? "Camera turns with you: yes" : "Camera turns with you: no";
    }

    Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> play_screen() {
    return std::make_unique<Playing>();
}

std::unique_ptr<Screen> pause_screen(const Game& game) {
    return std::make_unique<Pause>(game);
}

}  // namespace apsis::game
