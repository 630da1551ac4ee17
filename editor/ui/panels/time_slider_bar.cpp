#include "editor/ui/panels/time_slider_bar.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/scene/palette.h"
#include "core/sim/tick.h"
#include "editor/commands/notices.h"
#include "editor/commands/time_commands.h"
#include "editor/ui/panels/pin_strip.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

/// The movers' own colour.
constexpr Color posed_color = palette::violet;

std::string seconds_of_ticks(int ticks) {
    return number_text(ticks * tick_seconds, 2);
}

void draw_second_marks(const Ui& ui, const TimeTrack& track) {
    constexpr std::array<int, 6> seconds_apart{1, 5, 10, 60, 300, 600};
    const auto has_room = [&](int seconds) {
        return track.x_of(seconds * ticks_per_second) - track.x_of(0) >= ui.px(12);
    };
    const auto* const apart = std::ranges::find_if(seconds_apart, has_room);
    if (apart == seconds_apart.end()) return;
    const int step = *apart * ticks_per_second;
    for (int tick = step; tick < track.span; tick += step) {
        const Vec2 at{std::round(track.x_of(tick)), track.box.centre().y};
        paint_box({at - ui.px(0, 5), at + ui.px(1, 5)}, colors::faint);
    }
}

void draw_time_track(Ui& ui, const Box& box, const Box& strip_row) {
    const Tab& tab = ui.state.tab();
    const TimeTrack track{{box.min + ui.px(8, 0), box.max - ui.px(8, 0)}, tab.time_span()};
    const Touch touched = touch(ui, "time.track", box);
    if (touched.hovered) ui.hint = "Drag to see the level at any moment · It can be edited as it is seen";
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid())
        ui.later([tick = track.tick_at(mouse().x)](EditorState& state) { pose_at(state.tab(), tick); });

    const Vec2 start{track.box.min.x, box.centre().y};
    const Vec2 now{track.x_of(tab.document.moment()), start.y};
    draw_second_marks(ui, track);
    paint_box({start - ui.px(0, 2), {track.box.max.x, start.y + ui.px(2)}}, colors::hovered, ui.px(2));
    paint_box({start - ui.px(0, 2), now + ui.px(0, 2)}, posed_color, ui.px(2));
    paint_disc(now, ui.px(touched.hovered ? 8 : 7), tab.document.moment() > 0 ? posed_color : colors::text);
    if (strip_row.size().y > 0) pin_strip(ui, strip_row, track);
}

void time_entry(Ui& ui, const std::string& name, const Box& box, int ticks, Result<> (*take)(Tab&, std::string_view)) {
    const auto commit = [take](EditorState& state, const std::string& text) {
        warn_if_failed(state.notice, take(state.tab(), text));
    };
    text_entry(ui, name, box, {.text = seconds_of_ticks(ticks), .unit = "s", .commit = commit});
}

void draw_time_entries(Ui& ui, Box& row) {
    const Tab& tab = ui.state.tab();
    // In the interface's px. In a narrow view the span makes way for the track.
    constexpr double least_row_with_span = 260;
    const bool shows_span = row.size().x >= ui.px(least_row_with_span);
    const Box span = shows_span ? take_right(ui, row, ui.px(60)) : Box{};
    if (shows_span) paint_text(ui.theme.small, take_right(ui, row, ui.px(14)), "of", colors::dim, Align::centre);
    time_entry(ui, "time.moment", take_right(ui, row, ui.px(66)), tab.document.moment(), type_moment);
    tip(ui, "Time", "The moment at which the level is shown, in seconds from its start.");
    if (!shows_span) return;
    time_entry(ui, "time.span", span, tab.time_span(), type_span);
    tip(ui, "Span", "How far the slider goes. Empty it to go back to the level's slowest cycle.");
}

void draw_posed_sign(const Ui& ui, const Box& view, const Box& bar) {
    const std::string text = fmt::format("Posed at {:.2f} s", ui.state.document().moment() * tick_seconds);
    const Box pill = box_at(bar.min - ui.px(0, 28), ui.px(128, 22));
    paint_box(pill, posed_color, ui.px(11));
    paint_text(ui.theme.small, pill, text, colors::sunken, Align::centre);
    paint_frame(view, posed_color.faded(0.8), 0, 2 * ui.scale);
}

}  // namespace

Box time_slider_bar(Ui& ui, const Box& view, const Box& room) {
    const Tab& tab = ui.state.tab();
    const double strip_height = pin_strip_height(ui);
    const Box bar{{room.min.x + ui.px(12), room.max.y - ui.px(46) - strip_height}, room.max - ui.px(10, 10)};
    paint_box(bar, colors::panel, ui.px(8));
    if (tab.document.moment() > 0) draw_posed_sign(ui, view, bar);

    Box row = bar.grown(-ui.px(5));
    const Box strip_row{{row.min.x, row.max.y - strip_height}, row.max};
    row.max.y = strip_row.min.y;
    const auto next_button = [&] {
        const Box button = box_at(row.min, {ui.px(28), row.size().y});
        row.min.x = button.max.x + ui.px(2);
        return button;
    };
    action_button(ui, "time.rest", next_button(), Icon::first, "", Look::quiet);
    action_button(ui, "time.run", next_button(), tab.time_slider.running ? Icon::pause : Icon::play, "", Look::quiet);
    const bool wires_are_on = tab.document.wires() == Forecast::Wires::all_on;
    if (is_available(ui.state, find_action("time.wires_on")))
        action_button(ui, "time.wires_on", take_right(ui, row, ui.px(28)), Icon::wire, "",
                      wires_are_on ? Look::on : Look::quiet);
    draw_time_entries(ui, row);
    if (row.size().x > ui.px(24)) draw_time_track(ui, row, strip_row);
    return bar;
}

}  // namespace apsis::ui
