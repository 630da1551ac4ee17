#include <fmt/core.h>
#include <cstdlib>
#include "samples/game/game.h"
#include "samples/game/menu.h"

namespace apsis::game {
namespace {

constexpr std::size_t columns = 5;
constexpr std::size_t page_size = 25;
constexpr Box preview_box{{50, -230}, {590, 110}};
constexpr Box back_box{{-590, 262}, {-470, 304}};

Box cell_of(std::size_t level) {
    const auto [row, column] = std::div(static_cast<int>(level % page_size), static_cast<int>(columns));
    const Vec2 corner{-590 + 122.0 * column, -230 + 96.0 * row};
    return {corner, corner + Vec2{110, 84}};
}

class Select final : public Screen {
public:
    Select(const Game& game, std::size_t level)
        : at_(level), shown_(Simulation::load(game.campaign.levels[level].path)) {}

    std::string_view name() const override { return "level select"; }

    void update(Game& game, const Frame& frame) override {
        const std::size_t count = game.campaign.levels.size();
        const std::size_t was = at_;
        if (frame.has(Command::right)) at_ = (at_ + 1) % count;
        if (frame.has(Command::left)) at_ = (at_ + count - 1) % count;
        if (frame.has(Command::down)) at_ = std::min(at_ + columns, count - 1);
        if (frame.has(Command::up) && at_ >= columns) at_ -= columns;
        for (std::size_t i = first_on_page(); i < std::min(first_on_page() + page_size, count); ++i) {
            if (is_pointed_at(frame, cell_of(i))) at_ = i;
        }
        if (at_ != was) shown_ = Simulation::load(game.campaign.levels[at_].path);
        const bool chosen = frame.has(Command::confirm) || (frame.clicked && is_pointed_at(frame, cell_of(at_)));
        if (chosen && game.is_open(at_)) game.play(at_);
        if (frame.has(Command::back) || (frame.clicked && is_pointed_at(frame, back_box)))
            game.go_to(title_screen(game));
    }

    void present(const Game& game, Canvas& canvas) const override {
        const std::size_t count = game.campaign.levels.size();
        game.present_scenery(canvas, false);
        canvas.text({-590, -290}, "Levels", 52, ink::text, Align::left);
        std::size_t won = 0;
        for (std::size_t i = 0; i < count; ++i) won += game.record_of(i) ? 1 : 0;
        canvas.text({8, -282}, fmt::format("{} of {} won", won, count), 24, ink::dim, Align::right);
        for (std::size_t i = first_on_page(); i < std::min(first_on_page() + page_size, count); ++i)
            present_cell(game, canvas, i);
        canvas.box(back_box, ink::card, 21);
        canvas.text(back_box.centre(), "Back", 22, ink::text);
        present_preview(game, canvas);
    }

private:
    std::size_t first_on_page() const { return at_ - at_ % page_size; }

    void present_cell(const Game& game, Canvas& canvas, std::size_t level) const {
        const Box cell = cell_of(level);
        const std::optional<Record> record = game.record_of(level);
        const double shown = game.is_open(level) ? 1 : 0.35;
        if (level == at_) canvas.box(cell.grown(4), ink::accent, 15);
        canvas.box(cell, mix(ink::night, record ? rgb(0x24504f) : rgb(0x2f3460), shown), 12);
        canvas.text(cell.centre() - Vec2{0, record ? 13.0 : 0.0}, std::to_string(level + 1), 36,
                    ink::text.faded(shown));
        if (record) canvas.text(cell.centre() + Vec2{0, 23}, clock_text(record->ticks), 19, ink::gold);
        if (!record || record->stars == 0) return;
        canvas.star({cell.max.x - 13, cell.min.y + 14}, 6, ink::gold);
        canvas.text({cell.max.x - 22, cell.min.y + 14}, std::to_string(record->stars), 15, ink::gold, Align::right, 14);
    }

    void present_preview(const Game& game, Canvas& canvas) const {
        const double middle = preview_box.centre().x;
        canvas.box({preview_box.min - Vec2{4, 4}, preview_box.max + Vec2{4, 128}}, ink::card, 12);
        canvas.box(preview_box, ink::night, 8);
        if (!shown_) return canvas.text(preview_box.centre(), "This level cannot be loaded", 24, ink::coral);
        canvas.inset(shown_->draw(shown_->extent()), shown_->extent(), preview_box);
        canvas.text({middle, 152}, title_of(*shown_, game.campaign.levels[at_]), 36, ink::text, Align::centre, 500);
        std::string line = game.is_open(at_) ? "Not won yet" : "Win an earlier level to open this one";
        if (const std::optional<Record> record = game.record_of(at_)) {
            line = "Best time " + clock_text(record->ticks);
            if (shown_->pickups_left() > 0)
                line += fmt::format("  ·  stars {} of {}", record->stars, shown_->pickups_left());
        }
        canvas.text({middle, 200}, line, 23, ink::dim);
    }

    std::size_t at_;
    Loaded<Simulation> shown_;
};

}  // namespace

std::unique_ptr<Screen> select_screen(const Game& game, std::size_t level) {
    return std::make_unique<Select>(game, level);
}

}  // namespace apsis::game
