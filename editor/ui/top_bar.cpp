#include "core/base/text.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"

namespace apsis::ui {
namespace {

void problem_pill(Ui& ui, const Box& bar) {
    const std::size_t errors = count_of(ui.work.problems(), Severity::error);
    const std::size_t warnings = ui.work.problems().size() - errors;
    Row pill{Icon::sound, colors::good, "No problems"};
    if (warnings > 0) pill = {Icon::warning, colors::caution, counted(warnings, "warning")};
    if (errors > 0) pill = {Icon::error, colors::bad, counted(errors, "error")};
    const double width = std::round(text_width(ui.theme.body, pill.text)) + ui.px(48);
    const Box box = box_at({bar.max.x - width - ui.px(12), bar.centre().y - ui.px(13)}, {width, ui.px(26)});
    const Touch touched = touch(ui, "problems", box);
    const Action& action = find_action("level.problems");
    tip(ui, action.label, ui.work.problems().empty() ? action.help : ui.work.problems().front().message);
    paint_box(box, pill.icon_color.faded(touched.hovered ? 0.24 : 0.15), ui.px(13));
    paint_icon(ui.theme.icons, {box.min.x + ui.px(17), box.centre().y}, pill.icon, pill.icon_color);
    paint_text(ui.theme.body, {box.min + ui.px(32, 0), box.max}, pill.text, pill.icon_color);
    if (touched.clicked) ui.later([&action](Workspace& w) { perform(w, action); });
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
    problem_pill(ui, box);
}

}  // namespace apsis::ui
