#include "editor/ui/panels/playtests/playtest_lists.h"

#include <algorithm>

#include "core/base/text.h"
#include "editor/commands/playtest_commands.h"
#include "editor/commands/playtest_words.h"
#include "editor/ui/widgets/columns.h"
#include "editor/ui/widgets/widgets.h"
#include "editor/view/heat_map.h"

namespace apsis::ui {
namespace {

using playtest::Attempt;

/// In the interface's px, as `row_button` has it.
constexpr double watch_button_width = 26;

Command watching(const std::shared_ptr<const Attempt>& attempt, int tick) {
    return [attempt, tick](EditorState& state) { watch_attempt(state, attempt, tick); };
}

void watch_button(Ui& ui, const std::string& row_name, std::string_view help, Command command) {
    if (row_button(ui, row_name + ".watch", 0, Icon::play, colors::dim)) ui.later(std::move(command));
    tip(ui, "Watch it", help);
}

/// The start, where it parts from its trail, and each note and death.
void moments_menu(Ui& ui, const PlaytestListing::Attempt& listed) {
    struct Choice {
        int tick = 0;
        Icon icon = Icon::none;
        std::string_view text;
    };
    const std::shared_ptr<const Attempt>& attempt = listed.returned->attempt;
    std::vector<Choice> choices{{0, Icon::first, "The start"}};
    if (listed.rerun) choices.push_back({listed.rerun->parting.tick, Icon::warning, "Where it parts from its trail"});
    for (const playtest::Note& note : attempt->notes) choices.push_back({note.spot.tick, Icon::note, note.text});
    for (const playtest::Spot& death : attempt->track.deaths) choices.push_back({death.tick, Icon::close, "A death"});
    if (attempt->ticks() > 0) choices.push_back({attempt->ticks(), Icon::last, ending_text(attempt->ending)});
    std::ranges::stable_sort(choices, {}, &Choice::tick);
    clipped_rows(ui, choices.size(), [&](std::size_t i) {
        const Choice& choice = choices[i];
        const Row row{choice.icon, colors::dim, printable_line(choice.text, longest_listed_text),
                      playtest::time_text(choice.tick)};
        if (menu_row(ui, "playtests.moment." + std::to_string(i), row)) ui.later(watching(attempt, choice.tick));
    });
}

void moments_button(Ui& ui, const std::string& row_name, const PlaytestListing::Attempt& listed) {
    constexpr double tallest_menu = 320;
    if (row_button(ui, row_name + ".moments", 1, Icon::expanded, colors::dim)) ImGui::OpenPopup(row_name.c_str());
    tip(ui, "Watch it from…", "Lists its notes and deaths, to play it from just before one.");
    if (!ImGui::IsPopupOpen(row_name.c_str())) return;
    ImGui::SetNextWindowSizeConstraints({0, 0}, im(ui.px(4 * tallest_menu, tallest_menu)));
    if (!ImGui::BeginPopup(row_name.c_str())) return;
    moments_menu(ui, listed);
    ImGui::EndPopup();
}

Color ink_of_change(playtest::Change change) {
    if (change == playtest::Change::no_longer_wins) return colors::bad;
    return change == playtest::Change::now_wins ? colors::good : colors::caution;
}

void attempt_cells(const Ui& ui, Box row, const PlaytestListing::Attempt& listed) {
    // In the interface's px. A wide list has room to say how a run has changed, and a narrow one only that it has.
    constexpr double least_for_sentence = 720;
    constexpr double width_before_sentence = 400;
    const Playtests& playtests = ui.state.playtests;
    const Attempt& attempt = *listed.returned->attempt;
    const bool has_sentence = row.size().x >= ui.px(least_for_sentence);
    const bool any_has_changed = playtests.reruns && playtests.reruns->changed > 0;
    const double short_width = any_has_changed ? ui.px(94) : 0;
    const Box change = take_right(ui, row, has_sentence ? row.size().x - ui.px(width_before_sentence) : short_width);
    const Box deaths = take_right(ui, row, ui.px(60));
    const Box time = take_right(ui, row, ui.px(46));
    const Box ending = take_right(ui, row, ui.px(78));

    // The number stays whole, however long the name.
    const std::string number = "  #" + std::to_string(listed.returned->number);
    const double number_width = text_width(ui.theme.small, number);
    const double name_width = std::min(text_width(ui.theme.body, listed.returned->tester), row.size().x - number_width);
    paint_text(ui.theme.body, {row.min, {row.min.x + name_width, row.max.y}}, listed.returned->tester, colors::text);
    paint_text(ui.theme.small, {row.min + Vec2{name_width, 0}, row.max}, number, colors::dim);

    const bool is_won = attempt.ending == playtest::Ending::won;
    paint_text(ui.theme.small, ending, ending_text(attempt.ending), is_won ? colors::good : colors::text);
    paint_text(ui.theme.small, {time.min, time.max - ui.px(6, 0)}, playtest::time_text(attempt.ticks()), colors::text,
               Align::right);
    if (!attempt.track.deaths.empty())
        paint_text(ui.theme.small, deaths, counted(attempt.track.deaths.size(), "death"), colors::dim);
    if (!listed.rerun) return;
    paint_text(ui.theme.small, change,
               has_sentence ? playtest::change_text(attempt, *listed.rerun)
                            : std::string(short_change_text(listed.rerun->change)),
               playtests.share_run_again ? colors::faint : ink_of_change(listed.rerun->change));
}

void attempt_row(Ui& ui, std::size_t index, const PlaytestListing::Attempt& listed) {
    const std::shared_ptr<const Attempt>& attempt = listed.returned->attempt;
    const std::string name = "playtests.attempt." + std::to_string(index);
    const Box box = box_at(cursor(), {room_across(), ui.px(row_height)});
    const Row blank{.selected = attempt == ui.state.playtests.chosen, .margin = 2 * watch_button_width};
    const Touch touched = list_row(ui, name, blank);
    if (touched.clicked) ui.later([attempt](EditorState& state) { choose_attempt(state, attempt); });
    if (touched.hovered) ui.hint = "Click to draw its trail on top, or again to choose none";
    if (touched.hovered && listed.rerun) {
        tip(ui, playtest::attempt_title(*listed.returned),
            "Run again, it " + playtest::change_text(*attempt, *listed.rerun) + ".");
    }
    paint_tester_dot(ui, box.min, listed.color);
    attempt_cells(ui, {box.min + ui.px(8 + tester_dot_room, 0), box.max - ui.px(blank.margin, 0)}, listed);
    moments_button(ui, name, listed);
    watch_button(ui, name, "Plays the attempt in the Timeline.", watching(attempt, 0));
}

void tester_note_row(Ui& ui, std::size_t index, const PlaytestListing::Note& listed, bool names_tester) {
    const std::shared_ptr<const Attempt>& attempt = listed.of.returned->attempt;
    const std::string name = "playtests.note." + std::to_string(index);
    const Vec2 corner = cursor();
    const Row row{.text = printable_line(listed.note().text, longest_listed_text),
                  .aside = names_tester ? listed.of.returned->tester : "",
                  .selected = listed.is_chosen(ui.state.playtests),
                  .indent = tester_dot_room,
                  .margin = watch_button_width};
    if (list_row(ui, name, row).clicked)
        ui.later([attempt, note = listed.index](EditorState& state) { show_note(state, attempt, note); });
    paint_tester_dot(ui, corner, listed.of.color);
    watch_button(ui, name, "Plays its attempt in the Timeline, from just before it.",
                 watching(attempt, listed.note().spot.tick));
}

void hot_spot_row(Ui& ui, std::size_t index, const PlaytestListing::HotSpot& hot) {
    const std::string name = "playtests.hot_spot." + std::to_string(index);
    const Vec2 corner = cursor();
    const Row row{.text = mishaps_text(hot.mishap, hot.spot.count),
                  .aside = "near " + playtest::spot_text(hot.spot.middle),
                  .selected = ui.state.playtests.chosen_hot_spot == index,
                  .indent = tester_dot_room,
                  .margin = watch_button_width};
    if (list_row(ui, name, row).clicked) ui.later([index](EditorState& state) { show_hot_spot(state, index); });
    paint_diamond(corner + ui.px(13, row_height / 2), ui.px(6), look_of_heat(hot.mishap).of_one);
    watch_button(ui, name, "Plays one of these attempts in the Timeline, from just before it comes here.",
                 [index](EditorState& state) { watch_hot_spot(state, index); });
}

void playtest_rows(const Ui& ui, const char* id, const Box& box, std::size_t count, std::string_view if_none,
                   const std::function<void(std::size_t)>& draw) {
    if (count == 0) return paint_text(ui.theme.body, box, if_none, colors::dim, Align::centre);
    scrolling_column(id, box, [&] { clipped_rows(ui, count, draw); });
}

/// The one that is chosen is shown whole, beside the list.
void notes_page(Ui& ui, Box box, const PlaytestListing& listing) {
    const auto chosen = std::ranges::find_if(
        listing.notes, [&](const PlaytestListing::Note& each) { return each.is_chosen(ui.state.playtests); });
    const bool has_chosen = chosen != listing.notes.end();
    playtest_rows(ui, "notes", has_chosen ? take_column(ui, box, box.size().x / 2) : box, listing.notes.size(),
                  "There are no notes.", [&](std::size_t i) { tester_note_row(ui, i, listing.notes[i], !has_chosen); });
    if (!has_chosen) return;
    scrolling_column("chosen note", box, [&] {
        note(ui, note_title(*chosen), chosen->of.color);
        paragraph(printable_words(chosen->note().text), colors::text, room_across());
    });
}

}  // namespace

void paint_tester_dot(const Ui& ui, Vec2 row_corner, Color color) {
    paint_disc(row_corner + ui.px(13, row_height / 2), ui.px(5), color);
}

void playtest_list(Ui& ui, const Box& box, const PlaytestListing& listing) {
    if (listing.attempts.empty())
        return paint_text(ui.theme.body, box, "The filter leaves no attempt.", colors::dim, Align::centre);
    switch (ui.state.playtests.page) {
        case Playtests::Page::attempts:
            return playtest_rows(ui, "attempts", box, listing.attempts.size(), "",
                                 [&](std::size_t i) { attempt_row(ui, i, listing.attempts[i]); });
        case Playtests::Page::notes: return notes_page(ui, box, listing);
        case Playtests::Page::hot_spots:
            return playtest_rows(ui, "hot spots", box, listing.hot_spots.size(),
                                 "Nobody died, gave up or started again.",
                                 [&](std::size_t i) { hot_spot_row(ui, i, listing.hot_spots[i]); });
    }
}

}  // namespace apsis::ui
