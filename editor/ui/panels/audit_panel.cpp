#include "editor/ui/panels/audit_panel.h"

#include "editor/commands/audit_commands.h"
#include "editor/commands/audit_words.h"
#include "editor/commands/solver_commands.h"
#include "editor/ui/widgets/columns.h"
#include "editor/ui/widgets/moods.h"
#include "editor/ui/widgets/widgets.h"
#include "editor/view/solver_view.h"

namespace apsis::ui {
namespace {

void difficulty_chip(Ui& ui, Box& row, const Difficulty& difficulty) {
    const std::string label = "Difficulty: " + std::string(name_of_rating(difficulty.rating));
    const Box box = take_right(ui, row, std::round(text_width(ui.theme.body, label)) + ui.px(24));
    const Touch touched = touch(ui, "audit.difficulty", box);
    const Color color = color_of_rating(difficulty.rating);
    paint_box(box, color.faded(touched.hovered ? 0.24 : 0.15), ui.px(13));
    paint_text(ui.theme.body, box, label, color, Align::centre);
    tip(ui, label,
        difficulty_text(difficulty) + " That is on the most forgiving route that was found.\nClick to watch it.");
    if (touched.clicked) ui.later(watch_tightest_moment);
}

void audit_status_row(Ui& ui, Box row, const VerdictText& status) {
    const auto offer = [&](const char* id, std::string_view label) {
        action_button(ui, id, take_right(ui, row, button_width(ui, Icon::none, label)), Icon::none, label);
    };
    if (is_available(ui.state, find_action("solver.longer"))) offer("solver.longer", "Search longer");
    if (!ui.state.preferences.auto_audit || !ui.state.preferences.auto_solve) offer("solver.findings", "Turn it on");
    const AuditAnswer* answer = ui.state.findings.audit.answer.get();
    if (answer && answer->is_rated()) difficulty_chip(ui, row, answer->audit->difficulty);
    paint_icon(ui.theme.icons, {row.min.x + ui.px(16), row.centre().y}, icon_of(status.mood), ink_of(status.mood));
    paint_text(ui.theme.body, {row.min + ui.px(33, 0), row.max}, status.headline, ink_of(status.mood));
}

void finding_row(Ui& ui, std::size_t index, const ListedFinding& listed, bool is_chosen) {
    const Finding& finding = *listed.finding;
    const Finding::Sort sort = finding.key.sort;
    const bool is_advice = sort == Finding::Sort::advice;
    Row row{is_advice ? Icon::wand : icon_of(mood_of(sort)), ink_of(mood_of(sort)), finding.title,
            is_advice ? "" : std::string(name_of(sort)), is_chosen};
    if (listed.is_stale) row = {Icon::recent, colors::faint, finding.title, "Checking again…", is_chosen};
    if (list_row(ui, "finding." + std::to_string(index), row).clicked)
        ui.later([key = finding.key](EditorState& state) { show_finding(state, key); });
}

/// Lays buttons out from the left of a row.
class FindingButtons {
public:
    FindingButtons(Ui& ui, const Box& row, const ListedFinding& listed) : ui_(ui), row_(row), listed_(listed) {}

    /// The main one, which needs a finding that is not stale.
    void add_main(const std::string& name, Icon icon, std::string_view label, std::string_view help,
                  void (*run)(EditorState&, const Finding::Key&)) {
        if (button(ui_, name, next(icon, label), icon, label, Look::main, !listed_.is_stale))
            ui_.later([run, key = listed_.finding->key](EditorState& state) { run(state, key); });
        tip(ui_, label, help);
    }

    void add_mark(const std::string& name, Intent intent, std::string_view label, const std::string& help) {
        if (button(ui_, name, next(Icon::none, label), Icon::none, label)) {
            ui_.later([intent, key = listed_.finding->key](EditorState& state) { mark_as_meant(state, key, intent); });
        }
        tip(ui_, label, help + " It sets “Meant as” in the inspector, as one step that can be undone.");
    }

private:
    Box next(Icon icon, std::string_view label) {
        const Box box = box_at(row_.min, {button_width(ui_, icon, label), row_.size().y});
        row_.min.x = box.max.x + ui_.px(6);
        return box;
    }

    Ui& ui_;
    Box row_;
    ListedFinding listed_;
};

void finding_buttons(Ui& ui, const Box& row, const ListedFinding& listed) {
    const Finding::Key& key = listed.finding->key;
    FindingButtons buttons(ui, row, listed);
    if (key.sort == Finding::Sort::advice) {
        return buttons.add_main("finding.apply", Icon::check, "Apply",
                                "Makes the change, as one step that can be undone.", apply_advice);
    }
    if (key.sort == Finding::Sort::trap) {
        buttons.add_main("finding.play", Icon::play, "Play from here", "Hands you the controls, in the trap.",
                         play_from_finding);
        return buttons.add_mark("finding.trap", Intent::trap, "It is meant",
                                key.entity.empty() ? "Puts a marker over the place, and no trap under that is reported."
                                                   : "No trap on, in or by what is to blame is then reported.");
    }
    if (key.sort != Finding::Sort::unreached) {
        buttons.add_main("finding.play", Icon::play, "Play from here",
                         "Hands you the controls, where the run passes it by.", play_from_finding);
    }
    buttons.add_mark("finding.optional", Intent::optional, "Optional",
                     "A win may do without it, and it may be out of reach, so it is not reported.");
    if (key.sort != Finding::Sort::required_skip) {
        buttons.add_mark("finding.required", Intent::required, "Required",
                         "No win may do without it. The audit fails for as long as one does.");
    }
}

void finding_details(Ui& ui, const Box& box, const ListedFinding& listed) {
    const Finding& finding = *listed.finding;
    const AuditAnswer* answer = ui.state.findings.audit.answer.get();
    const bool is_override = !listed.is_stale && finding.key.sort == Finding::Sort::advice &&
                             overrides_shared_tuning(answer->level, answer->audit->advice[finding.index]);
    finding_buttons(ui, {box.min, {box.max.x, box.min.y + ui.px(28)}}, listed);
    scrolling_column("finding", {box.min + ui.px(0, 36), box.max}, [&] {
        paragraph(finding.key.text, listed.is_stale ? colors::dim : colors::text, room_across());
        if (is_override) note(ui, "It overrides the shared tuning in this level alone.", colors::caution);
        note(ui, listed.is_stale ? "This was found before the last edit, and may no longer hold."
                                 : promise_of(finding.key.sort));
    });
}

}  // namespace

void audit_panel(Ui& ui, const Box& box) {
    const VerdictText status = audit_status(ui.state.findings);
    audit_status_row(ui, {box.min, {box.max.x, box.min.y + ui.px(26)}}, status);
    Box rest{box.min + ui.px(0, 34), box.max};
    const std::optional<ListedFinding> chosen = chosen_finding(ui.state);
    if (!chosen) return paint_text(ui.theme.body, rest, status.detail, colors::dim, Align::centre);

    // The details need room for three buttons, and the list has the rest, up to half.
    constexpr double details_width = 360;
    const double width = std::clamp(rest.size().x - ui.px(details_width), rest.size().x / 3, rest.size().x / 2);
    const std::vector<ListedFinding> listed = listed_findings(ui.state);
    scrolling_column("findings", take_column(ui, rest, width), [&] {
        clipped_rows(ui, listed.size(),
                     [&](std::size_t i) { finding_row(ui, i, listed[i], listed[i].finding == chosen->finding); });
        gap(0);
    });
    finding_details(ui, rest, *chosen);
}

}  // namespace apsis::ui
