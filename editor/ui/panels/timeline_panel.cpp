#include "editor/ui/panels/timeline_panel.h"

#include <fmt/core.h>
#include "core/base/text.h"
#include "core/play/trail_look.h"
#include "core/playtest/summary.h"
#include "core/sim/tick.h"
#include "editor/commands/play_commands.h"
#include "editor/commands/playtest_words.h"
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
    if (const playtest::Rerun* change = playback->change())
        return "Not as it was played: " + playback->title + " " + playtest::change_text(*playback->attempt, *change) +
               ".";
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

/// One control's row.
struct InputLane {
    const char* name;
    bool (*is_pressed)(const Input&);
    Color color;
    bool always_shows = true;  ///< Otherwise only in a run that uses it.
};

std::vector<InputLane> lanes_of(const Replay& replay) {
    const Color dash_color = color_of_mark(EventType::dashed);
    std::vector<InputLane> lanes{{"Left", [](const Input& input) { return input.move < 0; }, colors::accent},
                                 {"Right", [](const Input& input) { return input.move > 0; }, colors::accent},
                                 {"Up", [](const Input& input) { return input.climb > 0; }, colors::accent, false},
                                 {"Down", [](const Input& input) { return input.climb < 0; }, colors::accent, false},
                                 {"Jump", [](const Input& input) { return input.jump; }, colors::good},
                                 {"Dash", [](const Input& input) { return input.dash; }, dash_color, false}};
    std::erase_if(lanes, [&](const InputLane& lane) {
        return !lane.always_shows && std::ranges::none_of(replay.inputs, lane.is_pressed, &HeldInput::input);
    });
    return lanes;
}

/// Where each tick of each row lies. The first row is the events'.
struct LaneGrid {
    Box track;
    double ticks = 1;
    double pitch = 0;

    double x_of(int tick) const { return std::lerp(track.min.x, track.max.x, std::min(tick / ticks, 1.0)); }
    int tick_at(double x) const {
        return static_cast<int>(std::round(clamp01((x - track.min.x) / track.size().x) * ticks));
    }
    Box bar(int row, int from, int to) const {
        return {{x_of(from), track.min.y + pitch * (row + 0.25)},
                {std::max(x_of(to), x_of(from) + 1), track.min.y + pitch * (row + 0.75)}};
    }
};

std::string marks_hint(const Trail& trail) {
    const auto has = [&](EventType type) { return std::ranges::count(trail.marks, type, &Trail::Mark::type) > 0; };
    std::string hint = "Drag to scrub · Green marks a jump, white a landing, red a death";
    if (has(EventType::wall_jumped)) hint += ", blue a wall jump";
    if (has(EventType::dashed)) hint += ", violet a dash";
    if (has(EventType::crumbled)) hint += ", amber a ledge that crumbles";
    return hint;
}

void draw_empty_lane(const Ui& ui, const LaneGrid& grid, int row, const char* name) {
    const Box whole = grid.bar(row, 0, static_cast<int>(grid.ticks));
    const Box beside = whole.grown(grid.pitch / 2);
    paint_box(whole, colors::panel, ui.px(2));
    paint_text(ui.theme.tiny, {{whole.min.x - ui.px(54), beside.min.y}, {whole.min.x, beside.max.y}}, name,
               colors::dim);
}

void draw_presses(const LaneGrid& grid, int row, const InputLane& lane, const Replay& replay) {
    int from = 0;
    for (const HeldInput& held : replay.inputs) {
        if (from >= grid.ticks) break;
        if (lane.is_pressed(held.input)) paint_box(grid.bar(row, from, from + held.ticks), lane.color.faded(0.6));
        from += held.ticks;
    }
}

void draw_marks(const Ui& ui, const LaneGrid& grid, const Trail& trail) {
    for (const Trail::Mark& mark : trail.marks) {
        const Vec2 at{grid.x_of(mark.tick), grid.bar(0, 0, 0).centre().y};
        const Color color = color_of_mark(mark.type);
        switch (mark.type) {
            case EventType::teleported: break;
            case EventType::landed: paint_disc(at, ui.px(2.5), color); break;
            case EventType::crumbled: paint_diamond(at, ui.px(4.5), color); break;
            case EventType::died:
            case EventType::won: paint_diamond(at, ui.px(7), color); break;
            default: paint_disc(at, ui.px(4), color);
        }
    }
}

std::string command_in_words(const TimedCommand& timed) {
    const GameCommand& command = timed.command;
    const std::string& subject = command.id.empty() ? command.name : command.id;
    return fmt::format("Tick {}: the game calls {} for {}", timed.tick,
                       deed_names[static_cast<std::size_t>(command.deed)],
                       subject.empty() ? "the player" : in_quotes(subject));
}

/// Steering is left out, since a creature may change its mind in every tick.
bool is_worth_a_mark(const TimedCommand& timed) {
    return timed.command.deed != Deed::steer;
}

/// A mark for each of a game's commands. The hint names the last one at the cursor.
void draw_commands(Ui& ui, const LaneGrid& grid, int row, const Replay& replay) {
    draw_empty_lane(ui, grid, row, "Game");
    const bool is_hovered =
        ImGui::IsItemHovered() && grid.bar(row, 0, replay.ticks()).grown(ui.px(3)).contains(mouse());
    if (is_hovered) ui.hint = "The game's own commands. They keep their ticks, whatever is edited";
    double last_x = -Box::endless;
    for (const TimedCommand& timed : replay.commands) {
        if (!is_worth_a_mark(timed)) continue;
        const Vec2 at{grid.x_of(timed.tick), grid.bar(row, 0, 0).centre().y};
        if (is_hovered && std::abs(mouse().x - at.x) < ui.px(5)) ui.hint = command_in_words(timed);
        if (at.x - last_x < 1) continue;
        paint_diamond(at, ui.px(4.5), colors::accent);
        last_x = at.x;
    }
}

/// What really happened to a tester: its deaths and notes. From where the run parts from that, all lanes are shaded.
void draw_tester_lane(Ui& ui, const LaneGrid& grid, int row, const Playback& playback) {
    draw_empty_lane(ui, grid, row, "Tester");
    const Box lane = grid.bar(row, 0, static_cast<int>(grid.ticks));
    const bool is_hovered = ImGui::IsItemHovered() && lane.grown(ui.px(5)).contains(mouse());
    if (is_hovered) ui.hint = "The tester's own deaths and notes, as the attempt really went";
    if (const playtest::Rerun* change = playback.change())
        paint_box({{grid.x_of(change->parting.tick), grid.track.min.y}, grid.track.max}, colors::caution.faded(0.13));
    for (const playtest::Spot& death : playback.attempt->track.deaths)
        paint_diamond({grid.x_of(death.tick), lane.centre().y}, ui.px(7), color_of_mark(EventType::died));
    for (const playtest::Note& note : playback.attempt->notes) {
        const Vec2 at{grid.x_of(note.spot.tick), lane.centre().y};
        paint_icon(ui.theme.icons, at, Icon::note, playback.tester_color);
        constexpr std::size_t most_in_hint = 200;
        if (is_hovered && std::abs(mouse().x - at.x) < ui.px(9)) ui.hint = printable_line(note.text, most_in_hint);
    }
}

void draw_lanes(Ui& ui, const Box& box, const Trail& trail, const Playback* playback) {
    const Replay& replay = playback ? *playback->replay : ui.state.live_run()->recording();
    const bool has_tester = playback && playback->attempt;
    const std::vector<InputLane> lanes = lanes_of(replay);
    const Box track{box.min + ui.px(64, 4), box.max - ui.px(14, 4)};
    const bool has_commands = std::ranges::any_of(replay.commands, is_worth_a_mark);
    const double rows = static_cast<double>(lanes.size()) + (has_commands ? 2 : 1) + (has_tester ? 1 : 0);
    const LaneGrid grid{track, std::max<double>(trail.last_tick(), 1), std::min(track.size().y / rows, ui.px(30))};
    paint_box(box, colors::sunken, ui.px(6));
    if (touch(ui, "timeline.track", box).hovered) ui.hint = marks_hint(trail);
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid())
        ui.later([tick = grid.tick_at(mouse().x)](EditorState& state) { seek_to(state, tick); });

    draw_empty_lane(ui, grid, 0, "Events");
    int row = 1;
    for (const InputLane& lane : lanes) {
        draw_empty_lane(ui, grid, row, lane.name);
        draw_presses(grid, row, lane, replay);
        ++row;
    }
    if (has_commands) draw_commands(ui, grid, row, replay);
    if (has_tester) draw_tester_lane(ui, grid, has_commands ? row + 1 : row, *playback);
    draw_marks(ui, grid, trail);
    const double x = grid.x_of(ui.state.present_tick());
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
    draw_lanes(ui, {box.min + ui.px(0, 36), {box.max.x, end}}, *trail, playback);
    paint_text(ui.theme.body, {{box.min.x, end + ui.px(4)}, {box.max.x, end + ui.px(26)}}, outcome_of(*trail, playback),
               playback && playback->change() ? colors::caution : colors::dim);
}

}  // namespace apsis::ui
