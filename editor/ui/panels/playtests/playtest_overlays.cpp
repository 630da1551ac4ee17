#include "editor/ui/panels/playtests/playtest_overlays.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "editor/commands/playtest_words.h"
#include "editor/ui/widgets/widgets.h"
#include "editor/view/heat_map.h"

namespace apsis::ui {
namespace {

/// In px. The head and its words stand this far over the spot, and so clear the player and what it met there.
constexpr double pin_height = 44;

Box head_of_pin(const Ui& ui, const Box& view, const NotePin& pin) {
    return Box::around(view.min + ui.state.view().to_screen(pin.at) - ui.px(0, pin_height), ui.px(10));
}

const PlaytestListing::Note& pinned_note(const Ui& ui, const NotePin& pin, std::size_t place = 0) {
    return ui.state.playtests.listing->notes[pin.notes[place]];
}

void paint_pin(const Ui& ui, const Box& head, const NotePin& pin) {
    const Color color = pinned_note(ui, pin).of.color;
    const Vec2 centre = head.centre();
    paint_line({centre, centre + ui.px(0, pin_height)}, colors::sunken, ui.px(4));
    paint_line({centre, centre + ui.px(0, pin_height - 1)}, color, ui.px(2));
    paint_box(head.grown(ui.px(1)), colors::sunken, ui.px(6));
    paint_box(head, color, ui.px(5));
    if (pin.notes.size() == 1) return paint_icon(ui.theme.icons, centre, Icon::note, colors::sunken);
    const std::string count = pin.notes.size() > 99 ? "99+" : std::to_string(pin.notes.size());
    paint_text(ui.theme.caption, head.grown(ui.px(4)), count, colors::sunken, Align::centre);
}

/// The start of its first note, to the right of the head or else to its left, if nothing else lies there.
void paint_words_if_room(const Ui& ui, const Box& view, const Box& head, const NotePin& pin, std::vector<Box>& taken) {
    constexpr std::size_t most_characters = 32;
    const std::string words = printable_line(pinned_note(ui, pin).note().text, most_characters);
    if (words.empty()) return;
    const Vec2 size{std::round(text_width(ui.theme.small, words)) + ui.px(14), head.size().y};
    for (const double left : {head.max.x + ui.px(3), head.min.x - ui.px(3) - size.x}) {
        const Box box = box_at({left, head.min.y}, size);
        const bool is_covered = std::ranges::any_of(taken, [&](const Box& other) { return other.overlaps(box); });
        if (is_covered || !view.contains(box.min) || !view.contains(box.max)) continue;
        paint_box(box, colors::sunken.faded(0.9), ui.px(5));
        paint_text(ui.theme.small, box, words, colors::text, Align::centre);
        return taken.push_back(box);
    }
}

void show_pinned_notes(const Ui& ui, const NotePin& pin) {
    // As much as a small window has room for. The panel has the rest.
    constexpr std::size_t most_notes = 4;
    constexpr std::size_t most_characters = 600;
    const std::size_t shown = std::min(pin.notes.size(), most_notes);
    const double width = ui.px(340);
    ImGui::BeginTooltip();
    for (std::size_t i = 0; i < shown; ++i) {
        const PlaytestListing::Note& listed = pinned_note(ui, pin, i);
        paragraph(note_title(listed), listed.of.color, width);
        paragraph(printable_line(listed.note().text, most_characters / shown), colors::text, width);
    }
    if (shown < pin.notes.size())
        paragraph(fmt::format("The Playtests panel lists {} more.", pin.notes.size() - shown), colors::dim, width);
    ImGui::EndTooltip();
}

/// Lays the legend's entries out in rows.
class LegendRows {
public:
    LegendRows(Ui& ui, const Box& room) : ui_(ui), room_(room), at_(room.min) {}

    const Box& all() const { return all_; }

    /// Returns the box for its key, which is of that width; or nothing while it is switched off.
    std::optional<Box> add(std::string_view action_id, const std::string& label, double key_width) {
        const Action& action = find_action(action_id);
        const double label_width = std::round(text_width(ui_.theme.small, label));
        const Vec2 size{label_width + key_width + ui_.px(28), ui_.px(24)};
        if (at_.x + size.x > room_.max.x && at_.x > room_.min.x) at_ = {room_.min.x, at_.y + ui_.px(28)};
        const Box chip = box_at(at_, size);
        at_.x = chip.max.x + ui_.px(6);
        all_.add(chip);

        const Touch touched = touch(ui_, action.id, chip);
        tip(ui_, action);
        if (touched.clicked) ui_.later(performing(action));
        const bool is_on = action.checked(ui_.state);
        paint_box(chip, mix(colors::panel, colors::accent, touched.hovered ? 0.14 : 0), ui_.px(12));
        paint_text(ui_.theme.small, {chip.min + ui_.px(11, 0), chip.max}, label, is_on ? colors::text : colors::dim);
        const Box key{{chip.min.x + label_width + ui_.px(17), chip.min.y}, chip.max - ui_.px(11, 0)};
        if (is_on) return key;
        paint_icon(ui_.theme.icons, key.centre(), Icon::hidden, colors::faint);
        return std::nullopt;
    }

private:
    Ui& ui_;
    Box room_;
    Vec2 at_;
    Box all_;
};

void trails_entry(Ui& ui, LegendRows& rows, const PlaytestListing& listing) {
    const std::optional<Box> key = rows.add("playtests.trails", "Testers' trails", ui.px(18));
    if (!key || listing.attempts.empty()) return;
    const auto& attempts = listing.attempts;
    double y = key->centre().y - ui.px(5);
    for (const std::size_t index : {std::size_t{0}, attempts.size() / 2, attempts.size() - 1}) {
        paint_box({{key->min.x, y}, {key->max.x, y + ui.px(2)}}, attempts[index].color);
        y += ui.px(4);
    }
}

void heat_entry(Ui& ui, LegendRows& rows, const char* action, const char* label, playtest::Mishap mishap) {
    constexpr int steps = 8;
    const std::size_t hottest = ui.state.playtests.listing->mishaps.at(mishap).hottest;
    if (hottest == 0) return;
    const std::string range = hottest == 1 ? "1" : fmt::format("1–{}", hottest);
    const double step = ui.px(3);
    const double ramp_width = step * steps + ui.px(8);
    const std::optional<Box> key = rows.add(action, label, ramp_width + std::round(text_width(ui.theme.small, range)));
    if (!key) return;
    const HeatLook look = look_of_heat(mishap);
    for (int i = 0; i < steps; ++i) {
        const double heat = hottest == 1 ? 0 : i / (steps - 1.0);
        const Vec2 middle{key->min.x + step * (i + 1), key->centre().y};
        const Vec2 half{ui.px(3) * look.slant, -ui.px(5)};
        const Color color = mix(look.of_one, look.of_hottest, heat * heat);
        if (look.slant == 0) paint_box(Box::between(middle - half, middle + half + Vec2{step, 0}), color);
        if (look.slant != 0 && i % 2 == 1) paint_line({middle - half, middle + half}, color, step);
    }
    paint_text(ui.theme.small, {key->min + Vec2{ramp_width, 0}, key->max + ui.px(4, 0)}, range, colors::dim);
}

}  // namespace

void note_pins(const Ui& ui, const Box& view, const PlaytestMarks& marks, const std::vector<Box>& controls,
               bool hovers) {
    std::vector<Box> taken = controls;
    const NotePin* hovered = nullptr;
    for (const NotePin& pin : marks.pins) {
        const Box head = head_of_pin(ui, view, pin);
        paint_pin(ui, head, pin);
        if (pin.is_chosen) paint_frame(head.grown(ui.px(3)), colors::text, ui.px(7), ui.px(2));
        if (hovers && head.contains(mouse())) hovered = &pin;
        taken.push_back(head);
    }
    for (const NotePin& pin : marks.pins) paint_words_if_room(ui, view, head_of_pin(ui, view, pin), pin, taken);
    if (hovered && !ui.state.in_gesture()) show_pinned_notes(ui, *hovered);
}

Box playtest_legend(Ui& ui, const Box& room, const PlaytestMarks& marks) {
    const PlaytestListing& listing = *ui.state.playtests.listing;
    LegendRows rows(ui, room);
    trails_entry(ui, rows, listing);
    heat_entry(ui, rows, "playtests.deaths", "Deaths", playtest::Mishap::death);
    heat_entry(ui, rows, "playtests.give_ups", "Gave up", playtest::Mishap::give_up);
    heat_entry(ui, rows, "playtests.restarts", "Started again", playtest::Mishap::restart);
    if (!listing.notes.empty()) {
        const std::optional<Box> key = rows.add("playtests.notes", "Notes", ui.px(18));
        if (key) paint_icon(ui.theme.icons, key->centre(), Icon::note, listing.notes.front().of.color);
    }

    const std::size_t shown = marks.trails_so_far.value_or(listing.attempts.size());
    const std::size_t total = listing.tested->attempts.size();
    if (marks.trails_so_far) ui.is_animating = true;
    if (shown == total) return rows.all();
    const std::string text = marks.trails_so_far
                                 ? fmt::format("{} of {} trails so far", shown, listing.attempts.size())
                                 : fmt::format("Filtered to {} of {}", shown, counted(total, "attempt"));
    const Box line = box_at({room.min.x, rows.all().max.y + ui.px(4)},
                            {std::round(text_width(ui.theme.small, text)) + ui.px(22), ui.px(20)});
    paint_box(line, colors::panel.faded(0.85), ui.px(10));
    paint_text(ui.theme.small, line, text, colors::dim, Align::centre);
    return rows.all();
}

}  // namespace apsis::ui
