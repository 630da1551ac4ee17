#include "editor/ui/panels/playtests/playtests_panel.h"

#include <fmt/core.h>

#include "editor/commands/open_commands.h"
#include "editor/commands/playtest_levels.h"
#include "editor/commands/playtest_words.h"
#include "editor/ui/panels/playtests/playtest_lists.h"
#include "editor/ui/widgets/columns.h"
#include "editor/ui/widgets/moods.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

/// The cells of a level's row, or of the headings over them.
struct LevelCells {
    /// In the interface's px. A wider list has room for "3 of 4 (75%)", and a narrower one only for "75%".
    static constexpr double least_for_counts = 290;

    LevelCells(const Ui& ui, const Box& row, bool has_counts)
        : name{row.min + ui.px(8, 0), row.max - ui.px(6, 0)},
          time(take_right(ui, name, ui.px(50))),
          won(take_right(ui, name, ui.px(has_counts ? 112 : 42))) {}

    Box name;
    Box time;
    Box won;
};

void tested_level_row(Ui& ui, std::size_t index, const TestedLevel& level, bool has_counts) {
    const playtest::Summary& summary = level.summary;
    const bool is_here = !level.key.empty();
    const Box row = box_at(cursor(), {room_across(), ui.px(row_height)});
    const Row blank{.selected = level.key == level_key(ui.state.tab()), .enabled = is_here};
    if (list_row(ui, "playtests.level." + std::to_string(index), blank).clicked)
        ui.later([key = level.key](EditorState& state) { open_tested_level(state, key); });
    const std::string id = printable_line(level.id, longest_listed_text);
    if (ImGui::IsItemHovered())
        tip(ui, id,
            summary_text(summary) +
                (is_here ? "" : "\nNo level that is open, or in the world or the project, is this one."));

    const LevelCells cells(ui, row, has_counts);
    paint_text(ui.theme.body, cells.name, id, is_here && summary.attempts > 0 ? colors::text : colors::dim);
    if (summary.attempts == 0)
        return paint_text(ui.theme.small, {cells.won.min, cells.time.max}, "not tried", colors::faint, Align::right);
    const std::string share = fmt::format("{}%", std::lround(100 * summary.completion()));
    const Color some_won = summary.winners == summary.testers ? colors::good : colors::text;
    paint_text(ui.theme.small, cells.won, has_counts ? playtest::completion_text(summary) : share,
               summary.winners == 0 ? colors::bad : some_won, Align::right);
    paint_text(ui.theme.small, cells.time, summary.median_time ? playtest::time_text(*summary.median_time) : "–",
               colors::text, Align::right);
}

void tested_levels(Ui& ui, const Box& box) {
    const auto& levels = ui.state.playtests.levels;
    const bool has_counts = box.size().x >= ui.px(LevelCells::least_for_counts);
    const Box list{box.min + ui.px(0, 30), box.max};
    double row_width = 0;
    scrolling_column("tested levels", list, [&] {
        row_width = room_across();
        clipped_rows(ui, levels.size(), [&](std::size_t i) { tested_level_row(ui, i, *levels[i], has_counts); });
    });
    const LevelCells cells(ui, box_at(box.min, {row_width, ui.px(26)}), has_counts);
    paint_text(ui.theme.small, cells.name, "Level", colors::dim);
    paint_text(ui.theme.small, {cells.won.min - ui.px(12, 0), cells.won.max}, "Won by", colors::dim, Align::right);
    paint_text(ui.theme.small, cells.time, "Median", colors::dim, Align::right);
}

void page_buttons(Ui& ui, Box& row, const PlaytestListing& listing) {
    const auto add = [&](Playtests::Page page, const std::string& name, const std::string& label) {
        const Box box = box_at(row.min, {button_width(ui, Icon::none, label) - ui.px(12), row.size().y});
        row.min.x = box.max.x + ui.px(2);
        if (button(ui, name, box, Icon::none, label, ui.state.playtests.page == page ? Look::on : Look::quiet))
            ui.later([page](EditorState& state) { state.playtests.page = page; });
    };
    add(Playtests::Page::attempts, "playtests.page.attempts", "Attempts");
    add(Playtests::Page::notes, "playtests.page.notes",
        listing.notes.empty() ? "Notes" : fmt::format("Notes {}", listing.notes.size()));
    add(Playtests::Page::hot_spots, "playtests.page.hot_spots", "Hot spots");
}

void tester_menu(Ui& ui, const TestedLevel& level) {
    const std::string& chosen = ui.state.playtests.filter.tester;
    const auto add = [&](const std::string& tester, const Row& row) {
        command_row(ui, "playtests.tester." + tester, row,
                    [tester](EditorState& state) { state.playtests.filter.tester = tester; });
    };
    add("", {.text = "All testers", .aside = std::to_string(level.colors.size()), .selected = chosen.empty()});
    const std::vector<std::pair<std::string, Color>> testers(level.colors.begin(), level.colors.end());
    clipped_rows(ui, testers.size(), [&](std::size_t i) {
        const auto& [tester, color] = testers[i];
        const Vec2 corner = cursor();
        add(tester, {.text = tester, .selected = tester == chosen, .indent = tester_dot_room});
        paint_tester_dot(ui, corner, color);
    });
}

void playtest_filters(Ui& ui, Box row) {
    const Playtests& playtests = ui.state.playtests;
    const PlaytestFilter& filter = playtests.filter;
    const std::string label = "Changed";
    const Box changed = take_right(ui, row, button_width(ui, Icon::none, label) - ui.px(10));
    if (button(ui, "playtests.changed", changed, Icon::none, label, filter.changed_only ? Look::on : Look::plain))
        ui.later(
            [](EditorState& state) { state.playtests.filter.changed_only = !state.playtests.filter.changed_only; });
    tip(ui, "Changed runs alone", "Lists and draws only the attempts that would now go otherwise.");
    const Box testers = take_right(ui, row, std::clamp(row.size().x - ui.px(4), ui.px(40), ui.px(170)));
    if (!dropdown(ui, "playtests.testers", testers, filter.tester.empty() ? "All testers" : filter.tester)) return;
    tester_menu(ui, *playtests.shown);
    ImGui::EndPopup();
}

void shown_level_playtests(Ui& ui, const Box& box) {
    const PlaytestListing* listing = ui.state.playtests.listing.get();
    if (!listing)
        return paint_text(ui.theme.body, box, "No attempt has come back for this level.", colors::dim, Align::centre);
    Box top{box.min, {box.max.x, box.min.y + ui.px(26)}};
    page_buttons(ui, top, *listing);
    playtest_filters(ui, top);
    playtest_list(ui, {box.min + ui.px(0, 30), box.max}, *listing);
}

/// Cuts the lines about running the attempts again off the bottom of the panel.
void rerun_lines(Ui& ui, Box& box) {
    const VerdictText status = rerun_status(ui.state.playtests);
    const double line = ui.px(18);
    Box lines{{box.min.x, box.max.y - (status.detail.empty() ? ui.px(22) : 2 * line) + ui.px(6)},
              box.max + ui.px(0, 6)};
    box.max.y = lines.min.y - ui.px(4);
    Box buttons{{lines.min.x, lines.max.y - ui.px(22)}, lines.max};
    action_button(ui, "playtests.clear", take_right(ui, buttons, ui.px(24)), Icon::close, "", Look::quiet);
    action_button(ui, "playtests.open", take_right(ui, buttons, ui.px(24)), Icon::add, "", Look::quiet);
    if (status.headline.empty()) return;

    const Box last{{lines.min.x, lines.max.y - ui.px(20)}, {buttons.max.x, lines.max.y - ui.px(2)}};
    touch(ui, "playtests.status", {lines.min, last.max});
    tip(ui, status.headline,
        status.detail + (status.detail.empty() ? "" : "\n") +
            "The same presses are played again. A person would react to an edit, so this shows whom it touches, and "
            "not how they would fare.");
    paint_text(ui.theme.small, last, status.headline, ink_of(status.mood));
    paint_text(ui.theme.small, {last.min - Vec2{0, line}, {lines.max.x, last.min.y}}, status.detail, colors::dim);
}

}  // namespace

void playtests_panel(Ui& ui, const Box& box) {
    // The lists of attempts need the most room, and a wide panel's levels need no more than this.
    constexpr double levels_share = 0.32;
    constexpr double widest_levels = 340;
    Box rest = box;
    rerun_lines(ui, rest);
    tested_levels(ui, take_column(ui, rest, std::min(rest.size().x * levels_share, ui.px(widest_levels))));
    shown_level_playtests(ui, rest);
}

}  // namespace apsis::ui
