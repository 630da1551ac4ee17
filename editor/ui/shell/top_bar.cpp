#include "editor/ui/shell/top_bar.h"

#include "core/base/text.h"
#include "editor/actions/action_table.h"
#include "editor/commands/solver_commands.h"
#include "editor/commands/verdicts.h"
#include "editor/ui/shell/level_tabs.h"
#include "editor/ui/widgets/moods.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

/// Takes its place from the right end of `room`, and is cut short to fit there.
bool pill(Ui& ui, const std::string& name, Box& room, const Row& row) {
    const double width =
        std::clamp(room.size().x, ui.px(34), std::round(text_width(ui.theme.body, row.text)) + ui.px(48));
    const Box box = take_right(ui, room, width);
    const Touch touched = touch(ui, name, box);
    paint_box(box, row.icon_color.faded(touched.hovered ? 0.24 : 0.15), ui.px(13));
    paint_icon(ui.theme.icons, {box.min.x + ui.px(17), box.centre().y}, row.icon, row.icon_color);
    if (width > ui.px(64))
        paint_text(ui.theme.body, {box.min + ui.px(32, 0), box.max - ui.px(6, 0)}, row.text, row.icon_color);
    return touched.clicked;
}

void problem_pill(Ui& ui, Box& room) {
    const std::size_t errors = count_of(ui.state.findings.problems, Severity::error);
    const std::size_t warnings = ui.state.findings.problems.size() - errors;
    Row row{Icon::sound, colors::good, "No problems"};
    if (warnings > 0) row = {Icon::warning, colors::caution, counted(warnings, "warning")};
    if (errors > 0) row = {Icon::error, colors::bad, counted(errors, "error")};
    const Action& action = find_action("level.problems");
    if (pill(ui, "problems", room, row)) ui.later(performing(action));
    tip(ui, action.label,
        ui.state.findings.problems.empty() ? action.help : ui.state.findings.problems.front().message);
}

const char* click_help_of(const Findings& findings, VerdictText::Mood mood) {
    if (mood == VerdictText::Mood::waiting) return "";
    const SolverAnswer* answer = findings.best_route();
    if (!answer || !answer->is_solved()) {
        return findings.audit.is_asked ? "\nClick to see how far the player can get, and for advice."
                                       : "\nClick to see how far the player can get.";
    }
    const bool has_findings = mood == VerdictText::Mood::bad || mood == VerdictText::Mood::flawed;
    return has_findings ? "\nClick to see the worst finding." : "\nClick to watch it.";
}

void verdict_pill(Ui& ui, Box& room) {
    const VerdictText verdict = goal_verdict(ui.state.findings, ui.state.document().committed());
    if (pill(ui, "verdict", room, {icon_of(verdict.mood), ink_of(verdict.mood), verdict.headline}))
        ui.later(show_verdict);
    tip(ui, verdict.headline, verdict.detail + click_help_of(ui.state.findings, verdict.mood));
}

}  // namespace

void top_bar(Ui& ui, const Box& box) {
    const Panel panel("top bar", box, {}, fixed_content);
    const double top = std::round(box.centre().y) - ui.px(14);
    double x = std::round(box.centre().x) - ui.px(60);
    level_tabs(ui, {box.min + ui.px(8, 4), {x - ui.px(8), box.max.y}});
    const auto next = [&](double width) {
        const Box button = box_at({x, top}, ui.px(width, 28));
        x += ui.px(width + 5);
        return button;
    };

    const bool playing = ui.state.play() != nullptr;
    action_button(ui, "play.toggle", next(88), playing ? Icon::stop : Icon::play, playing ? "Stop" : "Play",
                  Look::main);
    action_button(ui, "play.from_cursor", next(32), Icon::play_here);
    action_button(ui, "play.pause", next(32), Icon::pause);
    action_button(ui, "play.step", next(32), Icon::step);
    action_button(ui, "play.restart", next(32), Icon::restart);
    x += ui.px(12);
    action_button(ui, "edit.undo", next(30), Icon::undo, "", Look::quiet);
    action_button(ui, "edit.redo", next(30), Icon::redo, "", Look::quiet);
    Box room{{x, top + ui.px(1)}, {box.max.x - ui.px(12), top + ui.px(27)}};
    if (room.size().x < ui.px(220)) room.min.x = room.max.x - ui.px(34);
    problem_pill(ui, room);
    room.min.x = x;
    if (!ui.state.document().is_prefab()) verdict_pill(ui, room);
}

}  // namespace apsis::ui
