#include "core/base/text.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"

namespace apsis::ui {
namespace {

double level_tab(Ui& ui, const Box& bar) {
    const Document& document = ui.work.document;
    const double width = std::clamp(text_width(ui.theme.body, document.title()) + ui.px(46), ui.px(140), ui.px(240));
    const Box tab{bar.min + ui.px(8, 4), {bar.min.x + ui.px(8) + std::round(width), bar.max.y + ui.px(6)}};
    const Box face{tab.min, {tab.max.x, bar.max.y}};
    touch(ui, "tab", face);
    tip(ui, document.path().empty() ? "Not saved to a file yet" : document.path(),
        document.unsaved() ? "It has unsaved changes." : "");
    paint_box(tab, colors::sunken, ui.px(6));
    paint_text(ui.theme.body, {face.min + ui.px(12, 0), face.max - ui.px(28, 0)}, document.title(), colors::text);
    if (document.unsaved()) paint_disc({face.max.x - ui.px(15), face.centre().y}, ui.px(4), colors::caution);
    return tab.max.x;
}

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
    double x = level_tab(ui, box) + ui.px(10);
    const auto next = [&](double width) {
        return box_at({std::exchange(x, x + ui.px(width + 5)), top}, ui.px(width, 28));
    };
    action_button(ui, "edit.undo", next(30), Icon::undo, "", Look::quiet);
    action_button(ui, "edit.redo", next(30), Icon::redo, "", Look::quiet);

    x = std::round(box.centre().x) - ui.px(118);
    const bool playing = ui.work.play.has_value();
    action_button(ui, "play.toggle", next(88), playing ? Icon::stop : Icon::play, playing ? "Stop" : "Play",
                  Look::main);
    action_button(ui, "play.from_cursor", next(32), Icon::play_here);
    action_button(ui, "play.pause", next(32), Icon::pause);
    action_button(ui, "play.step", next(32), Icon::step);
    action_button(ui, "play.restart", next(32), Icon::restart);
    problem_pill(ui, box);
}

}  // namespace apsis::ui
