#include "samples/game/game.h"
#include "samples/game/menu.h"

namespace apsis::game {
namespace {

struct ControlsRow {
    const char* action;
    const char* keyboard;
    const char* gamepad;
    const char* touch;
};

/// Climbing and dashing are listed only for a player who can.
std::vector<ControlsRow> controls_table(const MovesView& moves) {
    std::vector<ControlsRow> rows{{"Run", "Arrows, or W, A, S and D", "Left stick or pad", "The stick"},
                                  {"Jump; hold to go higher", "Space", "South button", "Jump"}};
    if (moves.can_climb) rows.push_back({"Climb", "Up and Down, or W and S", "Left stick or pad", "The stick"});
    if (moves.can_fall_fast)
        rows.push_back({"Fall fast", "Hold Down or S", "Left stick or pad", "Hold the stick down"});
    if (moves.can_dash) rows.push_back({"Dash the way you point", "X or Shift", "East button", "Dash"});
    rows.insert(rows.end(), {{"Aim", "The mouse", "Right stick", "Drag over the level"},
                             {"Grab or drop", "E", "West button", "Grab"},
                             {"Fire; swap guns", "Click; Q", "Right trigger; north", "Tap the level; Swap"},
                             {"Start the level again", "R", "Back", "From the menu"},
                             {"Add a note for the designer", "N", "From the pause menu", "From the menu"},
                             {"Pause", "Esc or P", "Start", "Menu"}});
    return rows;
}

class Help final : public Screen {
public:
    explicit Help(bool from_pause) : from_pause_(from_pause) {}

    std::string_view name() const override { return "help"; }

    void update(Game& game, const Frame& frame) override {
        const std::optional<Choice> choice = menu_.update(frame);
        if (choice == Choice::back || frame.has(Command::back))
            game.go_to(from_pause_ ? pause_screen(game) : title_screen(game));
    }

    void present(const Game& game, Canvas& canvas) const override {
        game.present_sky(canvas);
        canvas.text({0, -292}, "How to play", 52, ink::text);
        canvas.text({0, -234}, "Reach the flag. Stars are extra, unless the flag is waiting for them.", 24, ink::dim);
        const double half_width = canvas.is_upright() ? 302 : 500;
        canvas.box({{-half_width, -196}, {half_width, 196}}, ink::card.faded(0.85), 16);
        constexpr double height_of_rows = 315;  // They share it, however many there are.
        double y = -160;
        present_row(game, canvas, y, {"", "Keyboard and mouse", "Gamepad", "Touch"}, ink::accent);
        const std::vector<ControlsRow> rows =
            controls_table(from_pause_ ? game.attempt->simulation.moves() : MovesView{});
        for (const ControlsRow& row : rows) {
            y += height_of_rows / static_cast<double>(rows.size());
            present_row(game, canvas, y, row, ink::text);
        }
        menu_.present(canvas);
    }

private:
    /// An upright page has no room for the gamepad's column.
    static void present_row(const Game& game, Canvas& canvas, double y, const ControlsRow& row, Color color) {
        const bool is_upright = canvas.is_upright();
        canvas.text({is_upright ? -284.0 : -460.0, y}, row.action, 24, ink::dim, Align::left);
        canvas.text({is_upright ? 24.0 : -130.0, y}, game.is_played_by_touch ? row.touch : row.keyboard, 24, color,
                    Align::left);
        if (!is_upright) canvas.text({220, y}, row.gamepad, 24, color, Align::left);
    }

    bool from_pause_;
    Menu menu_{{{Choice::back, "Back"}}, Vec2{0, 250}};
};

}  // namespace

std::unique_ptr<Screen> help_screen(bool from_pause) {
    return std::make_unique<Help>(from_pause);
}

}  // namespace apsis::game
