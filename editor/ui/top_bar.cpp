#include "core/base/text.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"
#include "editor/workspace/solver_commands.h"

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
    const std::size_t errors = count_of(ui.work.problems(), Severity::error);
    const std::size_t warnings = ui.work.problems().size() - errors;
    Row row{Icon::sound, colors::good, "No problems"};
    if (warnings > 0) row = {Icon::warning, colors::caution, counted(warnings, "warning")};
    if (errors > 0) row = {Icon::error, colors::bad, counted(errors, "error")};
    const Action& action = find_action("level.problems");
    if (pill(ui, "problems", room, row)) ui.later([&action](Workspace& w) { perform(w, action); });
    tip(ui, action.label, ui.work.problems().empty() ? action.help : ui.work.problems().front().message);
}

void verdict_pill(Ui& ui, Box& room) {
    const VerdictText verdict = verdict_text(ui.work);
    const auto mood = static_cast<std::size_t>(verdict.mood);
    const Row row{std::array{Icon::search, Icon::goal, Icon::unknown, Icon::error}[mood],
                  std::array{colors::dim, colors::good, colors::caution, colors::bad}[mood], verdict.headline};
    if (pill(ui, "verdict", room, row)) ui.later(show_verdict);
    const char* click = std::array{"", "\nClick to watch it.", "\nClick to see how far it got.",
                                   "\nClick to see how far the player can get."}[mood];
    tip(ui, verdict.headline, verdict.detail + click);
}

}  // namespace

void top_bar(Ui& ui, const Box& box) {
    const Panel panel("top bar", box, {}, fixed_content);
    const double top = std::round(box.centre().y) - ui.px(14);
    double x = std::round(box.centre().x) - ui.px(60);
    level_tabs(ui, {box.min + ui.px(8, 4), {x - ui.px(8), box.max.y}});
    const auto next = [&](double width) {
        return box_at({std::exchange(x, x + ui.px(width + 5)), top}, ui.px(width, 28));
    };

    const bool playing = ui.work.play.has_value();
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
    verdict_pill(ui, room);
}

}  // namespace apsis::ui
