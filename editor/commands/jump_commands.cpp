#include "editor/commands/jump_commands.h"

#include <fmt/core.h>

#include "core/analysis/presets.h"
#include "core/base/text.h"
#include "core/sim/tick.h"
#include "editor/commands/notices.h"
#include "editor/commands/undo_commands.h"
#include "editor/tools/ready_to_play.h"
#include "editor/tools/shown_arcs.h"

namespace apsis {
namespace {

constexpr const char* switch_label = "Switch to ";

bool is_time(JumpFigure figure) {
    return figure == JumpFigure::time_to_top || figure == JumpFigure::hang_time || figure == JumpFigure::air_time;
}

/// A jump lasts whole ticks, so a fitted figure may miss by one, or by the px that it is worth, and by a small share.
bool is_near_enough(JumpFigure figure, double got, double wanted) {
    constexpr double share = 0.05;
    constexpr double px_of_a_tick = 2;
    return std::abs(got - wanted) <= share * wanted + (is_time(figure) ? tick_seconds : px_of_a_tick);
}

bool is_switch(const std::optional<ListedStep>& step) {
    return step && step->mark.label.starts_with(switch_label);
}

}  // namespace

Result<> set_jump_figure(const Editing& editing, JumpFigure figure, const std::function<double(double)>& change) {
    const Level level = editing.document.committed();
    const Player& player = level.settings().player;
    if (has_errors(check_player(player))) return fail("Mend the errors in the player's tuning first.");
    const double gravity = usual_gravity(level);
    const double wanted = change(measure_figure(player, gravity, figure));
    const Player tuned = with_figure(player, gravity, figure, wanted);
    const double got = measure_figure(tuned, gravity, figure);
    if (!is_near_enough(figure, got, wanted)) {
        const std::string nearest = is_time(figure) ? number_text(got, 2) + " s" : number_text(got, 0) + " px";
        return fail(fmt::format("This jump cannot give that. The nearest is {}.", nearest));
    }
    edit_settings(editing, "jump", [&](Settings& settings) { settings.player = tuned; });
    return {};
}

void set_jump_mode(const Editing& editing, JumpMode mode) {
    const double gravity = usual_gravity(editing.document.committed());
    edit_settings(editing, "jump mode", [&](Settings& settings) {
        const Player before = settings.player;
        Player& player = settings.player;
        assign(player.jump, jump_fields().front(), Choice{static_cast<int>(mode)});
        if (mode == JumpMode::curve || mode == before.jump.mode || has_errors(check_player(before))) return;
        for (const JumpFigure figure : {JumpFigure::time_to_top, JumpFigure::height})
            player = with_figure(player, gravity, figure, measure_figure(before, gravity, figure));
    });
}

void set_tuning_field(const Editing& editing, const TuningField& field, const Revise& revise) {
    if (field.key == "jump.mode")
        return set_jump_mode(editing, static_cast<JumpMode>(std::get<Choice>(revise({})).index));
    edit_settings(editing, field.info->label, [&](Settings& settings) {
        Player& player = settings.player;
        Value value = revise(field.get(player));
        if (field.key.starts_with(jump_prefix))
            return assign(player.jump, *find_field(jump_fields(), field.info->key), std::move(value));
        assign(player, *find_field(player_fields(), field.key), std::move(value));
    });
}

void switch_move(EditorState& state, const OptionalMove& move, bool on) {
    const Editing editing = state.editing();
    edit_level(editing.document, fmt::format("Turn {} {}", on ? "on" : "off", lower_case(move.label)), [&](Edit& edit) {
        editing.retune(edit.level, [&](Settings& settings) { settings.player = move.switched(settings.player, on); });
    });
    if (!on) tell(state.notice, fmt::format("{} is off. Undo brings it back with its settings", move.label));
}

void show_setting(EditorState& state, std::string_view key_or_group) {
    state.screen.bottom_panel = BottomPanel::jump;
    state.screen.wanted_setting = key_or_group;
}

void switch_tuning(const Editing& editing, Comparison& comparison) {
    const Player left = editing.document.committed().settings().player;
    const Player other = comparison.other.value_or(left);
    const Player taken_up = with_camera_of(with_feel_of(left, other), other);
    comparison = {.other = left, .shown = taken_up, .shows_b = !comparison.shows_b};
    edit_level(editing.document, std::string(switch_label) + (comparison.shows_b ? "B" : "A"), [&](Edit& edit) {
        editing.retune(edit.level, [&](Settings& settings) { settings.player = taken_up; });
    });
}

void follow_comparison(EditorState& state) {
    Comparison& comparison = state.tab().comparison;
    const Player& now = state.document().committed().settings().player;
    const bool has_become_the_other = now != comparison.shown && now == comparison.other;
    const bool switch_was_undone_or_redone =
        has_become_the_other && (is_switch(step_to_undo(state)) || is_switch(step_to_redo(state)));
    if (switch_was_undone_or_redone) {
        comparison.other = comparison.shown;
        comparison.shows_b = !comparison.shows_b;
    }
    comparison.shown = now;
}

void accept_landings(const Editing& editing) {
    for (PinnedArc& pin : editing.pins) pin.target.reset();
    follow_pins(editing);
}

void follow_pins(const Editing& editing) {
    if (editing.document.previewing()) return;
    const std::vector<TracedPin>& now = traced_pins(editing);
    for (std::size_t i = 0; i < now.size(); ++i) {
        const bool lands = now[i].arc && now[i].arc->end == Arc::End::lands;
        PinnedArc& pin = editing.pins[i];
        if (lands && !pin.target) pin.target = arcs_of(editing)->landing_of(now[i].takeoff, pin.powered);
    }
}

}  // namespace apsis
