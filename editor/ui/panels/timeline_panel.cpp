#include "editor/ui/panels/timeline_panel.h"

#include <fmt/core.h>
#include "core/base/text.h"
#include "core/scene/palette.h"
#include "core/sim/tick.h"
#include "editor/commands/play_commands.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

std::string outcome_of(const Trail& trail, const Playback* playback) {
    const auto count = [&](EventType type) {
        return static_cast<std::size_t>(std::ranges::count(trail.marks, type, &Trail::Mark::type));
    };
    std::string text = count(EventType::won) > 0 ? fmt::format("wins in {:.2f} s", trail.last_tick() * tick_seconds)
                                                 : "does not reach the goal";
    if (count(EventType::died) > 0) text += ", with " + counted(count(EventType::died), "death");
    if (!playback) return count(EventType::won) > 0 ? "This run " + text : "Hold R to rewind, or drag here and resume.";
    if (const std::optional<int> parted = trail.parts_from(playback->first_trail))
        text += fmt::format(". It parts from its first trail at tick {}", *parted);
    return playback->title + " " +
           (playback->recording() || playback->awaits_ghost ? text : "cannot be replayed while the level has errors") +
           (playback->awaits_ghost ? "…" : ".");
}

void transport(Ui& ui, Box row, const Trail& trail) {
    const Playback* playback = ui.state.live_run() ? nullptr : ui.state.tab().playback();
    const auto next = [&](double width) {
        const Box button = box_at(row.min, ui.px(width, 28));
        row.min.x += ui.px(width + 4);
        return button;
    };
    action_button(ui, "timeline.start", next(30), Icon::first);
    action_button(ui, "timeline.back", next(30), Icon::previous);
    ImGui::PushID("timeline");
    action_button(
        ui, playback ? "timeline.watch" : "play.pause", next(40),
        (playback ? playback->running : ui.state.play() && !ui.state.play()->paused) ? Icon::pause : Icon::play);
    ImGui::PopID();
    action_button(ui, "timeline.forward", next(30), Icon::collapsed);
    action_button(ui, "timeline.end", next(30), Icon::last);
    if (playback && dropdown(ui, "timeline.speed", next(84), "×" + number_text(playback->speed))) {
        for (const double speed : {2.0, 1.0, 0.5, 0.25, 0.1}) {
            if (menu_row(ui, "timeline.speed." + number_text(speed),
                         {.text = "×" + number_text(speed), .selected = speed == playback->speed}, 80))
                ui.later([speed](EditorState& state) {
                    if (state.tab().playback()) state.tab().playback()->speed = speed;
                });
        }
        ImGui::EndPopup();
    }
    const auto offer = [&](const char* id, std::string_view label) {
        const double width = button_width(ui, Icon::none, label);
        if (row.size().x > width + ui.px(150)) action_button(ui, id, take_right(ui, row, width), Icon::none, label);
    };
    if (playback) action_button(ui, "timeline.clear", take_right(ui, row, ui.px(28)), Icon::close, "", Look::quiet);
    if (playback) offer("timeline.play_on", "Play on from here");
    offer("timeline.keep", "Save as the level's replay");
    offer("timeline.load", "Load…");
    const int tick = ui.state.present_tick();
    paint_text(ui.theme.body, {row.min + ui.px(8, 0), row.max},
               fmt::format("{:.2f} s · tick {} of {}", tick * tick_seconds, tick, std::max(trail.last_tick(), 0)),
               colors::text);
}

void draw_lanes(Ui& ui, const Box& box, const Trail& trail, const Replay& replay) {
    const Box track{box.min + ui.px(64, 4), box.max - ui.px(14, 4)};
    const double ticks = std::max(trail.last_tick(), 1);
    const auto x_of = [&](int tick) { return std::lerp(track.min.x, track.max.x, std::min(tick / ticks, 1.0)); };
    const double pitch = std::min(track.size().y / 4, ui.px(30));
    const auto lane = [&](int index, int from, int to) {
        return Box{{x_of(from), track.min.y + pitch * (index + 0.25)},
                   {std::max(x_of(to), x_of(from) + 1), track.min.y + pitch * (index + 0.75)}};
    };
    paint_box(box, colors::sunken, ui.px(6));
    if (touch(ui, "timeline.track", box).hovered)
        ui.hint = "Drag to scrub · Green marks a jump, white a landing, red a death";
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid())
        ui.later([tick = static_cast<int>(std::round(clamp01((mouse().x - track.min.x) / track.size().x) * ticks))](
                     EditorState& state) { seek_to(state, tick); });
    int index = 0;
    for (const char* name : {"Events", "Left", "Right", "Jump"}) {
        const Box whole = lane(index, 0, trail.last_tick());
        ++index;
        paint_box(whole, colors::panel, ui.px(2));
        paint_text(ui.theme.tiny, {{box.min.x + ui.px(10), whole.min.y}, {track.min.x, whole.max.y}}, name,
                   colors::dim);
    }
    int begins = 0;
    for (const HeldInput& held : replay.inputs) {
        const int from = begins;
        begins += held.ticks;
        if (from >= ticks) break;
        if (held.input.move != 0) paint_box(lane(held.input.move < 0 ? 1 : 2, from, begins), colors::accent.faded(0.6));
        if (held.input.jump) paint_box(lane(3, from, begins), colors::good.faded(0.6));
    }
    for (const Trail::Mark& mark : trail.marks) {
        const Vec2 at{x_of(mark.tick), lane(0, 0, 0).centre().y};
        if (mark.type == EventType::jumped) paint_disc(at, ui.px(4), colors::good);
        if (mark.type == EventType::landed) paint_disc(at, ui.px(2.5), colors::text);
        if (mark.type == EventType::died || mark.type == EventType::won)
            paint_diamond(at, ui.px(7), mark.type == EventType::won ? palette::gold : colors::bad);
    }
    const double x = x_of(ui.state.present_tick());
    paint_box({{x - ui.px(1), box.min.y + ui.px(3)}, {x + ui.px(1), box.max.y - ui.px(3)}}, colors::caution);
}

}  // namespace

void timeline_panel(Ui& ui, const Box& box) {
    const Trail* trail = ui.state.present_trail();
    if (!trail) {
        paint_text(ui.theme.body, {box.min, box.max - ui.px(0, 56)},
                   "Play the level, and the run is kept here. Its trail then follows every edit.", colors::dim,
                   Align::centre);
        const Box row = box_at(box.centre() - ui.px(190, 0), ui.px(380, 30));
        action_button(ui, "timeline.load_own", part_of(ui, row, 0, 2), Icon::play, "The level's replay");
        return action_button(ui, "timeline.load", part_of(ui, row, 1, 2), Icon::folder, "Load a replay…");
    }
    const Playback* playback = ui.state.live_run() ? nullptr : ui.state.tab().playback();
    transport(ui, {box.min, {box.max.x, box.min.y + ui.px(28)}}, *trail);
    const double end = std::min(box.max.y - ui.px(26), box.min.y + ui.px(166));
    draw_lanes(ui, {box.min + ui.px(0, 36), {box.max.x, end}}, *trail,
               playback ? *playback->replay : ui.state.live_run()->recording());
    paint_text(ui.theme.body, {{box.min.x, end + ui.px(4)}, {box.max.x, end + ui.px(26)}}, outcome_of(*trail, playback),
               colors::dim);
}

}  // namespace apsis::ui
