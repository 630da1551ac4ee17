#include "editor/ui/panels/move_figure_rows.h"

#include "core/base/text.h"
#include "core/scene/palette.h"
#include "core/sim/tick.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

struct ShownFigure {
    std::string_view group;
    std::string_view label;
    std::string_view help;
    std::string (*text)(const MoveFigures&);  ///< Empty while the move is off.
};

std::string px_text(std::optional<double> px) {
    return px ? number_text(*px, 0) + " px" : "";
}

std::string seconds_text(std::optional<double> seconds) {
    return seconds ? number_text(*seconds, 2) + " s" : "";
}

std::string stint_text(const Stint& stint) {
    if (ticks_in(stint.seconds) <= 1) return "At once";
    return seconds_text(stint.seconds) + " · " + px_text(stint.distance);
}

std::string wall_text(const MoveFigures& figures) {
    if (!figures.wall_jump_reach) return "";
    return figures.climbs_any_wall() ? "Yes, " + px_text(figures.wall_gain) + " a jump" : "No";
}

std::string shaft_text(const MoveFigures& figures) {
    return figures.widest_shaft == 0 ? "None" : px_text(figures.widest_shaft);
}

std::string dash_text(const MoveFigures& figures) {
    if (!figures.dash) return "";
    return px_text(figures.dash->distance) + " · " + px_text(figures.dash->distance / figures.dash->seconds) + "/s";
}

std::string gap_text(const MoveFigures& figures) {
    return (figures.may_do_better ? "over " : "") + px_text(figures.widest_gap);
}

std::string ledge_text(const MoveFigures& figures) {
    if (figures.climbs_any_wall()) return "any wall";
    return (figures.may_do_better ? "over " : "") + px_text(figures.highest_ledge);
}

constexpr std::array<ShownFigure, 14> figures_under_groups{{
    {"Jump", "From standing", "How high a jump goes with none of the run bonus.",
     [](const MoveFigures& f) { return px_text(f.standing_height); }},
    {"Running", "Starts in", "The time and the distance from rest to full speed.",
     [](const MoveFigures& f) { return stint_text(f.start); }},
    {"Running", "Stops in", "The time and the distance from full speed to rest, with the stick let go.",
     [](const MoveFigures& f) { return stint_text(f.stop); }},
    {"Running", "Turns in", "The time from full speed to full speed the other way, and how far the player skids first.",
     [](const MoveFigures& f) { return stint_text(f.turn); }},
    {"In the air", "Air jump adds", "How much higher one air jump goes, from the top of a running jump.",
     [](const MoveFigures& f) { return px_text(f.air_jump_height); }},
    {"In the air", "Drifts", "How far a running jump goes if the stick is let go at take-off.",
     [](const MoveFigures& f) { return px_text(f.drift); }},
    {"In the air", "Long fall", "The time to fall 1,000 px from rest.",
     [](const MoveFigures& f) { return seconds_text(f.long_fall); }},
    {"In the air", "With down held", "The time to fall 1,000 px from rest, in a fast fall.",
     [](const MoveFigures& f) { return seconds_text(f.fast_long_fall); }},
    {"Walls", "Jumps out", "How far from the wall a jump is when it is back at the height that it left.",
     [](const MoveFigures& f) { return px_text(f.wall_jump_reach); }},
    {"Walls", "Climbs one wall", "Whether jumping off one wall and steering back to it gains height.", wall_text},
    {"Walls", "Widest shaft", "The widest that is climbed by jumping from side to side, with no other move.",
     shaft_text},
    {"Dash", "Covers", "How far a dash goes along flat ground, and how fast.", dash_text},
    {"Ladders", "Long climb", "The time to climb 320 px.",
     [](const MoveFigures& f) { return seconds_text(f.ladder_time); }},
    {"Forgiveness", "Past an edge", "How far past an edge a runner's middle can be, and still jump.",
     [](const MoveFigures& f) { return px_text(f.coyote_reach); }},
}};

constexpr std::array<ShownFigure, 2> figures_of_chains{{
    {"", "Gap",
     "The widest gap that is crossed, from edge to edge: with the coyote time or a wall jump off the edge, every air "
     "jump and every dash, and the best timing. An arc measures the body's middle, so it says a little less. Leave "
     "people some room.",
     gap_text},
    {"", "Ledge",
     "The highest ledge that is climbed: with every air jump and every dash, jumps off its own face, and the best "
     "timing. Leave people some room.",
     ledge_text},
}};

/// What the other tuning gives, if one is being compared and gives something else.
std::string other_text(const Ui& ui, const ShownFigure& figure, const ComparedFigures& figures) {
    if (!figures.other) return "";
    const std::string text = figure.text(*figures.other);
    if (text == figure.text(figures.own)) return "";
    return (ui.state.tab().comparison.shows_b ? "A: " : "B: ") + (text.empty() ? "off" : text);
}

void explain(Ui& ui, const ShownFigure& figure, const Box& box, const std::string& other) {
    touch(ui, "measured." + lower_case(figure.label), box);
    tip(ui, figure.label, figure.help, other.empty() ? "measured" : other);
}

}  // namespace

void chained_figures(Ui& ui, Box row, const ComparedFigures& figures) {
    for (auto figure = figures_of_chains.rbegin(); figure != figures_of_chains.rend(); ++figure) {
        const std::string text = figure->text(figures.own);
        const std::string other = other_text(ui, *figure, figures);
        const double label_room = text_width(ui.theme.small, figure->label) + ui.px(5);
        const double width = label_room + text_width(ui.theme.body, text) + ui.px(2);
        const double other_room = text_width(ui.theme.small, other) + ui.px(6);
        constexpr double roomy_row = 150;  // Px left after this figure, which is enough for the next.
        const bool shows_other = !other.empty() && row.size().x >= width + other_room + ui.px(roomy_row);
        if (row.size().x < width) return;

        const Box box = take_right(ui, row, width + (shows_other ? other_room : 0));
        row.max.x -= ui.px(8);
        explain(ui, *figure, box, other);
        paint_text(ui.theme.small, box, figure->label, colors::dim);
        paint_text(ui.theme.body, {box.min + Vec2{label_room, 0}, box.max}, text,
                   figures.own.chains_are_stale ? colors::faint : colors::good);
        if (shows_other) paint_text(ui.theme.small, box, other, palette::violet, Align::right);
    }
}

void move_figure_rows(Ui& ui, std::string_view group, const ComparedFigures& figures) {
    for (const ShownFigure& figure : figures_under_groups) {
        const std::string text = figure.group == group ? figure.text(figures.own) : "";
        if (text.empty()) continue;
        const std::string other = other_text(ui, figure, figures);
        const Box box = begin_row(ui, figure.label, figure.help, "measured");
        const Box inside{box.min + ui.px(8, 0), box.max};
        explain(ui, figure, box, other);
        paint_text(ui.theme.body, inside, text, colors::good);
        if (other.empty()) continue;
        const Box below = take_row(ui.px(14));
        paint_text(ui.theme.small, {{inside.min.x, below.min.y - ui.px(8)}, below.max}, other, palette::violet);
    }
}

}  // namespace apsis::ui
