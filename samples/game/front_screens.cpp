#include <fmt/core.h>
#include "samples/game/game.h"
#include "samples/game/menu.h"

namespace apsis::game {
namespace {

class Splash final : public Screen {
public:
    std::string_view name() const override { return "splash"; }

    void update(Game& game, const Frame& frame) override {
        seconds_ += std::min(frame.seconds, 0.1);
        if (seconds_ > length || frame.clicked || !frame.commands.empty()) game.go_to(title_screen(game));
    }

    void present(const Game&, Canvas& canvas) const override {
        const double shown = std::clamp(std::min(seconds_, length - seconds_) * 3, 0.0, 1.0);
        const Vec2 centre{0, -60};
        canvas.shape(Ring{centre, 96, {ink::dim.faded(0.5 * shown), 2}});
        canvas.shape(Disc{centre, 58, ink::accent.faded(shown), Disc::Shading::sphere});
        canvas.shape(Disc{centre + direction(150 * seconds_ - 200) * 96, 11, ink::gold.faded(shown)});
        canvas.text({0, 100}, "Made with Apsis", 34, ink::text.faded(shown));
    }

private:
    static constexpr double length = 1.8;
    double seconds_ = 0;
};

class Title final : public Screen {
public:
    explicit Title(const Game& game)
        : menu_({game.first_unwon() > 0 ? "Continue" : "Play", "Levels", "How to play", "Quit"}, {-330, 20}) {}

    std::string_view name() const override { return "title"; }

    void update(Game& game, const Frame& frame) override {
        game.run_scenery(frame);
        const std::optional<std::size_t> chosen = menu_.update(frame);
        if (chosen == 0U) game.play(game.first_unwon());
        if (chosen == 1U) game.go_to(select_screen(game, game.first_unwon()));
        if (chosen == 2U) game.go_to(help_screen(false));
        if (chosen == 3U) game.finished = true;
    }

    void present(const Game& game, Canvas& canvas) const override {
        game.present_scenery(canvas, true);
        canvas.text({-330, -170}, "Apsis", 150, ink::text);
        canvas.text({-330, -68}, game.subtitle, 27, ink::dim, Align::centre, 520);
        menu_.present(canvas);
    }

private:
    Menu menu_;
};

class Ending final : public Screen {
public:
    explicit Ending(const Game& game) {
        for (std::size_t i = 0; i < game.campaign.levels.size(); ++i) {
            const Record record = game.record_of(i).value_or(Record{});
            const Loaded<Simulation> level = Simulation::load(game.campaign.levels[i].path);
            total_ = {total_.ticks + std::min(record.ticks, 2'000'000'000 - total_.ticks),
                      total_.stars + std::min(record.stars, level ? level->pickups_left() : 0)};
            stars_in_all_ += level ? level->pickups_left() : 0;
        }
    }

    std::string_view name() const override { return "ending"; }

    void update(Game& game, const Frame& frame) override {
        game.run_scenery(frame);
        const std::optional<std::size_t> chosen = menu_.update(frame);
        if (chosen == 0U || frame.has(Command::back)) game.go_to(title_screen(game));
        if (chosen == 1U) game.go_to(select_screen(game, 0));
        if (chosen == 2U) game.finished = true;
    }

    void present(const Game& game, Canvas& canvas) const override {
        game.present_scenery(canvas, true);
        canvas.text({-330, -210}, "The end", 110, ink::text);
        canvas.text({-330, -124}, fmt::format("All {} levels are won", game.campaign.levels.size()), 27, ink::dim);
        canvas.text({-330, -56}, "Best times add up to " + clock_text(total_.ticks), 30, ink::gold);
        if (stars_in_all_ > 0)
            canvas.text({-330, -12}, fmt::format("{} of {} stars", total_.stars, stars_in_all_), 30, ink::gold);
        menu_.present(canvas);
    }

private:
    Record total_;
    int stars_in_all_ = 0;
    Menu menu_{{"Title", "Levels", "Quit"}, {-330, 76}};
};

class Help final : public Screen {
public:
    explicit Help(bool from_pause) : from_pause_(from_pause) {}

    std::string_view name() const override { return "help"; }

    void update(Game& game, const Frame& frame) override {
        if (menu_.update(frame) || frame.has(Command::back))
            game.go_to(from_pause_ ? pause_screen(game) : title_screen(game));
    }

    void present(const Game& game, Canvas& canvas) const override {
        using Row = std::array<const char*, 3>;
        game.present_scenery(canvas, false);
        canvas.text({0, -292}, "How to play", 52, ink::text);
        canvas.text({0, -234}, "Reach the flag. Stars are extra, unless the flag is waiting for them.", 24, ink::dim);
        canvas.box({{-500, -196}, {500, 196}}, ink::card.faded(0.85), 16);
        double y = -160;
        for (const Row& row :
             {Row{"", "Keyboard and mouse", "Gamepad"}, Row{"Run", "Arrows, or W, A, S and D", "Left stick or pad"},
              Row{"Jump; hold to go higher", "Space", "South button"}, Row{"Aim", "The mouse", "Right stick"},
              Row{"Grab or drop", "E", "West button"}, Row{"Fire; swap guns", "Click; Q", "Right trigger; north"},
              Row{"Start the level again", "R", "Back"}, Row{"Pause", "Esc or P", "Start"}}) {
            const Color color = *row[0] == 0 ? ink::accent : ink::text;
            canvas.text({-460, y}, row[0], 24, ink::dim, Align::left);
            canvas.text({-130, y}, row[1], 24, color, Align::left);
            canvas.text({220, y}, row[2], 24, color, Align::left);
            y += 45;
        }
        menu_.present(canvas);
    }

private:
    bool from_pause_;
    Menu menu_{{"Back"}, {0, 250}};
};

}  // namespace

std::unique_ptr<Screen> splash_screen() {
    return std::make_unique<Splash>();
}

std::unique_ptr<Screen> title_screen(const Game& game) {
    return std::make_unique<Title>(game);
}

std::unique_ptr<Screen> help_screen(bool from_pause) {
    return std::make_unique<Help>(from_pause);
}

std::unique_ptr<Screen> ending_screen(const Game& game) {
    return std::make_unique<Ending>(game);
}

}  // namespace apsis::game
