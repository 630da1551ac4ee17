#include <fmt/core.h>

#include "samples/game/game.h"
#include "samples/game/menu.h"

namespace apsis::game {
namespace {

constexpr std::size_t columns = 5;
constexpr std::size_t page_size = 25;
/// The places in this file are those of a wide page. An upright one has the grid above the preview, each shifted so.
constexpr PagePlace grid_shift{{}, {291, -200}};
constexpr PagePlace preview_shift{{}, {-320, 360}};
constexpr Box preview_box{{50, -230}, {590, 110}};
constexpr Box back_box{{-590, 262}, {-470, 304}};
constexpr Box more_box{{-112, 262}, {8, 304}};
constexpr Color won_cell = rgb(0x24504f);
constexpr Color unwon_cell = rgb(0x2f3460);

Box by_grid(const Box& box, Vec2 view) {
    return box.moved(grid_shift.in(view));
}

void present_button(Canvas& canvas, const Box& box, const std::string& label) {
    const Box placed = by_grid(box, canvas.view());
    canvas.box(placed, ink::card, 21);
    canvas.text(placed.centre(), label, 22, ink::text);
}

Box cell_of(std::size_t level, Vec2 view) {
    const std::size_t row = level % page_size / columns;
    const std::size_t column = level % columns;
    const Vec2 corner{-590 + 122 * static_cast<double>(column), -230 + 96 * static_cast<double>(row)};
    return by_grid({corner, corner + Vec2{110, 84}}, view);
}

class Select final : public Screen {
public:
    Select(const Game& game, std::size_t level)
        : selected_(level), preview_(Simulation::load(game.campaign.levels[level].path)) {}

    std::string_view name() const override { return "level select"; }

    void update(Game& game, const Frame& frame) override {
        const std::size_t count = game.campaign.levels.size();
        const std::size_t selected_before = selected_;
        if (frame.has(Command::right)) selected_ = (selected_ + 1) % count;
        if (frame.has(Command::left)) selected_ = (selected_ + count - 1) % count;
        if (frame.has(Command::down)) selected_ = std::min(selected_ + columns, count - 1);
        if (frame.has(Command::up) && selected_ >= columns) selected_ -= columns;
        for (std::size_t i = first_on_page(); i < end_of_page(game); ++i) {
            if (is_pointed_at(frame, cell_of(i, frame.view))) selected_ = i;
        }
        if (count > page_size && is_clicked(frame, by_grid(more_box, frame.view)))
            selected_ = end_of_page(game) % count;
        if (selected_ != selected_before) preview_ = Simulation::load(game.campaign.levels[selected_].path);
        const bool chosen = frame.has(Command::confirm) || is_clicked(frame, cell_of(selected_, frame.view));
        if (chosen && game.is_open(selected_)) game.play(selected_);
        if (frame.has(Command::back) || is_clicked(frame, by_grid(back_box, frame.view)))
            game.go_to(title_screen(game));
    }

    void present(const Game& game, Canvas& canvas) const override {
        const std::size_t count = game.campaign.levels.size();
        game.present_sky(canvas);
        const Vec2 shift = grid_shift.in(canvas.view());
        canvas.text(shift + Vec2{-590, -290}, "Levels", 52, ink::text, Align::left);
        std::size_t won = 0;
        for (std::size_t i = 0; i < count; ++i) {
            if (game.record_of(i)) ++won;
        }
        canvas.text(shift + Vec2{8, -282}, fmt::format("{} of {} won", won, count), 24, ink::dim, Align::right);
        for (std::size_t i = first_on_page(); i < end_of_page(game); ++i) present_cell(game, canvas, i);
        present_button(canvas, back_box, "Back");
        if (count > page_size) present_button(canvas, more_box, "More");
        present_preview(game, canvas);
    }

private:
    std::size_t first_on_page() const { return selected_ - selected_ % page_size; }
    std::size_t end_of_page(const Game& game) const {
        return std::min(first_on_page() + page_size, game.campaign.levels.size());
    }

    void present_cell(const Game& game, Canvas& canvas, std::size_t level) const {
        const Box cell = cell_of(level, canvas.view());
        const std::optional<Record> record = game.record_of(level);
        const double opacity = game.is_open(level) ? 1 : 0.35;
        const Color face = record ? won_cell : unwon_cell;
        if (level == selected_) canvas.box(cell.grown(4), ink::accent, 15);
        canvas.box(cell, mix(ink::night, face, opacity), 12);
        canvas.text(cell.centre() - Vec2{0, record ? 13.0 : 0.0}, std::to_string(level + 1), 36,
                    ink::text.faded(opacity));
        if (record) canvas.text(cell.centre() + Vec2{0, 23}, clock_text(record->ticks), 19, ink::gold);
        if (!record || record->stars == 0) return;
        canvas.star({cell.max.x - 13, cell.min.y + 14}, 6, ink::gold);
        canvas.text({cell.max.x - 22, cell.min.y + 14}, std::to_string(record->stars), 15, ink::gold, Align::right, 14);
    }

    void present_preview(const Game& game, Canvas& canvas) const {
        const Box box = preview_box.moved(preview_shift.in(canvas.view()));
        const Vec2 foot{box.centre().x, box.max.y};
        canvas.box({box.min - Vec2{4, 4}, box.max + Vec2{4, 128}}, ink::card, 12);
        canvas.box(box, ink::night, 8);
        if (!preview_) {
            canvas.text(box.centre(), "This level cannot be loaded", 24, ink::coral);
            return;
        }
        canvas.inset(*preview_, box);
        canvas.text(foot + Vec2{0, 42}, title_of(*preview_, game.campaign.levels[selected_]), 36, ink::text,
                    Align::centre, 500);
        std::string line = game.is_open(selected_) ? "Not won yet" : "Win an earlier level to open this one";
        const std::optional<Record> record = game.record_of(selected_);
        if (record) {
            line = "Best time " + clock_text(record->ticks);
            if (preview_->pickups_left() > 0)
                line += fmt::format("  ·  stars {} of {}", record->stars, preview_->pickups_left());
        }
        canvas.text(foot + Vec2{0, 90}, line, 23, ink::dim);
    }

    std::size_t selected_;
    Loaded<Simulation> preview_;
};

}  // namespace

std::unique_ptr<Screen> select_screen(const Game& game, std::size_t level) {
    return std::make_unique<Select>(game, level);
}

}  // namespace apsis::game
