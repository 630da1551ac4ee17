#include "editor/ui/panels/jump_panel.h"

#include "core/base/text.h"
#include "core/sim/tick.h"
#include "editor/actions/action_table.h"
#include "editor/commands/jump_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/preset_commands.h"
#include "editor/tools/ready_to_play.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

/// The jump's own figures, with their heading.
constexpr int rows_of_figures = 7;

void figure_rows(Ui& ui, const JumpProfiles& profiles) {
    constexpr Range length{1, 10'000};
    constexpr Range time{tick_seconds, 30};
    static const std::array<FieldInfo, 6> fields{{
        {"top", "Reaches", "How high a full running jump goes. Type a height to set it.", "px", length},
        {"time_to_top", "Time to top", "From take-off to the highest point. Type a time to set it.", "s", time},
        {"hang_time", "Hang time", "Spent in the top tenth of the jump. Type a time to set it.", "s", time},
        {"air_time", "Air time", "From take-off to landing. Type a time to set it.", "s", time},
        {"distance", "Distance", "How far a running jump goes. Type a distance to set its time.", "px", length},
        {"tap_height", "Tap height", "With the button held for one tick. Type a height to set the short hop.", "px",
         length},
    }};
    const JumpProfile& full = profiles.full;
    const std::array figures{full.top,      full.time_to_top, full.hang_time,
                             full.air_time, full.distance,    profiles.tap.top};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const double scale = fields[i].unit == "s" ? 100 : 1;
        const auto shown = [scale](double figure) { return std::round(figure * scale) / scale; };
        field_row(ui, "figure.", fields[i], shown(figures[i]), {[i, shown](EditorState& state, const Revise& revise) {
                      const auto change = [&](double old) { return std::get<double>(revise(shown(old))); };
                      warn_if_failed(state.notice,
                                     set_jump_figure(state.editing(), static_cast<JumpFigure>(i), change));
                  }});
    }
}

void preset_menu(Ui& ui) {
    const Player& player = ui.state.document().level().settings().player;
    if (ImGui::IsWindowAppearing()) ui.later(list_own_presets);
    std::vector<JumpPreset> presets = built_in_presets();
    std::ranges::copy(ui.state.toolbox.own_presets, std::back_inserter(presets));
    for (const JumpPreset& preset : presets) {
        const bool is_own = preset.help.empty();
        const Row row{.text = preset.name,
                      .selected = with_feel_of(player, preset.tuning) == player,
                      .margin = is_own ? 26.0 : 0.0};
        if (menu_row(ui, (is_own ? "own_preset." : "preset.") + preset.name, row, 230))
            ui.later([preset](EditorState& state) { apply_preset(state, preset); });
        if (ImGui::IsItemHovered()) ui.hint = preset.help;
        if (is_own && row_button(ui, "own_preset." + preset.name + ".remove", 0, Icon::close, colors::dim))
            ui.later([name = preset.name](EditorState& state) { remove_preset(state, name); });
    }
    action_rows(ui, {"", "jump.paste_unity", "jump.copy_unity", ""});
    text_entry(ui, "preset.name", box_at(cursor(), {room_across(), ui.px(26)}),
               {"", "", "Save this one as…",
                [](EditorState& state, const std::string& name) { save_preset(state, std::string(trimmed(name))); }});
}

void jump_buttons(Ui& ui, Box bar) {
    const Comparison& comparison = ui.state.tab().comparison;
    const auto fits = [&](double width) { return bar.size().x >= ui.px(width); };
    if (fits(92) && dropdown(ui, "jump.presets", take_right(ui, bar, ui.px(92)), "Presets")) {
        preset_menu(ui);
        ImGui::EndPopup();
    }

    for (const bool b : {true, false}) {
        if (!fits(28)) return;
        const bool shown = comparison.shows_b == b;
        if (button(ui, b ? "jump.b" : "jump.a", take_right(ui, bar, ui.px(28)), Icon::none, b ? "B" : "A",
                   shown ? Look::on : Look::plain) &&
            !shown)
            ui.later(performing(find_action("jump.switch")));
        tip(ui, find_action("jump.switch"));
    }
    if (fits(64)) action_button(ui, "jump.speed", take_right(ui, bar, ui.px(64)), Icon::none, "Speed", Look::quiet);
    if (comparison.other && fits(130))
        action_button(ui, "jump.forget_other", take_right(ui, bar, ui.px(130)), Icon::none, "Stop comparing",
                      Look::quiet);
}

}  // namespace

void JumpPanel::measure(const EditorState& state) {
    const Level& level = state.document().level();
    const double gravity = usual_gravity(level);
    const Player tuning = playable_tuning(level);
    const bool is_dragging = state.document().previewing();
    if (tuning_ != tuning || gravity_ != gravity || (figures_.own.chains_are_stale && !is_dragging)) {
        profiles_.full = measure_jump(tuning, gravity);
        profiles_.tap = measure_jump(tuning, gravity, true);
        Player without_bonus = tuning;
        without_bonus.jump.run_bonus = 0;
        profiles_.standing = measure_jump(without_bonus, gravity);
        figures_.own =
            is_dragging ? measure_moves_quickly(tuning, gravity, figures_.own) : measure_moves(tuning, gravity);
    }
    const std::optional<Player>& other = state.tab().comparison.other;
    if (other_tuning_ != other || gravity_ != gravity) {
        const bool can_be_measured = other && !has_errors(check_player(*other));
        profiles_.other = can_be_measured ? std::optional(measure_jump(*other, gravity)) : std::nullopt;
        figures_.other = can_be_measured ? std::optional(measure_moves(*other, gravity)) : std::nullopt;
    }
    tuning_ = tuning;
    other_tuning_ = other;
    gravity_ = gravity;
}

void JumpPanel::draw_plot(Ui& ui, const Box& box) {
    Box strip{box.min, {box.max.x, box.min.y + ui.px(24)}};
    move_switches(ui, strip);
    const bool figures_fit_beside = strip.size().x >= ui.px(190);
    if (!figures_fit_beside) strip = {{box.min.x, strip.max.y + ui.px(2)}, {box.max.x, strip.max.y + ui.px(18)}};
    chained_figures(ui, strip, figures_);
    plot_.draw(ui, {{box.min.x, strip.max.y + ui.px(5)}, box.max}, profiles_);
}

void JumpPanel::follow_sought(Ui& ui) {
    const std::string& wanted = ui.state.screen.wanted_setting;
    sought_.is_new = !wanted.empty();
    if (sought_.is_new) {
        sought_.name = wanted;
        ui.later([](EditorState& state) { state.screen.wanted_setting.clear(); });
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        sought_.name.clear();
    }
}

void JumpPanel::draw_figures(Ui& ui) const {
    heading(ui, "Measured at " + number_text(gravity_) + " gravity");
    figure_rows(ui, profiles_);
}

void JumpPanel::draw_settings(Ui& ui, const Box& box, int columns, bool with_figures) const {
    constexpr double gutter = 10;  // Px, so that a label is not read with the value to its left.
    const std::vector<GroupColumn> groups = groups_in_columns(columns, with_figures ? rows_of_figures : 0);
    for (int i = 0; i < columns; ++i) {
        Box column = part_of(ui, box, i, columns);
        if (i + 1 < columns) column.max.x -= ui.px(gutter);
        ImGui::SetCursorScreenPos(im(column.min));
        shim::begin_child(("jump fields " + std::to_string(i)).c_str(), im(column.size()));
        if (with_figures && i == 0) draw_figures(ui);
        tuning_rows(ui, groups[static_cast<std::size_t>(i)], figures_, sought_);
        ImGui::EndChild();
    }
}

void JumpPanel::draw(Ui& ui, const Box& box, Box bar) {
    // In px of the interface. A tall panel is asked for to see the settings, so there the plot gives them more room.
    constexpr double least_tall_height = 340;
    constexpr double least_wide_width = 900;
    constexpr double figures_width = 204;
    constexpr double lone_column_width = 264;
    constexpr double column_width = 240;
    constexpr double least_plot_if_tall = 260;
    constexpr double least_plot_if_short = 500;
    constexpr int most_columns = 4;

    measure(ui.state);
    jump_buttons(ui, bar);
    follow_sought(ui);

    // In a short, wide panel the jump's figures have a column of their own; otherwise they head the settings.
    const bool is_tall = box.size().y > ui.px(least_tall_height);
    const bool sets_figures_apart = !is_tall && box.size().x >= ui.px(least_wide_width);
    const double kept = (is_tall ? least_plot_if_tall : least_plot_if_short) + (sets_figures_apart ? figures_width : 0);
    const int columns =
        std::clamp(static_cast<int>((box.size().x - ui.px(kept)) / ui.px(column_width)), 1, most_columns);
    const double width =
        columns > 1 ? columns * ui.px(column_width) : std::min(ui.px(lone_column_width), box.size().x / 2);

    Box plot = box;
    const Box settings = take_right(ui, plot, width);
    if (sets_figures_apart) {
        const Box column = take_right(ui, plot, ui.px(figures_width));
        ImGui::SetCursorScreenPos(im(column.min));
        shim::begin_child("jump figures", im(column.size() - ui.px(10, 0)));
        draw_figures(ui);
        ImGui::EndChild();
    }
    draw_plot(ui, {plot.min, plot.max - ui.px(10, 0)});
    draw_settings(ui, settings, columns, !sets_figures_apart);
}

}  // namespace apsis::ui
