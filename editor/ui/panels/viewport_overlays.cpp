#include "editor/ui/panels/viewport_overlays.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/scene/play_overlays.h"
#include "core/sim/tick.h"
#include "editor/actions/action_table.h"
#include "editor/commands/play_commands.h"
#include "editor/ui/panels/minimap.h"
#include "editor/ui/panels/playtests/playtest_overlays.h"
#include "editor/ui/panels/time_slider_bar.h"
#include "editor/ui/widgets/widgets.h"
#include "editor/view/taken_text.h"

namespace apsis::ui {
namespace {

Box switches(Ui& ui, const Box& box) {
    const std::string snap = "Snap " + number_text(ui.state.preferences.grid);
    std::vector<std::pair<const char*, std::string>> chips{{"view.gravity", "Gravity"}, {"view.wires", "Wires"}};
    if (ui.state.play()) {
        chips.insert(chips.end(), {{"play.camera_turns", "Camera turns"}, {"play.debug", "Debug"}});
        const Play& run = *ui.state.play();
        if (has_tuned_camera(run.compiled(), run.state())) chips.emplace_back("play.camera_guides", "Camera guides");
    } else {
        chips.insert(chips.end(), {{"view.height_lines", "Height lines"},
                                   {"view.arcs", "Arcs"},
                                   {"view.trail", "Trail"},
                                   {"solver.reach", "Reach"},
                                   {"view.grid", "Grid"},
                                   {"view.snap", snap},
                                   {"view.snap_points", "Points"},
                                   {"view.snap_surfaces", "Surfaces"}});
    }
    Box all;
    Vec2 at = box.min + ui.px(12, 10);
    for (const auto& [id, label] : chips) {
        const Action& action = find_action(id);
        if (action.id == "view.snap") at.x += ui.px(12);
        const Vec2 size{std::round(text_width(ui.theme.small, label)) + ui.px(26), ui.px(24)};
        if (at.x + size.x > box.max.x - ui.px(8)) at = {box.min.x + ui.px(12), at.y + ui.px(28)};
        const Box chip = box_at(at, size);
        const Touch touched = touch(ui, action.id, chip);
        tip(ui, action);
        const bool on = action.checked(ui.state);
        paint_box(chip, mix(on ? colors::chosen : colors::panel, colors::accent, touched.hovered ? 0.14 : 0),
                  ui.px(12));
        paint_text(ui.theme.small, chip, label, on ? colors::text : colors::dim, Align::centre);
        if (touched.clicked) ui.later(performing(action));
        at.x = chip.max.x + ui.px(6);
        all.add(chip);
    }
    return all;
}

Box workshop_bar(Ui& ui, const Box& box) {
    const auto blocks =
        std::ranges::count(ui.state.document().level().entities().of(kinds_of<Ground>), ui.state.toolbox.options.sprite,
                           [](const Entity* e) -> const std::string& { return e->as<Ground>()->sprite; });
    const Box done = box_at(box.min + ui.px(12, 10), ui.px(160, 28));
    action_button(ui, "workshop.close", done, Icon::check, "Back to the level", Look::main);
    paint_text(ui.theme.body, {{done.max.x + ui.px(12), done.min.y}, {box.max.x, done.max.y}},
               blocks == 0 ? "No block uses this sprite yet"
                           : "A change reaches " + counted(static_cast<std::size_t>(blocks), "placed block"),
               colors::dim);
    return done;
}

/// In the view's top right corner. Its width goes in steps, so that it holds still while a number runs.
void read_out_pill(Ui& ui, const Box& view, int row, const std::string& text, Color color) {
    const double width = std::ceil(text_width(ui.theme.small, text) / ui.px(12)) * ui.px(12) + ui.px(24);
    const Box pill = box_at({view.max.x - width - ui.px(12), view.min.y + ui.px(10 + 28 * row)}, {width, ui.px(24)});
    paint_box(pill, colors::panel, ui.px(12));
    paint_text(ui.theme.small, pill, text, color, Align::centre);
}

void run_read_out(Ui& ui, const Box& box, const Play& play) {
    const State& state = play.state();
    std::string text = play.paused ? fmt::format("Paused at tick {}", state.tick)
                                   : fmt::format("{:.{}f} s", state.tick * tick_seconds, state.won ? 2 : 1);
    const int taken = play.compiled().pickups - state.dynamic.pickups_left;
    if (taken + state.dynamic.pickups_left > 0)
        text += fmt::format("  ·  {} of {} pickups", taken, taken + state.dynamic.pickups_left);
    if (can_shoot(play.compiled(), state)) text += play.gun() == Gun::red ? "  ·  red gun" : "  ·  blue gun";
    if (play.rewinding) text = "Rewinding  ·  " + text;
    if (state.deaths > 0) text += "  ·  " + counted(static_cast<std::size_t>(state.deaths), "death");
    read_out_pill(ui, box, 0, text, play.paused ? colors::caution : colors::text);
    const std::string held = taken_text(play.compiled(), state.dynamic);
    if (!held.empty()) read_out_pill(ui, box, 1, held, colors::good);
    paint_frame(box, (play.paused ? colors::caution : colors::accent).faded(0.8), 0, 2 * ui.scale);
}

/// The way between a paused run and editing, and back.
Box pause_bar(Ui& ui, const Box& box) {
    const bool held = !ui.state.play();
    const Box bar = box_at({box.min.x + ui.px(12), box.max.y - ui.px(50)}, ui.px(held ? 330 : 250, 38));
    Box row = bar.grown(-ui.px(5));
    paint_box(bar, colors::panel, ui.px(8));
    paint_frame(bar, colors::caution.faded(0.6), ui.px(8));
    ImGui::PushID("pause");
    if (held) action_button(ui, "play.end_held", take_right(ui, row, ui.px(28)), Icon::close, "", Look::quiet);
    if (button(ui, "play.resume", take_right(ui, row, ui.px(84)), Icon::play, "Go on", Look::main))
        ui.later(toggle_pause);
    tip(ui, find_action("play.pause"));
    if (!held) action_button(ui, "play.edit", row, Icon::edit, "Edit the level");
    ImGui::PopID();
    if (held) paint_text(ui.theme.body, {row.min + ui.px(8, 0), row.max}, "Editing, with play paused", colors::caution);
    return bar;
}

Box victory(Ui& ui, const Box& box, const Play& play) {
    const State& state = play.state();
    const Box card = box_at({std::round(box.centre().x) - ui.px(200), box.min.y + ui.px(52)}, ui.px(400, 126));
    paint_box(card, colors::panel, ui.px(10));
    paint_frame(card, colors::good.faded(0.6), ui.px(10));
    paint_text(ui.theme.figure, {card.min + ui.px(0, 14), {card.max.x, card.min.y + ui.px(44)}}, "Goal reached",
               colors::good, Align::centre);
    const std::string facts =
        fmt::format("in {:.2f} s, with {}", state.tick * tick_seconds,
                    state.deaths == 0 ? "no deaths" : counted(static_cast<std::size_t>(state.deaths), "death"));
    paint_text(ui.theme.body, {card.min + ui.px(0, 44), {card.max.x, card.min.y + ui.px(66)}},
               play.retuned() ? "It was edited on the way: play again for a true replay" : facts, colors::dim,
               Align::centre);
    const auto place = [&](double index) { return box_at(card.min + ui.px(16 + 125 * index, 80), ui.px(118, 30)); };
    ImGui::PushID("victory");
    action_button(ui, "play.restart", place(0), Icon::none, "Play again");
    action_button(ui, "play.save_replay", place(1), Icon::none, "Save replay…");
    action_button(ui, "play.toggle", place(2), Icon::none, "Back to editing", Look::main);
    ImGui::PopID();
    return card;
}

void notice(const Ui& ui, const Box& box, const Notice& shown) {
    const double width =
        std::min(std::round(text_width(ui.theme.body, shown.text)) + ui.px(56), box.size().x - ui.px(24));
    const Box pill = box_at({std::round(box.centre().x - width / 2), box.max.y - ui.px(48)}, {width, ui.px(34)});
    const Color color = shown.is_error ? colors::caution : colors::good;
    paint_box(pill, colors::panel, ui.px(8));
    paint_frame(pill, color.faded(0.5), ui.px(8));
    paint_icon(ui.theme.icons, {pill.min.x + ui.px(20), pill.centre().y}, shown.is_error ? Icon::warning : Icon::sound,
               color);
    paint_text(ui.theme.body, {pill.min + ui.px(38, 0), pill.max - ui.px(10, 0)}, shown.text, colors::text);
}

}  // namespace

std::vector<Box> viewport_overlays(Ui& ui, const Box& box, const PlaytestMarks& playtests) {
    std::vector<Box> controls{ui.state.workshop() ? workshop_bar(ui, box) : switches(ui, box)};
    if (ui.state.playtests.listing && ui.state.edits_level()) {
        const Box& above = controls.front();
        controls.push_back(
            playtest_legend(ui, {{above.min.x, above.max.y + ui.px(4)}, box.max - ui.px(8, 0)}, playtests));
    }
    Box beside_minimap = box;
    if (ui.state.preferences.show_minimap && ui.state.edits_level()) {
        controls.push_back(minimap(ui, box));
        beside_minimap.max.x = controls.back().min.x;
    }
    Box above_slider = box;
    if (ui.state.has_time_slider()) {
        controls.push_back(time_slider_bar(ui, box, beside_minimap));
        above_slider.max.y = controls.back().min.y;
    }
    if (const Play* play = ui.state.play()) {
        run_read_out(ui, box, *play);
        if (play->state().won) controls.push_back(victory(ui, box, *play));
    }
    const bool is_paused = ui.state.play() && ui.state.play()->paused;
    const bool is_held = ui.state.edits_level() && ui.state.tab().held();
    if (is_paused || is_held) controls.push_back(pause_bar(ui, box));
    if (ui.state.notice.seconds_left > 0) notice(ui, above_slider, ui.state.notice);
    return controls;
}

}  // namespace apsis::ui
