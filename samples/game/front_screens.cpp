#include <fmt/core.h>
#include "samples/game/game.h"
#include "samples/game/menu.h"

namespace apsis::game {
namespace {

/// The title and the ending have words and a menu beside the scenery, or on an upright page above it and below.
Vec2 among_words(const Canvas& canvas, double y) {
    return PagePlace{{-330, y}, {0, y - 260}}.in(canvas.view());
}

PagePlace menu_by_scenery(double y) {
    return {{-330, y}, {0, 220}};
}

class Splash final : public Screen {
public:
    std::string_view name() const override { return "splash"; }

    void update(Game& game, const Frame& frame) override {
        seconds_ += std::min(frame.seconds, longest_frame);
        if (seconds_ > length || frame.clicked || !frame.commands.empty()) game.go_to(title_screen(game));
    }

    void present(const Game&, Canvas& canvas) const override {
        constexpr double fades_per_second = 3;
        constexpr double orbit_speed = 150;  // Degrees a second.
        const double from_nearer_end = std::min(seconds_, length - seconds_);
        const double shown = std::clamp(from_nearer_end * fades_per_second, 0.0, 1.0);
        const Vec2 centre{0, -60};
        const Vec2 moon = centre + direction(orbit_speed * seconds_ - 200) * 96;
        canvas.shape(Ring{centre, 96, {ink::dim.faded(0.5 * shown), 2}});
        canvas.shape(Disc{centre, 58, ink::accent.faded(shown), Disc::Shading::sphere});
        canvas.shape(Disc{moon, 11, ink::gold.faded(shown)});
        canvas.text({0, 100}, "Made with Apsis", 34, ink::text.faded(shown));
    }

private:
    static constexpr double length = 1.8;  // Seconds.
    double seconds_ = 0;
};

class Title final : public Screen {
public:
    explicit Title(const Game& game) : menu_(items(game), menu_by_scenery(20)) {}

    std::string_view name() const override { return "title"; }

    void update(Game& game, const Frame& frame) override {
        game.run_scenery(frame);
        const std::optional<Choice> choice = menu_.update(frame);
        if (choice == Choice::play) game.play(game.first_unwon());
        if (choice == Choice::levels) game.go_to(select_screen(game, game.first_unwon()));
        if (choice == Choice::help) game.go_to(help_screen(false));
        if (choice == Choice::playtest) game.go_aside(playtest_screen(false));
        if (choice == Choice::quit) game.finished = true;
    }

    void present(const Game& game, Canvas& canvas) const override {
        game.present_scenery(canvas);
        canvas.text(among_words(canvas, -170), game.title, 150, ink::text, Align::centre, 540);
        canvas.text(among_words(canvas, -68), game.subtitle, 27, ink::dim, Align::centre, 520);
        menu_.present(canvas);
    }

private:
    static std::vector<Menu::Item> items(const Game& game) {
        std::vector<Menu::Item> items{{Choice::play, game.first_unwon() > 0 ? "Continue" : "Play"},
                                      {Choice::levels, "Levels"},
                                      {Choice::help, "How to play"}};
        if (game.playtest.log().attempt_count() > 0) items.push_back(playtest_item());
        return with_quit(std::move(items), game.host);
    }

    Menu menu_;
};

class Ending final : public Screen {
public:
    explicit Ending(const Game& game)
        : menu_(with_quit({{Choice::title, "Title"}, {Choice::levels, "Levels"}, playtest_item()}, game.host),
                menu_by_scenery(76)) {
        for (std::size_t i = 0; i < game.campaign.levels.size(); ++i) {
            const Record record = game.record_of(i).value_or(Record{});
            const Loaded<Simulation> level = Simulation::load(game.campaign.levels[i].path);
            const int stars_in_level = level ? level->pickups_left() : 0;
            // A record comes from a file, and may be of an older version of the level, or hold anything at all.
            total_.ticks += std::min(record.ticks, most_ticks - total_.ticks);
            total_.stars += std::min(record.stars, stars_in_level);
            stars_in_all_ += stars_in_level;
        }
    }

    std::string_view name() const override { return "ending"; }

    void update(Game& game, const Frame& frame) override {
        game.run_scenery(frame);
        const std::optional<Choice> choice = menu_.update(frame);
        if (choice == Choice::title || frame.has(Command::back)) game.go_to(title_screen(game));
        if (choice == Choice::levels) game.go_to(select_screen(game, 0));
        if (choice == Choice::playtest) game.go_aside(playtest_screen(false));
        if (choice == Choice::quit) game.finished = true;
    }

    void present(const Game& game, Canvas& canvas) const override {
        game.present_scenery(canvas);
        canvas.text(among_words(canvas, -210), "The end", 110, ink::text);
        canvas.text(among_words(canvas, -124), fmt::format("All {} levels are won", game.campaign.levels.size()), 27,
                    ink::dim);
        canvas.text(among_words(canvas, -56), "Best times add up to " + clock_text(total_.ticks), 30, ink::gold);
        if (stars_in_all_ > 0)
            canvas.text(among_words(canvas, -12), fmt::format("{} of {} stars", total_.stars, stars_in_all_), 30,
                        ink::gold);
        menu_.present(canvas);
    }

private:
    static constexpr int most_ticks = 2'000'000'000;  // Within an int.

    Record total_;
    int stars_in_all_ = 0;
    Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> splash_screen() {
    return std::make_unique<Splash>();
}

std::unique_ptr<Screen> title_screen(const Game& game) {
    return std::make_unique<Title>(game);
}

std::unique_ptr<Screen> ending_screen(const Game& game) {
    return std::make_unique<Ending>(game);
}

}  // namespace apsis::game
