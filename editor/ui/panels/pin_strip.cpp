#include "editor/ui/panels/pin_strip.h"

#include <fmt/core.h>

#include "core/sim/tick.h"
#include "editor/commands/time_commands.h"
#include "editor/tools/pin_timing.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

using Stretch = PinTiming::Stretch;

Color color_of_stretch(const Stretch& stretch) {
    if (!stretch.arrival) return colors::raised;
    if (stretch.is_window()) return colors::good;
    return stretch.arrival == Arrival::elsewhere ? colors::faint : colors::bad.faded(0.55);
}

std::string stretch_in_words(const Stretch& stretch) {
    constexpr std::array outcomes{"lands on its target", "lands somewhere else", "dies or does not come down"};
    const char* outcome =
        stretch.arrival ? outcomes[static_cast<std::size_t>(*stretch.arrival)] : "has nowhere to start";
    return fmt::format("From {:.2f} s, for {:.2f} s, the pinned jump {}", stretch.first * tick_seconds,
                       stretch.ticks * tick_seconds, outcome);
}

std::string window_caption(const PinTiming& timing, const Stretch* window) {
    if (!window) return timing.is_rough ? "Looking…" : "Never on target";
    if (timing.stretches.size() == 1) return "Always on target";
    return fmt::format("{}{:.2f} s window", timing.is_rough ? "~" : "", window->ticks * tick_seconds);
}

/// A window is never drawn too thin to see.
Box box_of_stretch(const Ui& ui, const TimeTrack& lane, const Stretch& stretch) {
    const double left = std::round(lane.x_of(stretch.first));
    const double least_width = stretch.is_window() ? ui.px(2) : 0;
    const double right = std::max(std::round(lane.x_of(stretch.last() + 1)), left + least_width);
    return {{left, lane.box.min.y}, {right, lane.box.max.y}};
}

/// The tick at the pointer, or the nearest in a window that is only just missed.
int tick_pointed_at(const Ui& ui, const TimeTrack& lane, const PinTiming& timing) {
    const int tick = lane.tick_at(mouse().x);
    const Stretch* window = timing.window_from(lane.tick_at(mouse().x - ui.px(4)));
    if (!window || timing.at(tick).is_window()) return tick;
    const int nearest = std::clamp(tick, window->first, window->last());
    return std::abs(lane.x_of(nearest) - mouse().x) <= ui.px(4) ? nearest : tick;
}

void draw_stretches(const Ui& ui, const TimeTrack& lane, const PinFinding& finding) {
    const double opacity = finding.is_stale ? 0.6 : 1;
    for (const bool windows : {false, true}) {
        for (const Stretch& stretch : finding.timing->stretches) {
            if (stretch.is_window() == windows && stretch.first <= lane.span)
                paint_box(box_of_stretch(ui, lane, stretch), color_of_stretch(stretch).faded(opacity));
        }
    }
}

}  // namespace

double pin_strip_height(const Ui& ui) {
    return ui.state.tab().pins.empty() ? 0 : ui.px(20);
}

void pin_strip(Ui& ui, const Box& row, const TimeTrack& track) {
    const double middle = row.centre().y;
    const TimeTrack lane{{{track.box.min.x, middle - ui.px(5)}, {track.box.max.x, middle + ui.px(5)}}, track.span};
    const Box title{row.min + ui.px(6, 0), {lane.box.min.x, row.max.y}};
    paint_text(ui.theme.small, title, "Pinned", colors::dim);
    paint_box(lane.box, colors::sunken);
    const PinFinding& finding = ui.state.findings.pin;
    if (!finding.timing) return;

    const PinTiming& timing = *finding.timing;
    const int moment = ui.state.document().moment();
    draw_stretches(ui, lane, finding);
    const Touch touched = touch(ui, "time.strip", lane.box.grown(ui.px(4)));
    const bool is_pressed = ImGui::IsItemActive();
    int told_of = moment;
    if ((touched.hovered || is_pressed) && ImGui::IsMousePosValid()) {
        told_of = tick_pointed_at(ui, lane, timing);
        ui.hint = stretch_in_words(timing.at(told_of)) + " · Click to go there · Drag the pin's ring to aim it";
        if (is_pressed) ui.later([told_of](EditorState& state) { pose_at(state.tab(), told_of); });
    }

    const Stretch* window = timing.window_from(told_of);
    const bool is_one_of_several = std::ranges::count_if(timing.stretches, &Stretch::is_window) > 1;
    if (window && is_one_of_several)
        paint_frame(box_of_stretch(ui, lane, *window).grown(ui.px(2)), colors::good, ui.px(2));
    const Box caption{{lane.box.max.x + ui.px(14), row.min.y}, row.max};
    paint_text(ui.theme.small, caption, window_caption(timing, window), window ? colors::good : colors::caution);
    const Vec2 now{std::round(lane.x_of(moment)), middle};
    paint_box({now - ui.px(1, 8), now + ui.px(1, 8)}, colors::text);
}

}  // namespace apsis::ui
