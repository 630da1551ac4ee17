#include "app/hud.h"

#include <algorithm>

#include "rules/rules.h"

namespace wick {
namespace {

using apsis::Shapes;

/// The HUD is laid out on a page of at least this size, whose middle is 0, 0.
constexpr Vec2 least_page{960, 720};
constexpr apsis::Color cream = apsis::rgb(0xfff1d6);
constexpr apsis::Color gold = apsis::rgb(0xffd866);
constexpr apsis::Color night = apsis::rgb(0x120d24);

apsis::Picture icon(const std::string& name, Vec2 centre, double size) {
    return {.path = "pictures/" + name + ".png", .frame = {{centre}, {size / 2, size / 2}}};
}

apsis::Text words(std::string text, Vec2 centre, double height, apsis::Color color = cream) {
    return {{centre}, std::move(text), height, color};
}

std::string name_of(Choice choice) {
    switch (choice) {
        case Choice::continue_saved: return "Continue";
        case Choice::new_game: return "New game";
        case Choice::resume: return "Resume";
        case Choice::try_again: return "Start this level again";
        case Choice::to_title: return "Back to the title";
        case Choice::quit: return "Quit";
    }
    return "";
}

/// A heading, and the line under it.
std::pair<std::string, std::string> words_over_menu(const Game& game) {
    switch (game.screen()) {
        case Screen::title: return {"Wick", "Light the lanterns, and don't go out"};
        case Screen::paused: return {"Paused", std::string(game.level().name())};
        case Screen::game_over: return {"Snuffed out", "No candles are left"};
        case Screen::ending: return {"Home by dark", "Embers brought home: " + std::to_string(game.embers())};
        case Screen::playing: break;
    }
    return {};
}

void add_status(Shapes& shapes, const Game& game, Vec2 page) {
    const Simulation& level = game.level();
    const Vec2 left{-page.x / 2 + 48, -page.y / 2 + 44};
    for (int i = 0; i < most_hearts; ++i)
        shapes.emplace_back(icon(i < hearts_left(level) ? "heart" : "no-heart", left + Vec2{46.0 * i, 0}, 52));
    for (int i = 0; i < lives_left(level); ++i) shapes.emplace_back(icon("life", left + Vec2{160 + 26.0 * i, -2}, 48));

    const Vec2 right{-left.x, left.y};
    shapes.emplace_back(icon("ember", right - Vec2{50, 0}, 64));
    shapes.emplace_back(words(std::to_string(game.embers()), right, 38, gold));

    constexpr double name_seconds = 4;
    const double seconds_left = name_seconds - static_cast<double>(level.tick()) / Simulation::ticks_per_second;
    if (seconds_left > 0)
        shapes.emplace_back(
            words(std::string(level.name()), {0, left.y}, 38, cream.faded(std::min(seconds_left, 1.0))));
}

void add_menu(Shapes& shapes, const Game& game, Vec2 page) {
    const auto [heading, line] = words_over_menu(game);
    shapes.emplace_back(apsis::RoundBox{{{}, page}, 0, night.faded(game.screen() == Screen::title ? 0.35 : 0.85)});
    shapes.emplace_back(apsis::Disc{{0, -240}, 260, apsis::rgb(0xffb347).faded(0.5), apsis::Disc::Shading::glow});
    shapes.emplace_back(icon(game.screen() == Screen::game_over ? "no-heart" : "life", {0, -240}, 112));
    shapes.emplace_back(words(heading, {0, -120}, 110, gold));
    shapes.emplace_back(words(line, {0, -42}, 28));

    const std::vector<Choice> choices = game.choices();
    Vec2 centre{0, 44};
    for (std::size_t i = 0; i < choices.size(); ++i, centre.y += 62) {
        const bool is_chosen = i == game.chosen();
        if (is_chosen) shapes.emplace_back(apsis::RoundBox{{{centre}, {190, 26}}, 26, gold});
        shapes.emplace_back(words(name_of(choices[i]), centre, 34, is_chosen ? night : cream));
    }
}

void add_notice(Shapes& shapes, const std::string& notice, Vec2 page) {
    const Vec2 centre{0, page.y / 2 - 64};
    shapes.emplace_back(apsis::RoundBox{{{centre}, {450, 42}}, 16, night.faded(0.9)});
    shapes.emplace_back(words(notice, centre, 24));
}

}  // namespace

apsis::Drawing draw_hud(const Game& game, Vec2 view) {
    const apsis::Camera camera{.zoom = std::min(view.x / least_page.x, view.y / least_page.y), .size = view};
    const Vec2 page = view / camera.zoom;
    Shapes shapes;
    if (game.screen() == Screen::playing) {
        add_status(shapes, game, page);
    } else {
        add_menu(shapes, game, page);
    }
    if (!game.notice().empty()) add_notice(shapes, game.notice(), page);
    return {.parts = {{.role = "hud", .shapes = std::make_shared<Shapes>(std::move(shapes))}}, .camera = camera};
}

}  // namespace wick
